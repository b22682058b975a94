"""Mexican Train's board: a lane for each train, with its owner's plate at its head."""

from collections.abc import Collection, Iterator, Mapping

from PySide6.QtCore import QPointF, QRectF

from domino_desktop.engine.layout import End, Laid
from domino_desktop.engine.moves import EndId, train_of, train_owner
from domino_desktop.engine.turn_state import open_doublets
from domino_desktop.geometry.hub_arrangements import LaneArrangement
from domino_desktop.geometry.places import Place
from domino_desktop.text import _, ngettext
from domino_desktop.text.ends import end_name
from domino_desktop.ui.art.theme import TARGET, Theme
from domino_desktop.ui.table.board import Board, Hotspot, SeatArea
from domino_desktop.ui.table.bone_item import Pose
from domino_desktop.ui.table.camera import Camera
from domino_desktop.ui.table.hub import lane_art, notices
from domino_desktop.ui.table.hub.lane_plan import plan_lanes
from domino_desktop.ui.table.hub.lane_plates import mexican_plate, seat_plate
from domino_desktop.ui.table.hub.train_card import TrainCard
from domino_desktop.ui.table.painted import Painted
from domino_desktop.ui.table.table_state import Seat

_CHIPS = 19
"""The height of the chips of what a hand lacks."""


class LaneBoard(Board):
    holds_seats = True
    near_plate = False
    zooms = False
    arrangement: LaneArrangement

    def arrange(self) -> LaneArrangement:
        self.lane_plan = plan_lanes(self.state, self.room, self.text_scale, self.largest)
        return LaneArrangement(self.state.layout, self.lane_plan.tracks, self.following)

    def line_places(self) -> Iterator[Place]:
        return self.arrangement.places_after(self.following)

    def fit(self) -> Camera:
        return self.lane_plan.camera

    def seat_areas(self, camera: Camera) -> Mapping[int, SeatArea]:
        return {seat.number: self._area_of(seat) for seat in self.state.seats}

    def items(self, theme: Theme, camera: Camera, lit: Collection[str]) -> Iterator[Painted]:
        state, plan = self.state, self.lane_plan
        yield lane_art.rails(theme, camera, plan.tracks.values())
        for arm, lane in self.arrangement.lanes.items():
            owner, is_open = train_owner(arm), state.in_play and state.is_open(arm)
            yield lane_art.track_bed(theme, plan.bed(arm), is_open=is_open, lit=arm in lit)
            if owner is None:
                yield mexican_plate(theme, plan.plate(arm), self.text_scale)
            else:
                yield seat_plate(theme, state.seat(owner), plan.plate(arm), self.text_scale)
            if owner in state.turn_state.markers:
                yield lane_art.marker(camera, lane, self._colour(theme, arm), self.text_scale)
            if lane.folded:
                yield lane_art.fold(theme, lane_art.fold_box(camera, lane), len(lane.folded))
        for seat in state.seats[1:]:
            if seat.bones:
                yield lane_art.shelf(theme, self._area_of(seat).poses)
        for end in self._open_doublets():
            yield from self._pointing_out(theme, camera, end)
        for end in self._opened():
            yield self._card(end).item(theme, self._card_title(end), self._colour(theme, end.arm))

    def hotspots(self, camera: Camera) -> Iterator[Hotspot]:
        for end in self._opened():
            bones = ", ".join(f"{laid.inner}-{laid.outer}" for laid in self._train(end.arm))
            yield Hotspot(f"{self._card_title(end)}: {bones}", self._card(end).rect, end.arm)
        for end in self.state.layout.ends:
            lane = self.arrangement.lanes[end.arm]
            if lane.folded:
                box = lane_art.fold_box(camera, lane)
                by = max(0, TARGET - box.height()) / 2
                yield Hotspot(self._fold_words(end), box.adjusted(-by, -by, by, by), end.arm)
            if train_owner(end.arm) in self.state.turn_state.markers:
                sentence = _("There is a marker on {train}, so anyone may play on it.")
                yield Hotspot(sentence.format(train=self._name(end)), self.lane_plan.bed(end.arm))
        for end in self._binding_doublets():
            sentence = _("The {number}-{number} on {train} must be covered first.")
            box = camera.pose(self.arrangement.places[end.at]).box
            yield Hotspot(sentence.format(number=end.number, train=self._name(end)), box)

    def end_at(self, camera: Camera, point: QPointF) -> str | None:
        plan = self.lane_plan
        return next((arm for arm in plan.tracks if plan.reach(arm).contains(point)), None)

    def _area_of(self, seat: Seat) -> SeatArea:
        plan, arm = self.lane_plan, train_of(seat.number)
        plate = plan.plate(arm)
        if seat.bones is not None and seat is not self.state.seats[0]:
            grid, centre = plan.hand(seat)
            return SeatArea(plate, grid.poses(centre), False, plan.tally(arm), plan.reach(arm))
        height = max(_CHIPS, min(_CHIPS * self.text_scale, plan.pitch - plate.height() - 2))
        chips = QRectF(plate.left(), plate.bottom() + 1, plate.width(), height)
        chips.moveBottom(min(chips.bottom(), self.room.bottom() + 5))
        unseen = Pose(plate.center().x(), plate.center().y(), round(plate.height() / 3))
        return SeatArea(plate, (unseen,) * seat.size, True, chips, plan.reach(arm))

    def _open_doublets(self) -> tuple[End, ...]:
        return open_doublets(self.state.rules, self.state.layout) if self.state.in_play else ()

    def _binding_doublets(self) -> list[End]:
        """None binds a player whose first turn is for their own train alone."""
        return [end for end in self._open_doublets() if self.state.is_open(end.arm)][:1]

    def _pointing_out(self, theme: Theme, camera: Camera, end: End) -> Iterator[Painted]:
        """The tag is on the side that has room, and only the doublet that binds is bright."""
        pose = camera.pose(self.arrangement.places[end.at])
        way = self.lane_plan.tracks[end.arm].way
        first = end in self._binding_doublets()
        text = _("Cover this first") if first else _("Open doublet")
        box = notices.tag_box(text, self.text_scale)
        aside = pose.size * 0.7 + box.width() / 2
        above = pose.y - pose.size * 0.55 - box.height() / 2
        sides = [box.translated(pose.x + side * aside, above) for side in (way, -way)]
        inside = (
            each
            for each in sides
            if self.room.left() <= each.left() <= each.right() <= self.room.right()
        )
        yield notices.halo(pose, theme.cloth.glow if first else theme.cloth.muted)
        yield notices.tag(theme, text, next(inside, sides[-1]), urgent=first)

    def _opened(self) -> list[End]:
        lanes = self.arrangement.lanes
        ends = self.state.layout.ends
        return [end for end in ends if end.arm in self.opened and lanes[end.arm].folded][:1]

    def _train(self, arm: EndId) -> list[Laid]:
        return [laid for laid in self.state.layout.laid if laid.arm == arm]

    def _card(self, end: End) -> TrainCard:
        plan = self.lane_plan
        y, size = plan.bed(end.arm).center().y(), max(plan.camera.size, 0.65 * self.largest)
        return TrainCard(self._train(end.arm), self.room, y, size, self.text_scale)

    def _card_title(self, end: End) -> str:
        count = len(self._train(end.arm))
        pattern = ngettext("{count} bone on {train}", "{count} bones on {train}", count)
        return pattern.format(count=count, train=self._name(end))

    def _fold_words(self, end: End) -> str:
        count = len(self.arrangement.lanes[end.arm].folded)
        pattern = ngettext(
            "Show the {count} folded bone of {train}",
            "Show the {count} folded bones of {train}",
            count,
        )
        return pattern.format(count=count, train=self._name(end))

    def _name(self, end: End) -> str:
        return end_name(end, self.state.names)

    def _colour(self, theme: Theme, arm: EndId) -> str:
        owner = train_owner(arm)
        return theme.cloth.text if owner is None else theme.cloth.seats[self.state.seat(owner).side]

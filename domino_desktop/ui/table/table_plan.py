"""Divides the table among the seats, the rack, the boneyard and the laid bones."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from PySide6.QtCore import QPointF, QRectF, QSizeF

from domino_desktop.engine.choices import Hub
from domino_desktop.engine.moves import Lay
from domino_desktop.engine.rules import Rules
from domino_desktop.geometry.arrangement import Arrangement
from domino_desktop.geometry.places import Box, Place
from domino_desktop.ui.art.theme import Type
from domino_desktop.ui.table.board import Board, SeatArea
from domino_desktop.ui.table.bone_item import Pose
from domino_desktop.ui.table.camera import Camera, Zoom, aimed
from domino_desktop.ui.table.end_spots import end_spots
from domino_desktop.ui.table.hub.run import Run
from domino_desktop.ui.table.near_edge import plan_near_edge
from domino_desktop.ui.table.rack import Rack
from domino_desktop.ui.table.seating import RIM, Measures, seats_round
from domino_desktop.ui.table.table_state import TableState

_NOMINAL = QSizeF(1076, 740)
"""The table in a 1366 × 768 window. The sizes below are for it, and scale from there."""
_LAID = 56
_LARGE_LAID = {6: 66, 9: 54, 12: 46}
"""With Large bones, by the set's highest number."""
_ALWAYS_WHOLE = 5
"""Large bones grow no further than keeps so short a chain in view."""
_KEPT_LAID = {6: 44, 9: 34, 12: 26}
"""With up to four seats, face-up hands never squeeze the laid bones under this."""
_READABLE = (32, 28, 24, 20)
"""The sizes that are tried for the bones of face-up hands."""
_SPARE = (0.45, 0.65, 0.9)
"""The same where there is room to spare, as shares of the largest."""


@dataclass(frozen=True)
class TablePlan:
    area: QRectF
    scale: float
    text_scale: float
    """For words on the plates and the boneyard, which stop growing before they crowd them."""
    body_text: float
    """The size in pixels of the window's ordinary text."""
    seat_areas: tuple[SeatArea, ...]
    """One for each of `TableState.seats`."""
    rack: Rack
    boneyard: QRectF
    prompt: QRectF
    board: Board
    camera: Camera
    zoomed: bool = False
    """The camera is nearer than would show every bone."""
    clip: QRectF | None = None
    """Where the laid bones are cut off, if they are."""

    @property
    def tray(self) -> QRectF:
        return self.rack.tray

    @property
    def chain(self) -> QRectF:
        """The room of the laid bones."""
        return self.board.room

    @property
    def arrangement(self) -> Arrangement:
        return self.board.arrangement

    @property
    def size(self) -> float:
        """The short side of a laid bone."""
        return self.camera.size

    @property
    def badge_radius(self) -> float:
        """An end's number is never smaller than the body text."""
        return max(12.0, 0.8 * self.body_text, 0.33 * self.size)

    def area_of(self, seat: int) -> SeatArea:
        numbers = [each.number for each in self.board.state.seats]
        return self.seat_areas[numbers.index(seat)]

    def pose_at(self, place: Place) -> Pose:
        return self.camera.pose(place)

    def preview(self, move: Lay) -> Pose:
        return self.camera.pose(self.arrangement.preview(move))

    def spot(self, arm: str) -> QPointF:
        """The centre of an end's badge. One that the zoom leaves out waits at the view's edge."""
        return QPointF(self._spots[arm])

    @cached_property
    def _spots(self) -> dict[str, QPointF]:
        ends, view = self.board.state.layout.ends, self.clip or self.area
        clipped = self.clip is not None
        return end_spots(
            ends, self.arrangement, self.camera, self.badge_radius, view, clipped=clipped
        )


def scale_of(size: QSizeF) -> float:
    return max(0.8, min(size.width() / _NOMINAL.width(), size.height() / _NOMINAL.height()))


def rim_width(size: QSizeF) -> int:
    return round(RIM * scale_of(size))


def plan_table(
    size: QSizeF,
    state: TableState,
    text_scale: float,
    *,
    large: bool,
    opened: frozenset[str] = frozenset(),
    run: Run | None = None,
    line: Sequence[Lay] = (),
) -> TablePlan:
    """With every laid bone in view, and room for the ghosts of a `line` of play."""
    area = QRectF(0, 0, max(size.width(), 480), max(size.height(), 360))
    scale, kind = scale_of(area.size()), _board_type(state.rules)
    measures = Measures(scale, min(text_scale, 1.5 * scale), text_scale)
    edge, felt = round(5 * scale), rim_width(area.size()) + round(7 * scale)
    room, cloth = area.adjusted(edge, edge, -edge, -edge), area.adjusted(felt, felt, -felt, -felt)
    grown = scale * (1.25 if large else 1)
    near = plan_near_edge(state, room, measures, grown, kind.near_plate, run)
    room.setBottom(max(near.top - 5 * scale, room.top() + 130))

    def plan_at(measures: Measures) -> TablePlan:
        areas, middle = ({}, room) if kind.holds_seats else seats_round(state, room, measures)
        board = kind(
            state, middle.intersected(cloth), measures.text_scale, _LAID * grown, opened, line
        )
        camera = board.fit()
        areas = {state.bottom.number: near.seat, **areas, **board.seat_areas(camera)}
        held = replace(areas[state.seats[0].number], poses=near.rack.poses, hidden=False)
        if state.seats[0].running_count is not None:
            held = replace(held, chips=near.seat.chips)
        seats = (held, *(areas[seat.number] for seat in state.seats[1:]))
        text = measures.text_scale, Type.BODY * text_scale
        places = near.boneyard, near.prompt
        return TablePlan(area, scale, *text, seats, near.rack, *places, board, camera)

    return plan_at(measures) if kind.holds_seats else _with_readable_hands(plan_at, measures)


def _board_type(rules: Rules) -> type[Board]:
    if not rules.has_hub:
        return Board
    # The tree loads NumPy, which the other games never wait for.
    from domino_desktop.ui.table.hub.lane_board import LaneBoard
    from domino_desktop.ui.table.hub.tree_board import TreeBoard

    return LaneBoard if rules.hub is Hub.TRAINS else TreeBoard


def _with_readable_hands(plan_at: Callable[[Measures], TablePlan], measures: Measures) -> TablePlan:
    """Face-up hands take room from the laid bones only while those stay the larger.

    After that they grow into any room that the laid bones have no use for.
    """
    plan, scale = plan_at(measures), measures.scale
    state = plan.board.state
    kept = _KEPT_LAID[state.rules.highest] * min(1, scale) * (len(state.seats) <= 4)
    usual = plan.size
    for readable in (size * scale for size in _READABLE):
        if _least_face(plan) >= readable:
            break
        wanted = measures._replace(beside=readable, across=readable)
        deeper = plan_at(wanted)
        # Deeper hands along the top leave less height to those at the sides, which may then shrink.
        is_larger = _least_face(deeper) > _least_face(plan)
        if is_larger and deeper.size >= min(usual, max(kept, readable)):
            plan, measures = deeper, wanted
    for seats in () if state.in_play else ("across", "beside"):
        for readable in (measures.largest_face * share for share in _SPARE):
            if readable > max(_least_face(plan), getattr(measures, seats)):
                wanted = measures._replace(**{seats: readable})
                deeper = plan_at(wanted)
                if deeper.size < plan.size or _least_face(deeper) < _least_face(plan):
                    break
                plan, measures = deeper, wanted
    return plan


def zoomed(plan: TablePlan, zoom: Zoom, *, large: bool, shown: Lay | None = None) -> TablePlan:
    """It follows a move that is `shown`, or else the ends, or else the last bone and its end."""
    state, arrangement = plan.board.state, plan.arrangement
    usual = _LARGE_LAID[state.rules.highest] * max(1, plan.area.height() / _NOMINAL.height())
    size = round(usual * large if zoom.size is None else zoom.size)
    room, extent = plan.chain, arrangement.extent
    if not plan.board.zooms or not state.layout.laid:
        return plan
    if zoom.size is None and len(state.layout.laid) <= _ALWAYS_WHOLE:
        size = min(size, int(extent.short_side_in(room.width(), room.height())))
    if size <= plan.size:
        return plan
    last = arrangement.places[-1].box
    spots = {end: Box.square(arrangement.spots[end.arm]) for end in state.layout.ends}
    newest = (box for end, box in spots.items() if end.at == len(state.layout.laid) - 1)
    wanted = [Box.around(last, *spots.values()), Box.around(last, *newest), last]
    if shown is not None:
        wanted = [arrangement.preview(shown).box]
    wanted = [_padded(box, by) for box in wanted for by in (3, 1)] * zoom.follows
    clip = None if extent.short_side_in(room.width(), room.height()) >= size else room
    camera = aimed(extent, room, size, zoom.focus, *wanted)
    return replace(plan, camera=camera, zoomed=True, clip=clip)


def _padded(box: Box, by: float) -> Box:
    return Box(box.left - by, box.top - by, box.right + by, box.bottom + by)


def _least_face(plan: TablePlan) -> float:
    state = plan.board.state
    seats = zip(state.seats[1:], plan.seat_areas[1:], strict=True)
    shown = (area for seat, area in seats if seat.bones and seat is not state.bottom)
    return min((area.poses[0].size for area in shown), default=1e9)

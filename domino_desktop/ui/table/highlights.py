"""Decides what is pointed out: which bones are raised or outlined, and which guides are shown."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF

from domino_desktop.engine.bones import Bone
from domino_desktop.engine.moves import Draw, Lay, Play
from domino_desktop.storage.settings import Settings
from domino_desktop.ui.art.theme import Theme
from domino_desktop.ui.table import guides, teaching_marks
from domino_desktop.ui.table.bones import BoneSpot, Key
from domino_desktop.ui.table.drag_state import DragState, ways_on
from domino_desktop.ui.table.end_badges import end_badge, end_tag
from domino_desktop.ui.table.guides import GuideKind
from domino_desktop.ui.table.hub.run_rack import RunRack
from domino_desktop.ui.table.painted import Painted
from domino_desktop.ui.table.table_plan import TablePlan
from domino_desktop.ui.table.table_state import Marks, Seat, TableState


@dataclass(frozen=True, slots=True)
class Highlights:
    theme: Theme
    settings: Settings
    plan: TablePlan
    marks: Marks
    drag: DragState | None
    order: Sequence[Bone]
    cursor: int | None

    @property
    def raised(self) -> set[Bone]:
        turn = self._state.turn
        playable = turn.playable if turn and self._marks_playable else ()
        return {*playable, *([self.drag.bone] if self.drag else ())}

    @property
    def dimmed(self) -> set[Bone]:
        """A run stays bright, and so does a hand from which a first chain is being planned."""
        state, rack = self._state, self.plan.rack
        if not self._marks_playable or state.seats[0].number in state.turn_state.first_turns:
            return set()
        lined_up = rack.run.bones if isinstance(rack, RunRack) else ()
        return {*self.order} - self.raised - {*self.marks.bones, *self.marks.proof.bones, *lined_up}

    @property
    def starred(self) -> set[Bone]:
        """The matadors in the hands that are face up."""
        state = self._state
        held = (bone for seat in state.seats for bone in seat.bones or ())
        return set() if state.unaided else set(filter(state.rules.is_matador, held))

    @property
    def lit_ends(self) -> tuple[str, ...]:
        state, drag = self._state, self.drag
        lays = state.turn.lays(drag.bone) if drag and state.turn else ()
        return tuple(arm for lay in lays if (arm := getattr(lay, "arm", None)))

    @property
    def boneyard_ring(self) -> str:
        drawn = (tone for move, tone in self._marked_moves() if isinstance(move, Draw))
        tone = next(drawn, GuideKind.HINT if self.marks.boneyard else None)
        return tone.colour(self.theme) if tone else ""

    def outlines(self) -> dict[Bone, str]:
        cloth, laid = self.theme.cloth, self._state.layout.laid
        # A side's colour could be taken for part of the coach's proof.
        recent = () if self.marks.proof.bones else self._recent()
        outlines = {laid[at].bone: cloth.seats[seat.side] for at, seat in recent}
        outlines.update(dict.fromkeys(self.marks.bones, cloth.hint))
        outlines.update(dict.fromkeys(self.marks.proof.bones, cloth.glow))
        outlines.update((move.bone, tone.colour(self.theme)) for move, tone in self._marked_lays())
        if self.drag and not self.drag.loose:
            outlines[self.drag.bone] = cloth.glow
        return outlines

    def guides(self, spots: Mapping[Key, BoneSpot]) -> Iterator[Painted]:
        state, plan, theme = self._state, self.plan, self.theme
        if self.cursor is not None and not self.drag:
            on_bone = self.cursor < len(self.order)
            box = spots[self.order[self.cursor]].pose.box if on_bone else plan.boneyard
            if on_bone or state.boneyard is not None:
                yield guides.cursor_brackets(theme, box, plan.scale)
        on_chain = [*teaching_marks.counted_halves(theme, plan)] if self.marks.halves else []
        on_chain += teaching_marks.lit_bones(theme, plan, self.marks.proof.bones)
        if self.marks.touching:
            on_chain += teaching_marks.touching_halves(theme, plan)
        if state.teaching or self.marks.join:
            on_chain += teaching_marks.matador_sum(theme, plan)
        if state.rules.players > 2 and not plan.board.holds_seats:
            # Partners share a colour, and eight are hard to tell apart.
            places = plan.arrangement.places
            on_chain += (
                guides.played_by_pin(theme, seat, plan, places[at]) for at, seat in self._recent()
            )
        yield from (item.clipped(plan.clip) for item in on_chain)
        held = {*self.marks.proof.bones} & {*state.hand} - {
            m.bone for m, _tone in self._marked_lays()
        }
        if not self.drag:
            yield from (
                teaching_marks.lit_bone(theme, spots[bone].pose)
                for bone in sorted(held)
                if bone in spots
            )
        for seat, area in zip(state.seats, plan.seat_areas, strict=True):
            if seat.number in self.marks.proof.seats and area.plate.isValid():
                yield teaching_marks.lit_plate(theme, area.plate)
        if state.in_play:
            yield from self._in_play(spots)

    @property
    def _state(self) -> TableState:
        return self.plan.board.state

    @property
    def _marks_playable(self) -> bool:
        state = self._state
        plain = state.is_setting_up or state.unaided
        return self.settings.mark_playable and state.turn is not None and not plain

    def _recent(self) -> Iterator[tuple[int, Seat]]:
        """The index of each marked bone, and the seat that laid it. The last is always marked."""
        state = self._state
        count = max(1, state.recent) if state.in_play else 1
        for age, seat in enumerate(state.laid_by[::-1][:count], 1):
            if (at := len(state.layout.laid) - age) not in self.plan.arrangement.folded:
                yield at, state.seat(seat)

    def _marked_moves(self) -> list[tuple[object, GuideKind]]:
        marks = self.marks
        tone = GuideKind.OWN if marks.pending else GuideKind.HINT
        faulty = marks.warning or marks.better is not None
        return [(marks.better, GuideKind.HINT), (marks.move, GuideKind.WARNING if faulty else tone)]

    def _marked_lays(self) -> list[tuple[Lay, GuideKind]]:
        return [(move, tone) for move, tone in self._marked_moves() if isinstance(move, Lay)]

    def _in_play(self, spots: Mapping[Key, BoneSpot]) -> Iterator[Painted]:
        state, plan, theme, drag = self._state, self.plan, self.theme, self.drag
        # A score on show would answer the question that counting practice is about to ask.
        aids = self.settings.aid_scores and not self.settings.aid_counting
        aids = aids and state.counted and not state.unaided
        awaited = not state.layout.laid and (state.turn or not state.barred)
        if awaited and not (drag and drag.aim) and not self.marks.move:
            yield guides.lead_place(theme, plan, lit=drag is not None)
        shown = [(drag.aim, GuideKind.OWN)] if drag and drag.aim else self._marked_lays()
        line = () if drag else plan.board.line
        lays, lit = [move for move, _tone in shown], self.lit_ends
        poses = [*map(plan.pose_at, plan.board.line_places())]
        ghosts = [pose.box for pose in poses]
        proof = () if drag else self.marks.proof.ends
        # An end that a faint bone goes on is lit on that bone, since its badge is out of date.
        moved_on = {lay.arm for lay in lays if isinstance(lay, Play)}
        for end in state.layout.ends:
            marked = theme.cloth.hint if end.arm in self.marks.ends else ""
            glows = end.arm in lit or (end.arm in proof and end.arm not in moved_on)
            in_the_way = () if drag or end.arm in moved_on else ghosts
            yield end_badge(
                theme, state, plan, end, theme.cloth.glow if glows else marked, in_the_way
            )
            ways = ways_on(state, drag.bone, end.arm) if drag and aids and end.arm in lit else ()
            points = max((guides.points_of(state, way) for way in ways), default=0)
            yield from end_tag(theme, state, plan, end, points, lays)
        for move, tone in shown:
            number = int(len(line) > 1 and move == line[0] and tone is not GuideKind.WARNING)
            opens = isinstance(move, Play) and move.arm in proof and tone is GuideKind.HINT
            yield guides.ghost(theme, plan.preview(move), move, tone, number, lit=opens).clipped(
                plan.clip
            )
            if move.bone in state.hand and not drag and tone is GuideKind.HINT:
                yield self._arrow(move, spots[move.bone])
        for number, (move, pose) in enumerate(zip(line, poses, strict=False), 1):
            if number > 1 or move not in lays:
                yield guides.ghost(theme, pose, move, GuideKind.HINT, number).clipped(plan.clip)
        if drag and drag.choice:
            for way, box in zip(drag.choice, guides.choice_boxes(plan, drag.choice), strict=True):
                aimed = way == drag.aim
                yield guides.choice_card(theme, state, plan, way, box, lit=aimed, scored=aids)

    def _arrow(self, move: Lay, held: BoneSpot) -> Painted:
        plan, box = self.plan, held.pose.box
        pose, start = plan.preview(move), QPointF(box.center().x(), box.top() - 6)
        below = QPointF(pose.x, pose.box.bottom() + pose.size / 2)
        covered = any(plan.pose_at(place).contains(below) for place in plan.arrangement.places)
        return guides.arrow(start, pose, self.theme.cloth.hint, 5 * plan.scale, from_side=covered)

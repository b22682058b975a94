"""The run: bones that a player has turned and lined up for their own train. It is only a plan."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from domino_desktop.engine.bones import Bone
from domino_desktop.engine.legality import Turn
from domino_desktop.engine.moves import Lay, Play, train_of
from domino_desktop.ui.table.table_state import TableState

Halves = tuple[int, int]
"""A bone as it is turned: first the half that is toward the train."""


@dataclass(frozen=True, slots=True)
class Run:
    start: int
    """The number at the end of the player's train."""
    faces: tuple[Halves, ...] = ()
    hinted: bool = False
    """It is a hint's, and stands in for the player's own until they change it or lay from it."""

    @property
    def bones(self) -> list[Bone]:
        return [Bone.of(*face) for face in self.faces]

    @property
    def tail(self) -> int:
        return self.faces[-1][1] if self.faces else self.start

    @property
    def joins(self) -> list[bool]:
        """For each bone, whether it matches what comes before it."""
        before = (self.start, *(outer for _inner, outer in self.faces))
        return [number == face[0] for number, face in zip(before, self.faces, strict=False)]

    def with_bone(self, bone: Bone, place: int | None = None) -> "Run":
        """At the end unless a place is given. It and those after it turn, if they then match."""
        faces = list(self.without(bone).faces)
        place = len(faces) if place is None else place
        following = faces[place][0] if place < len(faces) else None
        faces.insert(place, (bone.low, bone.high) if bone.high == following else bone)
        for at in range(place, len(faces)):
            before = faces[at - 1][1] if at else self.start
            if before not in faces[at]:
                break
            faces[at] = before, sum(faces[at]) - before
        return Run(self.start, tuple(faces))

    def without(self, bone: Bone) -> "Run":
        return Run(self.start, tuple(face for face in self.faces if Bone.of(*face) != bone))

    def turned(self, bone: Bone) -> "Run":
        faces = ((b, a) if Bone.of(a, b) == bone else (a, b) for a, b in self.faces)
        return Run(self.start, tuple(faces))

    def plays(self, turn: Turn | None) -> Iterator[Play]:
        """As much of it as the rules let the seat lay now."""
        for inner, outer in self.faces:
            if turn is None or turn.check(play := Play(inner, outer, train_of(turn.seat))):
                return
            yield play
            layout = turn.layout.lay(turn.rules, play)
            state, again = turn.state.after(turn.rules, turn.seat, play, layout)
            turn = replace(turn, layout=layout, state=state) if again else None


class Runs:
    """Each seat's run. A laid bone keeps its place in it, so that undo puts it back."""

    def __init__(self) -> None:
        self._faces: dict[int, list[Halves]] = {}

    def remember(self, state: TableState, run: Run) -> None:
        seat = state.seats[0].number
        away = [face for face in self._faces.get(seat, ()) if Bone.of(*face) not in state.hand]
        self._faces[seat] = [*away, *run.faces]

    def of(self, state: TableState, hint: Sequence[Lay] = ()) -> Run:
        """That of the hand in the rack. A `hint` that is a chain for its train is shown instead."""
        seat = state.seats[0].number
        end = state.layout.end(train_of(seat))
        assert end is not None
        own = (each for each in hint if isinstance(each, Play) and each.arm == end.arm)
        chain = [(each.inner, each.outer) for each in own if each.bone in state.hand]
        if len(chain) == len(hint) > 1:
            return Run(end.number, tuple(chain), hinted=True)
        held = (face for face in self._faces.get(seat, ()) if Bone.of(*face) in state.hand)
        return Run(end.number, tuple(held))

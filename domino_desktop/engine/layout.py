"""The laid bones, their open ends, and what each end counts."""

from dataclasses import dataclass, replace

from domino_desktop.engine.bones import Bone
from domino_desktop.engine.moves import Arm, Lay, Lead, Play
from domino_desktop.engine.rules import Matching, Rules, Spinner


@dataclass(frozen=True, slots=True)
class Laid:
    """A bone on the table. For the lead, `arm` is None and `inner` is its left half."""

    inner: int
    outer: int
    arm: Arm | None
    crosswise: bool
    spinner: bool

    @property
    def bone(self) -> Bone:
        return Bone.of(self.inner, self.outer)


@dataclass(frozen=True, slots=True)
class End:
    arm: Arm
    number: int
    halves: int
    """How many times `number` counts toward the total of the ends: 0, 1 or 2."""
    at: int
    """The index in `Layout.laid` of the bone that shows it."""


@dataclass(frozen=True, slots=True)
class Layout:
    laid: tuple[Laid, ...] = ()
    ends: tuple[End, ...] = ()
    """The open ends only, in the order of `Arm`."""
    spinner: int | None = None
    """Its index in `laid`."""

    def end(self, arm: Arm) -> End | None:
        return next((end for end in self.ends if end.arm is arm), None)

    @property
    def terms(self) -> tuple[int, ...]:
        """The numbers that add up to the total of the ends."""
        return tuple(end.number for end in self.ends for _ in range(end.halves))

    @property
    def total(self) -> int:
        return sum(end.number * end.halves for end in self.ends)

    def would_spin(self, rules: Rules, bone: Bone) -> bool:
        return bone.is_doublet and self.spinner is None and rules.spinner is not Spinner.NONE

    def lay(self, rules: Rules, move: Lay) -> "Layout":
        """The layout after a move that is known to be legal."""
        spins = self.would_spin(rules, move.bone)
        crosswise = move.bone.is_doublet and rules.matching is Matching.SAME
        at = len(self.laid)
        if isinstance(move, Lead):
            laid = Laid(move.left, move.right, None, crosswise, spins)
            # Alone, even a doublet counts each of its halves once.
            ends = [End(Arm.LEFT, move.left, 1, at), End(Arm.RIGHT, move.right, 1, at)]
        else:
            laid = Laid(move.inner, move.outer, move.arm, crosswise and not move.lengthwise, spins)
            ends = self._ends_after(rules, move, End(move.arm, move.outer, 1 + laid.crosswise, at))
        spinner = at if spins else self.spinner
        if spins and rules.spinner is Spinner.SNIFF:
            # A sniff's bare halves count, and its bare long sides do not.
            in_line, across = (0, 1) if laid.crosswise else (1, 0)
            ends = [replace(end, halves=in_line) if end.at == at else end for end in ends]
            ends += [End(arm, laid.outer, across, at) for arm in (Arm.UP, Arm.DOWN)]
        elif spinner is not None and len(ends) == 2 and all(end.at != spinner for end in ends):
            number = self.laid[spinner].outer
            ends += [End(arm, number, 0, spinner) for arm in (Arm.UP, Arm.DOWN)]
        return Layout((*self.laid, laid), tuple(ends), spinner)

    def _ends_after(self, rules: Rules, move: Play, new: End) -> list[End]:
        ends = self.ends
        if len(self.laid) == 1 and self.laid[0].crosswise and rules.spinner is not Spinner.SNIFF:
            # With one side covered, a led doublet is a crosswise doublet at the other end.
            ends = tuple(replace(end, halves=2) for end in ends)
        return [new if end.arm is move.arm else end for end in ends]

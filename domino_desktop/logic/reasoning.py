"""Reasons from the bones that lie on a board to the next one, by the easiest steps that will do."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from domino_desktop.logic.notes import Notes
from domino_desktop.logic.steps import LAYING, NOTING, Kind, Step, only_numbers, with_detail

LEVELS = range(1, 6)
_WEIGHED = 4
"""How many of the bones that could come next have their reasons compared."""
_FINDERS = LAYING | NOTING


class Advance(NamedTuple):
    level: int
    """Of the hardest step that was tried."""
    noted: list[Step]
    """Every note that was made on the way, needed or not."""
    laying: list[Step]
    """The bones that follow from them."""
    notes: Notes


def advance(start: Notes, level: int, most_sweeps: int = 100) -> Advance | None:
    """Makes notes, always of the easiest kind that gives any, until a bone follows.

    A *sweep* makes all the notes of one kind. Those about the shape alone are not counted.
    """
    notes, reached = start.copy(), 1
    noted: list[Step] = []
    while most_sweeps >= 0:
        while steps := _dead_ends(notes):
            noted += steps
        for kind, (subjects, find) in LAYING.items():
            if kind.level <= level:
                laying = [step for each in subjects(notes) if (step := find(notes, each))]
                if laying:
                    return Advance(max(reached, kind.level), noted, laying, notes)
        for kind in list(NOTING)[1:]:
            if kind.level <= level and (steps := _sweep(notes, kind)):
                noted += steps
                reached = max(reached, kind.level)
                most_sweeps -= kind is not Kind.ODD_PART
                break
        else:
            return None
    return None


def _dead_ends(notes: Notes) -> list[Step]:
    """All are found before any is noted, so that each pair is reached by its shortest road."""
    subjects, find = NOTING[Kind.DEAD_END]
    steps = {
        step.paired: step for each in reversed([*subjects(notes)]) if (step := find(notes, each))
    }
    for step in steps.values():
        step.write(notes)
    return list(steps.values())


def _sweep(notes: Notes, kind: Kind) -> list[Step]:
    subjects, find = NOTING[kind]
    steps = []
    for subject in subjects(notes):
        if step := find(notes, subject):
            steps.append(step)
            if kind is Kind.SUPPOSE:
                if len(step.forced) == 1:
                    break
            else:
                step.write(notes)
    if steps and kind is Kind.SUPPOSE:
        steps = [min(steps, key=lambda step: len(step.forced))]
        steps[0].write(notes)
    return steps


def next_chain(start: Notes, near: Sequence[int] = ()) -> list[Step] | None:
    """The fewest steps that lead to a bone, which the last of them lays.

    Of two as short, it takes the one nearer to the squares `near`.
    """
    found = advance(start, LEVELS[-1])
    if found is None:
        return None
    grid = start.grid

    def distance(step: Step) -> int:
        places = [grid.squares[square] for square in grid.halves(step.way)[:2]]
        others = [grid.squares[square] for square in near]
        return min((abs(a - c) + abs(b - d) for a, b in places for c, d in others), default=0)

    nearest = sorted(found.laying, key=distance)[:_WEIGHED]
    return min((_pruned(start, [*found.noted, last]) for last in nearest), key=len)


def _pruned(start: Notes, steps: list[Step]) -> list[Step]:
    """Without the steps that the last can do without. The hardest are the first to be left out."""
    for kind in reversed(NOTING):
        if shorter := _without(start, steps, [step for step in steps if step.kind is kind]):
            steps = shorter
            continue
        for step in [step for step in reversed(steps) if step.kind is kind]:
            steps = _without(start, steps, [step]) or steps
    notes = start.copy()
    *noted, last = [step for step in _retraced(notes, steps) if step]
    said = {each for step in noted for each in step.numbers}
    spelt = only_numbers(notes, last.squares) if last.kind is not Kind.ONLY_PLACE else []
    last = with_detail(notes, last)
    return [*noted, *(step for step in spelt if said.isdisjoint(step.numbers)), last]


def _without(start: Notes, steps: list[Step], dropped: list[Step]) -> list[Step] | None:
    """The steps that still hold once some are dropped, if the last is among them."""
    if not dropped:
        return steps
    kept = [step for step in steps if not any(step is each for each in dropped)]
    again = list(_retraced(start.copy(), kept))
    return [step for step, holds in zip(kept, again, strict=True) if holds] if again[-1] else None


def _retraced(notes: Notes, steps: list[Step]) -> Iterator[Step | None]:
    for step in steps:
        again = _FINDERS[step.kind][1](notes, step.subject)
        if again:
            again.write(notes)
        yield again

"""Grades a move by the chance of winning the match that it gave up."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from statistics import fmean

from domino_desktop.ai.search.analysis import MoveValue
from domino_desktop.engine.moves import Move, Play, as_listed
from domino_desktop.text import N_, _


class Grade(StrEnum):
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


_LEAST_LOSS = {Grade.BLUNDER: 0.08, Grade.MISTAKE: 0.04, Grade.INACCURACY: 0.015}
_NOISE = 3
"""A gap of fewer standard errors than this may be the search's own noise."""
_LEVEL_GAP, _CLEAR_GAP = 0.003, 0.03
"""Moves closer than the first are level, and those further apart than the second never are."""
_MOST_WORSE = 8
_NAMES = {
    Grade.BEST: N_("Best"),
    Grade.GOOD: N_("Good"),
    Grade.INACCURACY: N_("Inaccuracy"),
    Grade.MISTAKE: N_("Mistake"),
    Grade.BLUNDER: N_("Blunder"),
}


@dataclass(frozen=True, slots=True)
class Verdict:
    grade: Grade
    loss: float
    best: Move
    chance: float = 0.0
    """Of winning the match, after the best move."""
    worse: tuple[Move, ...] = ()
    """The moves that are clearly worse than the one made, the best of them first."""
    stake: float = 0.0
    """What a move picked at random would have given up, on average."""
    is_courtesy: bool = False
    """It costs little, and spares the partner's suit where the best move does not."""

    @property
    def is_fault(self) -> bool:
        return self.grade in _LEAST_LOSS


def grade_name(grade: Grade) -> str:
    return _(_NAMES[grade])


def are_alike(one: MoveValue, other: MoveValue) -> bool:
    """Whether two moves are the same, or lay one bone to the same effect."""
    if isinstance(one.move, Play) and isinstance(other.move, Play):
        same_way = replace(one.move, arm=other.move.arm) == other.move
        return same_way and (one.value, one.error) == (other.value, other.error)
    return one.move == other.move


def distinct(values: Sequence[MoveValue]) -> list[MoveValue]:
    """With only the first of any moves that are alike."""
    earlier = ((each, values[:at]) for at, each in enumerate(values))
    return [each for each, before in earlier if not any(are_alike(each, b) for b in before)]


def clearly_worse(values: Sequence[MoveValue], than: MoveValue) -> tuple[Move, ...]:
    """The first few, the best of them first."""

    def is_worse(each: MoveValue) -> bool:
        least = min(_CLEAR_GAP, max(_LEVEL_GAP, 2 * max(each.error, than.error)))
        return than.value - each.value >= least or than.wins_at_once > each.wins_at_once

    return tuple(each.move for each in distinct(values) if is_worse(each))[:_MOST_WORSE]


def judge(values: Sequence[MoveValue], move: Move) -> Verdict | None:
    """`values` is the analysis of the view in which it was made. None if that left it out."""
    move = as_listed(move)
    best, made = values[0], next((each for each in values if each.move == move), None)
    if made is None:
        return None
    loss = max(0.0, best.value - made.value)
    missed_win = best.wins_at_once and not made.wins_at_once
    worse, stake = clearly_worse(values, made), best.value - fmean(each.value for each in values)
    if not loss and not missed_win:
        return Verdict(Grade.BEST, 0.0, move, made.value, worse, stake)
    grade = next((grade for grade, least in _LEAST_LOSS.items() if loss >= least), Grade.GOOD)
    if loss < _NOISE * made.error:
        grade = Grade.GOOD
    if missed_win and grade is not Grade.BLUNDER:
        grade = Grade.MISTAKE
    return Verdict(grade, loss, best.move, best.value, worse, stake)

"""Grades a move by the chance of winning the match that it gave up."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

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
    runner_up: Move | None = None
    """For a best move: the next that is not just the same thing on a like end."""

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


def judge(values: Sequence[MoveValue], move: Move) -> Verdict | None:
    """`values` is the analysis of the view in which it was made. None if that left it out."""
    move = as_listed(move)
    best, made = values[0], next((each for each in values if each.move == move), None)
    if made is None:
        return None
    loss = max(0.0, best.value - made.value)
    missed_win = best.wins_at_once and not made.wins_at_once
    if not loss and not missed_win:
        others = (each.move for each in values if not are_alike(each, made))
        return Verdict(Grade.BEST, 0.0, move, made.value, next(others, None))
    grade = next((grade for grade, least in _LEAST_LOSS.items() if loss >= least), Grade.GOOD)
    if loss < _NOISE * made.error:
        grade = Grade.GOOD
    if missed_win and grade is not Grade.BLUNDER:
        grade = Grade.MISTAKE
    return Verdict(grade, loss, best.move, best.value)

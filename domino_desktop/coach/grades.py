"""Grades a move by the chance of winning the match that it gave up."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from domino_desktop.ai.analysis import MoveValue
from domino_desktop.engine.moves import Move, as_listed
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

    @property
    def is_fault(self) -> bool:
        return self.grade in _LEAST_LOSS


def grade_name(grade: Grade) -> str:
    return _(_NAMES[grade])


def judge(values: Sequence[MoveValue], move: Move) -> Verdict | None:
    """`values` is the analysis of the view in which it was made. None if that left it out."""
    move = as_listed(move)
    best, made = values[0], next((each for each in values if each.move == move), None)
    if made is None:
        return None
    loss = max(0.0, best.value - made.value)
    missed_win = best.wins_at_once and not made.wins_at_once
    if not loss and not missed_win:
        return Verdict(Grade.BEST, 0.0, move)
    grade = next((grade for grade, least in _LEAST_LOSS.items() if loss >= least), Grade.GOOD)
    if loss < _NOISE * made.error:
        grade = Grade.GOOD
    if missed_win and grade is not Grade.BLUNDER:
        grade = Grade.MISTAKE
    return Verdict(grade, loss, best.move)

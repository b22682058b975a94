"""The numbers that are offered when a person is asked for the total of the ends."""

import random

from domino_desktop.engine.choices import Multiples
from domino_desktop.engine.end_points import DOUBLE_HEADER, TRIPLE_HEADER, Count, points_for
from domino_desktop.engine.moves import Lay
from domino_desktop.engine.rules import Rules
from domino_desktop.engine.view import SeatView

_OFFERED = 4
_HIGHEST_TOTAL = 120


def totals_to_practise(view: SeatView, move: Lay, count: Count) -> list[int]:
    """The right total among the slips that people make."""
    slips = [count.total - move.bone.high, view.layout.total + move.bone.pips, view.layout.total]
    near = [count.total + step for step in (1, -1, 2, -2, 3)]
    random.Random(len(view.events)).shuffle(near)
    totals = dict.fromkeys(total for total in (count.total, *slips, *near) if total >= 0)
    return sorted(list(totals)[:_OFFERED])


def right_call(rules: Rules, count: Count) -> int:
    """The number that claims a score: the total of the ends, or a header's points."""
    return count.points if rules.multiples is Multiples.HEADERS else count.total


def numbers_to_call(view: SeatView, count: Count) -> list[int]:
    """Neighbouring totals that score. They look the same whether or not the true one is there."""
    if view.rules.multiples is Multiples.HEADERS:
        return [DOUBLE_HEADER, TRIPLE_HEADER]
    scoring = [total for total in range(_HIGHEST_TOTAL) if points_for(view.rules, total)]
    nearest = min(range(len(scoring)), key=lambda at: abs(scoring[at] - count.total))
    first = max(0, nearest - random.Random(len(view.events)).randrange(_OFFERED))
    return scoring[first : first + _OFFERED]

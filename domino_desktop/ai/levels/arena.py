"""Matches between two players on the same deals from every side."""

import math
import statistics
from collections.abc import Callable, Sequence
from typing import NamedTuple

from domino_desktop.engine.match import Match
from domino_desktop.engine.moves import Move
from domino_desktop.engine.rules import Rules
from domino_desktop.engine.view import SeatView

Chooser = Callable[[SeatView, int], Move]
"""From a view and a seed."""
_Z = statistics.NormalDist().inv_cdf(0.975)


class Share(NamedTuple):
    """With Wilson's 95% interval."""

    won: float
    low: float
    high: float


def share_of(wins: Sequence[bool]) -> Share:
    count = len(wins)
    won, pull = sum(wins) / count, _Z * _Z / count
    middle = (won + pull / 2) / (1 + pull)
    reach = _Z * math.sqrt(won * (1 - won) / count + pull / (4 * count)) / (1 + pull)
    return Share(won, max(0.0, middle - reach), min(1.0, middle + reach))


def play_match(rules: Rules, choosers: Sequence[Chooser], deal_number: int) -> Match:
    """`choosers` has one for each side."""
    match, moves = Match.start(rules, deal_number), 0
    while not match.is_over:
        if match.turn is None:
            match = match.next_round()
        else:
            moves += 1
            choose = choosers[rules.side_of(match.turn)]
            match = match.play(choose(match.view(), 10_000 * deal_number + moves))
    return match


def first_wins(rules: Rules, first: Chooser, second: Chooser, seed: int, index: int) -> bool:
    """The first player takes each side in turn on the same deals, and the second all the others.

    A match that is shared is not won.
    """
    deals, side = divmod(index, rules.sides)
    choosers = [first if each == side else second for each in range(rules.sides)]
    return play_match(rules, choosers, seed + deals).winner == side

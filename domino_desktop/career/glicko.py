"""Glicko-2, as Mark Glickman published it, with a weight and a slope for each game."""

from collections.abc import Sequence
from math import exp, log, pi, sqrt
from typing import NamedTuple

_SCALE = 400 / log(10)
_TAU = 0.5
"""How fast the volatility may change."""
_PRECISION = 1e-6


class Rating(NamedTuple):
    value: float
    deviation: float = 350
    volatility: float = 0.06


class Contest(NamedTuple):
    opponent: float
    """The rating at which the player would win half the time."""
    deviation: float
    score: float
    """1 for a win, 0 for a loss and a half for a tie."""
    weight: float = 1
    """The share of one game that it counts for."""
    slope: float = 1
    """How much of the side the player is: a half with a partner."""


def rated(rating: Rating, contests: Sequence[Contest]) -> Rating:
    """After one rating period."""
    phi, information, surprise = rating.deviation / _SCALE, 0.0, 0.0
    for contest in contests:
        g = contest.slope / sqrt(1 + 3 * (contest.deviation / _SCALE / pi) ** 2)
        expected = 1 / (1 + exp(-g * (rating.value - contest.opponent) / _SCALE))
        information += contest.weight * g**2 * expected * (1 - expected)
        surprise += contest.weight * g * (contest.score - expected)
    volatility = _volatility(phi, rating.volatility, 1 / information, surprise / information)
    phi = 1 / sqrt(1 / (phi**2 + volatility**2) + information)
    return Rating(rating.value + _SCALE * phi**2 * surprise, _SCALE * phi, volatility)


def _volatility(phi: float, sigma: float, variance: float, delta: float) -> float:
    """The root of the paper's step 5, by the Illinois method."""
    start, spread = log(sigma**2), phi**2 + variance

    def f(x: float) -> float:
        pull = exp(x) * (delta**2 - spread - exp(x)) / (2 * (spread + exp(x)) ** 2)
        return pull - (x - start) / _TAU**2

    a, b = start, log(delta**2 - spread) if delta**2 > spread else start - _TAU
    while delta**2 <= spread and f(b) < 0:
        b -= _TAU
    at_a, at_b = f(a), f(b)
    while abs(b - a) > _PRECISION:
        c = a + (a - b) * at_a / (at_b - at_a)
        at_c = f(c)
        a, at_a = (b, at_b) if at_c * at_b <= 0 else (a, at_a / 2)
        b, at_b = c, at_c
    return exp(a / 2)

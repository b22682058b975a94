"""Deals beside what chance predicts, with the range that luck allows."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, pvariance
from typing import NamedTuple

from domino_desktop.engine.bones import full_set

_DEVIATIONS = 1.96
"""Fair deals fall within this many standard deviations 19 times in 20."""


@dataclass(frozen=True, slots=True)
class Luck:
    """An average for one seat: per hand, or for the first lead a share of matches from 0 to 1."""

    count: int
    """The hands, or the chances to lead, that were counted."""
    observed: float
    expected: float
    low: float
    high: float

    @property
    def is_usual(self) -> bool:
        return self.low <= self.observed <= self.high


@dataclass(frozen=True, slots=True)
class Deals:
    """Each is None where there was nothing to count."""

    pips: Luck | None
    doublets: Luck | None
    first_lead: Luck | None


class Dealt(NamedTuple):
    """The totals of some seats over matches that were all dealt alike."""

    highest: int
    players: int
    hand_size: int
    seats: int
    deals: int
    first_deals: int
    pips: int
    doublets: int
    first_leads: int
    hub_pips: int | None = None
    """Where each deal is without a doublet, such as its hub: the pips of all of those."""


class _Sample(NamedTuple):
    size: int
    total: float
    mean: float
    variance: float


def deals_of(groups: Iterable[Dealt]) -> Deals:
    pips, doublets, leads = [], [], []
    for group in groups:
        bones = full_set(group.highest)
        weights: list[float] = [bone.pips for bone in bones]
        marks: list[float] = [int(bone.is_doublet) for bone in bones]
        if group.hub_pips is not None and group.deals:
            weights, marks = _without(weights, group.hub_pips / group.deals), _without(marks, 1)
        pips.append(_hands(group, group.pips, weights))
        doublets.append(_hands(group, group.doublets, marks))
        # By lot or by the highest bone, every seat is as likely to lead.
        chance, trials = group.seats / group.players, group.first_deals
        variance = trials * chance * (1 - chance)
        leads.append(_Sample(trials * group.seats, group.first_leads, trials * chance, variance))
    return Deals(_luck(pips), _luck(doublets), _luck(leads, most=1))


def _without(values: list[float], hub: float) -> list[float]:
    """Less the value nearest to the mean hub's, and shifted so that their mean is exact."""
    nearest = min(values, key=lambda value: abs(value - hub))
    rest = list(values)
    rest.remove(nearest)
    return [value + (nearest - hub) / len(rest) for value in rest]


def _hands(group: Dealt, total: int, values: Sequence[float]) -> _Sample:
    """The seats' bones in one deal are drawn from the set together, with none put back."""
    drawn, size = group.seats * group.hand_size, len(values)
    variance = drawn * pvariance(values) * (size - drawn) / (size - 1)
    deals = group.deals
    return _Sample(deals * group.seats, total, deals * drawn * fmean(values), deals * variance)


def _luck(samples: Sequence[_Sample], most: float = float("inf")) -> Luck | None:
    count = sum(sample.size for sample in samples)
    if not count:
        return None
    observed = sum(sample.total for sample in samples) / count
    expected = sum(sample.mean for sample in samples) / count
    spread = _DEVIATIONS * sqrt(sum(sample.variance for sample in samples)) / count
    return Luck(count, observed, expected, max(0, expected - spread), min(most, expected + spread))

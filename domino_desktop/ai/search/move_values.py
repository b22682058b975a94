"""Values moves by the chance of winning the match.

Every move is played out by the learned policy on the same likely deals, and a move that falls
clearly behind is dropped. An endgame is solved exactly instead, where that is quick enough.
"""

import math
import operator
import time
from array import array
from collections.abc import Collection, Generator
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from domino_desktop.ai.bridge.kernel_loader import kernel, scaled
from domino_desktop.ai.bridge.position import Position
from domino_desktop.ai.bridge.state_arrays import PLAYOUT_SIZE, new_scratch, set_seed
from domino_desktop.ai.kernel import fields as k
from domino_desktop.ai.search.cores import call_together

WORK_A_SECOND = 25_000_000
"""Roughly, for the compiled kernel. It only sizes slices, and never decides a move."""
_SLICE = 200_000
_LEAST_SHARE = 25_000
"""Of a slice, for each sampler. Their number follows from the budget, and never from the cores."""
_LONGEST_SOLUTION = 600_000
_STEPS = 2
"""Of the chain, between deals."""
PRIOR_DEALS = 120
"""The policy's own opinion counts for as much as this many deals."""
_ENOUGH_DEALS = 120
"""To value the last move left in a race, or the loss of one that is being judged."""
_CORRELATION = 1.5
"""Deals from a chain are not independent, so errors are this much larger than they look."""
_LEAST_ERROR = 200
"""In the policy's points, times the deals so far."""
_SOLVED_DEALS = 24
_SMALL_ENDGAME = 6


class Estimate(NamedTuple):
    value: float
    error: float
    """The standard error of the gap to the best move."""
    exact: bool = False


@dataclass(slots=True)
class Budget:
    """Counted in work unless there is a deadline."""

    work: int
    deadline: float | None = None

    @staticmethod
    def until(deadline: float) -> "Budget":
        return Budget(scaled((deadline - time.perf_counter()) * WORK_A_SECOND), deadline)

    @property
    def left(self) -> int:
        if self.deadline is None:
            return self.work
        seconds = self.deadline - time.perf_counter()
        return scaled(seconds * WORK_A_SECOND) if seconds > 0.0002 else 0


def search(
    position: Position,
    budget: Budget,
    doubt: float,
    judged: int | None = None,
    barred: Collection[int] = (),
    prior_deals: int = PRIOR_DEALS,
) -> Generator[None, None, dict[int, Estimate]]:
    """By code, best first. A move is dropped once it is `doubt` standard errors behind.

    The `judged` move stays until its playouts alone show that, without the policy's opinion. The
    `barred` ones are left out.
    """
    policy = {code: value for code, value in position.policy().items() if code not in barred}
    codes = sorted(policy, key=policy.__getitem__, reverse=True)
    found = yield from _solve(position, codes, budget)
    if found is None:
        ranked = {code: policy[code] for code in codes}
        found = yield from _race(position, ranked, budget, doubt, judged, prior_deals)
    return dict(sorted(found.items(), key=lambda pair: (-pair[1].value, -policy[pair[0]])))


def _solve(
    position: Position, codes: list[int], budget: Budget
) -> Generator[None, None, dict[int, Estimate] | None]:
    view, frames = position.view, position.frames
    bones, rules = sum(view.hand_sizes), view.rules
    nearly_known = rules.players == 2 and view.boneyard <= 2
    small = bones <= (k.MOST_SOLVED if nearly_known else _SMALL_ENDGAME)
    if rules.sides != 2 or view.drawable or not small:
        return None
    known = nearly_known and not view.boneyard
    floor = budget.left // 2
    deals: list[list[float]] = []
    while len(deals) < (1 if known else 10 * _SOLVED_DEALS):
        position.redeal(2 * _STEPS)
        values = []
        for code in codes:
            share = (budget.left - floor) // (1 if known or len(deals) >= _SOLVED_DEALS else 8)
            limit = min(scaled(_LONGEST_SOLUTION), max(1, share))
            values.append(
                kernel.solve_move(frames, position.weights, position.scratch, code, limit)
            )
            budget.work -= frames[k.WORK]
            if frames[k.WORK] > scaled(_SLICE / 100):
                yield
            if values[-1] is None:
                return _averaged(codes, deals) if len(deals) >= _SOLVED_DEALS else None
        deals.append(values)
    return _averaged(codes, deals, exact=known)


def _averaged(
    codes: list[int], deals: list[list[float]], *, exact: bool = False
) -> dict[int, Estimate]:
    columns = list(zip(*deals, strict=True))
    best, found = max(columns, key=sum), {}
    for code, column in zip(codes, columns, strict=True):
        gaps = [a - b for a, b in zip(best, column, strict=True)]
        error = _error(sum(gaps), sum(gap * gap for gap in gaps), len(deals))
        found[code] = Estimate(sum(column) / len(deals), error, exact)
    return found


def _error(total: float, squares: float, count: int) -> float:
    return _CORRELATION * math.sqrt(max(0.0, squares - total * total / count)) / count


class _Sampler:
    """A chain of likely deals with arrays of its own, so that several can run side by side."""

    def __init__(self, position: Position, number: int) -> None:
        self.frames, self._belief = position.frames[:PLAYOUT_SIZE], position.belief[:]
        self._weights, self._scratch = position.weights, new_scratch()
        self.deals, self.sums = 0, array("d")
        """What the last `try_moves` found."""
        if number:
            set_seed(self.frames, self.frames[k.RANDOM] + number)

    def try_moves(self, codes: list[int], work: int) -> None:
        self.sums = _no_sums(len(codes))
        buffers = self.frames, self._belief, self._weights, self._scratch
        self.deals = kernel.try_moves(*buffers, array("i", codes), self.sums, _STEPS, work)


def _no_sums(moves: int) -> "array[float]":
    """Room for each move's chances, and for the products of every pair's."""
    return array("d", bytes(8 * moves * (moves + 1)))


class _Field:
    """The moves still in the race, with sums over the deals on which all of them were tried."""

    def __init__(self, prior: dict[int, float], prior_deals: int) -> None:
        self._prior, self._prior_deals = prior, prior_deals
        self.codes, self.deals = list(prior), 0
        self.sums = _no_sums(len(prior))

    def standings(self) -> tuple[int, list[float], list[float]]:
        """The leader's index, and each move's gap to it with that gap's error."""
        sums, everyone = self.sums, range(len(self.codes))
        rated = [sums[at] + self._prior_deals * self._prior[self.codes[at]] for at in everyone]
        best = rated.index(max(rated))
        gaps = [(rated[best] - each) / (self.deals + self._prior_deals) for each in rated]
        own = self._product(best, best)
        squares = (own + self._product(at, at) - 2 * self._product(at, best) for at in everyone)
        errors = [_error(sums[best] - sums[at], sq, self.deals) for at, sq in enumerate(squares)]
        return best, gaps, errors

    def add(self, deals: int, sums: "array[float]") -> None:
        self.deals += deals
        self.sums = array("d", map(operator.add, self.sums, sums))

    def keep(self, kept: list[int]) -> None:
        products = (self._product(one, other) for one in kept for other in kept)
        self.sums = array("d", [*(self.sums[at] for at in kept), *products])
        self.codes = [self.codes[at] for at in kept]

    def _product(self, one: int, other: int) -> float:
        return self.sums[len(self.codes) * (1 + max(one, other)) + min(one, other)]


def _race(
    position: Position,
    policy: dict[int, float],
    budget: Budget,
    doubt: float,
    judged: int | None,
    prior_deals: int,
) -> Generator[None, None, dict[int, Estimate]]:
    top, worth = max(policy.values()), worth_of_a_point(position)
    prior = {code: worth * max(-30, value - top) for code, value in policy.items()}
    field = _Field(prior, prior_deals)
    dropped: list[tuple[int, int, float, float]] = []
    position.redeal(scaled(20))
    portion = min(scaled(_SLICE), budget.left // 10)
    count = max(1, portion // _LEAST_SHARE)
    samplers = [_Sampler(position, number) for number in range(count)]
    while True:
        work = min(portion, budget.left) // count
        call_together([partial(each.try_moves, field.codes, work) for each in samplers])
        for each in samplers:
            field.add(each.deals, each.sums)
            budget.work -= each.frames[k.WORK]
        best, gaps, errors = field.standings()
        # The policy's opinion narrows a gap's error, and a few alike deals must not make it nil.
        weighed = field.deals + prior_deals
        narrowed, least = math.sqrt(field.deals / weighed), _LEAST_ERROR * worth / weighed
        kept = [
            at
            for at, code in enumerate(field.codes)
            if gaps[at] <= doubt * max(errors[at] * (1 if code == judged else narrowed), least)
            or (code == judged and field.deals < _ENOUGH_DEALS)
        ]
        finished = budget.left <= 0 or (len(kept) == 1 and field.deals >= _ENOUGH_DEALS)
        for at, code in enumerate(field.codes):
            if at != best and (finished or at not in kept):
                dropped.append((code, field.codes[best], gaps[at], errors[at]))
        if finished:
            break
        field.keep(kept)
        yield
    found = {field.codes[best]: Estimate(field.sums[best] / field.deals, 0.0)}
    for code, leader, gap, error in reversed(dropped):
        found[code] = Estimate(max(0.0, found[leader].value - gap), error)
    return found


def worth_of_a_point(position: Position) -> float:
    """One of the policy's points, in the chance of winning at the present scores."""
    frames = position.frames
    frames[k.ROUND] -= 1
    worth = kernel.point_worth(frames, position.view.side)
    frames[k.ROUND] += 1
    return max(100 * worth / frames[k.POLICY_POINTS], 1e-9)

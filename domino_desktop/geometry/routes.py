"""Finds a tidy way for an arm's next bones, clear of all else and inside a frame."""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import count
from math import inf
from typing import NamedTuple

from domino_desktop.geometry.places import Box
from domino_desktop.geometry.steps import Head, Step, steps_from

Route = tuple[Step, ...]

_TRIES, _TRIES_FOR_LAID = 60, 300
"""How many steps a search may try: for spare bones, and for those of a whole arm."""
_WORTH, _WORTH_OF_LAID = 1.0, 2.0
"""How much of a step's cost a search will bear to get one bone farther."""
_FAR = 1000
"""In u: farther than any chain reaches."""
_SPINNER_REACH = 8
"""In u from its middle: to the end of a first bone on one of its arms, and a doublet after it."""


class Frame(NamedTuple):
    """A size in u that the whole chain is to keep within, wherever it lies."""

    width: float
    height: float

    def holds(self, one: Box, other: Box) -> bool:
        return (
            max(one.right, other.right) - min(one.left, other.left) <= self.width
            and max(one.bottom, other.bottom) - min(one.top, other.top) <= self.height
        )


ENDLESS = Frame(inf, inf)


class Ground(NamedTuple):
    """What a route has to respect."""

    taken: Sequence[Box]
    bounds: Box
    frame: Frame
    gap: int
    """The least u between two bones. Those that touch the same bone need only 1."""
    awaits_spinner: bool
    """The next doublet may lie lengthwise."""
    for_arms: bool = False
    """Each bone leaves room for a spinner with all its arms."""
    needs_way_out: bool = False
    """A route must end where its arm could run straight off the table."""

    def after(self, step: Step, parent: Box, *, is_end: bool = True) -> "Ground | None":
        """With the step taken, if it fits. A bone that `is_end` needs room for a doublet too."""
        box = step.box
        if not self.frame.holds(self.bounds, box):
            return None
        for other in too_near(box, self.taken, self.gap):
            if other != parent and (other.gap_to(parent) > 0 or other.gap_to(box) < 1):
                return None
        bounds = Box.around(self.bounds, box)
        for kept in self._kept_clear(step.head) if is_end else ():
            if not self.frame.holds(bounds, kept) or any(too_near(kept, self.taken, 1)):
                return None
        return Ground((box, *self.taken), bounds, *self[2:])

    def fits(self, route: Route, parent: Box) -> bool:
        if not route:
            return True
        after = self.after(route[0], parent)
        return after is not None and after.fits(route[1:], route[0].box)

    def _kept_clear(self, head: Head) -> tuple[Box, ...]:
        if self.for_arms:
            return head.box_ahead(_SPINNER_REACH, 2), head.box_ahead(3, _SPINNER_REACH)
        return head.doublet_room(lengthwise=self.awaits_spinner)


def too_near(box: Box, others: Sequence[Box], gap: int) -> Iterator[Box]:
    left, top, right, bottom = box.left - gap, box.top - gap, box.right + gap, box.bottom + gap
    return (
        other
        for other in others
        if other.top < bottom and other.bottom > top and other.left < right and other.right > left
    )


def way_out(route: Route, taken: Sequence[Box]) -> Box | None:
    """A bare strip from a route's end to beyond every bone, if there is one."""
    head, last = route[-1].head, route[-1].box
    taken = [box for box in (*taken, *(step.box for step in route)) if box != last]
    ways = [(head.heading + turn) % 360 for turn in (0, 90, 270)]
    # The table's top or foot is nearer than its sides, so an upright strip hinders others least.
    ways.sort(key=lambda way: way % 180 == 0)
    strips = (head._replace(heading=way).box_ahead(_FAR, 1) for way in ways)
    return next((strip for strip in strips if not any(too_near(strip, taken, 2))), None)


def find_route(
    head: Head, parent: Box, ground: Ground, spare: int, laid: Sequence[bool] = ()
) -> Route:
    """For `laid` bones, each crosswise or not, and then `spare` plain ones.

    Failing that, the longest beginning of one that a short search finds.
    """
    wanted, order = (*laid, *[False] * spare), count()
    tries, worth = (_TRIES_FOR_LAID, _WORTH_OF_LAID) if laid else (_TRIES, _WORTH)
    best: Route = ()
    waiting: list[tuple[float, int, Route, Ground]] = []
    route, cost = best, 0.0
    for _try in range(tries):
        for step in steps_from(route[-1].head if route else head, crosswise=wanted[len(route)]):
            # A later bend is a little cheaper, so that a row runs as far as it can.
            price = cost + step.cost * (1 - len(route) / 100) - worth
            heappush(waiting, (price, next(order), (*route, step), ground))
        after = None
        while waiting and after is None:
            cost, _order, route, before = heappop(waiting)
            touched = route[-2].box if route[1:] else parent
            after = before.after(route[-1], touched, is_end=len(route) >= len(laid))
            if after and before.needs_way_out and len(route) == len(wanted):
                after = after if way_out(route, before.taken) else None
        if after is None:
            break
        ground, best = after, max(best, route, key=len)
        if len(best) == len(wanted):
            break
    return best

"""Keeps a way ahead for each open end, so that the arms share the table and none is shut in."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from domino_desktop.engine.moves import Arm
from domino_desktop.geometry.places import Box
from domino_desktop.geometry.routes import (
    ENDLESS,
    Frame,
    Ground,
    Route,
    find_route,
    too_near,
    way_out,
)
from domino_desktop.geometry.steps import Head, steps_from

_AHEAD = 4
"""For how many bones an end keeps a route, until few are left."""
_MANY_LEFT = 16
"""With more bones than this still to come, an end also keeps a way off the table."""


class OpenEnd(NamedTuple):
    head: Head
    bone: Box
    """Of the bone that shows it."""
    route: Route = ()
    """Where its next bones are meant to go."""

    def claims(self, steps: int, *, awaits_spinner: bool) -> Iterator[Box]:
        """What other arms leave free: so many steps of its route, and room for a doublet."""
        head, route = self.head, self.route[:steps]
        if head.rigid:
            route = route or steps_from(head, crosswise=False)
            head = route[0].head
        yield from (step.box for step in route)
        yield from head.doublet_room(lengthwise=awaits_spinner)


Ends = Mapping[Arm, OpenEnd]


class Router:
    """For one state of the laid bones."""

    def __init__(
        self, laid: Sequence[Box], frames: Sequence[Frame], left: int, *, awaits_spinner: bool
    ) -> None:
        """`frames` are from the smallest up, and the last holds the bones. `left` may yet come."""
        self._laid, self._bounds, self._awaits_spinner = laid, Box.around(*laid), awaits_spinner
        self._frames = [frame for frame in frames if frame.holds(self._bounds, self._bounds)]
        self._ahead, self._many_left = min(_AHEAD, left // 3 + 1), left > _MANY_LEFT

    def routed(self, ends: Ends, first: Arm) -> Ends | None:
        """Every end with a route, and its old one where that will do. None if one is shut in."""
        for end in ends.values():
            for room in end.head.doublet_room(lengthwise=self._awaits_spinner):
                if any(box != end.bone for box in too_near(room, self._laid, 1)):
                    return None
        if found := self._in_turn(ends, first):
            return found
        bare = {arm: end._replace(route=()) for arm, end in ends.items()}
        return next(filter(None, (self._in_turn(bare, arm) for arm in ends)), None)

    def _in_turn(self, ends: Ends, first: Arm) -> Ends | None:
        found = dict(ends)
        for arm in sorted(ends, key=lambda arm: arm is not first):
            others = [end for each, end in found.items() if each is not arm]
            if not (route := self._route(ends[arm], others)):
                return None
            found[arm] = ends[arm]._replace(route=route)
        return found

    def _route(self, end: OpenEnd, others: Sequence[OpenEnd]) -> Route:
        awaits, taken = self._awaits_spinner, self._taken(others, _AHEAD)
        if end.route and self._frames[0].holds(self._bounds, end.route[0].box):
            ground = Ground(taken, self._bounds, self._frames[-1], 2, awaits, for_arms=awaits)
            if ground.fits(end.route, end.bone):
                return end.route
        for ground, enough in self._grounds(others, taken):
            route = find_route(end.head, end.bone, ground, min(self._ahead, enough + 2))
            if len(route) >= min(enough, self._ahead):
                return route
        return ()

    def _grounds(
        self, others: Sequence[OpenEnd], taken: Sequence[Box]
    ) -> Iterator[tuple[Ground, int]]:
        """Ever less choosy, each with the length of route that will do on it."""
        awaits, frames, least = self._awaits_spinner, self._frames, self._taken(others, 1)
        # Only one end will get the spinner, so until then each may count on all the spare room.
        bounds = self._bounds if awaits else Box.around(*least)
        for frame in frames if awaits else ():
            enough = 1 if frame == frames[-1] else 2
            yield Ground(taken, bounds, frame, 2, awaits, for_arms=True), enough
        if self._many_left:
            strips = (way_out(end.route, self._laid) for end in others if end.route)
            kept = (*taken, *filter(None, strips))
            for frame in frames:
                yield Ground(kept, bounds, frame, 2, awaits, needs_way_out=True), _AHEAD
        for frame in frames:
            yield Ground(taken, bounds, frame, 2, awaits), _AHEAD
        yield Ground(taken, bounds, frames[-1], 2, awaits), _AHEAD - 1
        for frame in (frames[-1], ENDLESS):
            yield Ground(least, self._bounds, frame, 1, awaits), 1

    def _taken(self, others: Sequence[OpenEnd], steps: int) -> tuple[Box, ...]:
        claims = (end.claims(steps, awaits_spinner=self._awaits_spinner) for end in others)
        return (*self._laid, *(box for claim in claims for box in claim))

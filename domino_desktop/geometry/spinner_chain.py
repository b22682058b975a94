"""A chain that has a spinner or may get one, and when its bones are laid afresh."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count, islice, permutations
from typing import NamedTuple

from domino_desktop.engine.layout import Laid
from domino_desktop.engine.moves import Arm
from domino_desktop.geometry.line import lead_place
from domino_desktop.geometry.open_ends import Ends, OpenEnd, Router
from domino_desktop.geometry.places import Box, Place, Point
from domino_desktop.geometry.routes import Frame, Ground, find_route
from domino_desktop.geometry.snake import EAST
from domino_desktop.geometry.steps import Head, Step, faces_of, steps_from

_ORDERS = 8
"""How many orders of laying the arms are tried in one frame."""
_OPPOSITE = {Arm.LEFT: Arm.RIGHT, Arm.RIGHT: Arm.LEFT}


class Limits(NamedTuple):
    frames: tuple[Frame, ...]
    """The chain keeps to the smallest that it can. It is laid afresh before it leaves the last."""
    bones: int
    """In the set."""


class _Member(NamedTuple):
    """A bone of an arm."""

    at: int
    backwards: bool = False
    """Its inner half is the farther from the root."""


@dataclass(frozen=True, slots=True)
class SpinnerChain:
    limits: Limits
    laid: tuple[Laid, ...]
    places: tuple[Place, ...]
    ends: Ends
    root: int
    """The index of the spinner or, until that comes, of the lead. It never moves."""
    faces: Mapping[Arm, Head]
    """Where each arm leaves the root."""

    @staticmethod
    def led(laid: Laid, limits: Limits) -> "SpinnerChain":
        place = lead_place(laid)
        faces = _faces(laid, place, Arm.RIGHT, EAST)
        ends = {arm: OpenEnd(head, place.box) for arm, head in faces.items()}
        return SpinnerChain(limits, (laid,), (place,), ends, 0, faces)._settled(Arm.RIGHT)

    def spot(self, arm: Arm) -> Point:
        return self.ends[arm].route[0].place.halves[0]

    def place(self, laid: Laid, arm: Arm) -> Place:
        return self._step(laid, arm).place

    def after(self, laid: Laid, arm: Arm) -> "SpinnerChain":
        step = self._step(laid, arm)
        root, faces, heads = self.root, self.faces, {arm: step.head}
        if laid.spinner:
            root, faces = len(self.laid), _faces(laid, step.place, arm, step.head.heading)
            heads = {each: head for each, head in faces.items() if each is not _OPPOSITE[arm]}
        ends = {**self.ends, **{each: OpenEnd(head, step.box) for each, head in heads.items()}}
        places = (*self.places, step.place)
        longer = SpinnerChain(self.limits, (*self.laid, laid), places, ends, root, faces)
        return longer._settled(arm)

    @property
    def _awaits_spinner(self) -> bool:
        return not self.laid[self.root].spinner

    def _step(self, laid: Laid, arm: Arm) -> Step:
        end = self.ends[arm]
        if laid.crosswise or laid.spinner:
            return steps_from(end.head._replace(rigid=True), crosswise=laid.crosswise)[0]
        return end.route[0]

    def _settled(self, first: Arm) -> "SpinnerChain":
        return self._routed(first) or next(filter(None, self._attempts()))

    def _routed(self, first: Arm) -> "SpinnerChain | None":
        """None if an end is shut in, or the bones have outgrown the last frame."""
        boxes, (frames, bones) = [place.box for place in self.places], self.limits
        if not frames[-1].holds(Box.around(*boxes), boxes[0]):
            return None
        router = Router(boxes, frames, bones - len(boxes), awaits_spinner=self._awaits_spinner)
        ends = router.routed(self.ends, first)
        return replace(self, ends=ends) if ends else None

    def _attempts(self) -> Iterator["SpinnerChain | None"]:
        """One arm laid afresh, then all of them, and then the same in ever larger frames.

        That comes to an end, since arms with room to run straight never meet.
        """
        members, (*smaller, last) = self._members(), self.limits.frames
        arms = sorted(filter(members.get, members), key=lambda arm: -len(members[arm]))
        orders = [*((arm,) for arm in arms), *islice(permutations(arms), _ORDERS)]
        for grown in count():
            frame = Frame(last.width + 2 * grown**2, last.height + grown**2)
            chain = replace(self, limits=self.limits._replace(frames=(*smaller, frame)))
            for gap in (2, 1):
                yield from (chain._laid_afresh(order, members, gap) for order in orders)

    def _members(self) -> dict[Arm, list[_Member]]:
        """Of each arm, from the root outward."""
        members: dict[Arm, list[_Member]] = {arm: [] for arm in self.faces}
        if (way := self.laid[self.root].arm) is not None:
            back, before = _OPPOSITE[Arm(way)], list(enumerate(self.laid[: self.root]))
            members[back] += [_Member(at, True) for at, laid in before[::-1] if laid.arm == way]
            members[back].append(_Member(0, back is Arm.LEFT))
            members[back] += [_Member(at) for at, laid in before if laid.arm == back]
        for at, laid in enumerate(self.laid):
            if at > self.root and laid.arm:
                members[Arm(laid.arm)].append(_Member(at))
        return members

    def _laid_afresh(
        self, order: Sequence[Arm], members: Mapping[Arm, Sequence[_Member]], gap: int
    ) -> "SpinnerChain | None":
        places, root = dict(enumerate(self.places)), self.places[self.root].box
        awaits = self._awaits_spinner
        ends = {arm: end._replace(route=()) for arm, end in self.ends.items()}
        for arm in order:
            ends[arm] = OpenEnd(self.faces[arm], root)
            for member in members[arm]:
                del places[member.at]
        for arm in order:
            boxes = [place.box for place in places.values()]
            others = (end for each, end in ends.items() if each is not arm)
            boxes += (box for end in others for box in end.claims(1, awaits_spinner=awaits))
            ground = Ground(boxes, Box.around(*boxes), self.limits.frames[-1], gap, awaits)
            shape = [self.laid[member.at].crosswise for member in members[arm]]
            route = find_route(self.faces[arm], root, ground, 1, shape)
            if len(route) < len(shape):
                return None
            for member, step in zip(members[arm], route, strict=False):
                places[member.at] = step.place.turned_round() if member.backwards else step.place
            last = route[len(shape) - 1]
            ends[arm] = OpenEnd(last.head, last.box, route[len(shape) :])
        laid = tuple(places[at] for at in range(len(places)))
        return replace(self, places=laid, ends=ends)._routed(order[0])


def _faces(laid: Laid, place: Place, arm: Arm, heading: int) -> dict[Arm, Head]:
    """Of a root that lies at the end of that arm."""
    arms = (arm, _OPPOSITE[arm], *(Arm.UP, Arm.DOWN) * laid.spinner)
    faces = zip(arms, faces_of(place, heading, crosswise=laid.crosswise), strict=False)
    return {each: head._replace(rigid=laid.spinner) for each, head in faces}

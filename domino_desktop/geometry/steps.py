"""The ways in which an arm that may turn anywhere can take its next bone."""

from functools import lru_cache
from typing import NamedTuple

from domino_desktop.geometry.places import Box, Place
from domino_desktop.geometry.snake import STEPS


class Head(NamedTuple):
    """The centre of an arm's open half, or of the crosswise doublet at its end."""

    x: float
    y: float
    heading: int
    crosswise: bool = False
    rigid: bool = False
    """It is a face of the spinner, which a bone leaves squarely."""

    def towards(self, heading: int, distance: float) -> tuple[float, float]:
        dx, dy = STEPS[heading]
        return self.x + dx * distance, self.y + dy * distance

    def box_ahead(self, length: float, reach: float) -> Box:
        """From the open edge onward, and `reach` to either side."""
        x, y = self.towards(self.heading, 1 + length / 2)
        across, down = (reach, length / 2) if self.heading % 180 else (length / 2, reach)
        return Box(x - across, y - down, x + across, y + down)

    def doublet_room(self, *, lengthwise: bool) -> tuple[Box, ...]:
        """What a doublet would cover if one came next. None can follow another."""
        return () if self.crosswise or self.rigid else (self.box_ahead(4 if lengthwise else 2, 2),)


class Step(NamedTuple):
    place: Place
    box: Box
    head: Head
    """The one that the bone leaves."""
    cost: float
    """How untidy it looks."""


@lru_cache(maxsize=1024)
def steps_from(head: Head, *, crosswise: bool) -> tuple[Step, ...]:
    """The tidiest first. A table is wider than it is deep, so a row is tidier than a column."""
    ahead = head.towards(head.heading, 2)
    if crosswise:
        place = Place(*ahead, (head.heading + 90) % 180)
        return (Step(place, place.box, Head(*ahead, head.heading, crosswise=True), 0),)
    ways = [(ahead, head.heading, 0.0)]
    for turn, cost in () if head.rigid else ((90, 1.0), (270, 1.1)):
        heading = (head.heading + turn) % 360
        ways.append((head.towards(heading, 3 if head.crosswise else 2), heading, cost))
        if not head.crosswise:
            ways.append((ahead, heading, cost + 0.3))
    steps = []
    for (x, y), heading, cost in ways:
        dx, dy = STEPS[heading]
        place, after = Place(x + dx, y + dy, heading), Head(x + 2 * dx, y + 2 * dy, heading)
        steps.append(Step(place, place.box, after, cost + 1.2 * abs(dy)))
    return tuple(sorted(steps, key=lambda step: step.cost))


def faces_of(bone: Place, heading: int, *, crosswise: bool) -> tuple[Head, ...]:
    """Of a bone that its arm reached on that heading: ahead, behind, and the two sides.

    The side to the north or the west comes before the other.
    """
    centre, side = Head(bone.x, bone.y, heading), 180 if heading % 180 else 270
    in_line, across = (0, 1) if crosswise else (1, 0)
    ways = ((heading, in_line), (heading + 180, in_line), (side, across), (side + 180, across))
    return tuple(Head(*centre.towards(way % 360, reach), way % 360) for way, reach in ways)

"""Four lanes that share out the table about a spinner at the origin."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from domino_desktop.engine.moves import Arm
from domino_desktop.geometry.places import Box, Place
from domino_desktop.geometry.snake import BARE_ROW_GAP, EAST, NORTH, ROW_GAP, SOUTH, WEST, Lane, Tip

NEAREST_WALL = 16
"""In u from the spinner. In a narrower lane, an arm could touch its neighbour as it turns."""

_EXTRA_WIDTHS = (0, 8, 16, 24)
_WALL_STEP = 4
_OVERHANG = 4
"""How far in u a turn can reach past a row's last straight tip: a doublet, then one under it."""

Shape = tuple[bool, ...]
"""For each bone of an arm, from the spinner outward, whether it lies crosswise."""


@dataclass(frozen=True, slots=True)
class Trail:
    """One arm, laid out."""

    places: tuple[Place, ...]
    tip: Tip
    bounds: Box
    """Of its bones and of the half of the spinner that it leaves."""


@dataclass(frozen=True, slots=True)
class Pinwheel:
    west: float
    east: float
    """The distances of the outer walls from the spinner. The right arm grows down, and the up arm
    runs east."""

    def lane(self, arm: Arm) -> Lane:
        # The up and down arms own the spinner's column, as far as 2 u to either side.
        inner = _OVERHANG + (3 if arm in (Arm.LEFT, Arm.RIGHT) else -2)
        grows = SOUTH if arm in (Arm.DOWN, Arm.RIGHT) else NORTH
        if self._is_east(arm):
            return Lane(inner, self.east - 1, grows)
        return Lane(1 - self.west, -inner, grows)

    def trail(self, arm: Arm, crosswise: bool, shape: Shape) -> Trail:
        """An arm from a spinner that lies crosswise or lengthwise."""
        outward, inward = (EAST, WEST) if self._is_east(arm) else (WEST, EAST)
        if arm in (Arm.LEFT, Arm.RIGHT):
            x = 0 if crosswise else 1 if arm is Arm.RIGHT else -1
            start = Tip.on_centre_row(x, outward, crosswise, BARE_ROW_GAP)
        else:
            # As if a row had run into the inner wall at the spinner, so the first bone turns.
            start = Tip.on_centre_row(0, inward, crosswise, ROW_GAP)
        return _trail(self.lane(arm), start, shape)

    def _is_east(self, arm: Arm) -> bool:
        return arm in (Arm.RIGHT, Arm.UP)


@lru_cache(maxsize=512)
def _trail(lane: Lane, start: Tip, shape: Shape) -> Trail:
    places, tip = [], start
    for crosswise in shape:
        place, tip = tip.after(lane, crosswise)
        places.append(place)
    boxes = (place.box for place in places)
    return Trail(tuple(places), tip, Box.around(Box.square((start.x, start.y)), *boxes))


def candidates(width: int) -> Iterator[Pinwheel]:
    """The pinwheels worth trying, the narrowest and most even first."""
    for extra in _EXTRA_WIDTHS:
        half = (width + extra) // 2
        for shift in range(0, half - NEAREST_WALL + 1, _WALL_STEP):
            for west in dict.fromkeys((half - shift, half + shift)):
                yield Pinwheel(west, 2 * half - west)

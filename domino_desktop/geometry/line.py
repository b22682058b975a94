"""A chain of two arms about the lead at the origin. No bone in it ever moves."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from math import inf

from domino_desktop.engine.layout import Laid
from domino_desktop.engine.moves import Arm
from domino_desktop.geometry.places import Box, Place, Point
from domino_desktop.geometry.snake import EAST, NORTH, SOUTH, WEST, Lane, Tip

FLOAT = True


def lead_place(laid: Laid) -> Place:
    return Place(0, 0, SOUTH if laid.crosswise else EAST)


@dataclass(frozen=True, slots=True)
class Line:
    places: tuple[Place, ...]
    bounds: Box
    tips: Mapping[Arm, Tip]
    width: int
    row_gap: int
    middle: float | None = None
    """The x midway between the walls; None until the first row is full, which fixes them."""

    @staticmethod
    def led(laid: Laid, width: int, row_gap: int) -> "Line":
        place, reach = lead_place(laid), 0 if laid.crosswise else 1
        tips = {
            Arm.LEFT: Tip(-reach, 0, WEST, 0, WEST, laid.crosswise),
            Arm.RIGHT: Tip(reach, 0, EAST, 0, EAST, laid.crosswise),
        }
        return Line((place,), place.box, tips, width, row_gap, None if FLOAT else 0)

    @property
    def is_straight(self) -> bool:
        return all(tip.y == 0 for tip in self.tips.values())

    def spot(self, arm: Arm) -> Point:
        return self.tips[arm].spot(self._lane(arm))

    def place(self, laid: Laid, arm: Arm) -> Place:
        return self._step(laid, arm)[0]

    def after(self, laid: Laid, arm: Arm) -> "Line":
        place, tip = self._step(laid, arm)
        bounds, middle = self.bounds.union(place.box), self.middle
        if middle is None and bounds.width + 4 > self.width:
            middle = bounds.centre[0]
        tips = {**self.tips, arm: tip}
        return Line((*self.places, place), bounds, tips, self.width, self.row_gap, middle)

    def _step(self, laid: Laid, arm: Arm) -> tuple[Place, Tip]:
        lane = self._lane(arm)
        if laid.spinner and self.is_straight:
            # A lengthwise sniff that turned the corner would have to be moved at once.
            lane = replace(lane, west=-inf, east=inf)
        return self.tips[arm].after(lane, laid.crosswise)

    def _lane(self, arm: Arm) -> Lane:
        grows = SOUTH if arm is Arm.RIGHT else NORTH
        if self.middle is None:
            return Lane(-inf, inf, grows, self.row_gap)
        reach = self.width / 2 - 1
        return Lane(self.middle - reach, self.middle + reach, grows, self.row_gap)

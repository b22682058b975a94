"""A chain of two arms about the lead at the origin. No bone in it ever moves."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from math import inf

from domino_desktop.engine.layout import Laid
from domino_desktop.engine.moves import Arm
from domino_desktop.geometry.places import Place, Point
from domino_desktop.geometry.snake import EAST, NORTH, SOUTH, WEST, Lane, Tip


def lead_place(laid: Laid) -> Place:
    return Place(0, 0, SOUTH if laid.crosswise else EAST)


@dataclass(frozen=True, slots=True)
class Line:
    places: tuple[Place, ...]
    tips: Mapping[Arm, Tip]
    width: int
    """The distance between the walls, in u."""
    middle: float | None
    """The x halfway between the walls. While it is None they give way to a straight chain, and
    they stand where it is once it fills their width."""

    @staticmethod
    def led(laid: Laid, width: int, row_gap: int, *, stays_straight: bool) -> "Line":
        """`row_gap` must allow for doublets that either arm may yet lay on the centre row."""
        place, reach = lead_place(laid), 0 if laid.crosswise else 1
        tips = {
            Arm.LEFT: Tip.on_centre_row(-reach, WEST, laid.crosswise, row_gap),
            Arm.RIGHT: Tip.on_centre_row(reach, EAST, laid.crosswise, row_gap),
        }
        return Line((place,), tips, width, None if stays_straight else 0)

    @property
    def is_straight(self) -> bool:
        return all(tip.y == 0 for tip in self.tips.values())

    def spot(self, arm: Arm) -> Point:
        return self.tips[arm].spot(self._lane(arm))

    def place(self, laid: Laid, arm: Arm) -> Place:
        return self._step(laid, arm)[0]

    def after(self, laid: Laid, arm: Arm) -> "Line":
        place, tip = self._step(laid, arm)
        tips, middle = {**self.tips, arm: tip}, self.middle
        left, right = tips[Arm.LEFT].x, tips[Arm.RIGHT].x
        if middle is None and right - left + 6 > self.width:
            middle = (left + right) / 2
        return Line((*self.places, place), tips, self.width, middle)

    def _step(self, laid: Laid, arm: Arm) -> tuple[Place, Tip]:
        lane = self._lane(arm)
        if laid.spinner and self.is_straight:
            # A lengthwise sniff that turned the corner would have to be moved at once.
            lane = replace(lane, west=-inf, east=inf)
        return self.tips[arm].after(lane, laid.crosswise)

    def _lane(self, arm: Arm) -> Lane:
        reach, middle = inf if self.middle is None else self.width / 2 - 1, self.middle or 0
        return Lane(middle - reach, middle + reach, SOUTH if arm is Arm.RIGHT else NORTH)

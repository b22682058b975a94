"""A chain of two arms about the lead at the origin. No bone in it ever moves."""

from collections.abc import Mapping
from dataclasses import dataclass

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

    @staticmethod
    def led(laid: Laid, width: int, row_gap: int) -> "Line":
        """`row_gap` must allow for doublets that either arm may yet lay on the centre row."""
        place, reach = lead_place(laid), 0 if laid.crosswise else 1
        tips = {
            Arm.LEFT: Tip.on_centre_row(-reach, WEST, laid.crosswise, row_gap),
            Arm.RIGHT: Tip.on_centre_row(reach, EAST, laid.crosswise, row_gap),
        }
        return Line((place,), tips, width)

    def spot(self, arm: Arm) -> Point:
        return self.tips[arm].spot(self._lane(arm))

    def place(self, laid: Laid, arm: Arm) -> Place:
        return self.tips[arm].after(self._lane(arm), laid.crosswise)[0]

    def after(self, laid: Laid, arm: Arm) -> "Line":
        place, tip = self.tips[arm].after(self._lane(arm), laid.crosswise)
        return Line((*self.places, place), {**self.tips, arm: tip}, self.width)

    def _lane(self, arm: Arm) -> Lane:
        reach = self.width / 2 - 1
        return Lane(-reach, reach, SOUTH if arm is Arm.RIGHT else NORTH)

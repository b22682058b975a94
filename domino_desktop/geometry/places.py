"""Positions on the table, in grid units (u): a bone is 4 × 2 u, x runs right and y runs down."""

import math
from dataclasses import dataclass

Point = tuple[float, float]

SHORT_SIDE = 2
"""In u. It is also the side of a half, and of a spot."""


@dataclass(frozen=True, slots=True)
class Box:
    left: float
    top: float
    right: float
    bottom: float

    @staticmethod
    def square(centre: Point) -> "Box":
        """The square of a half, or of a spot."""
        x, y = centre
        return Box(x - 1, y - 1, x + 1, y + 1)

    @staticmethod
    def around(*boxes: "Box") -> "Box":
        return Box(
            min([box.left for box in boxes]),
            min([box.top for box in boxes]),
            max([box.right for box in boxes]),
            max([box.bottom for box in boxes]),
        )

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def gap_to(self, other: "Box") -> float:
        """Across or down, whichever is more. It is 0 where they touch, and less if they overlap."""
        across = max(self.left - other.right, other.left - self.right)
        return max(across, self.top - other.bottom, other.top - self.bottom)

    def short_side_in(self, width: float, height: float) -> float:
        """A bone's short side, in the units of an area that this box is zoomed to fit."""
        return SHORT_SIDE * min(width / self.width, height / self.height)


@dataclass(frozen=True, slots=True)
class Place:
    """A bone's centre, and the direction from its inner half to its outer half."""

    x: float
    y: float
    angle: float
    """In degrees: 0 is east, and 90 south."""

    @property
    def heading(self) -> Point:
        """Of length 1, and exact for a bone that lies square to the table."""
        turn = math.radians(self.angle)
        return round(math.cos(turn), 12), round(math.sin(turn), 12)

    @property
    def halves(self) -> tuple[Point, Point]:
        """The centres of the inner and the outer."""
        x, y = self.heading
        return (self.x - x, self.y - y), (self.x + x, self.y + y)

    @property
    def corners(self) -> tuple[Point, ...]:
        """In order round the body."""
        x, y = self.heading
        return tuple(
            (self.x + along * x - across * y, self.y + along * y + across * x)
            for along, across in ((-2, -1), (2, -1), (2, 1), (-2, 1))
        )

    @property
    def box(self) -> Box:
        """Its upright bounds."""
        x, y = map(abs, self.heading)
        across, down = 2 * x + y, 2 * y + x
        return Box(self.x - across, self.y - down, self.x + across, self.y + down)

    def turned_round(self) -> "Place":
        return Place(self.x, self.y, (self.angle + 180) % 360)

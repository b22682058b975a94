"""From the layout's units to the table's pixels: fitting, zooming and following."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF

from domino_desktop.geometry.places import SHORT_SIDE, Box, Place, Point
from domino_desktop.ui.table.bone_item import Pose


@dataclass(frozen=True, slots=True)
class Camera:
    size: float
    """The short side of a laid bone, in pixels."""
    origin: QPointF

    @property
    def unit(self) -> float:
        return self.size / SHORT_SIDE

    def point(self, x: float, y: float) -> QPointF:
        return self.origin + QPointF(x, y) * self.unit

    def pose(self, place: Place) -> Pose:
        point = self.point(place.x, place.y)
        return Pose(point.x(), point.y(), self.size, place.angle)

    def under(self, point: QPointF) -> Point:
        """The place in the layout that a pixel shows."""
        found = (point - self.origin) / self.unit
        return found.x(), found.y()


@dataclass(frozen=True, slots=True)
class Zoom:
    """How the player has set the view."""

    size: float | None = None
    """A laid bone's short side. None leaves it to the settings, and 0 shows every bone."""
    focus: Point = (0, 0)
    """The place in the layout that is wanted in the middle."""
    follows: bool = True
    """False from a pan until the next bone is laid."""


def fitted(box: Box, room: QRectF, largest: float) -> Camera:
    """The first bone stays in the middle until the box needs the room, so that bones keep still."""
    size = max(4, math.floor(min(largest, box.short_side_in(room.width(), room.height()))))
    return aimed(box, room, size, (0, 0))


def aimed(box: Box, room: QRectF, size: float, focus: Point, *wanted: Box) -> Camera:
    """As near to `focus` as shows the first of `wanted` that fits, and wastes no room on cloth."""
    unit = size / SHORT_SIDE
    origin = room.center() - QPointF(*focus) * unit
    fitting = (each for each in wanted if each.short_side_in(room.width(), room.height()) >= size)
    for each in filter(None, (next(fitting, None), box)):
        origin = QPointF(
            _between(origin.x(), room.left() - each.left * unit, room.right() - each.right * unit),
            _between(origin.y(), room.top() - each.top * unit, room.bottom() - each.bottom * unit),
        )
    return Camera(size, QPointF(origin.toPoint()))


def _between(value: float, one: float, other: float) -> float:
    return sorted((value, one, other))[1]

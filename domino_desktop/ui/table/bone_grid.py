"""Stands a number of bones in rows, as large as a room allows."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QSizeF

from domino_desktop.ui.table.bone_item import Pose

UPRIGHT, FLAT = 90, 0
GAP = 0.12
"""Between two bones, in short sides."""


class BoneGrid(NamedTuple):
    bones: int
    side: int
    """A bone's short side, in pixels."""
    rows: int
    angle: int
    step: QSizeF
    """From one bone to the next, across and down."""

    @property
    def columns(self) -> int:
        return max(1, math.ceil(self.bones / self.rows))

    @property
    def size(self) -> QSizeF:
        if not self.bones:
            return QSizeF(0, 0)
        steps = QSizeF(self.step.width() * (self.columns - 1), self.step.height() * (self.rows - 1))
        return steps + _body(self.angle) * self.side

    def poses(self, centre: QPointF) -> tuple[Pose, ...]:
        poses = []
        for index in range(self.bones):
            row, column = divmod(index, self.columns)
            x = centre.x() + (column - (self.columns - 1) / 2) * self.step.width()
            y = centre.y() + (row - (self.rows - 1) / 2) * self.step.height()
            poses.append(Pose(round(x), round(y), self.side, self.angle))
        return tuple(poses)


def readable_grid(
    count: int,
    room: QSizeF,
    largest: float,
    angles: Sequence[int] = (UPRIGHT,),
    enough: float = math.inf,
) -> BoneGrid:
    """No bone covers another. No row is added, and no later angle tried, past `enough` pixels."""
    best = BoneGrid(count, 0, 1, angles[0], QSizeF())
    for angle in angles:
        body = _body(angle)
        for rows in range(1, max(1, count) + 1):
            columns = max(1, math.ceil(count / rows))
            across = room.width() / (columns * (body.width() + GAP) - GAP)
            down = room.height() / (rows * (body.height() + GAP) - GAP)
            side = max(3, int(min(largest, across, down)))
            if side > best.side and best.side < enough:
                best = BoneGrid(count, side, rows, angle, (body + QSizeF(GAP, GAP)) * side)
    return best


def fanned_grid(count: int, length: float, side: int, angle: int) -> BoneGrid:
    """One line of backs, which overlap when there are many: across if upright, and down if flat."""
    step = max(0.0, min(side * (1 + GAP), (length - side) / max(1, count - 1)))
    return BoneGrid(count, side, max(1, count) if angle == FLAT else 1, angle, QSizeF(step, step))


def _body(angle: int) -> QSizeF:
    return QSizeF(2, 1) if angle == FLAT else QSizeF(1, 2)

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
        columns, across, down = self.columns, self.step.width(), self.step.height()
        left, top = centre.x() - (columns - 1) / 2 * across, centre.y() - (self.rows - 1) / 2 * down
        cells = (divmod(index, columns) for index in range(self.bones))
        return tuple(
            Pose(round(left + column * across), round(top + row * down), self.side, self.angle)
            for row, column in cells
        )


def readable_grid(
    count: int,
    room: QSizeF,
    largest: float,
    angles: Sequence[int] = (UPRIGHT,),
    enough: float = math.inf,
) -> BoneGrid:
    """No bone covers another. No row is added, and no later angle tried, past `enough` pixels."""
    width, height, side, best = room.width(), room.height(), 0, (1, angles[0])
    for angle in angles:
        wide, high = (2 + GAP, 1 + GAP) if angle == FLAT else (1 + GAP, 2 + GAP)
        for rows in range(1, max(1, count) + 1):
            most = max(3, int(min(largest, height / (rows * high - GAP))))
            if most <= side or side >= enough:
                break
            across = max(3, int(width / (max(1, math.ceil(count / rows)) * wide - GAP)))
            if across > side:
                side, best = min(most, across), (rows, angle)
    return BoneGrid(count, side, *best, (_body(best[1]) + QSizeF(GAP, GAP)) * side)


def fanned_grid(count: int, length: float, side: int, angle: int) -> BoneGrid:
    """One line of backs, which overlap when there are many: across if upright, and down if flat."""
    step = max(0.0, min(side * (1 + GAP), (length - side) / max(1, count - 1)))
    return BoneGrid(count, side, max(1, count) if angle == FLAT else 1, angle, QSizeF(step, step))


def _body(angle: int) -> QSizeF:
    return QSizeF(2, 1) if angle == FLAT else QSizeF(1, 2)

"""A folded train opened out: a card over the lanes, with all its bones in rows."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter

from domino_desktop.engine.layout import Laid
from domino_desktop.ui.art.bone_art import paint_bone_at
from domino_desktop.ui.art.icons import paint_icon
from domino_desktop.ui.art.text_painting import LEFT, slab, write
from domino_desktop.ui.art.theme import Theme, Type
from domino_desktop.ui.table.bone_item import Pose
from domino_desktop.ui.table.painted import ON_TOP, Painted

_ROW = 2.15
"""From one row to the next, in short sides."""


class TrainCard:
    def __init__(
        self, train: Sequence[Laid], room: QRectF, y: float, largest: float, text_scale: float
    ) -> None:
        """It lies as near to the height `y` as it can."""
        self._train, self._scale = train, text_scale
        pad, self._head = 14 * text_scale, 34 * text_scale
        inside = room.size() - QSizeF(2 * pad, self._head + pad)
        for size in range(math.floor(largest), 3, -1):
            poses = _in_rows(train, size, inside.width())
            if poses[-1].y + size <= inside.height():
                break
        self.rect = QRectF(0, 0, room.width(), self._head + poses[-1].y + size + pad)
        reach = (room.height() - self.rect.height()) / 2
        middle = room.center()
        self.rect.moveCenter(middle + QPointF(0, max(-reach, min(y - middle.y(), reach))))
        corner = self.rect.topLeft() + QPointF(pad, self._head)
        self._poses = [
            pose._replace(x=pose.x + corner.x(), y=pose.y + corner.y()) for pose in poses
        ]

    def item(self, theme: Theme, title: str, colour: str) -> Painted:
        cloth, rect, scale = theme.cloth, self.rect, self._scale

        def draw(painter: QPainter) -> None:
            shadow = QColor(0, 0, 0, 90)
            slab(painter, rect.translated(0, 2), shadow, shadow, 14 * scale, 8)
            slab(painter, rect, cloth.plate, colour, 14 * scale, 2 * scale)
            line = QRectF(rect.left() + 14 * scale, rect.top(), rect.width(), self._head)
            line.setRight(rect.right() - self._head)
            write(painter, line, title, cloth.text, Type.BODY * scale, LEFT, bold=True)
            cross = QRectF(line.topRight(), QSizeF(self._head, self._head))
            paint_icon(
                painter, "close", cloth.text, cross.adjusted(*[7 * scale] * 2, *[-7 * scale] * 2)
            )
            for laid, pose in zip(self._train, self._poses, strict=True):
                face = laid.inner, laid.outer
                paint_bone_at(painter, theme, face, pose.centre, pose.size, pose.angle)

        return Painted(rect, ON_TOP + 2, draw).keyed(title, tuple(self._train))


def _in_rows(train: Sequence[Laid], size: int, width: float) -> list[Pose]:
    """From left to right and then down, as words are read."""
    poses, x, y = [], 0.0, float(size)
    for laid in train:
        length = size if laid.crosswise else 2 * size
        if x and x + length > width:
            x, y = 0, y + _ROW * size
        poses.append(Pose(x + length / 2, y, size, 90 if laid.crosswise else 0))
        x += length
    return poses

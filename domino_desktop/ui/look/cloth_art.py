"""Draws the surface of the table: felt, wood or plain."""

import math
import random
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPen, QPolygonF, QRadialGradient

from domino_desktop.ui.look.theme import Theme

_TILE = 128
_PLANK = 150


def paint_cloth(painter: QPainter, theme: Theme, rect: QRectF) -> None:
    """This is slow enough that a caller which repaints often should keep the picture."""
    cloth = theme.cloth
    painter.save()
    painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
    light = QRadialGradient(rect.center(), math.hypot(rect.width(), rect.height()) * 0.58)
    light.setColorAt(0.1, QColor(cloth.centre))
    light.setColorAt(1, QColor(cloth.rim))
    painter.fillRect(rect, light)
    if cloth.grain == "felt":
        painter.fillRect(rect, QBrush(_nap()))
    elif cloth.grain == "wood":
        _paint_planks(painter, rect)
    painter.restore()


@cache
def _nap() -> QImage:
    specks = random.Random(1).randbytes(_TILE * _TILE)
    image = QImage(specks, _TILE, _TILE, _TILE, QImage.Format.Format_Indexed8)
    image.setColorTable([(abs(n - 128) // 18) << 24 | (0xFFFFFF * (n > 128)) for n in range(256)])
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


def _paint_planks(painter: QPainter, rect: QRectF) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    left, width = rect.left(), rect.width()
    for plank in range(math.ceil(rect.height() / _PLANK)):
        chance = random.Random(plank)
        top = rect.top() + plank * _PLANK
        painter.fillRect(QRectF(left, top, width, _PLANK), QColor(20, 8, 0, chance.randrange(26)))
        swell, phase = chance.uniform(130, 260), chance.uniform(0, 6)
        for line in range(30):
            y, sway = top + chance.uniform(6, _PLANK - 6), chance.uniform(2, 6)
            tone = (
                QColor(30, 12, 0, chance.randrange(12, 40))
                if line % 3
                else QColor(255, 214, 160, 16)
            )
            painter.setPen(QPen(tone, 0))
            points = [
                QPointF(left + x, y + sway * math.sin(x / swell + phase + y / 70))
                for x in range(0, int(width) + 60, 60)
            ]
            painter.drawPolyline(QPolygonF(points))
        painter.fillRect(QRectF(left, top - 1, width, 1.5), QColor(15, 6, 0, 110))
        painter.fillRect(QRectF(left, top + 0.5, width, 1), QColor(255, 220, 170, 22))

"""Draws the surface of the table, in felt, wood or plain, and the rack that holds the hand."""

import math
import random
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QLinearGradient,
    QPainter,
    QPen,
    QPixmap,
    QPolygonF,
    QRadialGradient,
    QTransform,
)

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


def paint_swatch(painter: QPainter, theme: Theme, rect: QRectF, corner: float = 10) -> None:
    """A patch of cloth with round corners. It goes by way of a brush, since a clip is jagged."""
    ratio = painter.device().devicePixelRatioF()
    cloth = QPixmap((rect.size() * ratio).toSize())
    if cloth.isNull():
        return
    with QPainter(cloth) as weaver:
        weaver.scale(ratio, ratio)
        paint_cloth(weaver, theme, QRectF(QPointF(), rect.size()))
    brush = QBrush(cloth)
    brush.setTransform(QTransform(1 / ratio, 0, 0, 1 / ratio, rect.x(), rect.y()))
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(brush)
    painter.drawRoundedRect(rect, corner, corner)
    painter.restore()


def paint_rack(painter: QPainter, theme: Theme, rect: QRectF, corner: float) -> None:
    """A sunken tray with a lip: wood on felt, and felt on wood."""
    cloth, colour = theme.cloth, QColor(theme.cloth.rack)
    painter.save()
    if cloth.grain == "none":
        painter.setPen(QColor(cloth.plate_line))
        painter.setBrush(colour)
        painter.drawRoundedRect(rect, corner, corner)
        painter.restore()
        return
    lip = corner * 0.36
    well = rect.adjusted(lip, lip, -lip, -lip)
    for part, radius, tones in (
        (rect, corner, ((0, 150), (0.08, 120), (1, 85))),
        (well, corner - lip, ((0, 45), (0.14, 76), (1, 100))),
    ):
        light = QLinearGradient(part.topLeft(), part.bottomLeft())
        for share, brightness in tones:
            light.setColorAt(share, colour.lighter(brightness))
        painter.setBrush(light)
        painter.setPen(QColor(0, 0, 0, 110))
        painter.drawRoundedRect(part, radius, radius)
    # The rack is redrawn in mid-animation as a hand grows, so its grain must be cheap.
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setClipRect(well.adjusted(lip / 2, lip / 2, -lip / 2, -lip / 2))
    if cloth.grain == "wood":
        painter.fillRect(well, QBrush(_nap()))
    else:
        _paint_grain(painter, well, random.Random(2))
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
        _paint_grain(painter, QRectF(left, top, width, _PLANK), chance)
        painter.fillRect(QRectF(left, top - 1, width, 1.5), QColor(15, 6, 0, 110))
        painter.fillRect(QRectF(left, top + 0.5, width, 1), QColor(255, 220, 170, 22))


def _paint_grain(painter: QPainter, rect: QRectF, chance: random.Random) -> None:
    swell, phase = chance.uniform(130, 260), chance.uniform(0, 6)
    for line in range(int(rect.height() / 5)):
        y, sway = chance.uniform(rect.top() + 6, rect.bottom() - 6), chance.uniform(2, 6)
        dark = QColor(30, 12, 0, chance.randrange(12, 40))
        painter.setPen(QPen(dark if line % 3 else QColor(255, 214, 160, 16), 0))
        points = [
            QPointF(rect.left() + x, y + sway * math.sin(x / swell + phase + y / 70))
            for x in range(0, int(rect.width()) + 60, 60)
        ]
        painter.drawPolyline(QPolygonF(points))

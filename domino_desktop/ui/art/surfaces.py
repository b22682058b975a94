"""Draws what a table is made of: nap, grain, patterns and veins, over a colour laid first."""

import math
import random
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QPainter,
    QPainterPath,
    QPen,
    QPolygonF,
    QTransform,
)

_NAP = 128
_PLANK = 150


def paint_surface(painter: QPainter, grain: str, rect: QRectF) -> None:
    """The caller clips to `rect`."""
    if grain in _REPEATS:
        ratio = painter.device().devicePixelRatioF()
        repeat = _repeat(grain, round(_REPEATS[grain][0] * ratio))
        brush, middle = QBrush(repeat), rect.center()
        brush.setTransform(QTransform(1 / ratio, 0, 0, 1 / ratio, int(middle.x()), int(middle.y())))
        painter.fillRect(rect, brush)
    if grain in ("felt", "lattice", "meadow", "tartan"):
        painter.fillRect(rect, QBrush(_nap()))
    elif grain == "wood":
        _paint_planks(painter, rect)
    elif grain == "marble":
        _paint_veins(painter, rect)


def paint_grain(painter: QPainter, rect: QRectF, chance: random.Random) -> None:
    """Wood grain that runs from left to right."""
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


@cache
def _nap() -> QImage:
    specks = random.Random(1).randbytes(_NAP * _NAP)
    image = QImage(specks, _NAP, _NAP, _NAP, QImage.Format.Format_Indexed8)
    image.setColorTable([(abs(n - 128) // 18) << 24 | (0xFFFFFF * (n > 128)) for n in range(256)])
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


@cache
def _repeat(grain: str, side: int) -> QImage:
    """One square of a pattern, drawn about its middle on a grid of 100 units."""
    _side, turns, paint = _REPEATS[grain]
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(side / 2, side / 2)
        painter.scale(side / 100, side / 100)
        for _turn in range(turns):
            painter.rotate(360 / turns)
            paint(painter)
    return image


def _paint_tile_quarter(painter: QPainter) -> None:
    light, dark = QColor(225, 255, 240, 15), QColor(0, 15, 25, 26)
    painter.fillPath(_petal(QPointF(5, 0), QPointF(42, 0), 17), light)
    painter.fillPath(_petal(QPointF(7, 7), QPointF(25, 25), 9), dark)
    painter.setPen(QPen(light, 2.2))
    painter.drawEllipse(QPointF(50, 50), 29, 29)
    painter.fillPath(_petal(QPointF(50, 50), QPointF(34, 34), 11), light)
    painter.fillRect(QRectF(49.3, -50, 1, 100), QColor(0, 15, 20, 60))


def _paint_lattice_quarter(painter: QPainter) -> None:
    painter.setPen(QPen(QColor(20, 0, 5, 30), 2.2))
    painter.drawLine(QPointF(0, 50), QPointF(50, 0))
    painter.fillPath(_petal(QPointF(2, 0), QPointF(17, 0), 9), QColor(255, 200, 150, 17))
    painter.fillPath(_petal(QPointF(50, 50), QPointF(42, 42), 6), QColor(20, 0, 5, 34))


def _paint_daisies(painter: QPainter) -> None:
    for x, y, size in ((-30, -32, 6), (18, -14, 4), (-8, 26, 5), (36, 34, 3.5)):
        middle = QPointF(x, y)
        for turn in (x + petal * math.tau / 7 for petal in range(7)):
            tip = middle + QPointF(math.cos(turn), math.sin(turn)) * size
            painter.fillPath(_petal(middle, tip, size * 0.45), QColor(255, 255, 235, 38))
    for x, y in ((2, -36), (40, -28), (-36, 6), (-34, 42), (16, 18), (-8, -6), (12, 46)):
        for lean in (-2.5, 0, 3):
            blade = _petal(QPointF(x, y), QPointF(x + lean, y - 7 + abs(lean) / 2), 1.2)
            painter.fillPath(blade, QColor(10, 35, 0, 45))


def _paint_ripples(painter: QPainter) -> None:
    for row, y in enumerate((-37.5, -12.5, 12.5, 37.5)):
        painter.setPen(QPen(QColor(0, 20, 40, 26) if row % 2 else QColor(210, 250, 255, 20), 3))
        xs = range(-54, 55, 2)
        painter.drawPolyline([QPointF(x, y + 6 * math.sin(x * math.tau / 100)) for x in xs])


def _paint_tartan_quarter(painter: QPainter) -> None:
    for left, width, colour in (
        (16, 24, QColor(5, 10, 50, 52)),
        (27.3, 1.4, QColor(255, 220, 120, 30)),
        (3, 2, QColor(220, 50, 50, 44)),
    ):
        painter.fillRect(QRectF(left, -50, width, 100), colour)


def _paint_stars(painter: QPainter) -> None:
    chance = random.Random(8)
    for star in range(46):
        at = QPointF(chance.uniform(-48, 48), chance.uniform(-48, 48))
        reach, light = (0.45 if star % 8 else 1.7), QColor(235, 235, 255, chance.randrange(50, 120))
        for arm in (QPointF(reach, 0), QPointF(0, reach)):
            painter.fillPath(_petal(at - arm, at + arm, 0.4), light)


def _paint_gilt_quarter(painter: QPainter) -> None:
    gilt = QColor(255, 205, 90, 30)
    painter.setPen(QPen(gilt, 1.2))
    for radius in (50, 44):
        painter.drawEllipse(QPointF(50, 50), radius, radius)
    painter.fillPath(_petal(QPointF(2, 0), QPointF(16, 0), 6), gilt)
    for tip in (QPointF(30, 42), QPointF(32, 32), QPointF(42, 30)):
        painter.fillPath(_petal(QPointF(49, 49), tip, 4), gilt)


_REPEATS = {
    "tiles": (132, 4, _paint_tile_quarter),
    "lattice": (56, 4, _paint_lattice_quarter),
    "meadow": (260, 1, _paint_daisies),
    "lagoon": (120, 1, _paint_ripples),
    "tartan": (150, 4, _paint_tartan_quarter),
    "midnight": (420, 1, _paint_stars),
    "champion": (120, 4, _paint_gilt_quarter),
}
"""For each pattern: the side of one square in pixels, and how often its drawing is turned round."""


def _petal(root: QPointF, tip: QPointF, width: float) -> QPainterPath:
    along, middle = tip - root, (root + tip) / 2
    across = QPointF(-along.y(), along.x()) * (width / math.hypot(along.x(), along.y()))
    path = QPainterPath(root)
    path.quadTo(middle + across, tip)
    path.quadTo(middle - across, root)
    return path


def _paint_planks(painter: QPainter, rect: QRectF) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    left, width = rect.left(), rect.width()
    for plank in range(math.ceil(rect.height() / _PLANK)):
        chance = random.Random(plank)
        top = rect.top() + plank * _PLANK
        painter.fillRect(QRectF(left, top, width, _PLANK), QColor(20, 8, 0, chance.randrange(26)))
        paint_grain(painter, QRectF(left, top, width, _PLANK), chance)
        painter.fillRect(QRectF(left, top - 1, width, 1.5), QColor(15, 6, 0, 110))
        painter.fillRect(QRectF(left, top + 0.5, width, 1), QColor(255, 220, 170, 22))


def _paint_veins(painter: QPainter, rect: QRectF) -> None:
    """Each vein is a few hairlines that drift apart and meet again, since wide pens are slow."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    chance, step = random.Random(5), 14
    for start in range(-int(rect.height() * 1.2), int(rect.width()), 95):
        x, lean, spine = rect.left() + start + chance.uniform(-40, 40), 1.0, []
        for y in range(int(rect.top()), int(rect.bottom()) + step, step):
            lean = 0.75 * lean + 0.25 * chance.uniform(-2.2, 4.4)
            x += lean * step
            spine.append(QPointF(x, y + chance.uniform(-3, 3)))
        strength, phase = chance.uniform(0.3, 1), chance.uniform(0, 6)
        for spread, alpha in ((0, 44), (3, 24), (-5, 16), (13, 12)):
            painter.setPen(QPen(QColor(235, 240, 245, round(alpha * strength)), 0))
            drift = (spread * math.sin(phase + spread + n / 4) for n in range(len(spine)))
            points = [point + QPointF(by, 0) for point, by in zip(spine, drift, strict=True)]
            painter.drawPolyline(QPolygonF(points))

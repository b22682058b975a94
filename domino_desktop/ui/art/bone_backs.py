"""Draws the pattern on a bone's back, which looks the same whichever way round the bone lies."""

from itertools import product
from math import cos, sin, tau

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen, QPolygonF

from domino_desktop.ui.art.theme import Cloth, faded


def paint_back_pattern(painter: QPainter, cloth: Cloth, size: float) -> None:
    """About the origin. The patterns are drawn in units of the short side."""
    painter.save()
    painter.scale(size, size)
    line = QPen(faded(cloth.back_mark, 0.6), max(0.8 / size, 0.022))
    line.setCapStyle(Qt.PenCapStyle.RoundCap)
    painter.setPen(line)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(QRectF(-0.83, -0.33, 1.66, 0.66), 0.06, 0.06)
    painter.setBrush(faded(cloth.back_mark, 0.9))
    for _half in range(2):
        painter.setPen(line)
        _HALVES[cloth.back_pattern](painter)
        painter.rotate(180)
    painter.restore()


def _fill(painter: QPainter, *points: tuple[float, float]) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.drawPolygon(QPolygonF([QPointF(x, y) for x, y in points]))


def _diamond(painter: QPainter) -> None:
    _fill(painter, (-0.01, -0.14), (0.26, 0), (-0.01, 0.14))


def _rays(painter: QPainter) -> None:
    tips = ((0.4, -0.23), (0.68, -0.19), (0.72, 0), (0.68, 0.19), (0.4, 0.23))
    painter.drawLines([QLineF(x * 0.36, y * 0.45, x, y) for x, y in tips])
    painter.setPen(Qt.PenStyle.NoPen)
    painter.drawEllipse(QPointF(), 0.09, 0.09)


def _flower(painter: QPainter) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.drawEllipse(QPointF(0.45, 0), 0.12, 0.05)
    painter.drawEllipse(QPointF(0.67, 0), 0.035, 0.035)
    painter.save()
    for _petal in range(3):
        painter.drawEllipse(QPointF(0.15, 0), 0.095, 0.055)
        painter.rotate(60)
    painter.restore()


def _chevrons(painter: QPainter) -> None:
    for x in (0.2, 0.38, 0.56):
        painter.drawPolyline([QPointF(x, -0.2), QPointF(x + 0.15, 0), QPointF(x, 0.2)])
    _fill(painter, (-0.01, -0.19), (0.15, 0), (-0.01, 0.19))


def _paws(painter: QPainter) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.drawEllipse(QPointF(0.3, 0), 0.12, 0.14)
    for x, y in ((0.44, -0.19), (0.56, -0.075), (0.56, 0.075), (0.44, 0.19)):
        painter.drawEllipse(QPointF(x, y), 0.072, 0.056)


def _waves(painter: QPainter) -> None:
    for y in (-0.17, 0, 0.17):
        steps = (step / 24 for step in range(25))
        painter.drawPolyline([QPointF(0.72 * x, y + 0.055 * sin(2 * tau * x)) for x in steps])


def _honeycomb(painter: QPainter) -> None:
    for x, y in ((0, 0), (0.24, -0.135), (0.24, 0.135), (0.48, 0)):
        turns = (corner * tau / 6 for corner in range(6))
        _fill(painter, *((x + 0.13 * cos(turn), y + 0.13 * sin(turn)) for turn in turns))


def _stars(painter: QPainter) -> None:
    painter.drawLines([QLineF(0.02, 0.1 + y, 0.3, y / 2) for y in (-0.08, 0, 0.08)])
    for x, y, size in ((0.5, -0.05, 0.19), (0.68, 0.19, 0.06), (0.12, -0.19, 0.06)):
        points = ((size / (1 + 1.3 * (tip % 2)), tip * tau / 10) for tip in range(10))
        _fill(painter, *((x + reach * sin(turn), y - reach * cos(turn)) for reach, turn in points))


def _laurel(painter: QPainter) -> None:
    painter.drawLine(QLineF(0.1, 0, 0.62, 0))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.drawEllipse(QPointF(), 0.07, 0.07)
    for x, angle in ((0.56, 0), *product((0.13, 0.29, 0.45), (-48, 48))):
        painter.save()
        painter.translate(x, 0)
        painter.rotate(angle)
        painter.drawEllipse(QPointF(0.13, 0), 0.1, 0.042)
        painter.restore()


_HALVES = {
    "diamond": _diamond,
    "rays": _rays,
    "flower": _flower,
    "chevrons": _chevrons,
    "paws": _paws,
    "waves": _waves,
    "honeycomb": _honeycomb,
    "stars": _stars,
    "laurel": _laurel,
}

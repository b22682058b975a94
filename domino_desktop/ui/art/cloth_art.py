"""Draws the table: its surface, its rim, and the rack that holds the hand."""

import math
import random
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QRadialGradient,
    QTransform,
)

from domino_desktop.ui.art.surfaces import paint_grain, paint_surface
from domino_desktop.ui.art.theme import Theme

_RAIL_TONES = {
    "wood": ((0, 70), (0.2, 118), (0.45, 128), (0.8, 98), (1, 72)),
    "leather": ((0, 60), (0.25, 125), (0.5, 160), (0.8, 110), (1, 60)),
    "metal": ((0, 55), (0.18, 105), (0.36, 150), (0.55, 96), (0.85, 78), (1, 118)),
}
"""Brightness across the rail, from its outer edge to its inner, in per cent of its colour."""


def paint_cloth(painter: QPainter, theme: Theme, rect: QRectF) -> None:
    """This is slow enough that a caller which repaints often should keep the picture."""
    cloth = theme.cloth
    painter.save()
    painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
    light = QRadialGradient(rect.center(), math.hypot(rect.width(), rect.height()) * 0.58)
    light.setColorAt(0.1, QColor(cloth.centre))
    light.setColorAt(1, QColor(cloth.rim))
    painter.fillRect(rect, light)
    paint_surface(painter, cloth.grain, rect)
    painter.restore()


def paint_rim(painter: QPainter, theme: Theme, outer: QRectF, width: float) -> None:
    """The rail just inside `outer`, and its shadow on the cloth. Keep the picture."""
    cloth, colour = theme.cloth, QColor(theme.cloth.rail)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setBrush(Qt.BrushStyle.NoBrush)

    def ring(inset: float, pen: QPen) -> None:
        radius = max(0.0, 2.2 * width - inset)
        painter.setPen(pen)
        painter.drawRoundedRect(outer.adjusted(inset, inset, -inset, -inset), radius, radius)

    if cloth.rail_finish == "none":
        ring(width - 1, QPen(colour, 2))
        painter.restore()
        return
    for step in range(5):
        ring(width * (1.05 + 0.12 * step), QPen(QColor(0, 0, 0, 60 - 13 * step), width * 0.13))
    band = QPainterPath()
    band.addRect(outer)
    band.addRoundedRect(outer.adjusted(width, width, -width, -width), 1.2 * width, 1.2 * width)
    painter.fillPath(band, colour.darker(190))
    steps = max(4, min(12, round(width)))
    for step in range(steps):
        share = (step + 0.5) / steps
        tone = colour.lighter(_tone_at(_RAIL_TONES[cloth.rail_finish], share))
        ring(width * share, QPen(tone, width / steps + 0.5))
    if cloth.rail_finish == "leather":
        stitches = QPen(QColor(226, 200, 150, 150), max(1.0, width / 16))
        stitches.setDashPattern([4, 3])
        ring(width * 0.5, stitches)
    elif cloth.rail_finish == "wood":
        ring(width * 0.72, QPen(QColor(255, 214, 150, 80), max(1.0, width / 16)))
    ring(width, QPen(QColor(0, 0, 0, 130), 1))
    painter.restore()


def _tone_at(tones: tuple[tuple[float, int], ...], share: float) -> int:
    (start, first), (stop, last) = next(pair for pair in pairwise(tones) if share <= pair[1][0])
    return round(first + (last - first) * (share - start) / (stop - start))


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
    """A sunken tray with a lip: felt on a wooden table, and wood on the others."""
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
        paint_surface(painter, "felt", well)
    else:
        paint_grain(painter, well, random.Random(2))
    painter.restore()

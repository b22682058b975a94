"""Draws a trophy's medal."""

from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from domino_desktop.ui.art.bone_art import PIP_CENTRES
from domino_desktop.ui.art.icons import paint_icon
from domino_desktop.ui.art.text_painting import write
from domino_desktop.ui.art.theme import Theme
from domino_desktop.ui.progress.trophy_list import Medal

METALS = {
    "bronze": ("#f0b98a", "#b06c3a", "#42210b", "#2f8a63"),
    "silver": ("#f6f9fb", "#9aa8b3", "#25303a", "#3d7cc9"),
    "gold": ("#ffe9a0", "#dc9f22", "#4a3003", "#c8413a"),
}
"""Its light, its shade, its ink and its ribbon."""
_SCALLOPS = 16


class MedalView(QWidget):
    """One that is not earned yet is a flat outline. It is drawn on a grid of 100 units."""

    def __init__(self, theme: Theme, medal: Medal, size: int, *, earned: bool = True) -> None:
        super().__init__()
        colours = theme.surround
        flat = (colours.raised, colours.raised, colours.muted, colours.raised)
        self._colours, self._emblem = METALS[medal.metal] if earned else flat, medal.emblem
        self._rim = QColor(self._colours[1]).darker(125) if earned else QColor(colours.line)
        self.setFixedSize(size, size)

    def paintEvent(self, event: QPaintEvent) -> None:
        light, shade, ink, ribbon = self._colours
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(self.width() / 100, self.width() / 100)
            painter.translate(50, 43)
            painter.setPen(Qt.PenStyle.NoPen)
            for side in (-1, 1):
                tail = ((2, 20), (24, 14), (36, 49), (24, 46), (16, 56))
                painter.setBrush(QColor(ribbon).darker(100 + 18 * (side > 0)))
                painter.drawPolygon(QPolygonF([QPointF(side * x, y) for x, y in tail]))
            angles = [2 * pi * step / 128 for step in range(128)]
            edge = [(39.5 + 1.6 * cos(_SCALLOPS * angle), angle) for angle in angles]
            for start, stop, shape in (
                (light, shade, QPolygonF([QPointF(r * cos(a), r * sin(a)) for r, a in edge])),
                (shade, light, QPolygonF([QPointF(32 * cos(a), 32 * sin(a)) for a in angles])),
            ):
                sheen = QLinearGradient(-45, -60, 25, 35)
                sheen.setColorAt(0, QColor(start))
                sheen.setColorAt(1, QColor(stop))
                painter.setBrush(sheen)
                painter.setPen(QPen(self._rim, 1.4))
                painter.drawPolygon(shape)
            self._paint_emblem(painter, ink)

    def _paint_emblem(self, painter: QPainter, ink: str) -> None:
        emblem = self._emblem
        if isinstance(emblem, tuple):
            painter.rotate(-30)
            painter.setPen(QPen(QColor(ink), 2.4))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(QRectF(-25, -12.5, 50, 25), 4, 4)
            painter.drawLine(QPointF(0, -12), QPointF(0, 12))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(ink))
            for middle, number in zip((-12.5, 12.5), emblem, strict=True):
                for x, y in PIP_CENTRES[number]:
                    painter.drawEllipse(QPointF(middle + 6.4 * x, 6.4 * y), 2.4, 2.4)
        elif emblem.isalpha():
            paint_icon(painter, emblem, ink, QRectF(-22, -22, 44, 44))
        else:
            write(
                painter,
                QRectF(-27, -20, 54, 40),
                emblem,
                ink,
                30 - 5 * (len(emblem) > 2),
                bold=True,
            )

"""The round token that stands for a seat, in its side's colour."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen

from domino_desktop.ui.look.icons import paint_icon
from domino_desktop.ui.look.theme import Theme, faded


def paint_token(painter: QPainter, theme: Theme, rect: QRectF, side: int, icon: str) -> None:
    colour, width = QColor(theme.surround.sides[side]), rect.width()
    sheen = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    sheen.setColorAt(0, colour.lighter(112))
    sheen.setColorAt(1, colour.darker(118))
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(0, 0, 0, 80))
    painter.drawEllipse(rect.translated(0, width * 0.05))
    painter.setPen(QPen(faded(theme.cloth.text, 0.55), max(1.0, width / 32)))
    painter.setBrush(sheen)
    painter.drawEllipse(rect)
    inset = width * 0.17
    paint_icon(painter, icon, theme.surround.panel, rect.adjusted(inset, inset, -inset, -inset))
    painter.restore()

"""The star that marks a matador, and an end that only a matador fits."""

import math

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

_CAPE, _GOLD = "#b3122b", "#ffe08a"


def paint_matador_star(painter: QPainter, centre: QPointF, radius: float) -> None:
    """Gold on a red disc."""
    turns = ((point * math.pi / 5, radius * (0.34 if point % 2 else 0.76)) for point in range(10))
    star = [centre + QPointF(math.sin(turn), -math.cos(turn)) * reach for turn, reach in turns]
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor(_GOLD), radius / 8))
    painter.setBrush(QColor(_CAPE))
    painter.drawEllipse(centre, radius, radius)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(_GOLD))
    painter.drawPolygon(QPolygonF(star))
    painter.restore()

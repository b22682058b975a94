"""The little steam engine that marks a train as open to everyone."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

_GRID = 48
"""The drawing is this wide and this high, and faces right."""
_BODY = (
    *((3, 35), (3, 15), (1, 15), (1, 11), (19, 11), (19, 15), (17, 15), (17, 20)),
    *((22, 20), (22, 16.5), (27, 16.5), (27, 20), (32.5, 20), (32.5, 15), (30, 10)),
    *((41, 10), (38.5, 15), (38.5, 20), (41, 20), (43, 23), (43, 32), (47.5, 41), (39, 41)),
    (39, 35),
)
_WHEELS = ((11.5, 36.5, 7), (25, 39, 4.5), (35, 39, 4.5))
_PUFFS = ((33, 5.4, 2.8), (26.5, 4.2, 3.4), (18.5, 4.2, 3.9))


def paint_engine(painter: QPainter, rect: QRectF, colour: str, way: int = 1) -> None:
    """In the square `rect`. It faces east if `way` is 1, and west if it is −1."""
    dark, light = QColor("#14110f"), QColor(Qt.GlobalColor.white)
    painter.save()
    painter.translate(rect.center())
    painter.scale(way * rect.width() / _GRID, rect.height() / _GRID)
    painter.translate(-_GRID / 2, -_GRID / 2)
    painter.setPen(QPen(dark, 0.7))
    painter.setBrush(light)
    for x, y, radius in _PUFFS:
        painter.drawEllipse(QPointF(x, y), radius, radius)
    painter.setPen(QPen(dark, 1.8, j=Qt.PenJoinStyle.RoundJoin, c=Qt.PenCapStyle.RoundCap))
    painter.setBrush(QColor(colour))
    painter.drawPolygon(QPolygonF([QPointF(*corner) for corner in _BODY]))
    painter.drawLines([QLineF(17, 20, 17, 33), QLineF(36, 20, 36, 33), QLineF(17, 33, 43, 33)])
    painter.setBrush(light)
    painter.drawRoundedRect(QRectF(6.5, 17, 7, 7.5), 1.5, 1.5)
    for x, y, radius in _WHEELS:
        painter.drawEllipse(QPointF(x, y), radius, radius)
    painter.drawLine(QLineF(11.5, 38, 35, 39))
    painter.restore()

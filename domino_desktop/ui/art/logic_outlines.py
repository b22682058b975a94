"""The outlines of a logic board and its regions, for the screen and for paper.

A square is one unit wide, and the square in row 0 and column 0 has its top left at the origin.
"""

from collections.abc import Collection

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainterPath

from domino_desktop.logic.board import Placement, Square


def centre_of(*squares: Square) -> QPointF:
    rows, columns = zip(*squares, strict=True)
    return QPointF(sum(columns) / len(squares) + 0.5, sum(rows) / len(squares) + 0.5)


def square_rect(square: Square, inset: float = 0) -> QRectF:
    return QRectF(square[1] + inset, square[0] + inset, 1 - 2 * inset, 1 - 2 * inset)


def angle_of(placement: Placement) -> int:
    """The direction from its higher half to its lower, in degrees."""
    (row, column), (to_row, to_column) = placement.high, placement.low
    return {(0, 1): 0, (1, 0): 90, (0, -1): 180, (-1, 0): 270}[to_row - row, to_column - column]


def outline(squares: Collection[Square], inset: float, radius: float) -> QPainterPath:
    """Around the squares, with round corners. An inset below 0 runs outside them."""
    joined = QPainterPath()
    joined.setFillRule(Qt.FillRule.WindingFill)
    for row, column in squares:
        for down, across in ((0, 0), (0, 1), (1, 0), (1, 1)):
            far = row + down, column + across
            if all(each in squares for each in (far, (row, far[1]), (far[0], column))):
                joined.addRect(square_rect((row, column), inset).united(square_rect(far, inset)))
    rounded = QPainterPath()
    for polygon in joined.simplified().toSubpathPolygons():
        points = polygon.toList()[:-1]
        turns = [each for each in _threes(points) if _turns(*each)]
        for place, (before, corner, after) in enumerate(_threes([each[1] for each in turns])):
            start = _towards(corner, before, radius)
            (rounded.lineTo if place else rounded.moveTo)(start)
            end = _towards(corner, after, radius)
            rounded.cubicTo(start + (corner - start) * 0.55, end + (corner - end) * 0.55, end)
        rounded.closeSubpath()
    return rounded


def _threes(points: list[QPointF]) -> list[tuple[QPointF, QPointF, QPointF]]:
    return list(zip(points[-1:] + points[:-1], points, points[1:] + points[:1], strict=True))


def _turns(before: QPointF, _corner: QPointF, after: QPointF) -> bool:
    return abs(before.x() - after.x()) > 1e-6 and abs(before.y() - after.y()) > 1e-6


def _towards(corner: QPointF, other: QPointF, reach: float) -> QPointF:
    side = QLineF(corner, other)
    return side.pointAt(min(0.5, reach / side.length()))

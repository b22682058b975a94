"""Paints what a hint points at and proves, over the board."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from domino_desktop.logic.board import Square
from domino_desktop.logic.hints import Pencil
from domino_desktop.ui.art.bone_art import paint_bone_at
from domino_desktop.ui.art.logic_outlines import centre_of, outline
from domino_desktop.ui.art.text_painting import write
from domino_desktop.ui.art.theme import Theme, faded
from domino_desktop.ui.screens.logic.board_art import SLATE, region_path
from domino_desktop.ui.screens.logic.board_plan import BoardPlan

_MOST_PENCILLED = 4
"""More numbers than this on a square would be clutter."""


def paint_marked(
    painter: QPainter, theme: Theme, plan: BoardPlan, squares: tuple[Square, ...]
) -> None:
    path = region_path(plan, squares)
    painter.fillPath(path, faded(theme.cloth.hint, 0.16))
    _stroke(painter, path, QPen(QColor(theme.cloth.hint), max(3, plan.side * 0.055)))


def paint_pencil(painter: QPainter, theme: Theme, plan: BoardPlan, pencil: Pencil) -> None:
    """All but the letters, which lie over the tags."""
    side, chalk = plan.side, theme.cloth.cursor
    for pair in pencil.pairs:
        path = plan.to_view.map(outline(pair, 0.11, 0.12))
        painter.fillPath(path, faded(chalk, 0.16))
        _stroke(painter, path, QPen(QColor(chalk), max(2, side * 0.03), Qt.PenStyle.DashLine))
    for one, other in pencil.walls:
        middle = plan.to_view.map(centre_of(one, other))
        along = QPointF(abs(one[0] - other[0]), abs(one[1] - other[1])) * side * 0.33
        wall = QLineF(middle - along, middle + along)
        for colour, width in ((SLATE, 0.15), (theme.cloth.alert, 0.09)):
            painter.setPen(QPen(QColor(colour), side * width, c=Qt.PenCapStyle.RoundCap))
            painter.drawLine(wall)
    painter.setOpacity(0.7)
    for place in pencil.supposed:
        pose = plan.on_board(place)
        paint_bone_at(painter, theme, place.bone, pose.centre, pose.size, pose.angle)
    painter.setOpacity(1)
    covered = {square for place in pencil.supposed for square in place.squares}
    for square, numbers in pencil.numbers.items():
        if len(numbers) <= _MOST_PENCILLED and square in pencil.letters.keys() - covered:
            box = plan.box_of(square, 0.13).translated(0, side * 0.07)
            size = side * (0.34, 0.26, 0.21, 0.18)[len(numbers) - 1]
            write(painter, box, " ".join(map(str, numbers)), chalk, size, bold=True)


def paint_letters(painter: QPainter, theme: Theme, plan: BoardPlan, pencil: Pencil) -> None:
    size = max(19, plan.side * 0.3)
    for square, letter in pencil.letters.items():
        box = QRectF(0, 0, size, size)
        box.moveBottomRight(plan.box_of(square, 0.04).bottomRight())
        painter.setPen(QPen(QColor(SLATE), 1.5))
        painter.setBrush(QColor(theme.cloth.hint))
        painter.drawEllipse(box)
        write(painter, box, letter, SLATE, size * 0.68, bold=True)


def _stroke(painter: QPainter, path: QPainterPath, pen: QPen) -> None:
    """With a dark edge, so that it shows on a bone too."""
    painter.strokePath(path, QPen(QColor(0, 0, 0, 120), pen.widthF() + 2.5))
    painter.strokePath(path, pen)

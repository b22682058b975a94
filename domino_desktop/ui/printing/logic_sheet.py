"""A sheet of logic boards to solve with a pencil, and its answer key."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QPointF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QTransform

from domino_desktop.logic.board import Rule
from domino_desktop.logic.maker import Puzzle
from domino_desktop.logic.sentences import LEVEL_NAMES, legend, rule_sign
from domino_desktop.text import _
from domino_desktop.ui.art.logic_outlines import angle_of, centre_of, outline, square_rect
from domino_desktop.ui.printing.blocks import (
    SMALL,
    THICK,
    THIN,
    Block,
    beside,
    column_width,
    flowed,
    gap,
    ink,
    paragraph,
    stack,
    title,
    type_of,
)
from domino_desktop.ui.printing.ink_bones import draw_bone, hand_block
from domino_desktop.ui.printing.pages import NEW_PAGE, Document

_SQUARE, _KEY_SQUARE, _HELD = 140, 76, 76
_LEAST_TRAY = 520
_SHADE = QColor(232, 232, 232)


def logic_sheet(puzzles: Sequence[Puzzle]) -> Document:
    name = _("Logic boards")

    def blocks(room: QSizeF) -> Iterator[Block]:
        width = room.width()
        aim = _(
            "Cover every square with the bones, so that each region keeps its rule. Touching "
            "halves need not match, and a bone may lie across two regions."
        )
        yield title(name, width, aim)
        yield stack([_legend(width), gap(50)])
        for number, puzzle in enumerate(puzzles, 1):
            yield stack([_question(number, puzzle, width), gap(70)])
        yield NEW_PAGE
        yield title(_("Answer key"), width, name)
        across = 2 if max(each.board.size[1] for each in puzzles) > 7 else 3
        narrow = column_width(width, across) - 1
        keys = [
            (narrow, stack([paragraph(f"{number}.", narrow, bold=True), _key(puzzle)], 14))
            for number, puzzle in enumerate(puzzles, 1)
        ]
        for start in range(0, len(keys), across):
            yield stack([flowed(keys[start : start + across], width, 0), gap(60)])

    return Document(name, blocks)


def _legend(width: float) -> Block:
    narrow = column_width(width, 3) - 1
    parts = [
        beside(
            [(0, paragraph(sign, 70, SMALL, bold=True)), (70, paragraph(text, narrow - 70, SMALL))]
        )
        for sign, text in legend()
    ]
    return flowed(((narrow, part) for part in parts), width, 8)


def _question(number: int, puzzle: Puzzle, width: float) -> Block:
    """The bones stand beside the board, to be crossed off."""
    board = puzzle.board
    rows, columns = board.size
    side = min(_SQUARE, (width - _LEAST_TRAY - 70) / columns)
    left = max(side * columns + 70, width / 2)
    scale = QTransform.fromScale(side, side)

    def draw(painter: QPainter) -> None:
        # Shaded, so that a bare square is not taken for a hole.
        painter.setBrush(_SHADE)
        painter.setPen(QPen(QColor(150, 150, 150), THIN))
        painter.drawRects([scale.mapRect(square_rect(square)) for square in board.squares])
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(ink(THICK))
        painter.setFont(type_of(side * 0.26, bold=True))
        for squares, rule, figure in board.regions:
            if rule is not Rule.ANY:
                painter.drawPath(scale.map(outline(squares, 0.07, 0.14)))
                corner = scale.mapRect(square_rect(squares[0], 0.1))
                painter.drawText(
                    corner.translated(QPointF(side * 0.03, 0)), rule_sign(rule, figure)
                )

    heading = paragraph(f"{number}. {_(LEVEL_NAMES[puzzle.level])}", width, bold=True)
    bones = hand_block(board.bones, width - left, "classic", _HELD, 1.35)
    return stack([heading, beside([(0, Block(side * rows, draw)), (left, bones)])], 18)


def _key(puzzle: Puzzle) -> Block:
    def draw(painter: QPainter) -> None:
        for each in puzzle.solution:
            painter.save()
            painter.translate(centre_of(*each.squares) * _KEY_SQUARE)
            draw_bone(painter, each.bone, _KEY_SQUARE * 0.93, angle_of(each), "classic")
            painter.restore()

    return Block(_KEY_SQUARE * puzzle.board.size[0], draw)

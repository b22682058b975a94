"""A class's marks on paper: the whole grid for the teacher, and a slip for each pupil."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import partial

from PySide6.QtCore import QLineF, QRectF, QSizeF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter

from domino_desktop.teaching.mark_words import (
    MARK_ICONS,
    commonest_sentence,
    correction_sentences,
    mark_name,
    score_sentence,
    score_words,
)
from domino_desktop.teaching.marks import Mark, Marks, Row
from domino_desktop.text import _
from domino_desktop.text.names import isolated
from domino_desktop.ui.art.icons import paint_icon
from domino_desktop.ui.printing.blocks import (
    BODY,
    CENTRE,
    GUTTER,
    HEADING,
    SMALL,
    Block,
    Columns,
    beside,
    column_width,
    draw_at,
    flowed,
    gap,
    heading,
    ink,
    paragraph,
    stack,
    title,
    type_of,
)
from domino_desktop.ui.printing.pages import Document
from domino_desktop.ui.widgets.local import day_words

_CELL, _ICON = 62, 42
_ACROSS, _DOWN = 20, 35
"""The most questions and pupils in one grid. Each grid has the numbers and the names again."""
_TOTAL_WIDTH = 130


def marks_grid(marks: Marks, today: datetime) -> Document:
    def blocks(room: QSizeF) -> Iterator[Block | Columns]:
        width, count = room.width(), len(marks.columns)
        yield title(isolated(marks.title), width, _subtitle(marks, today))
        yield stack([_legend(width), gap(24)])
        for first in range(0, count, _ACROSS):
            for top in range(0, len(marks.rows), _DOWN):
                shown = range(first, min(count, first + _ACROSS))
                yield stack([_grid(marks.rows[top : top + _DOWN], shown, width), gap(40)])
        yield heading(_("The questions"), width)
        notes = (_question_note(marks, at, column_width(width, 2)) for at in range(count))
        yield Columns(list(notes), width, 2, 14)

    return Document(_("Marks for {title}").format(title=isolated(marks.title)), blocks)


def marks_slips(marks: Marks, today: datetime) -> Document:
    """To be cut apart. A slip says nothing of any other pupil."""

    def blocks(room: QSizeF) -> Iterator[Block]:
        legend = _legend(room.width())
        for row in marks.rows:
            if row.has_begun:
                yield _slip(marks, row, _subtitle(marks, today), legend, room.width())

    return Document(_("Slips for {title}").format(title=isolated(marks.title)), blocks)


def _subtitle(marks: Marks, today: datetime) -> str:
    return " · ".join(filter(None, (isolated(marks.class_name), day_words(today))))


def _icon(mark: Mark, side: float = _CELL) -> Block:
    box = QRectF((side - _ICON) / 2, (side - _ICON) / 2, _ICON, _ICON)
    return Block(side, partial(paint_icon, name=MARK_ICONS[mark], colour="#000", rect=box))


def _legend(width: float) -> Block:
    def entry(mark: Mark) -> tuple[float, Block]:
        wide = QFontMetricsF(type_of(SMALL)).horizontalAdvance(mark_name(mark)) + 4
        words = stack([gap(3), paragraph(mark_name(mark), wide, SMALL)])
        return wide + _ICON, beside([(0, _icon(mark, _ICON)), (_ICON + 8, words)])

    return flowed(map(entry, Mark), width, 6)


def _grid(rows: Sequence[Row], shown: range, width: float) -> Block:
    names = min(700, width - _TOTAL_WIDTH - _CELL * len(shown))
    widths = [names, *[_CELL] * len(shown), _TOTAL_WIDTH]

    def words(text: str, wide: float, *, bold: bool = False) -> Block:
        block = paragraph(text, wide, SMALL, bold=bold, align=CENTRE)
        return stack([gap((_CELL - block.height) / 2), block])

    def name(text: str) -> Block:
        fitted = QFontMetricsF(type_of(BODY)).elidedText(
            text, Qt.TextElideMode.ElideMiddle, names - 30
        )
        return beside([(12, stack([gap(8), paragraph(isolated(fitted), names)]))])

    numbers = (words(str(at + 1), _CELL, bold=True) for at in shown)
    total = beside([((_TOTAL_WIDTH - _CELL) / 2, _icon(Mark.FIRST_TIME))])
    lines = [[gap(0), *numbers, total]]
    for row in rows:
        score = words(score_words(row), _TOTAL_WIDTH, bold=True)
        lines.append([name(row.pupil.name), *(_icon(row.cells[at].mark) for at in shown), score])

    def draw(painter: QPainter) -> None:
        for down, cells in enumerate(lines):
            left = 0.0
            for cell, wide in zip(cells, widths, strict=True):
                painter.setPen(ink(1.2))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRect(QRectF(left, down * _CELL, wide, _CELL))
                draw_at(painter, cell, left, down * _CELL)
                left += wide

    return Block(_CELL * len(lines), draw)


def _question_note(marks: Marks, at: int, width: float) -> Block:
    name = paragraph(f"{at + 1}. {isolated(marks.columns[at].title)}", width, SMALL, bold=True)
    return stack([name, paragraph(commonest_sentence(marks, at), width, SMALL)])


def _slip(marks: Marks, row: Row, subtitle: str, legend: Block, width: float) -> Block:
    def numbered(at: int) -> tuple[float, Block]:
        number = paragraph(str(at + 1), _CELL, SMALL, align=CENTRE)
        return _CELL + 20 - GUTTER, stack([number, _icon(row.cells[at].mark)])

    def cut(painter: QPainter) -> None:
        pen = ink()
        pen.setStyle(Qt.PenStyle.DashLine)
        painter.setPen(pen)
        painter.drawLine(QLineF(0, 20, width, 20))

    corrections = (
        paragraph(f"{at}. {isolated(column.title)} · {' '.join(sentences)}", width, SMALL)
        for at, (column, cell) in enumerate(zip(marks.columns, row.cells, strict=True), 1)
        if cell.wrong and (sentences := correction_sentences(column, cell))
    )
    parts = [
        paragraph(isolated(row.pupil.name), width, HEADING, bold=True),
        paragraph(f"{isolated(marks.title)} · {subtitle}", width, SMALL),
        paragraph(score_sentence(row), width),
        flowed(map(numbered, range(len(row.cells))), width - _CELL, 6),
        stack(corrections, 6),
        legend,
        Block(70, cut),
    ]
    return stack(parts, 14)

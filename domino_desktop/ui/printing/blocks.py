"""The pieces that a printed page is stacked from. Lengths are in tenths of a millimetre."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen

from domino_desktop.ui.art.theme import sized_font

TITLE, HEADING, BODY, SMALL = 68, 44, 37, 29
"""The type scale. `BODY` is about 10.5 points."""
GUTTER = 70
THIN, THICK = 2.0, 4.5
LEFT, CENTRE = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignHCenter
_WRAPPED = Qt.TextFlag.TextWordWrap


class Block(NamedTuple):
    height: float
    draw: Callable[[QPainter], object]
    """Its top left corner is the painter's origin."""
    keeps_with_next: bool = False


def ink(width: float = THIN) -> QPen:
    return QPen(QColor(Qt.GlobalColor.black), width)


def type_of(size: float, *, bold: bool = False) -> QFont:
    """Unhinted, so that a line breaks at the same word on the screen and on any printer."""
    font = sized_font(size, bold=bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    # The typeface's raised signs between digits are lost when a PDF is searched or read out.
    font.setFeature(QFont.Tag("calt"), 0)
    return font


def gap(height: float) -> Block:
    return Block(height, lambda _painter: None)


def paragraph(
    text: str,
    width: float,
    size: float = BODY,
    *,
    bold: bool = False,
    align: Qt.AlignmentFlag = LEFT,
) -> Block:
    """Plain text, never markup. A word that is wider than the line is broken."""
    font, flags = type_of(size, bold=bold), align | _WRAPPED
    metrics, room = QFontMetricsF(font), QRectF(0, 0, width, 0)
    if (box := metrics.boundingRect(room, flags, text)).width() > width + 1:
        flags = align | Qt.TextFlag.TextWrapAnywhere
        box = metrics.boundingRect(room, flags, text)
    height = box.height() if text else 0

    def draw(painter: QPainter) -> None:
        painter.setFont(font)
        painter.setPen(ink())
        painter.drawText(QRectF(0, 0, width, height), flags | Qt.TextFlag.TextDontClip, text)

    return Block(height, draw)


def heading(text: str, width: float, size: float = HEADING) -> Block:
    return stack([paragraph(text, width, size, bold=True), gap(size / 4)])._replace(
        keeps_with_next=True
    )


def title(text: str, width: float, subtitle: str = "") -> Block:
    words = [paragraph(text, width, TITLE, bold=True), paragraph(subtitle, width)]
    return stack([*words, gap(20), line(width, THICK), gap(40)])._replace(keeps_with_next=True)


def line(width: float, thickness: float = THIN) -> Block:
    def draw(painter: QPainter) -> None:
        painter.setPen(ink(thickness))
        painter.drawLine(QLineF(0, thickness / 2, width, thickness / 2))

    return Block(thickness, draw)


def blank(label: str, width: float) -> Block:
    """A label, and a line after it to write on."""
    taken = min(width / 2, QFontMetricsF(type_of(BODY)).horizontalAdvance(label) + 20)
    words = paragraph(label, taken)
    rule = stack([gap(words.height - 6), line(width - taken)])
    return beside([(0, words), (taken, rule)])


def stack(blocks: Iterable[Block], spacing: float = 0) -> Block:
    """Blocks of no height take no spacing."""
    parts = [block for block in blocks if block.height]

    def draw(painter: QPainter) -> None:
        top = 0.0
        for part in parts:
            draw_at(painter, part, 0, top)
            top += part.height + spacing

    return Block(sum(part.height for part in parts) + spacing * max(0, len(parts) - 1), draw)


def beside(parts: Sequence[tuple[float, Block]]) -> Block:
    """Each block is given with its left edge."""

    def draw(painter: QPainter) -> None:
        for left, part in parts:
            draw_at(painter, part, left, 0)

    return Block(max((part.height for _left, part in parts), default=0), draw)


def scaled(block: Block, factor: float) -> Block:
    def draw(painter: QPainter) -> None:
        painter.scale(factor, factor)
        block.draw(painter)

    return Block(block.height * factor, draw)


def flowed(parts: Iterable[tuple[float, Block]], width: float, spacing: float) -> Block:
    """Side by side for as long as they fit, as words are. Each is given with its width."""
    rows: list[list[tuple[float, Block]]] = [[]]
    left = 0.0
    for wide, part in parts:
        if left and left + wide > width:
            rows.append([])
            left = 0
        rows[-1].append((left, part))
        left += wide + GUTTER
    return stack(map(beside, rows), spacing)


def column_width(width: float, columns: int) -> float:
    return (width - GUTTER * (columns - 1)) / columns


class Columns(NamedTuple):
    """Blocks that run down one column and then the next, and on over the page if they must."""

    blocks: Sequence[Block]
    width: float
    columns: int
    spacing: float = 0

    def even(self) -> Block:
        """All of them, in columns as even as they can be."""
        height = stack(self.blocks, self.spacing).height / self.columns
        while len(filled := self._filled(height)) > self.columns:
            height += 2
        step = column_width(self.width, self.columns) + GUTTER
        return beside([(at * step, stack(each, self.spacing)) for at, each in enumerate(filled)])

    def split(self, height: float) -> tuple["Columns", "Columns"]:
        """Those that fit that height, and the rest."""
        taken = sum(map(len, self._filled(height - 2)[: self.columns]))
        return self._replace(blocks=self.blocks[:taken]), self._replace(blocks=self.blocks[taken:])

    def _filled(self, height: float) -> list[list[Block]]:
        found: list[list[Block]] = [[]]
        used = 0.0
        for block in self.blocks:
            if used and used + block.height > height:
                found.append([])
                used = 0
            found[-1].append(block)
            used += block.height + self.spacing
        return found


def grid_row(
    cells: Sequence[str], widths: Sequence[float], height: float = 0, *, bold: bool = False
) -> Block:
    """A row of ruled cells, at least `height` high."""
    pad = 12
    texts = [
        paragraph(cell, width - 2 * pad, bold=bold, align=CENTRE)
        for cell, width in zip(cells, widths, strict=True)
    ]
    height = max(height, *(text.height + 2 * pad for text in texts))

    def draw(painter: QPainter) -> None:
        left = 0.0
        for text, width in zip(texts, widths, strict=True):
            painter.setPen(ink(THICK if bold else THIN))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(QRectF(left, 0, width, height))
            draw_at(painter, text, left + pad, (height - text.height) / 2)
            left += width

    return Block(height, draw)


def draw_at(painter: QPainter, block: Block, left: float, top: float) -> None:
    painter.save()
    painter.translate(left, top)
    block.draw(painter)
    painter.restore()

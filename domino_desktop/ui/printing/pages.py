"""Breaks a document into pages, and paints them on a printer, a PDF or the screen."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QMarginsF, QSizeF, Qt
from PySide6.QtGui import QFontMetricsF, QPagedPaintDevice, QPageSize, QPainter, QPdfWriter

from domino_desktop.storage.settings import Pips
from domino_desktop.text import _
from domino_desktop.ui.printing.blocks import (
    SMALL,
    Block,
    Columns,
    draw_at,
    paragraph,
    scaled,
    stack,
    type_of,
)
from domino_desktop.ui.widgets.local import system_region

_MARGIN, _FOOTER, _LEAST_COLUMN = 150, 70, 250
_UNITS_IN_AN_INCH = 254
_LETTER_LANDS = "BZ CA CL CO CR DO GT MX NI PA PH PR SV US VE"
NEW_PAGE = Block(0, lambda _painter: None)


class Paper(Enum):
    A4 = QPageSize.PageSizeId.A4
    LETTER = QPageSize.PageSizeId.Letter

    @staticmethod
    def local() -> "Paper":
        return Paper.LETTER if system_region() in _LETTER_LANDS.split() else Paper.A4

    @property
    def size(self) -> QSizeF:
        """In tenths of a millimetre."""
        return QPageSize.size(self.value, QPageSize.Unit.Millimeter) * 10

    @property
    def room(self) -> QSizeF:
        """Inside the margins, and above the footer."""
        return self.size - QSizeF(2 * _MARGIN, 2 * _MARGIN + _FOOTER)


class Style(NamedTuple):
    pips: Pips = "classic"
    large: bool = False
    """For children."""


@dataclass(frozen=True, slots=True)
class Document:
    title: str
    blocks: Callable[[QSizeF], Iterable[Block | Columns]]
    """Given the room on a page. `NEW_PAGE` among them begins one."""
    restyled: Callable[[Style], "Document"] | None = None
    """The same in another style, if its bones can be drawn in several."""
    can_be_large: bool = False


def pages_of(document: Document, paper: Paper) -> list[Block]:
    """Each is a whole sheet, with its margins and its footer."""
    room = paper.room
    pages = _broken(_joined(document.blocks(room)), room.height())
    return [
        _sheet(stack(page), _footer(document.title, number, len(pages), room.width()), paper)
        for number, page in enumerate(pages, 1)
    ]


def print_on(device: QPagedPaintDevice, pages: Sequence[Block], paper: Paper) -> bool:
    """The device's origin must be its sheet's corner. False if it could not be written to."""
    painter = QPainter()
    if not painter.begin(device):
        return False
    fit = min(device.width() / paper.size.width(), device.height() / paper.size.height())
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.scale(fit, fit)
    try:
        for number, page in enumerate(pages):
            if number:
                device.newPage()
            draw_at(painter, page, 0, 0)
    finally:
        ended = painter.end()
    return ended


def pdf_of(document: Document, paper: Paper | None = None) -> bytes:
    paper, buffer = paper or Paper.local(), QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(document.title)
    writer.setCreator("Domino Desktop")
    writer.setResolution(_UNITS_IN_AN_INCH)
    writer.setPageSize(QPageSize(paper.value))
    writer.setPageMargins(QMarginsF())
    print_on(writer, pages_of(document, paper), paper)
    return bytes(buffer.data().data())


def _joined(parts: Iterable[Block | Columns]) -> Iterator[Block | Columns]:
    """A heading is one with the block that follows it, so that it never ends a page."""
    waiting: list[Block] = []
    for part in parts:
        if isinstance(part, Columns) or part is NEW_PAGE:
            yield from (*waiting, part)
        elif part.keeps_with_next:
            waiting.append(part)
            continue
        else:
            yield stack([*waiting, part])
        waiting = []
    yield from waiting


def _broken(parts: Iterable[Block | Columns], height: float) -> list[list[Block]]:
    pages: list[list[Block]] = [[]]

    def free() -> float:
        return height - stack(pages[-1]).height

    for part in parts:
        if isinstance(part, Columns):
            rest = part
            while rest.blocks:
                if free() < _LEAST_COLUMN:
                    pages.append([])
                fitting, rest = rest.split(free())
                pages[-1].append(fitting.even())
                if rest.blocks:
                    pages.append([])
        else:
            if pages[-1] and (part is NEW_PAGE or part.height > free() + 0.5):
                pages.append([])
            if part is not NEW_PAGE:
                pages[-1].append(part)
    return pages


def _footer(name: str, number: int, count: int, width: float) -> Block:
    name = QFontMetricsF(type_of(SMALL)).elidedText(name, Qt.TextElideMode.ElideRight, width / 2)
    page = _("Page {number} of {count}").format(number=number, count=count) if count > 1 else ""
    words = " · ".join(filter(None, ("Domino Desktop", name, page)))
    return paragraph(words, width, SMALL, align=Qt.AlignmentFlag.AlignHCenter)


def _sheet(body: Block, footer: Block, paper: Paper) -> Block:
    """A body that is too tall, such as one long question, is shrunk and never cut."""
    fitted = scaled(body, min(1, paper.room.height() / max(1, body.height)))

    def draw(painter: QPainter) -> None:
        draw_at(painter, fitted, _MARGIN, _MARGIN)
        draw_at(painter, footer, _MARGIN, paper.size.height() - _MARGIN - footer.height)

    return Block(paper.size.height(), draw)

"""A whole set of bones, to cut out and play with."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QPainter

from domino_desktop.engine.bones import Bone, full_set
from domino_desktop.storage.settings import Pips
from domino_desktop.text import _
from domino_desktop.ui.printing.blocks import Block, title
from domino_desktop.ui.printing.ink_bones import draw_bone, pips_for_set
from domino_desktop.ui.printing.pages import Document, Style

_SHORT_SIDE = 250
"""That of a bought set. Neighbours share an edge, so that one cut serves both."""
_LARGE_SIDE = 360


def cut_outs(highest: int, style: Style | None = None) -> Document:
    style = style or Style()
    size, pips = _LARGE_SIDE if style.large else _SHORT_SIDE, pips_for_set(style.pips, highest)
    name, bones = _("The double-{highest} set").format(highest=highest), full_set(highest)

    def blocks(room: QSizeF) -> Iterator[Block]:
        advice = _("Glue the page to card, and cut along the thick lines.")
        yield title(name, room.width(), advice)
        across = int(room.width() // size)
        left = (room.width() - across * size) / 2
        for first in range(0, len(bones), across):
            row = bones[first : first + across]
            yield Block(2 * size, partial(_draw_row, row, left, size, pips))

    return Document(name, blocks, partial(cut_outs, highest), can_be_large=True)


def _draw_row(
    bones: Sequence[Bone], left: float, size: float, pips: Pips, painter: QPainter
) -> None:
    painter.translate(left + size / 2, size)
    for bone in bones:
        draw_bone(painter, bone, size, 90, pips, square=True)
        painter.translate(size, 0)

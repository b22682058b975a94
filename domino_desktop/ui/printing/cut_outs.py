"""A whole set of bones, to cut out and play with."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QPainter

from domino_desktop.engine.bones import Bone, full_set
from domino_desktop.text import _
from domino_desktop.ui.printing.blocks import Block, title
from domino_desktop.ui.printing.ink_bones import draw_bone
from domino_desktop.ui.printing.pages import Document

_SHORT_SIDE = 250
"""That of a bought set. Neighbours share an edge, so that one cut serves both."""


def cut_outs(highest: int) -> Document:
    name, bones = _("The double-{highest} set").format(highest=highest), full_set(highest)

    def blocks(room: QSizeF) -> Iterator[Block]:
        advice = _("Glue the page to card, and cut along the thick lines.")
        yield title(name, room.width(), advice)
        across = int(room.width() // _SHORT_SIDE)
        left = (room.width() - across * _SHORT_SIDE) / 2
        for first in range(0, len(bones), across):
            yield Block(2 * _SHORT_SIDE, partial(_draw_row, bones[first : first + across], left))

    return Document(name, blocks)


def _draw_row(bones: Sequence[Bone], left: float, painter: QPainter) -> None:
    painter.translate(left + _SHORT_SIDE / 2, _SHORT_SIDE)
    for bone in bones:
        draw_bone(painter, bone, _SHORT_SIDE, 90, square=True)
        painter.translate(_SHORT_SIDE, 0)

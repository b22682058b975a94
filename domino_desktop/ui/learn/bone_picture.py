"""Rows of bones on a patch of cloth: the whole set, the doublets or the matadors."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from domino_desktop.engine.bones import Bone
from domino_desktop.text import _
from domino_desktop.ui.look.bone_art import paint_bone
from domino_desktop.ui.look.cloth_art import paint_swatch
from domino_desktop.ui.look.theme import Theme

_SPACE = 0.22
"""Between two bones, in short sides."""
_MARGIN = 10


class BonePicture(QWidget):
    """One row stands upright. Several lie flat, one under another."""

    def __init__(self, theme: Theme, rows: Sequence[Sequence[Bone]]) -> None:
        super().__init__()
        self._theme, self._rows = theme, rows
        self._cell = (1 + _SPACE, 2 + _SPACE) if len(rows) == 1 else (2 + _SPACE, 1 + _SPACE)
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        bones = ", ".join(str(bone) for row in rows for bone in row)
        self.setAccessibleName(_("A picture of these bones: {bones}").format(bones=bones))

    def heightForWidth(self, width: int) -> int:
        return round(self._short_side(width) * self._cell[1] * len(self._rows)) + 2 * _MARGIN

    def sizeHint(self) -> QSize:
        return QSize(240, self.heightForWidth(240))

    def paintEvent(self, event: QPaintEvent) -> None:
        size = self._short_side(self.width())
        across, down = (size * side for side in self._cell)
        angle = 90 if len(self._rows) == 1 else 0
        left = (self.width() - across * max(map(len, self._rows))) / 2
        top = (self.height() - down * len(self._rows)) / 2
        with QPainter(self) as painter:
            paint_swatch(painter, self._theme, QRectF(self.rect()))
            for line, row in enumerate(self._rows):
                for place, bone in enumerate(row):
                    painter.save()
                    painter.translate(left + (place + 0.5) * across, top + (line + 0.5) * down)
                    paint_bone(painter, self._theme, bone, size, angle)
                    painter.restore()

    def _short_side(self, width: int) -> float:
        fitting = (width - 2 * _MARGIN) / (self._cell[0] * max(map(len, self._rows)))
        return max(1, min(self._theme.px(40), fitting))

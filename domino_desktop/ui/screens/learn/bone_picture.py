"""Rows of bones, as a picture of the whole set or of some of its bones."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from domino_desktop.engine.bones import Bone
from domino_desktop.text import _
from domino_desktop.ui.art.bone_art import paint_bone_at
from domino_desktop.ui.art.cloth_art import paint_swatch
from domino_desktop.ui.art.theme import Theme

_SPACE = 0.22
"""Between two bones, in short sides."""
_MARGIN = 10


class BonePicture(QWidget):
    """One row stands upright. Several lie flat, one under another."""

    def __init__(
        self, theme: Theme, rows: Sequence[Sequence[Bone]], *, on_table: bool = False
    ) -> None:
        """On the table it fills the room that it is given. Elsewhere it brings its own cloth."""
        super().__init__()
        self._on_table = on_table
        self._theme, self._rows = theme, rows
        self._cell = (1 + _SPACE, 2 + _SPACE) if len(rows) == 1 else (2 + _SPACE, 1 + _SPACE)
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)
        if on_table:
            policy.setVerticalPolicy(QSizePolicy.Policy.Ignored)
            self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        policy.setHeightForWidth(not on_table)
        self.setSizePolicy(policy)
        bones = ", ".join(str(bone) for row in rows for bone in row)
        self.setAccessibleName(_("A picture of these bones: {bones}").format(bones=bones))

    def heightForWidth(self, width: int) -> int:
        return round(self._short_side(width) * self._cell[1] * len(self._rows)) + 2 * _MARGIN

    def sizeHint(self) -> QSize:
        return QSize(240, self.heightForWidth(240))

    def paintEvent(self, event: QPaintEvent) -> None:
        tallest = (self.height() - 2 * _MARGIN) / (self._cell[1] * len(self._rows))
        size = max(1, min(self._short_side(self.width()), tallest))
        across, down = (size * side for side in self._cell)
        angle = 90 if len(self._rows) == 1 else 0
        left = (self.width() - across * max(map(len, self._rows))) / 2
        top = (self.height() - down * len(self._rows)) / 2
        with QPainter(self) as painter:
            if not self._on_table:
                paint_swatch(painter, self._theme, QRectF(self.rect()))
            for line, row in enumerate(self._rows):
                for place, bone in enumerate(row):
                    at = QPointF(left + (place + 0.5) * across, top + (line + 0.5) * down)
                    paint_bone_at(painter, self._theme, bone, at, size, angle)

    def _short_side(self, width: int) -> float:
        fitting = (width - 2 * _MARGIN) / (self._cell[0] * max(map(len, self._rows)))
        return max(1, min(self._theme.px(52 if self._on_table else 40), fitting))

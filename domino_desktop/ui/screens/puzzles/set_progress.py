"""A row of segments that shows how far through a set of puzzles the player is."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from domino_desktop.ui.art.theme import Theme
from domino_desktop.ui.widgets.basic import column, label


class SetProgress(QWidget):
    def __init__(self, theme: Theme, count: int) -> None:
        super().__init__()
        self._theme, self._count = theme, count
        self._place = 0
        self._solved: Sequence[bool] = ()
        self._words = label(role="caption")
        self.setLayout(column(theme.px(10), self._words, gap=0))

    def show_place(self, place: int, solved: Sequence[bool], words: str) -> None:
        """`place` counts from 0. `solved` tells how each of the finished ones went."""
        self._place, self._solved = place, solved
        self._words.setText(words)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, thick, gap = self._theme.surround, self._theme.px(6), self._theme.px(4)
        step = (self.width() + gap) / self._count
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for at in range(self._count):
                colour = colours.accent if at == self._place else colours.line
                if at < len(self._solved):
                    colour = colours.good if self._solved[at] else colours.edge
                painter.setBrush(QColor(colour))
                painter.drawRoundedRect(
                    QRectF(at * step, 0, step - gap, thick), thick / 2, thick / 2
                )

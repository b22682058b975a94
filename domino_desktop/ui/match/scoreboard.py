"""Each side's score against the target."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from domino_desktop.text import _
from domino_desktop.ui.look.text_painting import LEFT, RIGHT, width_of, write
from domino_desktop.ui.look.theme import Theme, Type
from domino_desktop.ui.look.widgets import column


class _Row(QLabel):
    def __init__(self, theme: Theme, side: int, name: str, target: int) -> None:
        super().__init__()
        self._theme, self._name, self._target = theme, name, target
        self._colour = theme.surround.sides[side]
        self.score = 0
        self.setFixedHeight(theme.px(38))

    def set_score(self, score: int) -> None:
        self.score = score
        words = _("{name}: {score} of {target}")
        self.setAccessibleName(words.format(name=self._name, score=score, target=self._target))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, colours = self._theme, self._theme.surround
        line = QRectF(0, 0, self.width(), self.height() - theme.px(9))
        bar = QRectF(0, line.bottom() + 1, self.width(), theme.px(6))
        target, score = f" / {self._target}", str(self.score)
        target_width = width_of(target, theme.font(Type.CAPTION)) + 1
        score_width = width_of(score, theme.font(22, bold=True)) + 8
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            small = line.translated(0, theme.px(3))
            write(painter, small, target, colours.muted, theme.px(Type.CAPTION), RIGHT)
            line.setRight(line.right() - target_width)
            write(painter, line, score, self._colour, theme.px(22), RIGHT, bold=True)
            line.setRight(line.right() - score_width)
            write(painter, line, self._name, colours.text, theme.px(Type.BODY), LEFT, bold=True)
            painter.setPen(Qt.PenStyle.NoPen)
            for colour, share in ((colours.raised, 1), (self._colour, self.score / self._target)):
                painter.setBrush(QColor(colour))
                bar.setWidth(self.width() * min(1, share))
                painter.drawRoundedRect(bar, bar.height() / 2, bar.height() / 2)


class Scoreboard(QWidget):
    def __init__(self, theme: Theme, sides: Sequence[str], target: int) -> None:
        super().__init__()
        self._rows = [_Row(theme, side, name, target) for side, name in enumerate(sides)]
        self.setLayout(column(*self._rows, gap=4))

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(row.score for row in self._rows)

    def set_scores(self, scores: Sequence[int]) -> None:
        for row, score in zip(self._rows, scores, strict=True):
            row.set_score(score)

    def place_of(self, side: int, within: QWidget) -> QPoint:
        row = self._rows[side]
        return row.mapTo(within, QPoint(row.width() - 2 * row.height(), row.height() // 3))

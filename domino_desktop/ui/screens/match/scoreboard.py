"""Each side's score, and how far it is along the way to the match's end."""

from collections.abc import Sequence
from math import inf

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QLabel, QSizePolicy, QWidget

from domino_desktop.text import _
from domino_desktop.ui.art.text_painting import LEFT, RIGHT, slab, width_of, write
from domino_desktop.ui.art.theme import Theme, Type, faded
from domino_desktop.ui.screens.match.peg_board import PegBoard
from domino_desktop.ui.widgets.basic import column, spaced

_MOST_NOTCHES = 15
"""A target of up to this many points has a notch for each."""
_LARGEST_PAIRED_TEXT, _LARGEST_DENSE_TEXT = 1.25, 1.6


class _Row(QLabel):
    def __init__(self, theme: Theme, side: int, name: str, target: int | None) -> None:
        super().__init__()
        self._theme, self._name, self._target = theme, name, target
        self._colour = theme.surround.sides[side]
        self._scale, self._dense, self._barred = theme.text_scale, False, True
        self.score, self.is_ahead = 0, False
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def set_form(self, *, dense: bool, barred: bool, paired: bool) -> None:
        """A row that is `paired` with another has too little width to follow the text size."""
        theme, self._dense, self._barred = self._theme, dense, barred
        largest = _LARGEST_PAIRED_TEXT if paired else _LARGEST_DENSE_TEXT if dense else inf
        self._scale = min(theme.text_scale, largest * theme.zoom)
        self.setFixedHeight(round((22 if dense else 27) * self._scale + 9 * theme.zoom * barred))

    def set_score(self, score: int) -> None:
        if score == self.score and self.accessibleName():
            return
        self.score = score
        words = _("{name}: {score} of {target}") if self._target else _("{name}: {points}")
        self.setAccessibleName(
            words.format(name=self._name, score=score, points=score, target=self._target)
        )
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, colours, scale = self._theme, self._theme.surround, self._scale
        line = QRectF(0, 0, self.width(), self.height() - 9 * theme.zoom * self._barred)
        bar = QRectF(0, line.bottom() + 1, self.width(), (4 if self._dense else 6) * theme.zoom)
        size, name_size = (17, Type.CAPTION) if self._dense else (22, Type.BODY)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.is_ahead:
                slab(
                    painter, line.adjusted(0, 1, 0, -1), faded(self._colour, 0.2), "transparent", 6
                )
            if self._target is None:
                line.adjust(4, 0, -4, 0)
            if self._target and not self._dense:
                target, small = f" / {self._target}", line.translated(0, 3 * scale)
                write(painter, small, target, colours.muted, Type.CAPTION * scale, RIGHT)
                line.setRight(line.right() - width_of(target, theme.font(Type.CAPTION)) - 1)
            write(painter, line, str(self.score), self._colour, size * scale, RIGHT, bold=True)
            line.setRight(line.right() - width_of(str(self.score), painter.font()) - 6)
            painter.setPen(Qt.PenStyle.NoPen)
            if self._barred:
                self._paint_bar(painter, bar)
            else:
                painter.setBrush(QColor(self._colour))
                painter.drawEllipse(
                    QRectF(line.left(), line.center().y() - 5 * scale, 10 * scale, 10 * scale)
                )
                line.setLeft(line.left() + 15 * scale)
            write(painter, line, self._name, colours.text, name_size * scale, LEFT, bold=True)

    def _paint_bar(self, painter: QPainter, bar: QRectF) -> None:
        target = self._target or 1
        notches = target if target <= _MOST_NOTCHES else 1
        gap, radius = bar.height() / 2, bar.height() / 2
        pitch = (bar.width() + gap) / notches
        for notch in range(notches):
            filled = min(1, max(0, notches * self.score / target - notch))
            for colour, share in ((self._theme.surround.line, 1), (self._colour, filled)):
                if share:
                    width = max(bar.height(), (pitch - gap) * share)
                    painter.setBrush(QColor(colour))
                    piece = QRectF(notch * pitch, bar.top(), width, bar.height())
                    painter.drawRoundedRect(piece, radius, radius)


class Scoreboard(QWidget):
    """It shows the scores that it is given, and adds nothing up."""

    def __init__(
        self, theme: Theme, sides: Sequence[str], target: int | None, *, pegged: bool = False
    ) -> None:
        """With no `target` there are no bars, and the sides that are ahead are lit."""
        super().__init__()
        self._target, self._form = target, (0, False, False)
        self._rows = [_Row(theme, side, name, target) for side, name in enumerate(sides)]
        self.pegs = PegBoard(theme, len(sides), target) if pegged and target else None
        self._grid = QGridLayout()
        self._grid.setHorizontalSpacing(spaced(14))
        self._grid.setVerticalSpacing(spaced(2))
        self.setLayout(column(self._grid, *[self.pegs] if self.pegs else [], gap=4))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.fit(short=False)

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(row.score for row in self._rows)

    def fit(self, *, short: bool) -> None:
        """Many sides, or a `short` panel, get smaller rows."""
        sides = len(self._rows)
        form = (2 if sides > (2 if short else 4) else 1, short or sides > 4, short)
        if form != self._form:
            self._form, (columns, dense, _short) = form, form
            barred = bool(self._target) and self.pegs is None and not (short and sides > 4)
            for side, row in enumerate(self._rows):
                row.set_form(dense=dense, barred=barred, paired=columns > 1)
                self._grid.removeWidget(row)
                self._grid.addWidget(row, *divmod(side, columns))

    def set_scores(self, scores: Sequence[int], before: Sequence[int]) -> None:
        """`before` is each side's score before its last points, where its back peg stands."""
        for side, score in enumerate(scores):
            self._rows[side].set_score(score)
        if self.pegs:
            self.pegs.place_pegs(scores, before)

    def move_toward(self, side: int, start: int, goal: int, share: float) -> None:
        self._rows[side].set_score(round(start + (goal - start) * share))
        if self.pegs:
            self.pegs.jump(side, goal, share)

    def place_of(self, side: int, within: QWidget) -> QPoint:
        row = self._rows[side]
        return row.mapTo(within, QPoint(row.width() - row.height(), row.height() // 3))

    def light_leaders(self, leaders: Sequence[int]) -> None:
        told = self._target is None and len(leaders) < len(self._rows)
        for side, row in enumerate(self._rows):
            if row.is_ahead != (told and side in leaders):
                row.is_ahead = not row.is_ahead
                row.update()

"""The cards and bars that the pages about a profile are made of."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QWidget

from domino_desktop.text import _
from domino_desktop.ui.art.theme import GAP, Theme, faded
from domino_desktop.ui.widgets.basic import Part, column, frame, label, row
from domino_desktop.ui.widgets.local import number_words


def titled_card(title: str, *parts: Part) -> QFrame:
    return frame(column(label(title, "heading"), *parts, None, gap=6, margin=2 * GAP))


def empty_card(sentence: str) -> QFrame:
    words = label(sentence, "muted")
    words.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return frame(column(words, margin=6 * GAP))


def figure_card(name: str, figure: str) -> QFrame:
    return frame(column(label(figure, "title"), label(name, "caption"), None, gap=0, margin=12))


def out_of_words(part: int, whole: int) -> str:
    return _("{won} of {played}").format(won=number_words(part), played=number_words(whole))


class _Track(QWidget):
    def __init__(self, theme: Theme, start: float, stop: float, marks: tuple[float, ...]) -> None:
        super().__init__()
        self._theme, self._span, self._marks = theme, (start, stop), marks
        self.setFixedHeight(theme.px(18 if marks else 8))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, (start, stop) = self._theme.surround, self._span
        thick, width, middle = self._theme.px(8), self.width(), self.height() / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            filled = faded(colours.good, 0.5) if self._marks else QColor(colours.accent)
            for colour, left, right in ((QColor(colours.raised), 0, 1), (filled, start, stop)):
                painter.setBrush(colour)
                bar = QRectF(left * width, middle - thick / 2, (right - left) * width, thick)
                painter.drawRoundedRect(bar, thick / 2, thick / 2)
            if self._marks:
                expected, observed = (mark * width for mark in self._marks)
                painter.fillRect(QRectF(expected - 1, 0, 2, self.height()), QColor(colours.muted))
                painter.setPen(QPen(QColor(colours.panel), 2))
                painter.setBrush(QColor(colours.accent))
                painter.drawEllipse(QPointF(observed, middle), middle - 1, middle - 1)


class Bar(QWidget):
    """A name and a figure over a bar. With `marks`, it is a range with a tick and a dot."""

    def __init__(
        self,
        theme: Theme,
        name: str,
        figure: str,
        stop: float,
        start: float = 0,
        marks: tuple[float, ...] = (),
    ) -> None:
        super().__init__()
        words = row()
        words.addWidget(label(name), 1)
        words.addWidget(label(figure, "strong", wrap=False))
        self.setLayout(column(words, _Track(theme, start, stop, marks), gap=2))

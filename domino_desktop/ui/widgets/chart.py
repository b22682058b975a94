"""A plot in the game's look, which the keyboard and a screen reader can use too.

Importing this loads pyqtgraph and NumPy, so import it only when a chart first shows.
"""

from bisect import bisect
from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import QFrame

# isort: split
# After PySide6, or pyqtgraph would look for another binding of Qt.
import numpy as np
import pyqtgraph as pg

from domino_desktop.text import _
from domino_desktop.ui.art.theme import GAP, Theme, Type, faded
from domino_desktop.ui.widgets.announcing import announce
from domino_desktop.ui.widgets.figure_table import Rows, show_figures
from domino_desktop.ui.widgets.letter_keys import key_of
from domino_desktop.ui.widgets.sheet import Sheet

DASHES = (Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DotLine, Qt.PenStyle.DashDotLine)
"""One for each side, so that lines differ by more than colour."""
_MOST_SMOOTHED = 600
"""A line of more points is drawn without antialiasing, which is many times quicker."""


class _Axis(pg.AxisItem):  # type: ignore[misc]
    """Marks whole numbers only, and few of them."""

    def __init__(self, side: str, theme: Theme) -> None:
        super().__init__(side)
        self.name_tick: Callable[[int], str] = str
        self._room = theme.px(36 if side == "left" else 64)
        self.setPen(pg.mkPen(theme.surround.line))
        self.setTickPen(pg.mkPen(theme.surround.line))
        self.setTextPen(pg.mkPen(theme.surround.muted))
        self.setStyle(tickFont=theme.font(Type.CAPTION), tickLength=0, tickTextOffset=6)
        self.setStyle(tickAlpha=255, hideOverlappingLabels=False)
        self.enableAutoSIPrefix(False)

    def tickSpacing(self, low: float, high: float, size: float) -> list[tuple[float, float]]:
        least = abs(high - low) * self._room / max(size, 1)
        steps = (unit * 10**power for power in range(12) for unit in (1, 2, 5))
        return [(next((step for step in steps if step >= least), 1), 0)]

    def tickStrings(self, values: list[float], scale: float, spacing: float) -> list[str]:
        return [self.name_tick(round(value)) for value in values]


class Chart(pg.PlotWidget):  # type: ignore[misc]
    """Call `reset`, draw, then `set_stops` and `set_figures`; or `show_empty`.

    Text is always plain. Anything else of pyqtgraph's may go in by `addItem`.
    """

    hovered = Signal(object)
    """The stop under the pointer or reached by the arrow keys; None on leaving."""
    clicked = Signal(object)
    """The stop clicked, or chosen with Enter."""

    def __init__(self, theme: Theme, name: str) -> None:
        axes = {side: _Axis(side, theme) for side in ("left", "bottom")}
        super().__init__(background=theme.surround.panel, axisItems=axes, enableMenu=False)
        self._theme = theme
        self._stops: Sequence[float] = ()
        self._at: int | None = None
        self._describe: Callable[[Any], str] | None = None
        self._empty = ""
        self._figures: tuple[Sequence[str], Rows] = ((), ())
        self._cursor = pg.InfiniteLine(pen=self.pen(theme.surround.edge, 1))
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setMinimumHeight(theme.px(120))
        self.plotItem.setMouseEnabled(x=False, y=False)
        self.plotItem.hideButtons()
        # pyqtgraph builds this menu though it is never shown, and gives it no parent.
        self.destroyed.connect(self.plotItem.ctrlMenu.deleteLater)
        self.plotItem.layout.setContentsMargins(2, GAP, 2 * GAP, 2)
        axes["left"].setPen(pg.mkPen(None))
        axes["left"].setGrid(150)
        axes["left"].setWidth(theme.px(38))
        axes["left"].setZValue(-1000)
        axes["bottom"].setHeight(theme.px(24))
        self.reset()

    def sizeHint(self) -> QSize:
        return QSize(self.minimumSize())

    def reset(self) -> None:
        self.plotItem.clear()
        self.plotItem.addItem(self._cursor, ignoreBounds=True)
        self._cursor.hide()
        self._stops, self._at, self._empty, self._figures = (), None, "", ((), ())
        self.plotItem.show()
        self.setAccessibleDescription("")

    def show_empty(self, sentence: str) -> None:
        """Shows, in place of the plot, a sentence that says how to get some data."""
        self.reset()
        self._empty = sentence
        self.plotItem.hide()
        self.setAccessibleDescription(sentence)
        self.viewport().update()

    def pen(self, colour: str | QColor, width: float = 2, dash: int = 0) -> Any:
        """Its width follows the screen's scale, as pyqtgraph's own would not."""
        return pg.mkPen(
            colour, width=width * self._theme.zoom * self.devicePixelRatioF(), style=DASHES[dash]
        )

    def line(
        self, xs: Sequence[float], ys: Sequence[float], colour: str, dash: int = 0, **options: Any
    ) -> Any:
        """`dash` indexes `DASHES`. `fill=True` shades the area below; the rest is pyqtgraph's."""
        if options.pop("fill", False):
            options.update(fillLevel=0, brush=faded(colour, 0.12))
        options.setdefault("antialias", len(xs) <= _MOST_SMOOTHED)
        pen = self.pen(colour, 2.4, dash)
        return self._add(pg.PlotCurveItem(np.array(xs), np.array(ys), pen=pen, **options))

    def dots(
        self,
        xs: Sequence[float],
        ys: Sequence[float],
        colour: str,
        symbol: str = "o",
        size: int = 9,
    ) -> Any:
        """`symbol` is one of pyqtgraph's: "o", "s", "t", "d", "x" and so on."""
        rim = pg.mkPen(self._theme.surround.panel)
        style = {"symbol": symbol, "size": size, "pen": rim, "brush": pg.mkBrush(colour)}
        return self._add(pg.ScatterPlotItem(x=list(xs), y=list(ys), antialias=True, **style))

    def rule(self, *, x: float | None = None, y: float | None = None, text: str = "") -> Any:
        """A dashed line across the plot, such as a target or the start of a round."""
        colours = self._theme.surround
        pen = self.pen(colours.edge, 1, dash=1)
        line = pg.InfiniteLine(y if x is None else x, angle=0 if x is None else 90, pen=pen)
        if text:
            words = pg.InfLineLabel(line, position=0 if x is None else 1, anchors=[(0, 0)] * 2)
            words.setColor(colours.muted)
            words.setFont(self._theme.font(Type.CAPTION))
            words.format = text.replace("{", "{{").replace("}", "}}")
            words.setText(text)
        self.plotItem.addItem(line, ignoreBounds=True)
        return line

    def set_ranges(self, x: tuple[float, float], y: tuple[float, float]) -> None:
        self.plotItem.setRange(xRange=x, yRange=y, padding=0)

    def name_ticks(self, side: str, name: Callable[[int], str]) -> None:
        """Words the marks of the "left" or "bottom" axis."""
        axis = self.plotItem.getAxis(side)
        axis.name_tick, axis.picture = name, None
        axis.update()

    def set_stops(self, xs: Sequence[float], describe: Callable[[Any], str] | None = None) -> None:
        """The rising x values that can be pointed at. `describe` words one for a screen reader."""
        self._stops, self._describe, self._at = xs, describe, None
        self._cursor.hide()

    def set_figures(self, headings: Sequence[str], rows: Rows) -> None:
        self._figures = (headings, rows)
        self.setAccessibleDescription(_("The arrow keys move along the chart. T shows a table."))

    def show_figures(self) -> Sheet:
        """Opens the figures as a table. So does the T key."""
        return show_figures(self, self._theme, self.accessibleName(), *self._figures)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._empty:
            room = QRectF(self.viewport().rect()).adjusted(2 * GAP, 0, -2 * GAP, 0)
            with QPainter(self.viewport()) as painter:
                painter.setPen(QColor(self._theme.surround.muted))
                painter.setFont(self._theme.font())
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(room, flags, self._empty)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(self._nearest(event.position()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._point_at(self._nearest(event.position()))
            self._choose()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def wheelEvent(self, event: QEvent) -> None:
        event.ignore()

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        last, key = len(self._stops) - 1, key_of(event)
        places: dict[int, int] = {
            Qt.Key.Key_Left: last if self._at is None else max(0, self._at - 1),
            Qt.Key.Key_Right: 0 if self._at is None else min(last, self._at + 1),
            Qt.Key.Key_Home: 0,
            Qt.Key.Key_End: last,
        }
        if key in places and last >= 0:
            self._point_at(places[key])
            if self._describe:
                words = self._describe(self._stops[places[key]])
                announce(self, words)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._choose()
        elif key == Qt.Key.Key_T and self._figures[0]:
            self.show_figures()
        else:
            event.ignore()

    def _add(self, item: Any) -> Any:
        self.plotItem.addItem(item)
        return item

    def _nearest(self, place: QPointF) -> int | None:
        if not len(self._stops):
            return None
        x = self.plotItem.vb.mapSceneToView(self.mapToScene(place.toPoint())).x()
        after = bisect(self._stops, x)
        around = range(max(0, after - 1), min(len(self._stops), after + 1))
        return min(around, key=lambda index: abs(self._stops[index] - x))

    def _point_at(self, index: int | None) -> None:
        if index != self._at:
            self._at = index
            self._cursor.setVisible(index is not None)
            if index is not None:
                self._cursor.setPos(self._stops[index])
            self.hovered.emit(None if index is None else self._stops[index])

    def _choose(self) -> None:
        if self._at is not None:
            self.clicked.emit(self._stops[self._at])

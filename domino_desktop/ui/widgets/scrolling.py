"""Areas that scroll when a small window or large text leaves too little room."""

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QAccessible, QColor, QLinearGradient, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QLabel,
    QLayout,
    QScrollArea,
    QScrollBar,
    QScroller,
    QWidget,
)

from domino_desktop.ui.widgets.announcing import announce

_SHADE = 14
_LAYING_OUT_MS = 30


def scrolled(layout: QLayout) -> QScrollArea:
    inside = QWidget()
    inside.setProperty("role", "scrolled")
    inside.setLayout(layout)
    # Given a widget that it did not make, PySide loads every class of widget to find its kind.
    area, viewport = QScrollArea(), QWidget()
    area.setViewport(viewport)
    bar = QScrollBar()
    area.setVerticalScrollBar(bar)
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(inside)
    scroll_by_touch(viewport)
    viewport.installEventFilter(_Shades(area, bar))
    return area


def scroll_by_touch(viewport: QWidget) -> None:
    QScroller.grabGesture(viewport)
    # Each grab is a new type of gesture, for which PySide makes a class and keeps it for good.
    getattr(Qt.GestureType, "_sbk_missing_", {}).clear()
    viewport.installEventFilter(_SwipeIsNoClick(viewport))


class _SwipeIsNoClick(QObject):
    """Qt also turns a finger into a mouse, which would click whatever a swipe began on."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Scroll and isinstance(watched, QWidget):
            away, left = QPointF(-1, -1), Qt.MouseButton.LeftButton
            keys = Qt.KeyboardModifier.NoModifier
            release = QMouseEvent(QEvent.Type.MouseButtonRelease, away, away, left, left, keys)
            for button in watched.findChildren(QAbstractButton):
                if button.isDown():
                    QApplication.sendEvent(button, release)
        return False


def reading(layout: QLayout, name: str) -> QScrollArea:
    """A page of text, which takes the focus so that keys scroll it and a reader reads it."""
    area = scrolled(layout)
    area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    area.setAccessibleName(name)
    area.installEventFilter(_ReadOnFocus(area))
    return area


class _ReadOnFocus(QObject):
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        is_heard = event.type() == QEvent.Type.FocusIn and QAccessible.isActive()
        if is_heard and isinstance(watched, QWidget):
            # Afterwards, or the reader would break off to name what has the focus.
            QTimer.singleShot(_LAYING_OUT_MS, watched, lambda: _read(watched))
        return False


def _read(page: QWidget) -> None:
    if page.hasFocus():
        labels = (each for each in page.findChildren(QLabel) if each.isVisible())
        from domino_desktop.text.words import read_aloud  # It loads the engine.

        announce(page, read_aloud([each.text() for each in labels if each.text()]))


def reveal(widget: QWidget) -> None:
    """Scrolls to the widget, or to its top if it is too tall, once it has been laid out."""

    def scroll() -> None:
        area = widget.parentWidget()
        while area and not isinstance(area, QScrollArea):
            area = area.parentWidget()
        if isinstance(area, QScrollArea) and (inside := area.widget()):
            top = widget.mapTo(inside, widget.rect().topLeft()).y()
            area.ensureVisible(0, top + widget.height(), 0, 0)
            area.ensureVisible(0, top, 0, 0)

    QTimer.singleShot(_LAYING_OUT_MS, widget, scroll)


class _Shades(QWidget):
    """A rule and a shadow along each edge behind which there is more to see."""

    def __init__(self, area: QScrollArea, bar: QScrollBar) -> None:
        super().__init__(area)
        self._bar = bar
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._bar.valueChanged.connect(self._follow)
        self._bar.rangeChanged.connect(self._follow)
        self._follow()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(watched, QWidget):
            self.setGeometry(watched.geometry())
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        bar, width, height = self._bar, self.width(), self.height()
        line = self.palette().placeholderText().color()
        line.setAlpha(110)
        edges = ((bar.value() > 0, 0, _SHADE), (bar.value() < bar.maximum(), height, -_SHADE))
        with QPainter(self) as painter:
            for more, edge, inward in edges:
                if more:
                    shade = QLinearGradient(0, edge, 0, edge + inward)
                    shade.setColorAt(0, QColor(0, 0, 0, 70))
                    shade.setColorAt(1, QColor(0, 0, 0, 0))
                    painter.fillRect(QRectF(0, edge, width, inward).normalized(), shade)
                    painter.fillRect(QRectF(0, edge - 1, width, 2), line)

    def _follow(self) -> None:
        self.setVisible(self._bar.maximum() > 0)
        self.update()

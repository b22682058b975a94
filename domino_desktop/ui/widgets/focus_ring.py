"""A ring about whatever has the keyboard's focus, shown once the keyboard is used to move it."""

import shiboken6
from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QApplication, QWidget


class _Ring(QWidget):
    """A child of the focused widget, so that it moves, scrolls and goes with it."""

    def __init__(self, focus: QWidget) -> None:
        super().__init__(focus)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.resize(focus.size())
        focus.installEventFilter(self)
        self.show()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(watched, QWidget):
            self.resize(watched.size())
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        palette = QApplication.palette()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for brush, inset in ((palette.window(), 3.5), (palette.text(), 1.5)):
                painter.setPen(QPen(brush, 2.5))
                rect = QRectF(self.rect()).adjusted(inset, inset, -inset, -inset)
                painter.drawRoundedRect(rect, 10 - inset, 10 - inset)


class FocusRing(QObject):
    def __init__(self, app: QApplication, parent: QObject) -> None:
        super().__init__(parent)
        self._ring: _Ring | None = None
        app.focusChanged.connect(self._follow)

    def _follow(self) -> None:
        if self._ring is not None and shiboken6.isValid(self._ring):
            self._ring.hide()
            self._ring.deleteLater()
        self._ring, focus = None, QApplication.focusWidget()
        by_keyboard = Qt.WidgetAttribute.WA_KeyboardFocusChange
        if focus and not focus.isWindow() and focus.window().testAttribute(by_keyboard):
            self._ring = _Ring(focus)

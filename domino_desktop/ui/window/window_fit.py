"""Keeps the window, with its title bar, inside the screen that it is on."""

from PySide6.QtCore import QMargins, QObject, QRect, QSize, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget

SMALLEST = QSize(800, 520)
"""The least size that the screens are designed for. A smaller monitor overrules it."""
_USUAL_FRAME = QMargins(8, 40, 8, 8)
"""Room for the system's title bar and borders, whose true size is not known until it shows."""
_SETTLE_MS = 300
"""The system takes a moment to frame a window, or to move it off an unplugged monitor."""
_FILLING = Qt.WindowState.WindowMaximized | Qt.WindowState.WindowFullScreen


def fitted(window: QRect, room: QRect) -> QRect:
    """The nearest rectangle that lies in the room."""
    size = window.size().boundedTo(room.size())
    left = max(room.left(), min(window.left(), room.left() + room.width() - size.width()))
    top = max(room.top(), min(window.top(), room.top() + room.height() - size.height()))
    return QRect(left, top, size.width(), size.height())


class WindowFit(QObject):
    """Make it before the window shows. It acts again whenever the monitors change."""

    def __init__(self, app: QGuiApplication, window: QWidget, *, is_first_launch: bool) -> None:
        super().__init__(window)
        self._window, self._scale = window, window.devicePixelRatioF()
        self._soon = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._soon.timeout.connect(self.fit)
        app.screenAdded.connect(self._watch)
        app.screenRemoved.connect(self._fit_soon)
        for screen in app.screens():
            self._watch(screen)
        wanted = window.size()
        self.fit()
        if is_first_launch and window.size() != wanted:
            window.setWindowState(Qt.WindowState.WindowMaximized)

    def fit(self) -> None:
        window = self._window
        room = window.screen().availableGeometry()
        # A scaled screen rounds both its own size and the frame's, by up to a pixel.
        slack = int(window.devicePixelRatioF() != 1)
        room.adjust(0, 0, -slack, -slack)
        frame = window.windowHandle().frameMargins() if window.isVisible() else _USUAL_FRAME
        window.setMinimumSize(SMALLEST.boundedTo(room.size().shrunkBy(frame)))
        outer = QRect(window.pos(), window.size().grownBy(frame))
        scale, self._scale = self._scale, window.devicePixelRatioF()
        if (state := window.windowState()) & _FILLING:
            if scale != self._scale:
                # Qt would keep the size that it had at the old scale, and crop the window.
                window.setWindowState(state & ~_FILLING)
                QTimer.singleShot(_SETTLE_MS, window, lambda: window.setWindowState(state))
        elif not room.contains(outer):
            place = fitted(outer, room)
            window.resize(place.size().shrunkBy(frame))
            window.move(place.topLeft())

    def _watch(self, screen: QScreen) -> None:
        screen.availableGeometryChanged.connect(self._fit_soon)
        screen.logicalDotsPerInchChanged.connect(self._fit_soon)
        self._fit_soon()

    def _fit_soon(self) -> None:
        self._soon.start()

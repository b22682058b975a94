"""Letter keys and shortcuts by their place, for keyboards whose letters are not Latin."""

import sys

import shiboken6
from PySide6.QtCore import QEvent, QKeyCombination, QObject, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit, QWidget

_PLACES = "QWERTYUIOPASDFGHJKLZXCVBNM,"
_SCAN_CODES = (*range(16, 26), *range(30, 39), *range(44, 52))
"""Of those places, as a PC's keyboard numbers them. X11 and Wayland add 8."""
_MAC_CODES = (
    *(12, 13, 14, 15, 17, 16, 32, 34, 31, 35),
    *(0, 1, 2, 3, 5, 4, 38, 40, 37),
    *(6, 7, 8, 9, 11, 45, 46, 43),
)
_LAYOUTS = (
    "ЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬБ",
    "  ΕΡΤΥΘΙΟΠΑΣΔΦΓΗΞΚΛΖΧΨΩΒΝΜ ",
    "  קראטוןםפשדגכעיחלךזסבהנמצת",
    "ضصثقفغعهخحشسيبلاتنمئءؤر\ufefbىةو",
)
"""What Russian, Greek, Hebrew and Arabic have in those places, for a key that comes with no code,
as from a keyboard on the screen."""
_NOT_LATIN = range(0x370, 0x10000)


def key_of(event: QKeyEvent) -> int:
    """The event's key or, for a letter of another script, the Latin one in its place."""
    key, place = event.key(), _place_of(event)
    if key in _NOT_LATIN:
        typed = (_PLACES[layout.index(chr(key))] for layout in _LAYOUTS if chr(key) in layout)
        return ord(place or next(typed, chr(key)))
    # Greek and Hebrew have these two marks where Q is.
    return ord(place) if place == "Q" and key in (ord(";"), ord("/")) else key


def _place_of(event: QKeyEvent) -> str:
    if sys.platform == "darwin":
        codes, code = _MAC_CODES, event.nativeVirtualKey() if event.spontaneous() else -1
    else:
        codes, code = _SCAN_CODES, event.nativeScanCode() - 8 * (sys.platform != "win32")
    return _PLACES[codes.index(code)] if code in codes else ""


class ShortcutsByPlace(QObject):
    """Qt finds Ctrl+Z by its letter, so it needs a Latin layout to be installed too.

    Only the widget with the focus is watched, since a filter on every event would slow each frame.
    """

    def __init__(self, app: QApplication, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._watched: QWidget | None = None
        app.focusChanged.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        if self._watched is not None and shiboken6.isValid(self._watched):
            self._watched.removeEventFilter(self)
        self._watched = QApplication.focusWidget() or self._window
        # The focus leaves a window while it is being destroyed.
        if shiboken6.isValid(self._watched):
            self._watched.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        key, held = key_of(event), event.modifiers()
        if key == event.key() or not held & Qt.KeyboardModifier.ControlModifier:
            return False
        if isinstance(watched, QLineEdit | QPlainTextEdit):
            latin = QKeyEvent(event.type(), key, held)
            watched.keyPressEvent(latin)
            if latin.isAccepted():
                return True
        if QApplication.activeModalWidget() is None:
            keys = QKeySequence(QKeyCombination(held, Qt.Key(key)))
            for action in self._window.findChildren(QAction):
                if keys in action.shortcuts():
                    action.trigger()
                    return True
        return False

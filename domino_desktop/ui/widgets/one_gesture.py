"""Keeps a button that has just appeared out of the gesture that brought it."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPushButton

_PRESSING_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)


class _FreshPressOnly(QObject):
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        repeats = isinstance(event, QKeyEvent) and event.isAutoRepeat()
        is_held = repeats and isinstance(event, QKeyEvent) and event.key() in _PRESSING_KEYS
        return is_held or event.type() == QEvent.Type.MouseButtonDblClick


def need_fresh_press(*buttons: QPushButton) -> None:
    """They then ignore a held key, and the second click of a double click."""
    for each in buttons:
        each.installEventFilter(_FreshPressOnly(each))

"""Ends a widget's life at once, although Qt deletes it only when the event loop is back."""

from collections.abc import Callable
from weakref import WeakMethod

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QDialog, QStackedWidget, QWidget
from shiboken6 import isValid

_DISCARDED = "discarded"


def discard(thing: QObject) -> None:
    """From now on, neither it nor anything in it gets an answer from the controller."""
    thing.setProperty(_DISCARDED, True)
    if isinstance(thing, QWidget):
        thing.hide()
    thing.deleteLater()


def is_alive(thing: QObject | None) -> bool:
    """Whether it is neither deleted nor discarded, and not within anything that is."""
    return thing is None or (
        isValid(thing) and not thing.property(_DISCARDED) and is_alive(thing.parent())
    )


def call_soon(owner: QObject, method: Callable[[], object]) -> None:
    """Once the events in hand are over. PySide would keep an owner that dies first for good."""
    weak = WeakMethod(method)
    QTimer.singleShot(0, owner, lambda: (alive := weak()) and alive())


def close_with_screen(dialog: QDialog, owner: QWidget) -> None:
    """A resize, or a file opened from outside, can close the screen that an answer needs."""
    if screen := _screen_of(owner):
        screen.destroyed.connect(dialog.hide)
        screen.destroyed.connect(dialog.deleteLater)


def _screen_of(widget: QWidget | None) -> QWidget | None:
    """The page of the window's outermost stack that holds it."""
    screen = None
    while widget is not None:
        if isinstance(widget.parentWidget(), QStackedWidget):
            screen = widget
        widget = widget.parentWidget()
    return screen

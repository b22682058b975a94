"""Has a screen reader say something that is not the name of a control."""

import re
from functools import cache
from pathlib import Path

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QApplication, QWidget

FIRST_ORCA_TO_ANNOUNCE = 45
FOCUS_READ_MS = 600
"""The time that Orca is given to read a newly focused widget, with its own description."""


def announce(source: QWidget, text: str) -> None:
    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, text))
    if QAccessible.isActive() and (describer := _describer()):
        describer.add(text)


def has_old_orca(system: Path = Path("/usr")) -> bool:
    """Debian 12 and Ubuntu 22.04 have an Orca that ignores announcements."""
    for path in system.glob("lib*/python3*/*-packages/orca/orca_platform.py"):
        if found := re.search(rb'^version *= "(\d+)', path.read_bytes(), re.MULTILINE):
            return int(found[1]) < FIRST_ORCA_TO_ANNOUNCE
    return False


class FocusDescriber(QObject):
    """Makes the words the focused widget's description for a while, since any Orca reads that."""

    def __init__(self, application: QApplication) -> None:
        super().__init__(application)
        self._waiting: list[str] = []
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._describe)
        application.focusChanged.connect(self._leave)

    def add(self, text: str) -> None:
        self._waiting.append(text)
        if not self._timer.isActive():
            self._timer.start(0)

    def _describe(self) -> None:
        text, self._waiting = "\n".join(self._waiting), []
        if text and (widget := QApplication.focusWidget()):
            present = widget.accessibleDescription()
            if present != widget.property("announced"):
                widget.setProperty("own description", present)
            # Only a change is read, and a player may ask for the same words twice.
            text += " " * (text == present)
            widget.setProperty("announced", text)
            widget.setAccessibleDescription(text)

    def _leave(self, left: QWidget | None) -> None:
        self._timer.start(FOCUS_READ_MS)
        if left:
            # Not yet, or Orca would read it as a change to the widget that still has its ear.
            QTimer.singleShot(0, left, lambda: _restore(left))


def _restore(widget: QWidget) -> None:
    if widget.accessibleDescription() == widget.property("announced"):
        widget.setAccessibleDescription(widget.property("own description"))


@cache
def _describer() -> FocusDescriber | None:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    return FocusDescriber(application) if has_old_orca() else None

"""The screens of the window, one on top of another."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QScrollArea, QStackedWidget, QWidget

from domino_desktop.ui.shell.routes import Route
from domino_desktop.ui.shell.screen import Screen
from domino_desktop.ui.widgets.lifetime import discard


class Stack(QStackedWidget):
    def __init__(self) -> None:
        super().__init__()
        self.screens: list[Screen] = []
        self._kinds: list[type[Route]] = []
        """The kind of route by which each screen was opened."""

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    def push(self, screen: Screen, kind: type[Route], *, above: int | None = None) -> None:
        """`above` is how many of the present screens to keep; all of them by default."""
        if self.screens:
            self.top.left()
        self._cut(len(self.screens) if above is None else above)
        self._kinds[len(self.screens) :] = [kind]
        self.screens.append(screen)
        self.addWidget(screen)
        if title := screen.accessibleName():
            screen.shell.announce(title)
        self._enter()

    def keep(self, count: int) -> None:
        if 0 < count < len(self.screens):
            self.top.left()
            self._cut(count)
            self._enter()

    def go_back_to(self, kind: type[Route]) -> bool:
        """False if no screen of that kind is open."""
        if is_open := kind in self._kinds[: len(self.screens)]:
            self.keep(self._kinds.index(kind) + 1)
        return is_open

    def reopen(self) -> None:
        """Builds every screen anew, and keeps the focus and the scrolling of the one in view."""
        old, focus = self.top, self.top.focusWidget()
        stops = _stops(old)
        scrolled = [area.verticalScrollBar().value() for area in old.findChildren(QScrollArea)]
        old.left()
        fresh = [screen.reopen() for screen in self.screens]
        self._cut(0)
        self.screens = fresh
        for screen in fresh:
            self.addWidget(screen)
        self._enter()
        new = self.top
        if focus in stops and len(_stops(new)) == len(stops):
            _stops(new)[stops.index(focus)].setFocus()

        def scroll() -> None:
            for area, value in zip(new.findChildren(QScrollArea), scrolled, strict=False):
                area.verticalScrollBar().setValue(value)
                if (focused := new.focusWidget()) and area.isAncestorOf(focused):
                    area.ensureWidgetVisible(focused)

        QTimer.singleShot(30, new, scroll)

    def _cut(self, count: int) -> None:
        while len(self.screens) > count:
            screen = self.screens.pop()
            self.removeWidget(screen)
            discard(screen)

    def _enter(self) -> None:
        self.top.setEnabled(True)
        self.setCurrentWidget(self.top)
        self.top.entered()
        # A covered screen may still hear from the controller, and must not take the focus then.
        for screen in self.screens[:-1]:
            screen.setEnabled(False)


def _stops(screen: Screen) -> list[QWidget]:
    tabbed = Qt.FocusPolicy.TabFocus
    return [each for each in screen.findChildren(QWidget) if each.focusPolicy() & tabbed]

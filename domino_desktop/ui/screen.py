"""What a screen is, and all that it may ask of the window around it."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QBoxLayout, QWidget

from domino_desktop.storage.settings import Settings
from domino_desktop.text import _
from domino_desktop.ui.look.theme import Theme
from domino_desktop.ui.look.widgets import Part, button, label, row

if TYPE_CHECKING:
    from collections.abc import Generator

    from domino_desktop.engine.match import Match
    from domino_desktop.storage.store import Store

T = TypeVar("T")


class Shell(Protocol):
    @property
    def settings(self) -> Settings: ...

    @property
    def theme(self) -> Theme: ...

    def change_settings(self, **changes: Any) -> None:
        """Saves them. A change of look or language then has every screen `reopen`."""

    def push(self, screen: "Screen") -> None:
        """Shows a screen on top of the one in view."""

    def back(self) -> None:
        """Closes the screen in view. Escape does the same."""

    def play(self, match: "Match") -> None:
        """Starts a match at the table, or plays on from a position, as a new saved game."""

    def resume(self, match_id: str) -> None:
        """Returns to a saved game."""

    def ask(self, owner: QObject, job: "Callable[[Store], T]", done: Callable[[T], object]) -> None:
        """Runs a quick job on the controller thread. `done` runs here, if the owner still lives."""

    def work(
        self,
        owner: QObject,
        job: "Generator[Any, None, T]",
        done: Callable[[T], object],
        progress: Callable[[Any], object] | None = None,
    ) -> Callable[[], None]:
        """Runs a long job there in slices, and returns a call that cancels it.

        Whatever it yields, other than None, goes to `progress`. It stops if the owner is deleted.
        """

    def choose_file(
        self, title: str, kinds: str, chosen: Callable[[Path], object], save_as: str | None = None
    ) -> None:
        """Asks for a file to open or, given a name, to write. An `OSError` in `chosen` is shown."""

    def open_record(self, chosen: "Callable[[Match], object] | None" = None) -> None:
        """Asks for a record and reads it. With no `chosen`, it opens at the table."""

    def save_record(self, match: "Match") -> None:
        """Asks where, and writes the match as a record."""

    def notify(self, text: str) -> None:
        """Shows a passing notice."""

    def announce(self, text: str) -> None:
        """Has a screen reader say the text."""

    def sound(self, name: str) -> None:
        """Plays a sound of `resources/sounds`."""


class Screen(QWidget):
    """A page that fills the window. It is built in one theme and language, and never restyled."""

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self.shell = shell
        self.theme = shell.theme

    def reopen(self) -> "Screen":
        """A new screen in the same state, in the look and language now in force."""
        return type(self)(self.shell)

    def entered(self) -> None:
        """Called whenever it comes into view."""

    def left(self) -> None:
        """Called when it is covered or closed."""

    def settings_changed(self) -> None:
        """Called after a change of settings that needs no `reopen`."""

    def header(self, title: str, *extras: Part) -> QBoxLayout:
        """A back button and a title, with anything else on the right."""
        back = button(self.theme, _("Back"), self.shell.back, "icon", "back")
        heading = row(back)
        heading.addWidget(label(title, "title"), 1)
        heading.addLayout(row(*extras))
        return heading

"""What a screen is, and all that it may ask of the window around it."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Protocol

from PySide6.QtWidgets import QBoxLayout, QWidget

from domino_desktop.storage.settings import Settings
from domino_desktop.text import _
from domino_desktop.ui.art.theme import Theme
from domino_desktop.ui.widgets.basic import Part, button, label, row
from domino_desktop.ui.widgets.tab_order import order_tab_stops

if TYPE_CHECKING:
    from datetime import date

    from domino_desktop.engine.match import Match
    from domino_desktop.play.messages import Snapshot
    from domino_desktop.ui.printing.pages import Document
    from domino_desktop.ui.shell.controller_thread import ControllerThread
    from domino_desktop.ui.shell.file_dialogs import FileDialogs
    from domino_desktop.ui.shell.known_profiles import KnownProfiles


class Shell(Protocol):
    @property
    def settings(self) -> Settings: ...

    @property
    def theme(self) -> Theme: ...

    @property
    def snapshot(self) -> "Snapshot | None":
        """The latest of the match on the table."""

    @property
    def way_back(self) -> Callable[[], object] | None:
        """To the review from which the match on the table is another try."""

    @property
    def controller(self) -> "ControllerThread": ...

    @property
    def files(self) -> "FileDialogs": ...

    @property
    def profiles(self) -> "KnownProfiles": ...

    def height(self) -> int: ...

    def change_settings(self, **changes: Any) -> None:
        """Saves them. A change of look or language then has every screen `reopen`."""

    def push(self, screen: "Screen") -> None:
        """Shows a screen on top of the one in view."""

    def back(self) -> None:
        """Closes the screen in view. Escape does the same."""

    def play(
        self, match: "Match", *, dealing: bool = False, way_back: Callable[[], object] | None = None
    ) -> None:
        """Puts a copy of a match on the table. `dealing` begins it now, with the deal.

        With a `way_back`, the table has a button that leads back to the review.
        """

    def resume(self, match_id: str) -> None:
        """Returns to a saved game."""

    def review(self, match: "Match", match_id: str = "") -> None:
        """With the id of a finished match, the accuracy that is found goes into its history."""

    def print_document(self, document: "Document") -> None:
        """Shows its pages, to be printed or saved as a PDF."""

    def set_up_position(self, start: "Match | None", use: Callable[["Match"], object]) -> None:
        """Has the player arrange a position of a line game, and hands it over."""

    def open_file(self, name: str) -> None:
        """Puts a record on the table, or shows a lesson pack."""

    def open_rule_book(self, game: str) -> None:
        """At that game's page."""

    def open_calendar(self, day: "date") -> None:
        """At that day's deal."""

    def command(self, name: str) -> None:
        """Does what the item of that name in `menus.py` does."""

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

    @classmethod
    def open_over(cls, below: "Screen") -> None:
        """Opens it from a menu. A screen that needs something slow first can wait for that."""
        below.shell.push(cls(below.shell))

    def reopen(self) -> "Screen":
        """A new screen in the same state, in the look and language now in force."""
        return type(self)(self.shell)

    def commands(self) -> dict[str, Callable[[], object]]:
        """The items of the menus that this screen can do just now."""
        return {}

    def entered(self) -> None:
        """Called whenever it comes into view."""
        self.setFocus()

    def left(self) -> None:
        """Called when it is covered or closed."""

    def settings_changed(self) -> None:
        """Called after a change of settings that needs no `reopen`."""

    def focusNextPrevChild(self, forward: bool) -> bool:
        order_tab_stops(self)
        return super().focusNextPrevChild(forward)

    def header(self, title: str, *extras: Part) -> QBoxLayout:
        """A back button and a title, with anything else on the right."""
        self.setAccessibleName(title)
        back = button(self.theme, _("Back"), self.shell.back, "icon", "back")
        heading = row(back)
        heading.addWidget(label(title, "title"), 1)
        heading.addLayout(row(*extras))
        return heading

"""What a screen is, and all that it may ask of the window around it."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol

from PySide6.QtWidgets import QBoxLayout, QWidget

from domino_desktop.text import _
from domino_desktop.ui.shell.known_profiles import ProfileServices
from domino_desktop.ui.shell.routes import Review, Route
from domino_desktop.ui.widgets.basic import Part, button, label, row
from domino_desktop.ui.widgets.tab_order import order_tab_stops

if TYPE_CHECKING:
    from domino_desktop.career.store import Store
    from domino_desktop.engine.match import Match
    from domino_desktop.storage.match_details import MatchDetails
    from domino_desktop.ui.shell.file_dialogs import FileDialogs
    from domino_desktop.ui.shell.voice import Voice


class Shell(ProfileServices, Protocol):
    @property
    def files(self) -> "FileDialogs": ...

    @property
    def voice(self) -> "Voice": ...

    def height(self) -> int: ...

    def open(self, route: Route) -> None:
        """Shows a screen on top of the one in view."""

    def back(self) -> None:
        """Closes the screen in view. Escape does the same."""

    def play(
        self,
        match: "Match",
        *,
        dealing: bool = False,
        way_back: Route | None = None,
        details: "MatchDetails | None" = None,
    ) -> None:
        """Puts a copy of a match on the table. `dealing` begins it now, with the deal.

        With a `way_back`, the table has a button that leads back to the review.
        """

    def resume(self, match_id: str) -> None:
        """Returns to a saved game."""

    def command(self, name: str) -> None:
        """Does what the item of that name in `menus.py` does."""


class Screen(QWidget):
    """A page that fills the window. It is built in one theme and language, and never restyled."""

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self.shell = shell
        self.theme = shell.theme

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

    def review_stored(self, match_id: str) -> None:
        self.use_stored(match_id, lambda match: self.shell.open(Review(match, match_id)))

    def use_stored(self, match_id: str, use: Callable[["Match"], object]) -> None:
        """Hands over a finished match, unless it would give away deals that are in play."""
        from domino_desktop.play.live_secrets import STILL_IN_PLAY, gives_away_deals

        viewer = self.shell.settings.profile

        def load(store: "Store") -> tuple["Match | None", bool]:
            match = store.load(match_id)
            return match, bool(match and gives_away_deals(store, match, viewer))

        def hand_over(found: tuple["Match | None", bool]) -> None:
            match, is_secret = found
            if is_secret:
                self.shell.notify(_(STILL_IN_PLAY))
            elif match:
                use(match)

        self.shell.controller.ask(self, load, hand_over)

    def header(self, title: str, *extras: Part) -> QBoxLayout:
        """A back button and a title, with anything else on the right."""
        self.setAccessibleName(title)
        back = button(self.theme, _("Back"), self.shell.back, "icon", "back")
        heading = row(back)
        heading.addWidget(label(title, "title"), 1)
        heading.addLayout(row(*extras))
        return heading

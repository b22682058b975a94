"""The part of the window that dialogs and widgets use. `Shell` adds what only screens need."""

from typing import TYPE_CHECKING, Any, Protocol

from domino_desktop.storage.settings import Settings
from domino_desktop.ui.art.theme import Theme

if TYPE_CHECKING:
    from domino_desktop.ui.shell.controller_thread import ControllerThread


class Services(Protocol):
    @property
    def settings(self) -> Settings: ...

    @property
    def theme(self) -> Theme: ...

    @property
    def controller(self) -> "ControllerThread": ...

    def change_settings(self, **changes: Any) -> None:
        """Saves them. A change of look or language then has every screen `reopen`."""

    def notify(self, text: str) -> None:
        """Shows a passing notice."""

    def announce(self, text: str) -> None:
        """Has a screen reader say the text."""

    def speak(self, text: str) -> None:
        """Announces the text and, with Read aloud on, says it in place of what was being said."""

    def sound(self, name: str) -> None:
        """Plays a sound of `resources/sounds`."""

"""The window's copy of the list of profiles. It loads nothing of the game."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from domino_desktop.ui.shell.services import Services

if TYPE_CHECKING:
    from domino_desktop.career.store import Profile


class KnownProfiles(QObject):
    changed = Signal()
    """The list, or whoever is playing."""
    refreshed = Signal()
    """The list was read again, as it is after a restore, whether or not it changed."""

    def __init__(self, parent: QObject, shell: Services) -> None:
        super().__init__(parent)
        self._shell = shell
        self.all: tuple[Profile, ...] = ()

    @property
    def names(self) -> list[str]:
        """Whoever is playing is always among them."""
        return list(
            dict.fromkeys([*(each.name for each in self.all), self._shell.settings.profile])
        )

    def picture_of(self, name: str) -> str:
        return next((each.picture for each in self.all if each.name == name), "")

    def choose(self, name: str) -> None:
        self._shell.change_settings(profile=name, profile_chosen=True)
        self.changed.emit()

    def refresh(self) -> None:
        self._shell.controller.ask(self, lambda store: store.profiles(), self.take)

    def take(self, profiles: "tuple[Profile, ...]") -> None:
        before, self.all, settings = self.all, profiles, self._shell.settings
        is_known = any(each.name == settings.profile for each in profiles)
        first = profiles[0].name if profiles else settings.profile
        if first != settings.profile and not (settings.profile_chosen and is_known):
            self._shell.change_settings(profile=first)
        if (before, settings.profile) != (profiles, self._shell.settings.profile):
            self.changed.emit()
        self.refreshed.emit()

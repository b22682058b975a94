"""The window's copy of the list of profiles. It loads nothing of the game."""

from typing import TYPE_CHECKING, Protocol

from PySide6.QtCore import QObject, Signal

from domino_desktop.ui.shell.services import Services

if TYPE_CHECKING:
    from domino_desktop.engine.match import Player
    from domino_desktop.storage.entries import Profile


class KnownProfiles(QObject):
    """A profile is given by any of its ids, or by "" for the unnamed one."""

    changed = Signal()
    """The list, or whoever is playing."""
    refreshed = Signal()
    """The list was read again, as it is after a restore, whether or not it changed."""

    def __init__(self, parent: QObject, shell: Services) -> None:
        super().__init__(parent)
        self._shell = shell
        self.all: tuple[Profile, ...] = ()

    @property
    def ids(self) -> list[str]:
        """Whoever is playing is always among them."""
        return list(dict.fromkeys([*(each.id for each in self.all), self._shell.settings.profile]))

    @property
    def playing(self) -> "Player":
        return self.player(self._shell.settings.profile)

    def find(self, profile: str) -> "Profile | None":
        if not profile:
            return next((each for each in self.all if not each.name), None)
        return next((each for each in self.all if profile in (each.id, *each.other_ids)), None)

    def name_of(self, profile: str) -> str:
        return found.name if (found := self.find(profile)) else ""

    def picture_of(self, profile: str) -> str:
        return found.picture if (found := self.find(profile)) else ""

    def player(self, profile: str) -> "Player":
        """An unnamed person, if there is no such profile."""
        from domino_desktop.engine.match import Player

        return found.player if (found := self.find(profile)) else Player()

    def choose(self, profile: str) -> None:
        found = self.find(profile)
        self._shell.change_settings(profile=found.id if found else profile, profile_chosen=True)
        self.changed.emit()

    def refresh(self) -> None:
        self._shell.controller.ask(self, lambda store: store.profiles(), self.take)

    def take(self, profiles: "tuple[Profile, ...]") -> None:
        """Whoever is playing goes on playing. If that is nobody, the first profile does."""
        before, self.all, settings = self.all, profiles, self._shell.settings
        playing = self.find(settings.profile)
        if not playing and (settings.profile or not settings.profile_chosen):
            playing = next(iter(profiles), None)
        if playing and playing.id != settings.profile:
            self._shell.change_settings(profile=playing.id)
        if (before, settings.profile) != (profiles, self._shell.settings.profile):
            self.changed.emit()
        self.refreshed.emit()


class ProfileServices(Services, Protocol):
    """For the widgets that show or choose profiles."""

    @property
    def profiles(self) -> KnownProfiles: ...

"""Controls that choose a profile: the one who is playing, or one to look at."""

from collections.abc import Callable

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon

from domino_desktop.text import _
from domino_desktop.ui.art.portraits import portrait
from domino_desktop.ui.progress.profile_words import profile_name
from domino_desktop.ui.shell.known_profiles import ProfileServices
from domino_desktop.ui.shell.screen import Shell
from domino_desktop.ui.widgets.drop_down import DropDown


class ProfilePicker(DropDown):
    """Every profile, and a way to make one. `on_choice` hears only of the player's choices."""

    def __init__(
        self,
        shell: ProfileServices,
        profile: str,
        on_choice: Callable[[str], object],
        *,
        title: str = "",
        can_add: bool = True,
    ) -> None:
        super().__init__(title or _("Profile"))
        self._shell, self._chosen, self._on_choice = shell, profile, on_choice
        self._ids = [profile]
        self._actions = [(_("New profile…"), self._add)] * can_add
        self.setMaxVisibleItems(10)
        self.setIconSize(QSize(32, 32))
        self.activated.connect(self._take)
        shell.profiles.changed.connect(self._fill)
        self._fill()

    def set_value(self, profile: str) -> None:
        self._chosen = profile
        self._fill()

    def _fill(self) -> None:
        known = self._shell.profiles
        self._chosen = found.id if (found := known.find(self._chosen)) else self._chosen
        self._ids = list(dict.fromkeys([*known.ids, self._chosen]))
        self.clear()
        for profile in self._ids:
            icon = QIcon(portrait(known.picture_of(profile), self.iconSize().width()))
            self.addItem(icon, profile_name(known.name_of(profile)))
        self.addItems([text for text, _action in self._actions])
        self.setCurrentIndex(self._ids.index(self._chosen))

    def _take(self, index: int) -> None:
        if index < len(self._ids):
            self._choose(self._ids[index])
        else:
            self.setCurrentIndex(self._ids.index(self._chosen))
            self._actions[index - len(self._ids)][1]()

    def _choose(self, profile: str) -> None:
        self.set_value(profile)
        self._on_choice(profile)

    def _add(self) -> None:
        from domino_desktop.ui.progress.profile_sheet import ProfileSheet
        from domino_desktop.ui.widgets.lifetime import is_alive

        ProfileSheet(
            self,
            self._shell,
            None,
            lambda profile: self._choose(profile) if is_alive(self) else None,
        )


class ProfileButton(ProfilePicker):
    """Chooses who is playing. Whatever depends on that can follow `shell.profiles.changed`."""

    def __init__(self, shell: Shell, *, can_add: bool = True) -> None:
        title, known = _("Who is playing"), shell.profiles
        super().__init__(shell, shell.settings.profile, known.choose, title=title, can_add=can_add)
        if can_add:
            self._actions.append((_("All profiles…"), lambda: shell.command("profiles")))
            self._fill()

    def _fill(self) -> None:
        self._chosen = self._shell.settings.profile
        super()._fill()

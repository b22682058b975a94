"""Asks for a profile's name and picture, for a new one or a change."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QLineEdit, QPushButton, QWidget

from domino_desktop.career.store import Store
from domino_desktop.engine.match import NAME_LIMIT
from domino_desktop.storage.entries import Profile, name_key, new_id
from domino_desktop.text import N_, _
from domino_desktop.ui.art.portraits import PICTURES, portrait
from domino_desktop.ui.progress.profile_words import profile_name
from domino_desktop.ui.shell.known_profiles import ProfileServices
from domino_desktop.ui.widgets.basic import button, label
from domino_desktop.ui.widgets.sheet import Sheet

_PICTURE_NAMES = {
    "sun": N_("Sun"),
    "moon": N_("Moon"),
    "star": N_("Star"),
    "flower": N_("Flower"),
    "heart": N_("Heart"),
    "boat": N_("Boat"),
    "rocket": N_("Rocket"),
    "crown": N_("Crown"),
    "balloon": N_("Balloon"),
    "mountain": N_("Mountain"),
    "music": N_("Music"),
    "cherries": N_("Cherries"),
}
_ACROSS = 6


class ProfileSheet(Sheet):
    """With no `old` id it makes a profile. `done` hears its id, once it is stored."""

    def __init__(
        self,
        parent: QWidget,
        shell: ProfileServices,
        old: str | None,
        done: Callable[[str], object] = id,
    ) -> None:
        theme, known = shell.theme, shell.profiles
        used = {each.picture for each in known.all}
        unused = next((picture for picture in PICTURES if picture not in used), PICTURES[0])
        name = QLineEdit(
            "" if old is None else known.name_of(old),
            placeholderText=_("Name"),
            maxLength=NAME_LIMIT,
        )
        name.setAccessibleName(_("Name"))
        fault, grid = label("", "bad"), QGridLayout()
        title = _("New profile") if old is None else _("Name and picture")
        super().__init__(parent, theme, title, name, fault, grid)
        self._shell, self._old, self._done, self._name, self._fault = shell, old, done, name, fault
        self._picture = (old is not None and known.picture_of(old)) or unused
        group = QButtonGroup(self)
        for index, picture in enumerate(PICTURES):
            choice = self._choice(picture)
            group.addButton(choice)
            grid.addWidget(choice, *divmod(index, _ACROSS))
        fault.hide()
        self.add_button(_("Cancel"))
        save = self.add_button(_("Save"), role="primary")
        save.clicked.disconnect()
        save.clicked.connect(self._save)
        self.open()
        name.setFocus()

    def _choice(self, picture: str) -> QPushButton:
        theme, choose = self._shell.theme, partial(setattr, self, "_picture", picture)
        choice, size = button(theme, _(_PICTURE_NAMES[picture]), choose, "icon"), 52
        choice.setIcon(QIcon(portrait(picture, size)))
        choice.setIconSize(QSize(size, size))
        choice.setStyleSheet(f"min-height: {size + 10}px; min-width: {size + 10}px")
        choice.setCheckable(True)
        choice.setAutoDefault(False)
        choice.setChecked(picture == self._picture)
        return choice

    def _save(self) -> None:
        shell, old, picture, done = self._shell, self._old, self._picture, self._done
        name = " ".join(self._name.text().split())
        if fault := self._fault_of(name):
            self._fault.setText(fault)
            self._fault.show()
            shell.announce(fault)
            self._name.setFocus()
            return

        def keep(store: Store) -> tuple[str, tuple[Profile, ...]]:
            own = store.set_profile(Profile(new_id() if old is None else old, name, picture))
            return own, store.profiles()

        def kept(found: tuple[str, tuple[Profile, ...]]) -> None:
            if old == shell.settings.profile:
                shell.profiles.choose(found[0])
            shell.profiles.take(found[1])
            done(found[0])

        shell.controller.ask(shell.profiles, keep, kept)
        self.accept()

    def _fault_of(self, name: str) -> str:
        known = self._shell.profiles
        if self._old is not None and name == known.name_of(self._old):
            return ""
        own = None if self._old is None else known.find(self._old)
        return name_fault(name, [each.name for each in known.all if each is not own])


def name_fault(name: str, taken: Sequence[str]) -> str:
    """Why a profile cannot have that name; empty if it can."""
    if not name_key(name):
        return _("Type a name first.")
    if name_key(name) in map(name_key, ("You", _("You"))):
        sentence = _("“{name}” stands for whoever has given no name. Please choose another.")
        return sentence.format(name=profile_name(name))
    if name_key(name) in map(name_key, taken):
        return _("There is already a profile called {name}.").format(name=profile_name(name))
    return ""

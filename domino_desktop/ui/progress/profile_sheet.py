"""Asks for a profile's name and picture, for a new one or a change."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QLineEdit, QPushButton, QWidget

from domino_desktop.career.store import Profile, Store
from domino_desktop.engine.match import NAME_LIMIT
from domino_desktop.text import N_, _
from domino_desktop.text.names import isolated
from domino_desktop.ui.art.portraits import PICTURES, portrait
from domino_desktop.ui.shell.screen import Shell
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
    """With no `old` name it makes a profile. `done` hears the name, once it is stored."""

    def __init__(
        self, parent: QWidget, shell: Shell, old: str | None, done: Callable[[str], object] = id
    ) -> None:
        theme, known = shell.theme, shell.profiles
        used = {each.picture for each in known.all}
        unused = next((picture for picture in PICTURES if picture not in used), PICTURES[0])
        name = QLineEdit(old or "", placeholderText=_("Name"), maxLength=NAME_LIMIT)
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

        def keep(store: Store) -> tuple[Profile, ...]:
            store.set_profile(name if old is None else old, picture)
            if old is not None:
                store.rename_profile(old, name)
            return store.profiles()

        def kept(profiles: tuple[Profile, ...]) -> None:
            if old == shell.settings.profile:
                shell.profiles.choose(name)
            shell.profiles.take(profiles)
            done(name)

        shell.controller.ask(shell.profiles, keep, kept)
        self.accept()

    def _fault_of(self, name: str) -> str:
        others = (each.name for each in self._shell.profiles.all if each.name != self._old)
        if not name and self._old != "":
            return _("Type a name first.")
        if name != self._old and name.casefold() in map(str.casefold, others):
            return _("There is already a profile called {name}.").format(name=isolated(name))
        return ""

"""Asks two people for their names, and gives each a profile."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QLineEdit, QWidget

from domino_desktop.career.store import Store
from domino_desktop.engine.match import NAME_LIMIT, Player
from domino_desktop.storage.entries import Profile, name_key, new_id
from domino_desktop.text import _
from domino_desktop.ui.art.portraits import PICTURES
from domino_desktop.ui.shell.known_profiles import KnownProfiles
from domino_desktop.ui.shell.services import Services
from domino_desktop.ui.widgets.basic import column, label
from domino_desktop.ui.widgets.sheet import Sheet


class FriendSheet(Sheet):
    """A name that is known is that profile. Whoever is playing unnamed takes a new first name."""

    def __init__(
        self,
        parent: QWidget,
        services: Services,
        profiles: KnownProfiles,
        game: str,
        start: Callable[[Player, Player], object],
    ) -> None:
        titles, fault = (_("Your name"), _("Your friend’s name")), label("", "bad")
        names = [QLineEdit(maxLength=NAME_LIMIT) for _title in titles]
        for name, title in zip(names, titles, strict=True):
            name.setAccessibleName(title)
        fields = (
            column(label(title), name, gap=2) for title, name in zip(titles, names, strict=True)
        )
        how = label(
            _("You take turns at this computer, and each sees only their own hand."), "muted"
        )
        title = f"{_('Play a friend')} · {game}"
        super().__init__(parent, services.theme, title, how, *fields, fault)
        self._owner, self._services, self._profiles = parent, services, profiles
        self._names, self._fault, self._start = names, fault, start
        fault.hide()
        names[0].setText(profiles.playing.name)
        self.add_button(_("Cancel"))
        begin = self.add_button(_("Start"), role="primary")
        begin.clicked.disconnect()
        begin.clicked.connect(self._begin)
        self.open()
        names[bool(profiles.playing.name)].setFocus()

    def _begin(self) -> None:
        names = [" ".join(each.text().split()) for each in self._names]
        keys = [name_key(name) for name in names]
        if keys[0] and not keys[1] and self._names[0].hasFocus():
            self._names[1].setFocus()
        elif "" in keys:
            self._refuse(keys.index(""), _("Type a name first."))
        elif name_key(_("You")) in keys:
            self._refuse(keys.index(name_key(_("You"))), _("Type a name that says who is meant."))
        elif keys[0] == keys[1]:
            self._refuse(1, _("You need two different names."))
        else:
            playing, profiles, start = self._services.settings.profile, self._profiles, self._start

            def seat(people: list[Player]) -> None:
                profiles.refresh()
                start(*people)

            self._services.controller.ask(
                self._owner, lambda store: _people_called(store, names, playing), seat
            )
            self.accept()

    def _refuse(self, field: int, fault: str) -> None:
        self._fault.setText(fault)
        self._fault.show()
        self._services.announce(fault)
        self._names[field].setFocus()


def _people_called(store: Store, names: list[str], playing: str) -> list[Player]:
    people: list[Player] = []
    for name in names:
        known, own = store.profiles(), store.profile(playing)
        profile = next((each for each in known if name_key(each.name) == name_key(name)), None)
        if profile is None:
            unused = (each for each in PICTURES if each not in {other.picture for other in known})
            blank = own if own and not own.name and not people else Profile(new_id())
            profile = replace(blank, name=name, picture=blank.picture or next(unused, PICTURES[0]))
            store.set_profile(profile)
        people.append(profile.player)
    return people

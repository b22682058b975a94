"""Offers everyone who could take a seat: the profiles, someone unnamed, and the regulars."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from domino_desktop.engine.match import Player
from domino_desktop.engine.regulars import REGULARS
from domino_desktop.engine.seating import regular_player
from domino_desktop.play.match_draft import Draft
from domino_desktop.text import _
from domino_desktop.text.names import numbered_name
from domino_desktop.text.regulars import regular_line, regular_name
from domino_desktop.text.words import level_name
from domino_desktop.ui.art.portraits import NO_PICTURE, portrait_label
from domino_desktop.ui.art.theme import GAP
from domino_desktop.ui.progress.profile_sheet import ProfileSheet
from domino_desktop.ui.progress.profile_words import profile_name
from domino_desktop.ui.shell.known_profiles import ProfileServices
from domino_desktop.ui.widgets.basic import column, emblem, label, row
from domino_desktop.ui.widgets.cards import Card, Tiles
from domino_desktop.ui.widgets.lifetime import is_alive
from domino_desktop.ui.widgets.one_line import OneLine
from domino_desktop.ui.widgets.scrolling import scrolled
from domino_desktop.ui.widgets.sheet import Sheet


class SeatSheet(Sheet):
    def __init__(
        self,
        parent: QWidget,
        shell: ProfileServices,
        draft: Draft,
        seat: int,
        on_choice: Callable[[Player], object],
    ) -> None:
        theme, page = shell.theme, column()
        area = scrolled(page)
        super().__init__(parent, theme, _("Who sits in seat {seat}").format(seat=seat + 1), area)
        self._owner, self._shell, self._on_choice = parent, shell, on_choice
        self._seated = draft.players[seat]
        has_company = bool({*draft.people} - {seat})
        ids = dict.fromkeys([*shell.profiles.ids, *[""] * has_company])
        guest = numbered_name(seat) if has_company else ""
        people = [self._person(each, guest) for each in ids]
        plus = row(emblem(theme, "plus"), label(_("New profile…"), "strong"), margin=GAP)
        plus.setStretch(1, 1)
        people.append(Card(_("New profile…"), "", plus, self._add_profile))
        regulars = [self._regular(regular) for regular in REGULARS]
        page.addWidget(label(_("People"), "topic"))
        page.addWidget(Tiles(people, theme.px(190), gap=GAP))
        page.addWidget(label(_("The regulars"), "topic"))
        page.addWidget(Tiles(regulars, theme.px(270), (4, 2, 1), GAP))
        page.addStretch()
        self.add_button(_("Cancel"))
        window = parent.window()
        self.resize(
            min(theme.px(1200), window.width() - 4 * GAP),
            min(theme.px(670), window.height() - 4 * GAP),
        )
        for card in (card for card in (*people, *regulars) if card.isChecked()):
            card.setFocus()
            QTimer.singleShot(30, self, partial(area.ensureWidgetVisible, card))

    def _person(self, profile: str, guest: str) -> Card:
        """Someone with no profile is called `guest`, if they have company."""
        theme, known = self._shell.theme, self._shell.profiles
        player = known.player(profile) if profile else Player()
        shown = (not profile and guest) or profile_name(player.name)
        picture = known.picture_of(profile) if profile else NO_PICTURE
        inside = row(portrait_label(picture, theme.px(40)), margin=GAP)
        inside.addWidget(OneLine(shown, "strong"), 1)
        return self._offering(player, Card(shown, "", inside, partial(self._seat, player)))

    def _regular(self, regular: str) -> Card:
        name, line, player = regular_name(regular), regular_line(regular), regular_player(regular)
        level = level_name(REGULARS[regular].level)
        title = row(label(name, "strong", wrap=False), None, label(level, "facts", wrap=False))
        inside = row(portrait_label(regular, self._shell.theme.px(68)), gap=10, margin=10)
        inside.addLayout(column(None, title, label(line, "caption"), None, gap=2), 1)
        card = Card(name, f"{level}. {line}", inside, partial(self._seat, player))
        return self._offering(player, card)

    def _offering(self, player: Player, card: Card) -> Card:
        card.setCheckable(True)
        card.setChecked((player, player.profile) == (self._seated, self._seated.profile))
        return card

    def _seat(self, player: Player) -> None:
        self.accept()
        self._on_choice(player)

    def _add_profile(self) -> None:
        owner, on_choice, known = self._owner, self._on_choice, self._shell.profiles
        self.accept()
        ProfileSheet(
            owner, self._shell, None, lambda new: is_alive(owner) and on_choice(known.player(new))
        )

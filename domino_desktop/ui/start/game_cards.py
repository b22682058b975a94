"""The games to choose from, as cards on a few pages."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QButtonGroup, QLabel, QWidget

from domino_desktop.engine.games import rules_for
from domino_desktop.engine.rules import MOST_SEATS
from domino_desktop.text import _, ngettext
from domino_desktop.text.games import game_name, game_summary
from domino_desktop.ui.look.cards import Card, Tiles
from domino_desktop.ui.look.kept_picture import KeptPicture
from domino_desktop.ui.look.scrolling import scrolled
from domino_desktop.ui.look.text_painting import width_of
from domino_desktop.ui.look.theme import Type
from domino_desktop.ui.look.widgets import button, clear, column, frame, label
from domino_desktop.ui.screen import Shell
from domino_desktop.ui.start.game_choices import GameChoices
from domino_desktop.ui.start.game_groups import game_groups
from domino_desktop.ui.start.game_picture import paint_game
from domino_desktop.ui.start.match_length import length_words


class GameCards(QWidget):
    def __init__(
        self, shell: Shell, choices: GameChoices, on_choice: Callable[[str], object], page: int
    ) -> None:
        super().__init__()
        self._shell, self._choices, self._on_choice = shell, choices, on_choice
        region = QLocale.territoryToCode(QLocale.system().territory())
        self._groups = game_groups(choices.recent, region)
        self._cards: dict[str, tuple[Card, QLabel]] = {}
        self._tabs = QButtonGroup(self)
        for index, group in enumerate(self._groups):
            tab = button(shell.theme, group.title, partial(self.turn_to, index), "segment")
            tab.setCheckable(True)
            tab.setAccessibleDescription(", ".join(map(game_name, group.games)))
            tab.ensurePolished()
            self._tabs.addButton(tab, index)
        tabs = self._tabs.buttons()
        least = max(tab.sizeHint().width() for tab in tabs)
        self._page = column()
        strip = frame(column(Tiles(tabs, least, (len(tabs), 3, 2), 0)), "well")
        self._area = scrolled(self._page)
        self.setLayout(column(strip, self._area))
        self.turn_to(page)

    @property
    def page(self) -> int:
        return self._tabs.checkedId()

    def turn_to(self, page: int) -> None:
        games, theme = self._groups[page].games, self._shell.theme
        self._tabs.button(page).setChecked(True)
        clear(self._page)
        self._cards = {game: self._card(game, len(games)) for game in games}
        font = theme.font(Type.HEADING, bold=True)
        widest = max(width_of(word, font) for game in games for word in game_name(game).split())
        least = round(max(theme.px(185), widest + 40))
        counts = (4, 3, 2, 1) if len(games) > 6 else (3, 2, 1) if len(games) > 2 else (2, 1)
        cards = [card for card, _facts in self._cards.values()]
        self._page.addWidget(Tiles(cards, least, counts, 10))
        self._page.addStretch()
        before: QWidget = self._tabs.buttons()[-1]
        for card in cards:
            QWidget.setTabOrder(before, card)
            before = card
        self._area.verticalScrollBar().setValue(0)
        self.refresh()

    def refresh(self) -> None:
        """Marks the chosen game, and gives each the length that its own choices make."""
        for game, (card, facts) in self._cards.items():
            card.setChecked(game == self._choices.draft.rules.game)
            parts = (_seat_words(game), length_words(self._choices.rules_of(game)))
            facts.setText(" · ".join(part.replace(" ", "\xa0") for part in parts if part))
            card.setAccessibleDescription(f"{game_summary(game)} {facts.text()}")

    def _card(self, game: str, count: int) -> tuple[Card, QLabel]:
        shell, theme = self._shell, self._shell.theme
        picture = KeptPicture(partial(paint_game, shell.settings, game))
        fitting = shell.height() // 2 - theme.px(200 if count <= 6 else 226)
        fitting = fitting if count > 2 else shell.height() * 2 // 5
        picture.setFixedHeight(max(round(96 * theme.zoom), min(fitting, theme.px(300))))
        facts = label(role="facts")
        words = column(
            label(game_name(game), "heading"),
            label(game_summary(game), "caption"),
            None,
            facts,
            gap=2,
            margin=3,
        )
        inside = column(picture, words, gap=2, margin=7)
        card = Card(game_name(game), "", inside, partial(self._on_choice, game))
        card.setCheckable(True)
        card.setObjectName(game)
        return card, facts


def _seat_words(game: str) -> str:
    """The seats that suit the game's own set, though any game can have more."""
    rules = rules_for(game)
    if rules.partners:
        return _("2 against 2")
    if rules.players == 2 or rules.has_hub:
        most = MOST_SEATS if rules.has_hub else 4
        return ngettext("2–{count} player", "2–{count} players", most).format(count=most)
    return ngettext("{count} player", "{count} players", rules.players).format(count=rules.players)

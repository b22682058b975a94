"""The games to choose from, as cards on a few pages."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from domino_desktop.engine.games import rules_for
from domino_desktop.engine.rules import MOST_SEATS
from domino_desktop.text import _, ngettext
from domino_desktop.text.games import game_name, game_summary
from domino_desktop.ui.art.text_painting import width_of
from domino_desktop.ui.art.theme import Type
from domino_desktop.ui.screens.chooser.game_groups import game_groups
from domino_desktop.ui.screens.chooser.game_picture import paint_game
from domino_desktop.ui.screens.chooser.match_length import length_words
from domino_desktop.ui.shell.game_choices import GameChoices
from domino_desktop.ui.shell.services import Services
from domino_desktop.ui.widgets.basic import clear, column, label
from domino_desktop.ui.widgets.cards import Card, Tiles
from domino_desktop.ui.widgets.controls import Picker, Segments
from domino_desktop.ui.widgets.kept_picture import KeptPicture
from domino_desktop.ui.widgets.local import system_region
from domino_desktop.ui.widgets.scrolling import scrolled


class GameCards(QWidget):
    def __init__(
        self,
        shell: Services,
        window_height: int,
        choices: GameChoices,
        on_choice: Callable[[str], object],
        page: int,
    ) -> None:
        super().__init__()
        self._shell, self._choices, self._on_choice = shell, choices, on_choice
        self._window_height = window_height
        self._groups = game_groups(choices.recent, system_region())
        self._cards: dict[str, tuple[Card, QLabel]] = {}
        titles = [(index, group.title) for index, group in enumerate(self._groups)]
        self.page = page
        self._tabs = Segments(shell.theme, titles, page, self.turn_to, _("Kinds of game"))
        self._tabs.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._list = Picker(titles, page, self.turn_to, _("Kinds of game"))
        self._page = column()
        self._area = scrolled(self._page)
        self.setLayout(column(self._tabs, self._list, self._area))
        self._list.hide()
        self.has_summaries = self._window_height >= shell.theme.px(700)
        """In a low window the cards do without, so that a page needs no scrolling."""
        self.turn_to(page)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The pages are in a list where a row of them would not fit."""
        fits = self._tabs.sizeHint().width() <= self.width()
        self._tabs.setVisible(fits)
        self._list.setVisible(not fits)

    def turn_to(self, page: int) -> None:
        games, theme = self._groups[page].games, self._shell.theme
        self.page = page
        self._tabs.set_value(page)
        self._list.set_value(page)
        clear(self._page)
        self._cards = {game: self._card(game, len(games)) for game in games}
        font = theme.font(Type.HEADING if self.has_summaries else Type.BODY, bold=True)
        widest = max(width_of(word, font) for game in games for word in game_name(game).split())
        least = round(max(theme.px(185 if self.has_summaries else 145), widest + 30))
        counts = (4, 3, 2, 1) if len(games) > 6 else (3, 2, 1) if len(games) > 2 else (2, 1)
        cards = [card for card, _facts in self._cards.values()]
        self._page.addWidget(Tiles(cards, least, counts, 10))
        self._page.addStretch()
        self._area.verticalScrollBar().setValue(0)
        self.refresh()

    def page_of(self, game: str) -> int:
        return next(page for page, group in enumerate(self._groups) if game in group.games)

    def refresh(self) -> None:
        """Marks the chosen game, and gives each the length that its own choices make."""
        draft = self._choices.draft
        for game, (card, facts) in self._cards.items():
            card.setChecked(game == draft.rules.game)
            people = len(draft.people) if card.isChecked() else 1
            parts = (_seat_words(game), length_words(self._choices.rules_of(game), people))
            facts.setText(" · ".join(part.replace(" ", "\xa0") for part in parts if part))
            card.setAccessibleDescription(f"{game_summary(game)} {facts.text()}")

    def _card(self, game: str, count: int) -> tuple[Card, QLabel]:
        shell, theme = self._shell, self._shell.theme
        picture = KeptPicture(partial(paint_game, shell.settings, game))
        around = 200 if count <= 6 else 226
        fitting = self._window_height // 2 - theme.px(
            around if self.has_summaries else 165 + 25 * (count > 6)
        )
        fitting = fitting if count > 2 else self._window_height * 2 // 5
        picture.setFixedHeight(max(round(90 * theme.zoom), min(fitting, theme.px(300))))
        name = label(game_name(game), "heading" if self.has_summaries else "strong")
        summary = [label(game_summary(game), "caption")] if self.has_summaries else []
        facts = label(role="facts")
        words = column(name, *summary, None, facts, gap=2, margin=3)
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

"""The screen that chooses a new match: the games on one side, and its options on the other."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QLineEdit, QSizePolicy, QWidget

from domino_desktop.club.standing import ClubStanding, standing_of
from domino_desktop.engine.games import house_rules
from domino_desktop.engine.match import Player
from domino_desktop.play.match_draft import Draft
from domino_desktop.text import _, ngettext
from domino_desktop.text.games import game_name, game_note, game_summary
from domino_desktop.text.regulars import regular_name
from domino_desktop.text.results import goal_words
from domino_desktop.ui.art.portraits import portrait
from domino_desktop.ui.art.theme import GAP
from domino_desktop.ui.screens.chooser.friend_sheet import FriendSheet
from domino_desktop.ui.screens.chooser.game_cards import GameCards
from domino_desktop.ui.screens.chooser.match_length import length_words
from domino_desktop.ui.screens.chooser.match_options import FRONT_OPTIONS, MatchOptions
from domino_desktop.ui.screens.chooser.rule_sets import name_of_rules
from domino_desktop.ui.shell import routes
from domino_desktop.ui.shell.game_choices import GameChoices
from domino_desktop.ui.shell.screen import Screen, Shell
from domino_desktop.ui.widgets.basic import button, column, frame, label, row
from domino_desktop.ui.widgets.controls import Switch
from domino_desktop.ui.widgets.lifetime import call_soon
from domino_desktop.ui.widgets.scrolling import scrolled
from domino_desktop.ui.widgets.wrapping_button import WrappingButton


def _classroom_switch(shell: Shell) -> Switch:
    """Nobody should begin a match with every hand face up and not know why."""
    return Switch(shell.theme, _("Classroom"), True, lambda on: shell.change_settings(classroom=on))


class Chooser(Screen):
    def __init__(self, shell: Shell, choices: GameChoices | None = None, page: int = 0) -> None:
        super().__init__(shell)
        theme = self.theme
        self.choices = choices or GameChoices(shell, shell.profiles)
        self.cards = GameCards(shell, shell.height(), self.choices, self._choose_game, page)
        self.options = MatchOptions(shell, shell.height(), self.choices, self._show)
        self._game, self._about = label(role="heading"), label(role="caption")
        self._note, self._problem = label(role="caption"), label(role="bad")
        self.deal_number = QLineEdit(self.choices.deal_text, maxLength=20)
        self.deal_number.setPlaceholderText(_("Deal number (optional)"))
        self.deal_number.setAccessibleName(_("Deal number (optional)"))
        self.deal_number.textChanged.connect(self._keep_deal_text)
        self.deal_number.returnPressed.connect(self._start)
        more = row(gap=4)
        more.addWidget(button(theme, _("House rules"), self._edit_rules, "plain", "settings"), 1)
        more.addWidget(button(theme, _("How to play"), self._read_rules, "icon", "book"))
        more.addWidget(button(theme, _("Deal number"), self._ask_deal_number, "icon", "number"))
        self.start_button = button(theme, _("Start"), self._start, "primary", "play")
        self._meet_next = button(theme, "", self._seat_next_opponent, "quiet")
        self._meet_next.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        quick = WrappingButton(theme, _("Quick game"), partial(self._start, quick=True))
        quick.setToolTip(_("Just one round, and unrated"))
        quick.setAccessibleDescription(quick.toolTip())
        other_ways = row(gap=4)
        other_ways.addWidget(quick, 1)
        other_ways.addWidget(WrappingButton(theme, _("Play a friend"), self._ask_names), 1)
        options = column(
            column(self._game, self._about, gap=0),
            self.options,
            self._meet_next,
            more,
            self.deal_number,
            *[_classroom_switch(shell)] if shell.settings.classroom else [],
            self._note,
            None,
        )
        self._options_area = scrolled(options)
        side = frame(
            column(self._options_area, self._problem, other_ways, self.start_button, margin=GAP + 4)
        )
        side.setMinimumWidth(round(350 * theme.zoom))
        side.setMaximumWidth(theme.px(390))
        body = row(gap=GAP + 4)
        body.addLayout(column(self.header(_("New game")), self.cards), 90)
        body.addWidget(side, 54 * shell.settings.text_scale // 100)
        self.setLayout(column(body, margin=GAP + 4))
        self.deal_number.setVisible(bool(self.choices.deal_text))

    def reopen(self) -> Screen:
        return Chooser(self.shell, self.choices, self.cards.page)

    def commands(self) -> dict[str, Callable[[], object]]:
        return {"rule_book": self._read_rules}

    def entered(self) -> None:
        game = self.choices.draft.rules.game
        if not self.cards.findChild(QWidget, game):
            # A set of house rules can belong to another game.
            self.cards.turn_to(self.cards.page_of(game))
        self._show()
        self.start_button.setFocus()
        question = partial(standing_of, profile=self.shell.settings.profile)
        self.shell.controller.ask(self, question, self._learn_next_opponent)

    def _learn_next_opponent(self, standing: ClubStanding) -> None:
        self.choices.learn_next_opponent(standing.next_opponent)
        text = f"{_('Next opponent')} · {regular_name(standing.next_opponent)}"
        self._meet_next.setText(f" {text}")
        self._meet_next.setAccessibleName(text)
        self._meet_next.setIcon(portrait(standing.next_opponent, self.theme.px(28)))
        self._meet_next.setIconSize(QSize(1, 1) * self.theme.px(28))
        self._show()

    def _seat_next_opponent(self) -> None:
        self.choices.set_seats(self.choices.draft.against(self.choices.next_opponent))
        self.start_button.setFocus()
        self._show()

    def _choose_game(self, game: str) -> None:
        self.choices.choose_game(game)
        self._show()

    def _read_rules(self) -> None:
        self.shell.open(routes.RuleBook(self.choices.draft.rules.game))

    def _edit_rules(self) -> None:
        self.shell.open(routes.HouseRules(self.choices))

    def _ask_deal_number(self) -> None:
        self.deal_number.show()
        self.deal_number.setFocus()
        call_soon(self, self._scroll_to_deal_number)

    def _scroll_to_deal_number(self) -> None:
        self._options_area.ensureWidgetVisible(self.deal_number)

    def _keep_deal_text(self, text: str) -> None:
        self.choices.deal_text = text

    def _show(self) -> None:
        draft, rules = self.choices.draft, self.choices.draft.rules
        changed = house_rules(rules).keys() - {*FRONT_OPTIONS}
        count = sum(each.field in changed and each.matters(rules) for each in rules.options)
        in_force = ngettext("{count} house rule", "{count} house rules", count).format(count=count)
        parts = (
            goal_words(rules),
            length_words(rules, len(draft.people)),
            name_of_rules(self.shell.settings, rules) or (in_force if count else ""),
        )
        self._game.setText(game_name(rules.game))
        self._about.setText(" · ".join(filter(None, parts)))
        self.start_button.setAccessibleDescription(f"{self._game.text()}. {self._about.text()}")
        summary = "" if self.cards.has_summaries else game_summary(rules.game)
        self._note.setText(f"{summary} {game_note(rules.game)}".strip())
        self._note.setVisible(bool(self._note.text()))
        self._problem.hide()
        self._meet_next.setVisible(self.choices.could_meet_next)
        self.cards.refresh()
        self.options.show_draft()

    def _has_deal_number_fault(self) -> bool:
        try:
            self.choices.deal_number()
        except ValueError:
            self._problem.setText(_("A deal number has up to nine digits, and is not 0."))
            self._problem.show()
            self.shell.announce(self._problem.text())
            self._ask_deal_number()
            return True
        return False

    def _start(self, *, quick: bool = False) -> None:
        if self._has_deal_number_fault():
            return
        draft = self.choices.draft
        self.choices.store(lessons_offered=True)
        if len(draft.people) == 1:
            # Whoever plays alone is the one whose Home it now is.
            profile = draft.players[draft.people[0]].profile
            if profile and profile != self.shell.settings.profile:
                self.shell.profiles.choose(profile)
        self._deal(draft.as_quick_game() if quick else draft)

    def _ask_names(self) -> None:
        """The friends' seats are not remembered, so the next match is against a regular again."""

        def start(first: Player, second: Player) -> None:
            self._deal(draft.between(first, second))

        if not self._has_deal_number_fault():
            draft, shell = self.choices.draft, self.shell
            FriendSheet(self, shell, shell.profiles, game_name(draft.rules.game), start)

    def _deal(self, draft: Draft) -> None:
        self.shell.play(draft.start(self.choices.deal_number()), dealing=True)

"""The front of the chooser: the seats, the set, the length of the match and the strength."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from domino_desktop.engine.choices import Drawing
from domino_desktop.engine.conflicts import RulesError
from domino_desktop.engine.games import GAMES, rules_for
from domino_desktop.engine.match import LADDER
from domino_desktop.engine.rule_changes import with_option
from domino_desktop.engine.rules import MOST_SEATS, OptionValue, Rules
from domino_desktop.play.match_draft import Draft
from domino_desktop.text import _, ngettext
from domino_desktop.text.options import option_name
from domino_desktop.text.refusals import conflict_sentence
from domino_desktop.text.words import level_name
from domino_desktop.ui.art.text_painting import CENTRED
from domino_desktop.ui.screens.chooser.match_length import length_words
from domino_desktop.ui.screens.chooser.seat_cards import SeatCards
from domino_desktop.ui.shell.game_choices import SHORT_ROUNDS, GameChoices
from domino_desktop.ui.shell.known_profiles import ProfileServices
from domino_desktop.ui.widgets.basic import column, label
from domino_desktop.ui.widgets.cards import Card, Tiles
from domino_desktop.ui.widgets.controls import Picker, Segments, Stepper, Switch

FRONT_OPTIONS = ("players", "highest", "target", "rounds")


def step_for(field: str, rules: Rules) -> int:
    """How far a click on More or Less moves an option's number."""
    if field == "target":
        return 25 if rules_for(rules.game).target >= 100 and rules.target >= 25 else 1
    return 1 if field in ("players", "hand_size", "rounds", "first_score") else 5


class MatchOptions(QWidget):
    def __init__(
        self,
        shell: ProfileServices,
        window_height: int,
        choices: GameChoices,
        on_change: Callable[[], object],
    ) -> None:
        super().__init__()
        theme = shell.theme
        self._shell, self._choices, self._on_change = shell, choices, on_change
        self._players, self._target = (
            Stepper(theme, values, 1, partial(self.set_option, field), option_name(field))
            for field, values in (("players", range(2, MOST_SEATS + 1)), ("target", range(1, 1001)))
        )
        self._players.setObjectName("players")
        self._target.setObjectName("target")
        sets = [(highest, f"{highest}-{highest}") for highest in (6, 9, 12)]
        self._set = Segments(theme, sets, 6, partial(self.set_option, "highest"), _("Set"))
        self._strength = Picker(
            [(level, level_name(level)) for level in LADDER],
            choices.draft.strength,
            lambda level: self._seat(choices.draft.with_strength(level)),
            _("Strength"),
        )
        self._strength.setObjectName("strength")
        self._to_target = _titled(option_name("target"), self._target)
        self._lengths = [_LengthCard(partial(self._set_length, short)) for short in (True, False)]
        self._by_rounds = Tiles(self._lengths, theme.px(130), (2, 1), 8)
        self._draw_instead = Switch(
            theme,
            _("You may draw instead of playing"),
            False,
            lambda on: self.set_option("drawing", Drawing.INSTEAD if on else Drawing.FORCED),
        )
        self._draw_instead.setToolTip(_("The older books’ rule. Such a draw ends your turn."))
        self.seats = SeatCards(shell, window_height, self._seat)
        least = round(theme.px(110) + 44 * theme.zoom)
        table = [_titled(option_name("players"), self._players), _titled(_("Set"), self._set)]
        self._goal = Tiles(
            [self._to_target, _titled(_("Strength"), self._strength)], least, (2, 1), 8
        )
        self.setLayout(
            column(
                Tiles(table, least, (2, 1), 8),
                self._by_rounds,
                self._goal,
                self.seats,
                self._draw_instead,
                gap=8,
            )
        )

    def show_draft(self) -> None:
        draft, rules = self._choices.draft, self._choices.draft.rules
        self._players.set_value(rules.players)
        self._set.set_value(rules.highest)
        self._target.set_value(rules.target)
        self._target.step = step_for("target", rules)
        self._goal.leave_out([self._to_target] if rules.has_hub else [])
        self._by_rounds.setVisible(rules.has_hub)
        if rules.has_hub:
            for card, short in zip(self._lengths, (True, False), strict=True):
                card.show_rules(with_option(rules, "rounds", self._rounds(short)), draft)
        self._draw_instead.setVisible(GAMES[rules.game].offers_draw_instead)
        self._draw_instead.setChecked(rules.drawing is Drawing.INSTEAD)
        self._strength.set_value(draft.strength)
        self._strength.setEnabled(len(draft.people) < rules.players)
        self.seats.show_draft(draft)

    def set_option(self, field: str, value: OptionValue) -> None:
        try:
            self._choices.set_rules(with_option(self._choices.draft.rules, field, value))
        except RulesError as error:
            self._shell.notify(conflict_sentence(error.conflict))
        self._on_change()

    def _rounds(self, short: bool) -> int:
        rules = self._choices.draft.rules
        return SHORT_ROUNDS if short else rules_for(rules.game, highest=rules.highest).rounds

    def _set_length(self, short: bool) -> None:
        self.set_option("rounds", self._rounds(short))

    def _seat(self, draft: Draft) -> None:
        self._choices.set_seats(draft)
        self._on_change()


class _LengthCard(Card):
    def __init__(self, on_click: Callable[[], object]) -> None:
        self._rounds, self._time = label(role="strong"), label(role="caption")
        for each in (self._rounds, self._time):
            each.setAlignment(CENTRED)
        super().__init__("", "", column(self._rounds, self._time, gap=0, margin=6), on_click)
        self.setCheckable(True)

    def show_rules(self, rules: Rules, draft: Draft) -> None:
        text = ngettext("{count} round", "{count} rounds", rules.rounds).format(count=rules.rounds)
        self._rounds.setText(text)
        self._time.setText(length_words(rules, len(draft.people)))
        self.setAccessibleName(text)
        self.setAccessibleDescription(self._time.text())
        self.setChecked(rules == draft.rules)


def _titled(title: str, control: QWidget) -> QWidget:
    result = QWidget()
    inside: QLayout = column(None, label(title, "caption"), control, gap=2)
    result.setLayout(inside)
    return result

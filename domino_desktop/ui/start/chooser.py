"""Chooses the game, the set and the seats of a new match."""

import re
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QButtonGroup, QLineEdit

from domino_desktop.engine.deal import DEAL_NUMBERS
from domino_desktop.engine.games import GAMES, house_rules, rules_for
from domino_desktop.engine.match import NAME_LIMIT, Level, Player
from domino_desktop.engine.rules import OptionValue, RulesError
from domino_desktop.text import _, ngettext
from domino_desktop.text.options import game_note, game_summary, option_name, rule_sentence
from domino_desktop.text.refusals import conflict_sentence
from domino_desktop.text.words import game_name, level_name, seat_names
from domino_desktop.ui.look.cards import Card, Tiles
from domino_desktop.ui.look.controls import Picker, Segments, Switch
from domino_desktop.ui.look.scrolling import scrolled
from domino_desktop.ui.look.theme import GAP, Type
from domino_desktop.ui.look.widgets import button, clear, column, frame, label, row
from domino_desktop.ui.screen import Screen, Shell
from domino_desktop.ui.start.draft import Draft, Sketch
from domino_desktop.ui.start.game_picture import GamePicture
from domino_desktop.ui.start.house_rules import HouseRules


def _classroom_switch(shell: Shell) -> Switch:
    """Nobody should begin a match with every hand face up and not know why."""
    return Switch(shell.theme, _("Classroom"), True, lambda on: shell.change_settings(classroom=on))


class Chooser(Screen):
    def __init__(self, shell: Shell, sketch: Sketch | None = None) -> None:
        super().__init__(shell)
        theme = self.theme
        self._sketch = sketch or Sketch(Draft.read(shell.settings.last_game))
        self._cards = {game: self._card(game) for game in GAMES}
        group = QButtonGroup(self)
        for card in self._cards.values():
            group.addButton(card)
        self._counts: dict[str, Segments[int]] = {
            field: Segments(
                theme,
                [(value, pattern.format(value)) for value in values],
                values[0],
                partial(self._set_option, field),
                option_name(field),
            )
            for field, values, pattern in (
                ("players", (2, 3, 4), "{0}"),
                ("highest", (6, 9, 12), "{0}-{0}"),
            )
        }
        self._seats = column(gap=6)
        self._changed = label(role="caption")
        self._problem = label(role="bad")
        self.deal_number = QLineEdit(placeholderText=_("Deal number (optional)"), maxLength=20)
        self.deal_number.setAccessibleName(_("Deal number (optional)"))
        self.deal_number.returnPressed.connect(self._start)
        self.start_button = button(theme, _("Start"), self._start, "primary", "play")
        counts = [
            column(label(option_name(field), "caption"), segments, gap=2)
            for field, segments in self._counts.items()
        ]
        options = column(
            row(*counts) if shell.settings.text_scale == 100 else column(*counts),
            self._seats,
            button(theme, _("House rules"), self._edit_rules, "plain", "settings"),
            self._changed,
            self.deal_number,
            *[_classroom_switch(shell)] if shell.settings.classroom else [],
            None,
        )
        side = frame(column(scrolled(options), self._problem, self.start_button, margin=GAP + 4))
        side.setMaximumWidth(theme.px(350))
        metrics = QFontMetrics(theme.font(Type.HEADING, bold=True))
        words = (word for game in GAMES for word in game_name(game).split())
        least = max(theme.px(150), max(map(metrics.horizontalAdvance, words)) + 40)
        body = row(gap=2 * GAP)
        body.addWidget(scrolled(column(Tiles(list(self._cards.values()), least, (4, 3, 2, 1)))), 9)
        body.addWidget(side, 5 * shell.settings.text_scale // 100)
        self.setLayout(column(self.header(_("New game")), body, margin=2 * GAP))

    def reopen(self) -> Screen:
        return Chooser(self.shell, self._sketch)

    def entered(self) -> None:
        self._show(self._sketch.draft)
        self.start_button.setFocus()

    def _card(self, game: str) -> Card:
        rules = rules_for(game)
        summary = f"{game_summary(game)} {game_note(game)}".strip()
        picture = GamePicture(self.theme, rules)
        picture.setFixedHeight(
            max(self.theme.px(104), self.shell.height() // 2 - self.theme.px(196))
        )
        words = label(game_name(game), "heading"), label(summary, "caption")
        inside = column(picture, *words, None, gap=4, margin=10)
        card = Card(game_name(game), summary, inside, lambda: self._choose_game(game))
        card.setCheckable(True)
        card.setObjectName(game)
        return card

    def _choose_game(self, game: str) -> None:
        self._sketch.choose_game(game)
        self._show(self._sketch.draft)

    def _set_option(self, field: str, value: OptionValue) -> None:
        try:
            self._show(self._sketch.draft.with_option(field, value))
        except RulesError as error:
            self._show(self._sketch.draft, conflict_sentence(error.conflict))

    def _edit_rules(self) -> None:
        self.shell.push(HouseRules(self.shell, self._sketch))

    def _show(self, draft: Draft, problem: str = "") -> None:
        self._sketch.draft, rules = draft, draft.rules
        self._cards[rules.game].setChecked(True)
        for field, segments in self._counts.items():
            segments.set_value(getattr(rules, field))
        count = len(house_rules(rules).keys() - self._counts.keys())
        text = ngettext(
            "{count} house rule is in force.", "{count} house rules are in force.", count
        )
        saved = self.shell.settings.rule_sets
        names = [name for name, header in saved if Draft.read(header).rules == rules]
        lines = names[:1] or [text.format(count=count)] * bool(count)
        lines.append(rule_sentence(rules, "target"))
        if rules.partners:
            lines.append(_("Seats 1 and 3 play against seats 2 and 4."))
        self._changed.setText("\n".join(lines))
        self._complain(problem)
        clear(self._seats)
        self._names = [self._add_seat(seat, player) for seat, player in enumerate(draft.players)]
        self._name_seats()

    def _add_seat(self, seat: int, player: Player) -> QLineEdit:
        name = QLineEdit(player.name, maxLength=NAME_LIMIT)
        name.setAccessibleName(_("Name of seat {seat}").format(seat=seat + 1))
        name.textEdited.connect(lambda text: self._change_seat(seat, name=text.strip()))
        kinds: list[tuple[Level | None, str]] = [(None, _("Person"))]
        kinds += [(level, level_name(level)) for level in Level]
        kind = Picker(
            kinds,
            player.level,
            lambda level: self._change_seat(seat, level=level),
            _("Who sits in seat {seat}").format(seat=seat + 1),
        )
        line = row(gap=6)
        line.addWidget(name, 1)
        line.addWidget(kind, 1)
        self._seats.addLayout(line)
        return name

    def _change_seat(self, seat: int, **changes: Any) -> None:
        self._sketch.draft = self._sketch.draft.with_seat(
            seat, replace(self._sketch.draft.seats[seat], **changes)
        )
        self._name_seats()

    def _name_seats(self) -> None:
        unnamed = [Player(level=player.level) for player in self._sketch.draft.players]
        for field, name in zip(self._names, seat_names(unnamed), strict=True):
            field.setPlaceholderText(name)

    def _complain(self, problem: str) -> None:
        self._problem.setText(problem)
        self._problem.setVisible(bool(problem))
        if problem:
            self.shell.announce(problem)

    def _start(self) -> None:
        typed = re.sub(r"[\s.,'’#]", "", self.deal_number.text())
        if typed and not (typed.isdecimal() and int(typed) in DEAL_NUMBERS):
            self._complain(_("A deal number has up to nine digits, and is not 0."))
            return
        self.shell.change_settings(last_game=self._sketch.draft.header, lessons_offered=True)
        self.shell.play(self._sketch.draft.start(int(typed) if typed else None), dealing=True)

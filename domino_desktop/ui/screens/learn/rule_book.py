"""The rule book. It opens at the game in play, with the rules in force."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFrame, QGridLayout

from domino_desktop.coach.book import (
    GLOSSARY,
    HISTORY,
    MANY_WAYS,
    Passage,
    passages_for,
    rulings_for,
)
from domino_desktop.coach.demonstrations.script import has_demonstration
from domino_desktop.engine.games import GAMES, READY_MADE, house_rules, rules_for
from domino_desktop.engine.rules import Rules
from domino_desktop.text import _
from domino_desktop.text.games import game_name, game_note, game_summary, ready_made_name
from domino_desktop.text.options import rule_sentence, rules_in_force
from domino_desktop.ui.art.theme import GAP
from domino_desktop.ui.printing.rule_sheet import rule_sheet
from domino_desktop.ui.shell import routes
from domino_desktop.ui.shell.screen import Screen, Shell
from domino_desktop.ui.widgets.basic import Part, button, clear, column, frame, label, row
from domino_desktop.ui.widgets.cards import Tiles
from domino_desktop.ui.widgets.controls import Picker
from domino_desktop.ui.widgets.diagram import Diagram
from domino_desktop.ui.widgets.scrolling import reading

_WORDS = "words"


class RuleBook(Screen):
    def __init__(self, shell: Shell, page: str = "") -> None:
        super().__init__(shell)
        self._in_play = shell.controller.snapshot.view.rules if shell.controller.snapshot else None
        self._page = page or (self._in_play.game if self._in_play else next(iter(GAMES)))
        pages = [*((game, game_name(game)) for game in GAMES), (_WORDS, _("Words and history"))]
        picker = Picker(pages, self._page, self.turn_to, _("Page"))
        picker.setMinimumWidth(self.theme.px(270))
        self._body = column(gap=GAP + 4)
        self._area = reading(self._body, _("Rule book"))
        self.setLayout(column(self.header(_("Rule book"), picker), self._area, margin=2 * GAP))
        self.setFocusProxy(self._area)
        self.turn_to(self._page)

    def reopen(self) -> Screen:
        return RuleBook(self.shell, self._page)

    def commands(self) -> dict[str, Callable[[], object]]:
        if self._page == _WORDS:
            return {}
        return {"print": lambda: self.shell.open(routes.Print(rule_sheet(self._rules())))}

    def _rules(self) -> Rules:
        in_play = self._in_play
        return in_play if in_play and in_play.game == self._page else rules_for(self._page)

    def turn_to(self, page: str) -> None:
        self._page = page
        clear(self._body)
        if page == _WORDS:
            halves = [_glossary(), _card(_("Where the game came from"), label(_(HISTORY)))]
        else:
            rules = self._rules()
            in_play = rules is self._in_play
            parts = [part for each in passages_for(rules) for part in self._passage(each)]
            summary = label(f"{game_summary(page)} {game_note(page)}", "muted")
            if has_demonstration(page):
                show = partial(self.shell.open, routes.Demonstration(rules))
                watch = button(self.theme, _("Watch how to play"), show, "primary", "play")
                parts.insert(0, row(watch, None))
            halves = [
                _card(game_name(page), summary, *parts),
                _in_force(rules, in_play=in_play),
            ]
        self._body.addWidget(Tiles(halves, self.theme.px(440), (2, 1)))
        self._body.addStretch()
        self._area.verticalScrollBar().setValue(0)

    def _passage(self, passage: Passage) -> list[Part]:
        parts: list[Part] = [GAP, label(_(passage.title), "strong"), label(_(passage.text))]
        if passage.moves:
            rules, size = passage.rules, self.theme.px(36)
            parts.append(Diagram(self.theme, rules, passage.layout, size, join=passage.shows_join))
        return parts


def _card(title: str, *parts: Part) -> QFrame:
    return frame(column(label(title, "heading"), *parts, None, margin=2 * GAP + 4))


def _in_force(rules: Rules, *, in_play: bool) -> QFrame:
    changed = [rule_sentence(rules, field) for field in house_rules(rules)]
    lines: list[Part] = [
        label(_("House rule: {rule}").format(rule=rule), "good") for rule in changed
    ]
    lines += [label(rule) for rule in rules_in_force(rules) if rule not in changed]
    if rulings := rulings_for(rules):
        lines += [GAP, label(_("Our own rulings"), "strong"), *(label(_(each)) for each in rulings)]
    lines += [GAP, label(_("Other ways to play"), "strong"), label(_(MANY_WAYS), "muted")]
    for key, varied in READY_MADE.items():
        if varied.name == rules.game:
            other = rules_for(varied)
            changes = " ".join(rule_sentence(other, field) for field in house_rules(other))
            lines.append(column(label(ready_made_name(key), "good"), label(changes), gap=0))
    return _card(_("Rules in force") if in_play else _("The usual rules"), *lines)


def _glossary() -> QFrame:
    grid = QGridLayout()
    grid.setColumnStretch(1, 1)
    grid.setSpacing(GAP + 4)
    for line, (word, meaning) in enumerate(GLOSSARY):
        grid.addWidget(label(_(word), "strong", wrap=False), line, 0)
        grid.addWidget(label(_(meaning)), line, 1)
    return _card(_("Words"), grid)

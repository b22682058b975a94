"""Asks what to print, and makes the document."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any, NamedTuple

from PySide6.QtWidgets import QWidget

from domino_desktop.coach.puzzles.puzzle import Kind, Puzzle, kind_name, kinds_for
from domino_desktop.engine.deal import new_deal_number
from domino_desktop.engine.games import GAMES, READY_MADE, rules_for
from domino_desktop.engine.rules import MOST_SEATS, Rules
from domino_desktop.play.match_draft import Draft
from domino_desktop.text import _
from domino_desktop.text.games import game_name, ready_made_name
from domino_desktop.text.names import isolated
from domino_desktop.text.options import option_name, value_name
from domino_desktop.ui.art.theme import GAP
from domino_desktop.ui.printing.childrens_sheets import matching_sheet
from domino_desktop.ui.printing.cut_outs import cut_outs
from domino_desktop.ui.printing.pages import Document
from domino_desktop.ui.printing.puzzle_worksheet import making_puzzles, puzzle_worksheet
from domino_desktop.ui.printing.rule_sheet import rule_sheet
from domino_desktop.ui.printing.score_sheet import score_sheet
from domino_desktop.ui.shell.screen import Shell
from domino_desktop.ui.widgets.basic import button, column, frame, label
from domino_desktop.ui.widgets.controls import Picker

_PUZZLE_COUNTS = (2, 4, 6, 8, 10, 15, 20)


class Page(Enum):
    WORKSHEET = auto()
    MATCHING = auto()
    RULES = auto()
    SCORES = auto()
    BONES = auto()


class NamedRules(NamedTuple):
    name: str
    """Empty for house rules that have none."""
    rules: Rules


@dataclass(frozen=True, slots=True)
class Choice:
    rules: Rules
    page: Page = Page.RULES
    sides: int = 0
    """The columns of a score sheet, or 0 for as many as the rules have."""
    highest: int = 6
    kind: Kind | None = None
    """Of a worksheet's puzzles, or None for every kind that suits the game."""
    count: int = 6
    seed: int = field(default_factory=new_deal_number)


class ChoiceForm(QWidget):
    """`made` hears of each new document, and of None while there is none."""

    def __init__(
        self, shell: Shell, choice: Choice | None, made: Callable[[Document | None], object]
    ) -> None:
        super().__init__()
        self._shell, self._made, self._offered = shell, made, _offered_rules(shell)
        snapshot = shell.controller.snapshot
        first = snapshot.view.rules if snapshot else self._offered[0].rules
        self.choice = choice = choice or Choice(first, highest=first.highest)
        pages = [
            (Page.RULES, _("Rule sheet")),
            (Page.WORKSHEET, _("Worksheet of puzzles")),
            (Page.MATCHING, _("First worksheet for children")),
            (Page.SCORES, _("Blank score sheet")),
            (Page.BONES, _("Bones to cut out")),
        ]
        games = [(each.rules, each.name or _("As in this match")) for each in self._offered]
        sets = [(highest, value_name("highest", highest)) for highest in (6, 9, 12)]
        sides = [
            (0, _("As many as the game has")),
            *((n, str(n)) for n in range(2, MOST_SEATS + 1)),
        ]
        kinds = [(None, _("All kinds")), *((kind, kind_name(kind)) for kind in Kind)]
        counts = [(count, str(count)) for count in _PUZZLE_COUNTS]
        others = button(shell.theme, _("Other puzzles"), self._reshuffle, icon="again")
        what = self._picker(_("What to print"), "page", pages)
        self._cancel_work: Callable[[], object] = lambda: None
        self._note = label(role="muted")
        puzzles = Page.WORKSHEET, Page.MATCHING
        self._fields = {
            what: tuple(Page),
            self._picker(_("Game"), "rules", games): (Page.WORKSHEET, Page.RULES, Page.SCORES),
            self._picker(_("Kind of puzzle"), "kind", kinds): (Page.WORKSHEET,),
            self._picker(_("Number of puzzles"), "count", counts): puzzles,
            others: puzzles,
            self._picker(option_name("highest"), "highest", sets): (Page.BONES,),
            self._picker(_("Players or teams"), "sides", sides): (Page.SCORES,),
        }
        self.setLayout(column(*self._fields, self._note, gap=2 * GAP))
        self.setFocusProxy(what)

    def make(self) -> None:
        choice = self.choice
        self._cancel_work()
        for control, pages in self._fields.items():
            control.setVisible(choice.page in pages)
        self._say("")
        name = next(each.name for each in self._offered if each.rules == choice.rules)
        match choice.page:
            case Page.WORKSHEET:
                self._made(None)
                self._make_puzzles()
            case Page.MATCHING:
                self._made(matching_sheet(choice.seed, choice.count))
            case Page.RULES:
                self._made(rule_sheet(choice.rules, name))
            case Page.SCORES:
                self._made(score_sheet(choice.rules, name, choice.sides))
            case Page.BONES:
                self._made(cut_outs(choice.highest))

    def _make_puzzles(self) -> None:
        choice = self.choice
        kinds = (choice.kind,) if choice.kind else kinds_for(choice.rules)
        job = making_puzzles(choice.rules, kinds, choice.seed, choice.count)
        self._say(_("Making the puzzles…"))
        self._cancel_work = self._shell.controller.work(self, job, self._take_puzzles)

    def _take_puzzles(self, found: list[Puzzle] | str) -> None:
        self._say(found if isinstance(found, str) else "")
        self._made(None if isinstance(found, str) else puzzle_worksheet(found))

    def _reshuffle(self) -> None:
        self._choose(seed=new_deal_number())

    def _choose(self, **changes: Any) -> None:
        self.choice = replace(self.choice, **changes)
        self.make()

    def _say(self, text: str) -> None:
        self._note.setText(text)
        self._note.setVisible(bool(text))
        if text:
            self._shell.announce(text)

    def _picker(self, name: str, key: str, values: list[tuple[Any, str]]) -> QWidget:
        value = getattr(self.choice, key)
        picker = Picker(values, value, lambda chosen: self._choose(**{key: chosen}), name)
        titled = frame(column(label(name, "strong"), picker), "bare")
        titled.setFocusProxy(picker)
        return titled


def _offered_rules(shell: Shell) -> list[NamedRules]:
    """The games, the player's own house rules, the ready-made ones, and those in play."""
    offered = [NamedRules(game_name(game), rules_for(game)) for game in GAMES]
    for name, header in shell.settings.rule_sets:
        offered.append(NamedRules(isolated(name), Draft.read(header).rules))
    offered += [
        NamedRules(ready_made_name(key), rules_for(game)) for key, game in READY_MADE.items()
    ]
    in_play = shell.controller.snapshot.view.rules if shell.controller.snapshot else None
    if in_play and all(each.rules != in_play for each in offered):
        offered.insert(0, NamedRules("", in_play))
    return offered

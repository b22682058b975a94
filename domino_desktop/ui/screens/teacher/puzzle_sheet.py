"""Asks which kind of puzzle a teacher wants in a pack, and makes one."""

import random
from collections.abc import Callable, Generator

from domino_desktop.coach.lessons.facts import ENDS
from domino_desktop.coach.puzzles.making import NoPuzzleError, make_puzzle
from domino_desktop.coach.puzzles.puzzle import LEVELS, Kind, Puzzle, kind_name, kinds_for
from domino_desktop.engine.games import GAMES, rules_for
from domino_desktop.teaching.pack import Question, bare_position
from domino_desktop.text import _
from domino_desktop.text.games import game_name
from domino_desktop.ui.shell.screen import Screen
from domino_desktop.ui.widgets.basic import clear, column, label
from domino_desktop.ui.widgets.controls import Picker, Segments
from domino_desktop.ui.widgets.sheet import Sheet


class PuzzleSheet(Sheet):
    def __init__(self, screen: Screen, game: str, add: Callable[[Question], object]) -> None:
        kinds = column()
        choices = [(each, game_name(each)) for each in GAMES]
        games = Picker(choices, game, self._choose_game, _("Game"))
        steps = [(level, str(level)) for level in LEVELS]
        levels = Segments(screen.theme, steps, LEVELS[1], self._choose_level, _("Difficulty"))
        named = ((_("Game"), games), (_("Question"), kinds), (_("Difficulty"), levels))
        parts = (part for name, field in named for part in (label(name, "caption"), field))
        super().__init__(screen, screen.theme, _("A puzzle"), column(*parts, gap=4))
        self._screen, self._add, self._kinds = screen, add, kinds
        self._kind, self._level = Kind.SCORE, LEVELS[1]
        self._choose_game(game)
        self.add_button(_("Cancel"))
        self.add_button(_("Add a question"), self._make, "primary")
        games.setFocus()

    def _choose_game(self, game: str) -> None:
        self._rules = rules_for(game)
        suited = kinds_for(self._rules)
        self._kind = self._kind if self._kind in suited else suited[0]
        choices = [(kind, kind_name(kind)) for kind in suited]
        clear(self._kinds)
        self._kinds.addWidget(Picker(choices, self._kind, self._choose_kind, _("Question")))

    def _choose_kind(self, kind: Kind) -> None:
        self._kind = kind

    def _choose_level(self, level: int) -> None:
        self._level = level

    def _make(self) -> None:
        shell, add = self._screen.shell, self._add

        def done(found: Puzzle | str) -> None:
            if isinstance(found, str):
                shell.notify(found)
            else:
                add(_question_of(found))

        job = make_puzzle(self._rules, self._kind, random.randrange(10**9), self._level)
        shell.controller.work(self._screen, _or_why_not(job), done)


def _or_why_not(job: Generator[None, None, Puzzle]) -> Generator[None, None, Puzzle | str]:
    try:
        return (yield from job)
    except NoPuzzleError as error:
        return str(error)


def _question_of(puzzle: Puzzle) -> Question:
    title, match = kind_name(puzzle.kind), bare_position(puzzle.match)
    if puzzle.kind is Kind.COUNT:
        return Question(title, puzzle.question, match, count=ENDS)
    return Question(title, puzzle.question, match, puzzle.answers, open_hands=puzzle.open_hands)

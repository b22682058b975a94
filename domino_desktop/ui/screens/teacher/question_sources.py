"""The places from which a teacher takes a new question's position."""

from collections.abc import Callable
from functools import partial

from domino_desktop.engine.match import Match
from domino_desktop.teaching.pack import Question
from domino_desktop.teaching.question_edits import new_question
from domino_desktop.text import _
from domino_desktop.ui.screens.teacher.puzzle_sheet import PuzzleSheet
from domino_desktop.ui.shell import routes
from domino_desktop.ui.shell.screen import Screen
from domino_desktop.ui.widgets.cards import Card, tool_card


def source_cards(screen: Screen, game: str, add: Callable[[Question], object]) -> list[Card]:
    """`game` is the one that a puzzle is first offered in."""
    shell, card = screen.shell, partial(tool_card, screen.theme)

    def use(match: Match) -> None:
        add(new_question(match))

    return [
        card(
            "board",
            _("Set up a position"),
            _("Lay out the bones and the hands yourself."),
            lambda: shell.open(routes.SetUp(use=use)),
        ),
        card(
            "open",
            _("From a match"),
            _("Step through a past match or a record, and pick a moment."),
            lambda: shell.open(routes.PositionPicker(use)),
        ),
        card(
            "hint",
            _("A puzzle"),
            _("Have one made, in any game and as hard as you like."),
            lambda: PuzzleSheet(screen, game, add).open(),
        ),
    ]

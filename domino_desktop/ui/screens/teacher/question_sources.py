"""The places from which a teacher takes a new question's position."""

from collections.abc import Callable
from functools import partial

from domino_desktop.engine.match import Match
from domino_desktop.teaching.pack import Question
from domino_desktop.teaching.question_edits import new_question
from domino_desktop.text import _
from domino_desktop.ui.art.theme import GAP, Theme
from domino_desktop.ui.screens.teacher.puzzle_sheet import PuzzleSheet
from domino_desktop.ui.shell import routes
from domino_desktop.ui.shell.screen import Screen
from domino_desktop.ui.widgets.basic import column, emblem, label, row
from domino_desktop.ui.widgets.cards import Card


def source_cards(screen: Screen, game: str, add: Callable[[Question], object]) -> list[Card]:
    """`game` is the one that a puzzle is first offered in."""
    shell, card = screen.shell, partial(_source_card, screen.theme)

    def use(match: Match) -> None:
        add(new_question(match))

    return [
        card(
            "board",
            _("Set up a position"),
            _("Lay out the bones and the hands yourself, or take them from a record."),
            lambda: shell.open(routes.SetUp(use=use)),
        ),
        card(
            "hint",
            _("A puzzle"),
            _("Have one made, in any game and as hard as you like."),
            lambda: PuzzleSheet(screen, game, add).open(),
        ),
    ]


def _source_card(
    theme: Theme, icon: str, title: str, summary: str, use: Callable[[], object]
) -> Card:
    heading = row(emblem(theme, icon), gap=12)
    heading.addWidget(label(title, "heading"), 1)
    inside = column(heading, label(summary, "muted"), None, gap=6, margin=2 * GAP)
    return Card(title, summary, inside, use)

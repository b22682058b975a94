"""Asks a teacher where a new question's position comes from."""

from collections.abc import Callable
from functools import partial

from domino_desktop.coach.lessons.pack import Question
from domino_desktop.coach.lessons.question_edits import new_question
from domino_desktop.engine.match import Match
from domino_desktop.text import _
from domino_desktop.ui.learn.position_picker import PositionPicker
from domino_desktop.ui.learn.tool_card import tool_card
from domino_desktop.ui.look.sheet import Sheet
from domino_desktop.ui.screen import Screen


def ask_for_question(screen: Screen, title: str, add: Callable[[Question], object]) -> None:
    shell = screen.shell

    def use(match: Match) -> None:
        add(new_question(match, title))

    def choose(action: Callable[[], object]) -> None:
        sheet.accept()
        action()

    sources = (
        (
            "board",
            _("Set up a position"),
            _("Lay out the bones and the hands yourself."),
            lambda: shell.set_up_position(None, use),
        ),
        (
            "open",
            _("From a match"),
            _("Step through a past match or a record, and pick a moment."),
            lambda: shell.push(PositionPicker(shell, use)),
        ),
    )
    cards = [
        tool_card(screen.theme, icon, name, summary, partial(choose, action))
        for icon, name, summary, action in sources
    ]
    sheet = Sheet(screen, screen.theme, _("Add a question"), *cards)
    sheet.add_button(_("Cancel"))
    cards[0].setFocus()
    sheet.open()

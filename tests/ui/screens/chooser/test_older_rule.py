"""The older books' draw in place of a play is one switch away, and the table says what it costs."""

import pytest
from driving import position

from domino_desktop.engine.games import rules_for
from domino_desktop.ui.shell import routes

SWITCH = "You may draw instead of playing"


def test_one_switch_gives_the_older_rule_and_takes_it_away(drive):
    driver = drive()
    driver.window.open(routes.Chooser())
    assert not driver._buttons_named(SWITCH)
    driver.choose_game("Sniff")
    for drawing in ("instead", "forced"):
        driver.press(SWITCH)
        assert driver.screen.choices.draft.rules == rules_for("Sniff", drawing=drawing)


@pytest.mark.parametrize(
    ("drawing", "hand", "warned"),
    [("instead", "4-1 2-2", True), ("instead", "3-1 2-2", False), ("forced", "4-1 2-2", False)],
)
def test_the_table_warns_only_where_a_draw_would_end_the_turn(drive, drawing, hand, warned):
    driver = drive(reduced_motion=True)
    driver.start(position("Muggins", "6-4", hand, "5-5 3-3", header=f"Drawing: {drawing}"))
    assert ("end your turn" in driver.table.state.prompt) == warned

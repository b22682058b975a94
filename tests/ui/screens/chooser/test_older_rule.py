"""The older books' draw in place of a play is one switch away, and the table says what it costs."""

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

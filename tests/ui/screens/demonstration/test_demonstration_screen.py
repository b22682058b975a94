"""Demonstrations on the real table."""

import pytest
from mock_voice import listen
from PySide6.QtCore import Qt

from domino_desktop.coach.demonstrations import script
from domino_desktop.engine.games import GAMES, rules_for
from domino_desktop.ui.shell import routes


def test_every_beat_of_every_game_is_laid_on_the_table(drive):
    driver = drive((1024, 600), reduced_motion=True)
    for game in GAMES:
        driver.window.open(routes.Demonstration(rules_for(game)))
        for beat in driver.screen.beats[1:]:
            driver.key(Qt.Key.Key_Right)
            assert driver.screen.caption.text() == beat.caption
            assert driver.table.state.layout == beat.state.layout
        assert driver.find("Done")
        driver.window.back()


def test_it_plays_itself_from_the_rule_book_and_reads_its_captions(drive, monkeypatch):
    for name in ("_OPENING", "_CAPTIONED", "_PLAIN"):
        monkeypatch.setattr(script, name, 0.01)
    heard, driver = listen(monkeypatch), drive(muted=False, read_aloud=True)
    monkeypatch.setattr(type(driver.window.voice), "is_speaking", False)
    driver.window.open(routes.RuleBook("Matador"))
    driver.press("Watch how to play")
    driver.until(lambda: driver.screen.is_over)
    captions = [beat.caption for beat in driver.screen.beats if beat.caption]
    assert heard == ["How to play Matador", *captions]


@pytest.mark.parametrize("key", [Qt.Key.Key_Escape, Qt.Key.Key_Return])
def test_one_key_skips_it(drive, key):
    driver = drive()
    home = driver.screen
    driver.window.open(routes.Demonstration(rules_for("Sniff")))
    driver.key(key)
    assert driver.screen is home

"""Demonstrations on the real table."""

import pytest
from driving import new_match
from mock_voice import listen
from PySide6.QtCore import Qt
from random_play import random_match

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


def is_offered(driver):
    driver.idle()
    driver.idle()
    return [offer.text for offer in driver.screen.panel.offers.offers] == ["Watch how to play"]


def test_it_is_offered_only_in_a_first_match_of_a_game(drive):
    driver = drive(reduced_motion=True)
    driver.start(new_match("Sniff"), dealing=True)
    match = driver.screen
    assert is_offered(driver)
    assert driver.table.hasFocus()
    driver.press("Watch how to play")
    assert driver.screen.accessibleName() == "How to play Sniff"
    driver.key(Qt.Key.Key_Escape)
    assert driver.screen is match
    assert not is_offered(driver)
    driver.start(new_match("Sniff", 2), dealing=True)
    assert not is_offered(driver)
    played = random_match(1, rules_for("Block"))
    driver.ask(lambda store: store.save("played", played))
    driver.start(new_match("Block"), dealing=True)
    assert not is_offered(driver)


def test_the_offer_goes_by_itself_as_the_player_plays_on(drive):
    driver = drive(reduced_motion=True)
    driver.start(new_match("Draw"), dealing=True)
    assert is_offered(driver)
    while sum(event.seat == 0 for event in driver.view.events if event.lay) < 3:
        driver.step(lambda view: view.legal_moves()[0])
    assert not is_offered(driver)

"""The window never shows the hands or the coming deals of a match that is still in play."""

from dataclasses import replace

import pytest
from driving import choose_file, new_match
from PySide6.QtWidgets import QApplication, QFileDialog
from random_play import random_match

from domino_desktop import read_record, write_record
from domino_desktop.engine.games import rules_for
from domino_desktop.engine.match import Aid
from domino_desktop.play.messages import OpenHands

BETWEEN_ROUNDS = random_match(1, rules_for("Block", target=500), rounds=1)
IN_ROUND_2 = BETWEEN_ROUNDS.next_round()


@pytest.fixture
def driver(drive):
    return drive(reduced_motion=True)


def resume(driver, match):
    driver.ask(lambda store: store.save("live", match))
    driver.after(lambda: driver.window.resume("live"))
    driver.screen.left()


def aids(driver):
    return driver.ask(lambda store: store.load("live")).aids


def open_record(driver, path):
    driver.command("open")
    choose_file(driver, path)
    driver.idle()


@pytest.mark.parametrize("classroom", [False, True])
@pytest.mark.parametrize("match", [BETWEEN_ROUNDS, IN_ROUND_2], ids=["between", "within"])
def test_playing_on_from_a_review_deals_other_bones(drive, match, classroom):
    driver = drive(reduced_motion=True, classroom=classroom)
    assert match.deal_number
    resume(driver, match)
    driver.command("review")
    copy = driver.screen.reviewed.copy_to_play(0, 0)
    assert copy.deal_number is None
    assert copy.at(BETWEEN_ROUNDS.round).next_round().round.deal != IN_ROUND_2.round.deal


def test_saving_in_mid_round_asks_first_and_counts_as_open_hands(driver, tmp_path):
    resume(driver, IN_ROUND_2)
    driver.command("save")
    assert "open hands" in driver.words()
    driver.press("Save")
    driver.window.findChildren(QFileDialog)[-1].reject()
    assert not aids(driver)
    driver.command("save")
    driver.press("Save")
    choose_file(driver, path := tmp_path / "live.domino")
    assert aids(driver) == read_record(path.read_text()).aids == {Aid.HINTS}
    open_record(driver, path)
    assert driver.exported().rounds[1].deal == IN_ROUND_2.round.deal


def test_saving_between_rounds_gives_nothing_away_and_costs_nothing(driver, tmp_path):
    resume(driver, BETWEEN_ROUNDS)
    driver.command("save")
    choose_file(driver, path := tmp_path / "live.domino")
    saved = read_record(path.read_text())
    assert (saved.deal_number, saved.scores) == (None, BETWEEN_ROUNDS.scores)
    assert not aids(driver)


@pytest.mark.parametrize("marks", [(), (Aid.HINTS,)])
def test_a_record_of_a_live_match_is_read_up_to_its_round_in_play(driver, tmp_path, marks):
    resume(driver, replace(IN_ROUND_2, aids=frozenset(marks)))
    (path := tmp_path / "live.domino").write_text(write_record(IN_ROUND_2))
    driver.window.files.open_record((read := []).append)
    choose_file(driver, path)
    driver.idle()
    (shown,) = read
    assert (len(shown.rounds), shown.deal_number) == (1, None)
    assert "still being played here" in driver.words()


def test_a_friends_finished_record_waits_until_the_same_deals_are_played(driver, tmp_path):
    friends = random_match(2, rules_for("Block", target=10))
    resume(driver, new_match("Block", friends.deal_number, target=10))
    table = driver.screen
    (path := tmp_path / "friend.domino").write_text(write_record(friends))
    open_record(driver, path)
    assert "still being played here" in driver.words()
    QApplication.activeModalWidget().reject()
    assert driver.screen is table


@pytest.mark.parametrize("away", ["home", "settings"])
@pytest.mark.parametrize("setting", ["classroom", "auto_draw"])
def test_a_match_that_is_not_on_screen_is_untouched(driver, away, setting):
    resume(driver, IN_ROUND_2)
    driver.command(away)
    shown = driver.window.snapshot
    for on in (True, False):
        driver.window.change_settings(**{setting: on})
        driver.idle()
    assert driver.window.snapshot is shown
    assert not aids(driver)


def test_a_deleted_match_stays_deleted(driver):
    resume(driver, IN_ROUND_2)
    driver.command("home")
    driver.ask(lambda store: store.delete("live"))
    driver.window.change_settings(classroom=True)
    driver.idle()
    assert driver.ask(lambda store: store.unfinished()) == ()


def test_classroom_opens_the_hands_once_the_table_is_back_in_view(driver):
    resume(driver, IN_ROUND_2)
    driver.command("settings")
    driver.window.change_settings(classroom=True)
    driver.idle()
    driver.after(driver.window.back)
    assert driver.window.snapshot.open_hands and aids(driver) == {Aid.HINTS}


def test_a_review_that_an_undo_overtakes_is_not_opened(driver):
    resume(driver, BETWEEN_ROUNDS)
    table, commands = driver.screen, driver.screen.commands()
    commands["undo"]()
    commands["review"]()
    driver.idle()
    assert driver.view.turn is not None
    assert driver.screen is table


def test_a_review_that_follows_the_closing_of_the_hands_leaves_out_the_round_in_play(drive):
    driver = drive(reduced_motion=True, classroom=True)
    resume(driver, IN_ROUND_2)
    driver.screen.entered()
    driver.idle()
    review = driver.screen.commands()["review"]
    driver.window.controller.send(OpenHands(on=False))
    review()
    driver.idle()
    assert len(driver.screen.reviewed.match.rounds) == 1

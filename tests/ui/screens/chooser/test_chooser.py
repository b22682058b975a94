"""Choosing a match: the games, their remembered choices, the seats and the house rules."""

import json
import random
from itertools import pairwise

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit, QPushButton, QWidget
from random_play import random_rules
from stocking import add_people

from domino_desktop import read_record
from domino_desktop.career.store import Store
from domino_desktop.engine.choices import Finish, Tally
from domino_desktop.engine.conflicts import Conflict, RulesError
from domino_desktop.engine.games import GAMES, rules_for
from domino_desktop.engine.match import LADDER, Level, Player
from domino_desktop.engine.regulars import REGULARS
from domino_desktop.engine.rule_changes import with_option
from domino_desktop.engine.seating import regular_player, regulars_seated
from domino_desktop.files import resource_path
from domino_desktop.play.match_draft import Draft
from domino_desktop.storage.settings import load_settings
from domino_desktop.text.regulars import regular_line, regular_name
from domino_desktop.ui.art.portraits import PICTURES
from domino_desktop.ui.screens.chooser.card_data import card_data
from domino_desktop.ui.screens.chooser.game_groups import game_groups
from domino_desktop.ui.screens.chooser.match_length import minutes_for
from domino_desktop.ui.screens.chooser.rule_sets import own_sets
from domino_desktop.ui.shell.game_choices import first_offer

CLASSICS = ("Draw", "Block", "Muggins", "Sniff", "Matador")


def test_a_newcomer_is_dealt_draw_in_two_clicks(drive):
    driver = drive()
    driver.press("Play")
    assert all(driver.find(game) for game in CLASSICS)
    driver.press("Start")
    assert driver.view.rules == rules_for("Draw")
    assert driver.window.snapshot.players == (Player(), regular_player("rabbit"))


def test_recent_games_and_the_regions_come_first_and_never_push_out_the_classics():
    recent = ["Bergen", "Block", "Cross", "Cuban"]
    first, *families = game_groups(recent, "RU")
    assert first.games[:3] == ("Bergen", "Block", "Kozel")
    assert game_groups([], "")[0].games == (*CLASSICS, "All Fives")
    assert set(CLASSICS) < set(game_groups(["Kozel", "Cuban", "Cross"], "US")[0].games)
    assert sorted(game for group in families for game in group.games) == sorted(GAMES)
    assert families[2].games[0] == "Kozel"


def test_the_systems_region_brings_its_game_to_the_first_page(drive, monkeypatch):
    driver = drive()
    monkeypatch.setattr(QLocale, "system", lambda: QLocale("es_DO"))
    driver.press("Play")
    driver.press("Dominican")
    assert "First to 200" in driver.words()


def test_a_region_with_its_own_way_of_playing_a_game_is_offered_that(monkeypatch):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale("es_VE"))
    assert first_offer("Partnership") == rules_for("Partnership", direction="anticlockwise")
    assert first_offer("Draw") == rules_for("Draw")


def test_a_first_release_last_game_takes_the_new_drawing_and_saved_rules_do_not(home):
    old = "Dominoes record 1\nGame: Matador\nDrawing: free\n"
    home.mkdir()
    stored = {"version": 1, "last_game": old, "rule_sets": [["Club", old]]}
    (home / "settings.json").write_text(json.dumps(stored))
    settings = load_settings()[0]
    assert Draft.read(settings.last_game).rules == rules_for("Matador")
    assert own_sets(settings) == [(rules_for("Matador", drawing="free"), "Club")]


def test_every_game_and_regular_has_its_own_picture_and_words():
    assert len({repr(card_data(game)) for game in GAMES}) == len(GAMES)
    assert all(5 <= minutes_for(rules_for(game)) <= 90 for game in GAMES)
    drawn = {
        resource_path("portraits", f"{each}.svg").read_text() for each in (*REGULARS, *PICTURES)
    }
    assert len(drawn) == 16 + len(PICTURES)
    assert len({*map(regular_name, REGULARS), *map(regular_line, REGULARS)}) == 32


def test_each_game_remembers_its_own_choices_after_a_restart(drive):
    driver = drive()
    driver.press("Play")
    stepper = driver.screen.findChild(QWidget, "target")
    QTest.mouseClick(stepper.field, Qt.MouseButton.LeftButton)
    QTest.keyClicks(stepper.field, "61\r")
    QTest.mouseClick(stepper.findChildren(QPushButton)[-1], Qt.MouseButton.LeftButton)
    driver.press("Sniff")
    driver.press("9-9")
    driver.window.shut()
    kept = load_settings()[0]
    driver = drive(last_game=kept.last_game, game_choices=kept.game_choices)
    driver.press("Play")
    expected = {"Block": {}, "Sniff": {"highest": 9}, "Draw": {"target": 75}}
    for game, changes in expected.items():
        driver.press(game)
        assert driver.screen.choices.draft.rules == rules_for(game, **changes)


def test_the_rule_book_opens_at_the_chosen_game(drive):
    driver = drive()
    driver.press("Play")
    driver.choose_game("Kozel")
    driver.press("How to play")
    assert driver.screen.findChild(QComboBox).currentText() == "Kozel"


def test_a_hub_game_offers_a_short_match_first_and_says_how_long_each_takes(drive):
    driver = drive()
    driver.press("Play")
    driver.choose_game("Chicken Foot")
    short, full = driver.find("4 rounds"), driver.find("10 rounds")
    assert (short.isChecked(), full.isChecked()) == (True, False)
    assert (short.accessibleDescription(), full.accessibleDescription()) == (
        "About 15 min",
        "About 35 min",
    )
    driver.press("10 rounds")
    driver.press("6-6")
    assert driver.screen.choices.draft.rules == rules_for("Chicken Foot", highest=6)


@pytest.mark.parametrize("level", LADDER)
def test_one_strength_fills_the_seats_with_different_regulars(level):
    eight = Draft(rules_for("Mexican Train", players=8), level)
    assert len({player.regular for player in eight.players[1:]}) == 7
    pairs = Draft(rules_for("Partnership"), level)
    assert [pairs.players[seat].level for seat in (1, 3)] == [level, level]
    for draft in (eight, pairs, pairs.with_seat(2, regular_player("owl"))):
        assert Draft.read(draft.header).players == draft.players
    assert Draft.read(pairs.header).strength is level


@pytest.mark.parametrize(("level", "partner"), [(Level.TWO, "penguin"), (Level.FIVE, "tortoise")])
def test_the_partner_that_is_offered_does_not_chase_fives(level, partner):
    assert Draft(rules_for("Dominican"), level).players[2].regular == partner


def test_a_seat_that_turns_into_the_computer_drops_the_persons_name(drive):
    header = "Dominoes record 1\nGame: Draw\nSeat 2: person\nName 1: Ana\nName 2: Ben\n"
    add_people(Store(), "Ana", "Ben")
    driver = drive(last_game=header)
    driver.press("Play")
    assert driver.screen.choices.draft.players == (Player("Ana"), Player("Ben"))
    driver.press("Who sits in seat 2")
    driver.press("Clover")
    driver.press("Start")
    assert driver.window.snapshot.players == (Player("Ana"), Player("", Level.ONE, "rabbit"))


def test_a_regular_who_is_already_seated_changes_places():
    draft = Draft(rules_for("Partnership"))
    me, left, across, right = draft.players
    assert draft.with_seat(2, left).players == (me, across, left, right)


def test_the_strength_follows_a_regular_who_is_the_only_opponent():
    assert Draft(rules_for("Draw")).with_seat(1, regular_player("owl")).strength is Level.MASTER
    assert Draft(rules_for("Kozel")).with_seat(1, regular_player("owl")).strength is Level.TWO


def test_the_computers_of_an_older_match_borrow_different_faces():
    players = (Player(), *[Player(level=Level.MASTER)] * 2, regular_player("owl"))
    assert regulars_seated(players) == ("", "panda", "tiger", "owl")


def test_house_rules_show_only_what_can_matter(drive):
    def shown():
        controls = (driver.screen.findChild(QWidget, each) for each in ("reserve", "claiming"))
        return [each.isVisible() for each in controls]

    driver = drive()
    driver.press("Play")
    driver.press("House rules")
    assert shown() == [True, False]
    driver.screen.set_option("multiples", 5)
    driver.screen.set_option("drawing", "none")
    assert shown() == [False, True]


def test_conflicting_options_give_way_and_the_player_is_told(drive):
    driver = drive()
    driver.press("Play")
    driver.press("House rules")
    driver.screen.set_option("going_out", Tally.PENALTY)
    assert "Other rules have changed" in driver.words()
    driver.press("Done")
    assert driver.screen.choices.draft.rules.blocked is Tally.PENALTY
    assert with_option(rules_for("Bergen"), "finish", Finish.LOVE).target == 10


def test_any_value_of_an_option_on_show_can_be_chosen():
    chance = random.Random(1)
    for seed in range(400):
        rules = random_rules(seed, games=tuple(GAMES))
        option = chance.choice([each for each in rules.options if each.matters(rules)])
        value = chance.choice(option.values)
        try:
            assert getattr(with_option(rules, option.field, value), option.field) == value
        except RulesError as error:
            assert error.conflict in (Conflict.SET_TOO_SMALL, Conflict.TOO_MANY_ROUNDS)


def test_house_rules_are_saved_and_played_beside_a_set_that_cannot_be_read(drive):
    unreadable = ("Later", "Dominoes record 9\nGame: Texas\n")
    driver = drive(rule_sets=(unreadable,))
    for name in ("Play", "Matador", "House rules"):
        driver.press(name)
    assert "“Later” cannot be read" in driver.words()
    driver.screen.set_option("target", 61)
    driver.press("Save these rules")
    QApplication.activeModalWidget().findChild(QLineEdit).setText("<b>Club")
    driver.press("Save")
    driver.press("Done")
    assert "<b>Club" in driver.words()
    driver.press("Start")
    assert driver.view.rules == rules_for("Matador", target=61)
    (name, header), kept = load_settings()[0].rule_sets
    assert (name, read_record(header).rules, kept) == ("<b>Club", driver.view.rules, unreadable)


def test_the_deal_number_is_behind_a_button_and_a_bad_one_is_explained(drive):
    driver = drive()
    driver.press("Play")
    assert not driver.screen.deal_number.isVisible()
    driver.press("Deal number")
    QTest.keyClicks(driver.screen.focusWidget(), "seven\r")
    assert "nine digits" in driver.words()
    assert driver.window.snapshot is None


def test_the_rows_of_a_drop_down_list_do_not_overlap(drive):
    driver = drive()
    driver.press("Play")
    driver.press("House rules")
    picker = driver.screen.findChild(QComboBox, "sets")
    picker.showPopup()
    tops = [picker.view().visualRect(picker.model().index(row, 0)).top() for row in range(3)]
    picker.hidePopup()
    assert all(lower - upper >= 44 for upper, lower in pairwise(tops))

"""The club through the window: its ladder, a challenge, its prizes, and the ways in from Home."""

import datetime
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLineEdit
from random_play import finished

from domino_desktop.career import daily
from domino_desktop.club.challenges import SetPosition, challenges
from domino_desktop.club.standing import award_medal, standing_of
from domino_desktop.club.words import line_after, line_before
from domino_desktop.engine.bones import Bone
from domino_desktop.engine.moves import Lead
from domino_desktop.ui.widgets import day_watch

ONE_MOVE = SetPosition((99, 0), (Bone(4, 2),), (3,), (Lead(6, 4),))


def first_move(view):
    return view.legal_moves()[0]


def give_medals(driver, count):
    for each in list(challenges().values())[:count]:
        driver.ask(lambda store, each=each: award_medal(store, "", each, each.id))


def win_in_one_move(driver, monkeypatch, name):
    """Opens that challenge from the club, in a position that one move wins."""
    challenge = replace(challenges()[name], position=ONE_MOVE)
    monkeypatch.setitem(challenges(), name, challenge)
    driver.press("The club")
    driver.after(lambda: driver.key(Qt.Key.Key_Space))
    return challenge


def finish(driver):
    driver.step(first_move)
    driver.until(lambda: driver.screen.showing.ended)
    driver.key(Qt.Key.Key_Escape)


def test_a_challenge_wins_a_medal_and_a_prize_and_leads_to_the_next_opponent(drive, monkeypatch):
    driver = drive(reduced_motion=True)
    give_medals(driver, 2)
    challenge = win_in_one_move(driver, monkeypatch, "rabbit-turn")
    assert line_before(challenge) in driver.said and "The hare naps" in driver.words()
    finish(driver)
    assert {"Challenge won!", "3 of 48 medals", "Meadow"} <= {*driver.words().splitlines()}
    assert driver.screen.result_card._shown[0].remark == (1, line_after(challenge, is_met=True))
    driver.press("Use the new table")
    assert driver.window.settings.theme == "meadow"
    driver.press("Next opponent · Waddle")
    assert driver.find("Waddle").isChecked() and driver.find("A dry pond").hasFocus()
    driver.command("home")
    assert driver.find("Next opponent").accessibleDescription().startswith("Waddle")
    driver.press("Play")
    assert driver.screen.choices.draft.players[1].regular == "duck"


def test_a_hint_makes_a_try_practice_and_says_so(drive, monkeypatch):
    driver = drive(reduced_motion=True)
    give_medals(driver, 2)
    win_in_one_move(driver, monkeypatch, "rabbit-turn")
    driver.command("hint")
    driver.until(lambda: "won’t win the medal" in driver.words())
    finish(driver)
    assert "without undo or hints" in driver.words() and driver.find("Try again")
    assert not driver.screen.showing.ended.medal


def test_a_challenge_that_was_left_is_continued(drive):
    driver = drive(reduced_motion=True)
    driver.command("club")
    driver.after(lambda: driver.press("Seeing double"))
    begun = driver.screen.snapshot.match_id
    driver.command("club")
    driver.after(lambda: driver.press("Seeing double"))
    assert (driver.screen.snapshot.match_id, "of 4" in driver.words()) == (begun, True)


def test_tab_stops_only_at_the_chosen_regular(drive):
    driver = drive()
    driver.command("club")
    stops = [
        name
        for name in ("Clover", "Waddle", "Bao")
        if driver.find(name).focusPolicy() & Qt.FocusPolicy.TabFocus
    ]
    assert stops == ["Clover"]


def test_the_arrow_keys_climb_the_ladder(drive):
    driver = drive()
    driver.command("club")
    driver.find("Clover").setFocus()
    driver.key(Qt.Key.Key_Right)
    driver.key(Qt.Key.Key_Up)
    assert "Favourite game: Chicken Foot" in driver.words()


def test_only_a_prize_that_was_earned_can_be_used_and_it_can_be_put_away(drive):
    driver = drive()
    give_medals(driver, 1)
    driver.command("settings")
    driver.find("Prizes from the club").click()
    driver.idle()
    names = {each.accessibleName() for each in driver.screen.findChildren(QAbstractButton)}
    assert names == {"Back", "Paw prints"}
    for back in ("paws", ""):
        driver.press("Paw prints")
        driver.idle()
        assert driver.window.settings.back == back
    assert driver.window.theme.cloth.back_pattern == "diamond"


def test_home_has_at_most_eleven_things_to_press(drive):
    driver = drive()
    driver.find("The club")
    things = [
        each for kind in (QAbstractButton, QComboBox) for each in driver.screen.findChildren(kind)
    ]
    assert sum(each.isVisible() for each in things) <= 11


def test_home_moves_on_to_the_new_days_deal_after_midnight(drive, monkeypatch):
    today = [datetime.date(2026, 3, 2)]
    monkeypatch.setattr(day_watch.DayWatch, "today", staticmethod(lambda: today[0]))
    monkeypatch.setattr(day_watch, "LOOK_MS", 10)
    driver = drive()
    assert driver.find("Today’s deal").accessibleDescription().startswith("Draw")
    today[0] += datetime.timedelta(1)
    driver.until(lambda: "Muggins" in driver.words(), 10)


def test_the_daily_deal_has_a_streak_and_a_result_to_copy(drive):
    driver, today = drive(reduced_motion=True), datetime.date.today()
    for day in (today - datetime.timedelta(1), today):
        match = finished(daily.daily_match(day), 1)
        driver.start(match, dealing=True)
    driver.idle()
    driver.press("Copy the result")
    driver.idle()
    title, rounds, verdict, streak = QApplication.clipboard().text().splitlines()
    assert title.endswith(today.isoformat()) and len(rounds.split()[-1]) == len(match.rounds)
    assert verdict.endswith("{} to {}.".format(*match.scores)) and streak == "2 days in a row."
    driver.command("home")
    driver.until(lambda: "2\nDays in a row" in driver.words(), 10)


def test_a_quick_game_is_one_click_and_leaves_the_full_match_chosen(drive):
    driver = drive(reduced_motion=True)
    driver.press("Play")
    driver.after(lambda: driver.press("Quick game"))
    assert driver.view.rules.rounds == 1
    driver.command("new")
    driver.after(lambda: driver.press("Start"))
    assert driver.view.rules.rounds == 0


def test_the_chooser_keeps_an_opponent_who_was_picked_and_offers_the_next(drive):
    driver = drive(last_game="Dominoes record 3\nGame: Draw\nSeat 2: 7\nRegular 2: fox\n")
    driver.press("Play")
    assert driver.screen.choices.draft.players[1].regular == "fox"
    driver.press("Next opponent · Clover")
    assert driver.screen.choices.draft.players[1].regular == "rabbit"
    assert driver.window.settings.follows_club


def test_playing_a_friend_asks_for_both_names_and_knows_them_again(drive):
    def give(*names):
        fields = QApplication.activeModalWidget().findChildren(QLineEdit)
        for field, name in zip(fields, names, strict=True):
            field.setText(name)
        driver.press("Start")
        driver.idle()

    driver = drive(reduced_motion=True)
    give_medals(driver, 1)
    for friend in ("<b>Ben", " <B>BEN "):
        driver.command("new")
        assert driver.screen.choices.draft.people == (0,)
        driver.press("Play a friend")
        give("Ana", "ANA")
        assert "two different names" in driver.words()
        give("Ana", friend)
        assert [each.name for each in driver.screen.snapshot.players] == ["Ana", "<b>Ben"]
    profiles = driver.ask(lambda store: store.profiles())
    assert [each.name for each in profiles] == ["Ana", "<b>Ben"]
    assert driver.window.settings.profile == profiles[0].id
    assert driver.ask(lambda store: standing_of(store, profiles[0].id)).medals

"""Profiles, the daily deal and trophies, by mouse and keys."""

import shutil
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QTableView
from random_play import finished, random_match
from stocking import PLAYING, RULES, named

from domino_desktop.career.daily import daily_match
from domino_desktop.career.store import Store
from domino_desktop.storage.settings import load_settings
from domino_desktop.ui.screens.daily.month_view import MonthView
from domino_desktop.ui.screens.home.unfinished import choose_unfinished

FIRST_RELEASE = Path(__file__).parents[2] / "storage" / "formats" / "1-played"


def settle(driver):
    for _ in range(3):
        driver.idle()


def type_name(driver, name):
    field = QApplication.activeModalWidget().findChild(QLineEdit)
    field.setText(name)
    QTest.keyClick(field, Qt.Key.Key_Return)
    settle(driver)


def cells(table):
    model = table.model()
    columns = range(model.columnCount())
    return [[model.index(row, at).data() for at in columns] for row in range(model.rowCount())]


def test_after_an_upgrade_the_first_profile_plays_and_has_its_trophies(drive, home):
    shutil.copytree(FIRST_RELEASE, home)
    driver = drive(profile=load_settings()[0].profile)
    driver.command("trophies")
    settle(driver)
    assert driver.window.profiles.playing.name == "Zoë"
    driver.press("First win")
    settle(driver)
    assert type(driver.screen).__name__ == "Review"


def test_a_profile_is_made_renamed_merged_and_deleted(drive):
    store = Store()
    store.save("a", named(random_match(1, RULES), "", "Bo"))
    driver = drive()
    driver.command("profiles")
    settle(driver)
    assert sorted(map(sorted, cells(driver.screen.findChild(QTableView)))) == [
        ["", "0 – 1", "You" if store.load("a").winner else "Bo"],
        ["", "1 – 0", "Bo" if store.load("a").winner else "You"],
    ]
    driver.press("Name and picture")
    type_name(driver, " bo ")
    assert "There is already a profile called bo." in driver.words()
    type_name(driver, "YOU")
    assert "stands for whoever has given no name" in driver.words()
    driver.press("Moon")
    type_name(driver, "<b>Ana")
    known = driver.window.profiles
    assert (known.playing.name, known.picture_of(known.playing.profile)) == ("<b>Ana", "moon")
    driver.press("New profile")
    type_name(driver, "Cy")
    driver.press("Merge into another")
    driver.press("Merge")
    settle(driver)
    assert (known.playing.name, [each.name for each in known.all]) == ("Bo", ["Bo", "Cy"])
    driver.press("Delete")
    driver.press("Delete")
    settle(driver)
    assert (known.playing.name, [each.name for each in known.all]) == ("Cy", ["Cy"])


def test_a_past_daily_deal_is_reached_by_keys_continued_and_set_beside_masters(drive):
    driver = drive(reduced_motion=True)
    driver.command("daily")
    days = (date.today().weekday() - 2) % 7 + 7
    for _ in range(days):
        QTest.keyClick(driver.screen.findChild(MonthView), Qt.Key.Key_Left)
    driver.after(lambda: driver.press("Play"))
    assert driver.exported().daily == (date.today() - timedelta(days)).isoformat()
    match_id, day = driver.window.snapshot.match_id, date.today() - timedelta(days)
    driver.command("daily")
    driver.screen._choose(day)
    driver.after(lambda: driver.press("Continue"))
    assert driver.window.snapshot.match_id == match_id
    while not driver.view.standing.over:
        driver.step(lambda view: view.legal_moves()[0])
    driver.table.motion.finish()
    driver.until(lambda: "With the same bones in your seat, Master" in driver.words())
    (masters,) = (line for line in driver.words().splitlines() if "Master" in line)
    assert masters in driver.said
    own, other = driver.view.scores
    driver.press("Calendar")
    driver.until(lambda: masters in driver.words())
    assert f"You {'won' if own > other else 'lost'} {own} to {other}." in driver.words()


def ending(driver, match):
    """The words in view when a finished match is in the history and on the table."""
    driver.ask(lambda store: store.save(match.date, match))
    driver.after(lambda: driver.window.resume(match.date))
    settle(driver)
    return driver.words()


def test_a_second_daily_deal_ends_with_the_streak(drive):
    driver, today = drive(reduced_motion=True), date.today()
    for day in (today - timedelta(1), today):
        words = ending(driver, replace(finished(daily_match(day)), date=str(day)))
        assert ("the daily deal 2 days in a row" in words) == (day == today)


def test_a_first_loss_is_told_kindly_and_a_replay_says_why_it_is_not_rated(drive):
    driver = drive(reduced_motion=True)
    lost = next(m for seed in range(50) if (m := random_match(seed, RULES)).winner == 1)
    words = ending(driver, replace(lost, date="2026-01-01"))
    assert "will settle as you play" in words and "881" not in words
    assert "\N{MINUS SIGN}" not in words
    assert "You have played these deals before" in ending(driver, replace(lost, date="2026-01-02"))


def test_every_unfinished_match_can_be_reached(drive):
    store = Store()
    for number in range(65):
        store.save(f"m{number}", named(PLAYING, f"P{number}"), 1e9 + number)
    driver = drive()
    choose_unfinished(driver.screen, store.unfinished(), id)
    for _ in range(2):
        assert "P0:" not in driver.words()
        driver.press("Show more")
    assert "P0:" in driver.words()

"""Home: whose it is, and the four things that it offers."""

import datetime
import subprocess
import sys
from dataclasses import replace

from driving import new_match
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QAbstractButton, QComboBox, QScrollArea
from stocking import add_people

from domino_desktop.career import daily
from domino_desktop.coach.lessons.course import first_chapters
from domino_desktop.coach.lessons.outline import next_titles
from domino_desktop.engine.match import Player
from domino_desktop.text.regulars import regular_name

FIRST_FRAME = """
import sys
from domino_desktop.storage.settings import Settings
from domino_desktop.ui.app.application import application
from domino_desktop.ui.window.main_window import MainWindow
app = application(offscreen=True)
MainWindow(Settings()).grab()
print(*sys.modules)
"""


def keep(driver, name, game, match_id):
    match = new_match(game)
    match = replace(match, players=(Player(name, profile=name), *match.players[1:]))
    driver.window.controller.ask(driver.window, lambda store: add_people(store, name))
    driver.window.controller.ask(driver.window, lambda store: store.save(match_id, match))
    driver.window.profiles.refresh()
    driver.idle()


def switch_to(driver, name):
    driver.window.profiles.choose(name)
    driver.idle()
    driver.idle()


def test_the_first_frame_loads_nothing_of_the_game():
    run = subprocess.run([sys.executable, "-c", FIRST_FRAME], capture_output=True, text=True)
    loaded = set(run.stdout.split())
    assert "domino_desktop.ui.screens.home.home_screen" in loaded, run.stderr
    assert not loaded & {"domino_desktop.engine.rules", "numpy", "sqlite3", "tomllib"}


def test_each_profile_continues_its_own_match(drive):
    driver = drive()
    keep(driver, "Ana", "Sniff", "first")
    keep(driver, "Ben", "Block", "second")
    switch_to(driver, "Ben")
    assert driver.find("Continue").accessibleDescription().startswith("Block")
    switch_to(driver, "Ana")
    driver.after(lambda: driver.press("Continue"))
    assert driver.window.snapshot.match_id == "first"


def test_the_next_opponent_is_one_click_away(drive):
    driver = drive(last_game="Dominoes record 1\nGame: Block\n")
    keep(driver, "Ana", "Draw", "first")
    switch_to(driver, "Ana")
    offered = driver.find("Next opponent").accessibleDescription()
    driver.after(lambda: driver.press("Next opponent"))
    person, rival = driver.window.snapshot.players
    assert person == Player("Ana")
    assert offered == f"{regular_name(rival.regular)}. Block · Level {rival.level}"


def test_home_names_todays_deal_and_the_next_lesson_and_opens_them(drive):
    driver = drive(reduced_motion=True)
    first, second = first_chapters()[0].steps[:2]
    driver.window.controller.ask(driver.window, lambda s: s.note_lesson("", first.id, done=True))
    switch_to(driver, "")
    assert daily.rules_of(datetime.date.today()).game in driver.words()
    assert second.title in driver.words()
    for name, opened in (("Today’s deal", "Daily"), ("The club", "Club")):
        driver.press(name)
        assert type(driver.screen).__name__ == opened
        driver.command("home")
    driver.press("Next lesson")
    assert (type(driver.screen).__name__, second.title in driver.words()) == ("Lesson", True)


def test_the_outline_follows_the_course():
    done = []
    for chapter in first_chapters():
        for step in chapter.steps:
            title = "A short test" if step in chapter.questions else chapter.title_of(step)
            assert next_titles(done) == (chapter.title, title)
            done.append(step.id)
    assert next_titles(done) is None


def test_a_long_name_pushes_no_control_out_of_view(drive):
    def check():
        driver.idle()
        assert driver.window.size().toTuple() == (1024, 600)
        for area in driver.window.findChildren(QScrollArea):
            assert not (area.isVisible() and area.horizontalScrollBar().maximum())
        for kind in (QAbstractButton, QComboBox):
            for each in filter(kind.isVisible, driver.screen.findChildren(kind)):
                assert each.mapTo(driver.window, QPoint(each.width(), 0)).x() <= 1024

    driver = drive((1024, 600))
    keep(driver, "W" * 40, "Partnership", "first")
    switch_to(driver, "W" * 40)
    assert driver.find("Continue")
    check()
    driver.press("Play")
    check()
    driver.press("Who sits in seat 2")
    check()

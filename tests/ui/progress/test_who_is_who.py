"""Seats and restores follow people, whatever becomes of their names."""

from threading import Event

import pytest
from activities import play_as, play_on
from driving import choose_file, new_match
from PySide6.QtWidgets import QApplication, QLineEdit
from random_play import random_states
from shiboken6 import isValid
from stocking import RULES, add_people, named, names_of

from domino_desktop import write_record
from domino_desktop.ai.search.slices import finish
from domino_desktop.career.backup import backing_up
from domino_desktop.career.ratings import rating_changes
from domino_desktop.career.store import Store
from domino_desktop.career.trophies import cabinet_of
from domino_desktop.coach.lessons.outline import next_titles
from domino_desktop.play.match_draft import Draft
from domino_desktop.storage.entries import Profile, new_id
from domino_desktop.storage.settings import Settings


def settle(driver):
    for _ in range(5):
        driver.idle()


def backup_of(folder, name, steps=("halves",)):
    """From another laptop, whose one profile is older than any here."""
    store = Store(folder / "laptop")
    own = store.set_profile(Profile(new_id(), name, "moon", made=1e9))
    for step in steps:
        store.note_lesson(own, step, done=True)
    finish(backing_up(store, path := folder / "a.dominobackup", Settings(profile=own)))
    return path


def restore(driver, path):
    driver.command("restore")
    choose_file(driver, path)
    settle(driver)


@pytest.mark.parametrize("name", ["Pupil", ""])
def test_whoever_never_picked_a_profile_is_still_playing_after_a_restore(drive, tmp_path, name):
    Store().note_lesson("", "blank", done=True)
    driver = drive()
    restore(driver, backup_of(tmp_path, name))
    if not name:
        driver.press("Two people")
        settle(driver)
    assert "1 profile is new" in driver.words()
    assert Store().lessons_done(driver.window.settings.profile) == {"blank"}


def test_a_restore_into_an_empty_folder_leads_to_the_next_lesson(drive, tmp_path):
    driver, steps = drive(), ("halves", "blank", "doublet")
    restore(driver, backup_of(tmp_path, "Ana", steps))
    driver.press("OK")
    settle(driver)
    assert driver.window.profiles.playing.name == "Ana"
    assert next_titles(frozenset(steps))[1] in driver.words()
    assert "New to dominoes?" not in driver.words()


@pytest.mark.parametrize(
    ("answer", "lessons"),
    [
        ("The same person", {"Ana": {"blank", "halves"}}),
        ("Two people", {"Ana": {"blank"}, "Ana B": {"halves"}}),
        ("Cancel", {"Ana": {"blank"}}),
    ],
)
def test_a_restore_asks_about_a_namesake(drive, tmp_path, answer, lessons):
    add_people(Store(), "Ana").note_lesson("Ana", "blank", done=True)
    driver = drive()
    restore(driver, backup_of(tmp_path, "ANA"))
    assert "Are they the same person?" in driver.words()
    field = QApplication.activeModalWidget().findChild(QLineEdit)
    field.setText("ana")
    driver.press("Two people")
    assert "There is already a profile called ana." in driver.words()
    field.setText("Ana B")
    driver.press(answer)
    settle(driver)
    store = Store()
    assert {name: store.lessons_done(own) for name, own in names_of(store).items()} == lessons


def test_a_match_on_the_table_goes_on_from_where_a_restore_has_brought_it(drive, tmp_path):
    states = [named(each, "Ana", "Bo") for each in random_states(1, RULES)]
    Store().save("a", states[2])
    (other := Store(tmp_path / "laptop")).save("a", states[6])
    finish(backing_up(other, path := tmp_path / "a.dominobackup", Settings()))
    driver = drive(reduced_motion=True)
    driver.after(lambda: driver.window.resume("a"))
    driver.command("settings")
    restore(driver, path)
    driver.press("OK")
    driver.window.back()
    settle(driver)
    assert len(driver.view.events) >= 6


CHANGES = [
    (lambda store: store.set_profile(Profile("B", "C")), "C", ["A", "C"]),
    (lambda store: store.delete_profile("B"), "", ["A"]),
    (lambda store: store.merge_profiles("B", "A"), "", ["A"]),
]


@pytest.mark.parametrize(("change", "second", "profiles"), CHANGES)
@pytest.mark.parametrize("way", ["Start", "Play again"])
def test_a_remembered_seat_follows_its_profile(drive, way, change, second, profiles):
    match = named(new_match("Block", target=1, hand_size=2), "A", "B")
    add_people(Store(), "A", "B")
    driver = drive(reduced_motion=True, last_game=Draft.of(match.rules, match.players).header)
    if way == "Play again":
        driver.start(match, dealing=True)
        play_on(driver)
        driver.table.motion.finish()
    driver.ask(lambda store: change(store))
    driver.window.profiles.refresh()
    driver.idle()
    if way == "Start":
        driver.command("new")
    driver.after(lambda: driver.press(way))
    assert [each.name for each in driver.window.snapshot.players] == ["A", second]
    assert list(driver.ask(names_of)) == profiles


@pytest.mark.parametrize("strangers", [["Stranger"], ["Stranger", "Bo"]])
def test_someone_elses_record_is_unrated_and_makes_no_profile(drive, tmp_path, strangers):
    path, match = tmp_path / "sent.domino", new_match("Block", target=1, hand_size=2)
    path.write_text(write_record(named(match, *strangers)), encoding="utf-8")
    add_people(Store(), "Bo")
    driver = drive(reduced_motion=True)
    play_as(driver, "Ana")
    driver.after(lambda: driver.window.open_file(str(path)))
    play_on(driver)
    store = Store()
    counts = {each.name: each.matches for each in store.profiles()}
    assert counts == {"Bo": 0, "Ana": len(strangers) == 1}
    assert store.load(driver.window.snapshot.match_id).players[0].name == "Stranger"
    assert store.query(lambda db: (rating_changes(db, "Ana"), cabinet_of(db, "Ana").earned)) == (
        {},
        {},
    )


@pytest.mark.parametrize("name", ["Ana", "Bo"])
def test_a_restore_goes_on_when_the_screen_under_it_is_rebuilt(drive, tmp_path, name):
    add_people(Store(), "Ana").note_lesson("Ana", "blank", done=True)
    driver, path, held = drive(), backup_of(tmp_path, name), Event()
    driver.command("restore")
    driver.window.controller.ask(driver.window, lambda store: held.wait(10))
    dialog, home = QApplication.activeModalWidget(), driver.screen
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()
    driver.window.change_settings(text_scale=125)
    driver.until(lambda: not isValid(home))
    held.set()
    settle(driver)
    if name == "Ana":
        driver.press("Two people")
        settle(driver)
    assert "1 profile is new" in driver.words()

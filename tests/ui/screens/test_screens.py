"""The screens around the table."""

import pytest
from driving import choose_file, new_match
from random_play import random_match

from domino_desktop import read_record
from domino_desktop.engine.bones import Bone
from domino_desktop.engine.games import rules_for
from domino_desktop.engine.moves import Lead
from domino_desktop.ui.widgets.chart import Chart
from domino_desktop.ui.widgets.race_chart import RaceChart
from domino_desktop.ui.window.alerts import LOG_NAME


def stored(driver, count):
    for seed in range(count):
        match = random_match(seed, rules_for("Muggins", target=40))
        driver.window.controller.ask(driver.window, lambda s, m=match, n=seed: s.save(f"m{n}", m))


def test_a_review_in_mid_match_leaves_out_the_round_in_play(drive):
    driver = drive()
    driver.start(random_match(1, rules_for("Block", target=500), rounds=1).next_round())
    driver.command("review")
    assert {frame.state.number for frame in driver.screen.reviewed.findings.frames} == {1}


def test_a_position_is_set_up_and_saved(drive, tmp_path):
    driver = drive(reduced_motion=True)
    driver.command("set_up")
    driver.make(Lead(6, 4))
    driver.press("Play from here")
    assert "at least one bone" in driver.words()
    for seat, bone in ((1, Bone(4, 2)), (2, Bone(6, 6))):
        driver.drag(driver.place_of(bone), driver.scene.plan.seat_areas[seat].plate.center())
    driver.press("Save the record")
    choose_file(driver, tmp_path / "lesson")
    state = read_record((tmp_path / "lesson.domino").read_text()).round
    assert (state.hands, len(state.layout.laid)) == (((Bone(4, 2),), (Bone(6, 6),)), 1)


@pytest.mark.parametrize("page", ["Over time", "Past matches", "Fairness"])
def test_an_empty_page_of_statistics_says_how_to_fill_it(drive, page):
    driver = drive()
    driver.command("statistics")
    driver.press(page)
    assert any(advice in driver.words() for advice in ("Play one", "Finish a match"))


def test_past_matches_are_counted_exported_reviewed_and_deleted(drive, tmp_path):
    driver = drive()
    stored(driver, 3)
    driver.command("statistics")
    assert "3\nMatches" in driver.words()
    driver.press("Export the matches as CSV")
    choose_file(driver, tmp_path / "all.csv")
    assert len((tmp_path / "all.csv").read_text().splitlines()) == 4
    driver.press("Fairness")
    assert "Chance predicts 42.0" in driver.words()
    driver.press("Past matches")
    driver.press("Review")
    driver.press("Back")
    assert "Accuracy" in driver.words()
    driver.press("Delete")
    driver.press("Delete")
    assert driver.words().count("Muggins ·") == 2


def test_a_backup_brings_everything_to_another_laptop(drive, tmp_path, monkeypatch):
    first = drive(theme="wood")
    stored(first, 2)
    first.start(new_match())
    first.command("settings")
    first.press("Back up")
    choose_file(first, tmp_path / "all.dominobackup")
    first.window.shut()
    monkeypatch.setenv("DOMINO_DESKTOP_HOME", str(tmp_path / "other"))
    second = drive()
    second.command("settings")
    second.press("Restore a backup")
    choose_file(second, tmp_path / "all.dominobackup")
    assert "2 finished matches were added." in second.words()
    assert second.window.settings.theme == "felt"
    second.press("Use the backup’s settings")
    assert second.window.settings.theme == "wood"


def test_high_contrast_is_a_switch_that_another_table_turns_off(drive):
    driver = drive()
    driver.command("settings")
    driver.press("High contrast")
    assert driver.window.settings.theme == "contrast" and driver.find("High contrast").isChecked()
    driver.press("Wood")
    assert not driver.find("High contrast").isChecked()


def test_a_second_match_never_discards_the_first(drive):
    driver = drive()
    driver.start(new_match("Block"), dealing=True)
    driver.start(new_match("Sniff"), dealing=True)
    driver.command("home")
    driver.press("2 unfinished matches")
    assert "Block · You: 0 · Biscuit: 0" in driver.words()


def test_an_unexpected_error_is_logged_and_told_plainly(drive, home):
    driver = drive()
    driver.window.controller.ask(driver.window, lambda store: 1 / 0)
    driver.window.controller.failed.disconnect(driver.errors.append)
    driver.idle()
    assert "ZeroDivisionError" in (home / LOG_NAME).read_text()
    assert f"Your game is saved. The details are in {home / LOG_NAME}" in driver.words()
    assert "Traceback" not in driver.words()


def test_the_races_lines_follow_the_screens_scale(drive, monkeypatch):
    monkeypatch.setattr(Chart, "devicePixelRatioF", lambda chart: 2)
    driver = drive(reduced_motion=True)
    driver.start(random_match(1, rounds=2))
    lines = driver.screen.findChild(RaceChart).chart.plotItem.listDataItems()
    assert {line.opts["pen"].widthF() for line in lines} == {4.8}

"""A move that waits for a check or an answer, and the keys that are pressed meanwhile."""

import pytest
from driving import new_match, position
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from domino_desktop import write_record
from domino_desktop.engine.moves import Draw

Key = Qt.Key
INTERRUPTIONS = {
    "H": lambda driver: driver.key(Key.Key_H),
    "the menu's hint": lambda driver: driver.window.command("hint"),
    "a setting": lambda driver: driver.window.change_settings(aid_lacks=True),
}


def lay(driver, notation):
    driver.make(next(move for move in driver.view.legal_moves() if str(move) == notation))


@pytest.mark.parametrize("interruption", INTERRUPTIONS)
def test_a_move_goes_on_through_its_blunder_check(drive, interruption):
    driver = drive(reduced_motion=True, aid_blunders=True)
    driver.start(position("Draw", "6-4", "4-2 6-2", "3-3 5-5"))
    lay(driver, "4-2 right")
    INTERRUPTIONS[interruption](driver)
    driver.idle()
    driver.idle()
    assert str(driver.view.events[0].move) == "4-2 right"


@pytest.mark.parametrize("interruption", INTERRUPTIONS)
def test_a_question_stays_and_takes_a_typed_answer(drive, interruption):
    driver = drive(reduced_motion=True, aid_counting=True)
    driver.start(position("Muggins", "6-2", "2-4 6-1", "3-3 5-5"))
    lay(driver, "2-4 right")
    INTERRUPTIONS[interruption](driver)
    driver.idle()
    assert driver.find("10")
    for key in (Key.Key_1, Key.Key_0, Key.Key_Return):
        driver.key(key)
    driver.idle()
    assert driver.view.scores == (10, 0)


def test_escape_withdraws_the_move_and_a_bare_enter_answers_nothing(drive):
    driver = drive(reduced_motion=True, aid_counting=True)
    driver.start(position("Muggins", "6-2", "2-4 6-1", "3-3 5-5"))
    lay(driver, "2-4 right")
    driver.key(Key.Key_Return)
    assert "Not " not in driver.words()
    driver.key(Key.Key_Escape)
    driver.idle()
    assert driver.scene.state.turn and not driver.view.events


def test_undo_at_the_cover_comes_back_covered(drive):
    driver = drive(reduced_motion=True)
    driver.start(new_match("Block", people=3, players=3), dealing=True)
    driver.step(lambda view: view.legal_moves()[0])
    driver.command("undo")
    assert not driver.view.events
    assert driver.screen.covered and not driver.scene.order


def test_the_table_has_the_keys_when_a_file_is_opened_at_launch(drive, tmp_path):
    path = tmp_path / "stuck.domino"
    path.write_text(write_record(position("Draw", "6-4", "2-1", "3-3 5-5")))
    driver = drive()
    home = driver.screen
    driver.after(lambda: driver.window.open_file(str(path)))
    home.entered()
    driver.idle()
    assert QApplication.focusWidget() is driver.table
    driver.after(lambda: driver.key(Key.Key_D))
    assert isinstance(driver.view.events[0].move, Draw)


def test_a_wrong_total_is_asked_again_and_nothing_gives_the_answer(drive):
    driver = drive(reduced_motion=True, aid_counting=True, aid_scores=True)
    driver.start(position("Muggins", "6-4", "4-4 6-2", "3-3 5-5"))
    lay(driver, "4-4 right")
    assert driver.scene.state.count == ""
    driver.press("10")
    assert "Not 10. Add them up: 6 + 4 + 4." in driver.words()
    assert not driver.view.events
    driver.press("14")
    assert driver.view.events


def test_a_blunder_warning_gives_its_cause_and_outlasts_a_hint(drive):
    driver = drive(reduced_motion=True, aid_blunders=True)
    header = "Drawing: none\nScores: 195 195"
    driver.start(position("Muggins", "6-2", "2-4 6-1", "1-3 5-0 4-4 3-3", header=header))
    lay(driver, "6-1 left")
    driver.idle()
    asked = driver.words()
    assert "Are you sure?" in asked and driver.scene.marks.warning
    driver.key(Key.Key_H)
    driver.idle()
    assert driver.words() == asked
    driver.press("Play it anyway")
    assert str(driver.view.events[0].move) == "6-1 left"

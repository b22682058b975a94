"""Logic boards in the window, by mouse, keys and screen reader, and what is kept of them."""

import random
import shutil
from datetime import date

import pytest
from logic_play import RIGHT, choose, click, drag, fumble, lay, open_boards, roll
from PySide6.QtCore import Qt

from domino_desktop.career.store import Store
from domino_desktop.engine.bones import Bone
from domino_desktop.logic.attempt import Origin, resumed
from domino_desktop.logic.board import Placement
from domino_desktop.storage.progress import BoardInPlay, SolvedBoard

K = Qt.Key
FIRST = Placement(Bone(5, 4), (0, 0), (1, 0))


@pytest.fixture
def driver(drive):
    driver = drive(reduced_motion=True)
    open_boards(driver)
    return driver


def test_the_first_board_teaches_bone_by_bone_and_earns_a_trophy(driver):
    screen = driver.screen
    lessons = ("Drag the 5-4", "Click the 3-3", "across two regions", "A bare square")
    for place, words in zip(screen.attempt.solution, lessons, strict=True):
        assert words in driver.words()
        lay(screen.board, place)
    driver.until(lambda: "It all fits" in driver.words())
    assert "Solved!" in driver.words()
    assert "1 logic board solved" in driver.words()
    choose(driver, "Next board")
    assert screen.attempt.origin == Origin.daily(1, date.today())
    driver.command("profiles")
    assert "1 logic board solved" in driver.words()
    driver.command("trophies")
    assert "Earned on" in driver.words()


def test_a_laid_bone_is_turned_swung_pushed_off_and_taken_back(driver):
    screen, board = driver.screen, driver.screen.board
    place = Placement(Bone(6, 1), (1, 1), (1, 2))
    middle = board.plan.box_of((1, 1)).center()
    lay(board, place)
    assert "That rule is broken." in driver.said[-1]
    click(board, middle)
    assert screen.attempt.laid == (place.turned(),)
    roll(board, middle)
    assert screen.attempt.laid == (Placement(place.bone, (2, 1), (1, 1)),)
    lay(board, other := Placement(Bone(3, 3), (1, 1), (2, 1)))
    assert screen.attempt.laid == (other,)
    click(board, middle, RIGHT)
    assert screen.attempt.laid == ()
    driver.window.command("undo")
    assert screen.attempt.laid == (other,)
    drag(board, middle, board.plan.rack.center())
    assert screen.attempt.laid == ()
    for name in ("undo", "undo", "redo"):
        driver.window.command(name)
    assert screen.attempt.laid == (other,)


def test_a_tap_on_a_bone_and_a_tap_on_the_board_lay_it(driver):
    board = driver.screen.board
    click(board, board.bones[FIRST.bone].goal.centre)
    click(board, board.plan.box_of((0, 0)).center())
    assert driver.screen.attempt.laid == (FIRST,)


def test_the_keys_alone_solve_a_board(driver):
    keys = {"<": K.Key_Left, ">": K.Key_Right, "^": K.Key_Up, "v": K.Key_Down, ".": K.Key_Return}
    for key in ">>>.." + ">.T." + ">.." + ".T.":
        driver.key(keys.get(key, K.Key_T))
    assert driver.screen.attempt.is_solved, driver.screen.attempt.laid


def test_escape_puts_the_bone_back_before_it_leaves(driver):
    screen = driver.screen
    for key in (K.Key_Right, K.Key_Return, K.Key_Escape):
        driver.key(key)
    assert (driver.screen, screen.board.held) == (screen, None)
    driver.key(K.Key_Escape)
    assert driver.screen is not screen


def test_a_screen_reader_can_read_the_squares_and_lay_a_bone(driver):
    corner = (
        "Nothing lies on row 1, column 1. The halves in this region add up to 9. "
        "It covers row 1, column 1; row 2, column 1."
    )
    driver.find("Bone 5-4").click()
    driver.find(corner).click()
    assert driver.screen.attempt.laid == (FIRST,)
    assert "That rule is met." in driver.said[-3]
    assert driver.said[-1] == "These squares are marked: row 2, column 2; row 2, column 3."


def test_a_hint_comes_in_three_presses_and_puts_a_wrong_bone_first(driver):
    screen = driver.screen
    choose(driver, "Easy")
    right, other = screen.attempt.solution[:2]
    lay(screen.board, right._replace(bone=other.bone))
    choose(driver, "Hint")
    assert f"Look again at the {other.bone}" in driver.words()
    choose(driver, "Tell me why", "Put it right")
    assert screen.attempt.laid == ()
    for laid in range(len(screen.attempt.solution)):
        choose(driver, "Hint", "Tell me why")
        assert len(screen.attempt.laid) == laid
        choose(driver, "Lay the bone")
    assert f"You got there with {laid + 2} hints." in driver.words()


def test_a_move_is_on_the_disk_at_once_and_each_level_keeps_its_board(driver, home, tmp_path):
    screen = driver.screen
    choose(driver, "Easy")
    lay(screen.board, screen.attempt.solution[0])
    attempt = screen.attempt
    choose(driver, "Today", "Endless", "Easy")
    assert screen.attempt == attempt
    driver.window.back()
    # A copy taken while the game runs is what a kill would leave.
    driver.ask(lambda _store: shutil.copytree(home, tmp_path / "killed"))
    store = Store(tmp_path / "killed")
    (kept,) = (each for each in store.progress(BoardInPlay, "") if each.level == 2)
    store.close()
    assert (resumed(kept).board, resumed(kept).laid) == (attempt.board, attempt.laid)
    assert open_boards(driver).attempt.laid == attempt.laid


def test_a_board_that_is_begun_is_given_up_only_after_a_question(driver):
    screen = driver.screen
    lay(screen.board, FIRST)
    choose(driver, "Try another board", "Cancel")
    assert screen.attempt.laid == (FIRST,)
    choose(driver, "Try another board", "Try another board")
    assert screen.attempt.origin.seed != "first"


def test_a_change_of_look_keeps_the_board_and_its_undo(driver):
    lay(driver.screen.board, FIRST)
    driver.window.command("undo")
    driver.window.change_settings(theme="contrast")
    driver.until(lambda: driver.screen.theme == driver.window.theme and driver.screen.attempt)
    driver.window.command("redo")
    assert driver.screen.attempt.laid == (FIRST,)


def test_a_daily_board_counts_once_and_keeps_its_hints(driver):
    choose(driver, "Today", "Hint")
    for _ in range(2):
        for place in driver.screen.attempt.solution:
            lay(driver.screen.board, place)
        assert driver.find("Gentle, solved")
        choose(driver, "Take all the bones off")
    (solved,) = driver.ask(lambda store: store.progress(SolvedBoard, ""))
    assert (solved.level, solved.day, solved.hints) == (1, date.today().isoformat(), 1)


def test_no_fumbling_loses_a_bone(drive):
    driver, chance = drive(), random.Random(1)
    open_boards(driver)
    choose(driver, "Tricky")
    for _ in range(250):
        fumble(driver, chance)
        keys = (K.Key_Up, K.Key_Down, K.Key_Left, K.Key_Return, K.Key_T, K.Key_H, K.Key_Delete)
        if chance.random() < 0.5 and not driver.screen.attempt.is_solved:
            driver.key(chance.choice(keys))
    assert len(driver.screen.attempt.history) > 20

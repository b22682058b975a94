"""The review and the puzzles, in the real window."""

from driving import LEFT, position
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from stocking import add_people

from domino_desktop.career.store import Store
from domino_desktop.coach.puzzles.practice import Topic
from domino_desktop.coach.puzzles.puzzle import Kind
from domino_desktop.engine.moves import Lay

START = position("Muggins", "6-4", "4-2 6-1 4-0", "6-3 5-5", header="Scores: 195 195")


def make(driver, notation_or_move, state):
    driver.table.motion.finish()
    driver.make(state.play(notation_or_move).events[-1].move)
    driver.idle()
    driver.idle()


def test_a_review_opens_on_the_summary_and_asks_before_it_tells(drive):
    driver = drive(reduced_motion=True)
    driver.review(START.play("4-2 right").play("6-3 left"))
    driver.idle()
    assert "You played with" in driver.words()
    driver.key(Qt.Key.Key_Return)
    assert "Find a better move" in driver.words()
    make(driver, "4-2 right", START.round)
    assert "That is the move that was played." in driver.words()
    make(driver, "4-0 right", START.round)
    assert "Not quite" in driver.words()
    assert "6-1" not in driver.words()
    make(driver, "6-1 left", START.round)
    assert "You found the best move" in driver.words()
    assert (
        "Better\n6-1 on the 6\nTake the win\nThis wins the match on the spot. It scores 5"
        in driver.words()
    )
    driver.press("Try again from here")
    assert driver.view == START.view()
    driver.press("Back to the review")
    assert "Better\n6-1 on the 6" in driver.words()


def test_stepping_onto_a_turning_point_keeps_its_answer_until_asked(drive):
    driver = drive(reduced_motion=True)
    driver.review(START.play("4-2 right").play("6-3 left"))
    driver.idle()
    driver.press("Next mistake")
    assert "Blunder" in driver.words()
    assert "6-1" not in driver.words()
    assert (driver.scene.marks.better, driver.scene.marks.warning) == (None, True)
    driver.press("Show me")
    assert str(driver.scene.marks.better) == "6-1 left"
    outlines = driver.scene._highlights().outlines()
    assert outlines[driver.scene.marks.move.bone] != outlines[driver.scene.marks.better.bone]
    driver.press("Back to the summary")
    assert "You played with" in driver.words()


def open_puzzles(drive, kind):
    add_people(Store(), "Ana")
    driver = drive(reduced_motion=True, profile="Ana")
    driver.command("puzzles")
    driver.screen._choose(Topic("Muggins", kind))
    driver.until(lambda: driver.screen.attempt)
    return driver, driver.screen.attempt.posed.puzzle


def stored(driver, profile="Ana"):
    found = []
    driver.window.controller.ask(driver.window, lambda store: store.puzzles(profile), found.extend)
    driver.idle()
    return [(each.stars, each.missed) for each in found]


def test_a_count_is_typed_and_earns_the_profile_its_stars(drive):
    driver, puzzle = open_puzzles(drive, Kind.COUNT)
    assert not driver.table.state.count
    for key in (*str(puzzle.number), Qt.Key.Key_Return):
        driver.key(key)
    assert (stored(driver), stored(driver, "")) == ([(3, False)], [])
    assert "1 puzzle solved · ★ 3" in driver.words()
    driver.key(Qt.Key.Key_Return)
    driver.until(lambda: driver.screen.attempt and driver.screen.attempt.last is None)


def test_a_wrong_play_is_a_miss_that_can_be_tried_again_and_comes_back(drive):
    driver, puzzle = open_puzzles(drive, Kind.SCORE)
    state = puzzle.match.round
    wrong = next(m for m in state.legal_moves() if isinstance(m, Lay) and m not in puzzle.moves)
    make(driver, wrong, state)
    assert "Not quite" in driver.words()
    make(driver, puzzle.moves[0], state)
    assert "will come back" in driver.words()
    assert stored(driver) == [(0, True)]
    driver.screen._choose(Topic("Muggins", missed_only=True))
    driver.until(lambda: driver.screen.attempt)
    assert "One that you missed before" in driver.words()
    make(driver, puzzle.moves[0], state)
    assert stored(driver) == [(2, False)]
    driver.press("Next puzzle")
    assert "Nothing is waiting" in driver.words()


def test_a_double_click_on_show_me_does_not_skip_the_explanation(drive):
    driver, puzzle = open_puzzles(drive, Kind.COUNT)
    driver.press("Show me")
    second_click = QMouseEvent(
        QEvent.Type.MouseButtonDblClick, *[QPointF(5, 5)] * 2, LEFT, LEFT, Qt.KeyboardModifier(0)
    )
    onward = driver.find("Next puzzle")
    QApplication.sendEvent(onward, second_click)
    QTest.mouseRelease(onward, LEFT, pos=QPoint(5, 5))
    driver.idle()
    assert f"= {puzzle.number}." in driver.words()

"""The course, played in the window."""

import pytest
from driving import LEFT
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox

from domino_desktop.coach.lessons.chapter import GuidedRound, NumberGoal
from domino_desktop.coach.lessons.course import course, first_chapters
from domino_desktop.engine.moves import Play
from domino_desktop.storage.progress import LessonProgress
from domino_desktop.ui.screens.learn.bone_picture import BonePicture
from domino_desktop.ui.shell import routes


def open_step(driver, step_id):
    places = ((chapter, at) for chapter in course() for at in range(len(chapter.steps)))
    chapter, at = next(place for place in places if place[0].steps[place[1]].id == step_id)
    driver.window.open(routes.Lesson(chapter, at))
    driver.idle()
    return driver.screen.player


def type_number(driver, number):
    for digit in str(number):
        driver.key(digit)
    driver.key(Qt.Key.Key_Return)


def solve(driver):
    player = driver.screen.player
    while task := player.attempt.task:
        driver.pump()
        if isinstance(task.goal, NumberGoal):
            type_number(driver, task.goal.right + 1)
            assert player.attempt.task is task
            type_number(driver, task.goal.right)
        else:
            driver.make(player.attempt.solutions()[0])
        assert player.attempt.task is not task, player.attempt.step.id
        while player.is_pausing:
            player.end_pause()


def follow_the_coach(driver):
    player = driver.screen.player
    driver.until(lambda: player.view)
    while not player.is_done:
        before = player.view
        if before.turn == 0:
            driver.until(lambda: player.advised)
            driver.pump()
            driver.make(player.advised)
        else:
            player.end_pause()
        driver.until(lambda before=before: player.view and player.view is not before)


def progress(driver):
    found = []
    ask = driver.window.controller.ask
    ask(driver.window, lambda store: store.progress(LessonProgress), found.extend)
    driver.idle()
    return {each.item: (each.done, each.tries, each.shown) for each in found}


def test_the_first_steps_lead_on_to_one_another_and_are_remembered(drive):
    driver = drive(reduced_motion=True)
    driver.command("next_lesson")
    driver.idle()
    for step in (step for chapter in first_chapters() for step in chapter.steps):
        assert driver.screen.chapter.steps[driver.screen.index] is step
        (follow_the_coach if isinstance(step, GuidedRound) else solve)(driver)
        driver.key(Qt.Key.Key_Return)
    driver.idle()
    assert "You have done all the first steps" in driver.words()
    assert "\n0 of" not in driver.words()


def test_every_step_of_the_other_games_is_solved_at_the_table(drive):
    driver = drive(reduced_motion=True)
    steps = [step for chapter in course() if chapter.is_extra for step in chapter.steps[:-1]]
    for step in steps:
        open_step(driver, step.id)
        solve(driver)
        assert step.done in driver.words()
        driver.window.back()
    assert {name for name, made in progress(driver).items() if made[0]} == {s.id for s in steps}


@pytest.mark.parametrize("chapter", ["mexican-train", "cuban"])
def test_a_guided_round_with_moves_of_its_own_is_played_out(drive, chapter):
    driver = drive(reduced_motion=True)
    open_step(driver, f"{chapter}-guided")
    follow_the_coach(driver)
    assert progress(driver)[f"{chapter}-guided"][0]


@pytest.mark.parametrize("size", [(1366, 768), (800, 520)])
def test_next_never_appears_under_an_answer(drive, size):
    driver = drive(size, reduced_motion=True)
    open_step(driver, "count")
    answer = driver.find("10")
    point = answer.mapTo(driver.window, answer.rect().center())
    for _click in range(2):
        under = driver.window.childAt(point)
        QTest.mouseClick(under, LEFT, pos=under.mapFrom(driver.window, point))
        driver.idle()
    assert "Rounds are played until" in driver.words()


def test_the_rest_of_a_gesture_presses_no_new_button(drive):
    driver = drive(reduced_motion=True)
    open_step(driver, "suit")
    driver.press("7")
    onward, plain = driver.find("Next"), Qt.KeyboardModifier.NoModifier
    held = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, plain, "\r", True)
    QApplication.sendEvent(driver.table, held)
    for kind in (QEvent.Type.MouseButtonDblClick, QEvent.Type.MouseButtonRelease):
        click = QMouseEvent(kind, QPointF(9, 9), QPointF(9, 9), LEFT, LEFT, plain)
        QApplication.sendEvent(onward, click)
    assert "There are seven suits" in driver.words()
    assert len(driver.screen.findChild(BonePicture).accessibleName().split(",")) == 28


def test_a_wrong_play_stays_for_a_moment_with_its_sum(drive):
    driver = drive(reduced_motion=True)
    player = open_step(driver, "find-five")
    assert driver.table.state.unaided
    driver.make(Play(3, 5, "right"))
    state = driver.table.state
    assert (len(state.layout.laid), driver.scene.marks.halves) == (3, True)
    assert "4 + 5 = 9" in state.count
    player.end_pause()
    assert len(driver.table.state.layout.laid) == 2 and driver.table.state.turn
    assert "4 + 5 = 9" in driver.words()


def test_a_wrong_sum_lights_the_halves_and_keeps_the_total_hidden(drive):
    driver = drive(reduced_motion=True, classroom=True)
    open_step(driver, "add-ends")
    driver.press("8")
    state = driver.table.state
    assert (state.layout.total, state.count, driver.scene.marks.halves) == (10, "", True)
    assert state.teaching


def test_a_test_helps_only_after_a_try_and_counts_first_tries(drive):
    driver = drive(reduced_motion=True)
    open_step(driver, "muggins-test-1")
    assert not driver.find("Show me").isEnabled()
    type_number(driver, 8)
    driver.press("Show me")
    assert "The answer is 13." in driver.words()
    type_number(driver, 13)
    driver.press("Next")
    solve(driver)
    assert "You got 1 of 2 at the first try." in driver.words()
    assert progress(driver) == {"muggins-test-1": (True, 2, 1), "muggins-test-2": (True, 1, 0)}


def test_a_chain_is_laid_in_one_gesture_and_stopped_by_its_key(drive):
    driver = drive(reduced_motion=True)
    player = open_step(driver, "train-chain")
    driver.table.run_chosen.emit(tuple(Play(*bone, "train 1") for bone in ((9, 4), (4, 6), (6, 2))))
    driver.key(Qt.Key.Key_X)
    assert player.is_done


def test_a_teacher_goes_straight_to_any_step_of_a_chapter(drive):
    driver = drive()
    open_step(driver, "lead")
    driver.screen.findChild(QComboBox).activated.emit(7)
    assert driver.screen.player.attempt.step is course()[1].steps[7]

"""A lesson pack, written in the window and done by a pupil."""

from driving import choose_file, position
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPlainTextEdit
from random_play import random_match

from domino_desktop.coach.lessons.pack import Pack
from domino_desktop.coach.lessons.pack_file import load_pack, write_pack
from domino_desktop.coach.lessons.question_edits import new_question
from domino_desktop.engine.bones import Bone
from domino_desktop.engine.games import rules_for
from domino_desktop.engine.moves import Lead, Play
from domino_desktop.storage.progress import LessonProgress
from domino_desktop.storage.settings import load_settings

QUESTION = new_question(position("Muggins", "6-4", "4-4 6-1 4-0", "3-3 5-5"))
PACK = Pack("Fives", (QUESTION,))


def editing(drive, pack=PACK):
    driver = drive(reduced_motion=True, pack_draft=write_pack(pack))
    driver.command("write_pack")
    return driver


def test_a_pack_is_written_saved_opened_and_done(drive, tmp_path):
    teacher = drive(reduced_motion=True)
    teacher.command("write_pack")
    teacher.press("Set up a position")
    teacher.make(Lead(6, 4))
    teacher.screen._give(Bone(4, 1), 0)
    teacher.press("Deal the rest")
    teacher.press("Use this position")
    text = teacher.screen.findChild(QPlainTextEdit)
    text.selectAll()
    QTest.keyClicks(text, "Pass <b>{bone}</b>")
    teacher.press("Add a question")
    teacher.press("From a match")
    teacher.screen.load(random_match(1, rules_for("Muggins"), rounds=1))
    teacher.press("Next move")
    teacher.press("Use this position")
    teacher.press("A number")
    teacher.press("Save")
    choose_file(teacher, tmp_path / "fives")
    pack = load_pack(tmp_path / "fives.dominolesson")
    assert pack == teacher.screen.pack
    assert list(map(len, pack.questions[0].match.round.hands)) == [1, 7]

    teacher.window.open_file(str(tmp_path / "fives.dominolesson"))
    teacher.until(lambda: "0 of 2 done" in teacher.words())
    teacher.press("Start")
    assert "Pass <b>{bone}</b>" in teacher.words()
    teacher.make(Play(4, 1, "right"))
    teacher.press("Next")
    QTest.keyClicks(teacher.screen.panel.entry, f"{pack.questions[1].number}\r")
    assert "You got 2 of 2" in teacher.words()
    teacher.press("Done")
    assert "2 of 2 done" in teacher.words()


def test_a_pack_in_the_writing_outlives_the_window(drive):
    driver = editing(drive)
    assert driver.screen.question.moves == ("6-1 left",)
    driver.make(Play(4, 0, "right"))
    driver.key(Qt.Key.Key_Escape)
    again = drive(pack_draft=load_settings()[0].pack_draft)
    again.command("write_pack")
    assert again.screen.question.moves == ("6-1 left", "4-0 right")


def test_unsaved_work_is_replaced_only_if_asked_and_a_removal_is_undone(drive):
    driver = editing(drive)
    driver.press("Start a new pack")
    driver.press("Cancel")
    driver.press("Remove this question")
    assert not driver.screen.pack.questions
    driver.command("undo")
    assert driver.screen.pack == PACK


def test_a_generated_puzzle_joins_the_pack(drive):
    driver = editing(drive)
    for name in ("Add a question", "A puzzle", "Add a question"):
        driver.press(name)
    driver.until(lambda: len(driver.screen.pack.questions) == 2)
    question = driver.screen.question
    assert question.match.play(question.moves[0]).scores != question.match.scores


def test_a_question_goes_with_the_screen_that_asked_it(drive):
    driver = editing(drive)
    driver.press("Start a new pack")
    assert "Replace this pack?" in driver.words()
    driver.start(QUESTION.match)
    driver.idle()
    assert "Replace this pack?" not in driver.words()
    assert driver.window.settings.pack_draft == write_pack(PACK)
    driver.command("new")
    driver.screen.options.seats.offer(1)
    assert QApplication.activeModalWidget()
    driver.start(QUESTION.match)
    driver.idle()
    assert not QApplication.activeModalWidget()


def test_a_trial_leaves_no_progress(drive):
    driver, found = editing(drive), []
    driver.press("Try it as a pupil")
    driver.make(Play(6, 1, "left"))
    driver.window.controller.ask(driver.window, lambda s: s.progress(LessonProgress), found.extend)
    driver.idle()
    assert "That is right!" in driver.words() and not found


def test_a_position_comes_back_to_an_editor_that_was_rebuilt_meanwhile(drive):
    driver = editing(drive)
    driver.press("Change the position")
    driver.screen._give(Bone(2, 1), 0)
    driver.window.change_settings(surround="light")
    driver.press("Use this position")
    assert Bone(2, 1) in driver.screen.question.match.round.hands[0]
    assert driver.window.settings.set_up == ()


def test_a_pack_chosen_in_place_of_a_record_opens_as_a_pack(drive, tmp_path):
    path, driver = tmp_path / "fives.dominolesson", drive()
    path.write_text(write_pack(PACK), encoding="utf-8")
    driver.command("open")
    choose_file(driver, path)
    driver.until(lambda: f"0 of {len(PACK.questions)} done" in driver.words())


def test_a_bad_pack_is_refused_with_its_question_and_cause(drive, tmp_path):
    path, driver = tmp_path / "BAD.DOMINOLESSON", drive()
    path.write_text(write_pack(PACK).replace('"6-1 left"', '"3-3"'), encoding="utf-8")
    driver.window.open_file(str(path))
    driver.until(lambda: "cannot be opened" in driver.words())
    assert "Question 1: “3-3” is not a legal move" in driver.words()

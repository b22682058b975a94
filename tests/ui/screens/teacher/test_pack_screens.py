"""A lesson pack, written in the window and done by a pupil."""

from dataclasses import replace

import pytest
from activities import draft_path, keep_draft, open_pack
from driving import choose_file, position
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPlainTextEdit

from domino_desktop.engine.bones import Bone
from domino_desktop.engine.moves import Lead, Play
from domino_desktop.storage.drafts import PACK as DRAFT
from domino_desktop.storage.drafts import POSITION, DraftFile, add_draft
from domino_desktop.storage.progress import AnswerProgress, LessonProgress
from domino_desktop.teaching.pack import Pack
from domino_desktop.teaching.pack_file import load_pack, write_pack
from domino_desktop.teaching.question_edits import asking_number, new_question

QUESTION = new_question(position("Muggins", "6-4", "4-4 6-1 4-0", "3-3 5-5"))
PACK = Pack("Fives", (QUESTION,))


def editing(drive, pack=PACK):
    keep_draft(write_pack(pack))
    driver = drive(reduced_motion=True)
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
    teacher.press("Set up a position")
    teacher.screen._edit(QUESTION.match)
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
    driver.idle()
    again = drive()
    again.command("write_pack")
    assert again.screen.question.moves == ("6-1 left", "4-0 right")


def test_writing_a_pack_begins_anew_once_the_last_is_saved(drive, tmp_path):
    driver = editing(drive)
    driver.press("Save")
    choose_file(driver, tmp_path / "one")
    for name in ("home", "write_pack"):
        driver.command(name)
    assert not driver.screen.pack.questions and driver.screen.pack.id != PACK.id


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
    assert draft_path().read_text("utf-8") == write_pack(PACK)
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
    assert not DraftFile(POSITION).read()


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


def type_question(driver, words):
    text = driver.screen.findChild(QPlainTextEdit)
    text.selectAll()
    QTest.keyClicks(text, words)


def test_undo_takes_back_one_edit_of_any_kind_and_redo_makes_it_again(drive):
    driver = editing(drive)
    type_question(driver, "Find the ten")
    worded = driver.screen.pack
    driver.make(Play(4, 0, "right"))
    toggled = driver.screen.pack
    driver.press("Remove this question")
    packs = [PACK, worded, toggled, driver.screen.pack]
    assert len(set(packs)) == 4
    driver.window.change_settings(surround="light")
    for command, expected in (("undo", packs[2::-1]), ("redo", packs[1:])):
        for pack in (*expected, expected[-1]):
            driver.command(command)
            assert driver.screen.pack == pack
            assert draft_path().read_text("utf-8") == write_pack(pack)


def test_there_is_never_a_second_editor_to_overwrite_the_draft(drive, tmp_path):
    driver = editing(drive)
    editor = driver.screen
    type_question(driver, "Not saved yet")
    open_pack(driver, Pack("Another", (QUESTION,)), tmp_path)
    driver.press("Edit")
    driver.press("Cancel")
    assert driver.screen is editor and len(driver.window.stack.screens) == 2
    assert "Not saved yet" in draft_path().read_text("utf-8")


@pytest.mark.parametrize("had_draft", [True, False])
def test_a_draft_that_is_restored_under_the_editor_is_kept_too(drive, home, had_draft):
    driver = editing(drive) if had_draft else drive()
    driver.command("write_pack")
    add_draft(home, DRAFT, write_pack(Pack("From the backup", (QUESTION,))).encode())
    driver.screen.add(new_question(QUESTION.match))
    driver.idle()
    packs = {load_pack(path) for path in draft_path().parent.glob("draft*")}
    assert len(packs) == 2 and driver.screen.pack in packs


def test_a_damaged_draft_is_kept_and_the_teacher_is_told_where(drive):
    keep_draft(damaged := write_pack(PACK)[:-40])
    driver = drive()
    driver.command("write_pack")
    driver.screen.add(QUESTION)
    driver.idle()
    (aside,) = draft_path().parent.glob("*damaged*")
    assert aside.read_text("utf-8") == damaged and aside.name in driver.words()


def test_progress_outlasts_a_corrected_typo_and_a_new_title(drive, tmp_path):
    driver, path = editing(drive), tmp_path / "fives.dominolesson"
    driver.press("Save")
    choose_file(driver, path)
    driver.window.open_file(str(path))
    driver.press("Start")
    driver.make(Play(6, 1, "left"))
    driver.press("Done")
    driver.press("Edit")
    type_question(driver, "No typo now")
    QTest.keyClicks(driver.screen._title, "Week 1: ")
    driver.press("Save")
    choose_file(driver, tmp_path / "corrected")
    driver.window.open_file(str(tmp_path / "corrected.dominolesson"))
    driver.until(lambda: "1 of 1 done" in driver.words())
    assert "Week 1: Fives" in driver.words()
    assert [each.pack for each in driver.ask(lambda s: s.progress(LessonProgress))] == [
        "Week 1: Fives"
    ]


@pytest.mark.parametrize(("choice", "is_same"), [("A new pack", False), ("A correction", True)])
def test_next_weeks_pack_does_not_replace_this_weeks_unasked(drive, tmp_path, choice, is_same):
    driver = editing(drive)
    driver.press("Save")
    choose_file(driver, tmp_path / "one")
    QTest.keyClicks(driver.screen._title, "More ")
    driver.screen.add(asking_number(replace(QUESTION, id="two"), "ends"))
    driver.press("Save")
    driver.press(choice)
    choose_file(driver, tmp_path / "two")
    assert (load_pack(tmp_path / "two.dominolesson").id == PACK.id) == is_same


def test_every_answer_is_kept_in_order_and_a_bone_that_fits_nowhere_is_one(drive, tmp_path):
    question = new_question(position("Muggins", "6-4", "4-4 6-1 3-2", "3-3 5-5"))
    driver = drive(reduced_motion=True)
    open_pack(driver, Pack("Fives", (question,)), tmp_path)
    driver.press("Start")
    driver.click(driver.place_of(Bone(3, 2)))
    driver.make(Play(4, 4, "right"))
    driver.press("Show me")
    driver.make(Play(6, 1, "left"))
    answers = sorted(driver.ask(lambda s: s.progress(AnswerProgress)), key=lambda each: each.when)
    assert [each.given for each in answers] == ["misfit 3-2", "4-4 right", "shown", "6-1 left"]


def test_the_last_words_typed_are_kept_when_the_window_closes(drive):
    driver = editing(drive)
    type_question(driver, "Just in time")
    driver.window.shut()
    assert "Just in time" in draft_path().read_text("utf-8")

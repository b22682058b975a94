"""A class list, pupil mode, handing in and the marks, through the window."""

from collections import Counter

import pytest
from classes import a_class, a_pack, handed_in, stocked_shelf, work_by
from driving import choose_file, position
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit, QPlainTextEdit

from domino_desktop.engine.moves import Play
from domino_desktop.storage.entries import Profile
from domino_desktop.teaching.answers import note_answer
from domino_desktop.teaching.class_list import Pupil, read_class, write_class
from domino_desktop.teaching.marks import Mark
from domino_desktop.teaching.pack import Pack
from domino_desktop.teaching.pack_file import write_pack
from domino_desktop.teaching.pupils import hand_in
from domino_desktop.teaching.question_edits import new_question
from domino_desktop.teaching.shelf import Shelf
from domino_desktop.teaching.work import read_work
from domino_desktop.ui.printing.pages import pdf_of
from domino_desktop.ui.screens.teacher.pupil_mode import pupil_pictures
from domino_desktop.ui.shell import menus

QUESTION = new_question(position("Muggins", "6-4", "4-4 6-1 4-0", "3-3 5-5"))
PACK, GROUP = Pack("Fives", (QUESTION,)), a_class(3)
WRONG, RIGHT = Play(4, 4, "right"), Play(6, 1, "left")


def drop(driver, *paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
    copying, left = Qt.DropAction.CopyAction, Qt.MouseButton.LeftButton
    driver.window.dropEvent(QDropEvent(QPointF(), copying, data, left, Qt.KeyboardModifier(0)))
    driver.idle()
    driver.idle()


def in_view(driver):
    return type(driver.screen).__name__


def type_word(driver, word):
    QTest.keyClicks(QApplication.activeModalWidget().findChild(QLineEdit), word)
    driver.idle()


def pupil_mode(drive, home, folder):
    stocked_shelf(home, GROUP, PACK)
    settings = {"pupil_class": GROUP.id, "pupil_packs": (PACK.id,), "hand_in_folder": str(folder)}
    return drive(reduced_motion=True, **settings)


def test_a_list_is_pasted_and_a_corrected_name_keeps_its_id(drive, home, tmp_path):
    driver = drive()
    driver.command("teacher")
    driver.press("Make a class list")
    driver.screen.findChild(QPlainTextEdit).setPlainText("1. Anna\n2. Bo\n3. bo\n")
    driver.press("Add these pupils")
    assert "Two pupils are called bo" in driver.words()
    ids = [each.id for each in driver.screen.group.pupils]
    driver.screen.findChild(QPlainTextEdit).setPlainText("Bo T")
    (field,) = (each for each in driver.screen.findChildren(QLineEdit) if each.text() == "Anna")
    field.setText("Ana")
    driver.press("Save as a file")
    choose_file(driver, tmp_path / "4b")
    saved = read_class((tmp_path / "4b.dominoclass").read_bytes())
    assert [each.name for each in saved.pupils] == ["Ana", "Bo", "Bo T"]
    assert [each.id for each in saved.pupils[:2]] == ids
    assert Shelf(home).classes() == [saved]


def test_a_laptop_is_set_up_by_its_class_list_and_a_pupil_hands_in_by_one_press(drive, tmp_path):
    (tmp_path / "a.dominolesson").write_text(write_pack(PACK), "utf-8")
    (tmp_path / "b.dominoclass").write_text(write_class(GROUP), "utf-8")
    driver = drive(reduced_motion=True, hand_in_folder=str(tmp_path / "stick"))
    drop(driver, tmp_path / "b.dominoclass")
    driver.press("Start")
    driver.press("Bo")
    driver.press("Start")
    assert not driver.find("Show me").isEnabled()
    driver.make(WRONG)
    driver.screen.player.end_pause()
    driver.make(RIGHT)
    driver.press("Done")
    driver.key(Qt.Key.Key_Return)
    driver.until(lambda: in_view(driver) == "PupilNames")
    (path,) = (tmp_path / "stick").iterdir()
    work = read_work(path.read_bytes())
    assert work.pupil == GROUP.pupils[1] and path.name.startswith("Bo - Fives")
    assert [each.given for each in work.answers] == [str(WRONG), str(RIGHT)]
    driver.press("Ana")
    assert "0 of 1 done" in driver.words() and "Bo" not in driver.words()

    driver.key(Qt.Key.Key_Escape)
    driver.press("For a teacher")
    assert not any(
        driver.find(each).isEnabled() for each in ("End pupil mode", "Hand in for everyone")
    )
    type_word(driver, "Teacher\r")
    assert in_view(driver) == "TeacherScreen" and driver.window.menuBar().isVisible()
    assert driver.window.profiles.name_of(driver.window.settings.profile) != "Bo"
    driver.press("See the marks")
    assert [row.cells[0].mark for row in driver.screen.marks.rows] == [
        *(Mark.NOT_TRIED, Mark.LATER, Mark.NOT_TRIED)
    ]


def test_pupil_mode_leads_nowhere_else(drive, home, tmp_path):
    driver = pupil_mode(drive, home, tmp_path)
    (path := tmp_path / "other.dominolesson").write_text(write_pack(a_pack(2)), "utf-8")
    others = {"write_pack", "marks", "gather", "open_pack", "next_lesson", "restore", "classroom"}
    names = {item.name for item in menus.items()} - {"quit", "close", "minimise"} | others
    for button, screen in (("", "PupilNames"), ("Ana", "PackCover"), ("Start", "Lesson")):
        if button:
            driver.press(button)
        for name in sorted(names - {"full_screen"}):
            driver.window.command(name)
        drop(driver, path)
        assert not driver.find("Set new work").isEnabled()
        driver.press("Cancel")
        assert in_view(driver) == screen and QApplication.activeModalWidget() is None
        offered = {each.accessibleName() for each in driver.screen.findChildren(QAbstractButton)}
        assert not offered & {"Edit", "Print", "Marks", "Save as a file"}
    assert not driver.window.menuBar().isVisible() and not driver.window.settings.classroom


def test_a_stick_that_is_gone_is_told_and_the_work_stays(drive, home, tmp_path):
    (tmp_path / "stick").touch()
    driver = pupil_mode(drive, home, tmp_path / "stick")
    for name in ("Ana", "Start"):
        driver.press(name)
    driver.make(RIGHT)
    for name in ("Done", "Hand in"):
        driver.press(name)
    assert "could not be written" in driver.words()
    driver.press("OK")
    assert "1 of 1 done" in driver.words()


def test_a_pupil_at_home_with_no_name_is_asked_for_one(drive, tmp_path):
    (path := tmp_path / "a.dominolesson").write_text(write_pack(PACK), "utf-8")
    driver = drive(reduced_motion=True)
    drop(driver, path)
    driver.press("Start")
    driver.make(RIGHT)
    for name in ("Done", "Hand in"):
        driver.press(name)
    QTest.keyClicks(QApplication.activeModalWidget().findChild(QLineEdit), "Zed\r")
    choose_file(driver, tmp_path / "mine")
    assert read_work((tmp_path / "mine.dominowork").read_bytes()).pupil.name == "Zed"


def test_a_drop_is_gathered_and_the_commonest_wrong_answer_goes_on_the_table(drive, home, tmp_path):
    group, pack = a_class(), a_pack(6)
    stocked_shelf(home, group, pack)
    driver = drive(reduced_motion=True)
    drop(driver, *handed_in(tmp_path, group, pack))
    marks, grid = driver.screen.marks, driver.screen.grid
    assert all(row.has_begun for row in marks.rows) and driver.said[-1].startswith("30 pieces")
    question = next(
        at for at in range(6) if any(isinstance(a, Play) for a, _n in marks.wrong_answers(at)[:1])
    )
    driver.until(lambda: driver.window.focusWidget() is grid)
    grid.go_to(None, question)
    assert "The commonest wrong answer was" in driver.words()
    driver.key(Qt.Key.Key_Return)
    assert driver.scene.marks.move == marks.wrong_answers(question)[0][0]
    assert not any(pupil.name in driver.words().split() for pupil in group.pupils)
    assert driver.scene.marks.better is None and "The right answer" not in driver.words()
    driver.press("Show the right answer")
    assert str(driver.scene.marks.better) == pack.questions[question].moves[0]
    driver.key(Qt.Key.Key_Escape)
    driver.idle()
    driver.key(Qt.Key.Key_Down)
    assert driver.screen.grid.place == (0, question)
    assert driver.screen.grid.currentIndex().data(Qt.ItemDataRole.AccessibleTextRole)
    for name in ("Print the marks", "Print pupils’ slips"):
        driver.press(name)
        assert pdf_of(driver.screen.document).startswith(b"%PDF")
        driver.key(Qt.Key.Key_Escape)
        driver.idle()
    driver.press("Export as CSV")
    choose_file(driver, path := tmp_path / "marks.csv")
    driver.until(path.exists)
    assert path.read_text("utf-8-sig").count('"Adding to fives"') == 30


def test_the_report_names_bad_files_and_asks_about_a_stranger(drive, home, tmp_path):
    stocked_shelf(home, GROUP, PACK)
    hand_in(work_by(Pupil("Ana"), PACK), tmp_path / "ana.dominowork")
    hand_in(work_by(Pupil("Zed"), PACK), tmp_path / "zed.dominowork")
    (tmp_path / "<i>torn.dominowork").write_text("format = 1")
    driver = drive()
    drop(driver, *sorted(tmp_path.glob("*.dominowork")))
    assert "<i>torn.dominowork: This file is damaged" in driver.words()
    driver.press("This is the Ana who is on the list")
    driver.press("OK")
    driver.idle()
    assert list(Shelf(home).work(PACK.id)) == [GROUP.pupils[0].id]
    assert Shelf(home).classes() == [GROUP]


def test_the_general_menus_have_one_item_for_a_teacher():
    names = {item.name for item in menus.items()}
    assert "teacher" in names and not names & {"class", "open_pack", "classroom", "set_up"}


def test_the_teacher_is_asked_about_a_namesake_and_hands_in_for_everyone(drive, home, tmp_path):
    stocked_shelf(home, GROUP, PACK)
    driver, own = drive(), "f" * 32
    driver.ask(lambda store: store.set_profile(Profile(own, "ana")))
    driver.ask(lambda store: note_answer(store, own, PACK.step_id(QUESTION), str(RIGHT)))
    driver.command("teacher")
    for name in ("Start pupil mode", "ana", "Start"):
        driver.press(name)
    driver.press("For a teacher")
    type_word(driver, "teacher")
    driver.press("Hand in for everyone")
    (tmp_path / "stick").mkdir()
    choose_file(driver, tmp_path / "stick")
    driver.until(lambda: "1 file was saved" in driver.said[-1])
    (path,) = (tmp_path / "stick" / "Handed in").iterdir()
    assert read_work(path.read_bytes()).pupil == GROUP.pupils[0]
    assert in_view(driver) == "PupilNames"


@pytest.mark.parametrize("opened", ["4b.dominoclass", "next.dominolesson"])
def test_next_weeks_work_is_set_by_one_file_the_word_and_start(drive, home, tmp_path, opened):
    driver, following = pupil_mode(drive, home, tmp_path), a_pack(2)
    (tmp_path / "last.dominolesson").write_text(write_pack(PACK), "utf-8")
    (tmp_path / "next.dominolesson").write_text(write_pack(following), "utf-8")
    (tmp_path / "4b.dominoclass").write_text(write_class(GROUP), "utf-8")
    drop(driver, tmp_path / opened)
    type_word(driver, "teacher\r")
    driver.until(lambda: "The work to be done" in driver.words())
    driver.press("Start")
    assert in_view(driver) == "PupilNames"
    assert driver.window.settings.pupil_packs == (following.id,)


def test_a_stick_is_gathered_each_week_with_no_word_of_the_earlier_weeks(drive, home, tmp_path):
    stocked_shelf(home, GROUP, PACK).keep_pack(following := a_pack(2))
    driver = drive()
    for pack in (PACK, following):
        handed_in(tmp_path / "stick" / "Handed in", GROUP, pack)
        driver.command("gather")
        choose_file(driver, tmp_path / "stick")
        driver.until(lambda: "3 pieces of work were gathered." in driver.said)
        driver.idle()
        assert QApplication.activeModalWidget() is None
        assert driver.screen.marks.title == pack.title
        driver.said.clear()


def test_each_pupil_of_a_class_has_a_picture_of_their_own_and_keeps_it_when_others_join():
    thirty, largest = pupil_pictures(a_class(30)), pupil_pictures(a_class(100))
    assert len(set(pupil_pictures(a_class(36)).values())) == 36
    assert thirty.items() <= largest.items()
    assert max(Counter(largest.values()).values()) == 3

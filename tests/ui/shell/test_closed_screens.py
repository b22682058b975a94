"""Nothing outlives its screen: no answer from the controller, no dialog, and no widget."""

import gc
import threading
import weakref

import pytest
import shiboken6
from activities import keep_draft, open_pack, random_pack
from driving import new_match
from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QApplication, QFileDialog
from random_play import random_match

from domino_desktop import write_record
from domino_desktop.teaching import gathering
from domino_desktop.teaching.pack import Pack
from domino_desktop.teaching.pack_file import write_pack
from domino_desktop.teaching.question_edits import new_question
from domino_desktop.ui.shell import routes
from domino_desktop.ui.widgets.sheet import Sheet
from domino_desktop.ui.window.commands import MENU_ROUTES


def answer_without_deleting(driver):
    """Qt deletes a closed screen only when the loop is back, and answers can come before that."""
    answered = []
    driver.window.controller.ask(driver.window, lambda store: None, answered.append)
    while not answered:
        QApplication.processEvents()


def test_nothing_in_a_closed_screen_hears_its_answer(drive):
    driver, heard = drive(reduced_motion=True), []
    driver.start(new_match())
    for owner in (driver.screen, driver.table):
        driver.window.controller.ask(owner, lambda store: None, heard.append)
    driver.window.command("home")
    answer_without_deleting(driver)
    assert not heard


def test_a_score_sheet_asked_for_as_another_match_opens_is_dropped(drive):
    driver = drive(reduced_motion=True)
    driver.start(new_match(players=4))
    driver.window.play(new_match("Block"))
    driver.window.command("score_sheet")
    answer_without_deleting(driver)
    driver.idle()
    assert driver.view.rules.game == "Block"
    assert not [sheet for sheet in driver.window.findChildren(Sheet) if sheet.isVisible()]


def test_a_sheet_cannot_be_answered_from_the_moment_that_its_screen_is_gone(drive):
    driver = drive()
    driver.command("new")
    screen = driver.screen
    sheet = Sheet(screen, driver.window.theme, "A question")
    sheet.open()
    driver.window.command("home")
    shiboken6.delete(screen)
    assert not sheet.isVisible()
    assert QApplication.activeModalWidget() is None


def test_a_file_dialog_closes_with_its_screen(drive):
    driver = drive(reduced_motion=True)
    driver.command("set_up")
    driver.command("open")
    driver.start(new_match())
    assert QApplication.activeModalWidget() is None


def test_a_record_is_dropped_if_its_screen_closes_while_it_is_read(drive, tmp_path):
    driver, path = drive(reduced_motion=True), tmp_path / "a.domino"
    path.write_text(write_record(random_match(1, rounds=1)))
    driver.command("set_up")
    driver.command("open")
    driver.window.findChild(QFileDialog).fileSelected.emit(str(path))
    driver.window.back()
    driver.idle()
    assert len(driver.window.stack.screens) == 1


@pytest.mark.parametrize(("cancelled", "screen"), [(False, "PackCover"), (True, "Home")])
def test_a_slow_file_says_that_it_is_opening(drive, tmp_path, monkeypatch, cancelled, screen):
    may_end, reading_pack = threading.Event(), gathering.reading_pack

    def slowly(data):
        while not may_end.wait(0.001):
            yield 0.5
        return (yield from reading_pack(data))

    monkeypatch.setattr(gathering, "reading_pack", slowly)
    driver = drive()
    open_pack(driver, random_pack(1), tmp_path)
    driver.until(lambda: "Opening “long run.dominolesson”…" in driver.words())
    if cancelled:
        driver.press("Cancel")
    may_end.set()
    driver.idle()
    assert type(driver.screen).__name__ == screen
    assert QApplication.activeModalWidget() is None


def test_the_editor_opens_once_its_draft_is_read_and_only_once(drive):
    pack = random_pack(1)
    keep_draft(write_pack(pack))
    driver = drive()
    for _click in range(2):
        driver.window.command("write_pack")
    assert type(driver.screen).__name__ == "Home"
    driver.idle()
    assert [editor.pack for editor in driver.window.stack.screens[1:]] == [pack]


def test_a_bubble_does_not_follow_a_lesson_to_a_step_with_fewer_seats(drive):
    questions = (new_question(new_match("Block", players=count)) for count in (4, 2))
    driver = drive(reduced_motion=True)
    driver.window.open(routes.Lesson(Pack("Seats", tuple(questions)).chapter(), 0))
    driver.table.say(3, "Pass", seconds=600)
    driver.press("Skip this step")
    assert (len(driver.scene.state.seats), driver.scene.bubbles.said) == (2, {})


def test_a_match_screen_that_closes_just_after_a_resize_is_freed(drive):
    driver = drive(reduced_motion=True)
    driver.start(new_match())
    side_area = weakref.ref(driver.screen.side_area)
    side_area().resize(10, 10)
    driver.window.command("home")
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    driver.idle()
    gc.collect()
    assert side_area() is None


def test_a_match_screen_that_was_tabbed_through_is_freed(drive):
    driver = drive(reduced_motion=True)
    driver.start(new_match())
    chart = weakref.ref(driver.screen.panel.chart.chart)
    driver.key(Qt.Key.Key_Tab)
    driver.command("home")
    driver.idle()
    gc.collect()
    assert chart() is None


def test_screens_leave_no_widget_behind(drive):
    driver = drive(reduced_motion=True)

    def widgets():
        driver.command("home")
        for _ in range(2):
            gc.collect()
            driver.pump()
        window = driver.window
        return {
            *(each for each in QApplication.topLevelWidgets() if each.parent() is None),
            *window.children(),
            *window.stack.children(),
        }

    before = widgets()
    driver.start(new_match())
    for name in (*MENU_ROUTES, "write_pack"):
        driver.command(name)
    assert not [each for each in widgets() - before if each.isWidgetType()]


def test_a_backup_that_is_cancelled_at_once_is_never_begun(drive, tmp_path):
    driver, path = drive(), tmp_path / "all.dominobackup"
    driver.command("back_up")
    dialog = driver.window.findChild(QFileDialog)
    is_cancelled = threading.Event()
    driver.window.controller.ask(driver.window, lambda _store: is_cancelled.wait(10))
    dialog.fileSelected.emit(str(path))
    driver.window.findChild(Sheet).reject()
    is_cancelled.set()
    answer_without_deleting(driver)
    driver.idle()
    assert not path.exists()

"""Faults at the table that the monkey meets only by chance."""

from dataclasses import replace

from driving import new_match, position
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QPushButton

from domino_desktop.ui.art.text_painting import write
from domino_desktop.ui.screens.teacher.pack_editor import bare_table
from domino_desktop.ui.table.motion import Motion


def test_a_screen_reader_loses_a_bones_name_the_moment_that_it_is_hidden(drive):
    driver = drive()
    driver.start(new_match())
    driver.table.settle()
    state = driver.scene.state

    def named():
        names = " ".join(each.accessibleName() for each in driver.table.findChildren(QPushButton))
        return {bone for bone in state.hand if str(bone) in names}

    assert named() == set(state.hand)
    covered = (replace(state.seats[0], bones=None), *state.seats[1:])
    driver.table.present(replace(state, seats=covered, turn=None, prompt=""))
    assert not named()


def test_a_hints_buttons_go_as_soon_as_a_move_is_chosen(drive):
    driver = drive(reduced_motion=True)
    driver.start(position("Block", "6-4", "6-1 4-2 3-3", "1-1 2-2"))
    driver.command("hint")
    driver.pump()
    next_best, *_others = driver.screen.prompt_box.buttons
    assert next_best.isVisible()
    driver.table.move_chosen.emit(driver.view.legal_moves()[0])
    assert not next_best.isVisible()


def test_no_words_in_less_than_no_room_paint_nothing(qapp):
    image = QImage(20, 20, QImage.Format.Format_RGB32)
    image.fill("white")
    blank = image.copy()
    with QPainter(image) as painter:
        write(painter, QRectF(10, 0, -4, 20), "", "black", 12)
    assert image == blank


def test_an_animation_that_is_dropped_while_all_are_finished_takes_no_step(drive):
    motion, steps = Motion(drive().window), []
    motion.run("redraw", lambda _share: motion.drop("stale"), 1)
    motion.run("stale", lambda _share: steps.append("stale"), 1)
    motion.run("other", lambda _share: steps.append("other"), 1)
    motion.finish()
    assert (steps, motion.busy) == (["other"], False)


def test_a_hint_outlasts_the_points_that_were_in_flight_when_it_was_asked_for(drive):
    driver = drive(panel_folded=True)
    driver.start(position("Muggins", "6-3", "3-2 6-5 4-1 3-3", "4-2 1-1 0-0").play("3-2 right"))
    driver.table.motion._timer.timeout.disconnect()
    driver.until(lambda: len(driver.view.events) == 2)
    assert driver.view.events[-1].awards
    driver.command("hint")
    driver.until(lambda: driver.scene.marks.move)
    hinted = driver.scene.marks.move
    assert driver.table.motion.busy
    driver.check_table()
    assert driver.scene.marks.move == hinted
    assert "Hint: " in driver.words()


def test_a_bubble_goes_with_its_seat(drive):
    driver = drive()
    driver.start(new_match("Partnership"))
    driver.table.say(2, "Good luck!")
    driver.table.present(bare_table(), glide=False)
    assert not driver.scene.bubbles.said

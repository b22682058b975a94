"""Faults at the table that the monkey meets only by chance."""

from dataclasses import replace

from driving import new_match, position
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QPushButton

from domino_desktop.ui.look.text_painting import write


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

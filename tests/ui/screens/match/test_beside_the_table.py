"""Clicks beside the table leave its keys alive, and its words keep their size."""

from dataclasses import replace

import pytest
from driving import LEFT, position
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from domino_desktop.engine.moves import Draw
from domino_desktop.ui.art.theme import Type
from domino_desktop.ui.table import caption

Key = Qt.Key


@pytest.mark.parametrize("moves_shown", [False, True])
def test_no_click_on_a_blank_part_of_the_panel_takes_the_keys(drive, moves_shown):
    driver = drive(reduced_motion=True)
    driver.start(position("Draw", "6-4", "2-1 3-3", "5-5 1-0"))
    panel, window = driver.screen.panel, driver.window
    panel.show_moves(shown=moves_shown)
    driver.idle()
    for down in range(0, panel.height(), 25):
        point = panel.mapTo(window, QPoint(panel.width() // 2, down))
        under, in_list = window.childAt(point), panel.moves.viewport().mapFrom(window, point)
        if not isinstance(under, QAbstractButton) and not panel.moves.itemAt(in_list):
            QTest.mouseClick(window.windowHandle(), LEFT, pos=point)
            assert QApplication.focusWidget() is driver.table, under


@pytest.mark.parametrize("keys", [(Key.Key_D,), (Key.Key_Right, Key.Key_Return)])
def test_play_goes_on_while_the_list_has_the_focus(drive, keys):
    driver = drive(reduced_motion=True)
    driver.start(position("Draw", "6-4", "2-1 3-3", "5-5 1-0"))
    driver.press("Show the moves")
    driver.screen.panel.moves.setFocus()
    driver.after(lambda: [driver.key(key) for key in keys])
    assert isinstance(driver.view.events[0].move, Draw)


def test_enter_deals_the_next_round_wherever_the_cursor_is(drive):
    driver = drive(reduced_motion=True)
    driver.start(position("Draw", "6-4", "4-2", "5-5 3-3").play("4-2 right"))
    driver.key(Key.Key_Right)
    assert driver.scene.cursor == len(driver.scene.order)
    driver.after(lambda: driver.key(Key.Key_Return))
    assert driver.view.round_number == 2


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_long_caption_wraps_and_never_shrinks(drive, monkeypatch, language):
    sizes, sized_font = [], caption.sized_font
    monkeypatch.setattr(
        caption, "sized_font", lambda size, **bold: sizes.append(size) or sized_font(size, **bold)
    )
    driver = drive((1024, 600), language=language)
    driver.start(position("Sniff", "6-4", "6-1", "5-5 3-3 2-1"))
    driver.after(lambda: driver.make(driver.view.legal_moves()[0]))
    driver.scene.later.finish()
    assert driver.view.events[0].awards and min(sizes) >= Type.BODY
    driver.table.present(
        replace(driver.scene.state, count="Ends: 6 + 6 + 5 + 5 + 4 + 4 = 30"), glide=False
    )
    assert min(sizes) >= Type.BODY
    count, prompt = (each.box for each in driver.scene._words.items)
    assert not count.intersects(prompt) and driver.scene.plan.area.contains(count.united(prompt))

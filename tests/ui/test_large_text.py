"""What a player with weak eyes can find and read on a small screen."""

import pytest
from driving import position
from PySide6.QtWidgets import QWidget

SMALL = (1024, 580)


@pytest.mark.parametrize("language", ["en", "ru"])
def test_settings_open_on_the_language_and_the_sizes(drive, language):
    driver = drive(SMALL, language=language)
    driver.command("settings")
    driver.idle()
    for name in ("language", "text_scale", "large_bones"):
        control = driver.screen.findChild(QWidget, name)
        assert control.visibleRegion().boundingRect() == control.rect()


def test_a_hint_on_the_table_shows_its_title_and_two_lines(drive):
    driver = drive(SMALL, text_scale=200, large_bones=True, panel_folded=True, reduced_motion=True)
    driver.start(position("Muggins", "6-4", "6-1 4-2 3-3", "5-5 1-0 2-2"))
    driver.key("h")
    driver.until(lambda: driver.scene.marks.move)
    driver.idle()
    notes = driver.screen.side_area.notes
    assert notes.height() >= 3.5 * notes.fontMetrics().height()


def test_the_chart_gives_way_to_the_moves(drive):
    driver = drive(SMALL, text_scale=200, reduced_motion=True)
    driver.start(position("Muggins", "6-4", "6-1 4-2 3-3", "5-5 1-0 2-2"))
    driver.press("Show the moves")
    moves = driver.screen.panel.moves
    assert moves.height() >= 5 * moves.fontMetrics().height()

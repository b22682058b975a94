"""What the window has painted, piece by piece, is what a fresh picture of the table shows."""

import pytest
from driving import new_match
from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QImage

from domino_desktop.play.messages import Change


def stale_pixels(driver):
    viewport, window = driver.table.viewport(), driver.window
    area = QRect(viewport.mapTo(window, QPoint()), viewport.size())
    # Rows of whole words have no padding, whose bytes would differ.
    area.setWidth(area.width() // 4 * 4)
    painted = window.screen().grabWindow(window.winId()).toImage().copy(area)
    pictures = [
        each.convertToFormat(QImage.Format.Format_Grayscale8)
        for each in (painted, window.grab(area).toImage())
    ]
    return sum(abs(a - b) > 60 for a, b in zip(*(p.constBits() for p in pictures), strict=True))


@pytest.mark.parametrize("painted_early", [False, True])
@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_deal_leaves_no_shreds_of_the_last_round(drive, reduced_motion, painted_early):
    match = new_match(people=2)
    while match.round.turn is not None:
        match = match.play(match.round.legal_moves()[0])
    driver = drive((1024, 600), reduced_motion=reduced_motion)
    driver.start(match)
    driver.table.settle()
    driver.idle()
    present = driver.screen.present

    def present_and_paint(snapshot):
        present(snapshot)
        if painted_early and snapshot.change is Change.DEALT:
            driver.table.viewport().repaint(0, 0, 5, 5)

    driver.screen.present = present_and_paint
    driver.after(lambda: driver.press("Next round"))
    driver.table.settle()
    driver.idle()
    assert stale_pixels(driver) == 0

"""Tab goes through a screen as the eye does, whenever its controls were made."""

from itertools import pairwise

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QAbstractButton, QApplication
from random_play import random_match
from touring import tour

from domino_desktop.engine.games import rules_for


def tabbed_through(driver):
    top = QApplication.activeModalWidget() or driver.screen
    top.window().activateWindow()
    driver.pump()
    stops = []
    driver.key(Qt.Key.Key_Tab)
    while (focus := top.window().focusWidget()) not in stops:
        stops.append(focus)
        driver.key(Qt.Key.Key_Tab)
    return stops


def test_the_buttons_of_a_result_come_together_and_the_panels_from_the_top_down(drive):
    driver = drive(reduced_motion=True)
    driver.start(random_match(5, rules_for("Matador")))
    driver.idle()
    names = [each.accessibleName() or each.text() for each in tabbed_through(driver)]
    at = names.index("See the table")
    names = names[at:] + names[:at]
    assert names[:2] == ["See the table", "Play again"]
    assert names.index("Same deals") < names.index("Review") < names.index("Scores")


def test_tab_goes_back_up_a_column_of_buttons_only_to_begin_again(drive):
    def box(widget):
        return widget.rect().translated(widget.mapToGlobal(QPoint()))

    driver = drive(reduced_motion=True)
    for stop in tour(driver):
        driver.idle()
        buttons = [each for each in tabbed_through(driver) if isinstance(each, QAbstractButton)]
        # What has scrolled out of view is elsewhere than it seems.
        boxes = [box(each) for each in buttons if not each.visibleRegion().isEmpty()]
        rises = [
            b.bottom() < a.top() and b.left() < a.right() for a, b in pairwise(boxes + boxes[:1])
        ]
        assert sum(rises) <= 1, stop


def test_tab_comes_to_the_choice_that_is_on(drive):
    driver, reached = drive(), set()
    driver.command("club")
    driver.until(lambda: "Welcome to the club" in driver.words())
    driver.idle()
    for _press in range(12):
        driver.key(Qt.Key.Key_Tab)
        reached.add(driver.screen.focusWidget().accessibleName())
    assert "Clover" in reached and "Bao" not in reached

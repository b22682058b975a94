"""Several people at one laptop: the cover, whose hand is in the rack, and their names."""

import pytest
from driving import new_match
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QApplication

from domino_desktop.engine.games import rules_for
from domino_desktop.engine.match import Match, Player
from domino_desktop.engine.moves import Draw, Pass
from domino_desktop.ui.screens.match.pacing import pauses_of
from domino_desktop.ui.screens.match.score_sheet import ScoreTable

FAMILY = ("Dad", "Tom", "Grandma", "Great-aunt")


def family_match():
    return Match.start(rules_for("Mexican Train"), 1, tuple(map(Player, FAMILY)))


def names_on_the_rack(driver):
    keys = (getattr(item, "key", None) or () for item in driver.scene.items())
    on_rack = (key for key in keys if len(key) == 3 and key[0].contains(driver.scene.plan.tray))
    return [key[1].strip("\u2068\u2069") for key in on_rack]


def test_the_cover_is_painted_whole_from_its_first_frame(drive):
    class FirstPaint(QObject):
        area = None

        def eventFilter(self, watched, event):  # noqa: N802
            if event.type() == QEvent.Type.Paint and self.area is None:
                self.area = event.rect()
            return False

    driver = drive(reduced_motion=True)
    driver.start(new_match(people=2))
    cover, first = driver.screen.hand_over, FirstPaint()
    cover.hide()
    driver.idle()
    cover.installEventFilter(first)
    next(iter(driver.scene.bones.items.values())).update()
    cover.follow(driver.screen.showing, ["", ""], print)
    driver.until(lambda: first.area)
    assert first.area == cover.rect()


@pytest.mark.parametrize("seat", range(4))
def test_the_rack_by_the_trains_names_whoever_holds_it(drive, seat):
    match = family_match()
    while match.turn != seat or match.legal_moves() == (Pass(),):
        match = match.play(match.legal_moves()[0])
    driver = drive(reduced_motion=True)
    driver.start(match)
    driver.table.settle()
    assert names_on_the_rack(driver) == [FAMILY[seat]]


def test_the_score_sheet_gives_whole_names_where_there_is_room(drive):
    driver = drive(reduced_motion=True)
    driver.start(family_match())
    driver.press("Scores")
    table = QApplication.activeModalWidget().findChild(ScoreTable)
    headings = [table.horizontalHeaderItem(1 + seat).text() for seat in range(4)]
    assert tuple(each.strip("\u2068\u2069") for each in headings) == FAMILY


def test_a_bone_that_is_drawn_in_vain_can_be_read_before_the_cover_comes(drive):
    match = family_match()
    while match.legal_moves() != (Draw(),) or match.play(Draw()).legal_moves() != (Pass(),):
        match = match.play(match.legal_moves()[0])
    driver = drive(reduced_motion=True)
    driver.start(match)
    driver.press("Show my hand")
    driver.after(lambda: driver.make(Draw()))
    assert not driver.screen.covered
    assert min(pauses_of(driver.window.snapshot)) >= 1.5
    assert driver.scene.state.prompt == "That one does not fit either, so you pass."


def test_whoever_holds_the_laptop_is_not_told_of_their_own_draw_by_name(drive):
    match = family_match()
    while match.legal_moves() != (Draw(),) or Pass() in match.play(Draw()).legal_moves():
        match = match.play(match.legal_moves()[0])
    driver = drive(reduced_motion=True)
    driver.start(match.play(Draw()))
    driver.press("Show my hand")
    assert driver.scene.state.prompt
    assert "draws" not in driver.scene.state.prompt


def test_enter_lifts_the_cover_after_a_click_on_the_scores(drive):
    driver = drive(reduced_motion=True)
    driver.start(family_match())
    driver.press("Scores")
    driver.press("Close")
    driver.key(Qt.Key.Key_Return)
    assert not driver.screen.covered
    driver.press("Sort")
    assert driver.window.focusWidget() is driver.table

"""The first game, played as a child would: by touching what the finger points at."""

import random

import pytest
from mock_voice import listen
from PySide6.QtCore import QPointF, Qt

from domino_desktop.coach.first_game import first_round
from domino_desktop.ui.screens.first_game import first_game_screen


@pytest.fixture
def child(drive, monkeypatch):
    for name in ("_FRIEND_SECONDS", "_PASS_SECONDS", "_HELP_SECONDS"):
        monkeypatch.setattr(first_game_screen, name, 0.01)
    monkeypatch.setattr(first_game_screen.animations, "LANDING", -0.19)
    deals = iter(range(99))
    monkeypatch.setattr(
        first_game_screen, "first_round", lambda _chance: first_round(random.Random(next(deals)))
    )
    heard, driver = listen(monkeypatch), drive(muted=False, reduced_motion=True)
    driver.press("First game")
    driver.heard = heard
    return driver


def test_touching_under_the_finger_plays_whole_games_with_no_numbers(child):
    screen = child.screen
    for _game in range(3):
        while screen.state.turn is not None:
            child.until(lambda: screen.finger.isVisible() or screen.state.turn is None)
            if (before := screen.state).turn is not None:
                box = screen.finger.geometry()
                child.click(QPointF(box.left() + 0.4 * box.width(), box.bottom() + 12))
                child.until(lambda before=before: screen.state is not before, 5)
        assert not any(seat.running_count for seat in child.table.state.seats)
        child.press("Play again")
    assert child.scene.art.theme.pips == "pictures"
    assert child.window.settings.pips == "classic"
    assert child.heard[0].startswith("Find a ")
    assert not any(letter.isdigit() for letter in "".join(child.heard))


def test_a_wrong_bone_brings_the_finger_and_no_sentence_about_numbers(child):
    screen, before = child.screen, child.screen.state
    wrong = next(bone for bone in child.scene.order if not child.table.state.turn.lays(bone))
    child.click(child.place_of(wrong))
    child.until(lambda: screen.finger.isVisible() and not child.scene.alert, 5)
    assert screen.state is before


def test_it_can_be_played_by_keys(child):
    screen = child.screen
    while screen.state.turn is not None:
        child.until(lambda: screen.finger.isVisible() or screen.state.turn is None)
        if (before := screen.state).turn is not None:
            child.key(Qt.Key.Key_D if child.scene.marks.boneyard else Qt.Key.Key_Return)
            child.pump()
            if screen.state is before:
                child.key(Qt.Key.Key_Return)
            child.until(lambda before=before: screen.state is not before, 5)
    child.key(Qt.Key.Key_Return)
    assert screen.state.turn == 0


def test_the_finger_comes_back_when_a_bone_is_put_back(child):
    screen, before = child.screen, child.screen.state
    child.until(screen.finger.isVisible)
    start = child.place_of(child.scene.marks.move.bone)
    child.carry(start, start - QPointF(0, 30))
    child.until(screen.finger.isHidden, 5)
    child.table.pointer.cancel()
    child.until(screen.finger.isVisible, 5)
    assert screen.state is before

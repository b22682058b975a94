"""What a player with keys and a screen reader can reach and hear."""

import pytest
from driving import new_match, position
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible

from domino_desktop.engine.bones import Bone
from domino_desktop.engine.moves import Draw, Lay
from domino_desktop.ui.table.table_state import Marks

Key = Qt.Key


@pytest.mark.parametrize("first_key", [Key.Key_Right, Key.Key_E])
def test_enter_makes_the_hinted_move_at_the_hinted_end(drive, first_key):
    driver = drive(reduced_motion=True)
    driver.start(position("Draw", "6-1 1-4", "6-2 3-3 6-4", "5-5 2-1"))
    driver.key(first_key)
    hinted = [move for move in driver.view.legal_moves() if move.bone == Bone(6, 4)][-1]
    driver.table.mark(Marks(move=hinted))
    for _press in range(2 if first_key == Key.Key_Right else 3):
        driver.key(Key.Key_Return)
    driver.until(lambda: driver.view.events)
    assert driver.view.events[0].move == hinted


def test_tabbing_into_the_moves_does_not_look_back(drive):
    driver = drive(reduced_motion=True)
    driver.start(position("Draw", "6-4", "6-1 3-3 4-2", "5-5 1-2 0-0"))
    driver.step(lambda view: view.legal_moves()[0])
    driver.until(lambda: driver.view.own_turn and len(driver.view.events) > 1)
    driver.press("Show the moves")
    driver.screen.panel.moves.setFocus(Qt.FocusReason.TabFocusReason)
    driver.idle()
    assert not driver.window.snapshot.looking_back
    driver.key(Key.Key_Up)
    driver.until(lambda: driver.window.snapshot.looking_back)


def test_a_call_names_its_move_and_the_ends_can_be_read_meanwhile(drive):
    driver = drive(reduced_motion=True)
    driver.start(position("Muggins", "6-4", "6-1 3-3", "5-5 2-1", header="Claiming: yes"))
    driver.key(Key.Key_Right)
    driver.key(Key.Key_Return)
    assert driver.said[-1] == "6-1 on the 6. If the ends score, call their total."
    driver.key("e")
    assert driver.said[-1] == "The 6-4 leaves its 6 open. The 6-4 leaves its 4 open."


def test_a_screen_and_a_stepped_number_are_said(drive, monkeypatch):
    driver, heard = drive(), []
    driver.command("new")
    assert driver.said == ["New game"]
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda e: heard.append(e.message()))
    driver.press("More")
    assert heard == ["Players 3"]


def test_the_daily_deals_button_says_what_it_starts(drive):
    driver = drive()
    driver.command("daily")
    driver.idle()
    told = driver.find("Play").accessibleDescription()
    assert "play against" in told
    assert " · " in told


def test_b_reads_how_many_bones_the_others_hold_and_any_that_are_face_up(drive):
    for classroom in (False, True):
        driver = drive(reduced_motion=True, classroom=classroom)
        driver.start(position("Draw", "6-4", "6-1 3-3", "5-5 2-1 1-0"))
        driver.key("b")
        assert ": 3 bones" in driver.said[-1]
        assert ("5-5" in driver.said[-1]) == classroom


def test_the_cursor_goes_to_a_drawn_bone_that_fits(drive):
    driver = drive(reduced_motion=True, sort_hand=True)
    driver.start(position("Draw", "6-4", "5-5 3-3", "5-1 2-1"))
    driver.key(Key.Key_Left)
    driver.key(Key.Key_Left)
    while not any(isinstance(move, Lay) for move in driver.view.legal_moves()):
        driver.after(lambda: driver.key("d"))
    assert driver.scene.order[driver.scene.cursor] == driver.view.legal_moves()[0].bone


def test_a_player_who_must_draw_hears_the_key_for_it(drive):
    driver = drive(reduced_motion=True)
    driver.start(position("Draw", "6-4", "3-3 2-1", "5-5 1-0"))
    assert driver.said[-1] == "No bone fits. Draw one from the boneyard. Press D to draw."


def test_enter_takes_up_a_hint_even_if_h_was_the_first_key(drive):
    driver = drive(reduced_motion=True)
    driver.start(position("Draw", "6-4", "3-3 6-1", "5-5 1-0"))
    driver.key("h")
    driver.until(lambda: driver.scene.marks.move)
    driver.after(lambda: driver.key(Key.Key_Return))
    assert driver.view.events[0].move.bone == Bone(6, 1)


@pytest.mark.parametrize(("game", "hand"), [("Draw", "3-3 2-1"), ("Muggins", "6-1 3-3")])
def test_every_bone_that_the_player_draws_is_named(drive, game, hand):
    driver = drive(reduced_motion=True)
    driver.start(position(game, "6-6", hand, "6-5 6-4 6-3 6-2 6-0"))
    for _draw in range(3):
        held, driver.said[:] = set(driver.view.hand), []
        driver.after(lambda: driver.key("d"))
        (drawn,) = set(driver.view.hand) - held
        assert driver.said[0].startswith(f"You draw the {drawn}.")
        assert "Ends" not in driver.said[0]
        driver.until(lambda: driver.view.own_turn)
        if game == "Muggins" or driver.view.legal_moves() != (Draw(),):
            break


def test_a_move_is_said_before_the_ends_that_it_leaves(drive):
    driver = drive(reduced_motion=True)
    driver.start(position("Muggins", "6-4", "6-2 3-1", "4-1 5-5", header="Drawing: none"))
    driver.make(driver.view.legal_moves()[0])
    driver.until(lambda: driver.view.events[1:] and driver.said[-1].count("4-1"))
    assert "You play the 6-2 on the 6. Ends: 2 + 4 = 6." in driver.said
    assert "plays the 4-1 on the 4. Ends: 2 + 1 = 3." in " ".join(driver.said)


def test_a_result_is_said_once_and_names_what_enter_does(drive):
    driver = drive(reduced_motion=True)
    driver.start(position("Draw", "6-4", "6-1", "5-5 1-0"))
    driver.after(lambda: driver.make(driver.view.legal_moves()[0]))
    assert driver.said[-1].endswith("First to 100. Press Enter for “Next round”.")
    assert "This round" not in driver.said[-1]
    driver.after(lambda: driver.key(Key.Key_Return))
    assert any(each.startswith("Round 2. ") for each in driver.said)


def test_the_end_of_a_match_names_the_winner_first_and_then_the_main_button(drive):
    driver = drive(reduced_motion=True, pace="fast")
    driver.start(new_match("Muggins", target=10))
    while not driver.view.standing.over:
        driver.step(lambda view: view.legal_moves()[0])
    driver.until(lambda: driver.said[-1].startswith("Press Enter"))
    main = next(offer.text for offer in driver.screen._offers() if offer.primary)
    assert driver.said[-1] == f"Press Enter for “{main}”."
    result = next(each for each in driver.said if "reached the target" in each)
    assert result.count("The ends make") == 1
    assert result.index(" win") < result.index("The ends make")


def test_a_hint_puts_down_a_bone_that_was_waiting_for_an_end(drive):
    driver = drive(reduced_motion=True)
    driver.start(position("Draw", "6-1 1-4", "6-4 6-2 3-3", "5-5 2-1"))
    driver.key(Key.Key_Right)
    driver.key(Key.Key_Return)
    assert driver.scene.drag.bone == Bone(6, 4)
    driver.key("h")
    driver.until(lambda: driver.scene.marks.move)
    assert driver.scene.drag is None
    assert driver.scene.order[driver.scene.cursor] == driver.scene.marks.move.bone


def test_a_match_that_is_taken_up_after_a_draw_says_its_ends(drive):
    driver = drive(reduced_motion=True)
    match = position("Muggins", "6-4", "6-1 3-3", "4-1 5-5")
    driver.start(match.play(Draw()).play(Draw()))
    assert "Ends: 6 + 4 = 10." in driver.said[-1]


def test_the_cursor_stays_in_the_hand_when_its_last_bone_is_played(drive):
    driver = drive(reduced_motion=True)
    driver.start(position("Draw", "6-4", "3-3 4-2 6-1", "5-5 1-2 0-0"))
    driver.table.move_input.point_at(2)
    driver.key(Key.Key_Return)
    driver.until(lambda: len(driver.scene.order) == 2)
    assert driver.scene.cursor == 1

"""Single moves at the table, and the situations that trip table games up."""

import time
import weakref

import pytest
from driving import LEFT, new_match, position
from PySide6.QtCore import QEvent, QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from domino_desktop import write_record
from domino_desktop.engine.bones import Bone
from domino_desktop.engine.match import Aid, Level
from domino_desktop.engine.moves import Arm, Draw, Pass, Play
from domino_desktop.ui.screens.match.match_screen import MatchScreen
from domino_desktop.ui.screens.match.move_list import MoveList, Row

HANDS = "4-2 5-3 4-4 6-5", "3-3 6-1 5-5 2-1"


def started(drive, game="Draw", table="6-4", hands=HANDS, header="", **settings):
    driver = drive(**settings)
    driver.start(position(game, table, *hands, header=header))
    return driver


def test_a_wrong_drop_glides_back_and_says_why(drive):
    driver = started(drive)
    home = driver.place_of(Bone(4, 2))
    driver.drag(home, driver.scene.plan.spot(Arm.LEFT))
    assert driver.scene.alert == "The 4-2 does not fit there: that end needs 6."
    assert driver.table.motion.busy
    driver.check_table()
    assert driver.scene.bones.items[Bone(4, 2)].pose.centre == home
    assert not driver.exported().round.events


def test_a_drop_near_an_end_snaps_to_it_and_one_far_away_does_not(drive):
    driver = started(drive)
    plan = driver.scene.plan
    driver.drag(driver.place_of(Bone(4, 2)), plan.chain.topLeft())
    assert "an end that lights up" in driver.scene.alert
    near = plan.spot(Arm.RIGHT) + QPointF(90, 70)
    driver.after(lambda: driver.drag(driver.place_of(Bone(4, 2)), near))
    assert driver.view.events[0].move == Play(4, 2, Arm.RIGHT)


def test_a_click_plays_a_bone_that_fits_one_way_and_asks_about_one_that_fits_two(drive):
    driver = started(drive, table="6-4, 4-5 right", hands=("6-5 5-3", "1-1 2-2"))
    driver.click(driver.place_of(Bone(6, 5)))
    assert driver.scene.drag.bone == Bone(6, 5)
    driver.after(lambda: driver.click(driver.place_of(Bone(5, 3))))
    assert driver.view.events[0].move == Play(5, 3, Arm.RIGHT)


def test_a_doublet_swings_crosswise_as_it_lands(drive):
    driver = started(drive)
    driver.after(lambda: driver.make(Play(4, 4, Arm.RIGHT)))
    item, angles = driver.scene.bones.items[Bone(4, 4)], set()
    while driver.table.motion.busy:
        angles.add(item.pose.angle % 180)
        driver.pump()
    assert item.pose.angle % 180 == 90
    assert angles - {90}


def test_a_sniff_is_laid_either_way_by_a_choice_on_the_table(drive):
    for lengthwise in (False, True):
        driver = started(drive, "Sniff")
        driver.after(lambda d=driver, lie=lengthwise: d.make(Play(4, 4, Arm.RIGHT, lie)))
        assert driver.view.layout.laid[1].crosswise != lengthwise


def test_the_hand_is_arranged_by_dragging_and_sorted_by_a_button(drive):
    driver = started(drive)
    driver.drag(driver.place_of(Bone(4, 2)), driver.place_of(Bone(4, 4)))
    assert list(map(str, driver.scene.order)) == ["5-3", "4-4", "4-2", "6-5"]
    driver.press("Sort")
    assert list(map(str, driver.scene.order)) == ["6-5", "5-3", "4-4", "4-2"]


def test_quick_clicks_on_the_boneyard_are_not_lost(drive):
    driver = started(drive, "Muggins")
    for _ in range(3):
        driver.make(Draw())
    driver.until(lambda: len(driver.view.hand) == 7)
    driver.check_table()


def test_a_double_click_on_the_boneyard_draws_one_bone(drive):
    driver = started(drive, "Muggins")
    # Through the window, so that Qt itself makes the second press a double click.
    place = driver.table.mapTo(driver.window, driver.scene.plan.boneyard.center().toPoint())
    QTest.mouseDClick(driver.window.windowHandle(), LEFT, pos=place)
    driver.idle()
    driver.idle()
    assert [type(event.move) for event in driver.view.events] == [Draw]


@pytest.mark.parametrize("key", [Qt.Key.Key_D, Qt.Key.Key_Return])
def test_a_held_key_draws_one_bone(drive, key):
    driver = started(drive, "Muggins")
    driver.table.move_input.point_at(len(driver.scene.order))
    for repeat in range(8):
        press = QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, "", repeat > 0)
        QApplication.sendEvent(driver.table, press)
        driver.idle()
    assert [type(event.move) for event in driver.view.events] == [Draw]


def test_a_repeat_that_x11_leaves_unflagged_draws_nothing(drive):
    driver = started(drive, "Muggins")
    press, release = QEvent.Type.KeyPress, QEvent.Type.KeyRelease
    for kind, at in ((press, 100), (release, 700), (press, 700), (release, 720), (press, 800)):
        event = QKeyEvent(kind, Qt.Key.Key_D, Qt.KeyboardModifier.NoModifier)
        event.setTimestamp(at)
        QApplication.sendEvent(driver.table, event)
        driver.idle()
    assert len(driver.view.events) == 2


def test_a_forced_pass_is_made_with_its_cause(drive):
    driver = started(drive, "Block", hands=("5-3 2-1", "6-1 4-2 0-0"), pace="fast")
    driver.until(lambda: driver.view.events)
    assert driver.view.events[0].move == Pass()
    assert "You pass: you have no 4 or 6." in driver.scene.state.prompt


def test_undo_takes_back_the_reply_even_in_mid_animation_and_redo_restores_it(drive):
    driver = started(drive)
    driver.step(lambda view: Play(4, 2, Arm.RIGHT))
    driver.step(None)
    played = driver.view
    assert driver.table.motion.busy
    driver.command("undo")
    assert not driver.view.events
    driver.check_table()
    driver.command("redo")
    assert driver.view == played
    assert driver.exported().aids == {Aid.UNDO}


def test_the_move_list_steps_back_without_changing_the_match(drive):
    driver = started(drive)
    driver.step(lambda view: Play(4, 2, Arm.RIGHT))
    driver.step(None)
    match = driver.exported()
    driver.press("Show the moves")
    driver.after(lambda: driver.screen.panel.moves.setCurrentRow(0))
    assert len(driver.view.layout.laid) == 1
    driver.click(driver.place_of(Bone(4, 4)))
    assert "earlier move" in driver.scene.alert
    driver.press("Back to the game")
    assert (driver.exported(), driver.view) == (match, match.view())


def test_the_winners_empty_hand_shows_as_nothing_beside_the_table(drive):
    driver = started(drive, hands=("4-2", "3-3 6-1"))
    driver.step(lambda view: Play(4, 2, Arm.RIGHT))
    driver.check_table()
    assert "You went out. +13" in driver.words()
    assert [seat.running_count for seat in driver.scene.state.seats] == [(), (7, 13)]


def test_no_move_of_an_old_game_reaches_a_new_one(drive):
    driver = started(drive, header="Seat 2: master")
    driver.step(lambda view: Play(4, 2, Arm.RIGHT))
    driver.key(Qt.Key.Key_Return)
    fresh = position("Draw", "5-5", "5-1 2-2", "5-0 3-3")
    driver.window.play(fresh)
    driver.idle()
    deadline = time.monotonic() + 1
    driver.until(lambda: time.monotonic() > deadline)
    assert driver.exported() == fresh
    driver.check_table()


def test_more_seats_and_then_fewer_leave_nothing_over(drive):
    driver = drive()
    for players in (2, 4, 3, 2):
        driver.start(new_match(players=players), dealing=True)
        driver.check_table()
        assert [seat.size for seat in driver.scene.state.seats] == list(driver.view.hand_sizes)
        assert len(driver.window.findChildren(MatchScreen)) == 1


def test_the_computers_bone_flies_from_the_same_place_wherever_it_was_held(drive):
    starts = []
    for hand in ("2-1 3-3 5-5", "3-3 2-1 5-5", "3-3 5-5 2-1"):
        driver = started(drive, hands=(HANDS[0], hand), classroom=False)
        driver.step(lambda view: Play(4, 2, Arm.RIGHT))
        driver.table.settle()
        backs = {item: item.pose.centre for item in driver.scene.bones.items.values()}
        driver.step(None)
        flown = driver.scene.bones.items[Bone(2, 1)]
        starts.append(backs[flown].toTuple())
        driver.check_table()
    assert len(set(starts)) == 1


def test_nothing_names_a_hidden_bone(drive):
    driver = started(drive)
    for key, item in driver.scene.bones.items.items():
        QTest.mouseMove(driver.table.viewport(), item.pose.centre.toPoint())
        assert (item.face is None) == isinstance(key, str)
        assert not item.toolTip()
    widgets = driver.window.findChildren(QWidget)
    told = " ".join(
        f"{w.accessibleName()} {w.accessibleDescription()} {w.toolTip()}" for w in widgets
    )
    assert "Bone 4-2, playable" in told
    assert not [bone for bone in driver.view.unseen if str(bone) in told + " ".join(driver.said)]


def test_a_dropped_record_keeps_its_own_rules_and_is_never_changed(drive, tmp_path):
    driver = drive(last_game="Dominoes record 1\nGame: Block\nBlocked: combined\n")
    path = tmp_path / "club.domino"
    text = write_record(position("Muggins", "6-4", *HANDS, header="Multiples: 3\nScores: 9 12"))
    path.write_text(text)
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    drop = QDropEvent(
        QPointF(9, 9), Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.NoModifier
    )
    driver.after(lambda: driver.window.dropEvent(drop))
    driver.step(lambda view: Play(6, 5, Arm.LEFT))
    assert driver.view.scores == (18, 12)
    assert path.read_text() == text


def test_a_bad_record_is_explained_and_the_game_goes_on(drive, tmp_path):
    driver = started(drive)
    match = driver.exported()
    (tmp_path / "bad.domino").write_text("Dominoes record 1\nGame: Chess\n")
    driver.window.open_file(str(tmp_path / "bad.domino"))
    driver.idle()
    assert "bad.domino, line 2" in driver.words()
    assert driver.exported() == match


def test_continue_restores_the_table_exactly(drive):
    first = started(drive, "Muggins")
    first.step(lambda view: Draw())
    match = first.exported()
    first.window.shut()
    second = drive()
    second.press("Continue")
    assert second.exported() == match


def test_changing_the_look_keeps_the_game(drive):
    driver = started(drive)
    view = driver.view
    driver.window.change_settings(theme="wood", text_scale=150)
    assert driver.screen.snapshot.view == view
    driver.step(lambda view: Play(4, 2, Arm.RIGHT))
    driver.check_table()


def test_a_hint_is_shown_with_its_reason_and_marks_the_match(drive):
    driver = started(drive, "Muggins", "6-4", ("4-4 6-1", "3-3 5-5"), "Scores: 195 0")
    driver.key(Qt.Key.Key_H)
    driver.idle()
    assert driver.scene.marks.move == Play(6, 1, Arm.LEFT)
    assert "This wins the match on the spot. It scores 5 points." in driver.words()
    assert driver.exported().aids == {Aid.HINTS}


def test_a_blunder_is_queried_before_it_is_played(drive):
    hands, header = ("4-2 6-1", "6-3 5-5"), "Scores: 195 195\nDrawing: none"
    driver = started(drive, "Muggins", "6-4", hands, header, aid_blunders=True)
    driver.make(Play(4, 2, Arm.RIGHT))
    driver.idle()
    driver.press("Think again")
    assert not driver.view.events
    driver.make(Play(4, 2, Arm.RIGHT))
    driver.press("Play it anyway")
    assert driver.view.events


def test_counting_practice_asks_for_the_total_first(drive):
    driver = started(drive, "Muggins", aid_counting=True)
    driver.make(Play(4, 4, Arm.RIGHT))
    assert "14" not in driver.scene.state.count
    driver.press("14")
    assert "Right: 6 + 4 + 4 = 14." in driver.said
    assert driver.view.events


def test_in_a_classroom_hands_are_open_and_the_computer_waits_and_explains(drive):
    driver = started(drive, hands=(HANDS[0], "2-1 6-3 3-3"), classroom=True, pace="fast")
    driver.step(lambda view: Play(4, 2, Arm.RIGHT))
    assert driver.scene.state.seats[1].bones
    deadline = time.monotonic() + 1
    driver.until(lambda: time.monotonic() > deadline)
    assert len(driver.view.events) == 1
    driver.press("Next move")
    driver.until(lambda: "Biscuit plays the" in driver.words())


def test_the_same_deals_can_be_replayed_from_the_other_seat(drive):
    driver = drive()
    match = new_match("Block", deal=77, target=1, level=Level.ONE)
    driver.start(match)
    while not driver.view.standing.over:
        driver.step(lambda view: view.legal_moves()[0])
    driver.table.settle()
    driver.press("Same deals")
    driver.press("Other seat")
    assert driver.view.hand == match.round.hands[1]


def test_the_key_that_skips_the_end_of_a_round_leaves_its_result_in_view(drive):
    driver = started(drive, hands=("4-2", "3-3 6-1"))
    driver.step(lambda view: Play(4, 2, Arm.RIGHT))
    driver.key(Qt.Key.Key_Return)
    driver.idle()
    assert (driver.table.motion.busy, driver.view.round_number) == (False, 1)
    driver.after(lambda: driver.key(Qt.Key.Key_Return))
    assert driver.view.round_number == 2


def test_letter_keys_work_on_a_russian_keyboard(drive):
    driver = started(drive, "Muggins")
    press = QKeyEvent(QEvent.Type.KeyPress, 0x412, Qt.KeyboardModifier.NoModifier)
    driver.after(lambda: QApplication.sendEvent(driver.table, press))
    assert len(driver.view.hand) == 5


def test_a_finger_taps_buttons_and_drags_bones(drive):
    driver, finger = drive(), QTest.createTouchDevice()
    handle = driver.window.windowHandle()

    def touch(widget, *points):
        places = [widget.mapTo(driver.window, QPointF(point).toPoint()) for point in points]
        steps = [
            ("press", places[0]),
            *(("move", at) for at in places[1:]),
            ("release", places[-1]),
        ]
        for name, place in steps:
            sequence = QTest.touchEvent(handle, finger, False)
            getattr(sequence, name)(0, place, handle)
            sequence.commit()
        driver.idle()

    for name in ("Play", "Block"):
        touch(driver.find(name), driver.find(name).rect().center())
    assert driver.find("Block").isChecked()
    driver.start(position("Draw", "6-4", *HANDS))
    start, stop = driver.place_of(Bone(4, 2)), driver.scene.plan.spot(Arm.RIGHT)
    touch(driver.table, start, (start + stop) / 2, stop)
    assert driver.view.events[0].move == Play(4, 2, Arm.RIGHT)


def test_a_sorted_hand_stays_sorted_in_later_deals(drive):
    driver = started(drive, reduced_motion=True)
    assert driver.scene.order != sorted(driver.scene.order, reverse=True)
    driver.command("sort")
    driver.start(new_match("Block", 5))
    assert driver.scene.order == sorted(driver.scene.order, reverse=True)


def test_a_table_that_awaits_its_next_position_can_still_be_used(drive):
    """A lesson's guided round comes from the controller, a moment after the last step is left."""
    driver = started(drive, reduced_motion=True)
    dealt, state = list(driver.scene.order), driver.table.state
    driver.table.move_input.shift(dealt[0], 3)
    arranged = list(driver.scene.order)
    driver.table.forget_round()
    driver.table.move_input.refuse("Not now.")
    driver.key(Qt.Key.Key_Right)
    driver.window.resize(1024, 600)
    driver.idle()
    assert driver.scene.order == arranged != dealt
    driver.table.present(state)
    assert driver.scene.order == dealt


def test_undo_and_a_slanting_drag_leave_the_hand_as_it_was_arranged(drive):
    driver = started(drive, reduced_motion=True)
    driver.command("sort")
    order, move = list(driver.scene.order), driver.view.legal_moves()[0]
    viewport = driver.table.viewport()
    driver.carry(driver.place_of(move.bone), driver.place_of(order[order[0] == move.bone and -1]))
    assert driver.scene.order != order
    stop = driver.scene.plan.spot(move.arm).toPoint()
    QTest.mouseMove(viewport, stop)
    driver.after(lambda: QTest.mouseRelease(viewport, LEFT, pos=stop))
    driver.after(lambda: driver.window.command("undo"))
    assert driver.scene.order == order


def test_a_click_on_a_hints_ghost_plays_it(drive):
    driver = started(drive, reduced_motion=True)
    driver.command("hint")
    move = driver.scene.marks.move
    driver.after(lambda: driver.click(driver.scene.plan.preview(move).centre))
    assert driver.view.events[0].move == move


def test_a_move_that_leaves_the_list_is_freed(drive):
    driver = drive(reduced_motion=True)
    driver.start(new_match())
    moves = driver.screen.findChild(MoveList)
    moves.set_rows([Row("one"), Row("two")], 1)
    moves.item(1).setData(Qt.ItemDataRole.UserRole, lambda: None)
    carried = weakref.ref(moves.item(1).data(Qt.ItemDataRole.UserRole))
    assert carried()
    moves.set_rows([Row("one")], 0)
    assert (moves.count(), carried()) == (1, None)

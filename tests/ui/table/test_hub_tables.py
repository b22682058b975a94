"""The lanes, the run and the tree, in the real window."""

import math
import random
from dataclasses import replace
from itertools import combinations
from statistics import median

import pytest
from driving import new_match
from PySide6.QtCore import QPointF, QSizeF, Qt
from PySide6.QtTest import QTest
from random_play import random_match

from domino_desktop import read_record
from domino_desktop.engine.bones import Bone
from domino_desktop.engine.games import rules_for
from domino_desktop.engine.match import default_players
from domino_desktop.engine.moves import Play
from domino_desktop.text.names import Names
from domino_desktop.ui.table.end_badges import badge_box
from domino_desktop.ui.table.hub.run import Run
from domino_desktop.ui.table.table_plan import plan_table
from domino_desktop.ui.table.table_state import Marks, table_state_of

Key = Qt.Key
TABLE_AT_1366, TABLE_AT_1024 = QSizeF(1076, 740), QSizeF(734, 572)
HANDS = "6-1 4-1 4-4 4-2 5-3 3-0", "6-5 5-0 3-1 2-0 1-0 5-1"


def dealt(game="Mexican Train", hands=HANDS, moves="", header=""):
    held = "".join(f"Hand {seat}: {hand}\n" for seat, hand in enumerate(hands, 1))
    return read_record(
        f"Dominoes record 2\nGame: {game}\nSet: 6\nPlayers: 2\nHand size: {len(hands[0].split())}\n"
        f"{header}\nRound 1\n{held}Leader: 1\n{moves.replace(', ', chr(10))}\n"
    )


def started(drive, match=None, **settings):
    driver = drive(reduced_motion=True, **settings)
    driver.start(match or dealt())
    return driver


def run_of(driver):
    return driver.scene.plan.rack.run.faces


def line_up(driver, *bones):
    for bone in bones:
        rack = driver.scene.plan.rack
        driver.drag(driver.place_of(Bone(*bone)), rack.lay_button.topLeft() + QPointF(-9, 9))


def own_moves(driver):
    return [str(event.move) for event in driver.exported().round.events if event.seat == 0]


def hotspots(driver):
    plan = driver.scene.plan
    return list(plan.board.hotspots(plan.camera))


def names_in(view):
    return Names.of(view.rules, default_players(view.rules))


def planned(view, size=TABLE_AT_1366, run=None, text_scale=1):
    state = table_state_of(view, names_in(view))
    return plan_table(size, state, text_scale, large=False, run=run)


def test_a_run_turns_its_bones_to_match_and_is_laid_by_one_click(drive):
    driver = started(drive)
    line_up(driver, (6, 1), (4, 1), (4, 4), (4, 2), (5, 3))
    assert run_of(driver) == ((6, 1), (1, 4), (4, 4), (4, 2), (5, 3))
    assert driver.said[-1].endswith("It breaks at the 5-3.")
    driver.click(driver.scene.plan.rack.lay_button.center())
    driver.until(lambda: len(driver.view.hand) == 2 and 0 not in driver.view.turn_state.first_turns)
    laid = ["6-1 train 1", "1-4 train 1", "4-4 train 1", "4-2 train 1", "stop"]
    assert own_moves(driver) == laid
    assert run_of(driver) == ((5, 3),)
    driver.command("undo")
    assert len(run_of(driver)) == 5


def test_a_run_is_kept_from_turn_to_turn_and_laid_as_far_as_a_turn_allows(drive):
    driver = started(drive, dealt(header="First turn: one bone"))
    line_up(driver, (6, 1), (4, 1), (4, 4), (4, 2))
    for left in (3, 2, 0):
        driver.key(Key.Key_L)
        driver.until(lambda left=left: len(run_of(driver)) == left and driver.view.turn != 0)
        while left and not driver.scene.state.turn:
            driver.step(None)
    assert own_moves(driver) == ["6-1 train 1", "1-4 train 1", "4-4 train 1", "4-2 train 1"]


def test_a_run_and_the_order_of_the_hand_outlive_a_change_of_look(drive):
    driver = started(drive)
    driver.command("sort")
    line_up(driver, (6, 1), (4, 1))
    before, order = driver.screen, list(driver.scene.order)
    driver.window.change_settings(text_scale=125)
    driver.until(lambda: driver.screen is not before)
    assert run_of(driver) == ((6, 1), (1, 4))
    assert driver.scene.order == order


def test_keys_add_turn_move_and_remove_the_bones_of_a_run(drive):
    driver = started(drive)
    for key in (Key.Key_Right, Key.Key_R, Key.Key_Right, Key.Key_R):
        driver.key(key)
    assert run_of(driver) == ((6, 1), (1, 4))
    driver.key(Key.Key_T)
    assert run_of(driver) == ((6, 1), (4, 1))
    driver.key(Key.Key_Left, Qt.KeyboardModifier.ShiftModifier)
    assert [Bone.of(*face) for face in run_of(driver)] == [Bone(4, 1), Bone(6, 1)]
    driver.key(Key.Key_L)
    assert "4-1" in driver.scene.alert
    driver.key(Key.Key_R)
    assert driver.said[-1] == "Your run from the 6 is 6-1."
    driver.key(Key.Key_Left)
    driver.key(Key.Key_T)
    driver.key(Key.Key_L)
    assert driver.scene.alert == "Turn the first bone, so that its 6 is toward your train."
    assert not own_moves(driver)


def test_clicks_continue_and_turn_a_run_and_a_drag_takes_a_bone_out(drive):
    driver = started(drive, sort_hand=True)
    right = Qt.MouseButton.RightButton
    QTest.mouseClick(driver.table.viewport(), right, pos=driver.place_of(Bone(6, 1)).toPoint())
    driver.click(driver.place_of(Bone(4, 1)))
    driver.click(driver.place_of(Bone(4, 2)))
    driver.click(driver.place_of(Bone(4, 2)))
    assert run_of(driver) == ((6, 1), (1, 4), (2, 4))
    driver.drag(driver.place_of(Bone(4, 2)), driver.place_of(Bone(3, 0)))
    assert run_of(driver) == ((6, 1), (1, 4))
    assert driver.window.settings.sort_hand
    driver.click(driver.scene.plan.rack.clear_button.center())
    assert run_of(driver) == ()
    assert driver.scene.order == sorted(driver.view.hand, reverse=True)


def test_a_hinted_chain_stands_in_for_the_run_until_its_first_bone_is_laid(drive):
    driver = started(drive)
    line_up(driver, (5, 3))
    chain = tuple(Play(*face, "train 1") for face in ((6, 1), (1, 4), (4, 2)))
    driver.table.mark(Marks(move=chain[0], ghosts=chain))
    assert run_of(driver) == ((6, 1), (1, 4), (4, 2))
    driver.table.mark(Marks())
    assert run_of(driver) == ((5, 3),)
    driver.table.mark(Marks(move=chain[0], ghosts=chain))
    driver.after(lambda: driver.click(driver.place_of(Bone(6, 1))))
    assert run_of(driver) == ((1, 4), (4, 2))


def test_a_covered_hand_shows_no_run(drive):
    driver = started(drive)
    line_up(driver, (6, 1))
    driver.table.present(table_state_of(driver.view, names_in(driver.view), covered=True))
    assert run_of(driver) == ()
    assert not [item for item in driver.scene.bones.items.values() if item.face == (6, 1)]


def test_a_marker_and_an_open_doublet_are_named(drive):
    moves = "1: 6-1 mexican, 2: 6-5 train 2, 1: 1-1 mexican, 1: draw 4-4, 1: pass"
    hands = "6-1 1-1 2-0", "6-5 5-0 3-1"
    match = dealt(hands=hands, moves=moves, header="First turn: one bone")
    plan = planned(match.view(0))
    assert [spot.name for spot in plan.board.hotspots(plan.camera)] == [
        "There is a marker on your train, so anyone may play on it.",
        "The 1-1 on the Mexican train must be covered first.",
    ]


def test_a_doublet_does_not_come_first_for_a_player_who_is_starting_a_train(drive):
    moves = "1: 6-1 train 1, 1: 1-1 train 1, 1: draw 4-4, 1: pass"
    plan = planned(dealt(hands=("6-1 1-1 2-0", "6-5 5-0 3-1"), moves=moves).view(1))
    assert not [spot for spot in plan.board.hotspots(plan.camera) if "covered" in spot.name]


def test_a_folded_train_opens_on_a_click_and_by_keys(drive):
    driver = started(drive, random_match(2, rules_for("Mexican Train"), rounds=1))
    fold = next(spot for spot in hotspots(driver) if spot.toggles)
    train = [laid for laid in driver.view.layout.laid if laid.arm == fold.toggles]
    driver.click(fold.box.center())
    card = hotspots(driver)[0]
    assert card.name.endswith(", ".join(f"{laid.inner}-{laid.outer}" for laid in train))
    assert driver.scene.plan.chain.contains(card.box)
    driver.click(card.box.center())
    assert not driver.scene.opened
    driver.table.setFocus()
    driver.key(Key.Key_F)
    assert driver.scene.opened == {fold.toggles}


def test_equal_toes_are_never_asked_about(drive):
    faces = "1: 6-1 left, 2: 6-5 right, 1: 6-2 up, 2: 6-4 down"
    hands = "6-1 6-2 5-5 5-3 3-0", "6-5 6-4 5-0 2-0 1-0"
    moves = f"{faces}, 1: 5-5 right, 2: 5-0 toe 5b"
    driver = started(drive, dealt("Chicken Foot", hands, moves))
    assert hotspots(driver)[0].name.startswith("The 5-5 needs 2 more bones")
    driver.after(lambda: driver.click(driver.place_of(Bone(5, 3))))
    assert own_moves(driver)[-1] in ("5-3 toe 5a", "5-3 toe 5c")


@pytest.mark.parametrize(
    ("game", "players", "floor"),
    [
        ("Mexican Train", 4, 36),
        ("Mexican Train", 8, 32),
        ("Chicken Foot", 4, 26),
        ("Chicken Foot", 8, 22),
    ],
)
def test_bones_keep_their_size_at_the_end_of_a_round(qtbot, game, players, floor):
    rules = rules_for(game, players=players)
    views = [random_match(seed, rules, rounds=1).view(0) for seed in range(9)]
    assert median(planned(view).size for view in views) >= floor


@pytest.mark.parametrize("players", range(2, 9))
@pytest.mark.parametrize(("size", "text_scale"), [(TABLE_AT_1366, 1), (TABLE_AT_1024, 2)])
def test_plates_trains_and_turned_up_hands_keep_apart(qtbot, players, size, text_scale):
    view = random_match(players, rules_for("Mexican Train", players=players), rounds=1).view(0)
    plan = planned(view, size, text_scale=text_scale)
    places = (
        at for at in enumerate(plan.arrangement.places) if at[0] not in plan.arrangement.folded
    )
    boxes = [plan.pose_at(place).box for _at, place in places]
    boxes += [area.plate for area in plan.seat_areas] + [area.chips for area in plan.seat_areas[1:]]
    boxes += [pose.box for area in plan.seat_areas[1:] for pose in area.poses]
    inner = [box.adjusted(0.6, 0.6, -0.6, -0.6) for box in boxes]
    assert not [pair for pair in combinations(inner, 2) if pair[0].intersects(pair[1])]
    assert all(plan.chain.adjusted(-2, -2, 2, 2).contains(box) for box in boxes)
    assert min(badge_box(plan, end).width() for end in view.layout.ends) >= 24


@pytest.mark.parametrize(
    ("count", "size", "least"),
    [
        (15, TABLE_AT_1366, 44),
        (28, TABLE_AT_1366, 28),
        (15, TABLE_AT_1024, 32),
        (28, TABLE_AT_1024, 24),
    ],
)
def test_the_rack_holds_a_large_hand_with_and_without_a_run(qtbot, count, size, least):
    view = new_match("Mexican Train").view(0)
    hand = view.rules.bones[:count]
    view = replace(view, hand=hand, hand_sizes=(count, *view.hand_sizes[1:]))
    racks = [planned(view, size, Run(12, hand[:lined_up])).rack for lined_up in (0, 9, count)]
    assert racks[0].poses[0].size >= least
    for rack in racks:
        assert rack.tray == racks[0].tray
        assert len(rack.poses) == count
        assert min(pose.size for pose in rack.poses) >= 0.6 * least
        boxes = [pose.box.adjusted(0.6, 0.6, -0.6, -0.6) for pose in rack.poses]
        assert not [pair for pair in combinations(boxes, 2) if pair[0].intersects(pair[1])]
        assert all(rack.tray.contains(pose.box) for pose in rack.poses)


@pytest.mark.parametrize("game", ["Mexican Train", "Chicken Foot"])
def test_a_match_is_played_to_its_end_by_the_mouse(drive, game):
    driver = started(drive, new_match(game, 3, highest=6, players=3, rounds=2), size=(1024, 600))
    chance = random.Random(1)
    while not driver.view.standing.over:
        driver.step(lambda view: chance.choice(view.legal_moves()))
        driver.table.settle()
        shown = [item for item in driver.scene.bones.items.values() if item.face]
        hands = driver.view.shown_hands or [driver.view.hand]
        assert len(shown) == len(driver.view.layout.laid) + sum(map(len, hands))
    assert len(driver.exported().rounds) == 2


@pytest.mark.parametrize("game", ["Mexican Train", "Chicken Foot"])
def test_the_ghosts_of_a_line_of_play_lie_clear_of_the_laid_bones_and_in_view(qtbot, game):
    states = random_match(4, rules_for(game), rounds=1).round.states()
    view = states[-12].view(0)
    line = states[-1].lays[len(view.lays) :][:4]
    state = table_state_of(view, names_in(view))
    plan = plan_table(TABLE_AT_1366, state, 1, large=False, line=line)
    shown = [p for at, p in enumerate(plan.arrangement.places) if at not in plan.arrangement.folded]
    ghosts = list(plan.board.line_places())
    assert len(ghosts) == len(line) > 1
    for ghost in ghosts:
        assert plan.chain.adjusted(-2, -2, 2, 2).contains(plan.pose_at(ghost).box)
        others = (half for place in (*shown, *ghosts) if place != ghost for half in place.halves)
        assert min(math.dist(own, half) for half in others for own in ghost.halves) > 1.9

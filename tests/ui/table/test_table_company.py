"""What the table shows of the other seats, what it asks, and how it is zoomed."""

import pytest
from driving import new_match, position
from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QPushButton
from random_play import random_states

from domino_desktop.engine.bones import Bone
from domino_desktop.engine.games import rules_for
from domino_desktop.engine.moves import Arm, Play
from domino_desktop.ui.table.boneyard import is_asleep
from domino_desktop.ui.table.end_badges import end_tag
from domino_desktop.ui.table.table_state import Marks
from domino_desktop.ui.table.zoom_buttons import ZoomStep, zoom_boxes

Key = Qt.Key
FOUR = "Players: 4\nPartners: yes"


def opened(drive, match, *moves, **settings):
    for move in moves:
        match = match.play(move)
    driver = drive(**{"reduced_motion": True, **settings})
    driver.start(match)
    return driver


def spoken(driver):
    return [each.accessibleName() for each in driver.table.findChildren(QPushButton)]


def four_handed():
    hands = "4-2 6-5 1-0", "2-1 6-3", "1-1 3-3", "5-5 5-0"
    return position("Block", "6-4", *hands, header=FOUR), "4-2 right", "2-1 right", "1-1 right"


def test_a_pass_is_a_bubble_at_its_seat_and_stays_as_chips_beside_the_partners_label(drive):
    driver = opened(drive, *four_handed(), aid_lacks=True, pace="fast")
    driver.until(lambda: len(driver.view.events) == 4)
    assert driver.scene.bubbles.said[3] == "No 1 or 6"
    seats = driver.scene.state.seats
    assert [(seat.is_partner, seat.lacks) for seat in seats[2:]] == [(True, ()), (False, (1, 6))]
    assert f"{seats[3].name}: 2 bones, Level 4, no 1 or 6" in spoken(driver)
    assert f"{seats[2].name}: 1 bone, Partner, Level 4" in spoken(driver)


def test_a_greeting_waits_until_the_bones_are_dealt(drive):
    driver = drive(quiet_regulars=True)
    driver.start(new_match(), dealing=True)
    driver.table.deal(driver.scene.state)
    driver.table.say(1, "Good luck!")
    assert not driver.scene.bubbles.said
    driver.table.motion.finish()
    assert driver.scene.bubbles.said == {1: "Good luck!"}


def test_bones_since_the_players_turn_are_marked_in_their_seats_colours(drive):
    driver = opened(drive, *four_handed(), "pass")
    colours, items = driver.scene.art.theme.cloth.seats, driver.scene.bones.items
    marked = {str(bone): item.outline for bone, item in items.items() if item.outline}
    assert marked == {"2-1": colours[1], "1-1": colours[0]}


@pytest.mark.parametrize(
    ("game", "options", "shown", "asleep"),
    [
        ("Dominican", {}, False, False),
        ("Draw", {"players": 4, "hand_size": 7}, False, False),
        ("Cuban", {}, True, True),
        ("Draw", {}, True, False),
    ],
)
def test_a_boneyard_is_shown_only_where_there_is_one(drive, game, options, shown, asleep):
    state = opened(drive, new_match(game, **options)).scene.state
    assert (state.boneyard is not None, is_asleep(state)) == (shown, asleep)


@pytest.mark.parametrize(("game", "shown"), [("Dominican", False), ("Cuban", True), ("Draw", True)])
def test_a_set_up_position_has_no_boneyard_where_its_game_has_none(drive, game, shown):
    match = position(game, "6-4", "6-1", "5-5", "2-1", "3-3", header="Players: 4\nHand size: 7")
    assert (opened(drive, match).scene.state.boneyard is not None) == shown


@pytest.mark.parametrize(
    ("game", "table", "hand", "asks"),
    [
        ("Draw", "5-5", "5-3 1-1", False),
        ("Muggins", "5-5", "5-3 1-1", False),
        ("Cross", "5-5", "5-3 1-1", False),
        ("Draw", "5-5, 5-2 right, 2-4 right, 4-5 right", "5-3 1-1", False),
        ("Muggins", "5-5, 5-2 right, 2-4 right, 4-5 right", "5-3 1-1", True),
        ("Draw", "5-2, 2-3 right", "5-3", False),
        ("Draw", "5-2, 2-3 right", "5-3 1-1", True),
    ],
)
def test_a_click_asks_only_where_the_answers_differ(drive, game, table, hand, asks):
    driver = opened(drive, position(game, table, hand, "6-6 6-0"))
    driver.click(driver.place_of(Bone(5, 3)))
    driver.idle()
    question = "Where does the 5-3 go? Choose an end that lights up."
    assert (question in spoken(driver), not driver.view.events) == (asks, asks)


def test_the_faces_of_a_cross_are_covered_first(drive):
    driver = opened(drive, position("Cross", "6-4, 4-4 right", "6-5 4-2", "3-3 1-1"))
    assert "The 6-4 leaves its 6 open. You can’t play there now." in spoken(driver)
    driver.drag(driver.place_of(Bone(6, 5)), driver.scene.plan.spot(Arm.LEFT))
    assert driver.scene.alert
    driver.after(lambda: driver.make(Play(4, 2, Arm.UP)))
    assert driver.view.events[0].move == Play(4, 2, Arm.UP)


def test_hands_are_counted_bone_by_bone_by_the_rules(drive):
    match = position("Draw", "6-4", "4-2", "0-0 3-3 6-1", header="Double blank: 50")
    driver, counted = opened(drive, match, reduced_motion=False), []
    show = driver.scene.show_tallies
    driver.scene.show_tallies = lambda upto: (counted.append(upto.get(1)), show(upto))
    driver.step(lambda view: Play(4, 2, Arm.RIGHT))
    driver.table.motion.finish()
    assert driver.scene.state.seats[1].running_count == (7, 13, 63)
    assert counted[counted.index(0) + 1] == 3


@pytest.mark.parametrize("by_key", [False, True])
def test_the_boneyard_can_be_looked_at_once_the_round_is_over(drive, by_key):
    driver = opened(drive, position("Block", "6-4", "4-2", "3-3 6-1"))

    def look():
        driver.key(Key.Key_D) if by_key else driver.click(driver.scene.plan.boneyard.center())
        return sum(item.face is not None for item in driver.scene.bones.items.values())

    assert look() == 2
    driver.step(lambda view: Play(4, 2, Arm.RIGHT))
    driver.table.setFocus()
    assert [look(), look(), look()] == [28, 4, 28]
    driver.key(Key.Key_Escape)
    assert not driver.scene.is_spread
    for key in (Key.Key_Right, Key.Key_Space):
        driver.key(key)
    assert driver.scene.is_spread and driver.scene.cursor == len(driver.scene.order)
    driver.after(lambda: driver.key(Key.Key_Return))
    assert driver.view.round_number == 2


def test_a_hint_the_cursor_and_a_warning_each_look_different(drive):
    driver = opened(drive, position("Draw", "6-4", "4-2 6-5", "3-3 6-1"))
    move, pictures = Play(4, 2, Arm.RIGHT), []
    around = driver.scene.bones.spots[move.bone].pose.box.adjusted(-9, -9, 9, 9).toRect()
    for marks in (Marks(move=move), Marks(move=move, warning=True), Marks()):
        driver.table.mark(marks)
        if marks.move is None:
            driver.key(Key.Key_Right)
        pictures.append(bytes(driver.table.grab(around).toImage().constBits()))
    assert len(set(pictures)) == 3


def test_the_name_of_an_end_keeps_clear_of_a_ghost(drive):
    match = position("Muggins", "6-4", "4-4 4-2 6-2", "3-3 5-5")
    scene = opened(drive, match, classroom=True).scene
    for move in (Play(4, 4, Arm.RIGHT), Play(4, 2, Arm.RIGHT), Play(6, 2, Arm.LEFT)):
        for end in scene.state.layout.ends:
            (tag,) = end_tag(scene.art.theme, scene.state, scene.plan, end, 0, [move])
            assert not tag.box.intersects(scene.plan.preview(move).box)


def test_large_bones_are_panned_zoomed_and_still_played_on_a_far_end(drive):
    states = random_states(1, rules_for("Draw", highest=12), rounds=1)
    late = (each for each in states if each.turn == 0 and len(each.round.layout.laid) > 40)
    match = next(each for each in late if isinstance(each.legal_moves()[0], Play))
    driver = opened(drive, match, large_bones=True)
    scene, middle = driver.scene, driver.scene.plan.chain.center()
    assert scene.plan.size >= 1.3 * scene.whole_plan.size
    seen = set()
    for pan in (QPointF(300, 0), QPointF(-300, 0), QPointF(-300, 0)):
        driver.drag(middle, middle + pan)
        seen.add(scene.plan.camera.origin.x())
    driver.key(Key.Key_Left, Qt.KeyboardModifier.ControlModifier)
    assert len(seen) > 1
    assert scene.plan.camera.origin.x() > min(seen)
    size = scene.plan.size
    driver.key(Key.Key_Plus)
    assert scene.plan.size > size
    driver.after(lambda: driver.make(move := match.legal_moves()[0]) or seen.add(move))
    assert driver.view.events[len(match.round.events)].move in seen
    driver.click(zoom_boxes(scene.plan, scene.settings)[ZoomStep.ALL].center())
    assert not scene.plan.zoomed
    driver.check_table()


def test_large_bones_keep_a_short_chain_whole_in_a_small_window(drive):
    match = position("Draw", "6-4, 4-2 right, 2-1 right, 6-5 left", "5-3 1-0", "3-3 0-0")
    driver = drive((1024, 600), reduced_motion=True, large_bones=True, text_scale=200)
    driver.start(match)
    driver.table.settle()
    assert driver.scene.plan.clip is None
    driver.check_table()

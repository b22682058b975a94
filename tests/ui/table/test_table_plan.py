"""Where the seats, the hands and the laid bones are put, in any window and for any rules."""

import math
import random
import statistics
from itertools import combinations

import pytest
from driving import new_match, position
from PySide6.QtCore import QSizeF
from random_play import LINE_GAMES, random_match, random_rules, random_states

from domino_desktop.engine.games import rules_for
from domino_desktop.engine.moves import Play
from domino_desktop.text.names import Names
from domino_desktop.ui.table.boneyard import spread_poses
from domino_desktop.ui.table.camera import Zoom
from domino_desktop.ui.table.end_badges import badge_box
from domino_desktop.ui.table.placing import clear_rect
from domino_desktop.ui.table.table_plan import plan_table, rim_width, zoomed
from domino_desktop.ui.table.table_state import table_state_of

pytestmark = pytest.mark.usefixtures("qapp")

LAPTOP, SMALL, SMALL_FOLDED, HUGE = (1076, 740), (734, 572), (938, 563), (3115, 2090)
"""The table in windows of 1366x768, 1024x600, that with the panel folded at 150% text, and 4K."""


def plan_of(match, size=LAPTOP, text=1, *, seat=0, large=False, **shown):
    state = table_state_of(match.view(seat), Names.of(match.rules, match.players), **shown)
    return plan_table(QSizeF(*size), state, text, large=large)


@pytest.mark.parametrize("direction", ["clockwise", "anticlockwise"])
@pytest.mark.parametrize("seats", range(3, 9))
def test_seats_sit_evenly_round_the_table_in_the_direction_of_play(seats, direction):
    plan = plan_of(new_match(players=seats, highest=12, direction=direction))
    places = plan.tray, *(plan.area_of(seat).plate for seat in range(1, seats))
    aways = (place.center() - plan.area.center() for place in places)
    # With y running down, a rising angle is clockwise.
    angles = [math.degrees(math.atan2(away.y(), away.x())) for away in aways]
    sign = 1 if direction == "clockwise" else -1
    steps = [sign * (angles[(at + 1) % seats] - angles[at]) % 360 for at in range(seats)]
    assert sum(steps) == pytest.approx(360)
    assert 0.5 < min(steps) * seats / 360 < max(steps) * seats / 360 < 1.75


def test_four_sit_left_across_and_right_with_the_partner_across():
    plan = plan_of(new_match("Partnership"))
    left, across, right = (plan.area_of(seat).plate for seat in (1, 2, 3))
    assert left.right() < plan.chain.left() < plan.chain.right() < right.left()
    assert across.bottom() < plan.chain.top()
    assert [seat.is_partner for seat in plan.board.state.seats] == [False, False, True, False]


def test_whoever_has_the_rack_has_the_plate_beside_it_and_the_others_keep_their_order():
    match = new_match(players=4, people=4)
    plans = [plan_of(match, seat=seat, bottom_seat=0) for seat in range(4)]
    for seat, plan in enumerate(plans):
        assert [plan.area_of((seat + n) % 4).plate.top() for n in (1, 2, 3)] == [
            plans[0].area_of(n).plate.top() for n in (1, 2, 3)
        ]
        assert plan.area_of(seat).plate.top() >= plan.tray.top()
        assert plan.area_of(seat).poses == plan.rack.poses


@pytest.mark.parametrize("seed", range(40))
def test_nothing_overlaps_and_no_bone_lies_on_the_rim(seed):
    chance = random.Random(seed)
    states = list(random_states(seed, random_rules(seed, games=LINE_GAMES), rounds=1))
    size, text = chance.choice([(LAPTOP, 1), (LAPTOP, 2), (SMALL, 1), (SMALL, 1.5), (HUGE, 2.5)])
    for match in (states[0], chance.choice(states), states[-1]):
        lacks = [range(seed % 7)] * match.rules.players
        plan = plan_of(match, size, text, lacks=lacks)
        rim = rim_width(plan.area.size())
        cloth = plan.area.adjusted(rim, rim, -rim, -rim)
        hands = [[pose.box for pose in area.poses] for area in plan.seat_areas[1:]]
        laid = [plan.pose_at(place).box for place in plan.arrangement.places]
        assert all(cloth.contains(box) for box in (*laid, *(box for hand in hands for box in hand)))
        assert all(plan.tray.contains(pose.box) for pose in plan.rack.poses)
        parts = [[area.plate] for area in plan.seat_areas] + hands
        parts += [[area.chips] for area in plan.seat_areas[1:]] + [laid, [plan.tray]]
        parts += [[plan.boneyard]] * (plan.board.state.boneyard is not None)
        for one, other in combinations(parts, 2):
            assert not any(a.intersects(b) for a in one for b in other), (one, other)


@pytest.mark.parametrize(("highest", "median", "least"), [(6, 44, 34), (9, 34, 26), (12, 26, 19)])
@pytest.mark.parametrize(("seats", "share"), [(2, 1), (4, 0.85)])
def test_laid_bones_keep_their_floors_and_hands_turn_up_readable(
    seats, share, highest, median, least
):
    for game in ("Draw", "Sniff"):
        rules = rules_for(game, highest=highest, players=seats, target=1000)
        plans = [plan_of(random_match(seed, rules, rounds=1)) for seed in range(5)]
        assert statistics.median(plan.size for plan in plans) >= median * share
        assert min(plan.size for plan in plans) >= least * share
        assert min(pose.size for plan in plans for a in plan.seat_areas for pose in a.poses) >= 20


@pytest.mark.parametrize("seats", [2, 4])
@pytest.mark.parametrize("game", ["Draw", "Matador", "Sniff", "All Fives", "Cross"])
def test_a_small_window_with_large_text_ends_with_large_bones(game, seats):
    for seed in range(15):
        match = random_match(seed, rules_for(game, players=seats), rounds=1)
        assert plan_of(match, SMALL_FOLDED, 1.5).size >= 34


@pytest.mark.parametrize("game", ["Block", "Matador"])
def test_eight_seats_with_the_12_set_stay_legible_in_a_small_window(game):
    rules = rules_for(game, highest=12, players=8)
    sizes = [plan_of(random_match(seed, rules, rounds=1), SMALL).size for seed in range(5)]
    assert statistics.median(sizes) >= 21


def test_eight_hands_turn_up_legibly_in_a_small_window():
    rules = rules_for("Block", highest=12, players=8)
    for seed in range(4):
        plan = plan_of(random_match(seed, rules, rounds=1), SMALL_FOLDED, 1.5)
        assert min(pose.size for area in plan.seat_areas for pose in area.poses) >= 18


def test_large_text_enlarges_the_plate_across_and_a_hand_that_is_turned_up():
    match = position("Draw", "6-4", "4-2", "5-5 3-3").play("4-2 right")
    usual, large = (plan_of(match, SMALL_FOLDED, text).area_of(1) for text in (1, 1.5))
    assert large.plate.width() > 1.3 * usual.plate.width()
    assert large.poses[0].size >= 1.3 * usual.poses[0].size >= 40


@pytest.mark.parametrize("game", ["Sniff", "Cuban"])
def test_larger_text_never_shrinks_the_laid_bones_or_outgrows_an_ends_number(game):
    for match in list(random_states(1, rules_for(game), rounds=1))[::4]:
        plans = [plan_of(match, SMALL, text) for text in (1, 1.5, 2)]
        assert plans[0].size <= plans[1].size <= plans[2].size
        for plan, text in zip(plans, (15, 22.5, 30), strict=True):
            assert all(
                badge_box(plan, end).width() >= 1.6 * text for end in match.round.layout.ends
            )


def test_the_first_bones_keep_still_on_the_screen():
    states = (m for m in random_states(2, rules_for("Draw"), 1) if 0 < len(m.round.layout.laid) < 5)
    plans = [plan_of(match) for match in states]
    assert len({plan.pose_at(plan.arrangement.places[0]) for plan in plans}) == 1


def test_large_bones_follow_the_last_play_and_keep_every_end_in_reach():
    for match in list(random_states(1, rules_for("Sniff", highest=9), rounds=1))[6::5]:
        plan = zoomed(plan_of(match, large=True), Zoom(), large=True)
        assert plan.size >= min(1.2 * plan_of(match).size, 54)
        assert plan.chain.contains(plan.pose_at(plan.arrangement.places[-1]).box)
        assert all(plan.chain.contains(plan.spot(end.arm)) for end in match.round.layout.ends)


@pytest.mark.parametrize(("size", "text"), [(LAPTOP, 1), (SMALL, 1.5)])
@pytest.mark.parametrize("game", ["Draw", "Sniff"])
def test_the_badge_of_an_end_out_of_view_waits_on_bare_cloth(game, size, text):
    waiting = 0
    for match in list(random_states(2, rules_for(game, highest=12), rounds=1))[10:-1:3]:
        plan = zoomed(plan_of(match, size, text, large=True), Zoom(), large=True)
        laid = [plan.pose_at(place).box for place in plan.arrangement.places]
        badges = {end.arm: badge_box(plan, end) for end in match.round.layout.ends}
        for arm, badge in badges.items():
            if not plan.chain.contains(plan.camera.point(*plan.arrangement.spots[arm])):
                waiting += 1
                others = [box for each, box in badges.items() if each != arm]
                assert not any(badge.intersects(box) for box in (*laid, *others))
    assert waiting > 5


@pytest.mark.parametrize("game", ["Draw", "Sniff", "Matador"])
def test_a_ghost_never_runs_off_the_side_of_the_table(game):
    for match in random_states(3, rules_for(game), rounds=2):
        plan = plan_of(match, (600, 570), large=True)
        for move in match.legal_moves():
            if isinstance(move, Play):
                box = plan.preview(move).box
                assert 0 <= box.left() < box.right() <= plan.area.right()


def test_the_ghosts_of_a_line_of_play_stay_among_the_laid_bones():
    states = list(random_states(4, rules_for("Partnership"), 1))
    match = states[4]
    line = states[-1].view().lays[len(match.round.layout.laid) :]
    state = table_state_of(match.view(), Names.of(match.rules, match.players))
    plan = plan_table(QSizeF(*SMALL), state, 1, large=False, line=line)
    boxes = [plan.pose_at(place).box for place in plan.board.line_places()]
    assert len(boxes) > 3
    assert all(plan.chain.adjusted(-1, -1, 1, 1).contains(box) for box in boxes)


def test_a_banner_never_covers_the_last_play():
    for seed in range(12):
        plan = plan_of(random_match(seed, rules_for("All Fives"), rounds=1), SMALL)
        last = plan.pose_at(plan.arrangement.places[-1]).box
        assert not clear_rect(plan, QSizeF(560, 80)).intersects(last)


def test_the_rack_hides_no_banner_and_no_bone_of_the_boneyard():
    for seed in range(12):
        match = random_match(seed, rules_for("Block"), rounds=1)
        plan = plan_of(match, SMALL_FOLDED, 1.5, boneyard_bones=match.rules.bones[:14])
        poses = spread_poses(plan.board.state, plan)
        boxes = [clear_rect(plan, QSizeF(400, 80)), *(pose.box for pose in poses)]
        assert max(box.bottom() for box in boxes) <= plan.prompt.top()
        assert poses[0].size >= 30

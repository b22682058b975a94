"""The tree and the lanes, judged from the corners of their bones alone."""

import math
import random
from itertools import combinations, pairwise
from statistics import median

import pytest
from random_play import random_match, random_states

from domino_desktop.engine.games import rules_for
from domino_desktop.engine.layout import Layout
from domino_desktop.engine.legality import ways_to_lay
from domino_desktop.engine.moves import Play
from domino_desktop.engine.turn_state import reachable_ends
from domino_desktop.geometry.hub_arrangements import LaneArrangement, TreeArrangement
from domino_desktop.geometry.lanes import ALWAYS_SHOWN, SHORTEST, even_heights, tracks_for
from domino_desktop.geometry.tree import tree_of

TABLES = [(highest, players) for highest in (6, 9, 12) for players in range(2, 9)]
HAIR = 1e-4


def gap(one, other):
    """The widest gap along an edge's normal between two convex shapes; negative if they overlap."""
    gaps = []
    for shape in (one, other):
        for (ax, ay), (bx, by) in pairwise(shape[:3]):
            length = math.hypot(bx - ax, by - ay)
            first, second = (
                [(x * (ay - by) + y * (bx - ax)) / length for x, y in each] for each in (one, other)
            )
            gaps += [min(first) - max(second), min(second) - max(first)]
    return max(gaps)


def half(place, *, outer):
    a, b, c, d = place.corners
    ab, cd = (((p[0] + q[0]) / 2, (p[1] + q[1]) / 2) for p, q in ((a, b), (c, d)))
    return (ab, b, c, cd) if outer else (a, ab, cd, d)


def check_apart(places):
    for one, other in combinations(places, 2):
        if math.hypot(one.x - other.x, one.y - other.y) < 4.5:
            assert gap(one.corners, other.corners) > -HAIR


def check_joined(layout, places, at):
    laid = layout.laid[at]
    parent, place, above = layout.laid[laid.parent], places[at], places[laid.parent]
    assert laid.inner == parent.outer
    own = place.corners if laid.crosswise else half(place, outer=False)
    theirs = above.corners if parent.crosswise else half(above, outer=True)
    assert abs(gap(own, theirs)) < HAIR


def check_tree(layout):
    places = TreeArrangement(layout).places
    check_apart(places)
    for at in range(1, len(places)):
        check_joined(layout, places, at)


def last_layout(game, seed, **options):
    return random_match(seed, rules_for(game, **options), rounds=1).round.layout


@pytest.mark.parametrize(("highest", "players"), TABLES)
def test_a_tree_never_overlaps_and_every_bone_touches_its_parent(highest, players):
    rules = rules_for("Chicken Foot", highest=highest, players=players)
    states = random_states(highest * 10 + players, rules, rounds=1)
    layouts = list(dict.fromkeys(match.round.layout for match in states))
    for layout in layouts[::-4]:
        check_tree(layout)


@pytest.mark.parametrize("seed", range(4))
def test_a_tree_that_grows_feet_on_one_side_alone_keeps_its_bones_apart(seed):
    rules, chance = rules_for("Chicken Foot", highest=12), random.Random(seed)
    layout = Layout.of(rules)
    left = [bone for bone in rules.bones if bone != layout.laid[0].bone]
    while moves := [
        move
        for bone in left
        for move in ways_to_lay(rules, layout, bone, reachable_ends(rules, layout))
    ]:
        move = max(
            moves, key=lambda m: (m.bone.is_doublet, m.arm.startswith("toe"), chance.random())
        )
        left.remove(move.bone)
        layout = layout.lay(rules, move)
    check_tree(layout)


def test_a_loaded_tree_looks_as_it_did():
    layout = last_layout("Chicken Foot", 5)
    grown = TreeArrangement(layout).places
    tree_of.cache_clear()
    assert TreeArrangement(layout).places == grown


def test_most_plays_move_no_laid_bone_far_and_land_where_their_ghost_was():
    states = random_states(3, rules_for("Chicken Foot"), rounds=3)
    misses = []
    for before, after in pairwise(match.round for match in states):
        if after.events and (move := after.events[-1].lay):
            ghost = TreeArrangement(before.layout).preview(move)
            place = TreeArrangement(after.layout).places[-1]
            misses.append(math.hypot(ghost.x - place.x, ghost.y - place.y))
    assert median(misses) < HAIR
    assert max(misses) < 8


@pytest.mark.parametrize(("highest", "players"), TABLES)
@pytest.mark.parametrize("length", [SHORTEST, SHORTEST + 4, 41])
def test_lanes_keep_to_their_tracks_and_show_their_last_bones(highest, players, length):
    layout = last_layout("Mexican Train", highest + players, highest=highest, players=players)
    arms = [end.arm for end in layout.ends]
    tracks = tracks_for(len(arms), even_heights((len(arms) + 1) // 2), 8, length)
    lanes = LaneArrangement(layout, dict(zip(arms, tracks, strict=True)))
    shown = [at for at in range(len(layout.laid)) if at not in lanes.folded]
    check_apart([lanes.places[at] for at in shown])
    for at in shown[1:]:
        if layout.laid[at].parent in shown[1:]:
            check_joined(layout, lanes.places, at)
    for lane in lanes.lanes.values():
        train = list(lane.places)
        assert lanes.folded.isdisjoint(train[-ALWAYS_SHOWN:])
        assert lane.used + 4 <= length
        assert length == SHORTEST or lanes.folded.isdisjoint(train[:1])


def test_a_train_folds_only_what_does_not_fit():
    rules = rules_for("Mexican Train")
    plays = [Play(number, number - 1, "train 1") for number in range(12, 4, -1)]
    layout = Layout.of(rules, plays)
    assert not LaneArrangement.plain(layout, length=36).folded
    assert LaneArrangement.plain(layout, length=35).folded == {2}
    assert LaneArrangement.plain(layout, length=SHORTEST).folded == {1, 2, 3, 4, 5}

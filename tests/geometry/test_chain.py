import random
import statistics
from itertools import pairwise

import pytest
from chain_checks import check, check_step, grow
from random_play import LINE_GAMES, random_rules, random_states

from domino_desktop.engine.games import rules_for
from domino_desktop.engine.layout import Layout
from domino_desktop.engine.moves import Arm, Lead, Play
from domino_desktop.geometry import chain
from domino_desktop.geometry.chain import arrange
from domino_desktop.geometry.places import Box, Place

LAPTOP = (1032, 519)
"""The laid bones' room in px, at a round's end with two seats in a 1366 × 768 window."""
GAMES = ("Draw", "Matador", "Sniff", "All Fives")
AWKWARD = {
    "all on the left": {"arms": (Arm.LEFT,)},
    "all on the right": {"arms": (Arm.RIGHT,)},
    "one arm, a doublet at every bend": {"arms": (Arm.LEFT,), "doublets_at_bends": True},
    "neighbours, a doublet at every bend": {"arms": (Arm.RIGHT, Arm.UP), "doublets_at_bends": True},
    "every doublet at once": {"doublets": 1},
    "the first doublet at the wall": {"arms": (Arm.RIGHT, Arm.DOWN), "plain": 5, "doublets": 1},
    "the first doublet late": {"plain": 14, "doublets": 1},
    "no doublet while another bone fits": {"plain": 91},
}


def laid_out(rules, *moves):
    layout = Layout()
    for move in moves:
        layout = layout.lay(rules, move)
    return arrange(rules, layout)


def check_growth(rules, steps):
    """Checks every preview, and the whole chain after each re-flow and at the end."""
    for layout, move, after in steps:
        if check_step(rules, layout, move, after):
            check(rules, after)
    check(rules, after)
    return after


@pytest.mark.parametrize("seed", range(60))
def test_bones_touch_only_where_the_rules_match_them(seed):
    rules = random_rules(seed, games=LINE_GAMES)
    check_growth(rules, grow(rules, random.Random(seed)))


@pytest.mark.parametrize("habit", AWKWARD)
@pytest.mark.parametrize("game", GAMES)
def test_awkward_rounds_have_no_overlap_or_stray_contact(game, habit):
    for seed, highest in enumerate((6, 6, 9, 12)):
        rules = rules_for(game, highest=highest)
        check_growth(rules, grow(rules, random.Random(seed), **AWKWARD[habit]))


@pytest.mark.parametrize("plain", range(1, 16))
def test_a_lengthwise_sniff_may_come_anywhere_along_the_chain(plain):
    rules, lengthwise = rules_for("Sniff", highest=9), 0
    for seed in range(40):
        steps = list(grow(rules, random.Random(seed), plain=plain, doublets=1))
        if any(isinstance(move, Play) and move.lengthwise for _, move, _ in steps):
            check_growth(rules, steps)
            if (lengthwise := lengthwise + 1) == 2:
                break
    assert lengthwise == 2


@pytest.mark.parametrize("game", GAMES)
def test_the_spots_are_clear_after_every_play(game):
    rules = rules_for(game)
    for seed in range(5):
        for _, _, layout in grow(rules, random.Random(seed)):
            check(rules, layout)


def test_the_lead_lies_as_it_is_written_and_a_doublet_crosswise():
    arrangement = laid_out(rules_for("Draw"), Lead(6, 4), Play(4, 4, Arm.RIGHT))
    assert arrangement.places == (Place(0, 0, 0), Place(3, 0, 90))
    assert arrangement.spots == {Arm.LEFT: (-3, 0), Arm.RIGHT: (5, 0)}
    assert arrangement.bounds == Box(-2, -2, 4, 2)
    assert arrangement.extent == Box(-6, -2, 8, 2)


def test_a_matador_doublet_lies_endwise():
    arrangement = laid_out(rules_for("Matador"), Lead(6, 6), Play(1, 1, Arm.LEFT))
    assert arrangement.places == (Place(0, 0, 0), Place(-4, 0, 180))


def test_a_lengthwise_sniff_opens_from_the_middle_of_its_long_sides():
    arrangement = laid_out(rules_for("Sniff"), Lead(6, 4), Play(4, 4, Arm.RIGHT, lengthwise=True))
    assert arrangement.places[1] == Place(4, 0, 0)
    assert (arrangement.spots[Arm.UP], arrangement.spots[Arm.DOWN]) == ((4, -2), (4, 2))


def test_an_empty_table_previews_the_lead_at_its_centre():
    arrangement = laid_out(rules_for("Draw"))
    assert (arrangement.places, arrangement.spots) == ((), {})
    assert arrangement.preview(Lead(5, 5)) == Place(0, 0, 90)


@pytest.mark.parametrize("plain", range(1, 12))
def test_a_late_spinner_moves_no_bone(plain):
    rules = rules_for("All Fives")
    for layout, move, after in grow(rules, random.Random(plain), plain=plain, doublets=1):
        assert not check_step(rules, layout, move, after)
        if after.spinner is not None:
            break


@pytest.mark.parametrize(("game", "seats"), [("Sniff", 2), ("All Fives", 4), ("Cross", 2)])
def test_laid_bones_move_in_under_one_round_in_twenty(game, seats):
    rules, moved = rules_for(game, players=seats, target=1000), 0
    for seed in range(60):
        layouts = dict.fromkeys(each.round.layout for each in random_states(seed, rules, rounds=1))
        places = [arrange(rules, layout).places for layout in layouts]
        moved += any(after[:-1] != before for before, after in pairwise(places))
    assert moved < 3


@pytest.mark.parametrize("habit", AWKWARD)
@pytest.mark.parametrize(("seats", "width"), [(2, 52), (4, 46)])
def test_even_an_awkward_round_with_the_6_set_fits_the_smallest_window(seats, width, habit):
    rules = rules_for("Sniff", players=seats)
    for seed in range(6):
        for _, _, layout in grow(rules, random.Random(seed), **AWKWARD[habit]):
            bounds = arrange(rules, layout).bounds
            assert bounds.width <= width
            assert bounds.height <= 22


@pytest.mark.parametrize("game", ["Sniff", "All Fives"])
def test_a_chain_that_outgrows_every_frame_is_still_laid_truly(game, monkeypatch):
    rules = rules_for(game, highest=9, target=999)
    monkeypatch.setitem(chain._SPINNER_FRAMES, (9, False), ((20, 12),))
    check_growth(rules, grow(rules, random.Random(2), plain=12))


def test_a_loaded_game_looks_as_it_did_in_play():
    rules = rules_for("Sniff", highest=9)
    steps = grow(rules, random.Random(3), plain=12)
    in_play = [(layout, arrange(rules, layout).places) for _, _, layout in steps]
    for layout, places in in_play[::-10]:
        arrange.cache_clear()
        chain._chain.cache_clear()
        assert arrange(rules, layout).places == places


@pytest.mark.parametrize(("highest", "median", "least"), [(6, 44, 34), (9, 34, 26), (12, 26, 19)])
@pytest.mark.parametrize("game", ["Draw", "Sniff", "Matador"])
def test_bones_stay_large_to_the_end_of_a_round(game, highest, median, least):
    rules, sizes = rules_for(game, highest=highest, target=1000), []
    for seed in range(5):
        *_, match = random_states(seed, rules, rounds=1)
        sizes.append(arrange(rules, match.round.layout).bounds.short_side_in(*LAPTOP))
    assert statistics.median(sizes) >= median
    assert min(sizes) >= least

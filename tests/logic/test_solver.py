"""The solver counts the solutions of other people's boards as the plain one does."""

import pytest
from loose_boards import loose_board
from plain_logic import all_layouts, places, tidy

from domino_desktop.engine.bones import Bone, full_set
from domino_desktop.logic.board import Board, Region, Rule, Standing
from domino_desktop.logic.solver import solve

SLAB = tuple((row, column) for row in range(4) for column in range(8))


def test_it_agrees_with_the_plain_solver_on_loose_and_spoilt_boards():
    counts = set()
    for seed in range(240):
        board = loose_board(seed, 1 + seed % 5, (1.4, 1, 0.7)[seed % 3], spoilt=seed % 2)
        layouts, found = all_layouts(board), solve(board)
        assert len(set(map(places, found))) == len(found) == min(2, len(set(map(places, layouts))))
        assert all(frozenset(map(tidy, each)) in layouts for each in found)
        counts.add(len(found))
    assert counts == {0, 1, 2}


def test_it_solves_large_boards_with_few_clues():
    for seed in range(12):
        board = loose_board(seed, 16, (1, 0.5, 0.2)[seed % 3])
        found = solve(board)
        assert found and all(map(board.is_solved_by, found))


def test_a_bone_that_may_lie_either_way_round_is_one_solution():
    regions = Region(((0, 0),), Rule.MORE, 1), Region(((0, 1),), Rule.LESS, 6)
    assert len(solve(Board((Bone(5, 2),), regions))) == 1


@pytest.mark.parametrize(
    "regions",
    [
        [Region(SLAB, Rule.SUM, 1)],
        [Region(SLAB, Rule.SUM, 10**30)],
        [Region(SLAB, Rule.DIFFERENT)],
        [Region(SLAB[:20], Rule.LESS, 20), Region(SLAB[20:], Rule.ANY)],
        [Region(SLAB[at : at + 8], Rule.LESS, 15) for at in range(0, 32, 8)],
        [Region((*SLAB[1:], (0, 9)), Rule.ANY)],
        [Region(tuple((0, 2 * column) for column in range(32)), Rule.ANY)],
    ],
)
def test_a_large_board_that_cannot_be_done_is_seen_through(regions):
    assert solve(Board(full_set(6)[:16], tuple(regions))) == []


@pytest.mark.parametrize(
    ("rule", "number", "shown", "standing"),
    [
        (Rule.SUM, 7, [0], Standing.BROKEN),
        (Rule.SUM, 7, [1], Standing.OPEN),
        (Rule.SUM, 7, [1, 6], Standing.MET),
        (Rule.LESS, 4, [4], Standing.BROKEN),
        (Rule.LESS, 4, [3, 0], Standing.MET),
        (Rule.MORE, 9, [3], Standing.BROKEN),
        (Rule.MORE, 9, [4, 6], Standing.MET),
        (Rule.SAME, 0, [2, 3], Standing.BROKEN),
        (Rule.DIFFERENT, 0, [2, 2], Standing.BROKEN),
        (Rule.DIFFERENT, 0, [2], Standing.OPEN),
    ],
)
def test_a_region_is_broken_once_nothing_could_mend_it(rule, number, shown, standing):
    assert Region(SLAB[:2], rule, number).standing(dict(zip(SLAB, shown, strict=False))) is standing

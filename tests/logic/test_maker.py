"""Made boards have one solution, true hints and the steps of their level, and never change."""

import gzip
import hashlib
import json
import random
from datetime import date
from functools import cache
from pathlib import Path
from statistics import median

import pytest
from plain_logic import all_layouts, check_puzzle, places

from domino_desktop.ai.search.slices import finish
from domino_desktop.logic.attempt import Origin
from domino_desktop.logic.board import Rule, parts_of
from domino_desktop.logic.board_file import read_board
from domino_desktop.logic.maker import BONES, make, make_series
from domino_desktop.logic.reasoning import LEVELS
from domino_desktop.logic.solver import solve

MADE_HERE = {1: 200, 2: 200, 3: 20, 4: 4, 5: 2}


@cache
def made(level):
    return [each for each in make_series(level, 1, MADE_HERE[level]) if each]


@pytest.mark.parametrize("level", LEVELS)
def test_the_plain_solver_agrees_with_each_board_and_every_hint(level):
    for seed, puzzle in enumerate(made(level)):
        assert check_puzzle(puzzle, random.Random(seed))


@pytest.mark.parametrize("level", [3, 4, 5])
def test_both_solvers_find_the_one_solution_of_hundreds_of_harder_boards(level):
    """They take minutes to make, so these are kept: `logic --level N --count 200 --seed 1`."""
    lines = gzip.decompress((Path(__file__).parent / "made_boards.jsonl.gz").read_bytes())
    boards = [line for line in lines.splitlines() if json.loads(line)["level"] == level]
    assert len(boards) == 200
    for line in boards:
        board = read_board(line).board
        halves = zip(board.bones, json.loads(line)["solution"], strict=True)
        wanted = places((bone, tuple(high), tuple(low)) for bone, (high, low) in halves)
        assert {*map(places, all_layouts(board))} == {wanted}
        assert [*map(places, solve(board))] == [wanted]


@pytest.mark.parametrize("level", LEVELS)
def test_a_board_has_the_size_and_the_hardest_step_of_its_level(level):
    for board, _level, _solution, steps in made(level):
        assert len(board.bones) in BONES[level]
        assert max(kind.level for kind in steps) == level
        assert all(len(parts_of(region.squares)) == 1 for region in board.regions)
    assert median(len(each.board.regions) / len(each.board.bones) for each in made(level)) <= 1.25


def test_all_six_rules_are_used():
    assert {region.rule for each in made(2) for region in each.board.regions} == set(Rule)


@pytest.mark.parametrize(
    ("level", "digest"), [(1, "be383efa07be"), (3, "6c591bf62b0b"), (5, "ca48d54c5ec9")]
)
def test_a_day_has_the_same_board_everywhere(level, digest):
    """If this must change, players of two releases will have different daily boards."""
    board = finish(make(*Origin.daily(level, date(2027, 1, 1)))).board
    regions = [(squares, str(rule), number) for squares, rule, number in board.regions]
    text = str([[*map(str, board.bones)], regions])
    assert hashlib.sha256(text.encode()).hexdigest()[:12] == digest

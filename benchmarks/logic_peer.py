"""Solves logic boards against OR-Tools CP-SAT: python benchmarks/logic_peer.py [BOARDS]

It needs the `peers` extra. Each board is solved and then searched for a second solution.
"""

import sys
import time
from collections import defaultdict
from statistics import median

import harness  # noqa: F401
from loose_boards import loose_board
from ortools.sat.python import cp_model

from domino_desktop.logic import number_sets
from domino_desktop.logic.board import NUMBERS, Rule, neighbours
from domino_desktop.logic.maker import make_series
from domino_desktop.logic.solver import solve


def cp_sat_count(board):
    """0, 1, or 2 for more. One worker, a boolean for each way to lie, and a second solve."""
    model, squares = cp_model.CpModel(), set(board.squares)
    by_bone, by_square, by_place = defaultdict(list), defaultdict(list), defaultdict(list)
    for bone in board.bones:
        for high in board.squares:
            for low in neighbours(high):
                if low in squares and (high < low or not bone.is_doublet):
                    lies = model.new_bool_var("")
                    by_bone[bone].append(lies)
                    by_square[high].append((bone.high, lies))
                    by_square[low].append((bone.low, lies))
                    by_place[bone, min(high, low), max(high, low)].append(lies)
    for bone in board.bones:
        model.add_exactly_one(by_bone[bone])
    for square in board.squares:
        model.add_exactly_one(lies for _, lies in by_square[square])
    for region, rule, number in board.regions:
        shown = [sum(n * lies for n, lies in by_square[square]) for square in region]
        if rule is Rule.SUM:
            model.add(sum(shown) == number)
        elif rule is Rule.LESS:
            model.add(sum(shown) < number)
        elif rule is Rule.MORE:
            model.add(sum(shown) > number)
        elif rule is Rule.SAME:
            for other in shown[1:]:
                model.add(other == shown[0])
        elif rule is Rule.DIFFERENT:
            for wanted in NUMBERS:
                ways = (way for square in region for way in by_square[square])
                model.add_at_most_one(lies for n, lies in ways if n == wanted)
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    if solver.solve(model) == cp_model.INFEASIBLE:
        return 0
    used = [ways for ways in by_place.values() if any(map(solver.value, ways))]
    model.add(sum(lies for ways in used for lies in ways) < len(board.bones))
    return 1 if solver.solve(model) == cp_model.INFEASIBLE else 2


def compare(name, boards):
    """Ours goes first, with nothing kept from making the boards."""
    for kept in vars(number_sets).values():
        getattr(kept, "cache_clear", int)()
    ours, theirs = [], []
    for board in boards:
        start = time.process_time()
        count = len(solve(board))
        middle = time.process_time()
        assert cp_sat_count(board) == count
        ours.append(1000 * (middle - start))
        theirs.append(1000 * (time.process_time() - middle))
    print(
        f"{name}, {len(boards)} boards: median {median(ours):.1f} ms against {median(theirs):.0f}, "
        f"slowest {max(ours):.0f} against {max(theirs):.0f}, "
        f"{sum(theirs) / sum(ours):.1f} times as fast in all",
        flush=True,
    )


def main(count=50):
    compare("Level 5", [each.board for each in make_series(5, 2, count) if each])
    for regions in (16, 10, 5):
        loose = [loose_board(2000 + n, 16, regions / 16, spoilt=n % 2) for n in range(count)]
        compare(f"Loose, 16 bones in {regions} regions", loose)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

"""Makes logic boards and checks each: python benchmarks/logic_boards.py [BOARDS AT EACH LEVEL]

The tests' plain solver must find the one solution, and agree with every hint.
"""

import random
import sys
import time
from collections import Counter
from statistics import median

import harness  # noqa: F401
from plain_logic import check_puzzle

from domino_desktop.logic.maker import make_series
from domino_desktop.logic.reasoning import LEVELS


def main(count=200):
    for level in LEVELS:
        puzzles, times, hints = [], [], 0
        start = time.process_time()
        for puzzle in filter(None, make_series(level, 1, count)):
            times.append(1000 * (time.process_time() - start))
            hints += check_puzzle(puzzle, random.Random(len(puzzles)))
            puzzles.append(puzzle)
            start = time.process_time()
        clues = median(len(each.board.regions) / len(each.board.bones) for each in puzzles)
        needing = Counter(label for each in puzzles for label in {k.label for k in each.steps})
        print(
            f"Level {level}: {count} boards and {hints} hints agree. {clues:.2f} regions for each "
            f"bone. Made in {median(times):.0f} ms, at worst {max(times):.0f}. {dict(needing)}",
            flush=True,
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

"""A laid bone's short side at the end of a round of each hub game, in the real window.

python benchmarks/hub_sizes.py [ROUNDS]
"""

import random
import statistics
import sys

from harness import open_window

from domino_desktop.engine.games import rules_for
from domino_desktop.engine.match import Match

TABLES = (("Mexican Train", 12), ("Chicken Foot", 9), ("Chicken Foot", 12))


def size_at_end(driver, rules, seed):
    chance, match = random.Random(seed), Match.start(rules, seed)
    while match.turn is not None:
        match = match.play(chance.choice(match.legal_moves()))
    driver.start(match)
    driver.table.settle()
    return driver.scene.plan.size


def main(rounds=30):
    driver = open_window(reduced_motion=True)
    print("| Median / least, px | 4 seats | 8 seats |\n|---|---|---|")
    for width, height in ((1366, 768), (1024, 600)):
        driver.window.resize(width, height)
        for game, highest in TABLES:
            cells = []
            for players in (4, 8):
                rules = rules_for(game, highest=highest, players=players)
                sizes = [size_at_end(driver, rules, seed) for seed in range(1, rounds + 1)]
                cells.append(f"{statistics.median(sizes):g} / {min(sizes):g}")
            name = f"{game}, {highest} set, {width} × {height}"
            print(f"| {name} | {' | '.join(cells)} |", flush=True)
    driver.close()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

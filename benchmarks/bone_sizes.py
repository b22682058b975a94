"""A laid bone's short side at a round's end, in the real window at 1366 × 768.

python benchmarks/bone_sizes.py [ROUNDS]
"""

import random
import statistics
import sys

from harness import open_window

from domino_desktop.engine.games import rules_for
from domino_desktop.engine.match import Match


def main(rounds=60):
    driver = open_window(reduced_motion=True)
    print("| Median / least, px | Draw | Sniff | Matador |\n|---|---|---|---|")
    for highest in (6, 9, 12):
        cells = []
        for game in ("Draw", "Sniff", "Matador"):
            sizes = []
            for seed in range(1, rounds + 1):
                chance = random.Random(seed)
                match = Match.start(rules_for(game, highest=highest, target=1000), seed)
                while match.turn is not None:
                    match = match.play(chance.choice(match.legal_moves()))
                driver.start(match)
                driver.table.settle()
                sizes.append(driver.scene.bones.items[match.round.layout.laid[0].bone].pose.size)
            cells.append(f"{statistics.median(sizes):g} / {min(sizes):g}")
        print(f"| {highest} set | {' | '.join(cells)} |", flush=True)
    driver.close()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

"""Measures how large the laid bones are at a round's end, and how often a chain is laid afresh.

Run from the top of the project: python benchmarks/bone_sizes.py [ROUNDS]
"""

import random
import statistics
import sys

from domino_desktop.engine.games import rules_for
from domino_desktop.engine.match import Match
from domino_desktop.engine.rules import Rules
from domino_desktop.geometry.chain import arrange
from domino_desktop.geometry.cross import NOMINAL_AREA


def random_round(rules: Rules, seed: int) -> tuple[float, int]:
    """The short side in px with every bone and open end in view, and the number of re-flows."""
    chance, match = random.Random(seed), Match.start(rules, deal_number=seed + 1)
    arrangement, reflows = arrange(rules, match.round.layout), 0
    while match.turn is not None:
        match = match.play(chance.choice(match.legal_moves()))
        before, arrangement = arrangement.places, arrange(rules, match.round.layout)
        reflows += arrangement.places[: len(before)] != before
    return arrangement.extent.short_side_in(*NOMINAL_AREA), reflows


def main() -> None:
    rounds = int(sys.argv[1]) if sys.argv[1:] else 60
    print("Set  Game     Median  Least  Re-flows a round")
    for highest in (6, 9, 12):
        for game in ("Draw", "Sniff", "Matador"):
            rules = rules_for(game, highest=highest, target=1000)
            sizes, reflows = zip(*(random_round(rules, n) for n in range(rounds)), strict=True)
            figures = f"{statistics.median(sizes):6.1f} {min(sizes):6.1f}"
            print(f"{highest:3}  {game:8} {figures}  {statistics.mean(reflows):.2f}")


if __name__ == "__main__":
    main()

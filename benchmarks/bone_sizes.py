"""A laid bone's short side at a round's end in the real window, and how often laid bones move.

python benchmarks/bone_sizes.py [ROUNDS]
"""

import random
import statistics
import sys
from itertools import pairwise

from harness import open_window

from domino_desktop.engine.games import rules_for
from domino_desktop.engine.match import Match
from domino_desktop.geometry.chain import arrange
from domino_desktop.text.names import Names
from domino_desktop.ui.table.table_plan import plan_table
from domino_desktop.ui.table.table_state import table_state_of

GAMES = ("Draw", "Matador", "Sniff", "All Fives")


def random_round(rules, seed):
    """The match at its first round's end, and whether a laid bone ever moved."""
    chance, match, places = random.Random(seed), Match.start(rules, seed), []
    while match.turn is not None:
        match = match.play(chance.choice(match.legal_moves()))
        places.append(arrange(rules, match.round.layout).places)
    return match, any(after[: len(before)] != before for before, after in pairwise(places))


def row(driver, title, rounds, **options):
    cells = []
    for game in GAMES:
        rules, sizes, moved = rules_for(game, target=1000, **options), [], 0
        for seed in range(1, rounds + 1):
            match, has_moved = random_round(rules, seed)
            if seed == 1:
                driver.start(match)
            state = table_state_of(match.view(0), Names.of(rules, match.players))
            area, text = driver.scene.plan.area.size(), driver.window.theme.text_scale
            sizes.append(plan_table(area, state, text, large=False).size)
            moved += has_moved
        share = f" ({moved / rounds:.1%})" if moved else ""
        cells.append(f"{statistics.median(sizes):g} / {min(sizes):g}{share}")
    print(f"| {title} | {' | '.join(cells)} |", flush=True)


def main(rounds=100):
    print(f"| Median / least, px | {' | '.join(GAMES)} |\n{'|---' * (1 + len(GAMES))}|")
    driver = open_window(reduced_motion=True)
    for highest in (6, 9, 12):
        for seats in (2, 4):
            row(driver, f"{highest} set, {seats} seats", rounds, highest=highest, players=seats)
    driver.close()
    driver = open_window((1024, 600), reduced_motion=True, text_scale=150, panel_folded=True)
    for seats in (2, 4):
        row(driver, f"Small window, {seats} seats", rounds, players=seats)
    driver.close()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

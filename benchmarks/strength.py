"""Remakes the table of the computer's strength: python benchmarks/strength.py [MATCHES [ROW...]]

Every pair of matches has the same deals, with the sides exchanged.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from baselines import flat, greedy

from domino_desktop import choose_move
from domino_desktop.ai.arena import first_wins, share_of
from domino_desktop.engine.games import rules_for

GAMES = ("Block", "Draw", "Muggins", "Sniff", "Matador")
FIRST_DEAL = 500_000
"""Tuning uses lower numbers."""
ROWS = (
    "master:flat",
    "master:greedy",
    "master:strong",
    "strong:casual",
    "casual:beginner",
    "flat:greedy",
)


def chooser(name):
    def by_level(view, seed):
        return choose_move(view, name, seed, seconds=0.01)

    return {"flat": flat, "greedy": greedy}.get(name, by_level)


def play(row, game, first_deal, index):
    return first_wins(rules_for(game), *map(chooser, row.split(":")), first_deal, index)


def written(wins):
    share = share_of(wins)
    return f"{100 * share.won:.1f} ± {50 * (share.high - share.low):.1f}"


def main(matches, rows, first_deal=FIRST_DEAL):
    print(f"| Matches won, % | {' | '.join(GAMES)} | Mean |\n{'|---' * (len(GAMES) + 2)}|")
    with ProcessPoolExecutor() as pool:
        for row in rows:
            wins = [
                list(pool.map(partial(play, row, game, first_deal), range(matches), chunksize=4))
                for game in GAMES
            ]
            cells = map(written, [*wins, [won for game in wins for won in game]])
            print(f"| {row.replace(':', ' against ')} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 400, sys.argv[2:] or ROWS)

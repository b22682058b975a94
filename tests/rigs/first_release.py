"""Seeded matches of the first eight games, as digests of all that must never change in them.

It uses only the public API, so that the first release can run it. That made the stored digests:
`python tests/rigs/first_release.py > tests/record/first_release.json`.
"""

import hashlib
import json
import random

from domino_desktop import read_record, write_record

GAMES = ["Draw", "Block", "Muggins", "Sniff", "Matador", "All Fives", "All Threes", "Partnership"]
HOUSE_RULES = (
    "",
    "",
    "Players: 4\nSet: 9\nName 1: Žofia\nSeat 2: master\nDate: 2026-03-31 19:30\nAids: undo hints",
    "Players: 3\nPartners: no\nReserve: 2\nFirst lead: highest\nLater leads: winner\nScores: 5 0 9",
    "Set: 12\nHighest is set: no\nGoing out: combined\nBlocked: difference\nRounding: 5",
    "Drawing: free\nLater leads: highest\nHand size: 4",
)
MOST_ROUNDS = 4


def digests(game, seed):
    chance = random.Random(f"{game} {seed}")
    header = f"Dominoes record 1\nGame: {game}\nDeal number: {seed + 1}\n{HOUSE_RULES[seed]}"
    match, moves, deals = read_record(header), [], []
    while not match.is_over and (match.legal_moves() or len(deals) < MOST_ROUNDS):
        if legal := [str(move) for move in match.legal_moves()]:
            moves.append((legal, match.scores))
            match = match.play(chance.choice(legal))
        else:
            match = match.next_round()
            deals.append(write_record(match).rpartition("Round")[2])
    parts = {"legal moves": repr(moves), "deals": repr(deals)}
    return {name: hashlib.sha256(text.encode()).hexdigest()[:16] for name, text in parts.items()}


def digests_of_game(game):
    return [digests(game, seed) for seed in range(len(HOUSE_RULES))]


if __name__ == "__main__":
    print(json.dumps({game: digests_of_game(game) for game in GAMES}, indent=1))

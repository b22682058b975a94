"""Rounds and moves in a usual match of each game, for `resources/game_cards.toml`.

Every seat takes the most points from the ends, and otherwise lays any bone that fits.
"""

import random
import sys
from statistics import mean

from domino_desktop.engine.end_points import count_ends
from domino_desktop.engine.games import GAMES, rules_for
from domino_desktop.engine.match import Match
from domino_desktop.engine.moves import Lay

MATCHES = 60


def length(rules, deal_number):
    match, chance, moves = Match.start(rules, deal_number), random.Random(deal_number), 0

    def worth(move):
        if not isinstance(move, Lay):
            return -1
        count = count_ends(rules, match.round.layout.lay(rules, move))
        return chance.random() + (count.points if count else 0)

    while not match.is_over:
        if match.turn is None:
            match = match.next_round()
        match, moves = match.play(max(match.legal_moves(), key=worth)), moves + 1
    return len(match.rounds), moves


if __name__ == "__main__":
    for game in sys.argv[1:] or GAMES:
        rules = rules_for(game)
        lengths = [length(rules, deal + 1) for deal in range(4 if rules.has_hub else MATCHES)]
        rounds, moves = map(mean, zip(*lengths, strict=True))
        print(f"{game}: rounds = {rounds:.1f}, moves = {moves:.0f}")

"""A computer of one level plays as a person, and is rated: python benchmarks/ratings.py [PLAYERS]

Each player takes the opponent that the rating offers, for 30 real matches of a family's games.
"""

import random
import sys
from dataclasses import replace
from functools import partial
from statistics import median

from harness import HOME

from domino_desktop import choose_move
from domino_desktop.ai.levels.ladder import level_rating
from domino_desktop.career import ratings
from domino_desktop.career.store import Store
from domino_desktop.engine.games import GAMES, rules_for
from domino_desktop.engine.match import Level, Match, Player

TRIED = (("Draw", "Block"), ("All Fives", "Muggins"), ("Partnership",))
LEVELS = (Level.TWO, Level.FOUR, Level.SIX)


def play(rules, levels, chance):
    players = tuple(Player(level=level) for level in levels)
    match = Match.start(rules, chance.randrange(1, 10**9), players)
    while not match.is_over:
        if match.turn is None:
            match = match.next_round()
        else:
            match = match.play(
                choose_move(match.view(), levels[match.turn], chance.getrandbits(30))
            )
    return match


def error_of(store, name, level, games):
    chance, family = random.Random(name), GAMES[games[0]].family
    for number in range(30):
        rules = rules_for(games[number % len(games)])
        latest = store.query(partial(ratings.rating_changes, profile=name, count=1))
        other = ratings.even_level(latest[family][0].after, family) if latest else Level.TWO
        match = play(rules, [level, *[other] * (rules.players - 1)], chance)
        store.save(
            f"{name}-{number}",
            replace(match, players=(Player(name, profile=name), *match.players[1:])),
        )
    changes = store.query(partial(ratings.rating_changes, profile=name))
    return abs(changes[family][-1].after - level_rating(level, family))


def main():
    store, count = Store(HOME), int(sys.argv[1]) if sys.argv[1:] else 7
    for at, games in enumerate(TRIED):
        players = [(f"{at}-{level}-{n}", level) for level in LEVELS for n in range(count)]
        errors = [error_of(store, name, level, games) for name, level in players]
        print(
            f"{' and '.join(games)}: median error {median(errors):.0f} of {len(errors)}", flush=True
        )


if __name__ == "__main__":
    main()

"""Seeded random rules over every option, and random matches played under them."""

import random
from collections.abc import Iterator

from domino_desktop.engine.games import GAMES, rules_for
from domino_desktop.engine.match import Match
from domino_desktop.engine.moves import Draw, Move
from domino_desktop.engine.rules import OPTIONS, Rules, RulesError

TARGETS = (1, 15, 30, 50, 75)
"""Low, so that a match takes a few rounds."""


def random_rules(seed: int, **fixed) -> Rules:
    """Any game under any house rules. `fixed` pins fields of `Rules`, such as `players=2`."""
    chance = random.Random(f"rules {seed}")
    for _ in range(10_000):
        changes = {
            option.field: chance.choice(option.values)
            for option in OPTIONS
            if chance.random() < 0.5
        }
        changes["target"] = chance.choice(TARGETS)
        if "hand_size" in changes and chance.random() < 0.8:
            changes["hand_size"] = chance.randint(1, 9)
        try:
            return rules_for(chance.choice(list(GAMES)), **{**changes, **fixed})
        except RulesError:
            continue
    raise ValueError(f"no rules go with {fixed}")


def random_move(match: Match, chance: random.Random) -> Move:
    """A legal move. A seat that could play draws only now and then."""
    moves = match.legal_moves()
    others = [move for move in moves if not isinstance(move, Draw)]
    return chance.choice(others if others and chance.random() < 0.8 else moves)


def random_states(seed: int, rules: Rules | None = None, rounds: int = 30) -> Iterator[Match]:
    """A match after each deal and each move, until it is won or that many rounds are over."""
    chance = random.Random(f"moves {seed}")
    match = Match.start(rules or random_rules(seed), deal_number=seed + 1)
    yield match
    while not match.is_over and (match.turn is not None or len(match.rounds) < rounds):
        match = match.next_round() if match.turn is None else match.play(random_move(match, chance))
        yield match


def random_match(seed: int, rules: Rules | None = None, rounds: int = 30) -> Match:
    """The last of `random_states`."""
    *_, last = random_states(seed, rules, rounds)
    return last


def random_position(seed: int, rules: Rules | None = None) -> Match:
    """A match somewhere in its first two rounds, with a seat to move."""
    states = [match for match in random_states(seed, rules, 2) if match.turn is not None]
    return random.Random(f"position {seed}").choice(states)

"""Seeded random rules over every option, and random matches played under them."""

import random
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from domino_desktop.engine.choices import Hub
from domino_desktop.engine.conflicts import RulesError
from domino_desktop.engine.games import GAMES, rules_for
from domino_desktop.engine.match import Match
from domino_desktop.engine.moves import Draw, Lay, Move
from domino_desktop.engine.rules import Rules

TARGETS = (1, 4, 15, 30, 50, 75)
"""Low, so that a match takes a few rounds."""


LINE_GAMES = tuple(name for name, game in GAMES.items() if game.hub is Hub.NONE)
HUB_GAMES = tuple(name for name in GAMES if name not in LINE_GAMES)


def random_rules(seed: int, games=tuple(GAMES), **fixed) -> Rules:
    """One of those games under any house rules. `fixed` pins fields, such as `players=2`."""
    chance = random.Random(f"rules {seed}")
    for _ in range(10_000):
        game = chance.choice(games)
        try:
            rules = rules_for(game, **fixed)
        except RulesError:
            continue
        changes, share = {}, 0.7 if rules.has_hub else 0.3
        for option in chance.sample(rules.options, len(rules.options)):
            if option.field == ("rounds" if rules.has_hub else "target") or chance.random() < share:
                tried = {**changes, option.field: _random_value(option, chance)}
                with suppress(RulesError):
                    rules, changes = rules_for(game, **{**tried, **fixed}), tried
        return rules
    raise ValueError(f"no rules go with {fixed}")


def _random_value(option, chance):
    small = {"target": TARGETS, "rounds": (1, 2, 3), "hand_size": range(1, 10)}.get(option.field)
    rare = option.field == "hand_size" and chance.random() < 0.2
    return chance.choice(option.values if small is None or rare else small)


def random_move(match: Match, chance: random.Random) -> Move:
    """A legal move. A seat that could play draws only now and then, and some scores are missed."""
    moves = match.legal_moves()
    others = [move for move in moves if not isinstance(move, Draw)]
    move = chance.choice(others if others and chance.random() < 0.8 else moves)
    if match.rules.claiming and isinstance(move, Lay) and chance.random() < 0.4:
        missed = replace(move, missed=True)
        return move if match.view().own_turn.check(missed) else missed
    return move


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


def finished(match: Match, seed: int = 0) -> Match:
    chance = random.Random(seed)
    while not match.is_over:
        match = match.next_round() if match.turn is None else match.play(random_move(match, chance))
    return match


def random_position(seed: int, rules: Rules | None = None) -> Match:
    """A match somewhere in its first two rounds, with a seat to move."""
    states = [match for match in random_states(seed, rules, 2) if match.turn is not None]
    return random.Random(f"position {seed}").choice(states)

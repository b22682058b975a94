"""Makes puzzles by playing rounds until a position turns up that is one."""

import random
from collections.abc import Generator, Iterator, Sequence
from dataclasses import replace

from domino_desktop.ai.levels.player import policy_move
from domino_desktop.coach.puzzles.answers import answers_to, level_of
from domino_desktop.coach.puzzles.puzzle import LEVELS, Kind, Puzzle, unsuited
from domino_desktop.engine.match import Level, Match, Player
from domino_desktop.engine.moves import Draw
from domino_desktop.engine.round import Round
from domino_desktop.engine.rules import Rules
from domino_desktop.text import _

_MOST_DEALS = 2000
_DEALS_FOR_EACH_LEVEL = 6
"""After so many fruitless deals, a puzzle one level further from the wanted one will do."""
_TRIED_IN_A_ROUND = 3
_WIDEST_GAP = 0.03
"""The lead that a best move needs at first. In a long match no move gains that, so it shrinks."""


class NoPuzzleError(Exception):
    """The text says why, to a player."""


def make_puzzle(
    rules: Rules, kind: Kind, seed: int, level: int = 2
) -> Generator[None, None, Puzzle]:
    """In one build, the same arguments give the same puzzle. Raises `NoPuzzleError`."""
    if reason := unsuited(rules, kind):
        raise NoPuzzleError(reason)
    chance = random.Random(f"{kind} puzzle {seed}")
    for deal in range(_MOST_DEALS):
        match = Match.start(rules, chance.randrange(1, 10**9))
        slack = deal // _DEALS_FOR_EACH_LEVEL + (kind is Kind.BEST) * deal
        rated = ((state, level_of(state, kind)) for state in _self_play(match.round, kind, chance))
        near = [(state, found) for state, found in rated if found and abs(found - level) <= slack]
        chance.shuffle(near)
        for state, found in near[:_TRIED_IN_A_ROUND]:
            if answers := (yield from answers_to(state, kind, _WIDEST_GAP / (1 + deal))):
                return Puzzle(kind, _seated(match.at(state)), answers, found)
            yield
        yield
    raise NoPuzzleError(_("No puzzle of this kind turned up under these rules."))


def _self_play(state: Round, kind: Kind, chance: random.Random) -> Iterator[Round]:
    """A best move is judged by what earlier moves gave away, so there they must be sensible."""
    while state.turn is not None:
        yield state
        moves = state.legal_moves()
        if kind is Kind.BEST and len(moves) > 1:
            state = state.play(policy_move(state.view(state.turn)))
        else:
            state = state.play(chance.choice([each for each in moves if each != Draw()] or moves))


def _seated(match: Match) -> Match:
    seats = range(match.rules.players)
    players = (Player(level=None if seat == match.turn else Level.FOUR) for seat in seats)
    return replace(match, players=tuple(players))


def make_series(
    rules: Rules, kinds: Sequence[Kind], seed: int, count: int
) -> Iterator[Generator[None, None, Puzzle]]:
    """The jobs that make so many puzzles, of each kind in turn. Each ten get harder."""
    seeds = random.Random(f"series {seed}")
    for at in range(count):
        level = LEVELS[at // 2 % len(LEVELS)]
        yield make_puzzle(rules, kinds[at % len(kinds)], seeds.getrandbits(64), level)

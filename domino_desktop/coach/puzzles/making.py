"""Makes puzzles by playing rounds until a position turns up that is one."""

import random
from collections.abc import Generator, Iterator, Sequence
from dataclasses import replace

from domino_desktop.ai.levels.player import policy_move
from domino_desktop.coach.ideas.catalogue import IDEAS, habits_for
from domino_desktop.coach.puzzles.answers import answers_to, level_of, may_turn_on
from domino_desktop.coach.puzzles.puzzle import LEVELS, Kind, Puzzle, unsuited
from domino_desktop.engine.match import Level, Match, Player
from domino_desktop.engine.moves import Draw
from domino_desktop.engine.rules import Rules
from domino_desktop.text import _

_MOST_DEALS = 2000
_DEALS_FOR_EACH_LEVEL = 6
"""After so many fruitless deals, a puzzle one level further from the wanted one will do."""
_TRIED_IN_A_ROUND = 3
_EASY = 2
"""Up to this level, a best move must be one that an idea explains."""
_COUNTING_IDEAS = ("safe_count", "count_the_suit", "count_the_block", "work_it_out")
"""These need the unseen bones to be counted, which is too much for the first level."""
_FIRST_ROUNDS, _MOST_MATCHES = 12, 200
"""For a puzzle on one idea, so many first rounds are tried, and then whole matches."""
_WIDEST_GAP = 0.03
"""The lead that a best move needs at first. In a long match no move gains that, so it shrinks."""


class NoPuzzleError(Exception):
    """The text says why, to a player."""


def make_puzzle(
    rules: Rules, kind: Kind, seed: int, level: int = 2, idea: str = ""
) -> Generator[None, None, Puzzle]:
    """In one build, the same arguments give the same puzzle. Raises `NoPuzzleError`.

    A best move may be asked to turn on an `idea`, which is given by its id.
    """
    if reason := unsuited(rules, kind):
        raise NoPuzzleError(reason)
    chance = random.Random(f"{kind} puzzle {seed}")
    if idea and IDEAS[idea] not in habits_for(rules):
        raise NoPuzzleError(_("That idea does not hold up in this game."))
    for deal in range(_MOST_MATCHES if idea else _MOST_DEALS):
        start = Match.start(rules, chance.randrange(1, 10**9))
        slack = deal // (2 if kind is Kind.BEST else _DEALS_FOR_EACH_LEVEL)
        near = []
        for match in _self_play(start, kind, chance, whole=bool(idea) and deal >= _FIRST_ROUNDS):
            found = level_of(match.round, kind, least_laid=0 if idea else 2)
            if found and abs(found - level) <= slack:
                near += [(match, found)] * (not idea or may_turn_on(match.round, IDEAS[idea]))
            if kind is Kind.BEST:
                yield
        chance.shuffle(near)
        for match, found in near[:_TRIED_IN_A_ROUND]:
            gap = _WIDEST_GAP / (1 + deal)
            right, named = yield from answers_to(match.round, kind, gap, by_idea=bool(idea))
            if right and (named == idea if idea else kind is not Kind.BEST or _suits(named, level)):
                return Puzzle(kind, seated(match), right, found, named)
            yield
        yield
    raise NoPuzzleError(_("No puzzle of this kind turned up under these rules."))


def _suits(idea: str, level: int) -> bool:
    """Whether a best move that has this explanation, or none, can be set at that level."""
    return level > _EASY or (bool(idea) and (level > LEVELS[0] or idea not in _COUNTING_IDEAS))


def _self_play(match: Match, kind: Kind, chance: random.Random, *, whole: bool) -> Iterator[Match]:
    """Each turn of the first round or, since some ideas need a later one, of the `whole` match.

    A best move is judged by what earlier moves gave away, so there they must be sensible.
    """
    while match.turn is not None:
        yield match
        moves = match.legal_moves()
        if kind is Kind.BEST and len(moves) > 1:
            match = match.play(policy_move(match.view()))
        else:
            match = match.play(chance.choice([each for each in moves if each != Draw()] or moves))
        if whole and match.turn is None and not (match.is_over or match.rules.has_hub):
            match = match.next_round()


def seated(match: Match) -> Match:
    """With the solver in the seat to move."""
    seats = range(match.rules.players)
    players = (Player(level=None if seat == match.turn else Level.FOUR) for seat in seats)
    return replace(match, players=tuple(players))


def make_series(
    rules: Rules, kinds: Sequence[Kind], seed: int, count: int, idea: str = ""
) -> Iterator[Generator[None, None, Puzzle]]:
    """The jobs that make so many puzzles, of each kind in turn. Each ten get harder."""
    seeds = random.Random(f"series {seed}")
    for at in range(count):
        level = LEVELS[at // 2 % len(LEVELS)]
        yield make_puzzle(rules, kinds[at % len(kinds)], seeds.getrandbits(64), level, idea)

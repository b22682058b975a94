"""A player's way through the puzzles: the level reached, the stars, and what comes back."""

import hashlib
from collections.abc import Generator, Sequence
from typing import NamedTuple, Protocol

from domino_desktop.ai.search.analysis import analyse
from domino_desktop.coach.grades import Grade, judge
from domino_desktop.coach.puzzles.answers import Answers, answers_to, level_of
from domino_desktop.coach.puzzles.making import NoPuzzleError, make_puzzle
from domino_desktop.coach.puzzles.puzzle import LEVELS, Kind, Puzzle, kinds_for
from domino_desktop.coach.review import Findings
from domino_desktop.engine.games import rules_for
from domino_desktop.engine.match import Match
from domino_desktop.record.errors import RecordError
from domino_desktop.record.reader import read_record
from domino_desktop.record.writer import write_record

OWN_BLUNDER = "blunder"
"""The stored kind of a position from the player's own match. It is set as a best move."""
MOST_STARS = 3
_SOLVED_FOR_A_LEVEL = 3
_COST_OF_A_MISS = 2
_WAIT = 2
"""A missed puzzle comes back once so many others have been tried."""
_ONE_BACK_IN = 3
SET_SIZE = 5
_BEFORE_ENDGAMES = 2 * SET_SIZE
"""An endgame has most of the set on the table, so a mixed set has none until so many are solved."""


class Tried(Protocol):
    """What is stored of one puzzle. Lists of them run from the one tried longest ago."""

    @property
    def item(self) -> str: ...
    @property
    def kind(self) -> str: ...
    @property
    def game(self) -> str: ...
    @property
    def puzzle(self) -> str: ...
    @property
    def stars(self) -> int: ...
    @property
    def tries(self) -> int: ...
    @property
    def missed(self) -> bool: ...


class Stored(NamedTuple):
    item: str
    kind: str
    game: str
    puzzle: str
    """Its record. The answers are worked out again, so they are never stale."""


class Topic(NamedTuple):
    """What the player chose to practise."""

    game: str
    kind: Kind | None = None
    """None for each that suits the game, in turn."""
    missed_only: bool = False
    """Of every game and kind."""
    idea: str = ""
    """The id of the one idea to practise. Its kind is the best move."""

    def includes(self, tried: Tried) -> bool:
        kind = Kind.BEST if tried.kind == OWN_BLUNDER else tried.kind
        return not self.idea and tried.game == self.game and self.kind in (None, kind)


class PosedPuzzle(NamedTuple):
    """A puzzle that is put to the player, with what the try is to be stored under."""

    puzzle: Puzzle
    stored: Stored
    earlier_tries: int = 0

    @property
    def is_own_blunder(self) -> bool:
        return self.stored.kind == OWN_BLUNDER


def stored(match: Match, kind: str) -> Stored:
    """The item follows from the bones and the moves, and not from how a record spells them."""
    state = match.round
    moves = (str(event.move) for event in state.events)
    position = " ".join((kind, match.rules.game, str(state.deal.hands), *moves))
    item = hashlib.sha256(position.encode()).hexdigest()[:16]
    return Stored(item, kind, match.rules.game, write_record(match))


def level_reached(history: Sequence[Tried], kind: Kind) -> int:
    """It rises with puzzles solved at the first try, and falls with those that were missed."""
    steps, most = 0, _SOLVED_FOR_A_LEVEL * len(LEVELS) - 1
    for each in history:
        if each.kind == kind and each.tries:
            step = 1 if each.stars == MOST_STARS else -_COST_OF_A_MISS * each.missed
            steps = max(0, min(steps + step, most))
    return LEVELS[steps // _SOLVED_FOR_A_LEVEL]


def stars_for(earlier_tries: int) -> int:
    """For a puzzle that is solved with no wrong answer."""
    return max(1, MOST_STARS - earlier_tries)


def due(history: Sequence[Tried]) -> list[Tried]:
    """The missed puzzles that have waited long enough, and blunders that are yet to be tried."""
    recent = [each for each in history if each.tries][-_WAIT:]
    return [each for each in history if each.missed and each not in recent]


def set_again(tried: Tried) -> Generator[None, None, Puzzle | None]:
    """None if what was stored is no longer a puzzle, as when a newer release stored it."""
    try:
        match = read_record(tried.puzzle)
        kind = Kind.BEST if tried.kind == OWN_BLUNDER else Kind(tried.kind)
    except (RecordError, ValueError):
        return None
    if match.turn is None:
        return None
    answers, idea = (
        Answers() if tried.kind == OWN_BLUNDER else (yield from answers_to(match.round, kind))
    )
    if not answers and kind is Kind.BEST:
        values = yield from analyse(match.view())
        verdicts = ((each.move, judge(values, each.move)) for each in values)
        answers = tuple(str(move) for move, verdict in verdicts if verdict and not verdict.is_fault)
    level = level_of(match.round, kind) or LEVELS[0]
    return Puzzle(kind, match, answers, level, idea) if answers else None


def blunder_puzzles(match: Match, findings: Findings, seat: int) -> list[Stored]:
    """The seat's worst moves of a match, where they were blunders."""
    verdicts = ((at, findings.verdict_at(at)) for at in findings.turning_points(seat))
    return [
        stored(match.at(findings.frames[at].state), OWN_BLUNDER)
        for at, verdict in verdicts
        if verdict and verdict.grade is Grade.BLUNDER
    ]


def next_puzzle(
    topic: Topic, history: Sequence[Tried], served: int, seed: int, last: str = ""
) -> Generator[None, None, PosedPuzzle | str | None]:
    """For a sitting in which so many have been `served`, of which `last` is the latest's item.

    None if only missed puzzles are wanted, and there is none. A text says why none was made.
    """
    if topic.missed_only:
        missed = [each for each in history if each.missed]
        after = next((at + 1 for at, each in enumerate(missed) if each.item == last), 0)
        waiting = missed[after:] + missed[:after]
    elif served % _ONE_BACK_IN == 0:
        waiting = [each for each in due(history) if topic.includes(each) and each.item != last]
    else:
        waiting = []
    for tried in waiting:
        if puzzle := (yield from set_again(tried)):
            return PosedPuzzle(
                puzzle, Stored(tried.item, tried.kind, tried.game, tried.puzzle), tried.tries
            )
    if topic.missed_only:
        return None
    rules = rules_for(topic.game)
    is_new = sum(each.stars > 0 for each in history) < _BEFORE_ENDGAMES
    kinds = [each for each in kinds_for(rules) if each is not Kind.WIN or not is_new]
    kind = topic.kind or kinds[served % len(kinds)]
    try:
        new = yield from make_puzzle(rules, kind, seed, level_reached(history, kind), topic.idea)
    except NoPuzzleError as error:
        return str(error)
    return PosedPuzzle(new, stored(new.match, kind))

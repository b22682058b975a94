"""Whether a position makes a puzzle of some kind: its answers, and how hard it is."""

from collections.abc import Generator
from typing import NamedTuple

from domino_desktop.ai.search.analysis import MoveValue, analyse
from domino_desktop.coach.endgame import Endgame, TooHardError, wins_round
from domino_desktop.coach.grades import are_alike, clearly_worse
from domino_desktop.coach.ideas.catalogue import citations, explanations
from domino_desktop.coach.ideas.idea import Idea
from domino_desktop.coach.ideas.prospect import Reading
from domino_desktop.coach.puzzles.puzzle import LEVELS, Kind
from domino_desktop.engine.moves import Lay, Move, Play
from domino_desktop.engine.round import Round

SOLVED_POSITIONS = 700
_GLANCE = 0.03
"""The effort of a first look, which most positions fail."""
_SURE, _SURE_WITH_IDEA = 4, 2.5
"""In standard errors. An idea that agrees with the search is evidence too."""
_MOST_HELD_IN_ENDGAME, _MOST_HELD_AMONG_MANY = 6, 4
_MOST_LAID = (6, 12)
"""At the first two levels."""


class Answers(NamedTuple):
    right: tuple[str, ...] = ()
    """None at all if the position is no such puzzle."""
    idea: str = ""


def level_of(state: Round, kind: Kind, least_laid: int = 2) -> int | None:
    """How hard the puzzle would be. None if it is plain at once that there is none."""
    if state.turn is None or len(state.layout.laid) < least_laid:
        return None
    level = _level_of_task(state, state.turn, kind)
    return level and max(level, 1 + sum(len(state.layout.laid) > most for most in _MOST_LAID))


def may_turn_on(state: Round, idea: Idea) -> bool:
    """With no search: whether ideas put some move above all others, with this one foremost."""
    reading = Reading(state.view(state.turn or 0))
    moves = {
        (move.inner, move.outer, move.arm * state.rules.has_hub)
        if isinstance(move, Play)
        else move: move
        for move in state.legal_moves()
    }.values()

    def leads(move: Move) -> bool:
        others = [other for other in moves if other != move]
        if not any(idea.favours(reading.after(move), reading.after(each)) for each in others):
            return False
        firsts = [next(citations(reading, move, each), None) for each in others]
        return all(firsts) and any(first and first.idea is idea for first in firsts)

    return any(map(leads, moves))


def _level_of_task(state: Round, seat: int, kind: Kind) -> int | None:
    if kind is Kind.COUNT:
        terms = [term for term in state.layout.terms if term]
        return _within_levels(len(terms) - 2 + (sum(terms) + 3) // 6) if len(terms) > 1 else None
    moves, held = state.legal_moves(), len(state.hands[seat])
    choices = len(
        {(move.bone, getattr(move, "outer", 0)) for move in moves if isinstance(move, Lay)}
    )
    if choices < 2:
        return None
    if kind is not Kind.WIN:
        return _within_levels(choices - 1 if state.layout.laid else 2)
    most = _MOST_HELD_IN_ENDGAME if state.rules.players == 2 else _MOST_HELD_AMONG_MANY
    if state.rules.drawable(len(state.boneyard)) or not 1 < held <= most:
        return None
    return _within_levels(held - (state.rules.players == 2))


def answers_to(
    state: Round, kind: Kind, least_gap: float = 0.0, *, by_idea: bool = False
) -> Generator[None, None, Answers]:
    """A best move must beat every other by `least_gap`, in the chance of winning the match."""
    if kind is Kind.COUNT:
        return Answers((str(state.layout.total),))
    idea = ""
    if kind is Kind.BEST:
        right, idea = yield from _surely_best(
            state, least_gap, _SURE_WITH_IDEA if by_idea else _SURE
        )
    else:
        right = _top_scoring(state) if kind is Kind.SCORE else _surely_winning(state)
    lays = [move for move in state.legal_moves() if isinstance(move, Lay)]
    return Answers() if set(lays) <= set(right) else Answers(tuple(map(str, right)), idea)


def _within_levels(level: int) -> int:
    return max(LEVELS[0], min(level, LEVELS[-1]))


def _top_scoring(state: Round) -> list[Move]:
    """None where a score would be lost, since "the most" is then in doubt."""
    events = [state.play(move).events[-1] for move in state.legal_moves() if isinstance(move, Lay)]
    if any(award.lost for event in events for award in event.awards):
        return []
    points = {event.move: event.count.points for event in events if event.count}
    most = max(points.values(), default=0)
    return [move for move in points if points[move] == most > 0]


def _surely_winning(state: Round) -> list[Move]:
    side = state.rules.side_of(state.turn or 0)
    endgame = Endgame(side, wins_round(side), SOLVED_POSITIONS)
    try:
        return [move for move in state.legal_moves() if endgame.value(state.play(move), 0, 1)]
    except TooHardError:
        return []


def _surely_best(
    state: Round, least_gap: float, errors: float
) -> Generator[None, None, tuple[list[Move], str]]:
    """With the id of the idea that a hint would name."""
    view = state.view(state.turn or 0)
    glance = yield from analyse(view, _GLANCE)
    if not _clear_leaders(glance, least_gap, errors / 2):
        return [], ""
    values = yield from analyse(view)
    leaders = _clear_leaders(values, least_gap, errors)
    cited = explanations(Reading(view), values[0].move, clearly_worse(values, values[0]))
    return [move for move in view.legal_moves() if move in leaders], cited[
        0
    ].idea.id if cited else ""


def _clear_leaders(values: tuple[MoveValue, ...], least_gap: float, errors: float) -> list[Move]:
    best = values[0]
    leaders = [each for each in values if are_alike(each, best)]
    others = (each for each in values if each not in leaders)
    clear = all(best.value - each.value > max(least_gap, errors * each.error) for each in others)
    return [each.move for each in leaders] if clear else []

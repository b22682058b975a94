"""Whether a position makes a puzzle of some kind: its answers, and how hard it is."""

from collections.abc import Generator

from domino_desktop.ai.search.analysis import MoveValue, analyse
from domino_desktop.coach.endgame import Endgame, TooHardError, wins_round
from domino_desktop.coach.grades import are_alike
from domino_desktop.coach.puzzles.puzzle import LEVELS, Kind
from domino_desktop.engine.moves import Lay, Move
from domino_desktop.engine.round import Round

SOLVED_POSITIONS = 700
_GLANCE = 0.03
"""The effort of a first look, which most positions fail."""
_SURE = 4
"""In standard errors."""
_MOST_HELD_IN_ENDGAME, _MOST_HELD_AMONG_MANY = 6, 4


def level_of(state: Round, kind: Kind) -> int | None:
    """How hard the puzzle would be. None if it is plain at once that there is none."""
    if state.turn is None or len(state.layout.laid) < 2:
        return None
    if kind is Kind.COUNT:
        terms = [term for term in state.layout.terms if term]
        return _within_levels(len(terms) - 2 + (sum(terms) + 3) // 6) if len(terms) > 1 else None
    moves, held = state.legal_moves(), len(state.hands[state.turn])
    choices = len(
        {(move.bone, getattr(move, "outer", 0)) for move in moves if isinstance(move, Lay)}
    )
    if choices < 2:
        return None
    if kind is not Kind.WIN:
        return _within_levels(choices - 1)
    most = _MOST_HELD_IN_ENDGAME if state.rules.players == 2 else _MOST_HELD_AMONG_MANY
    if state.rules.drawable(len(state.boneyard)) or not 1 < held <= most:
        return None
    return _within_levels(held - (state.rules.players == 2))


def answers_to(
    state: Round, kind: Kind, least_gap: float = 0.0
) -> Generator[None, None, tuple[str, ...]]:
    """None at all if the position is no such puzzle.

    A best move must beat every other by `least_gap`, in the chance of winning the match.
    """
    if kind is Kind.COUNT:
        return (str(state.layout.total),)
    if kind is Kind.BEST:
        right = yield from _surely_best(state, least_gap)
    else:
        right = _top_scoring(state) if kind is Kind.SCORE else _surely_winning(state)
    lays = [move for move in state.legal_moves() if isinstance(move, Lay)]
    return () if set(lays) <= set(right) else tuple(map(str, right))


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


def _surely_best(state: Round, least_gap: float) -> Generator[None, None, list[Move]]:
    view = state.view(state.turn or 0)
    glance = yield from analyse(view, _GLANCE)
    if not _clear_leaders(glance, least_gap, _SURE / 2):
        return []
    leaders = _clear_leaders((yield from analyse(view)), least_gap, _SURE)
    return [move for move in view.legal_moves() if move in leaders]


def _clear_leaders(values: tuple[MoveValue, ...], least_gap: float, errors: float) -> list[Move]:
    best = values[0]
    leaders = [each for each in values if are_alike(each, best)]
    others = (each for each in values if each not in leaders)
    clear = all(best.value - each.value > max(least_gap, errors * each.error) for each in others)
    return [each.move for each in leaders] if clear else []

"""Chooses a computer player's move from its seat's view, and from nothing else."""

import math
import random
import time
from collections.abc import Generator
from dataclasses import replace
from numbers import Integral, Real

from domino_desktop.ai.bridge.kernel_loader import kernel, scaled
from domino_desktop.ai.bridge.position import Position
from domino_desktop.ai.kernel import fields as k
from domino_desktop.ai.levels.conventions import PRICE_OF_RESPECT, respectful_moves
from domino_desktop.ai.levels.ladder import style_of
from domino_desktop.ai.levels.styles import HABIT_CODES, Style
from domino_desktop.ai.search.analysis import FULL_WORK
from domino_desktop.ai.search.move_values import Budget, search, worth_of_a_point
from domino_desktop.ai.search.slices import finish
from domino_desktop.ai.search.sure_wins import winning_moves
from domino_desktop.engine.arguments import WrongTypeError
from domino_desktop.engine.match import LEVELS_BY_NAME, Level
from domino_desktop.engine.moves import Lay, Move, Muggins, Play
from domino_desktop.engine.view import SeatView

_DOUBT = 2.5
_CHAIN_SHARE = 0.05
"""Of the budget, for each further bone of a first turn's chain, so that the turn stays short."""
_MOST_SECONDS = 24 * 3600


def choose_move(
    view: SeatView,
    level: Level | str | int = "master",
    seed: int = 0,
    *,
    seconds: float | None = None,
) -> Move:
    """A legal move for the seat to move. Raises `ValueError` if it has none.

    In one build, the same view, level and seed give the same move. `seconds` replaces the level's
    own budget, and then they may not. A level that does not search answers at once in any case.
    Under Claiming, a gentle level's play may be `missed`.
    """
    if not isinstance(view, SeatView):
        raise WrongTypeError("view", "a seat's view, such as match.view()", view)
    if not isinstance(seed, Integral):
        raise WrongTypeError("seed", "a whole number", seed)
    if seconds is not None and (not isinstance(seconds, Real) or isinstance(seconds, bool)):
        raise WrongTypeError("seconds", "a number of seconds, or None", seconds)
    if seconds is not None and not -math.inf < seconds <= _MOST_SECONDS:
        raise ValueError(f"seconds must be a finite time of at most a day, not {seconds}")
    return finish(think(view, level, int(seed), seconds))


def think(
    view: SeatView,
    level: Level | str | int,
    seed: int,
    seconds: float | None = None,
    regular: str = "",
) -> Generator[None, None, Move]:
    """`choose_move` in slices, with a regular's habit if its id is given."""
    deadline = None if seconds is None else time.perf_counter() + float(seconds)
    style = style_of(view.rules, _level_named(level), regular)
    return (yield from think_in_style(view, style, seed, deadline))


def policy_move(view: SeatView) -> Move:
    """The learned policy's own choice, which takes no search."""
    return finish(think_in_style(view, Style(), 0))


def think_in_style(
    view: SeatView, style: Style, seed: int, deadline: float | None = None
) -> Generator[None, None, Move]:
    moves = view.legal_moves()
    if not moves:
        raise ValueError("this seat has no move to make")
    if len(moves) == 1 and not view.rules.claiming:
        return moves[0]
    position = Position(view, seed)
    if winning := winning_moves(position.slots, moves):
        return winning[0]
    searches = random.Random(seed).random() < style.searches
    if searches and len(set(position.codes.values())) > 1 and Muggins() not in moves:
        code = yield from _searched(position, style, deadline)
    else:
        buffers = position.weights, position.scratch
        code = kernel.move_in_style(position.frames, style.floats(), *buffers)
        if view.rules.partners and not code & k.MISSED:
            worth = worth_of_a_point(position)
            values = {each: worth * points for each, points in position.policy().items()}
            code = _with_respect(position, code, values)
    twins = [move for move in moves if position.codes[move] == code & ~k.MISSED]
    move = _on_shortest_arm(view, twins)
    missed = code & k.MISSED and view.rules.claiming
    return replace(move, missed=True) if missed and isinstance(move, Lay) else move


def _level_named(level: object) -> Level:
    levels = f"{', '.join(filter(str.isalpha, LEVELS_BY_NAME))}, and 1 to {len(Level)}"
    if not isinstance(level, str | Integral):
        raise WrongTypeError("level", f"one of {levels}", level)
    try:
        return Level(str(level))
    except ValueError:
        raise ValueError(f"unknown level {level!r}; the levels are {levels}") from None


def _searched(
    position: Position, style: Style, deadline: float | None
) -> Generator[None, None, int]:
    work = FULL_WORK * style.effort * (_CHAIN_SHARE if position.view.turn_state.chaining else 1)
    budget = Budget(scaled(work)) if deadline is None else Budget.until(deadline)
    full = kernel.is_hand_full(position.frames)
    found = yield from search(position, budget, _DOUBT, barred=[k.DRAW_INSTEAD] if full else [])
    best, values = next(iter(found)), {code: each.value for code, each in found.items()}
    if style.habit is None or best >= k.NO_BONE:
        return _with_respect(position, best, values)
    pull = style.habit_pull * worth_of_a_point(position)

    def appeal(code: int) -> float:
        trait = kernel.move_trait(position.frames, position.scratch, code, HABIT_CODES[style.habit])
        return found[code].value + pull * trait

    liked = max((code for code in found if code < k.NO_BONE), key=appeal)
    return _with_respect(position, liked, values)


def _with_respect(position: Position, code: int, values: dict[int, float]) -> int:
    """In place of a move that covers the partner's suit, one that costs next to nothing more."""
    respectful = {position.codes[move] for move in respectful_moves(position.view)}
    if code in respectful or code not in values:
        return code
    other = max(sorted(respectful & values.keys()), key=values.__getitem__, default=code)
    return other if abs(values[code] - values[other]) <= PRICE_OF_RESPECT else code


def _on_shortest_arm(view: SeatView, twins: list[Move]) -> Move:
    """Of moves that come to the same, the one that keeps the layout compact."""
    laid = view.layout.laid

    def depth(move: Move) -> int:
        end = view.layout.end(move.arm) if isinstance(move, Play) else None
        at, bones = end.at if end else None, 0
        while at:
            at, bones = laid[at].parent, bones + 1
        return bones

    return min(twins, key=depth)

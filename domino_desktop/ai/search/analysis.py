"""What each move and position is worth, as the chance of winning the match."""

from collections.abc import Generator, Iterable
from dataclasses import dataclass

from domino_desktop.ai.bridge.kernel_loader import is_compiled, kernel, scaled
from domino_desktop.ai.bridge.point_spread import spread_fields
from domino_desktop.ai.bridge.policies import weights_for
from domino_desktop.ai.bridge.position import Position
from domino_desktop.ai.bridge.replaying import replay_of
from domino_desktop.ai.bridge.state_arrays import (
    PLAYOUT_SIZE,
    new_frames,
    new_scratch,
    set_fields,
    set_scores,
)
from domino_desktop.ai.kernel import fields as k
from domino_desktop.ai.search.move_values import PRIOR_DEALS, Budget, search
from domino_desktop.ai.search.sure_wins import winning_moves, wins_at_once
from domino_desktop.engine.bones import Bone
from domino_desktop.engine.moves import Move, as_listed
from domino_desktop.engine.round import Round
from domino_desktop.engine.rules import Rules
from domino_desktop.engine.view import SeatView

__all__ = [
    "MoveValue",
    "analyse",
    "chances_after_draws",
    "match_chance",
    "position_chance",
    "wins_at_once",
]

FULL_WORK = 3_000_000
"""Four times as much finds next to nothing more."""
_DOUBT = 4


@dataclass(frozen=True, slots=True)
class MoveValue:
    move: Move
    value: float
    """The chance that the seat's side wins the match."""
    error: float
    """The standard error of the gap between this value and the best move's."""
    wins_at_once: bool = False
    exact: bool = False
    """No bone is hidden, and the rest of the round was solved against the best defence."""


def analyse(
    view: SeatView, effort: float = 1.0, *, judged: Move | None = None, rival: Move | None = None
) -> Generator[None, None, tuple[MoveValue, ...]]:
    """Every legal move, best first. The same view and effort always give the same values.

    A move that is to be `judged` is searched until its gap to the best is sure, or the effort is
    spent. With a `rival`, only those two are valued, and on other deals than without one.
    """
    yield
    position = Position(view, seed=0 if rival is None else 1)
    code = position.codes.get(as_listed(judged)) if judged else None
    barred = {*position.codes.values()} - {code, position.codes[rival]} if rival else ()
    # In a short search, the policy's opinion at its full weight would drown the few playouts.
    # The uncompiled kernel has too few to go by at all.
    prior_deals = round(PRIOR_DEALS * (min(1.0, effort) ** 0.5 if is_compiled() else 1))
    budget = Budget(scaled(FULL_WORK * effort))
    found = yield from search(position, budget, _DOUBT, code, barred, prior_deals)
    moves = [move for move, code in position.codes.items() if code in found]
    ranks = {code: rank for rank, code in enumerate(found)}
    winning, values = winning_moves(position.slots, moves), []
    for move in sorted(moves, key=lambda move: ranks[position.codes[move]]):
        value, error, exact = found[position.codes[move]]
        wins = move in winning
        value = 1.0 if wins else round(min(1.0, value), 6)
        values.append(MoveValue(move, value, error, wins, exact))
    return tuple(sorted(values, key=lambda each: (-each.value, not each.wins_at_once)))


def match_chance(rules: Rules, scores: tuple[int, ...], side: int, rounds_played: int = 0) -> float:
    """A side's chance before a deal. Sides that share a match share its chance."""
    frames = new_frames(rules)
    set_fields(frames, {**spread_fields(rules), k.ROUND: rounds_played})
    set_scores(frames, scores)
    return kernel.match_chance(frames, side)


def position_chance(state: Round, rounds: int) -> tuple[float, ...]:
    """Each side's chance with every hand known.

    It is the mean of so many rounds played out, so the boneyard's order does not count.
    """
    rules = state.rules
    if state.turn is None:
        sides = range(rules.sides)
        return tuple(match_chance(rules, state.scores, side, state.number) for side in sides)
    frames = replay_of(state, sorted(state.boneyard)).frames
    return tuple(kernel.mean_chances(frames, weights_for(rules), new_scratch(), scaled(rounds)))


def chances_after_draws(
    state: Round, bones: Iterable[Bone], rounds: int
) -> list[tuple[float, ...]]:
    """For each of those bones, `position_chance` once the seat to move has drawn it."""
    boneyard, turn = sorted(state.boneyard), state.view(state.turn or 0).own_turn
    frames = replay_of(state, boneyard).frames[:PLAYOUT_SIZE]
    draw = k.DRAW_INSTEAD if turn and turn.draw_ends_turn else k.DRAW
    buffers, last = (weights_for(state.rules), new_scratch()), k.PILE + len(boneyard) - 1
    found = []
    for bone in bones:
        after, place = frames[:], k.PILE + boneyard.index(bone)
        after[place], after[last] = after[last], after[place]
        kernel.make_move(after, draw)
        found.append(tuple(kernel.mean_chances(after, *buffers, scaled(rounds))))
    return found

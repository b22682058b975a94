"""What tends to follow a move: rounds played out by the policy, on deals that fit the view."""

from collections.abc import Generator, Sequence
from copy import copy
from typing import NamedTuple

from domino_desktop.ai.bridge.encoding import MoveCodes
from domino_desktop.ai.bridge.kernel_loader import kernel, scaled
from domino_desktop.ai.bridge.position import Position
from domino_desktop.ai.kernel import fields as k
from domino_desktop.engine.goal import standing
from domino_desktop.engine.moves import Move
from domino_desktop.engine.view import SeatView

_LONGEST_LINE = 16
_STEPS = 4
"""Of the chain, between deals."""
_SLICE = 20
"""In deals."""
_FEWEST_DEALS = 8
"""Even the uncompiled kernel plays so many."""

Line = tuple[tuple[int, Move], ...]


class Playout(NamedTuple):
    line: Line
    """The seats and moves that follow, up to the end of the mover's next turn."""
    scores: tuple[int, ...]
    """By side, when play stops."""
    winner: int | None
    """The side that won the round."""
    went_out: int | None
    """A seat."""
    pips: tuple[int, ...]
    """What each seat's hand then counts."""
    match_won_by: tuple[int, ...]
    """Sides; none if the match goes on."""


def playouts(
    view: SeatView, moves: Sequence[Move], deals: int, seed: int = 0
) -> Generator[None, None, dict[Move, list[Playout]]]:
    """For each of some legal moves, a playout on each of the same likely deals.

    The uncompiled kernel plays far fewer deals than are asked for.
    """
    position, turn = Position(view, seed), view.own_turn
    frames, codes = position.frames, position.replay.codes
    ends_turn = bool(turn and turn.draw_ends_turn)
    found: dict[Move, list[Playout]] = {move: [] for move in moves}
    lines: dict[tuple[int, object], Line] = {}
    position.redeal(scaled(40))
    for deal in range(max(scaled(deals), min(deals, _FEWEST_DEALS))):
        position.redeal(_STEPS)
        for move, played in found.items():
            code = codes.code(move, ends_turn=ends_turn)
            made = kernel.follow_move(
                frames, position.weights, position.scratch, code, _LONGEST_LINE
            )
            if (code, made) not in lines:
                lines[code, made] = _line_of(codes, move, made)
            played.append(_playout(position, lines[code, made]))
        if deal % _SLICE == 0:
            yield
    return found


def _line_of(codes: MoveCodes, move: Move, made: Sequence[tuple[int, int]]) -> Line:
    codes, line = copy(codes), []
    for seat, code in made:
        codes.follow(move)
        move = codes.move(code)
        line.append((seat, move))
    return tuple(line)


def _playout(position: Position, line: Line) -> Playout:
    """From the frame in which the kernel left the round's end."""
    view, frames, scores_at = position.view, position.frames, k.FRAME + k.SCORES
    scores = tuple(frames[scores_at : scores_at + view.rules.sides])
    winner, went_out = frames[k.FRAME + k.WINNER], frames[k.FRAME + k.WENT_OUT]
    return Playout(
        line,
        scores,
        None if winner < 0 else winner,
        None if went_out < 0 else went_out,
        tuple(kernel.hand_weights(frames, 1)),
        standing(view.rules, scores, view.round_number).winners,
    )

"""What tends to follow a move: the policy's next turns, on deals that fit the view."""

from collections.abc import Generator, Sequence
from copy import copy

from domino_desktop.ai.bridge.encoding import MoveCodes
from domino_desktop.ai.bridge.kernel_loader import kernel, scaled
from domino_desktop.ai.bridge.position import Position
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
"""The seats and moves that follow, up to the end of the mover's next turn."""


def playouts(view: SeatView, move: Move, deals: int) -> Generator[None, None, list[Line]]:
    """What follows a legal move on each of so many likely deals.

    The uncompiled kernel plays far fewer deals than are asked for.
    """
    position, turn = Position(view, 0), view.own_turn
    frames, codes, lines = position.frames, position.replay.codes, []
    code = codes.code(move, ends_turn=bool(turn and turn.draw_ends_turn))
    position.redeal(scaled(40))
    for deal in range(max(scaled(deals), min(deals, _FEWEST_DEALS))):
        position.redeal(_STEPS)
        made = kernel.follow_move(frames, position.weights, position.scratch, code, _LONGEST_LINE)
        lines.append(_line_of(codes, move, made))
        if deal % _SLICE == 0:
            yield
    return lines


def _line_of(codes: MoveCodes, move: Move, made: Sequence[tuple[int, int]]) -> Line:
    codes, line = copy(codes), []
    for seat, code in made:
        codes.follow(move)
        move = codes.move(code)
        line.append((seat, move))
    return tuple(line)

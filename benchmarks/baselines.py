"""The two plain players that the levels are measured against."""

from array import array

from domino_desktop.ai.build import kernel
from domino_desktop.ai.position import Position
from domino_desktop.engine.moves import Lead, Play

FLAT_DEALS = 300


def greedy(view, seed):
    """The best score at once, then the heaviest bone. It draws only when it must."""

    def worth(move):
        if not isinstance(move, Lead | Play):
            return -1, 0
        count = view.count_after(move)
        return count.points if count else 0, move.bone.pips

    return max(view.legal_moves(), key=worth)


def flat(view, seed):
    """Every move, a draw too, played out greedily on deals that agree with the public moves."""
    moves = view.legal_moves()
    if len(moves) == 1:
        return moves[0]
    position = Position(view, seed)
    distinct = {code: move for move, code in position.codes.items()}
    codes = array("i", distinct)
    margins = kernel.flat_margins(position.frames, position.belief, codes, FLAT_DEALS)
    return distinct[codes[margins.index(max(margins))]]

"""The plain players that the levels are measured against."""

import sys
from array import array
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from domino_desktop.ai.bridge.position import Position
from domino_desktop.engine.moves import Lay
from training.practice import practice

FLAT_DEALS = 300


def greedy(view, seed):
    """The best score at once, then the heaviest bone. It draws only when it must."""

    def worth(move):
        if not isinstance(move, Lay):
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
    margins = practice().flat_margins(position.frames, position.belief, codes, FLAT_DEALS)
    return distinct[codes[margins.index(max(margins))]]


def planned(view, seed):
    """The planner in Mexican Train, and the footer in Chicken Foot."""
    moves = view.legal_moves()
    if len(moves) == 1:
        return moves[0]
    position = Position(view, seed)
    return position.replay.codes.move(practice().hub_baseline_move(position.frames))

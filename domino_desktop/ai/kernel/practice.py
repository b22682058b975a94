"""Play that serves only to teach the policy and to measure it."""

import cython

from domino_desktop.ai.kernel import state as k
from domino_desktop.ai.kernel.basics import at, below, copy
from domino_desktop.ai.kernel.deals import shuffle_pile
from domino_desktop.ai.kernel.features import describe_turn
from domino_desktop.ai.kernel.moves import end_points, hold, lay, list_moves, play
from domino_desktop.ai.kernel.policy import margin_of, play_out, try_move, value_moves


@cython.cfunc
@cython.nogil
def play_out_greedily(s: cython.p_int) -> cython.void:
    """The best score and then the heaviest bone, with three plays in ten at random."""
    while s[k.TURN] >= 0:
        count = list_moves(s, at(s, k.MOVES))
        if count > 1 and s[k.MOVES + count - 1] == k.DRAW:
            count -= 1
        best, most = below(s, count), -1
        if count > 1 and below(s, 10) >= 3:
            copy(at(s, k.FRAME), at(s, k.LAID), k.LAYOUT_SIZE)
            for index in range(count):
                move = s[k.MOVES + index]
                lay(s, move)
                worth = 100 * end_points(s) + (move & 15) + (move >> 4 & 15)
                copy(at(s, k.LAID), at(s, k.FRAME), k.LAYOUT_SIZE)
                if worth > most:
                    best, most = index, worth
        play(s, s[k.MOVES + best])


@cython.cfunc
@cython.nogil
def study_round(
    s: cython.p_int,
    size: cython.int,
    w: cython.p_float,
    x: cython.p_float,
    rows: cython.p_float,
    row: cython.int,
    limit: cython.int,
) -> cython.int:
    """Deals from a full boneyard and plays a round, trying every move of some turns to the end.

    Each try fills a row: the inputs, the margin that came of it, and 1 if it begins a turn.
    Returns the number of the next row.
    """
    shuffle_pile(s)
    for dealt in range(size * s[k.PLAYERS]):
        s[k.PILE_SIZE] -= 1
        hold(s, dealt % s[k.PLAYERS], s[k.PILE + s[k.PILE_SIZE]], 1)
    child = at(s, k.FRAME)
    while s[k.TURN] >= 0:
        count = list_moves(s, at(s, k.MOVES))
        if count > 1 and row + count <= limit and below(s, 2 + count * count // 40) == 0:
            for move in range(count):
                describe_turn(s, x)
                try_move(s, s[k.MOVES + move], x)
                for index in range(k.INPUTS):
                    rows[row * (k.INPUTS + 2) + index] = x[index]
                copy(child, s, k.STATE_SIZE)
                play(child, s[k.MOVES + move])
                play_out(child, w, x)
                rows[row * (k.INPUTS + 2) + k.INPUTS] = margin_of(child, s[k.TURN] % s[k.SIDES])
                rows[row * (k.INPUTS + 2) + k.INPUTS + 1] = move == 0
                row += 1
        exploring: cython.bint = count == 1 or below(s, 8) == 0
        play(s, s[k.MOVES + (below(s, count) if exploring else value_moves(s, count, w, x))])
    return row

"""Rounds played by the policy, in which every move of some turns is tried to the end."""

from typing import Any

import cython

from domino_desktop.ai.kernel import fields as k
from domino_desktop.ai.kernel import inputs as i
from domino_desktop.ai.kernel.features import describe_turn
from domino_desktop.ai.kernel.goal import chance_of, margin_of
from domino_desktop.ai.kernel.hands import drawable, shuffle_pile, side_of
from domino_desktop.ai.kernel.policy import play_out, try_move, value_moves
from domino_desktop.ai.kernel.primitives import at, below, copy, floats, ints
from domino_desktop.ai.kernel.round import play
from domino_desktop.ai.kernel.turn import list_moves
from training.kernel import constants as p
from training.kernel.dealing import deal_round


@cython.cfunc
@cython.nogil
def study_round(
    s: cython.p_int,
    w: cython.p_float,
    x: cython.p_float,
    rows: cython.p_float,
    row: cython.int,
    limit: cython.int,
) -> cython.int:
    """Each try fills a row: the inputs, the margin that came of it, and 1 if it begins a turn.

    Returns the number of the next row.
    """
    child, width = at(s, k.FRAME), i.COUNT + 2
    while s[k.TURN] >= 0:
        count = list_moves(s, at(s, k.MOVES))
        if count > 1 and row + count <= limit and below(s, 2 + count * count // 40) == 0:
            for move in range(count):
                describe_turn(s, x)
                try_move(s, s[k.MOVES + move], x)
                for index in range(i.COUNT):
                    rows[row * width + index] = x[index]
                copy(child, s, k.STATE_SIZE)
                play(child, s[k.MOVES + move])
                play_out(child, w, x)
                margin = margin_of(child, side_of(s, s[k.TURN]))
                rows[row * width + i.COUNT] = 0.01 * s[k.POLICY_POINTS] * margin
                rows[row * width + i.COUNT + 1] = move == 0
                row += 1
        exploring: cython.bint = count == 1 or below(s, 30 if s[k.CHAIN_BEGUN] else 8) == 0
        play(s, s[k.MOVES + (below(s, count) if exploring else value_moves(s, count, w, x))])
    return row


def study(frames: Any, dealing: Any, weights: Any, scratch: Any, rows: Any) -> cython.int:
    """Fills `rows` from a state with no bones, and returns how many."""
    s, how, w, x, out = ints(frames), ints(dealing), floats(weights), floats(scratch), floats(rows)
    limit: cython.int = len(rows) // (i.COUNT + 2)
    row: cython.int = 0
    child = at(s, k.FRAME)
    for _round in range(limit):
        s[k.ROUND] = 1 + below(s, s[k.HIGHEST] + 1)
        copy(child, s, k.STATE_SIZE)
        deal_round(child, how, how[p.FIRST_LEAD if s[k.ROUND] == 1 else p.LATER_LEADS], -1)
        row = study_round(child, w, x, out, row, limit)
        s[k.RANDOM] = child[k.RANDOM]
        if row + 30 > limit:
            break
    return row


def true_gain(
    frames: Any, weights: Any, scratch: Any, move: cython.int, other: cython.int, work: cython.int
) -> cython.double:
    """The mover's chance after one move less that after another, with the hands as they lie."""
    s, w, x = ints(frames), floats(weights), floats(scratch)
    child, side = at(s, k.FRAME), side_of(s, s[k.TURN])
    gain: cython.double = 0
    orders: cython.int = 0
    while not orders or (drawable(s) and s[k.WORK] < work):
        shuffle_pile(s)
        for which in range(2):
            copy(child, s, k.STATE_SIZE)
            play(child, other if which else move)
            play_out(child, w, x)
            s[k.WORK] = child[k.WORK]
            gain += (1 - 2 * which) * chance_of(child, side)
        orders += 1
    return gain / orders

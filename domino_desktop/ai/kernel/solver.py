"""Exact play to the end of a round between two sides, when nothing more can be drawn."""

import cython

from domino_desktop.ai.kernel import fields as k
from domino_desktop.ai.kernel.goal import chance_of
from domino_desktop.ai.kernel.policy import value_moves
from domino_desktop.ai.kernel.primitives import at, copy
from domino_desktop.ai.kernel.round import play
from domino_desktop.ai.kernel.turn import list_moves


@cython.cfunc
@cython.nogil
def solve(
    s: cython.p_int,
    depth: cython.int,
    low: cython.double,
    high: cython.double,
    w: cython.p_float,
    x: cython.p_float,
) -> cython.double:
    """Side 0's chance, by alpha-beta. The state's work counts up to 0, and then it gives up."""
    if s[k.TURN] < 0:
        return chance_of(s, 0)
    if depth == k.MOST_DEPTH:
        s[k.WORK] = 0
        return low
    count = list_moves(s, at(s, k.MOVES))
    if count > 1 and s[k.UNLAID_COUNT] - s[k.PILE_SIZE] > 6:
        first = k.MOVES + value_moves(s, count, w, x)
        s[k.MOVES], s[first] = s[first], s[k.MOVES]
    raising: cython.bint = s[k.TURN] % 2 == 0
    child = at(s, k.FRAME)
    for move in range(count):
        copy(child, s, k.HANDS + s[k.PLAYERS] * k.ROW)
        play(child, s[k.MOVES + move])
        value = solve(child, depth + 1, low, high, w, x)
        s[k.WORK] = child[k.WORK] + 1
        if raising:
            low = max(low, value)
        else:
            high = min(high, value)
        if low >= high or s[k.WORK] >= 0:
            break
    return low if raising else high

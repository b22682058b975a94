"""The learned policy, which values each move in points, and rounds played out by it."""

from math import exp, sqrt

import cython

from domino_desktop.ai.kernel import state as k
from domino_desktop.ai.kernel.basics import at, copy
from domino_desktop.ai.kernel.features import describe_move, describe_turn
from domino_desktop.ai.kernel.moves import answer, count_unlaid, hold, lay, list_moves, play


@cython.cfunc
@cython.nogil
def try_move(s: cython.p_int, move: cython.int, x: cython.p_float) -> cython.void:
    """Describes a move, and leaves the state as it was. The next frame holds the old layout."""
    if move == k.DRAW:
        describe_move(s, move, -1, x)
        return
    covered = answer(s, s[k.ENDS + (move >> 8 & 3)])
    copy(at(s, k.FRAME), at(s, k.LAID), k.LAYOUT_SIZE)
    hold(s, s[k.TURN], move, -1)
    count_unlaid(s, move, -1)
    lay(s, move)
    describe_move(s, move, covered, x)
    count_unlaid(s, move, 1)
    hold(s, s[k.TURN], move, 1)
    copy(at(s, k.LAID), at(s, k.FRAME), k.LAYOUT_SIZE)


@cython.cfunc
@cython.nogil
@cython.inline
def gather(
    units: cython.p_float,
    w: cython.p_float,
    x: cython.p_float,
    first: cython.int,
    limit: cython.int,
) -> cython.void:
    """Four inputs at a time, so that the additions need not wait for each other."""
    for index in range(first, limit, 4):
        a, b, c, d = x[index], x[index + 1], x[index + 2], x[index + 3]
        row: cython.size_t = (1 + index) * k.UNITS
        for unit in range(k.UNITS):
            front = a * w[row + unit] + b * w[row + k.UNITS + unit]
            back = c * w[row + 2 * k.UNITS + unit] + d * w[row + 3 * k.UNITS + unit]
            units[unit] += front + back


@cython.cfunc
@cython.nogil
def value_moves(
    s: cython.p_int, count: cython.int, w: cython.p_float, x: cython.p_float
) -> cython.int:
    """Values the frame's moves into `x`, and returns the index of the best."""
    shared = cython.declare(cython.float[k.UNITS])  # type: ignore[misc, valid-type]
    units = cython.declare(cython.float[k.UNITS])  # type: ignore[misc, valid-type]
    describe_turn(s, x)
    for unit in range(k.UNITS):
        shared[unit] = w[unit]
    gather(shared, w, x, k.MOVE_INPUTS, k.INPUTS)
    best: cython.int = 0
    for move in range(count):
        try_move(s, s[k.MOVES + move], x)
        for unit in range(k.UNITS):
            units[unit] = shared[unit]
        gather(units, w, x, 0, k.MOVE_INPUTS)
        # The first unit is linear, and the others are rectified.
        value: cython.float = units[0] * w[k.OUTPUT]
        for unit in range(1, k.UNITS):
            value += (units[unit] + abs(units[unit])) * w[k.OUTPUT + unit]
        side = s[k.TURN] % s[k.SIDES]
        if x[13] and s[k.SCORES + side] + 10 * x[13] + 0.5 > s[k.TARGET]:
            value += 1000
        x[k.VALUES + move] = value
        if value > x[k.VALUES + best]:
            best = move
    s[k.WORK] += 4 * count
    return best


@cython.cfunc
@cython.nogil
def play_out(s: cython.p_int, w: cython.p_float, x: cython.p_float) -> cython.void:
    while s[k.TURN] >= 0:
        count = list_moves(s, at(s, k.MOVES))
        play(s, s[k.MOVES + (value_moves(s, count, w, x) if count > 1 else 0)])


@cython.cfunc
@cython.nogil
def chance_of(s: cython.p_int, side: cython.int) -> cython.double:
    """A side's chance of winning the match, with a new round to be dealt.

    Each side's points are taken for a random walk whose variance grows with what it still needs.
    """
    least = second = 1_000_000
    for other in range(s[k.SIDES]):
        needed = s[k.TARGET] - s[k.SCORES + other]
        if needed <= 0:
            return 1.0 if other == side else 0.0
        second = min(second, max(least, needed))
        least = min(least, needed)
    slope: cython.double = 1.7 / sqrt(s[k.SPREAD] * (least + second + 1.0 * s[k.SPREAD]))
    odds: cython.double = 0
    for other in range(s[k.SIDES]):
        odds += exp(slope * (s[k.SCORES + other] - s[k.SCORES + side]))
    return 1 / odds


@cython.cfunc
@cython.nogil
def margin_of(s: cython.p_int, side: cython.int) -> cython.double:
    """A side's points less the mean of the others'."""
    others: cython.double = s[k.SCORES] + s[k.SCORES + 1] + s[k.SCORES + 2] + s[k.SCORES + 3]
    return s[k.SCORES + side] - (others - s[k.SCORES + side]) / (s[k.SIDES] - 1)

"""The learned policy, which values each move, and rounds played out by it.

Its points are of a like size in every game, as `bridge/point_spread.py` explains.
"""

import cython

from domino_desktop.ai.kernel import fields as k
from domino_desktop.ai.kernel import inputs as i
from domino_desktop.ai.kernel.awards import end_points
from domino_desktop.ai.kernel.ends import answer, copy_layout, end_of, lay
from domino_desktop.ai.kernel.features import describe_move, describe_turn
from domino_desktop.ai.kernel.goal import kept
from domino_desktop.ai.kernel.hands import count_unlaid, hold, side_of
from domino_desktop.ai.kernel.hub_features import describe_feet, describe_trains
from domino_desktop.ai.kernel.primitives import at
from domino_desktop.ai.kernel.round import play
from domino_desktop.ai.kernel.score_features import describe_scores
from domino_desktop.ai.kernel.turn import list_moves


@cython.cfunc
@cython.nogil
@cython.inline
def set_down(s: cython.p_int, move: cython.int) -> cython.void:
    """Lays a bone on trial. The next frame holds the old layout until `take_back`."""
    copy_layout(s, at(s, k.FRAME), at(s, k.LAID))
    hold(s, s[k.TURN], move, -1)
    count_unlaid(s, move, -1)
    lay(s, move)


@cython.cfunc
@cython.nogil
@cython.inline
def take_back(s: cython.p_int, move: cython.int) -> cython.void:
    count_unlaid(s, move, 1)
    hold(s, s[k.TURN], move, 1)
    copy_layout(s, at(s, k.LAID), at(s, k.FRAME))


@cython.cfunc
@cython.nogil
def try_move(s: cython.p_int, move: cython.int, x: cython.p_float) -> cython.bint:
    """Describes a move, and leaves the state as it was. Says whether its ends win the match."""
    covered: cython.int = -1
    wins: cython.bint = False
    if move < k.LEAD:
        covered = answer(s, s[k.NUMBERS + end_of(move)])
    if move < k.NO_BONE:
        set_down(s, move)
    describe_move(s, move, covered, x)
    if s[k.MULTIPLES]:
        describe_scores(s, move, x)
        if x[i.END_POINTS]:
            side = side_of(s, s[k.TURN])
            wins = s[k.SCORES + side] + kept(s, side, end_points(s)) >= s[k.TARGET]
    elif s[k.GROWTH] == k.TRAIN:
        describe_trains(s, move, x)
    elif s[k.GROWTH] == k.FOOT:
        describe_feet(s, move, x)
    if move < k.NO_BONE:
        take_back(s, move)
    return wins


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
        row: cython.size_t = (1 + index) * i.UNITS
        for unit in range(i.UNITS):
            front = a * w[row + unit] + b * w[row + i.UNITS + unit]
            back = c * w[row + 2 * i.UNITS + unit] + d * w[row + 3 * i.UNITS + unit]
            units[unit] += front + back


@cython.cfunc
@cython.nogil
def value_moves(
    s: cython.p_int, count: cython.int, w: cython.p_float, x: cython.p_float
) -> cython.int:
    """Values the frame's moves into `x`, and returns the index of the best."""
    shared = cython.declare(cython.float[i.UNITS])  # type: ignore[misc, valid-type]
    units = cython.declare(cython.float[i.UNITS])  # type: ignore[misc, valid-type]
    describe_turn(s, x)
    for unit in range(i.UNITS):
        shared[unit] = w[unit]
    gather(shared, w, x, i.TURN_FIRST, i.COUNT)
    best: cython.int = 0
    for move in range(count):
        if s[k.MOVES + move] == k.MUGGINS:
            # The call comes last, and leaves the best of the other moves still to make.
            x[i.VALUES + move] = x[i.VALUES + best] + 0.01 * s[k.POLICY_POINTS] * s[k.MISSED_POINTS]
            return move
        wins = try_move(s, s[k.MOVES + move], x)
        for unit in range(i.UNITS):
            units[unit] = shared[unit]
        gather(units, w, x, 0, i.COMMON_LIMIT)
        if s[k.MULTIPLES]:
            gather(units, w, x, i.SCORING_FIRST, i.SCORING_LIMIT)
        elif s[k.GROWTH] == k.TRAIN:
            gather(units, w, x, i.TRAIN_FIRST, i.TRAIN_LIMIT)
        elif s[k.GROWTH] == k.FOOT:
            gather(units, w, x, i.FOOT_FIRST, i.FOOT_LIMIT)
        # The first unit is linear, and the others are rectified.
        value: cython.float = units[0] * w[i.OUTPUT]
        for unit in range(1, i.UNITS):
            value += (units[unit] + abs(units[unit])) * w[i.OUTPUT + unit]
        x[i.VALUES + move] = value + i.WINS_MATCH * wins
        if x[i.VALUES + move] > x[i.VALUES + best]:
            best = move
    s[k.WORK] += (4 if s[k.SIDES] == s[k.PLAYERS] and s[k.HIGHEST] == 6 else 7) * count
    return best


@cython.cfunc
@cython.nogil
def would_hoard(s: cython.p_int) -> cython.bint:
    """Whether the mover has a full hand, and nobody a larger one that it needs to keep up with."""
    size = s[k.SIZES + s[k.TURN]]
    for seat in range(s[k.PLAYERS]):
        if s[k.SIZES + seat] > size:
            return False
    return size >= s[k.FULL_HAND]


@cython.cfunc
@cython.nogil
@cython.inline
def without_hoarding(s: cython.p_int, count: cython.int) -> cython.int:
    """How many of the frame's moves are left if no draw in place of a play may hoard."""
    if s[k.MOVES + count - 1] == k.DRAW_INSTEAD and would_hoard(s):
        return count - 1
    return count


@cython.cfunc
@cython.nogil
@cython.inline
def policy_move(s: cython.p_int, w: cython.p_float, x: cython.p_float) -> cython.int:
    count = without_hoarding(s, list_moves(s, at(s, k.MOVES)))
    return s[k.MOVES + (value_moves(s, count, w, x) if count > 1 else 0)]


@cython.cfunc
@cython.nogil
def play_out(s: cython.p_int, w: cython.p_float, x: cython.p_float) -> cython.void:
    while s[k.TURN] >= 0:
        play(s, policy_move(s, w, x))

"""The plain players that the levels are measured against."""

from typing import Any

import cython

from domino_desktop.ai.kernel import fields as k
from domino_desktop.ai.kernel.awards import end_points
from domino_desktop.ai.kernel.chains import chain_worth
from domino_desktop.ai.kernel.deals import deal_out, stir
from domino_desktop.ai.kernel.ends import end_of
from domino_desktop.ai.kernel.goal import margin_of
from domino_desktop.ai.kernel.hands import bone_weight, hold, side_of
from domino_desktop.ai.kernel.policy import set_down, take_back
from domino_desktop.ai.kernel.primitives import at, below, copy, ints, lowest
from domino_desktop.ai.kernel.round import play
from domino_desktop.ai.kernel.turn import list_moves


@cython.cfunc
@cython.nogil
def list_plays(s: cython.p_int) -> cython.int:
    """As `list_moves`, but a move that lays no bone stays only if there is no other."""
    count = list_moves(s, at(s, k.MOVES))
    while count > 1 and s[k.MOVES + count - 1] >= k.NO_BONE:
        count -= 1
    return count


@cython.cfunc
@cython.nogil
def play_out_greedily(s: cython.p_int) -> cython.void:
    """The best score and then the heaviest bone, with three plays in ten at random."""
    while s[k.TURN] >= 0:
        count = list_plays(s)
        best, most = below(s, count), -1
        if count > 1 and below(s, 10) >= 3:
            for index in range(count):
                move = s[k.MOVES + index]
                set_down(s, move)
                worth = 100 * end_points(s) + (move & 15) + (move >> 4 & 15)
                take_back(s, move)
                if worth > most:
                    best, most = index, worth
        play(s, s[k.MOVES + best])


@cython.cfunc
@cython.nogil
def take_first_of_chain(s: cython.p_int, number: cython.int) -> cython.int:
    """Takes the best chain's first bone from the mover's hand, and gives its outer half."""
    seat, hand = s[k.TURN], at(s, k.HANDS + s[k.TURN] * k.ROW)
    row = hand[number] & 1 << number or hand[number]
    best: cython.int = -1
    most: cython.int = -1
    while row:
        outer = lowest(row)
        row &= row - 1
        hold(s, seat, number + 16 * outer, -1)
        worth: cython.int = k.CHAIN_PIP * outer + chain_worth(s, hand, outer, s[k.WORK] + 10_000)
        hold(s, seat, number + 16 * outer, 1)
        if worth > most:
            best, most = outer, worth
    hold(s, seat, number + 16 * best, -1)
    return best


@cython.cfunc
@cython.nogil
def planner_move(s: cython.p_int, count: cython.int) -> cython.int:
    """It lays its best chain in a first turn, or while its train is marked.

    Otherwise it prefers a bone outside that plan on another train, then the plan's first bone,
    then a doublet, then weight.
    """
    seat, rest = s[k.TURN], at(s, k.FRAME)
    copy(rest, s, k.STATE_SIZE)
    number: cython.int = s[k.NUMBERS + seat]
    first: cython.int = -1
    while rest[k.HANDS + seat * k.ROW + number]:
        outer = take_first_of_chain(rest, number)
        first = number + 16 * outer + k.END * seat if first < 0 else first
        number = outer
    urgent: cython.bint = (s[k.FIRST_TURNS] | s[k.MARKERS]) >> seat & 1
    best: cython.int = 0
    most: cython.int = -1
    for index in range(count):
        move: cython.int = s[k.MOVES + index]
        inner, outer = move & 15, move >> 4 & 15
        worth: cython.int = inner + outer + 100 * (inner == outer)
        if move == first:
            worth += 4000 if urgent else 1000
        elif end_of(move) != seat and rest[k.HANDS + seat * k.ROW + inner] >> outer & 1:
            worth += 2000
        if worth > most:
            best, most = move, worth
    return best


@cython.cfunc
@cython.nogil
def footer_move(s: cython.p_int, count: cython.int) -> cython.int:
    """By weight, and 3 more if it can answer the end that it leaves; for a doublet, 10 or 5."""
    best: cython.int = 0
    most: cython.int = -1
    for index in range(count):
        move: cython.int = s[k.MOVES + index]
        inner, outer = move & 15, move >> 4 & 15
        answered: cython.int = s[k.HANDS + s[k.TURN] * k.ROW + outer] & ~(1 << inner) != 0
        worth: cython.int = bone_weight(s, inner, outer)
        worth += 5 + 5 * answered if inner == outer else 3 * answered
        if worth > most:
            best, most = move, worth
    return best


@cython.cfunc
@cython.nogil
def planned_move(s: cython.p_int) -> cython.int:
    count = list_plays(s)
    if count == 1:
        return s[k.MOVES]
    return planner_move(s, count) if s[k.GROWTH] == k.TRAIN else footer_move(s, count)


def hub_baseline_move(frames: Any) -> cython.int:
    return planned_move(ints(frames))


def flat_margins(frames: Any, belief: Any, moves: Any, deals: cython.int) -> list[float]:
    """The flat baseline: each move's mean margin after greedy play, on evenly likely deals."""
    s, b, tried = ints(frames), ints(belief), ints(moves)
    child, margins = at(s, k.FRAME), [0.0] * len(moves)
    for _deal in range(deals):
        stir(b, s, 3 * b[k.SLOT_COUNT], 0, b[k.SLOT_COUNT])
        deal_out(b, s)
        for move in range(len(moves)):
            copy(child, s, k.STATE_SIZE)
            child[k.RANDOM] = 1 + (s[k.RANDOM] ^ 0x2545F491) % 2147483646
            play(child, tried[move])
            play_out_greedily(child)
            margins[move] += margin_of(child, side_of(s, s[k.TURN])) / deals
    return margins

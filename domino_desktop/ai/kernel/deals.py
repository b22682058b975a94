"""Walks among the deals that agree with the public moves, favouring those that explain them.

It is a Metropolis chain. Its target weighs a deal by how likely the policy is to have made the
other seats' choices with those hands.
"""

from math import exp

import cython

from domino_desktop.ai.kernel import fields as k
from domino_desktop.ai.kernel import inputs as i
from domino_desktop.ai.kernel.hands import empty_hand, hold, shuffle_pile
from domino_desktop.ai.kernel.policy import value_moves
from domino_desktop.ai.kernel.primitives import at, below, copy
from domino_desktop.ai.kernel.turn import list_moves


@cython.cfunc
@cython.nogil
def allows(b: cython.p_int, slot: cython.int, bone: cython.int) -> cython.bint:
    entry = b[k.OWNERS + slot] * k.CODES + bone
    return b[k.FIRSTS + entry] <= slot < b[k.LIMITS + entry]


@cython.cfunc
@cython.nogil
def stir(
    b: cython.p_int, s: cython.p_int, tries: cython.int, first: cython.int, count: cython.int
) -> cython.void:
    """Rotates two or three bones at a time among `count` slots from `first`, where allowed."""
    for _try in range(tries):
        one, two = first + below(s, count), first + below(s, count)
        three = first + below(s, count) if below(s, 4) == 0 else one
        moved, other, last = b[k.SLOTS + one], b[k.SLOTS + two], b[k.SLOTS + three]
        if three in (one, two):
            if allows(b, one, other) and allows(b, two, moved):
                b[k.SLOTS + one], b[k.SLOTS + two] = other, moved
        elif (
            one != two
            and allows(b, one, other)
            and allows(b, two, last)
            and allows(b, three, moved)
        ):
            b[k.SLOTS + one], b[k.SLOTS + two], b[k.SLOTS + three] = other, last, moved
    s[k.WORK] += tries // 2


@cython.cfunc
@cython.nogil
def likelihood(
    b: cython.p_int, s: cython.p_int, least: cython.double, w: cython.p_float, x: cython.p_float
) -> cython.double:
    """Of the past choices, or 0 as soon as it is known to be under `least`.

    It allows for a player who sees things otherwise, or who errs.
    """
    product: cython.double = 1
    then = at(s, k.FRAME)
    for index in range(b[k.PAST_COUNT]):
        copy(then, at(b, k.PAST + index * k.PILE), k.HANDS + s[k.PLAYERS] * k.ROW)
        seat, made = then[k.TURN], then[k.MOVE_MADE]
        empty_hand(then, seat)
        for slot in range(b[k.STARTS + seat], b[k.STARTS + seat] + then[k.SLOTS_HELD]):
            if b[k.PLAYED_AT + b[k.SLOTS + slot]] >= then[k.EVENT_INDEX]:
                hold(then, seat, b[k.SLOTS + slot], 1)
        count = list_moves(then, at(then, k.MOVES))
        s[k.WORK] += 3
        if count == 1:
            # A draw that ended the turn proves that the seat had a play.
            product *= 0.001 if made == k.DRAW_INSTEAD else 1
            continue
        s[k.WORK] += 5 * count
        best = x[i.VALUES + value_moves(then, count, w, x)]
        chosen: cython.double = 0
        whole: cython.double = 0
        for move in range(count):
            odds = exp((x[i.VALUES + move] - best) / 2)
            whole += odds
            if then[k.MOVES + move] == made:
                chosen = odds
        product *= 0.9 * chosen / whole + 0.1 / count
        if product < least:
            return 0
    return product if product >= least else 0


@cython.cfunc
@cython.nogil
def wander(
    b: cython.p_int, s: cython.p_int, weight: cython.double, w: cython.p_float, x: cython.p_float
) -> cython.double:
    """One step from a deal of that weight. Returns the weight of the deal that it ends on."""
    count = b[k.SLOT_COUNT]
    if not b[k.PAST_COUNT]:
        stir(b, s, 2 * count, 0, count)
        return weight
    copy(at(b, k.SAVED), at(b, k.SLOTS), count)
    if b[k.HAS_DRAWN] and below(s, 3) == 0:
        owner = b[k.OWNERS + below(s, b[k.STARTS + k.BONEYARD])]
        stir(b, s, 2, b[k.STARTS + owner], b[k.STARTS + owner + 1] - b[k.STARTS + owner])
    else:
        stir(b, s, 4 + below(s, count * (1 + below(s, 3))), 0, count)
    proposed = likelihood(b, s, weight * (1 + below(s, 1_000_000)) / 1_000_000, w, x)
    if proposed:
        return proposed
    copy(at(b, k.SLOTS), at(b, k.SAVED), count)
    return weight


@cython.cfunc
@cython.nogil
def deal_out(b: cython.p_int, s: cython.p_int) -> cython.void:
    """Gives the other seats and the boneyard the bones of the belief."""
    for seat in range(s[k.PLAYERS]):
        if seat != s[k.TURN]:
            empty_hand(s, seat)
    for slot in range(b[k.STARTS + k.BONEYARD]):
        if b[k.PLAYED_AT + b[k.SLOTS + slot]] == k.NEVER:
            hold(s, b[k.OWNERS + slot], b[k.SLOTS + slot], 1)
    copy(at(s, k.PILE), at(b, k.SLOTS + b[k.STARTS + k.BONEYARD]), s[k.PILE_SIZE])
    shuffle_pile(s)

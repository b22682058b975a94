"""The bones in the hands and the boneyard, and what they weigh."""

import cython

from domino_desktop.ai.kernel import fields as k
from domino_desktop.ai.kernel.primitives import below


@cython.cfunc
@cython.nogil
@cython.inline
def is_wild(s: cython.p_int, one: cython.int, other: cython.int) -> cython.bint:
    return s[k.MATADOR] != 0 and (one + other == 0 or one + other == s[k.HIGHEST] + 1)


@cython.cfunc
@cython.nogil
@cython.inline
def side_of(s: cython.p_int, seat: cython.int) -> cython.int:
    return seat if seat < s[k.SIDES] else seat - s[k.SIDES]


@cython.cfunc
@cython.nogil
@cython.inline
def seat_after(s: cython.p_int, seat: cython.int) -> cython.int:
    return seat + 1 if seat + 1 < s[k.PLAYERS] else 0


@cython.cfunc
@cython.nogil
@cython.inline
def partner_of(s: cython.p_int, seat: cython.int) -> cython.int:
    """-1 without partners."""
    return seat ^ 2 if s[k.SIDES] < s[k.PLAYERS] else -1


@cython.cfunc
@cython.nogil
@cython.inline
def drawable(s: cython.p_int) -> cython.int:
    return max(0, s[k.PILE_SIZE] - s[k.RESERVE]) if s[k.DRAWING] else 0


@cython.cfunc
@cython.nogil
@cython.inline
def hold(s: cython.p_int, seat: cython.int, bone: cython.int, change: cython.int) -> cython.void:
    """Puts a bone into a hand, with a change of 1, or takes it out, with -1."""
    one, other = bone & 15, bone >> 4 & 15
    s[k.HANDS + seat * k.ROW + one] ^= 1 << other
    if one != other:
        s[k.HANDS + seat * k.ROW + other] ^= 1 << one
    s[k.SIZES + seat] += change
    s[k.PIPS + seat] += change * (one + other)
    s[k.MATADORS + seat] += change * is_wild(s, one, other)


@cython.cfunc
@cython.nogil
def empty_hand(s: cython.p_int, seat: cython.int) -> cython.void:
    for number in range(k.ROW):
        s[k.HANDS + seat * k.ROW + number] = 0
    s[k.SIZES + seat] = s[k.PIPS + seat] = s[k.MATADORS + seat] = 0


@cython.cfunc
@cython.nogil
@cython.inline
def count_unlaid(s: cython.p_int, bone: cython.int, change: cython.int) -> cython.void:
    one, other = bone & 15, bone >> 4 & 15
    s[k.UNLAID + one] ^= 1 << other
    if one != other:
        s[k.UNLAID + other] ^= 1 << one
    s[k.UNLAID_COUNT] += change
    s[k.UNLAID_PIPS] += change * (one + other)
    s[k.UNLAID_MATADORS] += change * is_wild(s, one, other)


@cython.cfunc
@cython.nogil
@cython.inline
def bone_weight(s: cython.p_int, one: cython.int, other: cython.int) -> cython.int:
    """What a bone counts in a hand of several."""
    return one + other if one + other or s[k.BLANK_ALONE] else s[k.DOUBLE_BLANK]


@cython.cfunc
@cython.nogil
@cython.inline
def hand_weight(s: cython.p_int, seat: cython.int) -> cython.int:
    counts: cython.bint = not s[k.BLANK_ALONE] or s[k.SIZES + seat] == 1
    return s[k.PIPS + seat] + s[k.DOUBLE_BLANK] * (s[k.HANDS + seat * k.ROW] & counts)


@cython.cfunc
@cython.nogil
def side_weight(s: cython.p_int, side: cython.int) -> cython.int:
    partner = partner_of(s, side)
    return hand_weight(s, side) + (hand_weight(s, partner) if partner >= 0 else 0)


@cython.cfunc
@cython.nogil
def shuffle_pile(s: cython.p_int) -> cython.void:
    for place in range(1, s[k.PILE_SIZE]):
        other = k.PILE + below(s, place + 1)
        s[k.PILE + place], s[other] = s[other], s[k.PILE + place]


@cython.cfunc
@cython.nogil
def deal_hands(s: cython.p_int, size: cython.int) -> cython.void:
    """Shuffles the boneyard, and deals every seat so many bones from it."""
    shuffle_pile(s)
    for seat in range(s[k.PLAYERS]):
        for _bone in range(size):
            s[k.PILE_SIZE] -= 1
            hold(s, seat, s[k.PILE + s[k.PILE_SIZE]], 1)

"""What the policy is told of any turn and move. It reads the mover's hand and what is public."""

import cython

from domino_desktop.ai.kernel import fields as k
from domino_desktop.ai.kernel import inputs as i
from domino_desktop.ai.kernel.awards import fits_both_ends
from domino_desktop.ai.kernel.ends import answer, end_of
from domino_desktop.ai.kernel.hands import (
    bone_weight,
    drawable,
    hand_weight,
    is_wild,
    partner_of,
    seat_after,
    side_of,
)
from domino_desktop.ai.kernel.primitives import bits, lowest
from domino_desktop.ai.kernel.turn import due_faces, needs


@cython.cfunc
@cython.nogil
@cython.inline
def having(
    s: cython.p_int, numbers: cython.int, barred: cython.int, own: cython.bint
) -> cython.int:
    """How many of the mover's bones, or of the unseen, have one of some numbers and none barred.

    Matadors are left out.
    """
    hand = k.HANDS + s[k.TURN] * k.ROW
    count: cython.int = 0
    numbers &= ~barred
    while numbers:
        number = lowest(numbers)
        numbers &= numbers - 1
        row = s[hand + number] if own else s[k.UNLAID + number] & ~s[hand + number]
        if s[k.MATADOR]:
            row &= ~(1 << (s[k.HIGHEST] + 1 - number if number else 0))
        count += bits(row & ~barred)
        barred |= 1 << number
    return count


@cython.cfunc
@cython.nogil
def stuck(s: cython.p_int, seat: cython.int, wanted: cython.int) -> cython.float:
    """Roughly the chance that another seat cannot answer the numbers wanted of the mover."""
    lacks, size = s[k.LACKS + seat], s[k.SIZES + seat]
    fitting = having(s, needs(s, seat) if s[k.GROWTH] == k.TRAIN else wanted, lacks, False)
    pool = s[k.UNLAID_COUNT] - s[k.SIZES + s[k.TURN]] - having(s, lacks, 0, False)
    if not lacks or s[k.DRAWING] == k.SPARE:
        fitting += s[k.UNLAID_MATADORS] - s[k.MATADORS + s[k.TURN]]
    each: cython.float = max(0.0, 1 - fitting / max(1.0, pool - 0.5 * (size - 1)))
    chance: cython.float = 1
    for _bone in range(min(size, 10)):
        chance *= each
    return chance


@cython.cfunc
@cython.nogil
@cython.inline
def describe_hand(s: cython.p_int, wanted: cython.int, x: cython.p_float) -> cython.void:
    hand = k.HANDS + s[k.TURN] * k.ROW
    numbers: cython.int = 0
    doublets: cython.int = 0
    sure: cython.int = 0
    for number in range(s[k.HIGHEST] + 1):
        row = s[hand + number]
        numbers += row != 0
        doublets += row == 1 << number
        sure += (wanted >> number & 1) * (row != 0) * (row == s[k.UNLAID + number])
    x[i.NUMBERS_HELD] = 3.0 * numbers / (s[k.HIGHEST] + 1) - 2
    x[i.LONE_DOUBLETS] = doublets
    x[i.SURE_ENDS] = sure


@cython.cfunc
@cython.nogil
@cython.inline
def describe_answers(s: cython.p_int, wanted: cython.int, x: cython.p_float) -> cython.void:
    """Who can play on the ends."""
    seat, partner = s[k.TURN], partner_of(s, s[k.TURN])
    own = having(s, wanted, 0, True) + s[k.MATADORS + seat]
    unseen = having(s, wanted, 0, False) + s[k.UNLAID_MATADORS] - s[k.MATADORS + seat]
    x[i.OWN_ANSWERS] = 0.3 * min(own, 6)
    x[i.NO_OWN_ANSWER] = own == 0
    x[i.UNSEEN_ANSWERS] = 2.0 * unseen / max(1, s[k.UNLAID_COUNT] - s[k.SIZES + seat])
    x[i.NO_UNSEEN_ANSWER] = unseen == 0
    x[i.NO_ANSWER_AT_ALL] = own + unseen == 0
    x[i.NEXT_STUCK] = stuck(s, seat_after(s, seat), wanted)
    if s[k.PLAYERS] > 2:
        x[i.PREVIOUS_STUCK] = stuck(s, seat - 1 if seat else s[k.PLAYERS] - 1, wanted)
    if partner >= 0:
        x[i.PARTNER_STUCK] = stuck(s, partner, wanted)
    x[i.NUMBERS_WANTED] = 0.5 * min(bits(wanted), 5)
    if due_faces(s):
        x[i.FACES_DUE] = 0.4 * (bits(s[k.BARE] & 0xFFFF) + bits(s[k.BARE] >> 16))
    if own and s[k.SIZES + seat] == 1 and (s[k.CAPICUA] or s[k.GOING_OUT] == k.LAST_BONE):
        row = s[k.HANDS + seat * k.ROW + s[k.NUMBERS]]
        x[i.CAPICUA_READY] = row != 0 and fits_both_ends(s, s[k.NUMBERS] + 16 * lowest(row))


@cython.cfunc
@cython.nogil
@cython.inline
def describe_bone(
    s: cython.p_int, move: cython.int, covered: cython.int, x: cython.p_float
) -> cython.void:
    seat, partner = s[k.TURN], partner_of(s, s[k.TURN])
    hand, next_lacks = k.HANDS + seat * k.ROW, s[k.LACKS + seat_after(s, seat)]
    inner, outer = move & 15, move >> 4 & 15
    share: cython.float = 1.0 / s[k.HIGHEST]
    x[i.WEIGHT] = share * bone_weight(s, inner, outer)
    x[i.IS_DOUBLET] = inner == outer
    x[i.IS_MATADOR] = is_wild(s, inner, outer)
    x[i.GOES_OUT] = s[k.SIZES + seat] == 0
    x[i.SHOWS_MATADOR_BLANK] = s[k.MATADOR] != 0 and outer == 0
    opened = answer(s, outer)
    if opened >= 0:
        unseen = s[k.UNLAID + opened] & ~s[hand + opened]
        x[i.OPENED_HELD] = 0.5 * bits(s[hand + opened])
        x[i.OPENED_UNSEEN] = 2 * share * bits(unseen)
        x[i.OPENED_DOUBLET_HELD] = s[hand + opened] >> opened & 1
        x[i.OPENED_DOUBLET_UNSEEN] = unseen >> opened & 1
        x[i.OPENED_NEXT_LACKS] = next_lacks >> opened & 1
        x[i.OPENED_PARTNER_LACKS] = partner >= 0 and s[k.LACKS + partner] >> opened & 1
    if covered >= 0:
        opener = s[k.OPENERS + end_of(move)] if s[k.GROWTH] < k.FOOT else k.SEATS
        x[i.COVERED_HELD] = 0.5 * bits(s[hand + covered])
        x[i.COVERED_UNSEEN] = 2 * share * bits(s[k.UNLAID + covered] & ~s[hand + covered])
        x[i.COVERED_NEXT_LACKS] = next_lacks >> covered & 1
        x[i.COVERED_OWN_END] = opener == seat
        x[i.COVERED_PARTNERS_END] = opener == partner


@cython.cfunc
@cython.nogil
def describe_handing_over(s: cython.p_int, x: cython.p_float) -> cython.void:
    """Leaving the lead to the partner is judged by the mover's longest suit."""
    x[i.IS_PARTNER] = 1
    for number in range(s[k.HIGHEST] + 1):
        held = bits(s[k.HANDS + s[k.TURN] * k.ROW + number])
        x[i.OPENED_HELD] = max(x[i.OPENED_HELD], 0.5 * held)


@cython.cfunc
@cython.nogil
def describe_move(
    s: cython.p_int, move: cython.int, covered: cython.int, x: cython.p_float
) -> cython.void:
    """The bone is laid, but the turn has not passed. `covered` is what its end needed, or -1."""
    for index in range(i.COMMON_LIMIT):
        x[index] = 0
    wanted = needs(s, s[k.TURN])
    describe_hand(s, wanted, x)
    if move == k.PARTNER:
        describe_handing_over(s, x)
        return
    describe_answers(s, wanted, x)
    if move < k.NO_BONE:
        describe_bone(s, move, covered, x)
    else:
        x[i.IS_DRAW] = move <= k.DRAW_INSTEAD


@cython.cfunc
@cython.nogil
def describe_turn(s: cython.p_int, x: cython.p_float) -> cython.void:
    seat, size, partner = s[k.TURN], s[k.SIZES + s[k.TURN]], partner_of(s, s[k.TURN])
    fewest: cython.int = k.MOST_BONES
    for other in range(s[k.PLAYERS]):
        if side_of(s, other) != side_of(s, seat) and s[k.SIZES + other]:
            fewest = min(fewest, s[k.SIZES + other])
    scale: cython.float = 6.0 / s[k.HIGHEST]
    mean: cython.float = (s[k.UNLAID_PIPS] - s[k.PIPS + seat]) / max(1.0, s[k.UNLAID_COUNT] - size)
    weight = hand_weight(s, seat)
    x[i.HAND_SIZE] = 0.2 * scale * size
    x[i.NEARLY_OUT] = 2.0 / size
    x[i.FEWEST_RIVAL_BONES] = 0.2 * scale * fewest
    x[i.RIVAL_NEARLY_OUT] = 2.0 / fewest
    x[i.PARTNER_NEARLY_OUT] = 2.0 / max(0.7, s[k.SIZES + partner]) if partner >= 0 else 0
    x[i.DRAWABLE] = min(2.0, 0.1 * scale * drawable(s))
    x[i.CAN_DRAW] = drawable(s) > 0
    x[i.PIPS_ADVANTAGE] = max(-3.0, min(3.0, 0.05 * scale * (fewest * mean - weight)))
    x[i.HAND_WEIGHT] = min(3.0, 0.03 * scale * scale * weight)
    x[i.BONES_LAID] = 0.1 * scale * scale * s[k.LAID]
    x[i.OWN_MATADORS_OR_SPUN] = 0.5 * s[k.MATADORS + seat] if s[k.MATADOR] else s[k.SPUN] >= 0
    x[i.UNSEEN_MATADORS] = 0.5 * (s[k.UNLAID_MATADORS] - s[k.MATADORS + seat])
    x[i.LARGE_SET] = 1 - scale
    x[i.CROWD] = 2 - 4.0 / s[k.SIDES]
    x[i.IS_FIRST_TURN] = s[k.FIRST_TURNS] >> seat & 1
    x[i.IS_LEAD] = s[k.LAID] == 0

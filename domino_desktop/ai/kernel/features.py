"""What the policy is told of a move. It reads only the mover's hand and what is public."""

import cython

from domino_desktop.ai.kernel import state as k
from domino_desktop.ai.kernel.basics import bits, lowest
from domino_desktop.ai.kernel.moves import answer, drawable, end_points, is_wild, needs, total, twin


@cython.cfunc
@cython.nogil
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
    """Roughly the chance that another seat cannot answer."""
    lacks, size = s[k.LACKS + seat], s[k.SIZES + seat]
    fitting = having(s, wanted, lacks, False)
    pool = s[k.UNLAID_COUNT] - s[k.SIZES + s[k.TURN]] - having(s, lacks, 0, False)
    if not lacks:
        fitting += s[k.UNLAID_MATADORS] - s[k.MATADORS + s[k.TURN]]
    each: cython.float = max(0.0, 1 - fitting / max(1.0, pool - 0.5 * (size - 1)))
    chance: cython.float = 1
    for _bone in range(min(size, 10)):
        chance *= each
    return chance


@cython.cfunc
@cython.nogil
def describe_scores(s: cython.p_int, x: cython.p_float) -> cython.void:
    """The scores that the ends offer to the unseen bones, and to the mover's own."""
    step, counted, hand = s[k.MULTIPLES], total(s), k.HANDS + s[k.TURN] * k.ROW
    theirs = their_best = their_count = own_best = own_count = 0
    for arm in range(4):
        number = s[k.ENDS + arm]
        if number < 0 or not s[k.UNLAID + number] or twin(s, arm) != arm:
            continue
        rest = counted - number * s[k.HALVES + arm]
        if s[k.LAID] == 1 and s[k.ENDS] == s[k.ENDS + 1] and s[k.SPINNER] != k.SNIFF:
            rest = counted
        spare = rest % 5 if step == 5 else rest % 3
        # The halves that make a multiple, and the doublet, which may count twice.
        row = s[k.UNLAID + number] & ((0x8421 if step == 5 else 0x9249) >> spare | 1 << number)
        while row:
            outer = lowest(row)
            row &= row - 1
            points = rest + outer
            lengthwise: cython.bint = (
                s[k.SPINNER] == k.SNIFF and s[k.SPUN] < 0 and points % step == 0
            )
            if outer == number and not lengthwise:
                points += outer
            if points % 5 if step == 5 else points % 3:
                continue
            if s[hand + number] >> outer & 1:
                own_best, own_count = max(own_best, points), own_count + 1
            else:
                their_best, their_count = max(their_best, points), their_count + 1
                theirs += points
    unseen: cython.float = max(1, s[k.UNLAID_COUNT] - s[k.SIZES + s[k.TURN]])
    following = s[k.TURN] + 1 if s[k.TURN] + 1 < s[k.PLAYERS] else 0
    x[28] = 0.1 * min(their_best, theirs * s[k.SIZES + following] / unseen)
    x[29] = 0.1 * their_best
    x[30] = 4 * their_count / unseen
    x[31] = 0.1 * own_best
    x[32] = 0.5 * own_count
    x[33] = 0.05 * counted


@cython.cfunc
@cython.nogil
def describe_move(
    s: cython.p_int, move: cython.int, covered: cython.int, x: cython.p_float
) -> cython.void:
    """The bone is laid, but the turn has not passed. `covered` is what its end needed, or -1."""
    seat, players = s[k.TURN], s[k.PLAYERS]
    hand, following = k.HANDS + seat * k.ROW, seat + 1 if seat + 1 < players else 0
    partner = seat ^ 2 if s[k.SIDES] < players else -1
    for index in range(k.MOVE_INPUTS):
        x[index] = 0
    wanted = needs(s)
    own = having(s, wanted, 0, True) + s[k.MATADORS + seat]
    unseen = having(s, wanted, 0, False) + s[k.UNLAID_MATADORS] - s[k.MATADORS + seat]
    suits: cython.int = 0
    doublets: cython.int = 0
    sure: cython.int = 0
    for number in range(s[k.HIGHEST] + 1):
        row = s[hand + number]
        suits += row != 0
        doublets += row == 1 << number
        sure += (wanted >> number & 1) * (row != 0) * (row == s[k.UNLAID + number])
    x[0] = 0.3 * min(own, 6)
    x[1] = own == 0
    x[2] = 2.0 * unseen / max(1, s[k.UNLAID_COUNT] - s[k.SIZES + seat])
    x[3] = unseen == 0
    x[4] = own + unseen == 0
    x[5] = stuck(s, following, wanted)
    if players > 2:
        x[6] = stuck(s, seat - 1 if seat else players - 1, wanted)
    if partner >= 0:
        x[7] = stuck(s, partner, wanted)
    x[8] = 3.0 * suits / (s[k.HIGHEST] + 1) - 2
    x[9] = doublets
    x[10] = sure
    x[11] = 0.5 * bits(wanted)
    if s[k.MULTIPLES]:
        describe_scores(s, x)
    if move == k.DRAW:
        x[12] = 1
        return
    inner, outer = move & 15, move >> 4 & 15
    x[13] = 0.1 * end_points(s)
    x[14] = (inner + outer) / max(1.0, s[k.HIGHEST])
    x[15] = inner == outer
    x[16] = is_wild(s, inner, outer)
    x[17] = s[k.SIZES + seat] == 0
    opened = answer(s, outer)
    if opened >= 0:
        x[18] = 0.5 * bits(s[hand + opened])
        x[19] = 2.0 * bits(s[k.UNLAID + opened] & ~s[hand + opened]) / s[k.HIGHEST]
        x[20] = s[hand + opened] >> opened & 1
        x[21] = s[k.LACKS + following] >> opened & 1
        x[22] = partner >= 0 and s[k.LACKS + partner] >> opened & 1
        x[34] = (s[k.UNLAID + opened] & ~s[hand + opened]) >> opened & 1
    if covered >= 0:
        opener = s[k.OPENERS + (move >> 8 & 3)]
        x[23] = 0.5 * bits(s[hand + covered])
        x[24] = 2.0 * bits(s[k.UNLAID + covered] & ~s[hand + covered]) / s[k.HIGHEST]
        x[25] = s[k.LACKS + following] >> covered & 1
        x[26] = opener == seat
        x[27] = opener == partner
    x[35] = s[k.MATADOR] != 0 and outer == 0


@cython.cfunc
@cython.nogil
def describe_turn(s: cython.p_int, x: cython.p_float) -> cython.void:
    """What is the same for every move of the turn."""
    seat, size = s[k.TURN], s[k.SIZES + s[k.TURN]]
    fewest = others = 0
    for other in range(s[k.PLAYERS]):
        if other % s[k.SIDES] != seat % s[k.SIDES]:
            fewest = min(fewest, s[k.SIZES + other]) if others else s[k.SIZES + other]
            others += 1
    scale: cython.float = 6.0 / s[k.HIGHEST]
    mean: cython.float = (s[k.UNLAID_PIPS] - s[k.PIPS + seat]) / max(1.0, s[k.UNLAID_COUNT] - size)
    x[k.MOVE_INPUTS] = 0.2 * scale * size
    x[k.MOVE_INPUTS + 1] = 2.0 / size
    x[k.MOVE_INPUTS + 2] = 0.2 * scale * fewest
    x[k.MOVE_INPUTS + 3] = 2.0 / fewest
    x[k.MOVE_INPUTS + 4] = min(2.0, 0.1 * scale * drawable(s))
    x[k.MOVE_INPUTS + 5] = drawable(s) > 0
    x[k.MOVE_INPUTS + 6] = max(-3.0, min(3.0, 0.05 * scale * (fewest * mean - s[k.PIPS + seat])))
    x[k.MOVE_INPUTS + 7] = 0.1 * scale * scale * s[k.LAID]
    x[k.MOVE_INPUTS + 8] = 0.5 * s[k.MATADORS + seat] if s[k.MATADOR] else s[k.SPUN] >= 0
    x[k.MOVE_INPUTS + 9] = 0.5 * (s[k.UNLAID_MATADORS] - s[k.MATADORS + seat])
    x[k.MOVE_INPUTS + 10] = 2.0 / s[k.SIZES + (seat ^ 2)] if s[k.SIDES] < s[k.PLAYERS] else 0
    x[k.MOVE_INPUTS + 11] = 1 - scale

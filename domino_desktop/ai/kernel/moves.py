"""The legal moves of a state, and what each does to it."""

import cython

from domino_desktop.ai.kernel import state as k
from domino_desktop.ai.kernel.basics import lowest


@cython.cfunc
@cython.nogil
@cython.inline
def is_wild(s: cython.p_int, one: cython.int, other: cython.int) -> cython.bint:
    return s[k.MATADOR] != 0 and (one + other == 0 or one + other == s[k.HIGHEST] + 1)


@cython.cfunc
@cython.nogil
@cython.inline
def answer(s: cython.p_int, number: cython.int) -> cython.int:
    """The half that answers an end; -1 if it is closed, or takes only a matador."""
    if s[k.MATADOR]:
        return s[k.HIGHEST] + 1 - number if number > 0 else -1
    return number


@cython.cfunc
@cython.nogil
def needs(s: cython.p_int) -> cython.int:
    mask: cython.int = 0
    for arm in range(4):
        number = answer(s, s[k.ENDS + arm])
        if number >= 0:
            mask |= 1 << number
    return mask


@cython.cfunc
@cython.nogil
@cython.inline
def total(s: cython.p_int) -> cython.int:
    counted: cython.int = 0
    for arm in range(4):
        counted += s[k.ENDS + arm] * s[k.HALVES + arm]
    return counted


@cython.cfunc
@cython.nogil
def end_points(s: cython.p_int) -> cython.int:
    return total(s) if s[k.MULTIPLES] and total(s) % s[k.MULTIPLES] == 0 else 0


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
def twin(s: cython.p_int, arm: cython.int) -> cython.int:
    """The first arm on which any play comes to the same as on this one."""
    for other in range(arm):
        same: cython.bint = (
            s[k.ENDS + other] == s[k.ENDS + arm] and s[k.HALVES + other] == s[k.HALVES + arm]
        )
        if same and (s[k.SPINNER] == k.SNIFF or s[k.BARE + other] == s[k.BARE + arm]):
            return other
    return arm


@cython.cfunc
@cython.nogil
def list_leads(s: cython.p_int, out: cython.p_int) -> cython.int:
    count: cython.int = 0
    for high in range(s[k.HIGHEST] + 1):
        for low in range(high + 1):
            held = s[k.HANDS + s[k.TURN] * k.ROW + high] >> low & 1
            if held and (s[k.REQUIRED_LEAD] < 0 or s[k.REQUIRED_LEAD] == 16 * high + low):
                out[count] = k.LEAD + high + 16 * low
                count += 1
    return count


@cython.cfunc
@cython.nogil
def list_moves(s: cython.p_int, out: cython.p_int) -> cython.int:
    """Returns how many. Of twin arms, only the first is used. A draw or a pass comes last."""
    if not s[k.LAID]:
        return list_leads(s, out)
    count: cython.int = 0
    hand = k.HANDS + s[k.TURN] * k.ROW
    for arm in range(4):
        if s[k.ENDS + arm] < 0 or twin(s, arm) != arm:
            continue
        inner = answer(s, s[k.ENDS + arm])
        row = s[hand + inner] if inner >= 0 else 0
        while row:
            outer = lowest(row)
            row &= row - 1
            if not is_wild(s, inner, outer):
                out[count] = inner + 16 * outer + 256 * arm
                count += 1
            if inner == outer and s[k.SPINNER] == k.SNIFF and s[k.SPUN] < 0:
                out[count] = out[count - 1] + k.LENGTHWISE
                count += 1
        if s[k.MATADORS + s[k.TURN]]:
            for inner in range(s[k.HIGHEST] + 1):
                outer = s[k.HIGHEST] + 1 - inner if inner else 0
                if s[hand + inner] >> outer & 1:
                    out[count] = inner + 16 * outer + 256 * arm
                    count += 1
    if drawable(s) and (not count or s[k.DRAWING] == k.FREE_DRAWING):
        out[count] = k.DRAW
        count += 1
    if not count:
        out[0] = k.PASS
    return max(count, 1)


@cython.cfunc
@cython.nogil
def lay(s: cython.p_int, move: cython.int) -> cython.void:
    """Changes only the layout."""
    inner, outer, arm = move & 15, move >> 4 & 15, move >> 8 & 3
    doublet: cython.int = inner == outer and not s[k.MATADOR]
    crosswise: cython.int = doublet and not move & k.LENGTHWISE
    spins: cython.int = doublet and s[k.SPINNER] != 0 and s[k.SPUN] < 0
    if move & k.LEAD:
        s[k.ENDS], s[k.ENDS + 1] = inner, outer
        s[k.HALVES] = s[k.HALVES + 1] = 0 if spins and s[k.SPINNER] == k.SNIFF else 1
        s[k.BARE] = s[k.BARE + 1] = spins
    else:
        if s[k.LAID] == 1 and s[k.ENDS] == s[k.ENDS + 1] and s[k.SPINNER] != k.SNIFF:
            s[k.HALVES] = s[k.HALVES + 1] = 2
        s[k.ENDS + arm], s[k.BARE + arm] = outer, spins
        s[k.HALVES + arm] = 1 - crosswise if spins and s[k.SPINNER] == k.SNIFF else 1 + crosswise
    s[k.LAID] += 1
    if spins:
        s[k.SPUN] = outer
    if spins and s[k.SPINNER] == k.SNIFF:
        s[k.ENDS + 2] = s[k.ENDS + 3] = outer
        s[k.HALVES + 2] = s[k.HALVES + 3] = crosswise
    elif s[k.SPUN] >= 0 and s[k.ENDS + 2] < 0 and not s[k.BARE] and not s[k.BARE + 1]:
        s[k.ENDS + 2] = s[k.ENDS + 3] = s[k.SPUN]


@cython.cfunc
@cython.nogil
def side_pips(s: cython.p_int, side: cython.int) -> cython.int:
    return s[k.PIPS + side] + (s[k.PIPS + side + 2] if s[k.SIDES] < s[k.PLAYERS] else 0)


@cython.cfunc
@cython.nogil
def end_round(s: cython.p_int, winner: cython.int, tally: cython.int) -> cython.void:
    own = side_pips(s, winner)
    points = s[k.PIPS] + s[k.PIPS + 1] + s[k.PIPS + 2] + s[k.PIPS + 3]
    if tally != k.COMBINED:
        points -= own * s[k.SIDES] if tally == k.DIFFERENCE else own
    step = max(1, s[k.ROUNDING])
    s[k.SCORES + winner] += (points + step // 2) // step * step
    s[k.TURN] = -1


@cython.cfunc
@cython.nogil
def end_if_blocked(s: cython.p_int) -> cython.void:
    if drawable(s):
        return
    for arm in range(4):
        number = answer(s, s[k.ENDS + arm])
        for seat in range(s[k.PLAYERS]):
            if s[k.MATADORS + seat] or (number >= 0 and s[k.HANDS + seat * k.ROW + number]):
                return
    winner: cython.int = 0
    tied: cython.bint = False
    for side in range(1, s[k.SIDES]):
        if side_pips(s, side) <= side_pips(s, winner):
            tied = side_pips(s, side) == side_pips(s, winner)
            winner = side
    s[k.TURN] = -1
    if not tied:
        end_round(s, winner, s[k.BLOCKED])


@cython.cfunc
@cython.nogil
def play(s: cython.p_int, move: cython.int) -> cython.void:
    seat = s[k.TURN]
    s[k.WORK] += 1
    if move == k.DRAW:
        # A second draw shows that the first bone was kept, and that may have any other number.
        known = 0 if s[k.DRAWS_THIS_TURN] else s[k.LACKS + seat]
        s[k.LACKS + seat] = known | needs(s) if s[k.DRAWING] == k.FORCED else 0
        s[k.DRAWS_THIS_TURN] += 1
        s[k.PILE_SIZE] -= 1
        hold(s, seat, s[k.PILE + s[k.PILE_SIZE]], 1)
        end_if_blocked(s)
        return
    s[k.TURN] = seat + 1 if seat + 1 < s[k.PLAYERS] else 0
    if move == k.PASS:
        s[k.LACKS + seat] = needs(s) | (0 if s[k.DRAWS_THIS_TURN] else s[k.LACKS + seat])
        s[k.DRAWS_THIS_TURN] = 0
        return
    s[k.DRAWS_THIS_TURN] = 0
    hold(s, seat, move, -1)
    count_unlaid(s, move, -1)
    lay(s, move)
    s[k.OPENERS + (move >> 8 & 3)] = seat
    if move & k.LEAD:
        s[k.OPENERS + 1] = seat
    side = seat if seat < s[k.SIDES] else seat - 2
    s[k.SCORES + side] += end_points(s)
    if not s[k.SIZES + seat]:
        end_round(s, side, s[k.GOING_OUT])
    elif s[k.SCORES + side] >= s[k.TARGET]:
        s[k.TURN] = -1
    else:
        end_if_blocked(s)

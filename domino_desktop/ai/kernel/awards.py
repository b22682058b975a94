"""What the ends, a last bone and a block are worth, and who wins a block."""

import cython

from domino_desktop.ai.kernel import fields as k
from domino_desktop.ai.kernel.ends import total
from domino_desktop.ai.kernel.goal import award
from domino_desktop.ai.kernel.hands import hand_weight, seat_after, side_of, side_weight
from domino_desktop.ai.kernel.primitives import lowest


@cython.cfunc
@cython.nogil
@cython.inline
def points_for_total(s: cython.p_int, counted: cython.int) -> cython.int:
    if s[k.MULTIPLES] == k.FIVES:
        return 0 if counted % 5 else counted
    if s[k.MULTIPLES] == k.THREES:
        return 0 if counted % 3 else counted
    return (0 if counted % 5 else counted // 5) + (0 if counted % 3 else counted // 3)


@cython.cfunc
@cython.nogil
@cython.inline
def end_points(s: cython.p_int) -> cython.int:
    """For the play just laid."""
    if s[k.MULTIPLES] != k.HEADERS:
        return points_for_total(s, total(s)) if s[k.MULTIPLES] else 0
    if s[k.NUMBERS] != s[k.NUMBERS + 1]:
        return 0
    return 3 if s[k.HALVES] + s[k.HALVES + 1] > 2 else 2


@cython.cfunc
@cython.nogil
@cython.inline
def fits_both_ends(s: cython.p_int, move: cython.int) -> cython.bint:
    """Whether the bone's halves are a line's two ends, before it is laid."""
    halves: cython.int = 1 << (move & 15) | 1 << (move >> 4 & 15)
    return s[k.END_COUNT] == 2 and halves == 1 << s[k.NUMBERS] | 1 << s[k.NUMBERS + 1]


@cython.cfunc
@cython.nogil
def last_bone_points(s: cython.p_int, move: cython.int) -> cython.int:
    """What going out with this move adds to the round's usual worth, before it is laid."""
    doublet: cython.bint = move & 15 == move >> 4 & 15
    both = fits_both_ends(s, move)
    points: cython.int = s[k.CAPICUA] if both and not doublet else 0
    if move & 255 == 0:
        points += s[k.CHUCHAZO]
    if s[k.EARLY_ROUNDS]:
        points += 25 * max(0, 5 - s[k.ROUND])
    if s[k.GOING_OUT] == k.LAST_BONE:
        points += doublet + 2 * both
    return points


@cython.cfunc
@cython.nogil
@cython.inline
def rounded(s: cython.p_int, pips: cython.int) -> cython.int:
    step = s[k.ROUNDING]
    return (pips + step // 2) // step * step if step else pips


@cython.cfunc
@cython.nogil
@cython.inline
def all_pips(s: cython.p_int) -> cython.int:
    pips: cython.int = 0
    for seat in range(s[k.PLAYERS]):
        pips += hand_weight(s, seat)
    return pips


@cython.cfunc
@cython.nogil
def round_points(s: cython.p_int, winner: cython.int, tally: cython.int) -> cython.int:
    if tally > k.COMBINED:
        return tally != k.NOTHING
    own = 0 if tally == k.COMBINED else side_weight(s, winner)
    return rounded(s, all_pips(s) - (own * s[k.SIDES] if tally == k.DIFFERENCE else own))


@cython.cfunc
@cython.nogil
def end_round(
    s: cython.p_int, winner: cython.int, tally: cython.int, extra: cython.int
) -> cython.void:
    """`extra` goes into the winner's lump. Only where every hand counts may there be no winner."""
    s[k.TURN], s[k.WINNER] = -1, winner
    if tally < k.PENALTY:
        award(s, winner, round_points(s, winner, tally) + extra + s[k.CARRIED])
    else:
        for side in range(s[k.SIDES]):
            if side != winner or tally == k.EVERY_HAND:
                award(s, side, rounded(s, side_weight(s, side)) + s[k.CARRIED])
    s[k.CARRIED] = 0


@cython.cfunc
@cython.nogil
def lightest_sides(s: cython.p_int) -> cython.int:
    """A mask of the sides that win a block, or tie for it."""
    by_side: cython.bint = s[k.BLOCK_WON_BY] == k.BY_SIDE
    blocker = s[k.LAST_TO_LAY]
    seats: cython.int = 1 << blocker | 1 << seat_after(s, blocker)
    sides: cython.int = 0
    least: cython.int = 1_000_000
    for seat in range(s[k.SIDES] if by_side else s[k.PLAYERS]):
        weight = side_weight(s, seat) if by_side else hand_weight(s, seat)
        if weight <= least and (s[k.BLOCK_WON_BY] != k.BY_BLOCKER or seats >> seat & 1):
            sides = (sides if weight == least else 0) | 1 << side_of(s, seat)
            least = weight
    return sides


@cython.cfunc
@cython.nogil
def end_blocked_round(s: cython.p_int) -> cython.void:
    sides, tie, tally = lightest_sides(s), s[k.TIED_BLOCK], s[k.BLOCKED]
    if sides & sides - 1:
        favoured = side_of(s, s[k.LEADER] if tie == k.TIE_LEADER else s[k.LAST_TO_LAY])
        sides &= 1 << favoured if tie in (k.TIE_LEADER, k.TIE_BLOCKER) else 0
    s[k.TURN] = -1
    if sides or tally == k.EVERY_HAND:
        end_round(s, lowest(sides) if sides else -1, tally, 0)
    elif tie == k.TIE_CARRIED and tally != k.NOTHING:
        s[k.CARRIED] += 1 if tally == k.ONE_POINT else all_pips(s)

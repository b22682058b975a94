"""What each move does to a state."""

import cython

from domino_desktop.ai.kernel import fields as k
from domino_desktop.ai.kernel.awards import (
    end_blocked_round,
    end_points,
    end_round,
    last_bone_points,
)
from domino_desktop.ai.kernel.ends import end_of, lay
from domino_desktop.ai.kernel.goal import award
from domino_desktop.ai.kernel.hands import count_unlaid, hold, partner_of, side_of
from domino_desktop.ai.kernel.turn import end_turn, holds_any, is_blocked, needs, turn_after_play


@cython.cfunc
@cython.nogil
@cython.inline
def play_bone(s: cython.p_int, move: cython.int) -> cython.void:
    seat, side = s[k.TURN], side_of(s, s[k.TURN])
    goes_out: cython.bint = s[k.SIZES + seat] == 1 and not (
        s[k.BOTH_OUT] and s[k.SIZES + partner_of(s, seat)]
    )
    bonus = last_bone_points(s, move) if goes_out else 0
    hold(s, seat, move, -1)
    count_unlaid(s, move, -1)
    lay(s, move)
    s[k.LAST_TO_LAY] = seat
    if end_of(move) < k.ARMS:
        s[k.OPENERS + end_of(move)] = seat
    if move & k.LEAD:
        s[k.OPENERS + 1] = seat
        s[k.LEAD_PASS_DUE] = s[k.LEAD_PASS] * (1 if move & 15 == move >> 4 & 15 else 2)
    points = end_points(s)
    if goes_out:
        s[k.WENT_OUT] = seat
        end_round(s, side, s[k.GOING_OUT], bonus + (0 if move & k.MISSED else points))
        return
    turn_after_play(s, move)
    if move & k.MISSED:
        s[k.MISSED_POINTS] = points if side_of(s, s[k.TURN]) != side else 0
    elif points:
        award(s, side, points)


@cython.cfunc
@cython.nogil
@cython.inline
def draw_bone(s: cython.p_int, move: cython.int) -> cython.void:
    seat = s[k.TURN]
    # A second draw shows that the first bone was kept, and that may have any other number.
    known = 0 if s[k.DRAWS_THIS_TURN] else s[k.LACKS + seat]
    by_choice: cython.bint = move == k.DRAW_INSTEAD or s[k.DRAWING] == k.FREE
    s[k.LACKS + seat] = 0 if by_choice else known | needs(s, seat)
    s[k.DRAWS_THIS_TURN] += 1
    s[k.PILE_SIZE] -= 1
    hold(s, seat, s[k.PILE + s[k.PILE_SIZE]], 1)
    if move == k.DRAW_INSTEAD:
        end_turn(s)


@cython.cfunc
@cython.nogil
@cython.inline
def pass_turn(s: cython.p_int, lead_pass: cython.int) -> cython.void:
    seat, last = s[k.TURN], s[k.LAST_TO_LAY]
    s[k.LACKS + seat] = needs(s, seat) | (0 if s[k.DRAWS_THIS_TURN] else s[k.LACKS + seat])
    s[k.MARKERS] |= (s[k.GROWTH] == k.TRAIN) << seat
    end_turn(s)
    points = s[k.ALL_PASS] if s[k.TURN] == last else 0
    if lead_pass and holds_any(s, s[k.TURN], needs(s, s[k.TURN])):
        points += lead_pass
    if points:
        award(s, side_of(s, last), points)


@cython.cfunc
@cython.nogil
def play(s: cython.p_int, move: cython.int) -> cython.void:
    missed, lead_pass = s[k.MISSED_POINTS], s[k.LEAD_PASS_DUE]
    s[k.MISSED_POINTS] = s[k.LEAD_PASS_DUE] = 0
    s[k.WORK] += 1
    if move < k.NO_BONE:
        play_bone(s, move)
    elif move <= k.DRAW_INSTEAD:
        draw_bone(s, move)
    elif move == k.PASS:
        pass_turn(s, lead_pass)
    elif move == k.STOP:
        end_turn(s)
    elif move == k.MUGGINS:
        s[k.LEAD_PASS_DUE] = lead_pass
        award(s, side_of(s, s[k.TURN]), missed)
    else:
        s[k.TURN] = s[k.LEADER] = partner_of(s, s[k.TURN])
        s[k.PARTNER_MAY_LEAD] = 0
        return
    # Even after a pass: an imagined deal may be blocked where the true one is not.
    if s[k.TURN] >= 0 and is_blocked(s):
        end_blocked_round(s)

"""The match's goal: which lumps of points count, when it is over, and each side's chance."""

from math import exp, sqrt

import cython

from domino_desktop.ai.kernel import fields as k


@cython.cfunc
@cython.nogil
@cython.inline
def low_wins(s: cython.p_int) -> cython.bint:
    return s[k.GOING_OUT] >= k.PENALTY


@cython.cfunc
@cython.nogil
@cython.inline
def kept(s: cython.p_int, side: cython.int, lump: cython.int) -> cython.int:
    """The lump, or 0 if the side would lose it."""
    if lump < s[k.FIRST_SCORE] and not s[k.SCORES + side]:
        return 0
    return 0 if s[k.FINISH] == k.EXACT and s[k.SCORES + side] + lump > s[k.TARGET] else lump


@cython.cfunc
@cython.nogil
@cython.inline
def sides_at_love(s: cython.p_int) -> cython.int:
    count: cython.int = 0
    for side in range(s[k.SIDES]):
        count += s[k.SCORES + side] == 0
    return count


@cython.cfunc
@cython.nogil
def award(s: cython.p_int, side: cython.int, lump: cython.int) -> cython.void:
    """The one way in which a score changes. Play stops if the side reaches the target."""
    s[k.SCORES + side] += kept(s, side, lump)
    if s[k.FINISH] == k.LOVE and not sides_at_love(s):
        for wiped in range(s[k.SIDES]):
            s[k.SCORES + wiped] = 0
    if s[k.SCORES + side] >= s[k.TARGET]:
        s[k.TURN] = -1


@cython.cfunc
@cython.nogil
def is_over(s: cython.p_int) -> cython.bint:
    """Between rounds."""
    if 0 < s[k.ROUNDS] <= s[k.ROUND]:
        return True
    for side in range(s[k.SIDES]):  # noqa: SIM110
        if s[k.SCORES + side] >= s[k.TARGET]:
            return True
    return False


@cython.cfunc
@cython.nogil
def share_of_win(s: cython.p_int, side: cython.int) -> cython.double:
    """In a match that is over. Sides that tie share it."""
    sharing: cython.int = 0
    for other in range(s[k.SIDES]):
        behind = s[k.SCORES + other] - s[k.SCORES + side]
        if behind < 0 if low_wins(s) else behind > 0:
            return 0
        sharing += behind == 0
    return 1.0 / sharing


@cython.cfunc
@cython.nogil
@cython.inline
def standing(s: cython.p_int, side: cython.int) -> cython.double:
    """The side's score, less what its first score or an exact finish is likely to waste."""
    score: cython.double = s[k.SCORES + side] or -0.4 * s[k.FIRST_SCORE]
    if s[k.FINISH] == k.EXACT:
        needed, waste = s[k.TARGET] - score, s[k.ROUND_POINTS] / 400.0
        return s[k.TARGET] - sqrt(needed * needed + waste * waste)
    return score


@cython.cfunc
@cython.nogil
def slope_of(s: cython.p_int) -> cython.double:
    """The log-odds that a point is worth. Scores are a random walk over the rounds to come."""
    least = second = 1_000_000
    for side in range(s[k.SIDES]):
        needed = max(0, s[k.TARGET] - s[k.SCORES + side])
        second = min(second, max(least, needed))
        least = min(least, needed)
    spread: cython.double = 1.0 * s[k.GAP_SQUARED] / s[k.ROUND_POINTS]
    slope: cython.double = 1.7 / sqrt(spread * (least + second + spread))
    if s[k.ROUNDS]:
        return max(slope, 17 / sqrt(1.0 * s[k.GAP_SQUARED] * max(1, s[k.ROUNDS] - s[k.ROUND])))
    return slope


@cython.cfunc
@cython.nogil
def run_to_target(s: cython.p_int, side: cython.int) -> cython.double:
    """Roughly the chance that a side gets all the points that it needs before a wipe."""
    loves: cython.int = max(1, sides_at_love(s) - (s[k.SCORES + side] == 0))
    chance: cython.double = 1
    for _point in range(min(10, s[k.TARGET] - s[k.SCORES + side])):
        chance *= loves / (loves + 1.0)
    return chance


@cython.cfunc
@cython.nogil
def chance_at_love(s: cython.p_int, side: cython.int) -> cython.double:
    """After a wipe every side is equal again, so only a run that is under way counts."""
    runs: cython.double = 0
    for other in range(s[k.SIDES]):
        runs += run_to_target(s, other) if s[k.SCORES + other] else 0
    own: cython.double = run_to_target(s, side) if s[k.SCORES + side] else 0
    return own / max(1.0, runs) + max(0.0, 1 - runs) / s[k.SIDES]


@cython.cfunc
@cython.nogil
def chance_of(s: cython.p_int, side: cython.int) -> cython.double:
    """A side's chance of winning the match, with any further round still to be dealt."""
    if is_over(s):
        return share_of_win(s, side)
    if s[k.FINISH] == k.LOVE:
        return chance_at_love(s, side)
    slope: cython.double = -slope_of(s) if low_wins(s) else slope_of(s)
    odds: cython.double = 1
    for other in range(s[k.SIDES]):
        if other != side:
            odds += exp(min(50.0, slope * (standing(s, other) - standing(s, side))))
    return 1 / odds


@cython.cfunc
@cython.nogil
def worth_of_point(s: cython.p_int, side: cython.int) -> cython.double:
    """In the side's chance, between rounds."""
    if s[k.FINISH] == k.LOVE:
        best: cython.double = 0
        for other in range(s[k.SIDES]):
            best = max(best, run_to_target(s, other))
        return best / s[k.SIDES]
    chance = chance_of(s, side)
    return slope_of(s) * chance * (1 - chance)


@cython.cfunc
@cython.nogil
def margin_of(s: cython.p_int, side: cython.int) -> cython.double:
    """How far a side's score is better than the mean of the others'."""
    others: cython.double = -s[k.SCORES + side]
    for other in range(s[k.SIDES]):
        others += s[k.SCORES + other]
    ahead: cython.double = s[k.SCORES + side] - others / (s[k.SIDES] - 1)
    return -ahead if low_wins(s) else ahead

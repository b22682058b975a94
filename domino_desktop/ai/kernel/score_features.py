"""What the policy is told where the ends score: this play's points, and those that it offers."""

import cython

from domino_desktop.ai.kernel import fields as k
from domino_desktop.ai.kernel import inputs as i
from domino_desktop.ai.kernel.awards import end_points, points_for_total
from domino_desktop.ai.kernel.ends import total, twin
from domino_desktop.ai.kernel.goal import kept
from domino_desktop.ai.kernel.hands import seat_after, side_of
from domino_desktop.ai.kernel.primitives import lowest


@cython.cfunc
@cython.nogil
@cython.inline
def scoring_halves(s: cython.p_int, arm: cython.int, rest: cython.int) -> cython.int:
    """A mask of the halves that would score on an arm, when the other arms total `rest`."""
    if s[k.MULTIPLES] == k.HEADERS:
        return 1 << s[k.NUMBERS + 1 - arm]
    fives = 0 if s[k.MULTIPLES] == k.THREES else 0x8421 >> rest % 5
    return fives | (0 if s[k.MULTIPLES] == k.FIVES else 0x9249 >> rest % 3)


@cython.cfunc
@cython.nogil
@cython.inline
def points_for_half(
    s: cython.p_int, arm: cython.int, rest: cython.int, outer: cython.int
) -> cython.int:
    doublet: cython.bint = outer == s[k.NUMBERS + arm]
    if s[k.MULTIPLES] == k.HEADERS:
        triple: cython.bint = doublet or rest > outer
        return 2 + triple if outer == s[k.NUMBERS + 1 - arm] else 0
    points = points_for_total(s, rest + outer)
    if doublet and not (points and s[k.GROWTH] == k.SNIFF and s[k.SPUN] < 0):
        return points_for_total(s, rest + 2 * outer)
    return points


@cython.cfunc
@cython.nogil
def describe_scores(s: cython.p_int, move: cython.int, x: cython.p_float) -> cython.void:
    seat, following = s[k.TURN], seat_after(s, s[k.TURN])
    counted, hand = total(s), k.HANDS + seat * k.ROW
    theirs = their_best = their_count = own_best = own_count = 0
    for arm in range(s[k.END_COUNT]):
        number = s[k.NUMBERS + arm]
        if not s[k.UNLAID + number] or twin(s, arm) != arm:
            continue
        rest = counted - number * s[k.HALVES + arm]
        if s[k.LAID] == 1 and s[k.NUMBERS] == s[k.NUMBERS + 1] and s[k.GROWTH] != k.SNIFF:
            rest = counted
        row = s[k.UNLAID + number] & (scoring_halves(s, arm, rest) | 1 << number)
        while row:
            outer = lowest(row)
            row &= row - 1
            own = s[hand + number] >> outer & 1
            points = points_for_half(s, arm, rest, outer)
            points = kept(s, side_of(s, seat if own else following), points)
            if points and own:
                own_best, own_count = max(own_best, points), own_count + 1
            elif points:
                their_best, their_count = max(their_best, points), their_count + 1
                theirs += points
    unseen: cython.float = max(1, s[k.UNLAID_COUNT] - s[k.SIZES + seat])
    point: cython.float = 0.001 * s[k.POLICY_POINTS]
    x[i.END_POINTS] = point * kept(s, side_of(s, seat), end_points(s)) if move < k.NO_BONE else 0
    x[i.END_TOTAL] = 0.3 * counted / s[k.HIGHEST]
    x[i.THEIR_LIKELY_SCORE] = point * min(their_best, theirs * s[k.SIZES + following] / unseen)
    x[i.THEIR_BEST_SCORE] = point * their_best
    x[i.THEIR_SCORING_SHARE] = 4 * their_count / unseen
    x[i.OWN_BEST_SCORE] = point * own_best
    x[i.OWN_SCORING_BONES] = 0.5 * own_count
    x[i.NO_SCORE_FOR_THEM] = their_count == 0
    s[k.WORK] += s[k.END_COUNT]

"""Whole matches between two styles that do not search."""

from typing import Any

import cython

from domino_desktop.ai.kernel import fields as k
from domino_desktop.ai.kernel.goal import is_over, margin_of, share_of_win, sides_at_love
from domino_desktop.ai.kernel.hands import side_of
from domino_desktop.ai.kernel.policy import try_move
from domino_desktop.ai.kernel.primitives import at, below, copy, doubles, floats, ints
from domino_desktop.ai.kernel.round import play
from domino_desktop.ai.kernel.styles import styled_move, trait
from training.kernel import constants as p
from training.kernel.baselines import list_plays, planned_move
from training.kernel.dealing import deal_round, later_leader


@cython.cfunc
@cython.nogil
def count_habit(
    s: cython.p_int, made: cython.int, habit: cython.int, x: cython.p_float, totals: cython.p_double
) -> cython.void:
    """Counts a choice whose plays differ in the habit, and whether the one made showed it most."""
    most: cython.float = -1000
    least: cython.float = 1000
    shown: cython.float = -1000
    count = list_plays(s)
    for index in range(count if count > 1 else 0):
        move: cython.int = s[k.MOVES + index]
        try_move(s, move, x)
        each = trait(s, move, habit, x)
        most, least, shown = max(most, each), min(least, each), each if move == made else shown
    if most > least:
        totals[p.HABIT_CHOICES] += 1
        totals[p.HABIT_SHOWN] += shown == most


def play_matches(
    frames: Any,
    dealing: Any,
    styles: Any,
    weights: Any,
    scratch: Any,
    seeds: Any,
    habit: cython.int,
    sums: Any,
) -> None:
    """From a state with no bones. For each seed, the first style takes each side in turn.

    `styles` and `weights` are pairs. `sums` gains the first player's totals.
    """
    base, how, x, totals = ints(frames), ints(dealing), floats(scratch), doubles(sums)
    first_style, second_style = floats(styles[0]), floats(styles[1])
    first_weights, second_weights = floats(weights[0]), floats(weights[1])
    s, fresh = at(base, 2 * k.FRAME), at(base, k.FRAME)
    seed: cython.int
    leader: cython.int
    rule: cython.int
    move: cython.int
    for seed in seeds:
        for side in range(base[k.SIDES]):
            copy(fresh, base, k.STATE_SIZE)
            fresh[k.RANDOM], fresh[k.ROUND] = 1 + seed, 0
            rule, leader = how[p.FIRST_LEAD], -1
            while not is_over(fresh):
                fresh[k.ROUND] += 1
                copy(s, fresh, k.STATE_SIZE)
                s[k.RANDOM] = 1 + below(fresh, 1 << 30)
                deal_round(s, how, rule, leader)
                while s[k.TURN] >= 0:
                    first: cython.bint = side_of(s, s[k.TURN]) == side
                    style = first_style if first else second_style
                    if style[k.JUDGEMENT] == p.PLANNED:
                        move = planned_move(s)
                    else:
                        move = styled_move(s, style, first_weights if first else second_weights, x)
                    if habit and first and move < k.NO_BONE:
                        count_habit(s, move & ~k.MISSED, habit, x, totals)
                    play(s, move & ~k.MISSED)
                totals[p.ROUNDS] += 1
                totals[p.MARGIN] += margin_of(s, side) - margin_of(fresh, side)
                copy(at(fresh, k.SCORES), at(s, k.SCORES), k.SEATS)
                fresh[k.CARRIED] = s[k.CARRIED]
                wiped: cython.bint = s[k.FINISH] == k.LOVE and sides_at_love(s) == s[k.SIDES]
                leader = -1 if wiped else later_leader(s, how[p.LATER_LEADS])
                by_rank: cython.bint = how[p.LATER_LEADS] < p.ROTATE and not wiped
                rule = how[p.LATER_LEADS] if by_rank else how[p.FIRST_LEAD]
            totals[p.WON] += share_of_win(fresh, side)

"""How a level plays without a search: by the policy, with a person's lapses and habits."""

import cython

from domino_desktop.ai.kernel import fields as k
from domino_desktop.ai.kernel import inputs as i
from domino_desktop.ai.kernel.ends import end_of, total
from domino_desktop.ai.kernel.policy import (
    set_down,
    take_back,
    try_move,
    value_moves,
    without_hoarding,
)
from domino_desktop.ai.kernel.primitives import at, copy, uniform
from domino_desktop.ai.kernel.turn import list_moves


@cython.cfunc
@cython.nogil
def shows_habit_on_table(s: cython.p_int, move: cython.int, habit: cython.int) -> cython.bint:
    """For the two habits that go by the ends. The hub games have no total, so a bone's counts."""
    set_down(s, move)
    counted = total(s) if s[k.GROWTH] < k.FOOT else (move & 15) + (move >> 4 & 15)
    matched: cython.bint = False
    for end in range(s[k.END_COUNT]):
        if end != end_of(move) and s[k.NUMBERS + end] == s[k.NUMBERS + end_of(move)]:
            matched = True
    take_back(s, move)
    return matched if habit == k.MATCHES_ENDS else counted > 0 and counted % 5 == 0


@cython.cfunc
@cython.nogil
def trait(s: cython.p_int, move: cython.int, habit: cython.int, x: cython.p_float) -> cython.float:
    """How far the move just described into `x` shows a habit. A clear difference is about 1."""
    if habit in (k.DOUBLETS_FIRST, k.KEEPS_DOUBLETS):
        return x[i.IS_DOUBLET] if habit == k.DOUBLETS_FIRST else -x[i.IS_DOUBLET]
    if habit in (k.SHEDS_HEAVY, k.LIGHT_FIRST):
        return 2 * x[i.WEIGHT] if habit == k.SHEDS_HEAVY else -2 * x[i.WEIGHT]
    if habit == k.BLOCKS:
        return 2 * x[i.NEXT_STUCK] - 2 * x[i.UNSEEN_ANSWERS]
    if habit == k.KEEPS_VARIETY:
        return x[i.NUMBERS_HELD] * (s[k.HIGHEST] + 1) / 3
    if habit == k.LONG_SUIT:
        return 1.5 * x[i.OPENED_HELD]
    return habit != k.NO_HABIT and move < k.NO_BONE and shows_habit_on_table(s, move, habit)


@cython.cfunc
@cython.nogil
def value_from_memory(
    s: cython.p_int, count: cython.int, style: cython.p_float, w: cython.p_float, x: cython.p_float
) -> cython.int:
    """As `value_moves`, with what some seats lack forgotten."""
    known = at(s, 2 * k.FRAME)
    copy(known, at(s, k.LACKS), k.SEATS)
    for seat in range(s[k.PLAYERS]):
        if uniform(s) >= style[k.REMEMBERS]:
            s[k.LACKS + seat] = 0
    best = value_moves(s, count, w, x)
    copy(at(s, k.LACKS), known, k.SEATS)
    return best


@cython.cfunc
@cython.nogil
def styled_move(
    s: cython.p_int, style: cython.p_float, w: cython.p_float, x: cython.p_float
) -> cython.int:
    """A play whose score went unnoticed may come with `MISSED`, whatever the rules."""
    count: cython.int = list_moves(s, at(s, k.MOVES))
    if s[k.MISSED_POINTS]:
        if uniform(s) < style[k.NOTICES]:
            return k.MUGGINS
        count -= 1
    count = without_hoarding(s, count)
    if s[k.MOVES] >= k.NO_BONE or (count == 1 and not s[k.MULTIPLES]):
        return s[k.MOVES]
    best = value_from_memory(s, count, style, w, x)
    chosen: cython.int = s[k.MOVES + best]
    # Holding back a playable bone looks absurd unless it is right, so no whim leads to it.
    if chosen >= k.NO_BONE and uniform(s) < style[k.VENTURES]:
        return chosen
    most: cython.double = -1e9
    for index in range(count):
        move: cython.int = s[k.MOVES + index]
        if move >= k.NO_BONE:
            continue
        if try_move(s, move, x):
            return move
        points: cython.double = 10 * x[i.END_POINTS] if s[k.MULTIPLES] else 0
        plain = points + 0.9 * x[i.WEIGHT] + x[i.IS_DOUBLET] - 3 * x[i.IS_MATADOR]
        appeal = style[k.JUDGEMENT] * x[i.VALUES + index] + (1 - style[k.JUDGEMENT]) * plain
        appeal += style[k.WHIM] * 2 * (uniform(s) + uniform(s) + uniform(s) - 1.5)
        appeal += style[k.HABIT_PULL] * trait(s, move, int(style[k.HABIT]), x)
        if uniform(s) < style[k.OVERLOOKS]:
            appeal -= 100 + 100 * uniform(s)
        if points and uniform(s) >= style[k.NOTICES]:
            appeal -= points
            # Half of the time, the score is seen once the bone is down.
            move += k.MISSED * (uniform(s) < 0.5)
        if appeal > most:
            chosen, most = move, appeal
    return chosen

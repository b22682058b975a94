"""Deals a round and chooses its leader. Hands with many doublets are not dealt again."""

import cython

from domino_desktop.ai.kernel import fields as k
from domino_desktop.ai.kernel.ends import lay_hub
from domino_desktop.ai.kernel.hands import (
    count_unlaid,
    deal_hands,
    hand_weight,
    partner_of,
    seat_after,
    side_of,
)
from domino_desktop.ai.kernel.primitives import below
from training.kernel import constants as p


@cython.cfunc
@cython.nogil
def lead_by_rank(s: cython.p_int, rule: cython.int) -> cython.void:
    best: cython.int = -1
    for seat in range(s[k.PLAYERS]):
        for high in range(s[k.HIGHEST] + 1):
            for low in range(high + 1):
                rank: cython.int = 1000 * (high == low) + 16 * (high + low) + high
                if high == low and (rule == p.LOWEST_DOUBLET or (rule == p.LOWEST and high)):
                    rank = 2000 - high
                if s[k.HANDS + seat * k.ROW + high] >> low & 1 and rank > best:
                    best, s[k.LEADER], s[k.REQUIRED_LEAD] = rank, seat, 16 * high + low


@cython.cfunc
@cython.nogil
def later_leader(ended: cython.p_int, rule: cython.int) -> cython.int:
    """After that round; -1 where the First lead rule or the bones decide."""
    if rule == p.ROTATE or (rule == p.WINNER and ended[k.WENT_OUT] < 0):
        return seat_after(ended, ended[k.LEADER])
    seat = ended[k.LAST_TO_LAY]
    if rule < p.ROTATE or ended[k.WINNER] < 0:
        return -1
    if rule != p.WINNING_HAND or ended[k.WENT_OUT] >= 0:
        return seat
    while side_of(ended, seat) != ended[k.WINNER]:
        seat = seat_after(ended, seat)
    partner = partner_of(ended, seat)
    if partner < 0 or ended[k.BLOCK_WON_BY] == k.BY_BLOCKER:
        return seat
    return partner if hand_weight(ended, partner) < hand_weight(ended, seat) else seat


@cython.cfunc
@cython.nogil
def deal_round(
    s: cython.p_int, dealing: cython.p_int, rule: cython.int, leader: cython.int
) -> cython.void:
    """Into a state with no bones. With a leader of -1, the rule chooses one."""
    hub: cython.int = s[k.HIGHEST] + 1 - s[k.ROUND] if s[k.GROWTH] >= k.FOOT else -1
    for high in range(dealing[p.LEFT_OUT], s[k.HIGHEST] + 1):
        for low in range(high + 1):
            if high != hub or low != hub:
                count_unlaid(s, 16 * high + low, 1)
                s[k.PILE + s[k.PILE_SIZE]] = 16 * high + low
                s[k.PILE_SIZE] += 1
    if hub >= 0:
        lay_hub(s, hub)
    s[k.FIRST_TURNS] = (1 << s[k.PLAYERS]) - 1 if dealing[p.CHAINS] else 0
    deal_hands(s, dealing[p.HAND_SIZE])
    s[k.LEADER] = leader if leader >= 0 else below(s, s[k.PLAYERS])
    if leader < 0 and rule in (p.HIGHEST, p.LOWEST, p.LOWEST_DOUBLET):
        lead_by_rank(s, rule)
    else:
        s[k.PARTNER_MAY_LEAD] = dealing[p.PARTNER_MAY_LEAD]
    if not dealing[p.HIGHEST_IS_SET]:
        s[k.REQUIRED_LEAD] = -1
    s[k.TURN] = s[k.LEADER]

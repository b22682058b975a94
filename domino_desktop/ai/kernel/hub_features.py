"""What the policy is told of a move in Mexican Train and in Chicken Foot."""

import cython

from domino_desktop.ai.kernel import fields as k
from domino_desktop.ai.kernel import inputs as i
from domino_desktop.ai.kernel.chains import chain_worth
from domino_desktop.ai.kernel.ends import answers, end_of, every_end
from domino_desktop.ai.kernel.features import having
from domino_desktop.ai.kernel.hands import bone_weight, hand_weight
from domino_desktop.ai.kernel.primitives import at, bits, lowest
from domino_desktop.ai.kernel.turn import is_open_doublet


@cython.cfunc
@cython.nogil
def describe_trains(s: cython.p_int, move: cython.int, x: cython.p_float) -> cython.void:
    seat, size, mexican = s[k.TURN], s[k.SIZES + s[k.TURN]], s[k.PLAYERS]
    hand = at(s, k.HANDS + seat * k.ROW)
    train = end_of(move) if move < k.NO_BONE else -1
    worth = chain_worth(s, hand, s[k.NUMBERS + seat], s[k.WORK] + 200)
    bones = worth % k.CHAIN_PIP
    pips = (worth - bones * k.CHAIN_BONE) // k.CHAIN_PIP
    x[i.CHAIN_BONES] = 0.25 * bones
    x[i.NO_CHAIN] = bones == 0
    x[i.BONES_OFF_CHAIN] = 0.3 * (size - bones)
    x[i.PIPS_OFF_CHAIN] = 0.3 * (hand_weight(s, seat) - pips) / s[k.HIGHEST]
    x[i.ALL_ON_CHAIN] = bones == size
    x[i.ON_OWN_TRAIN] = train == seat
    x[i.ON_MEXICAN] = train == mexican
    rivals: cython.bint = 0 <= train < mexican and train != seat
    x[i.OWNER_NEARLY_OUT] = 2.0 / s[k.SIZES + train] if rivals else 0
    x[i.KEEPS_MARKER] = train != seat and s[k.MARKERS] >> seat & 1
    x[i.DOUBLET_UNCOVERED] = (
        train >= 0 and size > 0 and is_open_doublet(s, train) and not hand[s[k.NUMBERS + train]]
    )
    x[i.MEXICAN_ANSWERS] = 0.5 * bits(hand[s[k.NUMBERS + mexican]])
    x[i.IS_STOP] = move == k.STOP
    s[k.WORK] += 2 + bones // 2


@cython.cfunc
@cython.nogil
def describe_feet(s: cython.p_int, move: cython.int, x: cython.p_float) -> cython.void:
    seat, inner, outer = s[k.TURN], move & 15, move >> 4 & 15
    hand, shown = k.HANDS + seat * k.ROW, answers(s, every_end(s))
    bones = pips = doublet_pips = unseen_doublets = 0
    covered: cython.int = 0
    opened: cython.int = 0
    for number in range(s[k.HIGHEST] + 1):
        if shown >> number & 1:
            unseen = (s[k.UNLAID + number] & ~s[hand + number]) >> number & 1
            unseen_doublets += unseen * bone_weight(s, number, number)
            continue
        doublet_pips += (s[hand + number] >> number & 1) * bone_weight(s, number, number)
        row = s[hand + number] & ~shown & (2 << number) - 1
        while row:
            bones, pips = bones + 1, pips + bone_weight(s, number, lowest(row))
            row &= row - 1
    for end in range(s[k.END_COUNT]):
        covered += s[k.NUMBERS + end] == inner
        opened += s[k.NUMBERS + end] == outer
    share: cython.float = 0.5 / s[k.HIGHEST]
    x[i.STRANDED_BONES] = 0.5 * bones
    x[i.STRANDED_PIPS] = share * pips
    x[i.STRANDED_DOUBLET_PIPS] = share * doublet_pips
    x[i.COVERED_ENDS_LEFT] = 0.5 * min(covered, 3)
    x[i.OPENED_ENDS] = 0.5 * min(opened, 3)
    x[i.UNSEEN_DOUBLETS_FITTING] = share * unseen_doublets
    unseen_count = max(1, s[k.UNLAID_COUNT] - s[k.SIZES + seat])
    x[i.UNSEEN_FITTING] = 2.0 * having(s, shown, 0, False) / unseen_count
    x[i.FOOT_CANNOT_FILL] = inner == outer and bits(s[k.UNLAID + outer]) < 3
    s[k.WORK] += 6

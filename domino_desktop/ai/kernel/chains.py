"""The best run of a hand's bones from a train's end."""

import cython

from domino_desktop.ai.kernel import fields as k
from domino_desktop.ai.kernel.hands import bone_weight
from domino_desktop.ai.kernel.primitives import lowest


@cython.cfunc
@cython.nogil
def chain_worth(
    s: cython.p_int, hand: cython.p_int, number: cython.int, deadline: cython.int
) -> cython.int:
    """`CHAIN_BONE` for each bone and `CHAIN_PIP` for each pip, of the best chain found.

    Once the state's work reaches the deadline, it tries only one way on from each number.
    """
    # A doublet costs the chain nothing, so it is always taken.
    doublet = hand[number] & 1 << number
    hand[number] ^= doublet
    row = hand[number]
    best: cython.int = 0
    while row:
        other = lowest(row)
        row &= row - 1
        hand[number] ^= 1 << other
        hand[other] ^= 1 << number
        rest = chain_worth(s, hand, other, deadline) if hand[other] else 0
        hand[number] ^= 1 << other
        hand[other] ^= 1 << number
        best = max(best, k.CHAIN_BONE + k.CHAIN_PIP * (number + other) + rest)
        s[k.WORK] += row != 0
        if s[k.WORK] >= deadline:
            break
    hand[number] ^= doublet
    return best + (k.CHAIN_BONE + k.CHAIN_PIP * bone_weight(s, number, number) if doublet else 0)

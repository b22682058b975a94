"""Python's calls for setting up a state, moving in it, and asking about it. Each takes arrays."""

from typing import Any

import cython

from domino_desktop.ai.kernel import fields as k
from domino_desktop.ai.kernel import inputs as i
from domino_desktop.ai.kernel.chains import chain_worth
from domino_desktop.ai.kernel.ends import lay, lay_hub, twin
from domino_desktop.ai.kernel.goal import chance_of, worth_of_point
from domino_desktop.ai.kernel.hands import count_unlaid, hold
from domino_desktop.ai.kernel.policy import try_move, value_moves, would_hoard
from domino_desktop.ai.kernel.primitives import at, floats, ints
from domino_desktop.ai.kernel.round import play
from domino_desktop.ai.kernel.styles import styled_move, trait
from domino_desktop.ai.kernel.turn import list_moves


def add_bones(frames: Any, owner: cython.int, bones: Any) -> None:
    """To a seat's hand, or to the `BONEYARD`."""
    s = ints(frames)
    for bone in bones:
        count_unlaid(s, bone, 1)
        if owner == k.BONEYARD:
            s[k.PILE + s[k.PILE_SIZE]] = bone
            s[k.PILE_SIZE] += 1
        else:
            hold(s, owner, bone, 1)


def set_hub(frames: Any, number: cython.int) -> None:
    lay_hub(ints(frames), number)


def set_on_table(frames: Any, move: cython.int) -> None:
    lay(ints(frames), move)


def make_move(frames: Any, move: cython.int) -> None:
    play(ints(frames), move)


def first_twin(frames: Any, end: cython.int) -> cython.int:
    return twin(ints(frames), end)


def is_hand_full(frames: Any) -> cython.bint:
    return would_hoard(ints(frames))


def match_chance(frames: Any, side: cython.int) -> cython.double:
    return chance_of(ints(frames), side)


def point_worth(frames: Any, side: cython.int) -> cython.double:
    return worth_of_point(ints(frames), side)


def valued_moves(frames: Any, weights: Any, scratch: Any) -> dict[int, float]:
    s, x = ints(frames), floats(scratch)
    count = list_moves(s, at(s, k.MOVES))
    x[i.VALUES] = 0
    if count > 1:
        value_moves(s, count, floats(weights), x)
    return {s[k.MOVES + move]: x[i.VALUES + move] for move in range(count)}


def move_in_style(frames: Any, style: Any, weights: Any, scratch: Any) -> cython.int:
    return styled_move(ints(frames), floats(style), floats(weights), floats(scratch))


def move_trait(frames: Any, scratch: Any, move: cython.int, habit: cython.int) -> cython.double:
    s, x = ints(frames), floats(scratch)
    try_move(s, move, x)
    return trait(s, move, habit, x)


def best_chain_worth(
    frames: Any, seat: cython.int, number: cython.int, work: cython.int
) -> cython.int:
    s = ints(frames)
    return chain_worth(s, at(s, k.HANDS + seat * k.ROW), number, s[k.WORK] + work)

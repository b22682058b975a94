"""What Python may call. Each takes `array.array` buffers, and the long ones release the GIL."""

from typing import Any

import cython

from domino_desktop.ai.kernel import state as k
from domino_desktop.ai.kernel.basics import at, below, copy, differ, doubles, floats, ints
from domino_desktop.ai.kernel.deals import deal_out, likelihood, shuffle_pile, stir, wander
from domino_desktop.ai.kernel.moves import count_unlaid, drawable, hold, lay, list_moves, play, twin
from domino_desktop.ai.kernel.policy import chance_of, margin_of, play_out, value_moves
from domino_desktop.ai.kernel.practice import play_out_greedily, study_round
from domino_desktop.ai.kernel.solver import solve


def add_bones(frames: Any, seat: cython.int, bones: Any) -> None:
    """To a seat's hand or, with seat 4, to the boneyard."""
    s = ints(frames)
    for bone in bones:
        count_unlaid(s, bone, 1)
        if seat < 4:
            hold(s, seat, bone, 1)
        else:
            s[k.PILE + s[k.PILE_SIZE]] = bone
            s[k.PILE_SIZE] += 1


def set_on_table(frames: Any, move: cython.int) -> None:
    lay(ints(frames), move)


def make_move(frames: Any, move: cython.int) -> None:
    play(ints(frames), move)


def first_twin(frames: Any, arm: cython.int) -> cython.int:
    return twin(ints(frames), arm)


def match_chance(frames: Any, side: cython.int) -> cython.double:
    return chance_of(ints(frames), side)


def valued_moves(frames: Any, weights: Any, scratch: Any) -> dict[int, float]:
    s, x = ints(frames), floats(scratch)
    count = list_moves(s, at(s, k.MOVES))
    x[k.VALUES] = 0
    if count > 1:
        value_moves(s, count, floats(weights), x)
    return {s[k.MOVES + move]: x[k.VALUES + move] for move in range(count)}


def try_moves(
    frames: Any,
    belief: Any,
    weights: Any,
    scratch: Any,
    moves: Any,
    sums: Any,
    steps: cython.int,
    work: cython.int,
) -> cython.int:
    """Plays each move out on the same deals until so much work is done. Returns how many deals.

    The chain takes `steps` between deals. `sums` gains each move's chances, and then the products
    of every pair's.
    """
    s, b, w, x = ints(frames), ints(belief), floats(weights), floats(scratch)
    tried, gathered = ints(moves), doubles(sums)
    count: cython.int = len(moves)
    deals: cython.int = 0
    fresh: cython.bint
    chances = cython.declare(cython.double[k.MOST_MOVES])  # type: ignore[misc, valid-type]
    with cython.nogil:
        child = at(s, k.FRAME)
        s[k.WORK] = 0
        weight = likelihood(b, s, 0, w, x)
        while s[k.WORK] < work or not deals:
            for _step in range(steps if b[k.PAST_COUNT] else 1):
                weight = wander(b, s, weight, w, x)
            copy(child, at(s, k.HANDS), 4 * k.ROW)
            deal_out(b, s)
            # With nothing to draw, the same hands would only play out the same way again.
            fresh = not deals or drawable(s) > 0 or differ(child, at(s, k.HANDS), 4 * k.ROW)
            for move in range(count):
                if fresh:
                    copy(child, s, k.STATE_SIZE)
                    play(child, tried[move])
                    play_out(child, w, x)
                    s[k.WORK] = child[k.WORK]
                    chances[move] = chance_of(child, s[k.TURN] % s[k.SIDES])
                s[k.WORK] += 2
                gathered[move] += chances[move]
                for other in range(move + 1):
                    gathered[count * (1 + move) + other] += chances[move] * chances[other]
            deals += 1
    return deals


def redeal(frames: Any, belief: Any, weights: Any, scratch: Any, steps: cython.int) -> None:
    """Walks the chain, and deals its bones out."""
    s, b, w, x = ints(frames), ints(belief), floats(weights), floats(scratch)
    with cython.nogil:
        weight = likelihood(b, s, 0, w, x)
        for _step in range(steps):
            weight = wander(b, s, weight, w, x)
        deal_out(b, s)


def solve_move(frames: Any, weights: Any, scratch: Any, move: cython.int, work: cython.int) -> Any:
    """The mover's chance with the hands as they lie, or None if that takes more work than given."""
    s, w, x = ints(frames), floats(weights), floats(scratch)
    with cython.nogil:
        child = at(s, k.FRAME)
        copy(child, s, k.STATE_SIZE)
        child[k.WORK] = -work
        play(child, move)
        value = solve(child, 0, 1, w, x)
        s[k.WORK] = child[k.WORK] + work
    if child[k.WORK] >= 0:
        return None
    return 1 - value if s[k.TURN] % 2 else value


def mean_chances(frames: Any, weights: Any, scratch: Any, rounds: cython.int) -> list[float]:
    """By side, with the hands as they lie, over so many orders of the boneyard."""
    s, w, x = ints(frames), floats(weights), floats(scratch)
    gathered = cython.declare(cython.double[4])  # type: ignore[misc, valid-type]
    erring: cython.bint
    with cython.nogil:
        for side in range(4):
            gathered[side] = 0
        child = at(s, k.FRAME)
        for _round in range(rounds):
            shuffle_pile(s)
            copy(child, s, k.STATE_SIZE)
            # One move in eight is left to chance, since real play is not so sure.
            while child[k.TURN] >= 0:
                count = list_moves(child, at(child, k.MOVES))
                erring = count == 1 or below(s, 8) == 0
                play(
                    child,
                    child[
                        k.MOVES + (below(s, count) if erring else value_moves(child, count, w, x))
                    ],
                )
            for side in range(s[k.SIDES]):
                gathered[side] += chance_of(child, side)
    return [gathered[each] / rounds for each in range(s[k.SIDES])]


def flat_margins(frames: Any, belief: Any, moves: Any, deals: cython.int) -> list[float]:
    """The flat baseline: each move's mean margin after greedy play, on evenly likely deals."""
    s, b, tried = ints(frames), ints(belief), ints(moves)
    child, margins = at(s, k.FRAME), [0.0] * len(moves)
    for _deal in range(deals):
        stir(b, s, 3 * b[k.SLOT_COUNT], 0, b[k.SLOT_COUNT])
        deal_out(b, s)
        for move in range(len(moves)):
            copy(child, s, k.STATE_SIZE)
            child[k.RANDOM] = 1 + (s[k.RANDOM] ^ 0x2545F491) % 2147483646
            play(child, tried[move])
            play_out_greedily(child)
            margins[move] += margin_of(child, s[k.TURN] % s[k.SIDES]) / deals
    return margins


def study(
    frames: Any, size: cython.int, weights: Any, scratch: Any, rows: Any, totals: Any
) -> cython.int:
    """Fills `rows` from self-play, and returns how many. `totals` gains the rounds' points,
    and the squares of the gaps between the first two sides."""
    s, w, x, out, gathered = (
        ints(frames),
        floats(weights),
        floats(scratch),
        floats(rows),
        doubles(totals),
    )
    limit: cython.int = len(rows) // (k.INPUTS + 2)
    row: cython.int = 0
    with cython.nogil:
        child = at(s, k.FRAME)
        while row + k.MOST_MOVES < limit:
            s[k.TURN] = below(s, s[k.PLAYERS])
            copy(child, s, k.STATE_SIZE)
            row = study_round(child, size, w, x, out, row, limit)
            s[k.RANDOM] = child[k.RANDOM]
            gap = child[k.SCORES] - child[k.SCORES + 1]
            gathered[0] += child[k.SCORES] + child[k.SCORES + 1]
            gathered[1] += gap * gap
    return row

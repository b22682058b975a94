"""Python's calls for playouts and solutions. Each takes arrays, and the long ones free the GIL."""

from typing import Any

import cython

from domino_desktop.ai.kernel import fields as k
from domino_desktop.ai.kernel.deals import deal_out, likelihood, wander
from domino_desktop.ai.kernel.goal import chance_of, margin_of
from domino_desktop.ai.kernel.hands import deal_hands, drawable, shuffle_pile, side_of
from domino_desktop.ai.kernel.policy import play_out, policy_move, value_moves, without_hoarding
from domino_desktop.ai.kernel.primitives import at, below, copy, differ, doubles, floats, ints
from domino_desktop.ai.kernel.round import play
from domino_desktop.ai.kernel.solver import solve
from domino_desktop.ai.kernel.turn import list_moves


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
        hands = s[k.PLAYERS] * k.ROW
        s[k.WORK] = 0
        weight = likelihood(b, s, 0, w, x)
        while s[k.WORK] < work or not deals:
            for _step in range(steps if b[k.PAST_COUNT] else 1):
                weight = wander(b, s, weight, w, x)
            copy(child, at(s, k.HANDS), hands)
            deal_out(b, s)
            # With nothing to draw, the same hands would only play out the same way again.
            fresh = not deals or drawable(s) > 0 or differ(child, at(s, k.HANDS), hands)
            for move in range(count):
                if fresh:
                    copy(child, s, k.STATE_SIZE)
                    play(child, tried[move])
                    play_out(child, w, x)
                    s[k.WORK] = child[k.WORK]
                    chances[move] = chance_of(child, side_of(s, s[k.TURN]))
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
        value = solve(child, 0, 0, 1, w, x)
        s[k.WORK] = child[k.WORK] + work
    if child[k.WORK] >= 0:
        return None
    return 1 - value if s[k.TURN] % 2 else value


def mean_chances(frames: Any, weights: Any, scratch: Any, rounds: cython.int) -> list[float]:
    """By side, with the hands as they lie, over so many orders of the boneyard."""
    s, w, x = ints(frames), floats(weights), floats(scratch)
    gathered = cython.declare(cython.double[k.SEATS])  # type: ignore[misc, valid-type]
    erring: cython.bint
    with cython.nogil:
        for side in range(k.SEATS):
            gathered[side] = 0
        child = at(s, k.FRAME)
        for _round in range(rounds):
            shuffle_pile(s)
            copy(child, s, k.STATE_SIZE)
            # One move in eight is left to chance, since real play is not so sure.
            while child[k.TURN] >= 0:
                count = without_hoarding(child, list_moves(child, at(child, k.MOVES)))
                erring = count == 1 or (below(s, 8) == 0 and not child[k.CHAIN_BEGUN])
                chosen = below(s, count) if erring else value_moves(child, count, w, x)
                play(child, child[k.MOVES + chosen])
            for side in range(s[k.SIDES]):
                gathered[side] += chance_of(child, side)
    return [gathered[each] / rounds for each in range(s[k.SIDES])]


def follow_move(frames: Any, weights: Any, scratch: Any, move: cython.int, most: cython.int) -> Any:
    """The seats and moves that follow a move, with the hands as they lie.

    They go up to the end of the mover's next turn, or so many.
    """
    s, w, x = ints(frames), floats(weights), floats(scratch)
    child, seat = at(s, k.FRAME), s[k.TURN]
    line: list[tuple[int, int]] = []
    left: cython.bint = False
    back: cython.bint = False
    copy(child, s, k.STATE_SIZE)
    play(child, move)
    while child[k.TURN] >= 0 and len(line) < most and (child[k.TURN] == seat or not back):
        back = left and child[k.TURN] == seat
        left = left or child[k.TURN] != seat
        made = policy_move(child, w, x)
        line.append((child[k.TURN], made))
        play(child, made)
    return tuple(line)


def sample_rounds(
    frames: Any, weights: Any, scratch: Any, size: cython.int, work: cython.int
) -> tuple[float, float, float]:
    """Deals hands of that size from a full boneyard, and plays them out, for so much work.

    Returns the means of two sides' points together, of their gap squared, and of a margin squared.
    """
    s, w, x = ints(frames), floats(weights), floats(scratch)
    points: cython.double = 0
    gaps: cython.double = 0
    margins: cython.double = 0
    rounds: cython.int = 0
    with cython.nogil:
        child = at(s, k.FRAME)
        while s[k.WORK] < work or rounds < 4:
            s[k.TURN] = s[k.LEADER] = below(s, s[k.PLAYERS])
            copy(child, s, k.STATE_SIZE)
            deal_hands(child, size)
            play_out(child, w, x)
            s[k.WORK], s[k.RANDOM] = child[k.WORK], child[k.RANDOM]
            for side in range(s[k.SIDES]):
                gap = child[k.SCORES + side] - child[k.SCORES + side_of(s, side + 1)]
                points += 2 * child[k.SCORES + side]
                gaps += gap * gap
                margins += margin_of(child, side) * margin_of(child, side)
            rounds += 1
    rounds *= s[k.SIDES]
    return points / rounds, gaps / rounds, margins / rounds

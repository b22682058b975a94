"""The search's speed, and whether a review ranks the levels: python benchmarks/search.py"""

import statistics
import time
from functools import partial
from itertools import pairwise

from domino_desktop import choose_move
from domino_desktop.ai import compiled
from domino_desktop.ai.arena import play_match
from domino_desktop.ai.kernel import entries
from domino_desktop.ai.player import think
from domino_desktop.ai.position import Position
from domino_desktop.ai.slices import finish
from domino_desktop.coach.review import review
from domino_desktop.engine.games import rules_for
from domino_desktop.engine.match import Level, Match

GAMES = ("Block", "Draw", "Muggins", "Sniff", "Matador")


def playouts_a_second(kernel, rounds):
    position = Position(Match.start(rules_for("Muggins"), 1).view(), 1)
    began = time.perf_counter()
    kernel.mean_chances(position.frames, position.weights, position.scratch, rounds)
    return rounds / (time.perf_counter() - began)


def thinking_times(rules):
    """Of whole moves, and of the slices between which a command is heard."""
    match, moves, slices = Match.start(rules, 1), [], []
    while match.turn is not None and len(moves) < 20:
        marks = [time.perf_counter()]
        marks += (time.perf_counter() for _slice in think(match.view(), "master", 1))
        marks.append(time.perf_counter())
        moves.append(marks[-1] - marks[0])
        slices += (b - a for a, b in pairwise(marks))
        match = match.play(choose_move(match.view(), "strong"))
    return max(moves), max(slices)


def level_move(level, view, seed):
    return choose_move(view, level, seed, seconds=0.05)


def main():
    fast, slow = playouts_a_second(compiled, 20_000), playouts_a_second(entries, 60)
    print(f"Muggins playouts a second: {fast:.0f} compiled, {slow:.0f} not: {fast / slow:.0f}x")
    for highest in (6, 12):
        times = [thinking_times(rules_for(game, highest=highest)) for game in GAMES]
        move, piece = map(max, zip(*times, strict=True))
        print(f"{highest} set: the longest move took {move:.2f} s, and slice {1000 * piece:.0f} ms")
    longest = 0.0
    for level in Level:
        losses = []
        for number, game in enumerate(GAMES * 3):
            players = partial(level_move, level), partial(level_move, Level.CASUAL)
            match = play_match(rules_for(game), players, 800_000 + number)
            began = time.perf_counter()
            verdicts = finish(review(match)).verdicts(0)
            longest = max(longest, time.perf_counter() - began)
            losses += [verdict.loss for verdict in verdicts]
        print(
            f"{level}: mean loss {statistics.mean(losses):.2%} over {len(losses)} choices",
            flush=True,
        )
    print(f"The longest review of a match took {longest:.1f} s")


if __name__ == "__main__":
    main()

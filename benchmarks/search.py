"""The search's speed, and whether a review ranks the levels: python benchmarks/search.py [PART...]

The parts are playouts, thinking and reviews. Times are the processor's, not the clock's.
"""

import statistics
import sys
import time
from functools import partial
from itertools import pairwise

from domino_desktop import choose_move
from domino_desktop.ai import compiled
from domino_desktop.ai.bridge.position import Position
from domino_desktop.ai.kernel import exports
from domino_desktop.ai.levels.arena import play_match
from domino_desktop.ai.levels.player import policy_move, think
from domino_desktop.ai.search.slices import finish
from domino_desktop.coach.review import review
from domino_desktop.engine.games import GAMES, rules_for
from domino_desktop.engine.match import Level, Match

REVIEWED = ("Block", "Draw", "Muggins", "Sniff", "Matador")
LARGEST = (
    rules_for("Mexican Train", players=2, hand_size=45),
    rules_for("Mexican Train", players=2, hand_size=28),
    rules_for("Mexican Train", players=8),
    rules_for("Chicken Foot", highest=12, players=2, hand_size=45),
    rules_for("Chicken Foot", highest=12, players=8),
    *(rules_for(game, highest=12) for game in REVIEWED),
)


def playouts_a_second(kernel, game, rounds):
    positions = [Position(Match.start(rules_for(game), deal).view(), 1) for deal in range(1, 21)]
    began = time.process_time()
    for position in positions:
        kernel.mean_chances(position.frames, position.weights, position.scratch, rounds)
    return rounds * len(positions) / (time.process_time() - began)


def playouts():
    for game in (*REVIEWED, "Mexican Train", "Chicken Foot"):
        print(f"{game}: {playouts_a_second(compiled, game, 500):,.0f} playouts a second")
    print(f"Draw, uncompiled: {playouts_a_second(exports, 'Draw', 3):.0f}")


def thinking_times(rules):
    """The longest of a round's first choices, and of the slices between two commands."""
    match, moves, slices = Match.start(rules, 1), [], []
    while match.turn is not None and len(moves) < 6:
        if len(match.legal_moves()) > 1:
            marks = [time.process_time()]
            marks += (time.process_time() for _slice in think(match.view(), "master", 1))
            marks.append(time.process_time())
            moves.append(marks[-1] - marks[0])
            slices += (b - a for a, b in pairwise(marks))
        match = match.play(policy_move(match.view()))
    return max(moves), max(slices)


def thinking():
    for name, each in (("The games", map(rules_for, GAMES)), ("The largest hands", LARGEST)):
        times = [thinking_times(rules) for rules in each]
        move, piece = map(max, zip(*times, strict=True))
        print(f"{name}: the longest move took {move:.2f} s, and slice {1000 * piece:.0f} ms")


def level_move(level, view, seed):
    return choose_move(view, level, seed, seconds=0.02)


def reviews():
    longest = 0.0
    for level in (Level.ONE, Level.FOUR, Level.SIX, Level.MASTER):
        losses = []
        for number, game in enumerate(REVIEWED):
            players = partial(level_move, level), partial(level_move, Level.FOUR)
            match = play_match(rules_for(game), players, 800_000 + number)
            began = time.process_time()
            verdicts = finish(review(match)).verdicts(0)
            longest = max(longest, time.process_time() - began)
            losses += [verdict.loss for verdict in verdicts]
        print(f"{level}: mean loss {statistics.mean(losses):.2%} over {len(losses)} choices")
    print(f"The longest review of a match took {longest:.1f} s")


if __name__ == "__main__":
    for part in (playouts, thinking, reviews):
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            part()

"""The coach's ideas, mark, partner and course: python benchmarks/coach.py PART [POSITIONS]

The parts are ideas, marks, partner, course, hints and puzzles. `ideas` reads a file that
`training.searched_positions` wrote, from a seed that the ideas were not tuned on. Times are the
processor's, not the clock's.
"""

import random
import sys
import time
from collections import Counter
from pathlib import Path
from statistics import fmean, median
from unittest.mock import patch

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from domino_desktop.ai.levels import player
from domino_desktop.ai.levels.arena import first_wins, play_match, share_of
from domino_desktop.ai.levels.conventions import respectful_moves
from domino_desktop.ai.levels.player import choose_move, think_in_style
from domino_desktop.ai.levels.styles import Style
from domino_desktop.ai.search.analysis import analyse
from domino_desktop.ai.search.slices import finish
from domino_desktop.coach.advice import advise
from domino_desktop.coach.grades import clearly_worse
from domino_desktop.coach.ideas.catalogue import IDEAS, explanations, ideas_for
from domino_desktop.coach.ideas.prospect import Reading
from domino_desktop.coach.playing_well import GAME_OF
from domino_desktop.coach.puzzles.making import make_series
from domino_desktop.coach.puzzles.puzzle import Kind, kinds_for
from domino_desktop.coach.review import accuracy_of, grade_moves, states_of
from domino_desktop.engine.games import GAMES, rules_for
from domino_desktop.engine.match import Match
from domino_desktop.engine.moves import Lay
from domino_desktop.text.names import Names
from training.ideas import CLEAR_LOSS, LEAST_RIGHT, clear_pairs, tally
from training.searched_positions import read_positions, rules_of

FRESH = 950_000
"""No deal from here up was tuned on."""


def timed(job):
    start = time.process_time()
    return finish(job), time.process_time() - start


def ideas(path):
    totals = Counter()
    for game in GAMES:
        positions, cited = read_positions(path, [game])[game], ideas_for(rules_for(game))
        pairs = list(clear_pairs(positions))
        hints = [
            explanations(Reading(match.view()), values[0].move, clearly_worse(values, values[0]))
            for match, values in positions
            if values[0].value - values[-1].value >= CLEAR_LOSS
        ]
        right, wrong = tally(pairs)
        counts = Counter(
            hints=len(hints),
            named=sum(map(bool, hints)),
            pairs=len(pairs),
            explained=sum(any(idea.favours(*pair) for idea in cited) for pair in pairs),
            backwards=sum(any(idea.favours(*pair[::-1]) for idea in cited) for pair in pairs),
            right=sum(right[idea.id] for idea in cited),
            wrong=sum(wrong[idea.id] for idea in cited),
            cited=sum(right[idea.id] + wrong[idea.id] > 0 for idea in cited),
        )
        totals += counts
        short = [
            f"{idea.id} {right[idea.id]} of {count}"
            for idea in cited
            if right[idea.id] < LEAST_RIGHT * (count := right[idea.id] + wrong[idea.id])
        ]
        print(f"{game}: {_shares(counts)}. Under 75%: {', '.join(short) or 'none'}", flush=True)
    print(f"All: {_shares(totals)}; {totals['cited']} pairings of an idea with a game")


def _shares(counts):
    hints, pairs = counts["hints"], counts["pairs"]
    return (
        f"{counts['named'] / hints:.0%} of {hints} hints name an idea; of {pairs} pairs, "
        f"{counts['explained'] / pairs:.0%} are explained, {counts['backwards'] / pairs:.0%} the "
        f"wrong way; ideas are right {counts['right'] / (counts['right'] + counts['wrong']):.0%}"
    )


def at_random(view, seed):
    return random.Random(seed).choice(view.legal_moves())


def master(view, seed):
    return choose_move(view, "master", seed)


def level_4(view, seed):
    return choose_move(view, 4, seed)


def marks(matches=5, *games):
    """Master plays the first side, and the others play at random."""
    for game in games or (
        "Draw",
        "Block",
        "Muggins",
        "Sniff",
        "Matador",
        "Partnership",
        "Mexican Train",
    ):
        rules, found = rules_of(game), {True: [], False: []}
        for deal in range(FRESH, FRESH + int(matches)):
            states = states_of(play_match(rules, [master, *[at_random] * 3], deal))
            graded = [
                each for each in zip(states, finish(grade_moves(states)), strict=True) if each[1]
            ]
            for seat in range(rules.players):
                own = [verdict for state, verdict in graded if state.events[-1].seat == seat]
                found[rules.side_of(seat) == 0] += [accuracy_of(own)] if own else []
        good, bad = found[True], found[False]
        print(
            f"{game}: Master {fmean(good):.0f}, lowest {min(good):.0f} of {len(good)}; "
            f"random {fmean(bad):.0f}, highest {max(bad):.0f} of {len(bad)}",
            flush=True,
        )


def partner(matches=100):
    """Master with the convention plays Master without it, on the same deals from both sides.

    Both have a tenth of the full budget, as in the other benchmarks of strength.
    """
    covered = {True: [], False: []}

    def playing(*, respects):
        def choose(view, seed):
            with patch.object(player, "PRICE_OF_RESPECT", price if respects else -1):
                move = finish(think_in_style(view, Style(searches=1, effort=0.1), seed))
            if 0 < len(respectful := respectful_moves(view)) < len(view.legal_moves()):
                covered[respects].append(move not in respectful)
            return move

        return choose

    price, rules = player.PRICE_OF_RESPECT, rules_for("Partnership")
    sides = playing(respects=True), playing(respects=False)
    share = share_of([first_wins(rules, *sides, FRESH, at) for at in range(int(matches))])
    for respects, cases in covered.items():
        print(f"{'With' if respects else 'Without'} it: covers {fmean(cases):.1%} of {len(cases)}")
    print(
        f"With it, Master wins {share.won:.1%} ({share.low:.1%} to {share.high:.1%}) of {matches}"
    )


def by_the_course(view, _seed):
    """Each idea in turn strikes out the moves that it argues against. Then the heaviest bone."""
    moves = [move for move in view.legal_moves() if isinstance(move, Lay)] or view.legal_moves()
    if len(moves) == 1:
        return moves[0]
    left = [*map(Reading(view).after, moves)]
    for idea in (each for each in IDEAS.values() if each.id in GAME_OF):
        left = [each for each in left if not any(idea.favours(o, each) for o in left)] or left
    return max(left, key=lambda each: each.bone.pips if each.bone else 0).move


def course(rounds=20_000, *games):
    for game in games or ("Block", "Partnership"):
        rules, winners = rules_for(game, rounds=1), []
        for at in range(int(rounds)):
            deal, side = divmod(at, 2)
            sides = [by_the_course, level_4][:: -1 if side else 1]
            winner = play_match(rules, sides, FRESH + deal).round.result.winner
            winners.append(None if winner is None else winner == side)
        share = share_of([bool(each) for each in winners])
        print(
            f"{game}: wins {share.won:.1%} ({share.low:.1%} to {share.high:.1%}) of {rounds} "
            f"rounds against level 4, and ties {winners.count(None)}",
            flush=True,
        )


def hints():
    """Beside the search alone, which any hint needs."""
    whole, searching = [], []
    for game in GAMES:
        match = Match.start(rules_for(game), FRESH)
        while match.turn is not None and len(match.round.events) < 14:
            if len(match.legal_moves()) > 1:
                names = Names.of(match.rules, match.players)
                whole.append(timed(advise(match.view(), names))[1])
                searching.append(timed(analyse(match.view()))[1])
            match = match.play(level_4(match.view(), 0))
    print(f"A hint takes {fmean(whole):.3f} s, {sum(whole) / sum(searching):.2f} times its search")
    print(f"The longest of {len(whole)} took {max(whole):.2f} s")


def puzzles():
    for kind in Kind:
        games = [rules for rules in map(rules_for, GAMES) if kind in kinds_for(rules)]
        jobs = (job for rules in games for job in make_series(rules, [kind], 1, 5))
        times = [timed(job)[1] for job in jobs]
        print(f"{kind}: median {median(times):.3f} s, longest {max(times):.1f} s, of {len(times)}")
    jobs = (
        job
        for idea, game in GAME_OF.items()
        for job in make_series(rules_for(game), [Kind.BEST], 1, 3, idea)
    )
    times = [timed(job)[1] for job in jobs]
    print(f"by idea: median {median(times):.3f} s, longest {max(times):.1f} s, of {len(times)}")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (ideas, marks, partner, course, hints, puzzles)}
    parts[sys.argv[1]](*sys.argv[2:])

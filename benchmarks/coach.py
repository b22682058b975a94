"""The coach's reasons and its puzzles: python benchmarks/coach.py

Times are the processor's, not the clock's.
"""

import time
from collections import Counter
from statistics import median

import harness  # noqa: F401
from flagged_moves import flagged_moves

from domino_desktop.ai.search.slices import finish
from domino_desktop.coach.puzzles.making import make_series
from domino_desktop.coach.puzzles.puzzle import Kind, kinds_for
from domino_desktop.coach.why.comparison import compare
from domino_desktop.engine.games import GAMES, rules_for


def timed(job):
    start = time.process_time()
    return finish(job), time.process_time() - start


def reasons():
    flagged = flagged_moves(10, effort=0.2)
    found = [timed(compare(match.view(), verdict.best, move)) for match, move, verdict in flagged]
    told = [comparison.told for comparison, _seconds in found]
    print(f"{sum(map(bool, told))} of {len(told)} faults get a reason")
    print(f"Comparing two moves takes {median(seconds for _, seconds in found):.2f} s")
    for name, kinds in (
        ("first", Counter(each[0].kind for each in told if each)),
        ("all", Counter(reason.kind for each in told for reason in each)),
    ):
        kind, count = kinds.most_common(1)[0]
        print(f"Commonest of {name} reasons: {kind.name}, {count / kinds.total():.0%}")


def puzzles():
    for kind in Kind:
        games = [rules for rules in map(rules_for, GAMES) if kind in kinds_for(rules)]
        jobs = (job for rules in games for job in make_series(rules, [kind], 1, 5))
        times = [timed(job)[1] for job in jobs]
        print(f"{kind}: median {median(times):.3f} s, longest {max(times):.1f} s, of {len(times)}")


if __name__ == "__main__":
    reasons()
    puzzles()

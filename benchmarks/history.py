"""The statistics with many stored matches, in processor time: python benchmarks/history.py"""

import statistics
import time
import tracemalloc
from dataclasses import replace
from functools import partial

from harness import open_window
from start_and_idle import start_ratio

from domino_desktop.career import history, ratings, trophies
from domino_desktop.career.store import Store
from domino_desktop.engine.games import GAMES, rules_for
from domino_desktop.storage.entries import Finished


def fill(first, limit):
    from random_play import random_match

    games = list(GAMES)
    samples = [
        Finished.of("", random_match(n, rules_for(games[n % len(games)]), 99), 0) for n in range(40)
    ]
    store = Store()
    for start in range(first, limit, 2000):
        batch = [
            replace(
                samples[n % 40],
                id=f"m{n}",
                fingerprint=f"f{n}",
                figures=[{**each, "deal_number": n + 1} for each in samples[n % 40].figures],
                played=1.7e9 + 600 * n,
                date=time.strftime("%Y-%m-%d %H:%M", time.gmtime(1.7e9 + 600 * n)),
            )
            for n in range(start, start + 2000)
        ]
        store.add_to_history(batch)
    tracemalloc.start()
    store.query(lambda db: history.overview(db, history.Filter()))
    peak = tracemalloc.get_traced_memory()[1] / 2**20
    tracemalloc.stop()
    for question in (ratings.rating_changes, trophies.cabinet_of):
        began = time.process_time()
        store.query(partial(question, profile=""))
        print(f"{limit} matches: {question.__name__} takes {time.process_time() - began:.2f} s")
    store.close()
    return peak


def opening(driver):
    driver.command("home")
    began = time.process_time()
    driver.window.command("statistics")
    driver.until(lambda: driver.screen.is_loaded)
    driver.window.repaint()
    return time.process_time() - began


def main():
    print("With no matches, the start takes", start_ratio(11))
    for start, limit in ((0, 10_000), (10_000, 100_000)):
        peak = fill(start, limit)
        driver = open_window()
        deadline = time.monotonic() + 2
        driver.until(lambda deadline=deadline: time.monotonic() > deadline)
        times = [opening(driver) for _ in range(6)]
        driver.close()
        first, later = times[0], statistics.median(times[1:])
        print(f"{limit} matches: opens in {first:.2f} s, then {later:.2f} s; reads {peak:.1f} MB")
        print("  the start takes", start_ratio(11), flush=True)


if __name__ == "__main__":
    main()

"""The start and the statistics with many stored matches, in processor time.

python benchmarks/history.py [start]
"""

import compileall
import os
import statistics
import subprocess
import sys
import time
import tracemalloc
from dataclasses import replace
from functools import partial

from harness import HOME, open_window

import domino_desktop
from domino_desktop.career import counting, history, ratings, trophies
from domino_desktop.career.figures import EDITION, figures_of
from domino_desktop.career.store import Store
from domino_desktop.engine.games import GAMES, rules_for
from domino_desktop.storage import tables
from domino_desktop.storage.entries import StoredMatch
from domino_desktop.storage.match_details import MatchDetails

NOW = time.time()
START = """
import os, sys, time
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from domino_desktop.__main__ import main
def watched(app):
    def look():
        (window,) = (each for each in app.topLevelWidgets() if hasattr(each, "stack"))
        if window.stack.top._shown and not window.controller.expecting:
            window.repaint()
            print(time.process_time(), flush=True)
            os._exit(0)
    timer = QTimer(app, interval=50)
    timer.timeout.connect(look)
    timer.start()
    return real()
real, QApplication.exec = QApplication.exec, watched
main([])
"""
"""Prints the processor time of all threads, once Home is filled and nothing is awaited."""


def fill(store, first, limit, unfinished=0, each_day=144):
    """Forty matches of all the games, over and over, each time as new deals that are rated.

    The last is played now, and the first of each day is its daily deal. All have been reviewed.
    """
    from random_play import random_match, random_position

    games, own = [rules_for(game) for game in GAMES], store.own_id("")

    def played_at(number):
        return NOW - (limit - number) * 86_400 / each_day

    def stored(number, match):
        seats = (own, *[""] * (len(match.players) - 1))
        details = MatchDetails(marks=(80.0,) * len(seats) * match.is_over)
        known = StoredMatch(f"m{number}", "", 0, seats, details)
        return counting.stored_match(known, match, played_at(number))

    def put(db, number):
        match, figures, strengths = samples[number % 40]
        when = time.strftime("%Y-%m-%d %H:%M", time.gmtime(played := played_at(number)))
        daily = "" if number % each_day else when[:10]
        match = replace(match, id=f"m{number}", played=played, date=when, daily=daily)
        rows = [{**each._asdict(), "deal_number": number + 1, "daily": daily} for each in figures]
        tables.put_match(db, match, rows, EDITION)
        tables.ask_to_rate(db, match.id, strengths)

    matches = (random_match(n, games[n % len(games)], 99) for n in range(40))
    samples = [(stored(0, each), figures_of(each), ratings.strengths_in(each)) for each in matches]
    store.change(*(partial(put, number=n) for n in range(first, limit)), ratings.bring_up_to_date)
    begun = [random_position(n, games[n % len(games)]) for n in range(40)]
    store.take_in((stored(limit + n, begun[n % 40]), begun[n % 40]) for n in range(unfinished))


def start_time(folder):
    places = os.environ | {"DOMINO_DESKTOP_HOME": str(folder), "QT_QPA_PLATFORM": "offscreen"}
    run = subprocess.run([sys.executable, "-c", START], env=places, capture_output=True, check=True)
    return float(run.stdout)


def starts(runs=7):
    compileall.compile_dir(domino_desktop.__path__[0], quiet=1)
    fill(store := Store(HOME / "full"), 0, 20_000, unfinished=2000)
    store.close()
    pairs = [(start_time(HOME / "empty"), start_time(HOME / "full")) for _ in range(runs + 1)]
    empty, full = map(statistics.median, zip(*pairs[1:], strict=True))
    print(f"With 2,000 unfinished and 20,000 finished matches, the start takes {full:.2f} s,")
    print(f"against {empty:.2f} s with none: {full / empty:.2f}x", flush=True)


def questions(store, count):
    tracemalloc.start()
    store.query(lambda db: history.overview(db, history.Filter()))
    peak = tracemalloc.get_traced_memory()[1] / 2**20
    tracemalloc.stop()
    for question in (ratings.rating_changes, trophies.cabinet_of):
        began = time.process_time()
        store.query(partial(question, profile=""))
        print(f"{count} matches: {question.__name__} takes {time.process_time() - began:.2f} s")
    return peak


def opening(driver):
    driver.command("home")
    began = time.process_time()
    driver.window.command("statistics")
    driver.until(lambda: driver.screen.is_loaded)
    driver.window.repaint()
    return time.process_time() - began


def main():
    starts()
    for start, limit in () if sys.argv[1:] else ((0, 10_000), (10_000, 100_000)):
        fill(store := Store(), start, limit)
        peak = questions(store, limit)
        store.close()
        driver = open_window()
        deadline = time.monotonic() + 2
        driver.until(lambda deadline=deadline: time.monotonic() > deadline)
        times = [opening(driver) for _ in range(6)]
        driver.close()
        first, later = times[0], statistics.median(times[1:])
        print(f"{limit} matches: opens in {first:.2f} s, then {later:.2f} s; reads {peak:.1f} MB")


if __name__ == "__main__":
    main()

"""Kills play at random moments, and a migration at each: python benchmarks/kills.py [KILLS]"""

import os
import random
import shutil
import sys
from dataclasses import replace
from functools import partial
from importlib import import_module
from itertools import count
from pathlib import Path

from harness import HOME

from domino_desktop.career.ratings import rating_changes
from domino_desktop.career.store import Store
from domino_desktop.storage.drafts import every_draft
from domino_desktop.storage.progress import KINDS
from domino_desktop.storage.settings import load_settings

SAMPLES = Path(__file__).parents[1] / "tests" / "storage" / "formats"


def contents(folder):
    """By name, since each migration gives ids of its own."""
    os.environ["DOMINO_DESKTOP_HOME"] = str(folder)
    (settings, notices), store = load_settings(), Store()
    people = {
        each.name: (
            each.matches,
            {replace(e, profile="") for k in KINDS.values() for e in store.progress(k, each.id)},
            store.query(partial(rating_changes, profile=each.id)),
        )
        for each in store.profiles()
    }
    matches = {
        each.id: (each.record, [store.player(own).name for own in each.profiles.values()])
        for each in store.every_match()
    }
    found = people, matches, settings, list(every_draft(folder)), notices, store.take_notices()
    store.close()
    return found


def migrations(sample):
    from killed_migration import kill_migration

    whole = contents(shutil.copytree(SAMPLES / sample, HOME / sample))
    for number in count(1):
        folder = shutil.copytree(SAMPLES / sample, HOME / "killed")
        is_killed = kill_migration(folder, count=number, start_method="fork")
        assert contents(folder) == whole, number
        shutil.rmtree(folder)
        if not is_killed:
            break
    print(f"Migrating {sample}, a kill at each of {number - 1} steps lost nothing.", flush=True)


def main(kills=200):
    from killing import Shown, kill_once

    # Each player is forked with the screens loaded, which halves its cost.
    for screen in ("match.match_screen", "puzzles.puzzle_screen", "teacher.pack_cover"):
        import_module(f"domino_desktop.ui.screens.{screen}")
    import_module("domino_desktop.ui.shell.controller_thread")
    chance, shown = random.Random(1), Shown()
    for number in range(1, kills + 1):
        kill_once(HOME / "play", chance, shown, "fork")
        if number % 20 == 0 or number == kills:
            done, works = (len(shown.told[each]) for each in ("done", "handed in"))
            counts = f"{len(shown.places)} matches, {done} things done and {works} hand-ins"
            print(f"{number} kills over {counts} lost nothing that was shown.", flush=True)
    matches = list(map(Store(HOME / "play").load, shown.places))
    games, dailies = {each.rules.game for each in matches}, [each for each in matches if each.daily]
    crowded = [each for each in matches if each.rules.players == 8]
    print(f"{len(games)} games, {len(dailies)} daily deals, {len(crowded)} matches of eight seats.")
    migrations("1-played")
    migrations("1.2.1")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

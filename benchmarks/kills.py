"""Kills play at random moments, and a migration at each: python benchmarks/kills.py [KILLS]"""

import random
import shutil
import sys
from importlib import import_module
from itertools import count
from pathlib import Path

from harness import HOME

from domino_desktop.career.store import Store
from domino_desktop.storage.progress import LessonProgress

FIRST_RELEASE = Path(__file__).parents[1] / "tests" / "storage" / "formats" / "1-played"


def contents(folder):
    store = Store(folder)
    records = {kept.id: kept.record for kept in store.every_match()}
    found = records, store.profiles(), set(store.progress(LessonProgress)), store.take_notices()
    store.close()
    return found


def main(kills=200):
    from killing import Shown, kill_migration, kill_once

    # Each player is forked with the screens loaded, which halves its cost.
    for screen in ("match.match_screen", "puzzles.puzzle_screen", "teacher.pack_cover"):
        import_module(f"domino_desktop.ui.screens.{screen}")
    import_module("domino_desktop.ui.shell.controller_thread")
    chance, shown = random.Random(1), Shown()
    for number in range(1, kills + 1):
        kill_once(HOME / "play", chance, shown, "fork")
        if number % 20 == 0 or number == kills:
            counts = f"{len(shown.places)} matches and {len(shown.solved)} puzzles and steps"
            print(f"{number} kills over {counts} lost nothing that was shown.", flush=True)
    matches = list(map(Store(HOME / "play").load, shown.places))
    games, dailies = {each.rules.game for each in matches}, [each for each in matches if each.daily]
    crowded = [each for each in matches if each.rules.players == 8]
    print(f"{len(games)} games, {len(dailies)} daily deals, {len(crowded)} matches of eight seats.")
    whole = contents(shutil.copytree(FIRST_RELEASE, HOME / "whole"))
    for number in count(1):
        folder = shutil.copytree(FIRST_RELEASE, HOME / f"migration {number}")
        if not kill_migration(folder, count=number):
            break
        assert contents(folder) == whole
    print(f"A migration killed at each of its {number - 1} statements lost nothing.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

"""Kills real play, and checks that all that was shown survives."""

import multiprocessing
import time
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from functools import partial

from killed_player import HANDED_IN, play
from stocking import overview

from domino_desktop.career.daily import calendar_of, day_of
from domino_desktop.career.store import Store
from domino_desktop.storage.progress import (
    LessonProgress,
    MedalProgress,
    PuzzleProgress,
    SolvedBoard,
)
from domino_desktop.storage.settings import load_settings
from domino_desktop.teaching.shelf import Shelf
from domino_desktop.teaching.work import read_work


@dataclass
class Shown:
    """What reached the window, over all the kills in one folder."""

    places: dict = field(default_factory=dict)
    """By match, its last round and move."""
    unchecked: set = field(default_factory=set)
    """The matches that have not yet been found finished and counted."""
    told: dict = field(default_factory=lambda: defaultdict(set))
    """The puzzles, steps, boards and medals that were "done", and the pupils' work that was
    "handed in" or "gathered"."""


def kill_once(folder, chance, shown, start_method="spawn"):
    context = multiprocessing.get_context(start_method)
    heard, told = context.Pipe(duplex=False)
    game = context.Process(target=play, args=(chance.randrange(10**8), folder, told), daemon=True)
    game.start()
    told.close()
    reports = [heard.recv()]
    for _ in range(chance.randint(0, 24)):
        if reports[-1][0] != "move" and chance.random() < 0.2:
            break
        reports.append(heard.recv())
    time.sleep(chance.uniform(0, chance.choice((0.02, 0.5))))
    assert game.is_alive(), "the game stopped by itself"
    game.kill()
    game.join()
    with heard, suppress(EOFError):
        while True:
            reports.append(heard.recv())
    for kind, *words in reports:
        if kind == "move":
            shown.places[words[0]] = tuple(words[1:])
            shown.unchecked.add(words[0])
        else:
            shown.told[kind].update(words)
    _check(folder, shown)


def _check(folder, shown):
    store = Store(folder)
    names = [profile.id for profile in store.profiles()]
    unfinished = {summary.id for summary in store.unfinished()}
    counted = [outcome.match_id for name in names for outcome in overview(store, name).outcomes]
    for match_id in shown.places:
        assert counted.count(match_id) + (match_id in unfinished) == 1
    for match_id in shown.unchecked.copy():
        match = store.load(match_id)
        assert (len(match.rounds), len(match.round.events)) >= shown.places[match_id]
        assert (match_id in counted) == match.is_over
        if match.is_over:
            shown.unchecked.remove(match_id)
            question = partial(calendar_of, profile=match.players[0].profile, today=date.today())
            assert not match.daily or day_of(match) in store.query(question).results
    steps = {each.item for each in store.progress(LessonProgress) if each.done}
    puzzles = {each.item for each in store.progress(PuzzleProgress) if each.stars}
    others = {each.item for kind in (SolvedBoard, MedalProgress) for each in store.progress(kind)}
    assert shown.told["done"] <= steps | puzzles | others
    _check_work(folder, shown)
    assert not store.take_notices() and not load_settings(folder)[1]
    store.close()


def _check_work(folder, shown):
    shelf = Shelf(folder)
    works = [read_work(path.read_bytes()) for path in (folder / HANDED_IN).glob("*.dominowork")]
    assert shown.told["handed in"] <= {(each.pack_id, each.pupil.id) for each in works}
    assert all(pupil in shelf.work(pack) for pack, pupil in shown.told["gathered"])
    shelf.labels(), shelf.classes()
    assert not shelf.faults

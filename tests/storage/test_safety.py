"""Crashes, refusing disks, damage and data from other releases."""

import errno
import gzip
import os
import random
import shutil
import sqlite3
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest
from killing import kill_once
from random_play import random_match, random_position

from domino_desktop.ai.slices import finish
from domino_desktop.engine.games import rules_for
from domino_desktop.engine.match import Player
from domino_desktop.storage import backup, database, history, spreadsheet, tables
from domino_desktop.storage.notices import Topic
from domino_desktop.storage.settings import FILE_NAME, Settings, load_settings, save_settings
from domino_desktop.storage.store import Store

FIXTURES = Path(__file__).parent / "formats"
RULES = rules_for("Muggins", target=40)
PLAYING = random_position(1, rules_for("Draw"))


def played(store, profile=""):
    return store.query(lambda db: history.overview(db, history.Filter(profile))).played


def topics(store):
    return [notice.topic for notice in store.take_notices()]


def filled(count=5, folder=None):
    store = Store(folder)
    for seed in range(count):
        store.save(f"m{seed}", random_match(seed, RULES))
    store.save("open", PLAYING)
    store.mark_lesson("halves")
    return store


def test_kills_at_random_moments_lose_nothing_that_was_shown(home):
    chance, shown = random.Random(1), {}
    for _ in range(4):
        kill_once(home, chance, shown)
    assert shown


class PowerCut(BaseException):
    pass


STEPS = [
    (Path, "mkdir"),
    (Path, "open"),
    (os, "fsync"),
    (Path, "replace"),
    (Path, "unlink"),
    (tables, "_count"),
]


def failing(patch, owner, name, call, error):
    real, calls = getattr(owner, name), []

    def fail(*arguments, **options):
        calls.append(1)
        if len(calls) > call:
            raise error
        return real(*arguments, **options)

    patch.setattr(owner, name, fail)
    return calls


@pytest.mark.parametrize("call", [0, 1])
@pytest.mark.parametrize("error", [OSError(errno.ENOSPC, "No space left"), PowerCut()])
@pytest.mark.parametrize(("owner", "name"), STEPS)
def test_a_save_that_fails_at_any_step_leaves_the_match_whole_and_counted_once(
    monkeypatch, owner, name, error, call
):
    won = random_match(1, RULES)
    nearly, store = won.at(won.round.states()[-2]), Store()
    store.save("a", nearly)
    with monkeypatch.context() as patch:
        calls = failing(patch, owner, name, call, error)
        with suppress(PowerCut):
            store.save("a", won)
    if isinstance(error, OSError):
        assert store.retry()
        told = topics(store)
        assert told == [Topic.DISK_FULL, Topic.SAVING_AGAIN] or (
            not told and len(calls) <= call + 1
        )
    later = Store()
    found = later.load("a")
    assert found == won or (isinstance(error, PowerCut) and found == nearly)
    assert (played(later), len(later.unfinished())) == (found.is_over, not found.is_over)


def test_play_goes_on_without_a_disk_and_is_saved_when_it_returns(home):
    home.write_text("a file where the folder should be")
    store = filled(2)
    assert not store.saving
    assert store.load("open") == PLAYING
    assert Topic.NOT_SAVING in topics(store)
    home.unlink()
    assert store.retry()
    assert (played(Store()), Store().load("open"), Store().lessons_done()) == (
        2,
        PLAYING,
        {"halves"},
    )


def test_a_damaged_match_is_set_aside_and_its_readable_moves_recovered(home):
    Store().save("open", PLAYING)
    path = home / "playing/open.domino"
    damaged = path.read_bytes() + b"1: \xff\0\0\0"
    path.write_bytes(damaged)
    store = Store()
    assert store.load("open") == PLAYING
    (notice,) = store.take_notices()
    assert (notice.topic, notice.path.read_bytes()) == (Topic.MATCH_DAMAGED, damaged)


def test_a_wrecked_history_is_set_aside_and_its_matches_recovered(home):
    filled().close()
    path = home / database.FILE_NAME
    damaged = bytes(2000) + path.read_bytes()[2000:]
    path.write_bytes(damaged)
    store = Store()
    assert (played(store), store.lessons_done()) == (5, {"halves"})
    (notice,) = store.take_notices()
    assert (notice.topic, notice.path.read_bytes()) == (Topic.DATA_DAMAGED, damaged)


def test_data_from_a_newer_release_is_left_untouched(home):
    filled().close()
    db = sqlite3.connect(home / database.FILE_NAME)
    db.execute("PRAGMA user_version = 99")
    db.close()
    (home / FILE_NAME).write_text('{"version": 99, "theme": "wood"}')
    (home / "playing/next.domino").write_text("Dominoes record 2\nGame: Train\n")
    before = {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}
    store = Store()
    store.save("new", random_match(9, RULES))
    store.unfinished()
    assert {Topic.DATA_NEWER, Topic.MATCH_NEWER} == set(topics(store))
    assert [notice.topic for notice in save_settings(Settings())] == [Topic.SETTINGS_NEWER]
    store.close()
    assert all(path.read_bytes() == data for path, data in before.items())
    assert Store().load("new").is_over


@pytest.mark.parametrize("name", ["<b>", "O'Neil", "../x", "#", "=1+1"])
def test_a_name_stays_text_in_the_history_and_the_spreadsheet(name, tmp_path):
    match, store = random_match(1, RULES), Store()
    store.save("a", replace(match, players=(Player(name), match.players[1])))
    assert [profile.name for profile in store.query(history.profiles)] == [name]
    finish(spreadsheet.exporting(store, history.Filter(name), tmp_path / "a.csv"))
    cell = (tmp_path / "a.csv").read_text().splitlines()[1].split(",")[0]
    assert cell == (f'"\'{name}"' if name[0] == "=" else f'"{name}"')


def test_restoring_twice_adds_nothing_more(tmp_path):
    path = tmp_path / "all.dominobackup"
    finish(backup.backing_up(filled(), path, Settings()))
    other = Store(tmp_path / "other")
    assert [finish(backup.restoring(other, path)).added for _ in range(2)] == [6, 0]
    assert (played(other), other.load("open"), other.lessons_done()) == (5, PLAYING, {"halves"})


def test_a_mangled_backup_is_restored_in_part_or_refused(tmp_path):
    path, chance, outcomes = tmp_path / "all.dominobackup", random.Random(1), set()
    finish(backup.backing_up(filled(2), path, Settings()))
    packed, store = path.read_bytes(), Store(tmp_path / "other")
    values = [None, -1, 1e300, "", "../x", [], [[]], {}, {"id": 3}, True, "\ud800"]
    match = {"id": "x", "record": "Dominoes record 1\nGame: Draw\n", "played": 1e9, "accuracy": []}
    for _ in range(300):
        at = chance.randrange(len(packed))
        value = chance.choice(
            [chance.choice(values), {**match, chance.choice(list(match)): chance.choice(values)}]
        )
        line = backup._line(chance.choice(["match", "settings", "lessons"]), value)
        cut = packed[:at] + chance.randbytes(3) + packed[at + chance.choice((3, 10**6)) :]
        path.write_bytes(chance.choice([cut, gzip.compress(b"Domino Desktop backup 1\n" + line)]))
        try:
            outcomes.add(finish(backup.restoring(store, path)).whole)
        except backup.BackupError as error:
            outcomes.add(type(error))
    assert {False, backup.BackupError} <= outcomes
    assert store.saving
    assert played(store) <= 2


def test_mangled_settings_give_usable_values_and_keep_the_damaged_file(home):
    chance = random.Random(1)
    save_settings(Settings(theme="wood", volume=5))
    whole = (home / FILE_NAME).read_bytes()
    for _ in range(300):
        at = chance.randrange(len(whole))
        patch = chance.choice([chance.randbytes(2), b"[" * 9000, b"9" * 5000, b"null", b'"'])
        (home / FILE_NAME).write_bytes(whole[:at] + patch + whole[at + chance.randrange(6) :])
        settings, notices = load_settings()
        assert settings.theme in ("felt", "wood")
        assert 0 <= settings.volume <= 100
        assert all(notice.path.exists() for notice in notices)
    assert list(home.glob("*damaged*"))


def test_what_format_1_stored_still_opens_whole(home, tmp_path):
    shutil.copytree(FIXTURES / "1", home)
    settings, notices = load_settings()
    assert (settings.theme, settings.rule_sets[0][0], notices) == ("wood", "Club", ())
    restored = Store(tmp_path / "other")
    assert finish(backup.restoring(restored, home / "all.dominobackup")).settings == settings
    for store in (Store(), restored):
        assert (played(store, "Zoë"), store.lessons_done()) == (3, {"halves", "blank"})
        (summary,) = store.unfinished()
        assert (summary.rules.game, len(store.load(summary.id).round.events)) == ("Sniff", 6)
        assert store.query(lambda db: history.overview(db, history.Filter("Zoë"))).accuracy == 80
        assert not store.take_notices()


def test_replayed_deals_count_as_a_match_but_not_as_fresh_luck():
    store, match = Store(), random_match(1, rules_for("Block", target=30))
    store.save("first", match, 1e9)
    once = store.query(lambda db: history.fairness(db, history.Filter()))
    store.save("again", replace(match, date="2026-01-02"), 2e9)
    assert played(store) == 2
    assert store.query(lambda db: history.fairness(db, history.Filter())) == once
    assert once.player.pips.count == len(match.rounds)

"""Crashes, refusing disks, damage and data from other releases."""

import errno
import itertools
import os
import random
import shutil
import sqlite3
import sys
import time
import tracemalloc
from contextlib import closing, suppress
from pathlib import Path, PureWindowsPath

import pytest
from killing import Shown, kill_once
from random_play import random_match
from stocking import PLAYING, RULES, filled, overview, played, topics

from domino_desktop import read_record
from domino_desktop.career.store import Store
from domino_desktop.storage import database, files, in_play, recovery, schema, tables
from domino_desktop.storage.notices import Topic
from domino_desktop.storage.settings import FILE_NAME, Settings, load_settings, save_settings


def test_kills_at_random_moments_lose_nothing_that_was_shown(home):
    chance, shown = random.Random(1), Shown()
    for _ in range(4):
        kill_once(home, chance, shown)
    assert shown.places


class PowerCut(BaseException):
    pass


STEPS = [
    (Path, "mkdir"),
    (Path, "open"),
    (os, "fsync"),
    (Path, "replace"),
    (Path, "unlink"),
    (tables, "put_match"),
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
    assert (played(Store()), Store().load("open"), Store().lessons_done("")) == (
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
    assert (played(store), store.lessons_done("")) == (5, {"halves"})
    (notice,) = store.take_notices()
    assert (notice.topic, notice.path.read_bytes()) == (Topic.DATA_DAMAGED, damaged)


@pytest.mark.parametrize("part", [b"Leader: ", b'"done":true'])
def test_damage_inside_a_value_is_noticed_and_loses_nothing(home, part):
    filled().close()
    path = home / database.FILE_NAME
    path.write_bytes(path.read_bytes().replace(part, part.upper()))
    store = Store()
    assert (store.load("m1"), store.lessons_done("")) == (random_match(1, RULES), {"halves"})
    assert topics(store) == [Topic.DATA_DAMAGED]


def test_the_history_and_its_copy_each_bring_the_other_back(home):
    filled().close()
    path = home / database.FILE_NAME
    recovery.last_good(path).write_bytes(b"wrecked")
    store = Store()
    assert (played(store), topics(store)) == (5, [])
    store.close()
    path.unlink()
    store = Store()
    assert (played(store), topics(store)) == (5, [Topic.DATA_MISSING])


def test_with_its_copy_gone_a_damaged_history_loses_only_what_is_damaged(home):
    filled().close()
    path = home / database.FILE_NAME
    recovery.last_good(path).unlink()
    path.write_bytes(path.read_bytes().replace(b"Deal number: 3\n", b"Deal number: 9\n"))
    store = Store()
    assert (played(store), store.load("m2"), store.lessons_done("")) == (4, None, {"halves"})
    assert topics(store) == [Topic.DATA_DAMAGED]


def test_a_finished_match_keeps_its_file_until_the_copy_holds_it(home):
    store, copy = filled(0), recovery.last_good(home / database.FILE_NAME)
    copy.unlink()
    copy.mkdir()
    store.save("a", random_match(1, RULES))
    assert (store.saving, played(store), (home / "playing/a.domino").exists()) == (True, 1, True)
    copy.rmdir()
    store.note_lesson("", "blank")
    assert not (home / "playing/a.domino").exists()
    with closing(sqlite3.connect(copy)) as db:
        assert db.execute("SELECT id FROM matches").fetchall() == [("a",)]


def test_unfinished_matches_are_listed_with_no_replay_and_their_files_are_records(
    home, monkeypatch
):
    filled(0).close()
    assert read_record((home / "playing/open.domino").read_bytes()) == PLAYING
    monkeypatch.setattr(in_play, "read_readable", None)
    assert [each.scores for each in Store().unfinished()] == [PLAYING.scores]


def test_data_from_a_newer_release_is_left_untouched(home):
    filled().close()
    db = sqlite3.connect(home / database.FILE_NAME)
    db.execute("PRAGMA user_version = 99")
    db.close()
    (home / FILE_NAME).write_text('{"version": 99, "theme": "wood"}')
    (home / "playing/next.domino").write_text("Dominoes record 99\nGame: Train\n")
    before = {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}
    store = Store()
    store.save("new", random_match(9, RULES))
    store.unfinished()
    assert {Topic.DATA_NEWER, Topic.MATCH_NEWER} == set(topics(store))
    assert [notice.topic for notice in save_settings(Settings())] == [Topic.SETTINGS_NEWER]
    store.close()
    assert all(path.read_bytes() == data for path, data in before.items())
    assert Store().load("new").is_over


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


def test_no_settings_are_written_that_cannot_be_read():
    settings = Settings(rule_sets=(("Club", "Dominoes record 1"),))
    assert not save_settings(settings)
    (notice,) = save_settings(Settings(last_game="1: pass\n" * 300_000))
    assert (notice.topic, load_settings()) == (Topic.SETTINGS_NOT_SAVED, (settings, ()))


def test_huge_settings_are_kept_aside_without_being_read_into_memory(home):
    home.mkdir()
    with (home / FILE_NAME).open("wb") as file:
        file.truncate(size := 30_000_000)
    tracemalloc.start()
    settings, (notice,) = load_settings()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (settings, notice.path.stat().st_size) == (Settings(), size)
    assert peak < size / 2


@pytest.mark.parametrize("size", [0, 1, 99, 100, 5000])
def test_a_history_cut_to_a_stub_is_kept_and_its_last_good_copy_used(home, size):
    filled().close()
    path = home / database.FILE_NAME
    path.write_bytes(stub := path.read_bytes()[:size])
    store = Store()
    assert played(store) == 5
    (notice,) = store.take_notices()
    assert (notice.topic, notice.path.read_bytes()) == (Topic.DATA_DAMAGED, stub)


@pytest.mark.skipif(os.name != "posix", reason="Windows lets nobody delete an open file")
@pytest.mark.parametrize("part", ["", "playing", "playing/open.domino", "history.sqlite"])
@pytest.mark.parametrize(
    "then",
    [
        lambda store: store.save("open", PLAYING),
        lambda store: list(store.every_match()),
        Store.retry,
        Store.close,
    ],
)
def test_what_is_deleted_during_play_is_saved_again(home, part, then):
    store = filled(2)
    (shutil.rmtree if (home / part).is_dir() else os.remove)(home / part)
    then(store)
    assert topics(store) == [Topic.DATA_DELETED]
    later = Store()
    assert (played(later), later.load("open"), later.lessons_done("")) == (2, PLAYING, {"halves"})


def test_the_last_match_played_comes_first_whatever_the_clock_says(monkeypatch):
    store = Store()
    for match_id, now in (("a", 2e9), ("b", 1.5e9), ("c", 1e9), ("b", 0.5e9)):
        monkeypatch.setattr(time, "time", lambda now=now: now)
        store.save(match_id, PLAYING)
    store.save("restored", PLAYING, 3e9)
    assert [each.id for each in Store().unfinished()] == ["b", "c", "a", "restored"]


def test_finished_matches_keep_their_order_and_their_dates_when_the_clock_goes_back(monkeypatch):
    store = Store()
    for seed, now in enumerate((2e9, 1e9, 1.5e9)):
        monkeypatch.setattr(time, "time", lambda now=now: now)
        store.save(f"m{seed}", random_match(seed, RULES))
    listed = [(each.match_id, each.date[:4]) for each in overview(store).outcomes]
    assert listed == [("m0", "2033"), ("m1", "2001"), ("m2", "2017")]


@pytest.mark.parametrize("method", ["replace", "unlink"])
def test_a_file_that_is_held_for_a_moment_raises_no_alarm(monkeypatch, method):
    real, refusals = getattr(Path, method), itertools.cycle([True, True, False])

    def held(*arguments):
        if next(refusals):
            raise PermissionError(errno.EACCES, "in use by a scanner")
        return real(*arguments)

    monkeypatch.setattr(Path, method, held)
    monkeypatch.setattr(time, "sleep", lambda _seconds: None)
    store = filled(1)
    assert (topics(store), played(store), len(store.unfinished())) == ([], 1, 1)


@pytest.mark.skipif(os.name != "posix", reason="it needs fcntl")
@pytest.mark.parametrize("works", [True, False])
def test_a_mac_flushes_the_drive_or_else_syncs(monkeypatch, tmp_path, works):
    import fcntl

    calls = []

    def full_flush(_descriptor, _command):
        calls.append("full")
        if not works:
            raise OSError(errno.ENOTSUP, "not on this disk")

    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        patch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
        patch.setattr(fcntl, "fcntl", full_flush)
        patch.setattr(os, "fsync", lambda _descriptor: calls.append("fsync"))
        files.write_file(tmp_path / "a", b"1")
    assert calls == (["full"] if works else ["full", "fsync"]) * 2


def test_running_out_of_memory_is_an_error_that_leaves_the_old_file(tmp_path):
    files.write_file(path := tmp_path / "a", b"old")
    with pytest.raises(OSError, match=os.strerror(errno.ENOMEM)), files.replacing(path):
        raise MemoryError
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"old"]


def test_a_history_on_a_server_gets_an_address_that_sqlite_takes():
    uri = schema.reading_uri(PureWindowsPath(r"\\server\share\a b.sqlite"), "immutable=1")
    assert uri == "file:////server/share/a%20b.sqlite?immutable=1"
    assert schema.reading_uri(PureWindowsPath("C:/a"), "mode=ro") == "file:///C:/a?mode=ro"

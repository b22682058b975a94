"""What each version stored still opens whole. `1-played` is the first release's own real play."""

import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path

import pytest
from killing import kill_migration
from random_play import random_match
from stocking import RULES, overview, played, topics

from domino_desktop import read_record, write_record
from domino_desktop.ai.search.slices import finish
from domino_desktop.career import history, match_store
from domino_desktop.career.daily import calendar_of
from domino_desktop.career.restore import restoring
from domino_desktop.career.store import Profile, Store
from domino_desktop.storage import database, schema
from domino_desktop.storage.entries import Finished
from domino_desktop.storage.notices import Topic
from domino_desktop.storage.progress import LessonProgress
from domino_desktop.storage.settings import load_settings, save_settings

FIXTURES = Path(__file__).parent / "formats"
STEPS = {"halves", "blank", "doublet"}


@pytest.fixture
def old_home(home):
    return shutil.copytree(FIXTURES / "1-played", home)


def check_played(store):
    assert {each.name: each.matches for each in store.profiles()} == {"Zoë": 6, "": 1, "Илья": 2}
    assert store.profiles()[0].name == "Zoë"
    assert [store.lessons_done(name) for name in ("Zoë", "", "Илья")] == [STEPS, set(), set()]
    outcomes = overview(store, "Zoë").outcomes
    scores = [(13, 47), (36, 24), (15, 54), (76, 0), (15, 50), (8, 39)]
    assert [(each.score, each.against) for each in outcomes] == scores
    assert [each.undo for each in outcomes] == [0, 0, 0, 1, 0, 0]
    assert [each.accuracy is not None for each in outcomes] == [0, 0, 1, 0, 0, 0]
    (summary,) = store.unfinished()
    assert (summary.rules.game, summary.rules.drawing, summary.scores) == (
        "Muggins",
        "free",
        (0, 5),
    )


def test_a_folder_and_a_backup_of_the_first_release_open_whole(old_home, tmp_path):
    restored = Store(tmp_path / "other")
    assert finish(restoring(restored, old_home / "all.dominobackup")).whole
    for store in (Store(), Store(), restored):
        check_played(store)
        assert not store.take_notices()
    assert finish(restoring(Store(), old_home / "all.dominobackup")).present == 9


def test_old_matches_keep_their_records_and_fingerprints(old_home):
    for past in Store().every_finished():
        match = read_record(past.record)
        new = Finished.of(past.id, match, past.played)
        assert read_record(write_record(match)) == match
        assert replace(new, record=past.record, date=past.date, accuracy=past.accuracy) == past


def test_old_matches_count_before_they_have_been_replayed(old_home, monkeypatch):
    monkeypatch.setattr(match_store, "_REFRESHED_AT_ONCE", 0)
    store = Store()
    before = overview(store, "Zoë")
    while store.refresh_figures(3):
        pass
    assert overview(store, "Zoë") == before
    assert all(past.edition for past in store.every_finished())


@pytest.mark.parametrize(
    "statement", ["DROP TABLE", "PRAGMA user_version =", "REPLACE INTO matches", "REPLACE INTO pro"]
)
def test_a_migration_that_is_killed_loses_nothing(old_home, statement):
    assert kill_migration(old_home, statement)
    check_played(store := Store())
    assert not store.take_notices()


def test_an_old_history_on_a_disk_that_takes_no_writes_is_still_read(old_home, monkeypatch):
    real, before = sqlite3.connect, (old_home / database.FILE_NAME).read_bytes()

    def read_only(path, **options):
        if isinstance(path, Path):
            return real(schema.reading_uri(path, "mode=ro"), uri=True, **options)
        return real(path, **options)

    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", read_only)
        check_played(store := Store())
    assert topics(store) == [Topic.READ_ONLY]
    assert (old_home / database.FILE_NAME).read_bytes() == before
    assert store.retry()
    check_played(Store())


def test_a_wrecked_old_history_is_recovered(old_home):
    path = old_home / database.FILE_NAME
    path.write_bytes(bytes(2000) + path.read_bytes()[2000:])
    check_played(store := Store())
    assert topics(store) == [Topic.DATA_DAMAGED]


def test_only_the_last_game_takes_the_new_default_and_only_once(old_home, tmp_path):
    settings, notices = load_settings()
    headers = settings.last_game, settings.rule_sets[0][1], settings.set_up[0]
    assert [read_record(header).rules.drawing for header in headers] == ["instead", "free", "free"]
    assert (settings.theme, notices) == ("wood", ())
    backed_up = finish(restoring(Store(tmp_path / "other"), old_home / "all.dominobackup")).settings
    assert backed_up.last_game == settings.last_game
    chosen = replace(settings, last_game=settings.last_game.replace("instead", "free"))
    save_settings(chosen)
    assert load_settings() == (chosen, ())


def test_the_sample_of_version_1_opens_whole(home, tmp_path):
    shutil.copytree(FIXTURES / "1", home)
    settings, notices = load_settings()
    assert (settings.theme, settings.rule_sets[0][0], notices) == ("wood", "Club", ())
    restored = Store(tmp_path / "other")
    assert finish(restoring(restored, home / "all.dominobackup")).settings == settings
    for store in (Store(), restored):
        assert (played(store, "Zoë"), store.lessons_done("Zoë")) == (3, {"halves", "blank"})
        (summary,) = store.unfinished()
        assert (summary.rules.game, len(store.load(summary.id).round.events)) == ("Sniff", 6)
        assert overview(store, "Zoë").accuracy == 80
        assert not store.take_notices()


def test_a_migrated_database_has_the_tables_of_a_new_one(old_home):
    query = "SELECT sql FROM sqlite_master ORDER BY name"
    with closing(schema.create(None)) as new:
        assert Store().query(lambda db: list(db.execute(query))) == list(new.execute(query))


def test_the_sample_of_version_2_opens_whole(home, tmp_path):
    shutil.copytree(FIXTURES / "2", home)
    settings, notices = load_settings()
    assert (settings.profile, notices) == ("Zoë", ())
    assert read_record(settings.last_game).rules.drawing == "free"
    restored = Store(tmp_path / "other")
    assert finish(restoring(restored, home / "all.dominobackup")).settings == settings
    for store in (Store(), restored):
        assert store.profiles() == (Profile("Zoë", "moon", 3), Profile("Илья", "", 1))
        assert store.progress(LessonProgress, "Zoë") == [
            LessonProgress("Zoë", "halves", True, 3, 1)
        ]
        assert [(each.item, each.stars) for each in store.puzzles("Zoë")] == [("p1", 3)]
        assert store.query(partial(calendar_of, profile="Zoë", today=date(2026, 3, 3))).streak == 1
        assert overview(store, "Zoë").accuracy == 80
        assert [each.players[1].regular for each in store.unfinished()] == ["fox"]
        assert not store.take_notices()


def test_a_later_releases_game_is_counted_and_never_taken_for_damage():
    store, past = Store(), Finished.of("a", random_match(1, RULES), 1e9)
    figures = [{**past.figures[0], "new_figure": 1}]
    store.add_to_history(
        [replace(past, record=past.record.replace("Muggins", "X"), figures=figures)]
    )
    assert store.query(lambda db: history.past_matches(db, history.Filter(), 0, 9)) == ()
    assert (topics(store), played(store)) == ([Topic.DATA_NEWER], 1)

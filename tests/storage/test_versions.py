"""What each version stored still opens whole.

`1-played` is the first release's own real play. `1.2.1` was made by that release, which also wrote
down what it read there.
"""

import json
import shutil
import sqlite3
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path

import pytest
from killed_migration import kill_migration
from random_play import random_match
from stocking import RULES, names_of, overview, played, topics

from domino_desktop import read_record
from domino_desktop.__main__ import main
from domino_desktop.ai.search.slices import finish
from domino_desktop.career import backup, counting, history, ratings
from domino_desktop.career import store as store_module
from domino_desktop.career.daily import calendar_of
from domino_desktop.career.figures import fingerprint_of
from domino_desktop.career.profile_queries import head_to_head
from domino_desktop.career.recognising import recognising
from domino_desktop.career.restore import Restored, restoring
from domino_desktop.career.store import Store
from domino_desktop.career.trophies import cabinet_of
from domino_desktop.club.standing import standing_of
from domino_desktop.coach.position_draft import PositionDraft
from domino_desktop.logic.attempt import resumed
from domino_desktop.logic.board_file import load_board
from domino_desktop.play.match_draft import Draft
from domino_desktop.storage import database, schema, tables
from domino_desktop.storage.drafts import PACK, POSITION
from domino_desktop.storage.match_details import IdeaTally
from domino_desktop.storage.notices import Topic
from domino_desktop.storage.progress import BoardInPlay, LessonProgress, SolvedBoard
from domino_desktop.storage.settings import FILE_NAME, Settings, load_settings, save_settings
from domino_desktop.teaching.draft import loading_draft
from domino_desktop.teaching.markbook import markbook

FIXTURES = Path(__file__).parent / "formats"
STEPS = {"halves", "blank", "doublet"}
SAID = json.loads((FIXTURES / "1.2.1" / "as-1.2.1-read-it.json").read_bytes())
OLD_SETTINGS = json.loads((FIXTURES / "1.2.1" / FILE_NAME).read_bytes())


@pytest.fixture
def old_home(home):
    return shutil.copytree(FIXTURES / "1-played", home)


@pytest.fixture
def last_home(home):
    return shutil.copytree(FIXTURES / "1.2.1", home)


def rating_history(store, profile):
    changes = store.query(partial(ratings.rating_changes, profile=profile))
    return {family.value: [each.after for each in own] for family, own in changes.items()}


def check_played(store):
    ids = names_of(store)
    assert {each.name: each.matches for each in store.profiles()} == {"Zoë": 6, "": 1, "Илья": 2}
    assert store.profiles()[0].name == "Zoë"
    assert [store.lessons_done(ids[name]) for name in ("Zoë", "", "Илья")] == [STEPS, set(), set()]
    outcomes = overview(store, ids["Zoë"]).outcomes
    scores = [(13, 47), (36, 24), (15, 54), (76, 0), (15, 50), (8, 39)]
    assert [(each.score, each.against) for each in outcomes] == scores
    assert [each.undo for each in outcomes] == [0, 0, 0, 1, 0, 0]
    assert [bool(store.details(each.match_id).accuracy) for each in outcomes] == [0, 0, 1, 0, 0, 0]
    as_rated_by_1_2_1 = {"plain": [632, 913], "scoring": [776], "partners": [772]}
    assert rating_history(store, ids["Zoë"]) == as_rated_by_1_2_1
    (summary,) = store.unfinished()
    assert (summary.rules.game, summary.rules.drawing) == ("Muggins", "free")
    assert summary.scores == (0, 5)


def check_as_1_2_1_read_it(store):
    assert list(names_of(store)) == list(SAID["profiles"])
    for profile in store.profiles():
        own, said = profile.id, SAID["profiles"][profile.name]
        calendar = store.query(partial(calendar_of, profile=own, today=date(2026, 3, 10)))
        trophies = store.query(partial(cabinet_of, profile=own)).earned
        assert said == {
            "picture": profile.picture,
            "matches": profile.matches,
            "scores": [[each.score, each.against] for each in overview(store, own).outcomes],
            "ratings": rating_history(store, own),
            # A later release may award more.
            "trophies": [each for each in trophies if each in said["trophies"]],
            "days": {str(day): [r.won, r.score, r.against] for day, r in calendar.results.items()},
            "streak": calendar.streak,
            "stars": sum(each.stars for each in store.puzzles(own)),
            "lessons": sorted(store.lessons_done(own)),
        }
    wins = store.query(head_to_head).items()
    named = [[*(store.player(each).name for each in pair), count] for pair, count in wins]
    assert sorted(named) == SAID["wins"]
    assert sorted([p.name for p in each.people if p] for each in store.unfinished()) == [
        *(["Bob", "Илья"], ["Visitor"], ["Zoë"], ["Zoë"])
    ]


def test_a_folder_and_a_backup_of_the_first_release_open_whole(old_home, tmp_path):
    restored = Store(tmp_path / "other")
    assert finish(restoring(restored, old_home / "all.dominobackup")).whole
    for store in (Store(), Store(), restored):
        check_played(store)
        assert not store.take_notices()
    assert Store().player(load_settings()[0].profile).name == "Zoë"


def test_a_folder_and_a_backup_of_1_2_1_open_whole_whatever_the_levels_are_now(
    last_home, tmp_path, monkeypatch
):
    monkeypatch.setattr(ratings, "level_rating", lambda _level, _family: 2000)
    from_old, from_new = Store(tmp_path / "old"), Store(tmp_path / "new")
    restored = finish(restoring(from_old, last_home / "all.dominobackup"))
    assert (restored.whole, restored.refused) == (True, 0)
    assert from_old.player(restored.settings.profile).name == "Илья"
    finish(backup.backing_up(Store(), tmp_path / "again", load_settings()[0]))
    settings = finish(restoring(from_new, tmp_path / "again")).settings
    seated = Draft.read(settings.last_game).with_people(from_new.player).players
    assert [each.name for each in (from_new.player(settings.profile), *seated)] == [
        *("Илья", "Илья", "Bob")
    ]
    for store in (Store(), from_old, from_new):
        check_as_1_2_1_read_it(store)
        assert (store.folder / PACK).read_text("utf-8") == OLD_SETTINGS["pack_draft"]
        assert json.loads((store.folder / POSITION).read_bytes()) == OLD_SETTINGS["set_up"]
        assert not store.take_notices()


def test_the_history_command_lists_what_1_2_1_listed(last_home, capsys):
    assert main(["history", "--json"]) == 0
    held = json.loads(capsys.readouterr().out)
    assert {key: held[key] for key in SAID["history"]} == SAID["history"]


@pytest.mark.parametrize("sample", ["1", "1-played", "2", "1.2.1", "3"])
@pytest.mark.parametrize("is_renamed", [False, True])
def test_a_backup_restored_over_its_own_folder_adds_nothing(home, sample, is_renamed):
    shutil.copytree(FIXTURES / sample, home)
    store, path = Store(), home / "all.dominobackup"
    load_settings()
    for number, each in enumerate(store.profiles() * is_renamed):
        store.set_profile(replace(each, name=f"Renamed {number}"))
    before = store.profiles()
    arrivals = finish(recognising(store, path))
    assert not any(each.namesake for each in arrivals)
    restored = finish(restoring(store, path, arrivals))
    assert replace(restored, settings=None, present=0) == Restored(whole=True)
    assert store.profiles() == before


def test_an_old_backup_brings_back_a_deleted_profile_with_its_shared_matches(last_home):
    store = Store()
    store.delete_profile(names_of(store)["Илья"])
    finish(restoring(store, last_home / "all.dominobackup"))
    check_as_1_2_1_read_it(store)


def test_old_matches_keep_their_fingerprints(old_home):
    for past in Store().every_finished():
        assert fingerprint_of(read_record(past.record)) == past.fingerprint


def test_old_matches_count_before_they_have_been_replayed(old_home, monkeypatch):
    monkeypatch.setattr(store_module, "_REFRESHED_AT_ONCE", 0)
    store = Store()
    before = overview(store, names_of(store)["Zoë"])
    while store.refresh_figures(3):
        pass
    assert overview(store, names_of(store)["Zoë"]) == before
    check_played(store)


@pytest.mark.parametrize(
    "step", ["CREATE TABLE", "REPLACE INTO progress", "rename", "UPDATE ratings", "UPDATE state"]
)
def test_a_migration_that_is_killed_loses_nothing(last_home, step):
    assert kill_migration(last_home, step, 3)
    check_as_1_2_1_read_it(store := Store())
    assert not store.take_notices()
    assert store.player(load_settings()[0].profile).name == "Илья"
    assert (last_home / PACK).read_text("utf-8") == OLD_SETTINGS["pack_draft"]


def test_an_old_history_on_a_disk_that_takes_no_writes_is_still_read(old_home, monkeypatch):
    real, before = sqlite3.connect, (old_home / database.FILE_NAME).read_bytes()

    def read_only(path, **options):
        if isinstance(path, Path):
            return real(schema.reading_uri(path, "mode=ro"), uri=True, **options)
        return real(path, **options)

    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", read_only)
        check_played(store := Store())
        ids = names_of(store)
    assert topics(store) == [Topic.NOT_SAVING]
    assert (old_home / database.FILE_NAME).read_bytes() == before
    assert store.retry()
    check_played(Store())
    assert names_of(Store()) == ids


def test_a_wrecked_old_history_is_recovered(last_home):
    path = last_home / database.FILE_NAME
    path.write_bytes(bytes(2000) + path.read_bytes()[2000:])
    check_as_1_2_1_read_it(store := Store())
    assert topics(store) == [Topic.DATA_DAMAGED]


def test_only_the_last_game_takes_the_new_default_and_only_once(old_home, tmp_path):
    settings, notices = load_settings()
    position = json.loads((old_home / POSITION).read_bytes())
    headers = settings.last_game, settings.rule_sets[0][1], position[0]
    assert [read_record(header).rules.drawing for header in headers] == ["forced", "free", "free"]
    assert (settings.theme, notices) == ("wood", ())
    backed_up = finish(restoring(Store(tmp_path / "other"), old_home / "all.dominobackup")).settings
    assert read_record(backed_up.last_game).rules.drawing == "forced"
    chosen = replace(settings, last_game=settings.last_game.replace("forced", "instead"))
    save_settings(chosen)
    assert load_settings() == (chosen, ())


def test_whoever_never_chose_the_old_drawing_rule_gets_the_new_one(last_home):
    settings, store = load_settings()[0], Store()
    drafts = [Draft.read(each) for each in (settings.last_game, *settings.game_choices)]
    assert [(each.rules.game, each.rules.drawing) for each in drafts[:3]] == [
        *(("Muggins", "forced"), ("Sniff", "forced"), ("All Fives", "instead"))
    ]
    position = PositionDraft.read(json.loads((last_home / POSITION).read_bytes()))
    kept = [Draft.read(settings.rule_sets[0][1]), position, *store.unfinished()]
    assert {e.rules.drawing for e in kept if e.rules.game in ("Muggins", "Sniff")} == {"instead"}
    seats = [[p.name for p in each.with_people(store.player).players] for each in drafts]
    assert (seats[0], seats[3]) == (["Илья", "Bob"], ["Zoë", ""])


def test_a_last_game_by_saved_house_rules_keeps_their_drawing(home):
    home.mkdir()
    stored = {**OLD_SETTINGS, "last_game": OLD_SETTINGS["rule_sets"][0][1]}
    (home / FILE_NAME).write_text(json.dumps(stored))
    assert Draft.read(load_settings()[0].last_game).rules.drawing == "instead"


def test_old_drafts_stay_in_the_settings_until_they_can_be_files(last_home):
    (last_home / "teaching").write_text("a file where the folder should be")
    save_settings(load_settings()[0])
    (last_home / "teaching").unlink()
    load_settings()
    assert (last_home / PACK).read_text("utf-8") == OLD_SETTINGS["pack_draft"]
    assert "draft" not in (last_home / FILE_NAME).read_text()


def test_the_sample_of_version_1_opens_whole(home, tmp_path):
    shutil.copytree(FIXTURES / "1", home)
    restored = Store(tmp_path / "other")
    backed_up = finish(restoring(restored, home / "all.dominobackup")).settings
    for store, settings in ((Store(), load_settings()[0]), (restored, backed_up)):
        own = settings.profile
        assert (settings.theme, settings.rule_sets[0][0]) == ("wood", "Club")
        assert (played(store, own), store.lessons_done(own)) == (3, {"halves", "blank"})
        (summary,) = store.unfinished()
        assert (summary.rules.game, len(store.load(summary.id).round.events)) == ("Sniff", 6)
        assert 80 in {each for past in store.every_finished() for each in past.details.accuracy}
        assert not store.take_notices()


@pytest.mark.parametrize(("sample", "picture", "today"), [("2", "", 3), ("3", "sun", 4)])
def test_the_samples_of_versions_2_and_3_open_whole(home, tmp_path, sample, picture, today):
    shutil.copytree(FIXTURES / sample, home)
    restored = Store(tmp_path / "other")
    backed_up = finish(restoring(restored, home / "all.dominobackup")).settings
    for store, settings in ((Store(), load_settings()[0]), (restored, backed_up)):
        own = store.profile(settings.profile).id
        listed = [(each.name, each.picture, each.matches) for each in store.profiles()]
        assert listed == [("Zoë", "moon", 3), ("Илья", picture, int(sample) - 1)]
        assert store.progress(LessonProgress, own) == [LessonProgress(own, "halves", True, 3, 1)]
        assert [(each.item, each.stars) for each in store.puzzles(own)] == [("p1", 3)]
        assert (
            store.query(partial(calendar_of, profile=own, today=date(2026, 3, today))).streak == 1
        )
        assert 80 in {each for past in store.every_finished() for each in past.details.accuracy}
        assert [each.players[1].regular for each in store.unfinished()] == ["fox"]
        if sample == "3":
            assert rating_history(store, own) == {"plain": [1360, 1174, 1098, 1000]}
            assert store.load("sent").players[0].name == "Stranger"
            assert (store.folder / PACK).exists()
        assert not store.take_notices()


def test_all_that_is_new_in_2_0_opens_from_its_folder_and_its_backup(home, tmp_path):
    shutil.copytree(FIXTURES / "2.0", home)
    restored = Store(tmp_path / "other")
    backed_up = finish(restoring(restored, home / "all.dominobackup")).settings
    for store, settings in ((Store(), load_settings()[0]), (restored, backed_up)):
        assert (settings.pupil_class, settings.pupil_packs) == ("4b", ("fives-0",))
        assert standing_of(store, settings.profile).medals == {"rabbit-beat"}
        assert store.details("medal").ideas == (IdeaTally(0, "shed_weight", 2, 1),)
        assert store.details("open").has_twin
        (solved,) = store.progress(SolvedBoard, settings.profile)
        assert (solved.level, solved.day, solved.hints) == (1, "2027-01-01", 1)
        boards = {each.item: resumed(each) for each in store.progress(BoardInPlay)}
        assert boards["daily 1"].is_solved and len(boards["endless 2"].laid) == 2
        assert boards["endless 2"].board == load_board(home / "board.json").board
        rows = markbook(store).marks.rows
        assert [each.has_begun for each in rows] == [True, True, False]
        assert finish(loading_draft(store.folder))[0].pack.title == "Next week"
        position = PositionDraft.read(json.loads((store.folder / POSITION).read_bytes()))
        assert (position.layout.total, [len(hand) for hand in position.hands]) == (14, [2, 2])
        assert not store.take_notices()


def test_a_later_releases_game_is_counted_and_never_taken_for_damage():
    store, match = Store(), random_match(1, RULES)
    store.save("a", match)
    later = replace(store.stored("a"), record=store.stored("a").record.replace("Muggins", "X"))
    store.change(counting.putting(later, match))
    assert store.query(lambda db: history.past_matches(db, history.Filter(), 0, 9)) == ()
    assert (topics(store), played(store)) == ([Topic.DATA_NEWER], 1)


def test_fields_that_a_later_release_added_are_passed_over(home):
    store = Store()
    store.note_lesson("", "halves", done=True)
    fields = '{"done": true, "later": 1}'
    values = fields, tables.checksum(("halves", fields))
    store.change(lambda db: db.execute("UPDATE progress SET fields = ?, checksum = ?", values))
    (home / FILE_NAME).write_text('{"version": 3, "later": 1}')
    assert (store.lessons_done(""), save_settings(Settings())) == ({"halves"}, ())
    assert json.loads((home / FILE_NAME).read_bytes())["later"] == 1

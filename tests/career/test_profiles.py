"""Profiles are renamed, merged and deleted, and keep their own lessons and puzzles."""

from dataclasses import replace

import pytest
from random_play import random_match
from stocking import PLAYING, RULES, add_people, named, names_of, played

from domino_desktop import write_record
from domino_desktop.ai.search.slices import finish
from domino_desktop.career import backup
from domino_desktop.career.profile_queries import head_to_head
from domino_desktop.career.restore import restoring
from domino_desktop.career.store import Store
from domino_desktop.storage import database
from domino_desktop.storage.entries import Profile, new_id
from domino_desktop.storage.progress import LessonProgress
from domino_desktop.storage.settings import Settings


def family():
    store = add_people(Store(), "Ana", picture="sun")
    add_people(store, "Bo")
    for seed, names in enumerate((["Ana"], ["Bo"], ["Ana", "Bo"])):
        store.save(f"m{seed}", named(random_match(seed, RULES), *names))
    store.save("open", named(PLAYING, "Ana"))
    store.note_lesson("Ana", "halves", done=True, tries=2)
    store.note_lesson("Bo", "halves", tries=1, shown=1)
    return store


def test_a_new_name_shows_in_every_match_and_changes_no_record():
    store = family()
    before, records = store.load("m2"), list(store.every_finished())
    store.set_profile(Profile("Ana", 'A "n" a', "sun"))
    store.save("open", named(PLAYING, "Ana"))
    later = Store()
    assert later.profiles() == (Profile("Ana", 'A "n" a', "sun", 2), Profile("Bo", "Bo", "", 2))
    assert later.load("m2") == named(before, 'A "n" a', "Bo")
    assert later.load("open") == named(PLAYING, 'A "n" a')
    assert (later.lessons_done("Ana"), list(later.every_finished())) == ({"halves"}, records)


def test_a_record_holds_no_id():
    store = Store()
    own = store.set_profile(Profile(new_id(), "Ana"))
    store.save("a", replace(PLAYING, players=(store.player(own), PLAYING.players[1])))
    assert store.load("a").players[0].profile == own not in write_record(store.load("a"))


@pytest.mark.parametrize("twin", ["ZOË", "Zoe\u0308", " zoë", "Zo\u200bë"])
def test_no_two_profiles_have_one_name(twin):
    store = add_people(Store(), "Zoë", twin, "You")
    assert list(names_of(store)) == ["Zoë", f"{twin} (2)", "You (2)"]


def test_merging_adds_up_and_counts_a_shared_match_once():
    store = family()
    store.merge_profiles("Bo", "Ana")
    assert store.profiles() == (Profile("Ana", "Ana", "sun", 3),)
    assert store.progress(LessonProgress) == [LessonProgress("Ana", "halves", True, 3, 1)]
    assert (store.query(head_to_head), store.profile("Bo").id) == ({}, "Ana")


def test_naming_the_unnamed_player_leaves_an_unnamed_guest_unnamed():
    store = Store()
    store.save("a", named(random_match(1, RULES), "", ""))
    own = store.set_profile(Profile("", "Ana"))
    assert store.profiles() == (Profile(own, "Ana", "", 1),)
    assert [player.name for player in store.load("a").players] == ["Ana", ""]


def test_deleting_leaves_other_people_their_results_even_through_a_backup(tmp_path):
    store, other = family(), Store(tmp_path / "other")
    store.delete_profile("Ana")
    finish(backup.backing_up(store, tmp_path / "a", Settings()))
    finish(restoring(other, tmp_path / "a"))
    for each in (store, Store(), other):
        assert each.profiles() == (Profile("Bo", "Bo", "", 2),)
        assert (each.load("m0"), each.unfinished(), each.query(head_to_head)) == (None, (), {})


def test_nothing_that_comes_late_brings_back_a_deleted_profile():
    store = family()
    store.delete_profile("Ana")
    store.save("open", named(PLAYING, "Ana"))
    store.note_lesson("Ana", "blank", done=True)
    assert (list(names_of(Store())), Store().unfinished()) == (["Bo"], ())


def test_a_missed_puzzle_is_kept_until_it_is_solved():
    store, puzzle = Store(), {"kind": "count", "game": "Muggins", "puzzle": "a record"}
    states = []
    store.add_missed_puzzle("Ana", "p", **puzzle)
    for stars in (0, 3, 0, 1):
        store.note_puzzle("Ana", "p", **puzzle, stars=stars)
        store.add_missed_puzzle("Ana", "p", **puzzle)
        (kept,) = Store().puzzles("Ana")
        states.append((kept.tries, kept.stars, kept.missed, kept.puzzle))
    assert states == [
        (1, 0, True, "a record"),
        (2, 3, False, ""),
        (3, 3, True, "a record"),
        (4, 3, False, ""),
    ]
    assert store.puzzles("Bo") == ()


def test_progress_waits_for_a_disk_and_shows_meanwhile(home):
    home.write_text("a file where the folder should be", encoding="utf-8")
    store = add_people(Store(), "Ana")
    for _ in range(2):
        store.note_lesson("Ana", "halves", done=True, tries=1)
    assert (store.saving, store.profiles()) == (False, (Profile("Ana", "Ana"),))
    home.unlink()
    assert store.retry()
    assert Store().progress(LessonProgress) == [LessonProgress("Ana", "halves", True, 2)]


def test_profiles_are_recovered_from_a_wrecked_history(home):
    store = family()
    store.set_profile(Profile("Ana", "Anna"))
    before = store.profiles()
    store.close()
    path = home / database.FILE_NAME
    path.write_bytes(bytes(2000) + path.read_bytes()[2000:])
    later = Store()
    assert (later.profiles(), played(later, "Ana")) == (before, 2)
    assert later.lessons_done("Ana") == {"halves"}

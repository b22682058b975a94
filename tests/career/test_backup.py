"""A restore only adds, whatever the backup holds."""

import gzip
import random
from dataclasses import replace

import pytest
from random_play import random_match
from stocking import PLAYING, RULES, filled, named, played

from domino_desktop.ai.search.slices import finish
from domino_desktop.career import backup
from domino_desktop.career.restore import additions, differing_preferences, restoring
from domino_desktop.career.store import Store
from domino_desktop.storage.progress import LessonProgress
from domino_desktop.storage.settings import Settings


@pytest.fixture
def back_up(tmp_path):
    def write(store, name="all"):
        finish(backup.backing_up(store, path := tmp_path / f"{name}.dominobackup", Settings()))
        return path

    return write


def test_restoring_twice_adds_nothing_more(back_up, tmp_path):
    path, other = back_up(filled()), Store(tmp_path / "other")
    counts = [finish(restoring(other, path)) for _ in range(2)]
    assert [(each.finished, each.unfinished, each.steps, each.present) for each in counts] == [
        (5, 1, 1, 0),
        (0, 0, 0, 6),
    ]
    assert (played(other), other.load("open"), other.lessons_done("")) == (5, PLAYING, {"halves"})


@pytest.mark.parametrize("match_id", ["open", "m0"])
def test_a_newer_releases_match_with_the_same_id_is_left_untouched(back_up, tmp_path, match_id):
    newer = tmp_path / "other" / "playing" / f"{match_id}.domino"
    newer.parent.mkdir(parents=True)
    newer.write_text(text := "Dominoes record 99\nGame: Train\n")
    path, other = back_up(filled(1)), Store(tmp_path / "other")
    for _ in range(2):
        finish(restoring(other, path))
    assert (newer.read_text(), played(other), len(other.unfinished())) == (text, 1, 1)


def test_what_a_player_made_is_added_and_never_replaced():
    own = Settings(theme="wood", set_up=("mine",), rule_sets=(("Club", "a"), ("Pub", "b")))
    other = Settings(volume=5, set_up=("theirs",), rule_sets=(("Club", "c"), ("Pub", "b")))
    added = additions(own, other)
    assert added == {"rule_sets": (*own.rule_sets, ("Club (2)", "c"))}
    assert additions(replace(own, **added), other) == {}
    assert additions(Settings(), own)["set_up"] == ("mine",)
    assert differing_preferences(own, other) == {"theme": "felt", "volume": 5}


def test_the_backups_of_several_laptops_gather_a_class(back_up, tmp_path):
    teacher, paths = Store(), []
    for laptop, pupils in enumerate((("Ana", "Bo"), ("Cy", "Ana"))):
        store = Store(tmp_path / str(laptop))
        for tries, pupil in enumerate(pupils, 1):
            store.set_profile(pupil, "sun")
            store.note_lesson(pupil, f"step {laptop}", done=True, tries=tries, shown=laptop)
        paths.append(back_up(store, str(laptop)))
    new = [finish(restoring(teacher, path)).profiles for path in paths * 2]
    assert new == [["Ana", "Bo"], ["Cy"], [], []]
    assert {(e.profile, e.item, e.tries, e.shown) for e in teacher.progress(LessonProgress)} == {
        ("Ana", "step 0", 1, 0),
        ("Bo", "step 0", 2, 0),
        ("Cy", "step 1", 1, 1),
        ("Ana", "step 1", 2, 1),
    }


def test_an_old_backup_does_not_bring_back_a_profiles_old_name(back_up):
    store = Store()
    store.save("a", named(random_match(1, RULES), "Anna"))
    store.note_lesson("Anna", "halves", done=True)
    path = back_up(store)
    store.rename_profile("Anna", "Ana")
    finish(restoring(store, path))
    assert [(each.name, each.matches) for each in store.profiles()] == [("Ana", 1)]


def test_a_mangled_backup_is_restored_in_part_or_refused(back_up, tmp_path):
    path, chance, outcomes = back_up(filled(2)), random.Random(1), set()
    packed, store = path.read_bytes(), Store(tmp_path / "other")
    values = [None, -1, 1e300, float("nan"), "", "../x", [], [[]], {}, {"id": 3}, True, "\ud800"]
    sound = {
        "match": next(Store().every_match())._asdict(),
        "step": {"profile": "", "item": "a", "done": True, "tries": 1, "title": ""},
        "puzzle": {"profile": "", "item": "a", "stars": 1, "when": 1e9},
        "profile": {"profile": "", "item": "", "made": 1e9},
        "settings": {"version": 1, "last_game": "", "rule_sets": []},
        "lessons": {"a": 1},
    }
    for _ in range(500):
        at, (kind, fields) = chance.randrange(len(packed)), chance.choice(list(sound.items()))
        mangled = {**fields, chance.choice(list(fields)): chance.choice(values)}
        line = backup.line_of(kind, chance.choice([chance.choice(values), mangled, mangled]))
        cut = packed[:at] + chance.randbytes(3) + packed[at + chance.choice((3, 10**6)) :]
        whole = gzip.compress(b"Domino Desktop backup 2\n" + line)
        path.write_bytes(chance.choice([cut, whole, whole]))
        try:
            outcomes.add(finish(restoring(store, path)).whole)
        except backup.BackupError as error:
            outcomes.add(type(error))
    assert {False, backup.BackupError} <= outcomes
    assert store.saving
    assert played(store) <= 2

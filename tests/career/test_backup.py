"""A restore only adds, whatever the backup holds."""

import gzip
import random
from dataclasses import asdict, replace
from itertools import permutations

import pytest
from random_play import finished, random_match, random_states
from stocking import PLAYING, RULES, add_people, filled, named, names_of, played

from domino_desktop.ai.search.slices import finish
from domino_desktop.career import backup
from domino_desktop.career.recognising import recognising
from domino_desktop.career.restore import additions, differing_preferences, restoring
from domino_desktop.career.store import Store
from domino_desktop.engine.match import Aid
from domino_desktop.storage.drafts import PACK, DraftFile, every_draft
from domino_desktop.storage.entries import Profile, new_id
from domino_desktop.storage.notices import Topic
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
    own = Settings(theme="wood", rule_sets=(("Club", "a"), ("Pub", "b")))
    other = Settings(volume=5, rule_sets=(("Club", "c"), ("Pub", "b")))
    added = additions(own, other)
    assert added == {"rule_sets": (*own.rule_sets, ("Club (2)", "c"))}
    assert additions(replace(own, **added), other) == {}
    assert differing_preferences(own, other) == {"theme": "felt", "volume": 5}


def laptop(folder, name, step):
    store = Store(folder)
    store.note_lesson(store.set_profile(Profile(new_id(), name)), step, done=True)
    return store


def lessons(store):
    return {name: store.lessons_done(own) for name, own in names_of(store).items()}


@pytest.mark.parametrize(("own", "other"), [("Zoë", "Zoë"), ("Zoë", "ZOE\u0308"), ("", "")])
@pytest.mark.parametrize("is_same", [True, False])
def test_two_people_with_one_name_are_asked_about_once(back_up, tmp_path, own, other, is_same):
    store, path = laptop(None, own, "a"), back_up(laptop(tmp_path / "other", other, "b"))
    (arrival,) = finish(recognising(store, path))
    assert (arrival.same_as, arrival.namesake) == (None, store.profiles()[0])
    arrival.same_as = arrival.namesake if is_same else None
    finish(restoring(store, path, [arrival], {arrival.profile.id: "Zoë B"}))
    assert not finish(recognising(store, path))[0].namesake
    finish(restoring(store, path))
    assert lessons(store) == ({own: {"a", "b"}} if is_same else {own: {"a"}, "Zoë B": {"b"}})


def test_with_nobody_to_ask_namesakes_stay_apart(back_up, tmp_path):
    store = laptop(None, "Ana", "a")
    restored = finish(restoring(store, back_up(laptop(tmp_path / "other", "ana", "b"))))
    assert (restored.profiles, lessons(store)) == (["ana (2)"], {"Ana": {"a"}, "ana (2)": {"b"}})


def test_a_shared_match_comes_back_with_its_deleted_player(back_up):
    store = Store()
    store.save("a", named(random_match(1, RULES), "A", "B"))
    path = back_up(store)
    store.delete_profile("B")
    finish(restoring(store, path))
    assert [(each.name, each.matches) for each in store.profiles()] == [("A", 1), ("B", 1)]


def test_a_name_that_is_used_again_inherits_nothing(back_up):
    store = add_people(Store(), "A")
    store.save("a", named(random_match(1, RULES), "A"))
    store.note_lesson("A", "halves", done=True)
    path = back_up(store)
    store.set_profile(Profile("A", "C"))
    store.set_profile(Profile("new", "A"))
    store.reset_lessons("A")
    store.delete("a")
    assert not any(each.namesake for each in finish(recognising(store, path)))
    finish(restoring(store, path))
    assert [(each.name, each.matches) for each in store.profiles()] == [("C", 1), ("A", 0)]
    assert lessons(store) == {"C": {"halves"}, "A": set()}


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_one_match_backed_up_as_it_went_on_is_restored_as_one(back_up, tmp_path, order):
    store, other, states = Store(), Store(tmp_path / "other"), list(random_states(1, RULES))
    paths = []
    for moves in (3, 5, -1):
        store.save("a", states[moves])
        paths.append(back_up(store, str(moves)))
    for each in order:
        finish(restoring(other, paths[each]))
    later = Store(other.folder)
    assert (played(later), later.unfinished(), later.load("a")) == (1, (), states[-1])


@pytest.mark.parametrize(("aids", "count"), [((), 2), ((Aid.UNDO,), 1)])
def test_a_match_that_ended_two_ways_is_two_unless_it_was_undone(back_up, tmp_path, aids, count):
    store, other, begun = Store(), Store(tmp_path / "other"), next(random_states(1, RULES))
    store.save("a", named(finished(begun, 1), "A"))
    other.save("a", named(replace(finished(begun, 2), aids=frozenset(aids)), "A"))
    for _ in range(2):
        finish(restoring(other, back_up(store)))
    assert played(other, "A") == count


def test_a_draft_is_restored_beside_another_and_never_over_it(back_up, tmp_path):
    DraftFile(PACK, tmp_path / "other").write(b"theirs")
    path, store, editor = back_up(Store(tmp_path / "other")), Store(), DraftFile(PACK)
    editor.read()
    assert finish(restoring(store, path)).drafts == {PACK: editor.path}
    (notice,) = editor.write(b"mine")
    assert (notice.topic, notice.path.read_bytes()) == (Topic.DRAFT_KEPT, b"theirs")
    assert finish(restoring(store, path)).drafts == {}
    notice.path.unlink()
    assert finish(restoring(store, path)).drafts == {PACK: notice.path}
    assert [data for _name, data in every_draft(store.folder)] == [b"mine", b"theirs"]


@pytest.mark.parametrize("name", ["../x", "drafts/../settings.json", "/x", "drafts/nul", "x"])
def test_a_backup_writes_no_file_outside_the_folders_of_drafts(tmp_path, name):
    line, path = backup.line_of("draft", [name, "text"]), tmp_path / "a"
    path.write_bytes(gzip.compress(b"Domino Desktop backup 3\n" + line))
    assert finish(restoring(Store(), path)).refused == 1
    assert list(tmp_path.iterdir()) == [path]


def test_a_mangled_backup_is_restored_in_part_or_refused(back_up, tmp_path):
    path, chance, outcomes = back_up(filled(2)), random.Random(1), set()
    packed, store = path.read_bytes(), Store(tmp_path / "other")
    values = [None, -1, 1e300, float("nan"), "", "../x", [], [[]], {}, {"id": 3}, True, "\ud800"]
    sound = {
        "match": asdict(next(Store().every_match())),
        "step": {"profile": "", "item": "a", "done": True, "tries": 1, "title": ""},
        "puzzle": {"profile": "", "item": "a", "stars": 1, "when": 1e9},
        "profile": {"profile": "", "id": "a", "name": "", "other_ids": [], "made": 1e9},
        "draft": {"a": 1},
        "settings": {"version": 1, "last_game": "", "rule_sets": []},
        "lessons": {"a": 1},
    }
    for _ in range(500):
        at, (kind, fields) = chance.randrange(len(packed)), chance.choice(list(sound.items()))
        mangled = {**fields, chance.choice(list(fields)): chance.choice(values)}
        line = backup.line_of(kind, chance.choice([chance.choice(values), mangled, mangled]))
        cut = packed[:at] + chance.randbytes(3) + packed[at + chance.choice((3, 10**6)) :]
        whole = gzip.compress(b"Domino Desktop backup %d\n" % chance.choice((2, 3)) + line)
        path.write_bytes(chance.choice([cut, whole, whole]))
        try:
            outcomes.add(finish(restoring(store, path)).whole)
        except backup.BackupError as error:
            outcomes.add(type(error))
    assert {False, backup.BackupError} <= outcomes
    assert store.saving
    assert played(store) <= 2

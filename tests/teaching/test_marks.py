"""From the answers that were given, through their files, to the marks."""

import csv
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest
from classes import a_class, a_pack, handed_in, stocked_shelf, work_by
from hypothesis import given, settings
from hypothesis import strategies as st

from domino_desktop import read_record
from domino_desktop.ai.search.slices import finish
from domino_desktop.career.backup import backing_up
from domino_desktop.career.restore import restoring
from domino_desktop.career.store import Store
from domino_desktop.coach.lessons.fields import LessonError
from domino_desktop.engine.bones import Bone
from domino_desktop.engine.moves import Play
from domino_desktop.storage.entries import Profile
from domino_desktop.storage.progress import LessonProgress
from domino_desktop.storage.settings import Settings
from domino_desktop.teaching import answers
from domino_desktop.teaching.class_list import ClassList, Pupil, write_class
from domino_desktop.teaching.gathering import admit, gathering
from domino_desktop.teaching.markbook import markbook
from domino_desktop.teaching.marks import Mark
from domino_desktop.teaching.marks_csv import exporting_marks
from domino_desktop.teaching.pack import Pack
from domino_desktop.teaching.pack_file import load_pack, write_pack
from domino_desktop.teaching.pupils import (
    enrol,
    hand_in,
    handing_in_all,
    join_namesake,
    namesakes,
    work_of,
)
from domino_desktop.teaching.question_edits import asking_number, new_question
from domino_desktop.teaching.shelf import Shelf
from domino_desktop.teaching.work import Answer, Work, read_work, write_work

FORMATS = Path(__file__).parent / "formats"
MATCH = read_record(
    "Dominoes record 3\nGame: Muggins\nRound 1\nTable: 5-5\nHand 1: 5-0 5-2 5-3 4-1\n"
    "Hand 2: 3-3 6-6\nLeader: 1"
)
MOVE = replace(new_question(MATCH), id="move")
PACK = Pack("=Fives", (MOVE, replace(asking_number(MOVE, "ends"), id="sum")), "fives")
GROUP = a_class(4)
ANA, BO = GROUP.pupils[:2]


@pytest.fixture
def store(home):
    yield (store := Store(home))
    store.close()


def work(pupil, *given, question="move", start=1e9):
    listed = (Answer(start + at, question, each) for at, each in enumerate(given))
    return Work(pupil, PACK.id, PACK.title, tuple(listed))


def marked(store, *works, pack=PACK):
    shelf = stocked_shelf(store.folder, GROUP, pack)
    for each in works:
        shelf.add_work(each)
    return markbook(store).marks


@pytest.mark.parametrize(
    ("question", "given", "mark", "wrong"),
    [
        ("move", ["5-0 right"], Mark.FIRST_TIME, ()),
        ("move", ["5-0 left", "5-2 left", "shown"], Mark.FIRST_TIME, ()),
        ("move", ["5-2 right", "5-2 left", "5-0 left"], Mark.LATER, (Play(5, 2, "left"),)),
        ("move", ["misfit 4-1", "5-0 left"], Mark.LATER, (Bone(4, 1),)),
        ("move", ["shown", "5-3 left", "5-0 left"], Mark.SHOWN, (Play(5, 3, "left"),)),
        ("move", ["shown"], Mark.SHOWN, ()),
        ("move", ["6-6 up", "10", "misfit 6-6"], Mark.NOT_YET, ()),
        ("move", [], Mark.NOT_TRIED, ()),
        ("sum", ["10"], Mark.FIRST_TIME, ()),
        ("sum", ["0", "5", "5-0 left"], Mark.NOT_YET, (0, 5)),
    ],
)
def test_a_cell_follows_from_the_answers_in_their_order(store, question, given, mark, wrong):
    marks = marked(store, work(ANA, *given, question=question))
    assert marks.rows[0].cells[question == "sum"] == (mark, wrong)


def test_the_commonest_wrong_answer_counts_pupils_and_not_tries(store):
    others = (work(each, f"5-3 {end}") for each, end in zip(GROUP.pupils[1:], ("left", "right")))  # noqa: B905
    marks = marked(store, work(ANA, *["5-2 left"] * 5), *others)
    assert marks.wrong_answers(0) == [(Play(5, 3, "left"), 2), (Play(5, 2, "left"), 1)]


def test_a_corrected_answer_key_marks_the_work_again(store):
    corrected = replace(PACK, questions=(replace(MOVE, moves=("5-2 left",)),), revision=2)
    marked(store, work(ANA, "5-2 left", "5-0 left"), pack=corrected)
    assert marked(store).rows[0].cells == ((Mark.FIRST_TIME, ()),)


def test_a_pupil_who_did_two_of_five_has_three_not_tried(store):
    pack = a_pack(5)
    enrol(store, ANA)
    for step in pack.chapter().steps[:2]:
        answers.note_answer(store, ANA.id, step.id, step.tasks[0].goal.right[0])
    row = marked(store, pack=pack).rows[0]
    assert (row.count(Mark.FIRST_TIME), row.count(Mark.NOT_TRIED), len(row.cells)) == (2, 3, 5)


def test_a_clock_that_goes_back_does_not_make_a_second_try_the_first(store, monkeypatch):
    enrol(store, ANA)
    for now, tried in ((2e9, "5-2 left"), (1e9, "5-0 left")):
        monkeypatch.setattr(answers.time, "time", lambda now=now: now)
        answers.note_answer(store, ANA.id, PACK.step_id(MOVE), tried)
    assert marked(store).rows[0].cells[0].mark is Mark.LATER


def test_a_bad_file_is_named_and_spoils_no_other(store, tmp_path):
    pack, folder = a_pack(5), tmp_path / "stick"
    shelf, paths = stocked_shelf(store.folder, GROUP, pack), handed_in(folder, GROUP, pack)
    (folder / "twice.dominowork").write_bytes(paths[0].read_bytes())
    paths[1].write_bytes(paths[1].read_bytes().replace(b'"q0"', b'"q1"', 1))
    hand_in(work_by(Pupil("Zed"), pack), folder / "who.dominowork")
    hand_in(work(ANA, "10"), folder / "other.dominowork")
    (folder / "empty.dominowork").touch()
    gathered = finish(gathering(shelf, [folder, tmp_path / "gone.dominowork"]))
    assert [each.pupil.name for each in gathered.taken] == ["Ana", "Chloé", "Dmitri"]
    assert gathered.remarks == [
        f"{paths[1].name}: This file is damaged, or has been changed. Have it handed in again.",
        "empty.dominowork: This is not a pupil’s work.",
        "other.dominowork: The pack “=Fives” is not on this laptop. Open it, and gather again.",
        "who.dominowork: This is by Zed, and was not made with any class list that is here.",
        "gone.dominowork: There is no such file.",
        "twice.dominowork: These answers by Ana were gathered already.",
    ]
    assert [row.has_begun for row in markbook(store).marks.rows] == [True, False, True, True]


def test_work_may_arrive_together_with_its_pack_and_its_class(store, tmp_path):
    paths = handed_in(tmp_path, GROUP, pack := a_pack(5))
    (tmp_path / "z.dominolesson").write_text(write_pack(pack), "utf-8")
    (tmp_path / "Z.DOMINOCLASS").write_text(write_class(GROUP), "utf-8")
    gathered = finish(gathering(Shelf(store.folder), [tmp_path]))
    assert (len(gathered.taken), gathered.remarks) == (len(paths), [])


def test_a_strangers_work_counts_only_once_the_teacher_says_whose_it_is(store):
    shelf = stocked_shelf(store.folder, GROUP, PACK)
    admit(shelf, GROUP, [work(Pupil("ANA"), "5-0 left"), work(Pupil("Zed"), "shown")])
    rows = markbook(store).marks.rows
    assert [(row.pupil.name, row.cells[0].mark) for row in rows if row.has_begun] == [
        ("Ana", Mark.FIRST_TIME),
        ("Zed", Mark.SHOWN),
    ]


def test_a_file_that_is_cut_anywhere_is_refused():
    data = write_work(work(ANA, "5-2 left", "shown", "5-0 left")).encode()
    for size in range(len(data) - 1):
        with pytest.raises(LessonError):
            read_work(data[:size])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_work_saved_again_by_a_mail_program_reads_the_same(encoding):
    done = work_by(GROUP.pupils[2], a_pack(5))
    assert read_work(write_work(done).replace("\n", "\r\n").encode(encoding)) == done


@settings(derandomize=True, max_examples=25, deadline=None, database=None)
@given(st.lists(st.tuples(st.integers(0, 3), st.integers(0, 4)), max_size=6))
def test_files_from_several_laptops_add_up_in_any_order(tmp_path_factory, pieces):
    shelf, whole = Shelf(tmp_path_factory.mktemp("shelf")), work(ANA, "0", "1", "2", "10")
    seen = set()
    for start, stop in pieces:
        part = whole.answers[start:stop]
        is_new = shelf.add_work(replace(whole, answers=part))
        assert is_new == (not seen >= set(part)) or not part
        seen |= set(part)
    assert [a for each in shelf.work(PACK.id).values() for a in each.answers] == sorted(seen)


def test_two_laptops_may_hand_in_to_one_stick(tmp_path):
    for each in (work(ANA, "5-2 left"), work(ANA, "5-0 left", start=2e9)):
        hand_in(each, tmp_path / "ana")
    assert [a.given for a in read_work((tmp_path / "ana").read_bytes()).answers] == [
        "5-2 left",
        "5-0 left",
    ]


def test_a_teacher_hands_in_for_every_listed_pupil_and_nobody_else(store, tmp_path):
    stocked_shelf(store.folder, GROUP, PACK)
    for pupil in (ANA, BO, Pupil("Not listed")):
        enrol(store, pupil)
        answers.note_answer(store, pupil.id, PACK.step_id(MOVE), "5-0 left")
    assert finish(handing_in_all(store, folder := tmp_path / "stick")) == 2
    assert {read_work(each.read_bytes()).pupil for each in folder.iterdir()} == {ANA, BO}


def test_a_corrected_name_reaches_the_pupils_profile_with_their_work(store):
    enrol(store, replace(ANA, name="Anna"))
    answers.note_answer(store, ANA.id, PACK.step_id(MOVE), "5-0 left")
    enrol(store, ANA)
    assert work_of(store, PACK, ANA.id).pupil == ANA


def test_a_question_that_was_removed_no_longer_counts_towards_its_pack(store):
    for place, question in enumerate(PACK.questions):
        store.note_lesson("", PACK.step_id(question), done=True, in_pack=("Q", PACK.title, place))
    answers.take_up(store, replace(PACK, title="Shorter", questions=(MOVE,)))
    assert sorted(each.pack for each in store.progress(LessonProgress)) == ["", "Shorter"]


def test_a_namesake_is_only_joined_when_the_teacher_says_so(store):
    own = store.set_profile(Profile("f" * 32, "ANA"))
    answers.note_answer(store, own, PACK.step_id(MOVE), "5-0 left")
    assert not any(row.has_begun for row in markbook_of_class(store).rows)
    ((pupil, profile),) = namesakes(store, GROUP)
    join_namesake(store, pupil, profile)
    assert markbook_of_class(store).rows[0].has_begun and not namesakes(store, GROUP)
    assert work_of(store, PACK, own).pupil == ANA


def markbook_of_class(store):
    stocked_shelf(store.folder, GROUP, PACK)
    return markbook(store, PACK.id, GROUP.id).marks


def test_a_backup_carries_the_marks_and_adds_them_to_those_that_are_here(store, tmp_path):
    marked(store, work(ANA, "5-2 left"), work(BO, "shown"))
    finish(backing_up(store, tmp_path / "all", Settings()))
    other = Store(tmp_path / "other")
    marked(other, work(ANA, "5-0 left", start=2e9))
    for _twice in range(2):
        finish(restoring(other, tmp_path / "all"))
    assert [row.cells[0].mark for row in marked(other).rows[:2]] == [Mark.LATER, Mark.SHOWN]
    other.close()


def test_a_damaged_file_on_the_shelf_is_named_and_is_never_written_over(store):
    marked(store, work(ANA, "5-2 left"), work(BO, "shown"))
    path = min((store.folder / "teaching").glob("work.*"))
    path.write_text("torn")
    assert path.name in markbook(store).remarks[0]
    assert marked(store, work(ANA, "5-0 left")).rows[0].cells[0].mark is Mark.FIRST_TIME
    assert [each.read_text() for each in path.parent.glob("*damaged*")] == ["torn"]


def test_removing_a_class_removes_only_its_own_pupils_work(store):
    marked(store, work(ANA, "5-2 left"), work(BO, "shown"))
    shelf = Shelf(store.folder)
    shelf.keep_class(club := ClassList("Club", (BO,)))
    shelf.remove_class(GROUP.id)
    assert (shelf.classes(), list(shelf.work(PACK.id))) == ([club], [BO.id])


def test_progress_from_release_1_2_1_is_marked_once_its_pack_is_opened(store):
    finish(restoring(store, FORMATS / "1.2.1.dominobackup"))
    assert "Open that pack" in markbook(store).remarks[0]
    pack = load_pack(FORMATS / "1.dominolesson")
    Shelf(store.folder).keep_pack(replace(pack, title="Retitled since"))
    for _again in range(2):
        book = markbook(store)
        assert not book.remarks
        assert {
            row.pupil.name: {
                at: c.mark for at, c in enumerate(row.cells) if c.mark != Mark.NOT_TRIED
            }
            for row in book.marks.rows
        } == {
            "Ana": {0: Mark.FIRST_TIME, 2: Mark.LATER},
            "Илья": {0: Mark.SHOWN, 1: Mark.NOT_YET, 24: Mark.FIRST_TIME, 25: Mark.FIRST_TIME},
        }
        finish(restoring(store, FORMATS / "1.2.1.dominobackup"))
    assert load_pack(store.folder / "teaching/draft.dominolesson").title == "Half written"


def test_the_course_is_marked_from_its_counts(store):
    enrol(store, ANA)
    store.note_lesson(ANA.id, "halves", done=True, tries=3)
    marks = markbook(store, "First steps").marks
    marked_steps = zip(marks.columns, marks.rows[0].cells, strict=True)
    assert [(step.id, c.mark) for step, c in marked_steps if c.mark != Mark.NOT_TRIED] == [
        ("halves", Mark.LATER)
    ]


@pytest.mark.parametrize(("mark", "delimiter"), [(".", ","), (",", ";")])
def test_the_csv_has_the_pack_and_the_date_and_no_formula(store, tmp_path, mark, delimiter):
    marks = marked(store, work(ANA, "5-2 left", "5-0 left", start=1_790_000_000))
    finish(exporting_marks(marks, date(2027, 1, 4), tmp_path / "marks.csv", mark))
    lines = (tmp_path / "marks.csv").read_text("utf-8-sig").splitlines()
    ana, *others = csv.DictReader(lines, delimiter=delimiter)
    assert len(others) == 3 and ana == {
        "pack": "'=Fives",
        "date": "2027-01-04",
        "class": "4B",
        "pupil": "Ana",
        "last_answer": date.fromtimestamp(1_790_000_001).isoformat(),
        "right_first_time": "0",
        "right_later": "1",
        "shown": "0",
        "not_right_yet": "0",
        "not_tried": "1",
        "1. Finding a score": "Right later",
        "2. Adding the ends": "Not tried",
    }


def test_the_sample_of_handed_in_work_opens_whole_and_is_marked(store):
    finish(gathering(Shelf(store.folder), map(FORMATS.joinpath, SAMPLES)))
    ana, ilya = markbook(store).marks.rows
    assert [cell.mark for cell in ilya.cells] == [Mark.LATER, Mark.SHOWN, Mark.NOT_TRIED]
    assert (ilya.cells[1].wrong, ana.has_begun) == ((5,), False)


SAMPLES = ("1.dominowork", "1.dominoclass", "2.dominolesson")

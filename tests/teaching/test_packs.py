"""Lesson packs: what is written is read back, and a bad one is refused with its place and cause."""

import random
from dataclasses import replace
from pathlib import Path

import pytest
from random_play import random_position

from domino_desktop import read_record
from domino_desktop.coach.lessons.attempt import Attempt, Right
from domino_desktop.coach.lessons.fields import LessonError
from domino_desktop.engine.match import Player
from domino_desktop.engine.moves import Draw, Play
from domino_desktop.teaching import question_edits as edits
from domino_desktop.teaching.pack import Pack
from domino_desktop.teaching.pack_file import SIZE_LIMIT, load_pack, read_pack, write_pack

MATCH = read_record(
    "Dominoes record 2\nGame: Muggins\nRound 1\nTable: 5-5\nHand 1: 3-3 6-6\n"
    "Hand 2: 5-0 5-2 4-1\nLeader: 2"
)
MOVE = replace(edits.new_question(MATCH), id="move")
PACK = Pack("Fives", (MOVE, replace(edits.asking_number(MOVE, "ends"), id="sum")), "fives", 3)
FORMATS = Path(__file__).parent / "formats"
TEXT = write_pack(PACK)


@pytest.mark.parametrize("seed", range(40))
def test_any_position_makes_questions_that_are_read_back_and_can_be_solved(seed):
    question = edits.new_question(random_position(seed))
    numbers = (edits.asking_number(question, each) for each in edits.counts_offered(question.match))
    pack = Pack("Any", (question, *numbers)).as_another()
    assert read_pack(write_pack(pack).encode()) == pack
    for step in pack.chapter().steps:
        outcomes = [outcome for _tried, outcome in Attempt.start(step).tries()]
        assert any(isinstance(outcome, Right) for outcome in outcomes)
        assert all(isinstance(outcome, Right) or outcome.why for outcome in outcomes)


@pytest.mark.parametrize(
    ("count", "number"), [("ends", 10), ("best score", 10), ("bones that fit", 2), ("hand", 17)]
)
def test_a_number_is_counted_for_the_seat_to_move(count, number):
    assert edits.asking_number(MOVE, count).number == number


def test_a_pack_is_read_with_the_no_break_spaces_of_a_mail():
    assert read_pack(TEXT.replace(" ", "\N{NO-BREAK SPACE}").encode()) == PACK


def test_a_right_move_is_right_on_either_of_two_equal_ends():
    attempt = Attempt.start(PACK.chapter().steps[0])
    assert MOVE.moves == ("5-0 left",)
    assert isinstance(attempt.play(Play(5, 0, "right")), Right)
    assert "12" in attempt.play(Play(5, 2, "right")).why


def test_the_last_right_move_cannot_be_switched_off():
    assert edits.with_move_toggled(MOVE, Play(5, 0, "right")) == MOVE
    both = edits.with_move_toggled(MOVE, Draw())
    assert edits.with_move_toggled(both, Play(5, 0, "right")).moves == ("draw",)


def test_a_puzzles_words_do_not_outlast_a_change_of_answer():
    puzzle = replace(MOVE, title="Find the best move", text="What is the best move here?")
    assert replace(edits.asking_number(puzzle, "ends"), id="sum") == PACK.questions[1]


def test_a_teachers_words_outlast_a_change_of_answer():
    asked = edits.asking_number(replace(MOVE, text="Think!"), "ends")
    assert (asked.title, asked.text) == ("Adding the ends", "Think!")


@pytest.mark.parametrize("text", ['a """ b \\', "{bone} %s <b>", "Пятёрки 🁣", "# = [[question]]"])
def test_words_stay_as_they_were_written(text):
    pack = Pack(text, (replace(MOVE, title=text, text=text),))
    assert read_pack(write_pack(pack).encode()) == pack


def test_a_pack_holds_no_players_name():
    named = replace(MATCH, players=(Player("Ana"), Player("Bo")), date="2026-03-31")
    assert write_pack(replace(PACK, questions=(replace(MOVE, match=named),))) in TEXT


def test_a_step_keeps_its_id_when_the_pack_is_reordered_or_read_elsewhere():
    ids = [step.id for step in PACK.chapter().steps]
    turned = read_pack(write_pack(replace(PACK, questions=PACK.questions[::-1])).encode())
    assert [step.id for step in turned.chapter().steps] == ids[::-1] != ids


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_pack_saved_again_by_an_editor_reads_the_same(encoding):
    assert read_pack(TEXT.replace("\n", "\r\n").encode(encoding)) == PACK


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("answer = 10", "answer = 15", "Question 2: .* right number is 10"),
        ("answer = 10", 'answer = "10"', "Question 2: .*whole number"),
        ("answer = 10", "answer = 0x" + "f" * 1900, "Question 2: .*whole number"),
        ('"ends"', '"luck"', "Question 2: .*cannot be “luck”"),
        ('"5-0 left"', '"4-1"', "Question 1: “4-1” is not a legal move"),
        ('"5-0 left",', "", "Question 1: “play” must have from 1"),
        ("play =", "plays =", "Question 1: “plays” does not belong"),
        ("Hand 1: 3-3", "Hand 1: 5-5", "Question 1: Line .* dealt twice"),
        ('"Finding a score"', '" "', "Question 1: “title” must have"),
        ('"Finding a score"', f'"{"x" * 81}"', "Question 1: .* 80 characters"),
        ("Leader: 2", "Leader: 2\n2: 5-0 left\n1: pass", "Question 1: Line"),
        ('title = "Fives"', "", "“title” is missing"),
        ('title = "Fives"', 'title = "Fives', "a bracket is still open at line 4"),
        ('title = "Fives"', "title = “Fives”", "Line 4 has curly quotation marks"),
        ('title = "Fives"', "title = Fives", "In line 4, the text after “=” needs quotation"),
        ('title = "Fives"', 'title "Fives"', "In line 4, the first word needs “=”"),
        ('title = "Fives"', 'title = "a"\ntitle = "b"', "Line 5 sets something that an earlier"),
        ('title = "Fives"', "a." * 5000 + "a = 1", "damaged at line 4"),
        ('title = "Fives"', "title = " + "[" * 1500, "damaged"),
        ("format = 2", "format = 3", "newer release"),
        ('id = "sum"', "", "Question 2: “id” is missing"),
        ('id = "sum"', 'id = "move"', "Question 2: The id “move” is used twice"),
        ('id = "fives"', 'id = "../Fives"', "“id” must be up to 40 small letters"),
        (TEXT[TEXT.index("[[") :], "", "no questions"),
        (TEXT, "Dominoes record 1\nGame: Draw", "not a lesson"),
        (TEXT, "", "not a lesson"),
        (TEXT, TEXT + TEXT[TEXT.index("[[") :] * 30, "from 0 to 60"),
    ],
    ids=range(27),
)
def test_a_bad_pack_is_refused_with_its_place_and_cause(old, new, cause):
    with pytest.raises(LessonError, match=cause):
        read_pack(TEXT.replace(old, new, 1).encode())


def test_a_huge_or_missing_file_is_refused_by_name(tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(100 * SIZE_LIMIT)
    for name, cause in (("huge", "too large"), ("gone", "no such file")):
        with pytest.raises(LessonError, match=f"{name}: .*{cause}"):
            load_pack(tmp_path / name)


def test_a_mangled_pack_is_read_whole_or_refused_briefly():
    chance, refused = random.Random(1), 0
    for _ in range(600):
        lines = TEXT.encode().splitlines()
        keyed = [at for at, line in enumerate(lines) if b"=" in line]
        at = chance.choice(chance.choice([keyed, range(len(lines))]))
        key, value = lines[at].partition(b"=")[0], lines[chance.choice(keyed)].partition(b"=")[2]
        odd = chance.choice(
            [value, b"[[]]", b"{}", b"1e9", b"-1", b'["any"]', b'"\\u0000"', b"true"]
        )
        lines[at] = chance.choice(
            [b"", chance.choice(lines), key + b"=" + odd, chance.randbytes(9)]
        )
        try:
            pack = read_pack(b"\n".join(lines))
        except LessonError as error:
            refused += 1
            assert 0 < len(str(error)) < 400
        else:
            assert read_pack(write_pack(pack).encode()) == pack
    assert refused > 250


def test_the_manuals_example_is_a_pack_that_scores():
    manual = (Path(__file__).parents[2] / "docs/teaching.md").read_text(encoding="utf-8")
    (question,) = read_pack(manual.split("```toml")[1].split("```")[0].encode()).questions
    assert question.match.play(question.moves[0]).scores == (10, 0)


def test_the_sample_of_format_1_opens_whole_and_keeps_the_ids_that_progress_is_stored_under():
    pack = load_pack(FORMATS / "1-short.dominolesson")
    assert pack.title == "Пятёрки: “fives”"
    assert [(each.moves, each.number, each.open_hands) for each in pack.questions] == [
        (("5-0 left",), None, False),
        ((), 10, True),
        (("2-3 train 1",), None, False),
    ]
    assert [step.id for step in pack.chapter().steps] == [
        "pack-ee65d21d7f389d2a4636",
        "pack-696b93e9660a4b524898",
        "pack-7f095358fde82b513190",
    ]


def test_a_pack_of_every_game_has_the_ids_that_release_1_2_1_gave_it():
    pack = load_pack(FORMATS / "1.dominolesson")
    *ids, twin = (FORMATS / "1-ids.txt").read_text().split()
    assert [step.id for step in pack.chapter().steps] == [*ids, f"{twin}-2"]
    assert load_pack(FORMATS / "1.dominolesson").id == pack.id
    assert read_pack(write_pack(pack).encode()) == pack


def test_the_sample_of_format_2_opens_whole():
    pack = load_pack(FORMATS / "2.dominolesson")
    assert (pack.title, pack.revision) == ("Пятёрки: “fives”", 2)
    assert [(each.id, each.moves, each.number) for each in pack.questions] == [
        ("5f1c09aa", ("5-0 left",), None),
        ("b27e44d0", (), 10),
        ("0c93d6e1", ("2-3 train 1",), None),
    ]


def test_two_packs_whose_questions_were_given_the_same_ids_share_no_progress():
    other = replace(PACK, id="sixes")
    assert not {step.id for step in PACK.chapter().steps} & {s.id for s in other.chapter().steps}


def test_saving_keeps_a_questions_id_unless_it_sets_another_task():
    reworded = replace(MOVE, text="Think!", moves=("5-2 left",))
    moved = edits.with_position(PACK.questions[1], MATCH.play("5-0 left"))
    saved = replace(PACK, questions=(reworded, moved)).revised(PACK)
    assert saved.questions[0].id == "move" and saved.questions[1].id != "sum"
    assert (saved.id, saved.revision) == ("fives", 4)
    assert replace(PACK, revision=1).revised(PACK) == PACK


def test_only_a_new_title_with_other_questions_may_be_another_pack():
    shorter = replace(PACK, questions=(MOVE,))
    assert replace(shorter, title="Week 2").may_be_another(PACK)
    assert not shorter.may_be_another(PACK)
    assert not replace(PACK, title="Week 2").may_be_another(PACK)

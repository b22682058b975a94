"""Puzzles are read back from their records, and solved again the slow way."""

import json
from collections import Counter

import pytest
from driving import position

from domino_desktop import read_record, write_record
from domino_desktop.__main__ import main
from domino_desktop.ai.search.analysis import analyse
from domino_desktop.ai.search.slices import finish
from domino_desktop.coach.puzzles.feedback import feedback_on
from domino_desktop.coach.puzzles.making import make_puzzle, make_series
from domino_desktop.coach.puzzles.practice import (
    OWN_BLUNDER,
    Topic,
    blunder_puzzles,
    level_reached,
    next_puzzle,
)
from domino_desktop.coach.puzzles.puzzle import Kind, kinds_for
from domino_desktop.coach.review import review
from domino_desktop.engine.games import GAMES, rules_for
from domino_desktop.engine.moves import Lay
from domino_desktop.storage.progress import PuzzleProgress

EACH = {Kind.COUNT: 92, Kind.SCORE: 80, Kind.WIN: 3, Kind.BEST: 1}
"""For each game that the kind suits. The cheap kinds make up most of the thousand."""


def can_win(state, side):
    if state.turn is None:
        return state.result.winner == side
    following = (can_win(state.play(move), side) for move in state.legal_moves())
    return (any if state.rules.side_of(state.turn) == side else all)(following)


def right_answers(kind, state):
    moves, side = state.legal_moves(), state.rules.side_of(state.turn)
    if kind is Kind.COUNT:
        return [str([each.count.total for each in state.events if each.count][-1])]
    if kind is Kind.SCORE:
        lays = {m: state.play(m).events[-1].awards for m in moves if isinstance(m, Lay)}
        points = {move: sum(award.gained for award in awards) for move, awards in lays.items()}
        return [str(move) for move in points if points[move] == max(points.values()) > 0]
    if kind is Kind.WIN:
        assert not state.rules.drawable(len(state.boneyard))
        return [str(move) for move in moves if can_win(state.play(move), side)]
    values = finish(analyse(state.view(state.turn), effort=1.5))
    return [
        str(move)
        for move in moves
        if any(e.move == move and e.value == values[0].value for e in values)
    ]


def test_a_thousand_puzzles_have_complete_and_right_answers():
    checked = Counter()
    for game in GAMES:
        rules = rules_for(game)
        for kind in kinds_for(rules):
            for job in make_series(rules, [kind], 1, EACH[kind]):
                puzzle = finish(job)
                record = write_record(puzzle.match)
                state = read_record(record).round
                assert "Table" not in record
                assert list(puzzle.answers) == right_answers(kind, state), record
                assert kind is Kind.COUNT or 0 < len(puzzle.answers) < len(state.legal_moves())
                checked[kind] += 1
    assert checked.total() >= 1000


def lines_of(capsys, *arguments):
    status = main(["puzzles", *arguments, "--json"])
    return status, [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def test_the_command_gives_the_same_puzzles_for_a_seed(capsys):
    asked = ("--game", "all fives", "--kind", "count", "--seed")
    status, lines = lines_of(capsys, *asked, "0", "--count", "3")
    assert (status, len({line["record"] for line in lines})) == (0, 3)
    assert lines == lines_of(capsys, *asked, "0")[1][:3] != lines_of(capsys, *asked, "1")[1][:3]
    for line in lines:
        assert set(line) == {"kind", "question", "record", "answers"}
        assert line["answers"] == [read_record(line["record"]).round.layout.total]


def test_a_puzzle_in_plain_text_opens_as_a_record(capsys):
    assert main(["puzzles", "--game", "Block", "--kind", "win", "--count", "1", "--seed", "2"]) == 0
    assert read_record(capsys.readouterr().out).turn is not None


def test_a_kind_that_does_not_suit_is_refused_with_the_reason(capsys):
    status, lines = lines_of(capsys, "--game", "Block", "--kind", "score")
    assert status == 1
    assert lines[0]["error"].startswith("Block: The ends score nothing in this game")


def test_a_worksheet_is_written_or_its_failure_is_told(qapp, capsys, tmp_path):
    asked = ("--game", "Sniff", "--kind", "score", "--count", "2", "--output")
    assert lines_of(capsys, *asked, str(tmp_path / "sheet.pdf"))[0] == 0
    assert (tmp_path / "sheet.pdf").read_bytes().count(b"/Type /Page\n") == 2
    (tmp_path / "folder.pdf").mkdir()
    status, lines = lines_of(capsys, *asked, str(tmp_path / "folder.pdf"))
    assert (status, "could not be saved" in lines[-1]["error"]) == (1, True)


def tried(posed, stars):
    item, kind, game, puzzle = posed.stored
    return PuzzleProgress("", item, kind, game, puzzle, stars, tries=1, missed=not stars)


def test_puzzles_get_harder_and_a_missed_one_comes_back():
    topic, history, settings = Topic("Sniff", Kind.COUNT), [], []
    for served in range(10):
        settings.append(finish(next_puzzle(topic, history, served, seed=served)))
        history.append(tried(settings[-1], stars=0 if served == 7 else 3))
    assert [each.puzzle.level for each in settings] == [1, 1, 1, 2, 2, 2, 3, 3, 2, 3]
    assert level_reached(history, Kind.SCORE) == 1
    again = finish(next_puzzle(topic, history, 12, seed=12))
    assert (again.puzzle, again.earlier_tries) == (settings[7].puzzle, 1)


@pytest.mark.parametrize("text", ["", "Dominoes record 99", "Dominoes record 1\nGame: Draw\n"])
def test_a_stored_puzzle_that_cannot_be_set_is_passed_over(text):
    history = [PuzzleProgress("", "x", "win", "Draw", text, missed=True)]
    assert finish(next_puzzle(Topic("Draw", missed_only=True), history, 0, 1)) is None


@pytest.mark.usefixtures("little_work")
def test_a_players_own_blunder_becomes_a_puzzle():
    start = position("Muggins", "6-4", "4-2 6-1", "6-3 5-5", header="Scores: 195 195")
    match = start.play("4-2 right").play("6-3 left")
    (blunder,) = blunder_puzzles(match, finish(review(match)), 0)
    assert blunder.kind == OWN_BLUNDER
    history = [PuzzleProgress("", *blunder, missed=True)]
    puzzle = finish(next_puzzle(Topic("Muggins"), history, 0, 1)).puzzle
    assert (puzzle.match.view(), puzzle.answers) == (start.view(), ("6-1 left",))


@pytest.mark.parametrize("kind", [Kind.SCORE, Kind.WIN, Kind.BEST])
def test_every_answer_gets_words_and_a_wrong_one_keeps_the_secret(kind):
    puzzle = finish(make_puzzle(rules_for("Fives and Threes"), kind, 3))
    for move in puzzle.match.legal_moves():
        said = " ".join(finish(feedback_on(puzzle, move)).sentences)
        assert said
        assert move in puzzle.moves or not any(str(m.bone) in said for m in puzzle.moves)


def test_a_newcomers_first_puzzles_are_small_and_none_is_an_endgame():
    history = []
    for served in range(6):
        posed = finish(next_puzzle(Topic("Muggins"), history, served, seed=served))
        history.append(tried(posed, stars=3))
        view = posed.puzzle.match.view()
        assert posed.puzzle.kind is not Kind.WIN
        assert len(view.layout.laid) <= 12
        assert posed.puzzle.idea or posed.puzzle.kind is not Kind.BEST


def test_a_puzzle_on_an_idea_is_one_that_a_hint_explains_by_it(capsys, tmp_path):
    asked = ("--game", "Block", "--kind", "best", "--count", "1", "--seed", "1", "--idea")
    status, (line,) = lines_of(capsys, *asked, "keep_a_reply")
    assert (status, line["idea"]) == (0, "keep_a_reply")
    (tmp_path / "puzzle.domino").write_text(line["record"])
    main(["hint", str(tmp_path / "puzzle.domino"), "--json"])
    hint = json.loads(capsys.readouterr().out)
    assert hint["move"] in line["answers"]
    assert set(hint["ideas"][0]) == {"idea", "against", "bones"}
    assert hint["ideas"][0]["idea"] == "keep_a_reply"
    assert hint["reasons"][0].startswith("Keep a reply. ")
    status, (line,) = lines_of(capsys, *asked, "score_now")
    assert (status, line["error"]) == (1, "Block: That idea does not hold up in this game.")

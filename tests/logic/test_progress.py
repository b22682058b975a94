"""What is kept of logic boards comes back whole, whatever the clock or a backup does."""

from dataclasses import replace
from datetime import date, timedelta

import pytest

from domino_desktop.ai.search.slices import finish
from domino_desktop.career.backup import backing_up
from domino_desktop.career.restore import restoring
from domino_desktop.career.store import Store
from domino_desktop.career.trophies import Milestone, logic_cabinet
from domino_desktop.logic.attempt import Origin, resumed
from domino_desktop.logic.first_board import first_attempt
from domino_desktop.logic.hints import hint_for
from domino_desktop.logic.session import Session
from domino_desktop.storage.progress import BoardInPlay, SolvedBoard
from domino_desktop.storage.settings import Settings

FIRST = first_attempt()
BEGUN = FIRST.lay(FIRST.solution[2].turned())
STORED = BoardInPlay(
    "",
    "endless 1",
    1,
    "7",
    '{"bones":["6-1","3-3"],"regions":[{"squares":[[0,0]],"rule":"more","number":4},'
    '{"squares":[[0,1],[0,2]],"rule":"sum","number":4},{"squares":[[1,2]],"rule":"any"}]}',
    (6, 0, 1, 1, 0, 0),
    2,
    1e9,
)
"""As it was first written. It must always open."""


def test_a_stored_board_opens_and_is_stored_again_unchanged():
    attempt = resumed(STORED)
    assert attempt.entries("", 1e9) == [STORED]
    assert hint_for(attempt.board, attempt.solution, attempt.laid).place == attempt.laid[0].turned()


@pytest.mark.parametrize(
    "damage",
    [
        {"board": STORED.board[:-9]},
        {"level": 9},
        {"board": STORED.board.replace("6-1", "2-1")},
        {"board": STORED.board.replace("[0,", "[-1,").replace("[1,", "[0,")},
    ],
)
def test_a_damaged_board_is_passed_over(damage):
    assert resumed(replace(STORED, **damage)) is None


def test_a_bone_that_could_not_lie_there_goes_back():
    assert resumed(replace(STORED, laid=(6, 0, 0, 1, 1, 2, 5, 0, 0, 5, 0, 1, 3))).laid == ()


def test_a_move_is_kept_even_after_a_clock_that_ran_ahead():
    session, ahead = Session(), replace(STORED, when=4e9)
    attempt = session.read("", [ahead], [])
    (entry,) = session.keep(attempt.take_off(*attempt.board.bones))
    assert ahead.joined(entry).laid == ()


def test_a_backup_carries_boards_solved_and_in_play(tmp_path):
    solved = replace(FIRST, origin=Origin(2, "8"), history=(FIRST.solution,)).entries("", 1e9)
    store, other, path = Store(tmp_path / "a"), Store(tmp_path / "b"), tmp_path / "a.dominobackup"
    store.join_progress([STORED, *solved])
    finish(backing_up(store, path, Settings()))
    for _ in range(2):
        finish(restoring(other, path))
    kept = [*other.progress(BoardInPlay), *other.progress(SolvedBoard)]
    assert len(kept) == 3
    assert {replace(each, profile="") for each in kept} == {STORED, *solved}


def test_yesterdays_board_may_be_finished_but_today_asks_for_a_new_one():
    old = replace(BEGUN, origin=Origin.daily(1, date.today() - timedelta(1)))
    assert Session().read("", old.entries("", 1), []).origin == old.origin
    session = Session(daily=True)
    assert session.read("", old.entries("", 1), []) is None
    assert session.kept is None


def test_trophies_take_a_whole_day_and_a_hard_board_without_hints():
    def earned(*boards):
        return {*logic_cabinet(SolvedBoard("", "", *each, 1e9) for each in boards).earned}

    assert earned((1, "a", 0), (3, "a", 0), (5, "b", 1), *[(1, "", 0)] * 3) == {
        Milestone.FIRST_BOARD
    }
    assert Milestone.DAY_OF_BOARDS in earned((1, "a", 0), (3, "a", 0), (5, "a", 1))
    assert Milestone.HARDEST_BOARD in earned((5, "", 0))
    assert Milestone.FIFTY_BOARDS in earned(*[(1, "", 0)] * 50)

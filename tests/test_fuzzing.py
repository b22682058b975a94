"""A short run of the fuzzer. Whatever a reader accepts can be used."""

import random

import pytest
from fuzzing import (
    try_backup,
    try_class,
    try_logic_board,
    try_names,
    try_pack,
    try_position,
    try_record,
    try_window,
    try_work,
)


@pytest.mark.parametrize(
    ("attempt", "count"),
    [
        (try_record, 600),
        (try_pack, 200),
        (try_class, 200),
        (try_work, 100),
        (try_logic_board, 400),
        (try_names, 100),
        (try_position, 50),
    ],
)
def test_a_reworded_file_is_refused_briefly_or_can_be_played(attempt, count):
    assert {attempt(random.Random(seed)) for seed in range(count)} == {True, False}


@pytest.mark.usefixtures("little_work")
def test_whatever_an_odd_backup_adds_can_be_counted_and_backed_up(tmp_path):
    assert sum(try_backup(random.Random(seed), tmp_path / str(seed)) for seed in range(10)) > 5


def test_every_screen_opens_over_odd_settings(drive, home):
    assert try_window(drive, random.Random(1), home).view.rules

"""Which format a match is written in, and what format 2 adds to the header."""

from dataclasses import replace

import pytest

from domino_desktop import RecordError, read_record, write_record
from domino_desktop.engine.conflicts import RulesError
from domino_desktop.engine.games import GAMES, rules_for
from domino_desktop.engine.match import Level, Match, Player
from domino_desktop.engine.rules import OPTIONS

DRAW = Match.start(rules_for("Draw"), 1)


def header(lines, number=2):
    return read_record(f"Dominoes record {number}\n" + lines.replace("; ", "\n"))


@pytest.mark.parametrize(
    ("game", "drawing"), [("Muggins", "instead"), ("Sniff", "instead"), ("Matador", "spare")]
)
def test_format_1_keeps_its_defaults_even_with_something_new(game, drawing):
    assert header(f"Game: {game}").rules.drawing == drawing
    assert header(f"Game: {game}; Players: 5", 1).rules.drawing == "free"
    assert write_record(header(f"Game: {game}")).startswith("Dominoes record 2")
    assert write_record(header(f"Game: {game}; Drawing: free")).startswith("Dominoes record 1")


@pytest.mark.parametrize("option", OPTIONS, ids=lambda option: option.field)
def test_every_value_of_an_option_is_read_back(option):
    tried = 0
    for game in GAMES:
        for value in (*option.values[:7], option.values[-1]):
            try:
                rules = rules_for(game, **{option.field: value})
            except RulesError:
                continue
            match = replace(header(f"Game: {game}"), rules=rules)
            match = replace(match, players=(Player(),) * rules.players, opening_scores=())
            assert read_record(write_record(match)).rules == rules
            tried += 1
    assert tried


@pytest.mark.parametrize(
    ("change", "line"),
    [
        ({"players": (Player(), Player(level=Level.THREE))}, "Seat 2: 3"),
        ({"players": (Player(), Player("Fox", Level.MASTER, "fox"))}, "Regular 2: fox"),
        ({"daily": "2026-03-31"}, "Daily deal: 2026-03-31"),
    ],
)
def test_a_new_key_makes_the_record_format_2(change, line):
    text = write_record(replace(DRAW, **change))
    assert text.startswith("Dominoes record 2\n") and line in text.splitlines()
    assert read_record(text) == replace(DRAW, **change)


def test_level_8_is_master():
    assert header("Game: Draw; Seat 2: 8") == header("Game: Draw; Seat 2: master", 1)


def test_a_hub_game_is_written_with_its_own_options_only():
    keys = [
        line.partition(":")[0] for line in write_record(header("Game: Chicken Foot")).splitlines()
    ]
    assert keys[2:-4] == ["Set", "Players", "Hand size", "Direction", "Double blank", "Rounds"]


def test_new_options_are_read_as_people_spell_them():
    typed = "Game: fives & threes; Direction: counter-clockwise; Capicúa: none; Multiples: 5 & 3"
    assert header(typed) == header("Game: Fives and Threes; Direction: anticlockwise")


def test_an_option_of_another_game_above_the_first_line_is_a_title():
    assert read_record("Rounds: 5\nDominoes record 1\nGame: Draw") == header("Game: Draw")


@pytest.mark.parametrize(
    ("lines", "number", "cause"),
    [
        ("Game: Jamaican; Scores: 1 2", 3, "wiped"),
        ("Game: Kozel; Scores: 101 2", 3, "below the target"),
        ("Game: Draw; Rounds: 4", 3, "does not have"),
        ("Game: Chicken Foot; Target: 5; Partners: no", 3, "does not have"),
        ("Game: Chicken Foot; First turn: chain", 3, "does not have"),
        ("Game: Draw; Multiples: 5; Target: 50; Spinner: cross", 5, "."),
        ("Game: Draw; Seat 2: 9", 3, "cannot be"),
        ("Game: Draw; Regular 1: fox", 3, "computer"),
        ("Game: Draw; Regular 3: fox", 3, "no seat 3"),
        ("Game: Draw; Daily deal: soon", 3, "not a date"),
        ("Game: Mexican Train; Round 1; Hand 1: 1-0; Table: empty", 5, "cannot be set up"),
        ("Game: Chicken Foot; Round 1; Boneyard: 9-9", 4, "hub"),
    ],
)
def test_a_bad_header_is_refused_with_its_line_and_cause(lines, number, cause):
    with pytest.raises(RecordError, match=f"line {number}: .*{cause}"):
        header(lines)

"""The defaults of each record format, and what the later ones add to the header."""

from dataclasses import replace
from pathlib import Path

import pytest

from domino_desktop import RecordError, read_record, write_record
from domino_desktop.engine.conflicts import RulesError
from domino_desktop.engine.games import GAMES, rules_for
from domino_desktop.engine.match import Level, Match, Player
from domino_desktop.engine.rule_changes import with_option
from domino_desktop.engine.rules import OPTIONS

DRAW = Match.start(rules_for("Draw"), 1)


def header(lines, number=3):
    return read_record(f"Dominoes record {number}\n" + lines.replace("; ", "\n"))


@pytest.mark.parametrize(
    ("game", "drawings"),
    [
        ("Muggins", "free instead forced"),
        ("Sniff", "free instead forced"),
        ("Matador", "free spare spare"),
    ],
)
def test_each_format_keeps_its_own_drawing_even_with_something_new(game, drawings):
    for number, drawing in enumerate(drawings.split(), 1):
        match = header(f"Game: {game}; Players: 5", number)
        assert match.rules.drawing == drawing
        assert read_record(write_record(match)) == match


def test_three_play_jamaican_without_the_double_blank_from_format_3():
    three = "Game: Jamaican; Players: 3; Partners: no"
    old, new = header(three, 2).rules, header(three).rules
    assert (len(old.bones), old.hand_size, len(new.bones), new.hand_size) == (28, 7, 27, 9)
    assert header("Game: Jamaican; Players: 3").rules == new
    assert with_option(rules_for("Jamaican"), "players", 3) == new
    assert with_option(new, "players", 4) == rules_for("Jamaican")


@pytest.mark.parametrize(
    ("rule", "hands", "lead"),
    [
        ("lowest doublet", ("1-1 6-6", "0-0 6-5"), "0-0"),
        ("lowest", ("0-0 6-6", "1-1 6-5"), "1-1"),
        ("lowest doublet", ("6-6 1-0", "3-3 6-5"), "3-3"),
        ("lowest doublet", ("6-4 1-0", "2-0 6-5"), "6-5"),
    ],
)
def test_the_lowest_doublet_counts_up_from_the_double_blank(rule, hands, lead):
    deal = "Round 1; Hand 1: {}; Hand 2: {}".format(*hands)
    match = header(f"Game: Bergen; Hand size: 2; First lead: {rule}; {deal}")
    assert (match.turn, [str(move) for move in match.legal_moves()]) == (1, [lead])


@pytest.mark.parametrize(
    ("lines", "scores", "winners"),
    [
        ("Rounds: 1", (7, 0), (0,)),
        ("Rounds: 1; Scores: 0 7", (7, 7), (0, 1)),
        ("Rounds: 1; Scores: 0 20", (7, 20), (1,)),
        ("Rounds: 2", (7, 0), ()),
        ("Rounds: 2; Target: 5", (7, 0), (0,)),
        ("Rounds: none", (7, 0), ()),
        ("Rounds: 1; Going out: penalty; Blocked: penalty", (0, 7), (0,)),
    ],
)
def test_any_game_ends_after_its_rounds_and_a_tie_is_shared(lines, scores, winners):
    match = header(f"Game: Draw; Hand size: 1; {lines}; Round 1; Hand 1: 6-6; Hand 2: 4-3; 1: 6-6")
    assert (match.scores, match.standing.winners) == (scores, winners)


def test_the_sample_of_format_3_reads_as_it_was_played():
    match = read_record((Path(__file__).parents[1] / "cases/format-3/written.domino").read_bytes())
    leads = {"first_lead": "lowest doublet", "later_leads": "lowest doublet"}
    assert match.rules == rules_for("Jamaican", players=3, rounds=2, finish="target", **leads)
    assert (match.is_over, match.scores, match.players[1].regular) == (True, (0, 1, 1), "fox")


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
def test_a_level_a_regular_and_a_daily_deal_are_read_back(change, line):
    text = write_record(replace(DRAW, **change))
    assert text.startswith("Dominoes record 3\n") and line in text.splitlines()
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


@pytest.mark.parametrize(
    ("lines", "number", "cause"),
    [
        ("Game: Jamaican; Scores: 1 2", 3, "wiped"),
        ("Game: Kozel; Scores: 101 2", 3, "below the target"),
        ("Game: Chicken Foot; Rounds: none", 3, "number of rounds"),
        ("Game: Chicken Foot; Left out: 0-0", 3, "does not have"),
        ("Game: Partnership; Left out: 0-0", 3, "too few|not enough"),
        ("Game: Draw; Left out: [0|0]; Round 1; Boneyard: 0-0", 5, "left out"),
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
    with pytest.raises(RecordError, match=f"line {number}: .*({cause})"):
        header(lines)

"""The challenges' data, their set positions, and how each feat is counted."""

from typing import get_args

import pytest
from random_play import random_states

from domino_desktop import read_record, write_record
from domino_desktop.club import words
from domino_desktop.club.challenges import Kind, challenges, favourite_game
from domino_desktop.club.goals import Goal, progress_of
from domino_desktop.club.prizes import PRIZES
from domino_desktop.engine.games import GAMES, Family
from domino_desktop.engine.regulars import REGULARS
from domino_desktop.storage import settings

ALL = list(challenges().values())


def test_every_regular_sets_three_and_no_two_are_alike():
    assert list(challenges()) == [f"{regular}-{kind}" for regular in REGULARS for kind in Kind]
    assert len({favourite_game(regular) for regular in REGULARS}) == len(REGULARS)
    assert {GAMES[each.rules.game].family for each in ALL} == set(Family)
    feats = [each.goal for each in ALL if each.kind is Kind.FEAT]
    assert sorted(feats) == sorted(set(Goal) - {Goal.WIN})
    for wording in (words.title_of, words.line_before):
        assert len(set(map(wording, ALL))) == len(ALL)
    after = {words.line_after(each, is_met=met) for each in ALL for met in (True, False)}
    assert len(after) == 2 * len(REGULARS)
    assert all(str(each.count) in words.task_of(each) for each in ALL if each.count > 1)


@pytest.mark.parametrize("challenge", ALL, ids=challenges())
def test_a_challenge_can_be_saved_and_nobody_sits_twice(challenge):
    match = challenge.start(7)
    again = read_record(write_record(match))
    assert (again.view(0), again.round.hands) == (match.view(0), match.round.hands)
    assert len({each.regular for each in match.players}) == challenge.rules.players


@pytest.mark.parametrize("challenge", [each for each in ALL if each.position], ids=list(REGULARS))
def test_a_position_looks_the_same_on_each_try_but_hides_other_bones(challenge):
    one, other = challenge.start(1), challenge.start(2)
    assert one.view(0) == other.view(0)
    assert sorted(one.round.hands[1]) != sorted(other.round.hands[1])
    assert one.turn == 0 and 0 not in one.standing.leaders
    assert len({move.bone for move in one.legal_moves()}) > 1


def test_no_count_falls_as_a_match_goes_on():
    for challenge in (each for each in ALL if each.kind is Kind.FEAT):
        states = random_states(3, challenge.rules, 2)
        counts = [progress_of(challenge.goal, match) for match in states]
        assert counts == sorted(counts), challenge.id


FOUR = ("3-3 2-0", "4-1", "5-0 3-0")
FEATS = [
    (Goal.DOUBLETS_LAID, 1, "Draw", "6-4", ("4-4 1-0", "6-6 2-0"), "4-4, 6-6"),
    (Goal.BLOCKS_WON, 1, "Block", "6-4", ("4-2 1-0", "5-5 3-3"), "4-2"),
    (Goal.BLOCKS_WON, 0, "Block", "6-4", ("4-2 5-5", "1-0 3-3"), "4-2"),
    (Goal.BLOCKS_WON, 0, "Block", "6-4", ("4-2", "5-5 3-3"), "4-2"),
    (Goal.SCORING_PLAYS, 1, "Muggins", "6-1", ("1-4 1-0", "6-3 2-0"), "1-4, 6-3"),
    (Goal.PARTNER_OUT, 1, "Partnership", "6-5", ("5-4 1-0", *FOUR), "5-4, pass, 4-1"),
    (Goal.PARTNER_OUT, 0, "Partnership", "6-5", ("5-4", *FOUR), "5-4"),
    (Goal.POINTS_AT_ONCE, 15, "Muggins", "5-4, 4-3 right, 3-5 right", ("5-5 1-0", "3-3"), "5-5 l"),
    (Goal.TRIPLE_HEADERS, 1, "Bergen", "6-6, 6-4 right, 4-2 right", ("6-2 1-0", "3-3"), "6-2 r"),
    (Goal.TRIPLE_HEADERS, 0, "Bergen", "6-4, 4-2 right", ("6-2 1-0", "3-3"), "6-2 r"),
    (Goal.GOING_OUT, 1, "Draw", "6-4", ("4-2", "5-5"), "4-2"),
    (Goal.RIVALS_DRAWS, 2, "Draw", "6-4", ("4-2 1-0", "5-5"), "4-2, draw 3-3, draw 2-1"),
    (Goal.RIVALS_PASSES, 1, "Block", "6-4", ("4-2 2-1 1-0", "5-5"), "4-2, pass"),
    (Goal.SCORING_RUN, 2, "Muggins", "6-1", ("1-4 3-1 1-0", "6-3 2-0"), "1-4, 6-3, 3-1"),
    (Goal.PENALTY_GIVEN, 16, "Kozel", "6-5", ("5-4", *FOUR), "5-4"),
    (Goal.OUT_UNSTUCK, 1, "Draw", "6-4", ("4-2", "5-5"), "4-2"),
    (Goal.OUT_UNSTUCK, 0, "Block", "6-4", ("3-2", "4-3 5-5"), "pass, 4-3, 3-2"),
    (Goal.POINTS_IN_A_ROUND, 10, "Draw", "6-4", ("4-2", "5-5"), "4-2"),
    (Goal.BONUSES, 1, "Dominican", "6-1, 1-5 right", ("6-5", *FOUR), "6-5 left"),
    (Goal.ROUNDS_RUNNING, 1, "Draw", "6-4", ("4-2", "5-5"), "4-2"),
]


def position_text(game, table, hands):
    held = "".join(f"Hand {seat}: {hand}\n" for seat, hand in enumerate(hands, 1))
    return f"Dominoes record 3\nGame: {game}\nRound 1\nTable: {table}\n{held}Leader: 1\n"


@pytest.mark.parametrize(("goal", "count", "game", "table", "hands", "moves"), FEATS)
def test_a_feat_counts_what_the_player_did(goal, count, game, table, hands, moves):
    match = read_record(position_text(game, table, hands))
    assert progress_of(goal, match) == 0
    for move in moves.split(", "):
        match = match.play(move)
    assert progress_of(goal, match) == count


def test_a_first_turns_chain_counts_as_one_turn():
    match = challenges()["pig-turn"].start(1)
    for move in ("12-4 train 1", "4-0 train 1", "0-8 train 1", "stop"):
        match = match.play(move)
    assert progress_of(Goal.BONES_IN_A_TURN, match) == 3


def test_every_prize_is_a_setting_and_the_last_takes_every_medal():
    looks = {"theme": get_args(settings.PrizeTheme), "back": get_args(settings.Back)[1:]}
    for setting, values in looks.items():
        assert tuple(each.value for each in PRIZES if each.setting == setting) == values
    assert PRIZES[-1].medals == len(ALL)

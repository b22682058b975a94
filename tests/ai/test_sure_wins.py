"""A move is called a sure win just when it wins the match on every deal that fits the view."""

import random
from dataclasses import replace
from itertools import permutations

import pytest
from random_play import LINE_GAMES, random_move, random_rules

from domino_desktop import choose_move, read_record
from domino_desktop.ai.bridge.hidden_places import Slots
from domino_desktop.ai.search.analysis import analyse
from domino_desktop.ai.search.slices import finish
from domino_desktop.ai.search.sure_wins import winning_moves, wins_at_once
from domino_desktop.engine.games import rules_for
from domino_desktop.engine.match import Level, Match
from domino_desktop.engine.moves import Draw, Lay

pytestmark = pytest.mark.usefixtures("little_work")


def positions(rules, seed):
    chance, match = random.Random(seed), Match.start(rules, seed + 1)
    while match.turn is not None:
        yield match
        match = match.play(random_move(match, chance))


def wins(state, move):
    return state.play(move).winner == state.rules.side_of(state.turn)


def every_deal(match):
    """With no draws, a bone's slots say just which hands it may be in."""
    slots, state = Slots(match.view()), match.round
    others = [seat for seat in range(state.rules.players) if seat != state.turn]
    owners = [seat for seat in others for _bone in state.hands[seat]] + [8] * len(state.boneyard)
    for order in set(permutations(owners)):
        dealt = list(zip(slots.unseen, order, strict=True))
        if all(dict(slots.ranges[bone])[owner] for bone, owner in dealt):
            held = [tuple(bone for bone, owner in dealt if owner == each) for each in range(9)]
            held[state.turn] = state.hands[state.turn]
            yield replace(state, hands=tuple(held[: state.rules.players]), boneyard=held[8])


@pytest.mark.parametrize("level", Level)
def test_no_level_misses_a_play_whose_ends_win_the_match(level):
    match = read_record(
        "Dominoes record 2\nGame: Muggins\nClaiming: yes\nScores: 195 0\nRound 1\n"
        "Hand 1: 4-1 6-6 6-5 6-3 2-1 3-1 4-3\nHand 2: 0-0 1-0 1-1 2-0 2-2 3-0 3-3\n"
    )
    assert {str(choose_move(match.view(), level, seed)) for seed in range(10)} == {"4-1"}


def test_no_level_misses_a_block_that_surely_wins():
    rules, met = rules_for("Block", hand_size=14, target=1), 0
    for match in (match for seed in range(25) for match in list(positions(rules, seed))[-6:]):
        view, moves = match.view(), match.legal_moves()
        winning = [move for move in moves if wins(match.round, move)]
        assert winning_moves(Slots(view), moves) == winning
        if winning and len(winning) < len(moves) and len(view.hand) > 1:
            met += 1
            assert all(choose_move(view, level, met) in winning for level in Level)
            assert finish(analyse(view))[0].wins_at_once
    assert met


def test_a_score_that_would_overshoot_wins_nothing():
    header = "Dominoes record 2\nGame: Fives and Threes\nHand size: 2\nScores: 59 0\nRound 1\n"
    view = read_record(header + "Hand 1: 6-3 5-5\nHand 2: 0-0 1-0\n").view()
    assert [str(move) for move in view.legal_moves() if wins_at_once(view, move)] == ["5-5"]


def test_it_agrees_with_trying_every_deal():
    sure = doubtful = 0
    for seed in range(90):
        players = (2, 3, 4, 4)[seed % 4]
        table = {"players": players, "hand_size": 28 // players - (players == 2), "highest": 6}
        table["partners"] = seed % 4 == 3
        rules = random_rules(seed, LINE_GAMES, drawing="none", target=1 + seed % 10, **table)
        for match in positions(rules, seed):
            for move in match.legal_moves():
                if (
                    isinstance(move, Lay)
                    and wins(match.round, move)
                    and len(match.view().unseen) < 8
                ):
                    truth = all(wins(state, move) for state in every_deal(match))
                    assert wins_at_once(match.view(), move) == truth, (seed, move)
                    sure, doubtful = sure + truth, doubtful + (not truth)
    assert sure > 10 and doubtful


def test_a_win_that_is_called_sure_happens_under_every_option():
    called = 0
    for seed in range(60):
        for match in list(positions(random_rules(seed), seed))[-2:]:
            for move in match.legal_moves():
                if wins_at_once(match.view(), move):
                    assert not isinstance(move, Draw) and wins(match.round, move)
                    called += 1
    assert called

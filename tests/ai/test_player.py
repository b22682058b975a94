"""Every level plays legally, repeatably, and on what its seat can see."""

from functools import cache

import pytest
from random_play import random_position, random_states
from secrets_kept import reshuffled

from domino_desktop import choose_move, read_record
from domino_desktop.ai.analysis import analyse, match_chance
from domino_desktop.ai.arena import first_wins, share_of
from domino_desktop.ai.beliefs import known_lacks
from domino_desktop.ai.kernel import fields as k
from domino_desktop.ai.kernel_loader import kernel
from domino_desktop.ai.position import Position
from domino_desktop.ai.slices import finish
from domino_desktop.engine.games import rules_for
from domino_desktop.engine.match import Level
from domino_desktop.engine.moves import as_listed

pytestmark = pytest.mark.usefixtures("little_work")


@cache
def twins():
    matches = [random_position(seed) for seed in range(50)]
    return [(match, reshuffled(match, 1)) for match in matches]


def leaks(decide):
    return sum(decide(match) != decide(other) for match, other in twins())


@pytest.mark.parametrize("level", Level)
def test_reshuffling_the_unseen_bones_changes_no_move(level):
    assert leaks(lambda match: choose_move(match.view(), level, seed=3)) == 0


def test_reshuffling_the_unseen_bones_changes_no_hint_or_value():
    assert leaks(lambda match: finish(analyse(match.view()))) == 0


def test_that_check_catches_a_player_who_peeks():
    def peek(match):
        """Leaves the next seat the fewest moves."""
        return min(match.legal_moves(), key=lambda move: len(match.play(move).legal_moves()))

    assert leaks(peek) > 0


@pytest.mark.parametrize("level", Level)
def test_a_level_moves_legally_under_every_option(level):
    for seed in range(100, 220):
        match = random_position(seed)
        move = choose_move(match.view(), level, seed)
        assert as_listed(move) in match.legal_moves()
        match.play(move)


def test_a_time_replaces_the_budget_and_bad_requests_are_named():
    view = random_position(1, rules_for("Muggins")).view()
    assert choose_move(view, seconds=0) in view.legal_moves()
    with pytest.raises(ValueError, match="beginner, casual"):
        choose_move(view, "grandmaster")


@pytest.mark.parametrize("seed", range(40))
def test_the_true_deal_is_never_ruled_out(seed):
    for match in random_states(seed, rounds=1):
        if match.turn is not None:
            for lacks, hand in zip(known_lacks(match.view()), match.round.hands, strict=True):
                assert not any(half in lacks for bone in hand for half in bone)


@pytest.mark.parametrize("seed", range(60))
def test_every_sampled_deal_has_the_right_sizes_and_none_of_what_a_seat_lacks(seed):
    view = random_position(seed).view()
    position = Position(view, seed)
    for _ in range(10):
        kernel.redeal(position.frames, position.belief, position.weights, position.scratch, 3)
        assert tuple(position.frames[k.SIZES :][: view.rules.players]) == view.hand_sizes
        for seat, lacks in enumerate(known_lacks(view)):
            assert not any(position.frames[k.HANDS + k.ROW * seat + number] for number in lacks)


def test_a_new_round_starts_with_no_beliefs():
    for match in random_states(3, rules_for("Block", target=300), rounds=6):
        if not match.round.events:
            assert not any(known_lacks(match.view()))


def best_chance(state, side):
    if state.turn is None:
        return match_chance(state.rules, state.scores, side)
    pick = max if state.rules.side_of(state.turn) == side else min
    return pick(best_chance(state.play(move), side) for move in state.legal_moves())


@pytest.mark.parametrize("game", ["Draw", "Muggins", "Sniff"])
def test_an_endgame_with_no_boneyard_is_solved_exactly(game):
    solved = 0
    for seed in range(8):
        for match in random_states(seed, rules_for(game, hand_size=14), rounds=1):
            if match.turn is not None and sum(map(len, match.round.hands)) == 7:
                for each in finish(analyse(match.view(), effort=100)):
                    truth = best_chance(match.round.play(each.move), match.turn)
                    assert each.value == pytest.approx(truth, abs=1e-5)
                    solved += 1
    assert solved


@pytest.mark.parametrize("level", Level)
def test_no_level_misses_a_play_that_wins_the_match(level):
    match = read_record(
        "Dominoes record 1\nGame: Muggins\nScores: 195 0\nRound 1\n"
        "Hand 1: 4-1 6-6 6-5 6-3 2-1 3-1 4-3\nHand 2: 0-0 1-0 1-1 2-0 2-2 3-0 3-3\n"
    )
    assert {str(choose_move(match.view(), level, seed)) for seed in range(10)} == {"4-1"}


def test_strong_beats_beginner():
    def level(name):
        return lambda view, seed: choose_move(view, name, seed)

    rules = rules_for("Muggins")
    wins = [first_wins(rules, level("strong"), level("beginner"), 1, at) for at in range(20)]
    assert share_of(wins).low > 0.5

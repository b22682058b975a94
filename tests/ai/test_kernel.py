"""The kernel is a second statement of the rules, and must agree with the first."""

import importlib
import os
import random
from dataclasses import replace

import pytest
from random_play import HUB_GAMES, LINE_GAMES, random_move, random_position, random_rules

from domino_desktop import choose_move
from domino_desktop.ai.bridge import replaying, state_arrays
from domino_desktop.ai.bridge.kernel_loader import is_compiled
from domino_desktop.ai.bridge.policies import policy_name, weights_for
from domino_desktop.ai.bridge.rule_fields import rule_fields
from domino_desktop.ai.bridge.state_arrays import mask_of, new_scratch
from domino_desktop.ai.kernel import fields as k
from domino_desktop.ai.kernel import inputs
from domino_desktop.engine.choices import Finish
from domino_desktop.engine.deal import Deal
from domino_desktop.engine.games import GAMES, rules_for
from domino_desktop.engine.match import Match
from domino_desktop.engine.moves import as_listed
from domino_desktop.engine.round import Round
from domino_desktop.engine.rules import MOST_SEATS, OPTIONS

SOURCE = importlib.import_module("domino_desktop.ai.kernel.exports")
MIXES = 200


@pytest.fixture
def compiled():
    if not is_compiled() and not (os.environ.get("CI") or os.environ.get("REQUIRE_DESKTOP")):
        pytest.skip("the kernel is not compiled")
    return importlib.import_module("domino_desktop.ai.compiled")


def uneven_match(rules, chance):
    """Some sides have nothing yet, and some are close to the target."""
    near = range(max(0, rules.target - 12), rules.target)
    scores = [chance.choice((0, chance.randrange(rules.target), chance.choice(near)))]
    scores += [chance.choice((0, chance.choice(near))) for _side in range(rules.sides - 1)]
    chance.shuffle(scores)
    if rules.finish is Finish.LOVE:
        scores[chance.randrange(rules.sides)] = 0
    fresh = Match.start(rules, chance.randint(1, 10**6))
    scores = tuple(scores) if chance.random() < 0.6 else fresh.opening_scores
    return replace(fresh, rounds=(), opening_scores=scores).next_round()


def check_moves(kernel, replay, state):
    turn = state.view(state.turn).own_turn
    listed = kernel.valued_moves(replay.frames, weights_for(state.rules), new_scratch())
    codes = {replay.listed_code(move, ends_turn=turn.draw_ends_turn) for move in turn.legal_moves()}
    assert set(listed) == codes
    assert {replay.codes.move(code) for code in listed} <= set(turn.legal_moves())
    return listed


def check_state(kernel, replay, state):
    frames, rules, result = replay.frames, state.rules, state.result
    assert tuple(frames[k.SCORES : k.SCORES + rules.sides]) == state.scores
    assert frames[k.TURN] == (-1 if state.turn is None else state.turn)
    numbers = frames[k.NUMBERS : k.NUMBERS + frames[k.END_COUNT]]
    ends = {end.arm: end.number for end in state.layout.ends}
    assert dict(zip(replay.codes.ends, numbers, strict=False)) == ends
    if state.turn is not None:
        assert frames[k.MARKERS] == mask_of(state.turn_state.markers)
    if result:
        assert frames[k.WINNER] == (-1 if result.winner is None else result.winner)
        assert frames[k.WENT_OUT] == (-1 if result.went_out is None else result.went_out)
        assert frames[k.CARRIED] == result.carried_on
    if state.turn is None:
        chances = [kernel.match_chance(frames, side) for side in range(rules.sides)]
        assert sum(chances) == pytest.approx(1)
        if winners := state.standing.winners:
            assert chances == [(side in winners) / len(winners) for side in range(rules.sides)]


def play_side_by_side(kernel, rules, seed, rounds=3, twin=None, match=None):
    """`twin` is another build, whose policy must value the moves alike."""
    chance = random.Random(seed)
    match = match or uneven_match(rules, chance)
    for _round in range(rounds):
        replay = replaying.replay_of(match.round, match.round.boneyard[::-1])
        while match.turn is not None:
            listed = check_moves(kernel, replay, match.round)
            if twin and chance.random() < 0.01:
                assert check_moves(twin, replay, match.round) == pytest.approx(listed, abs=0.01)
            move = random_move(match, chance)
            match = match.play(move)
            ends_turn = match.round.events[-1].ends_turn
            kernel.make_move(replay.frames, replay.codes.code(move, ends_turn=ends_turn))
            replay.codes.follow(move)
            check_state(kernel, replay, match.round)
        if match.is_over:
            return
        match = match.next_round()


@pytest.mark.parametrize("batch", range(4))
def test_its_moves_and_scores_are_the_engines_under_every_option(compiled, batch):
    for seed in range(batch, MIXES, 4):
        play_side_by_side(compiled, random_rules(seed), seed, twin=SOURCE)


def test_those_mixes_take_in_every_value_of_every_option():
    mixes = [random_rules(seed) for seed in range(MIXES)]
    for option in OPTIONS:
        met = {getattr(rules, option.field) for rules in mixes}
        assert len(met) >= min(len(option.values), 3 if option.field == "rounds" else 7), option


@pytest.mark.parametrize("game", GAMES)
def test_it_agrees_in_every_game(compiled, game):
    for seed in range(1 if game in HUB_GAMES else 5):
        play_side_by_side(compiled, rules_for(game), seed)


@pytest.mark.parametrize("game", HUB_GAMES)
@pytest.mark.parametrize("highest", [6, 9, 12])
def test_it_agrees_round_a_hub_at_every_size_of_table(compiled, game, highest):
    for players in range(2, MOST_SEATS + 1):
        play_side_by_side(compiled, rules_for(game, highest=highest, players=players), players, 1)


def test_it_agrees_from_a_position_that_was_set_up(compiled):
    for seed in range(30):
        match = random_position(seed, random_rules(seed, LINE_GAMES, claiming=False))
        state = match.round
        if all(state.hands):
            deal = Deal(state.hands, state.boneyard, state.turn, state.lays)
            match = match.at(Round.start(state.rules, 1, deal, state.scores))
            assert as_listed(choose_move(match.view(), "strong")) in match.legal_moves()
            play_side_by_side(compiled, match.rules, seed, 1, match=match)


def test_the_uncompiled_source_agrees_too(monkeypatch):
    for module in (state_arrays, replaying):
        monkeypatch.setattr(module, "kernel", SOURCE)
    for seed, game in enumerate(GAMES):
        play_side_by_side(SOURCE, random_rules(seed, (game,), highest=6), seed, 1)


def test_the_limits_hold_the_largest_table():
    assert k.SEATS == MOST_SEATS
    assert len(rules_for("Draw", highest=12).bones) == k.MOST_BONES
    assert k.TRAINS <= k.MOST_ENDS <= k.END_MASK
    assert k.END * (k.END_MASK + 1) <= k.LENGTHWISE
    groups = inputs.COMMON_LIMIT, inputs.SCORING_LIMIT, inputs.TRAIN_LIMIT, inputs.FOOT_LIMIT
    assert all(limit % 4 == 0 for limit in (*groups, inputs.COUNT))


def test_every_field_of_the_rules_is_filled():
    assert sorted(rule_fields(rules_for("Draw"))) == list(range(k.ROUNDS + 1))


@pytest.mark.parametrize("game", GAMES)
def test_each_game_has_a_whole_policy_of_its_own(game):
    assert policy_name(rules_for(game)) == game
    assert len(weights_for(rules_for(game))) == inputs.WEIGHTS


@pytest.mark.parametrize(
    ("game", "changes", "nearest"),
    [
        ("Draw", {"target": 50, "first_lead": "highest"}, "Draw"),
        ("Draw", {"matching": "matador"}, "Matador"),
        ("Draw", {"players": 7, "highest": 12}, "Draw for four"),
        ("Muggins", {"drawing": "free"}, "Muggins with free drawing"),
        ("Muggins", {"drawing": "instead"}, "Muggins with a draw instead"),
        ("Jamaican", {"finish": "target"}, "Jamaican"),
        ("Mexican Train", {"highest": 9, "players": 8}, "Mexican Train"),
    ],
)
def test_a_mix_of_options_uses_its_nearest_policy(game, changes, nearest):
    assert policy_name(rules_for(game, **changes)) == nearest

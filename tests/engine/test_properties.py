"""What holds of every match, under every mix of options."""

import random

import pytest
from random_play import random_match, random_position, random_rules, random_states

from domino_desktop.engine.awards import scores_after
from domino_desktop.engine.conflicts import Conflict, RulesError
from domino_desktop.engine.deal import deal_bones, draw_lot
from domino_desktop.engine.games import GAMES, READY_MADE, house_rules, rules_for
from domino_desktop.engine.legality import IllegalMoveError
from domino_desktop.engine.moves import BONELESS_MOVES, Arm, Lead, Play
from domino_desktop.engine.rules import OPTIONS

PENALTIES = {"going_out": "penalty", "blocked": "penalty"}
LOVE = {"going_out": "one", "finish": "love", "target": 6}


@pytest.mark.parametrize("seed", range(200))
def test_every_bone_is_in_one_place_and_every_round_ends(seed):
    for match in random_states(seed, rounds=3):
        state = match.round
        held = [bone for hand in state.hands for bone in hand]
        laid = [each.bone for each in state.layout.laid]
        assert sorted([*held, *laid, *state.boneyard]) == sorted(match.rules.bones)
        assert bool(match.legal_moves()) == (match.turn is not None)
        assert len(state.events) <= (match.rules.players + 2) * len(match.rules.bones)
        assert scores_after(state.opening_scores, state.awards) == state.scores
    assert match.turn is None
    assert state.states()[-1] == state
    for laid in state.layout.laid[1:]:
        parent = state.layout.laid[laid.parent]
        touched = {match.rules.needed(half) for half in parent.bone}
        assert laid.inner in touched or match.rules.is_matador(laid.bone)


def test_the_random_rules_reach_every_game_and_value():
    mixes = [random_rules(seed) for seed in range(200)]
    assert {rules.game for rules in mixes} == set(GAMES)
    for option in OPTIONS:
        seen = {getattr(rules, option.field) for rules in mixes if option in rules.options}
        assert len(seen) > 1 if isinstance(option.values, range) else seen == set(option.values)


@pytest.mark.parametrize("seed", range(40))
def test_house_rules_rebuild_the_rules(seed):
    rules = random_rules(seed)
    assert rules_for(rules.game, **house_rules(rules)) == rules


@pytest.mark.parametrize("game", [*GAMES.values(), *READY_MADE.values()], ids=lambda row: row.name)
def test_a_match_ends_with_the_best_score_winning(game):
    short = {"rounds": 2} if rules_for(game).has_hub else {"target": 3}
    match = random_match(1, rules_for(game, **short), rounds=200)
    best = (min if match.rules.low_wins else max)(match.scores)
    assert match.is_over
    assert match.standing.winners == tuple(at for at, n in enumerate(match.scores) if n == best)


@pytest.mark.parametrize("seed", range(60))
def test_exactly_the_legal_moves_are_accepted(seed):
    match = random_position(seed)
    legal = set(match.legal_moves())
    legal |= {Lead(move.right, move.left) for move in legal if isinstance(move, Lead)}
    bones = {*match.view().hand, *random.Random(seed).sample(match.rules.bones, 3)}
    turned = {halves for bone in bones for halves in (tuple(bone), bone[::-1])}
    arms = {*Arm, "train 9", *(end.arm for end in match.round.layout.ends)}
    tries = [*BONELESS_MOVES, *(Lead(*halves) for halves in turned)]
    tries += [Play(*halves, arm, lie) for halves in turned for arm in arms for lie in (False, True)]
    for move in tries:
        if move in legal:
            after = match.play(move)
            for spelling in spellings(move):
                assert match.play(spelling) == after
        else:
            with pytest.raises(IllegalMoveError):
                match.play(move)


def spellings(move):
    text = str(move)
    yield from (text, f"  {text.upper()} ", *(text.replace("-", mark) for mark in ":|/–"))
    if isinstance(move, Play) and move.arm in tuple(Arm):
        yield text.replace(move.arm, move.arm[0], 1)


@pytest.mark.parametrize("seed", range(30))
def test_a_view_names_no_hidden_bone(seed):
    match = random_position(seed)
    view = match.view()
    for bone in view.unseen:
        assert repr(bone) not in repr(view)


def test_a_deal_number_gives_the_same_deals_for_ever():
    rules = rules_for("Draw")
    hands, boneyard = deal_bones(rules, 12345, 1)
    assert [" ".join(map(str, hand)) for hand in hands] == [
        "6-0 1-1 2-2 5-2 5-4 6-3 5-1",
        "2-0 4-1 3-3 3-2 6-1 6-6 1-0",
    ]
    assert str(boneyard[0]) == "5-3"
    assert [str(bone) for _, bone in draw_lot(rules, 12345)[0]] == ["1-1", "5-3"]


@pytest.mark.parametrize(
    ("changes", "conflict"),
    [
        ({"partners": True}, Conflict.PARTNERS_NEED_FOUR),
        ({"hand_size": 15}, Conflict.SET_TOO_SMALL),
        ({"matching": "matador", "spinner": "sniff"}, Conflict.MATADOR_WITH_SPINNER),
        ({"matching": "matador", "multiples": 5}, Conflict.MATADOR_WITH_MULTIPLES),
        ({"spinner": "cross", "multiples": 5}, Conflict.CROSS_WITH_MULTIPLES),
        ({"capicua": 5, "spinner": "sniff"}, Conflict.NEEDS_TWO_ENDS),
        ({"going_out": "last bone", "matching": "matador"}, Conflict.NEEDS_TWO_ENDS),
        ({"blocked": "penalty"}, Conflict.PENALTY_NEEDS_BOTH),
        ({**PENALTIES, "chuchazo": 5}, Conflict.PENALTY_WITH_POINTS),
        ({**PENALTIES, "finish": "exact"}, Conflict.PENALTY_WITH_FINISH),
        ({"finish": "exact"}, Conflict.FINISH_NEEDS_SINGLE_POINTS),
        ({**LOVE, "multiples": 3}, Conflict.LOVE_WITH_POINTS_IN_PLAY),
        ({**LOVE, "target": 11}, Conflict.LOVE_TARGET_TOO_HIGH),
        ({"going_out": "one", "first_score": 2}, Conflict.FIRST_SCORE_WITH_SINGLE_POINTS),
        ({"all_pass": 25}, Conflict.PASS_BONUS_WITH_DRAWING),
        (
            {"lead_pass": 5, "drawing": "none", "both_partners_out": True},
            Conflict.PASS_BONUS_WITH_BOTH_OUT,
        ),
        ({"blocked": "difference", "block_won_by": "hand"}, Conflict.NEEDS_BLOCK_BY_SIDE),
        ({"redeal": True, "hand_size": 11}, Conflict.REDEAL_WITH_LARGE_HANDS),
        ({"first_turn": "chain"}, Conflict.NOT_IN_THIS_GAME),
        ({"target": 0}, Conflict.UNKNOWN_VALUE),
    ],
)
def test_options_that_cannot_go_together_are_refused_with_the_reason(changes, conflict):
    with pytest.raises(RulesError) as refused:
        rules_for("Draw", **changes)
    assert refused.value.conflict is conflict


@pytest.mark.parametrize(
    ("game", "highest", "sizes"),
    [
        ("Draw", 6, [7, 5, 5, 4, 3, 3, 2]),
        ("Draw", 9, [10, 10, 10, 8, 6, 5, 5]),
        ("Mexican Train", 12, [15, 15, 15, 12, 12, 10, 10]),
        ("Chicken Foot", 9, [7, 7, 7, 7, 6, 5, 5]),
        ("Chicken Foot", 12, [10, 10, 10, 10, 10, 9, 8]),
    ],
)
def test_the_usual_hand_suits_the_set_and_the_seats(game, highest, sizes):
    assert [rules_for(game, highest=highest, players=n).hand_size for n in range(2, 9)] == sizes


def test_a_redeal_leaves_no_hand_with_five_doublets():
    def most_doublets(redeal):
        rules = rules_for("Draw", hand_size=10, redeal=redeal)
        hands = (hand for number in range(1, 60) for hand in deal_bones(rules, number, 1)[0])
        return max(sum(bone.is_doublet for bone in hand) for hand in hands)

    assert most_doublets(True) == 4 < most_doublets(False)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda match: match.play(None), "move must be a move"),
        (lambda match: match.play(64), "or its notation, not int"),
        (lambda match: match.view("1"), "seat must be the number"),
        (lambda match: match.view(8), "seat must be from 0 to"),
    ],
)
def test_a_wrong_argument_is_named(call, words):
    with pytest.raises(ValueError, match=words):
        call(random_position(1))

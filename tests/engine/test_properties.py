"""What holds of every match, under every mix of options."""

import random

import pytest
from random_play import random_position, random_states

from domino_desktop.engine.deal import deal_bones, draw_lot
from domino_desktop.engine.games import rules_for
from domino_desktop.engine.legality import IllegalMoveError
from domino_desktop.engine.moves import Arm, Draw, Lead, Pass, Play
from domino_desktop.engine.rules import Conflict, RulesError


@pytest.mark.parametrize("seed", range(80))
def test_every_bone_is_in_one_place_and_every_round_ends(seed):
    for match in random_states(seed, rounds=3):
        state = match.round
        held = [bone for hand in state.hands for bone in hand]
        laid = [each.bone for each in state.layout.laid]
        assert sorted([*held, *laid, *state.boneyard]) == sorted(match.rules.bones)
        assert bool(match.legal_moves()) == (match.turn is not None)
        assert len(state.events) <= 5 * len(match.rules.bones)
    assert match.turn is None


@pytest.mark.parametrize("seed", range(60))
def test_exactly_the_legal_moves_are_accepted(seed):
    match = random_position(seed)
    legal = set(match.legal_moves())
    legal |= {Lead(move.right, move.left) for move in legal if isinstance(move, Lead)}
    bones = {*match.view().hand, *random.Random(seed).sample(match.rules.bones, 3)}
    turned = {halves for bone in bones for halves in (tuple(bone), bone[::-1])}
    tries = [Draw(), Pass(), *(Lead(*halves) for halves in turned)]
    tries += [Play(*halves, arm, lie) for halves in turned for arm in Arm for lie in (False, True)]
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
    if isinstance(move, Play):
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
        ({"target": 0}, Conflict.UNKNOWN_VALUE),
    ],
)
def test_options_that_cannot_go_together_are_refused_with_the_reason(changes, conflict):
    with pytest.raises(RulesError) as refused:
        rules_for("Draw", **changes)
    assert refused.value.conflict is conflict

"""Partnership rounds agree with the `dominoes` package."""

import random

import dominoes
import pytest

from domino_desktop.engine.bones import Bone
from domino_desktop.engine.deal import Deal
from domino_desktop.engine.games import rules_for
from domino_desktop.engine.moves import Arm, Lead, Pass, Play
from domino_desktop.engine.round import Round

RULES = rules_for(
    "Partnership", first_lead="lot", going_out="combined", blocked="combined", target=1000
)


def bone_of(domino):
    return Bone.of(domino.first, domino.second)


@pytest.mark.parametrize("seed", range(100))
def test_a_partnership_round_has_the_same_moves_and_points(seed):
    random.seed(seed)
    theirs = dominoes.Game.new(starting_player=seed % 4)
    hands = tuple(tuple(map(bone_of, hand)) for hand in theirs.hands)
    ours = Round.start(RULES, 1, Deal(hands, (), seed % 4), (0, 0))
    while theirs.result is None:
        while ours.legal_moves() == (Pass(),):
            ours = ours.play(Pass())
        assert ours.turn == theirs.turn
        playable = {bone_of(domino) for domino, _ in theirs.valid_moves}
        assert {move.bone for move in ours.legal_moves()} == playable
        domino, left = random.choice(theirs.valid_moves)
        move = Lead(domino.first, domino.second)
        if ours.layout.laid:
            arm = Arm.LEFT if left else Arm.RIGHT
            lays = (lay for lay in ours.legal_moves() if isinstance(lay, Play) and lay.arm is arm)
            move = next(lay for lay in lays if lay.bone == bone_of(domino))
        theirs.make_move(domino, left)
        ours = ours.play(move)
    assert (ours.result.went_out is not None) == theirs.result.won
    assert ours.scores[0] - ours.scores[1] == theirs.result.points

"""The kernel is a second statement of the rules, and must agree with the first."""

import importlib
import random

import pytest
from random_play import random_move, random_rules

from domino_desktop.ai import encoding
from domino_desktop.ai.kernel import state as k
from domino_desktop.ai.knowledge import weights_for
from domino_desktop.engine.match import Match
from domino_desktop.engine.moves import Arm

SOURCE = importlib.import_module("domino_desktop.ai.kernel.entries")


@pytest.fixture(params=["compiled", "kernel.entries"])
def kernel(request, monkeypatch):
    module = pytest.importorskip(f"domino_desktop.ai.{request.param}")
    monkeypatch.setattr(encoding, "kernel", module)
    return module


def frames_of(state):
    hands = [map(encoding.bone_code, hand) for hand in state.hands]
    frames = encoding.new_frames(state.rules, hands, map(encoding.bone_code, state.boneyard[::-1]))
    frames[k.TURN] = state.turn
    if (required := state.view(state.turn).own_turn.required_lead) is not None:
        frames[k.REQUIRED_LEAD] = encoding.bone_code(required)
    return frames


@pytest.mark.parametrize("batch", range(8))
def test_its_moves_and_scores_are_the_engines_under_every_option(kernel, batch):
    for seed in range(25 * batch, 25 * batch + 25):
        rules, chance = random_rules(seed), random.Random(seed)
        match = Match.start(rules, seed + 1)
        frames, scratch = frames_of(match.round), encoding.new_scratch()
        while match.turn is not None:
            listed = kernel.valued_moves(frames, weights_for(rules), scratch)
            assert set(listed) == {encoding.listed_code(frames, m) for m in match.legal_moves()}
            if kernel is not SOURCE and chance.random() < 0.1:
                plain = SOURCE.valued_moves(frames, weights_for(rules), scratch)
                assert plain == pytest.approx(listed, abs=0.01)
            move = random_move(match, chance)
            match = match.play(move)
            kernel.make_move(frames, encoding.move_code(move))
            assert tuple(frames[k.SCORES : k.SCORES + rules.sides]) == match.scores
            assert frames[k.TURN] == (-1 if match.turn is None else match.turn)
            ends = [match.round.layout.end(arm) for arm in Arm]
            assert list(frames[k.ENDS : k.ENDS + 4]) == [end.number if end else -1 for end in ends]

"""The best chain that a seat can lay on its own train, in Mexican Train."""

from domino_desktop.ai.bridge.encoding import bone_code
from domino_desktop.ai.bridge.kernel_loader import kernel, scaled
from domino_desktop.ai.bridge.state_arrays import new_frames
from domino_desktop.ai.kernel import fields as k
from domino_desktop.engine.blocks import bone_weight
from domino_desktop.engine.bones import Bone
from domino_desktop.engine.moves import Play, train_of
from domino_desktop.engine.rules import Rules
from domino_desktop.engine.view import SeatView

_WORK = 60_000
"""For each bone tried. It is enough to be exact for all but the largest hands."""


def best_chain(view: SeatView) -> tuple[Play, ...]:
    """In order, with the most pips plus five a bone. It is empty in a game without trains."""
    end = view.layout.end(train_of(view.seat))
    if end is None:
        return ()
    hand, number, chain = set(view.hand), end.number, []
    while fitting := sorted(bone for bone in hand if number in bone):
        # A doublet costs the chain nothing, so it comes first.
        choices = [bone for bone in fitting if bone.is_doublet] or fitting
        bone = choices[0]
        if len(choices) > 1:
            bone = max(choices, key=lambda bone: _worth(view.rules, hand, number, bone))
        chain.append(Play(number, bone.pips - number, end.arm))
        hand.remove(bone)
        number = chain[-1].outer
    return tuple(chain)


def _worth(rules: Rules, hand: set[Bone], number: int, first: Bone) -> int:
    frames = new_frames(rules, [map(bone_code, hand - {first})])
    rest: int = kernel.best_chain_worth(frames, 0, first.pips - number, scaled(_WORK))
    return rest + k.CHAIN_PIP * bone_weight(rules, first)

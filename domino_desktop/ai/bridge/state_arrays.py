"""Makes the kernel's arrays: a state as it was dealt, with frames for deeper work."""

from array import array
from collections.abc import Iterable, Mapping, Sequence

from domino_desktop.ai.bridge.encoding import bone_code
from domino_desktop.ai.bridge.kernel_loader import kernel
from domino_desktop.ai.bridge.rule_fields import rule_fields
from domino_desktop.ai.kernel import fields as k
from domino_desktop.ai.kernel import inputs
from domino_desktop.engine.layout import Layout
from domino_desktop.engine.rules import Rules
from domino_desktop.engine.turn_state import TurnState

PLAYOUT_SIZE = 3 * k.FRAME
"""All that playouts use: the position, the round being played out, and a bone laid on trial."""
_UNSET = dict.fromkeys((k.SPUN, k.REQUIRED_LEAD, k.WENT_OUT, k.WINNER), -1)
_NO_OPENERS = dict.fromkeys(range(k.OPENERS, k.OPENERS + k.ARMS), k.SEATS)


def new_frames(
    rules: Rules,
    hands: Sequence[Iterable[int]] = (),
    boneyard: Iterable[int] = (),
    round_number: int = 1,
    seed: int = 0,
) -> "array[int]":
    """A state with those bones, given by their codes, and any hub. Seat 0 is to move."""
    frames = array("i", [0]) * (k.FRAME * k.FRAMES)
    set_fields(frames, rule_fields(rules) | _UNSET | _NO_OPENERS)
    frames[k.ROUND], frames[k.POLICY_POINTS] = round_number, 100
    set_seed(frames, seed)
    for seat, hand in enumerate(hands):
        kernel.add_bones(frames, seat, hand)
    kernel.add_bones(frames, k.BONEYARD, boneyard)
    if hub := rules.hub_bone(round_number):
        kernel.set_hub(frames, hub.high)
        frames[k.FIRST_TURNS] = mask_of(TurnState.opening(rules, Layout(), 0).first_turns)
    return frames


def undealt_frames(rules: Rules, round_number: int = 1, seed: int = 0) -> "array[int]":
    """A state with every bone but the hub in the boneyard."""
    hub = rules.hub_bone(round_number)
    pile = (bone_code(bone) for bone in rules.bones if bone != hub)
    return new_frames(rules, (), pile, round_number, seed)


def mask_of(seats: Iterable[int]) -> int:
    return sum(1 << seat for seat in seats)


def set_fields(frames: "array[int]", values: Mapping[int, int]) -> None:
    for field, value in values.items():
        frames[field] = value


def set_seed(frames: "array[int]", seed: int) -> None:
    frames[k.RANDOM] = 1 + (seed * 0x9E3779B97F4A7C15 + 0x632BE59BD9B4E019 >> 17) % (2**31 - 2)


def set_scores(frames: "array[int]", scores: Sequence[int]) -> None:
    frames[k.SCORES : k.SCORES + len(scores)] = array("i", scores)


def new_scratch() -> "array[float]":
    return array("f", bytes(4 * inputs.SCRATCH))

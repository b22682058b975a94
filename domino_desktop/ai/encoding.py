"""Puts the engine's rules, bones and moves into the kernel's numbers."""

from array import array
from collections.abc import Iterable, Sequence

from domino_desktop.ai.build import kernel
from domino_desktop.ai.kernel import state as k
from domino_desktop.engine.bones import Bone
from domino_desktop.engine.moves import Arm, Draw, Lay, Lead, Move, Play, as_listed
from domino_desktop.engine.rules import Drawing, Matching, Rules, Spinner, Tally

_ARMS = {arm: index for index, arm in enumerate(Arm)}


def bone_code(bone: Bone) -> int:
    return 16 * bone.high + bone.low


def move_code(move: Move) -> int:
    match move:
        case Play(inner, outer, arm, lengthwise):
            return inner + 16 * outer + 256 * _ARMS[arm] + k.LENGTHWISE * lengthwise
        case Lead(left, right):
            return k.LEAD + left + 16 * right
    return k.DRAW if isinstance(move, Draw) else k.PASS


def listed_code(frames: "array[int]", move: Move) -> int:
    """The code under which the kernel lists a move, or another that comes to the same."""
    if isinstance(move, Play):
        arm = _ARMS[move.arm]
        return move_code(move) + 256 * (kernel.first_twin(frames, arm) - arm)
    return move_code(as_listed(move))


def new_frames(
    rules: Rules,
    hands: Sequence[Iterable[int]],
    boneyard: Iterable[int],
    table: Iterable[Lay] = (),
    seed: int = 0,
) -> "array[int]":
    """A state with those bones, given by their codes, and frames to work in. Seat 0 is to move."""
    frames = array("i", [0]) * (k.FRAME * k.FRAMES)
    frames[: k.TARGET + 1] = array(
        "i",
        (
            rules.highest,
            rules.players,
            rules.sides,
            rules.matching is Matching.MATADOR,
            list(Spinner).index(rules.spinner),
            rules.multiples,
            list(Drawing).index(rules.drawing),
            rules.reserve,
            list(Tally).index(rules.going_out),
            list(Tally).index(rules.blocked),
            rules.rounding,
            rules.target,
        ),
    )
    for field in (k.SPUN, k.REQUIRED_LEAD, *range(k.ENDS, k.ENDS + 4)):
        frames[field] = -1
    frames[k.OPENERS : k.OPENERS + 4] = array("i", [4] * 4)
    frames[k.RANDOM] = 1 + (seed * 0x9E3779B97F4A7C15 + 0x632BE59BD9B4E019 >> 17) % (2**31 - 2)
    for seat, hand in enumerate(hands):
        kernel.add_bones(frames, seat, hand)
    kernel.add_bones(frames, 4, boneyard)
    for move in table:
        kernel.set_on_table(frames, move_code(move))
    return frames


def set_scores(frames: "array[int]", scores: Sequence[int]) -> None:
    frames[k.SCORES : k.SCORES + len(scores)] = array("i", scores)


def new_scratch() -> "array[float]":
    return array("f", bytes(4 * k.SCRATCH))

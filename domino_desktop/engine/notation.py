"""Reads bones and moves as people type them."""

import re
from dataclasses import replace

from domino_desktop.engine.bones import Bone
from domino_desktop.engine.legality import Cause, IllegalMoveError, Refusal, Turn
from domino_desktop.engine.moves import Arm, Draw, Lead, Move, Pass, Play

# Unicode has 49 tiles lying flat and 49 upright, each run in the order 0-0, 0-1 ... 6-6.
_FLAT, _UPRIGHT = 0x1F031, 0x1F063
_TILE = "[\U0001f031-\U0001f061\U0001f063-\U0001f093]\ufe0f?"
_PAIR = r"[0-9]{1,2} ?[-:|/\u2010-\u2015\u2212] ?[0-9]{1,2}(?![0-9])"
BONE = rf"(?:\[ ?{_PAIR} ?\]|\( ?{_PAIR} ?\)|{_PAIR}|{_TILE})"
"""The pattern of one bone, in text whose white space is folded to single spaces."""

_DRAW = re.compile(rf"draws?(?: ?({BONE}))?")
_LAY = re.compile(
    rf"({BONE})[ ,]*(left|right|up|down|l|r|u|d)?[ ,]*(lengthwise|crosswise)?",
)
_ARMS = {arm[0]: arm for arm in Arm}


def halves_of(written: str) -> tuple[int, int]:
    """The halves of text that matches `BONE`, in the order written."""
    code = ord(written[0])
    if code >= _FLAT:
        return divmod(code - (_UPRIGHT if code >= _UPRIGHT else _FLAT), 7)
    first, second = re.findall("[0-9]+", written)
    return int(first), int(second)


def read_move(text: str, turn: Turn) -> Move:
    """The move that the text means on this turn. Raises `IllegalMoveError` if it means none."""
    text = " ".join(text.lower().split())
    if text in ("pass", "passes"):
        return Pass()
    if draw := _DRAW.fullmatch(text):
        return Draw(Bone.of(*halves_of(draw[1])) if draw[1] else None)
    if lay := _LAY.fullmatch(text):
        arm = _ARMS[lay[2][0]] if lay[2] else None
        return _resolve(turn, halves_of(lay[1]), arm, lengthwise=lay[3] == "lengthwise")
    raise IllegalMoveError(Refusal(Cause.UNREADABLE))


def _resolve(turn: Turn, halves: tuple[int, int], arm: Arm | None, *, lengthwise: bool) -> Move:
    bone = Bone.of(*halves)
    if refusal := turn.check_bone(bone, arm):
        raise IllegalMoveError(refusal)
    if not turn.layout.laid:
        if lengthwise:
            raise IllegalMoveError(Refusal(Cause.NOT_LENGTHWISE, bone))
        return Lead(*halves)
    plays = [lay for lay in turn.lays(bone) if isinstance(lay, Play) and arm in (None, lay.arm)]
    ends = tuple(end for end in turn.layout.ends if any(play.arm is end.arm for play in plays))
    if len(ends) > 1:
        raise IllegalMoveError(Refusal(Cause.WHICH_END, bone, ends))
    # Only a matador goes both ways round on one end, and then the order written is the move.
    play = next((play for play in plays if (play.inner, play.outer) == halves), plays[0])
    return replace(play, lengthwise=lengthwise)

"""Reads bones and moves as people type them."""

import re
from dataclasses import replace

from domino_desktop.engine.bones import Bone
from domino_desktop.engine.legality import Cause, IllegalMoveError, Refusal, Turn
from domino_desktop.engine.moves import (
    MEXICAN,
    Arm,
    Draw,
    EndId,
    Lay,
    Lead,
    Move,
    Muggins,
    Partner,
    Pass,
    Play,
    Stop,
)

# Unicode has 49 tiles lying flat and 49 upright, each run in the order 0-0, 0-1 ... 6-6.
_FLAT, _UPRIGHT = 0x1F031, 0x1F063
_TILE = "[\U0001f031-\U0001f061\U0001f063-\U0001f093]\ufe0f?"
_PAIR = r"[0-9]{1,2} ?[-:|/\u2010-\u2015\u2212] ?[0-9]{1,2}(?![0-9])"
BONE = rf"(?:\[ ?{_PAIR} ?\]|\( ?{_PAIR} ?\)|{_PAIR}|{_TILE})"
"""The pattern of one bone, in text whose white space is folded to single spaces."""
LAYING = r"(?:play|lay|lead)s? (?:the )?"
"""The pattern of the words that may come before a bone that is laid."""

_TWO_DIGITS = r"[0-9]{2}(?![0-9])(?! ?[-:|/\u2010-\u2015\u2212])"
_WORDS: dict[str, Move] = {
    **dict.fromkeys(("pass", "passes", "knock", "knocks"), Pass()),
    **dict.fromkeys(("stop", "stops"), Stop()),
    "partner": Partner(),
    "muggins": Muggins(),
}
_END = r"left|right|up|down|l|r|u|d|mexican(?: train)?|train ?[0-9]{1,2}|toe ?[0-9]{1,2} ?[a-z]"
_ARMS = {arm[0]: arm for arm in Arm}


def bone_pattern(highest: int) -> str:
    """`BONE`, and also `64` for 6-4 where the set has no number of two digits."""
    return BONE if highest > 9 else f"(?:{BONE}|{_TWO_DIGITS})"


def halves_of(written: str) -> tuple[int, int]:
    """The halves of text that matches `bone_pattern`, in the order written."""
    code = ord(written[0])
    if code >= _FLAT:
        return divmod(code - (_UPRIGHT if code >= _UPRIGHT else _FLAT), 7)
    first, second = re.findall("[0-9]" if written.isdecimal() else "[0-9]+", written)
    return int(first), int(second)


def read_move(text: str, turn: Turn) -> Move:
    """The move that the text means on this turn. Raises `IllegalMoveError` if it means none."""
    text, bone = " ".join(text.lower().split()), bone_pattern(turn.rules.highest)
    if text in _WORDS:
        return _WORDS[text]
    if draw := re.fullmatch(rf"draws?(?: ?({bone}))?", text):
        return Draw(Bone.of(*halves_of(draw[1])) if draw[1] else None)
    manner = "(?:(lengthwise|crosswise)[ ,]*)?(missed)?"
    if found := re.fullmatch(
        rf"(?:{LAYING})?({bone})[ ,]*(?:(?:on )?(?:the )?({_END})[ ,]*)?{manner}", text
    ):
        arm = _end_named(found[2]) if found[2] else None
        lay = _resolve(turn, halves_of(found[1]), arm, lengthwise=found[3] == "lengthwise")
        return replace(lay, missed=True) if found[4] else lay
    raise IllegalMoveError(Refusal(Cause.UNREADABLE))


def _end_named(written: str) -> EndId:
    if written.startswith(MEXICAN):
        return MEXICAN
    if numbered := re.fullmatch("(train|toe)([0-9]+)(.?)", written.replace(" ", "")):
        return f"{numbered[1]} {int(numbered[2])}{numbered[3]}"
    return _ARMS[written[0]]


def _resolve(turn: Turn, halves: tuple[int, int], arm: EndId | None, *, lengthwise: bool) -> Lay:
    bone = Bone.of(*halves)
    if refusal := turn.check_bone(bone, arm):
        raise IllegalMoveError(refusal)
    if not turn.layout.laid:
        if lengthwise:
            raise IllegalMoveError(Refusal(Cause.NOT_LENGTHWISE, bone))
        return Lead(*halves)
    plays = [lay for lay in turn.lays(bone) if isinstance(lay, Play) and arm in (None, lay.arm)]
    ends = tuple(end for end in turn.layout.ends if any(play.arm == end.arm for play in plays))
    if len(ends) > 1:
        raise IllegalMoveError(Refusal(Cause.WHICH_END, bone, ends))
    # Only a matador goes both ways round on one end, and then the order written is the move.
    play = next((play for play in plays if (play.inner, play.outer) == halves), plays[0])
    return replace(play, lengthwise=lengthwise)

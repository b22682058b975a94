"""Puts the engine's bones and moves into the kernel's numbers, and back."""

from collections.abc import Iterable

from domino_desktop.ai.kernel import fields as k
from domino_desktop.engine.bones import Bone
from domino_desktop.engine.choices import Hub
from domino_desktop.engine.layout import Layout
from domino_desktop.engine.moves import (
    Arm,
    Draw,
    EndId,
    Lead,
    Move,
    Muggins,
    Partner,
    Pass,
    Play,
    Stop,
    toes_of,
)
from domino_desktop.engine.rules import Rules

_BONELESS: dict[int, Move] = {
    k.DRAW_INSTEAD: Draw(),
    k.DRAW: Draw(),
    k.PASS: Pass(),
    k.STOP: Stop(),
    k.PARTNER: Partner(),
    k.MUGGINS: Muggins(),
}
_BONELESS_CODES = {type(move): code for code, move in _BONELESS.items()}


def bone_code(bone: Bone) -> int:
    return 16 * bone.high + bone.low


def end_index(code: int) -> int:
    return code // k.END & k.END_MASK


class MoveCodes:
    """The codes of moves at one point of a round. A foot changes them, so `follow` each move."""

    def __init__(self, rules: Rules, moves: Iterable[Move] = ()) -> None:
        self._has_feet = rules.hub is Hub.FEET
        self.ends: list[EndId] = [end.arm for end in Layout.of(rules).ends] or list(Arm)
        """In the kernel's order."""
        for move in moves:
            self.follow(move)

    def follow(self, move: Move) -> None:
        if self._has_feet and isinstance(move, Play) and move.inner == move.outer:
            first, *others = toes_of(move.outer)
            self.ends = [*(first if end == move.arm else end for end in self.ends), *others]

    def code(self, move: Move, *, ends_turn: bool = False) -> int:
        """`ends_turn` says that a draw would be made in place of a play."""
        # A review asks this for every move of every position, and `match` is slower.
        if isinstance(move, Play):
            manner = k.LENGTHWISE * move.lengthwise + k.MISSED * move.missed
            return move.inner + 16 * move.outer + k.END * self.ends.index(move.arm) + manner
        if isinstance(move, Lead):
            return k.LEAD + move.left + 16 * move.right + k.MISSED * move.missed
        if ends_turn and isinstance(move, Draw):
            return k.DRAW_INSTEAD
        return _BONELESS_CODES[type(move)]

    def move(self, code: int) -> Move:
        if code >= k.NO_BONE:
            return _BONELESS[code]
        inner, outer, missed = code & 15, code >> 4 & 15, bool(code & k.MISSED)
        if code & k.LEAD:
            return Lead(inner, outer, missed)
        return Play(inner, outer, self.ends[end_index(code)], bool(code & k.LENGTHWISE), missed)

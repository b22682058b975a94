"""What a seat can do on its turn. `str(move)` is its notation."""

from dataclasses import dataclass
from enum import StrEnum

from domino_desktop.engine.bones import Bone


class Arm(StrEnum):
    """The stable id of an arm, and of the end at its tip."""

    LEFT = "left"
    RIGHT = "right"
    UP = "up"
    DOWN = "down"


@dataclass(frozen=True, slots=True)
class Lead:
    left: int
    right: int

    @property
    def bone(self) -> Bone:
        return Bone.of(self.left, self.right)

    def __str__(self) -> str:
        return f"{self.left}-{self.right}"


@dataclass(frozen=True, slots=True)
class Play:
    inner: int
    """The half that touches the layout."""
    outer: int
    arm: Arm
    lengthwise: bool = False

    @property
    def bone(self) -> Bone:
        return Bone.of(self.inner, self.outer)

    def __str__(self) -> str:
        return f"{self.inner}-{self.outer} {self.arm}" + (" lengthwise" if self.lengthwise else "")


@dataclass(frozen=True, slots=True)
class Draw:
    bone: Bone | None = None
    """None takes the first in the boneyard; in a view, it stands for a bone that was not seen."""

    def __str__(self) -> str:
        return "draw" if self.bone is None else f"draw {self.bone}"


@dataclass(frozen=True, slots=True)
class Pass:
    def __str__(self) -> str:
        return "pass"


Lay = Lead | Play
Move = Lead | Play | Draw | Pass


def as_listed(move: Move) -> Move:
    """Its spelling among the legal moves: a lead has its high half left, and a draw no bone."""
    if isinstance(move, Lead):
        return Lead(*move.bone)
    return Draw() if isinstance(move, Draw) else move

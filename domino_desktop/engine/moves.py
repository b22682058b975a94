"""What a seat can do on its turn. `str(move)` is its notation."""

from dataclasses import dataclass, replace
from enum import StrEnum

from domino_desktop.engine.bones import Bone

EndId = str
"""The stable name of an arm and of the end at its tip: an `Arm`, a train or a toe.

Compare them with `==`, since only an `Arm` is one object.
"""


class Arm(StrEnum):
    """The two ends of a line, and the two more of a spinner or of a Chicken Foot hub."""

    LEFT = "left"
    RIGHT = "right"
    UP = "up"
    DOWN = "down"


MEXICAN: EndId = "mexican"
"""The train that is open to everyone."""


def train_of(seat: int) -> EndId:
    return f"train {seat + 1}"


def train_owner(arm: EndId) -> int | None:
    """None for an end that is no seat's train."""
    word, _, number = arm.partition(" ")
    return int(number) - 1 if word == "train" else None


def toes_of(number: int) -> tuple[EndId, ...]:
    return tuple(f"toe {number}{letter}" for letter in "abc")


@dataclass(frozen=True, slots=True)
class Lead:
    left: int
    right: int
    missed: bool = False
    """Its points for the ends were not called."""

    @property
    def bone(self) -> Bone:
        return Bone.of(self.left, self.right)

    def __str__(self) -> str:
        return f"{self.left}-{self.right}" + " missed" * self.missed


@dataclass(frozen=True, slots=True)
class Play:
    inner: int
    """The half that touches the layout."""
    outer: int
    arm: EndId
    lengthwise: bool = False
    missed: bool = False
    """Its points for the ends were not called."""

    @property
    def bone(self) -> Bone:
        return Bone.of(self.inner, self.outer)

    def __str__(self) -> str:
        manner = " lengthwise" * self.lengthwise + " missed" * self.missed
        return f"{self.inner}-{self.outer} {self.arm}{manner}"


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


@dataclass(frozen=True, slots=True)
class Partner:
    """The leader hands the lead to the partner."""

    def __str__(self) -> str:
        return "partner"


@dataclass(frozen=True, slots=True)
class Stop:
    """Ends the chain of a first turn in Mexican Train."""

    def __str__(self) -> str:
        return "stop"


@dataclass(frozen=True, slots=True)
class Muggins:
    """Takes the points that an opponent has just missed."""

    def __str__(self) -> str:
        return "muggins"


Lay = Lead | Play
Move = Lead | Play | Draw | Pass | Partner | Stop | Muggins

BONELESS_MOVES = (Draw(), Pass(), Partner(), Stop(), Muggins())


def as_listed(move: Move) -> Move:
    """Its spelling among the legal moves: high half left, no drawn bone, and nothing missed."""
    match move:
        case Lead():
            return Lead(*move.bone)
        case Play(missed=True):
            return replace(move, missed=False)
        case Draw():
            return Draw()
    return move

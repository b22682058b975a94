"""A tree of hinged bones, and the least turning of its joints that gives every bone room.

Points and headings are complex numbers, in u. A part of the tree is a laid bone, or a ghost that
keeps the room of the next bone at an open end. A parent always comes before its children.
"""

import cmath
import math
from copy import copy
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Points = NDArray[np.complex128]
Numbers = NDArray[np.float64]

ASPECT = 2.15
"""The width of the area that a tree is shaped for, over its height."""
_LEAST_HEIGHT = 24
_ROOM = 3.7
"""Wanted between the centres of two halves, unless they are parent and child, or siblings."""
_BADGE_ROOM = 0.4
"""Wanted besides, round the near half of a ghost."""
_CROWDED = 0.5
"""The most that two halves may lack of their room."""
_FRAME_WEIGHT = 0.4


class Joint(NamedTuple):
    """Where a part hangs on its parent, which starts at 0 and runs along the real axis."""

    at: complex
    heading: complex
    """Of a part that is not bent."""
    least: float
    most: float
    """The limits of the bend, in degrees."""
    first: float = 0
    on_corner: bool = False
    """The middle of the part's end pivots on `at`. Otherwise its corner inside the bend does."""


class Frame(NamedTuple):
    """The box of the halves' centres, padded to `ASPECT`."""

    centre: complex
    height: float

    def excess(self, points: Points) -> tuple[Numbers, Points]:
        """How far outside each point lies, and the way back in."""
        offset = points - self.centre
        across = abs(offset.real) - self.height * ASPECT / 2
        down = abs(offset.imag) - self.height / 2
        inward = np.where(across > down, -np.sign(offset.real), -1j * np.sign(offset.imag))
        return np.maximum(0, np.maximum(across, down)), inward


class Part(NamedTuple):
    parent: int
    joint: Joint
    bend: float = 0
    """In radians."""
    is_ghost: bool = True
    crosswise: bool = False
    start: complex = 0j
    """The middle of the edge that it turns to its parent."""
    heading: complex = 1
    pivot: complex = 0j

    @property
    def halves(self) -> tuple[complex, complex]:
        """The centres of its inner and its outer half."""
        inner, outer = (1 - 1j, 1 + 1j) if self.crosswise else (1, 3)
        return self.start + self.heading * inner, self.start + self.heading * outer

    def hung_on(self, parent: "Part", bend: float) -> "Part":
        joint = self.joint
        straight = parent.heading * joint.heading
        heading = straight * cmath.rect(1, bend)
        inside = 0 if joint.on_corner else 1j * ((bend > 0) - (bend < 0))
        pivot = parent.start + parent.heading * joint.at + inside * straight
        start = pivot - inside * heading
        return Part(self.parent, joint, bend, self.is_ghost, self.crosswise, start, heading, pivot)


class Hinges:
    """At first it is one bone, which lies level about the origin and never moves."""

    def __init__(self) -> None:
        self.parts = [Part(-1, Joint(0, 1, 0, 0), is_ghost=False, start=-2)]
        self._moved_by = np.ones((1, 1), bool)
        """Whether the part of each row turns with the joint of each column."""

    def copy(self) -> "Hinges":
        twin = copy(self)
        twin.parts = list(self.parts)
        return twin

    def add_ghost(self, parent: int, joint: Joint) -> int:
        index = len(self.parts)
        self.parts.append(
            Part(parent, joint).hung_on(self.parts[parent], math.radians(joint.first))
        )
        self._moved_by = np.pad(self._moved_by, (0, 1))
        self._moved_by[index] = self._moved_by[parent]
        self._moved_by[index, index] = True
        return index

    def halves(self) -> Points:
        """Two centres for each part, in the parts' order."""
        return np.array([half for part in self.parts for half in part.halves], complex)

    def frame(self) -> Frame:
        halves = self.halves()
        low = complex(halves.real.min(), halves.imag.min())
        size = complex(halves.real.max(), halves.imag.max()) - low
        return Frame(low + size / 2, max(_LEAST_HEIGHT, size.imag, size.real / ASPECT))

    def is_crowded(self) -> bool:
        return bool((self._shortfalls(self.halves())[2] > _CROWDED).any())

    def relax(self, height: float | None = None, young: int | None = None) -> None:
        """One step of least squares toward room for all, and toward a frame under `height`.

        Parts from `young` on count as half their length, so that one which was put down across
        another arm is pushed back to its own side.
        """
        halves = self.halves()
        if young is not None:
            starts = np.repeat([part.start for part in self.parts[young:]], 2)
            halves[2 * young :] = (halves[2 * young :] + starts) / 2
        pivots = np.array([part.pivot for part in self.parts])
        # How each half moves for a radian at each joint.
        speeds = 1j * (halves[:, None] - pivots) * self._moved_by.repeat(2, axis=0)
        one, other, wanted = self._shortfalls(halves)
        apart = np.exp(1j * np.angle(halves[one] - halves[other]))
        gains = ((speeds[one] - speeds[other]) * apart.conj()[:, None]).real
        if height is not None:
            excess, inward = Frame(self.frame().centre, height - 1).excess(halves)
            outer = 1 + 2 * np.flatnonzero(excess[1::2])
            homeward = (speeds[outer] * inward[outer].conj()[:, None]).real
            gains = np.vstack([gains, _FRAME_WEIGHT * homeward])
            wanted = np.concatenate([wanted, _FRAME_WEIGHT * excess[outer]])
        turns = self._cheapest_turns(gains, wanted)
        turns /= max(1, abs(speeds @ turns).max())
        for index, turn in enumerate(turns[1:].tolist(), 1):
            part = self.parts[index]
            self.parts[index] = part.hung_on(self.parts[part.parent], part.bend + turn)

    def _shortfalls(self, halves: Points) -> tuple[NDArray[np.intp], NDArray[np.intp], Numbers]:
        """The pairs of halves that lack room, and by how much."""
        parents = np.array([part.parent for part in self.parts])
        middles = halves.reshape(-1, 2).mean(axis=1)
        near = np.tril(abs(middles[:, None] - middles) < 2 + _ROOM + 2 * _BADGE_ROOM, -1)
        later, earlier = np.nonzero(near)
        unrelated = (parents[later] != earlier) & (parents[later] != parents[earlier])
        one = (2 * later[unrelated, None] + np.array([0, 0, 1, 1])).ravel()
        other = (2 * earlier[unrelated, None] + np.array([0, 1, 0, 1])).ravel()
        extra = np.zeros(len(halves))
        extra[::2] = [_BADGE_ROOM * part.is_ghost for part in self.parts]
        lack = _ROOM + extra[one] + extra[other] - abs(halves[one] - halves[other])
        return one[lack > 0], other[lack > 0], lack[lack > 0]

    def _cheapest_turns(self, gains: Numbers, wanted: Numbers) -> Numbers:
        """A joint is the stiffer, the more laid bones it carries."""
        bends = np.array([part.bend for part in self.parts])
        least, most = np.radians([(part.joint.least, part.joint.most) for part in self.parts]).T
        carried = self._moved_by[[not part.is_ghost for part in self.parts]].sum(axis=0)
        ease = (least < most) / (1 + (1 + carried) ** 2 / 2)

        def solved() -> Numbers:
            forces = np.linalg.solve((gains * ease) @ gains.T + np.eye(len(wanted)), wanted)
            return np.asarray(ease * (gains.T @ forces))

        turns = solved()
        # A joint that presses on its limit is locked, and the others share its work.
        ease[(turns > 0) & (bends > most - 0.01) | (turns < 0) & (bends < least + 0.01)] = 0
        return np.asarray(np.clip(bends + solved(), least, most) - bends)

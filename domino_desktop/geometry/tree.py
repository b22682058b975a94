"""Chicken Foot's tree: the joint that each bone hangs by, and where each new end points."""

import cmath
import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from domino_desktop.engine.layout import Laid
from domino_desktop.geometry.hinges import Frame, Hinges, Joint, Part
from domino_desktop.geometry.places import Place

_FACES = {
    "right": Joint(4, 1, -30, 30),
    "down": Joint(2 + 1j, 1j, -30, 30),
    "left": Joint(0, -1, -30, 30),
    "up": Joint(2 - 1j, -1j, -30, 30),
}
_TOES = {
    "a": Joint(2 - 2j, 1, -80, -25, -40, on_corner=True),
    "b": Joint(2, 1, 0, 0),
    "c": Joint(2 + 2j, 1, 25, 80, 40, on_corner=True),
}
_TIP = {"": Joint(4, 1, -45, 45)}
_BENDS = np.radians(np.arange(-45, 46, 15))
_PROBES, _PROBE_WEIGHTS = np.array([3, 7, 11]), np.array([1, 0.5, 0.25])
_PROBE_ROOM = 6
_FRAMED_PASSES, _MOST_PASSES = 4, 100


@dataclass(frozen=True, slots=True)
class Tree:
    _hinges: Hinges
    _bones: tuple[int, ...]
    """The part of each laid bone."""
    _ghosts: Mapping[tuple[int, str], int]
    """The part at each open end, by the index of its bone and the name of its joint there."""

    @property
    def places(self) -> tuple[Place, ...]:
        return tuple(_place_of(self._hinges.parts[index]) for index in self._bones)

    def next_place(self, at: int, arm: str, *, crosswise: bool = False) -> Place:
        """Where a bone would land on an end of the laid bone `at`, before any joint turns."""
        ghost = self._hinges.parts[self._ghosts[self._end(at, arm)]]
        return _place_of(ghost._replace(crosswise=crosswise))

    def after(self, laid: Laid, *, still: bool = False) -> "Tree":
        """In a `still` tree no joint turns to make room."""
        assert laid.parent is not None and laid.arm is not None
        hinges, ghosts = self._hinges.copy(), dict(self._ghosts)
        index, young = ghosts.pop(self._end(laid.parent, laid.arm)), len(hinges.parts)
        hinges.parts[index] = hinges.parts[index]._replace(is_ghost=False, crosswise=laid.crosswise)
        frame = hinges.frame()
        for name, joint in (_TOES if laid.crosswise else _TIP).items():
            ghosts[len(self._bones), name] = hinges.add_ghost(index, joint)
        if not laid.crosswise:
            _aim_last(hinges, frame)
        if not still and (hinges.is_crowded() or hinges.frame().height > frame.height + 2):
            _make_room(hinges, frame, young)
        return Tree(hinges, (*self._bones, index), ghosts)

    def _end(self, at: int, arm: str) -> tuple[int, str]:
        if at == 0:
            return at, arm
        return at, arm[-1] if self._hinges.parts[self._bones[at]].crosswise else ""


@lru_cache(maxsize=256)
def tree_of(laid: tuple[Laid, ...]) -> Tree:
    """It is grown bone by bone from the hub, so a loaded game looks as it did."""
    if len(laid) > 1:
        return tree_of(laid[:-1]).after(laid[-1])
    hinges = Hinges()
    ghosts = {(0, face): hinges.add_ghost(0, joint) for face, joint in _FACES.items()}
    return Tree(hinges, (0,), ghosts)


def _aim_last(hinges: Hinges, frame: Frame) -> None:
    """Bends the newest ghost toward free cloth: inside the frame, level, and away from the hub."""
    ghost = hinges.parts[-1]
    parent = hinges.parts[ghost.parent]
    tries = [ghost.hung_on(parent, bend) for bend in _BENDS.tolist()]
    starts, headings = np.array([(each.start, each.heading) for each in tries]).T
    probes = starts[:, None] + headings[:, None] * _PROBES
    others = np.delete(hinges.halves().reshape(-1, 2)[:-1], ghost.parent, axis=0).ravel()
    crowding = (np.maximum(0, _PROBE_ROOM - abs(probes[..., None] - others)) ** 2).sum(axis=2)
    costs = (
        (crowding + 2 * frame.excess(probes)[0]) @ _PROBE_WEIGHTS
        + (_BENDS / _BENDS[-1]) ** 2
        - 4 * abs(headings.real)
        - (headings * starts.conj()).real / abs(starts)
    )
    # Rounded, so that a tie between mirror images falls the same way on every machine.
    hinges.parts[-1] = tries[costs.round(6).argmin()]


def _make_room(hinges: Hinges, frame: Frame, young: int) -> None:
    hinges.relax(frame.height, young)
    for _pass in range(1, _FRAMED_PASSES):
        hinges.relax(frame.height)
    for _pass in range(_FRAMED_PASSES, _MOST_PASSES):
        if not hinges.is_crowded():
            return
        hinges.relax()


def _place_of(part: Part) -> Place:
    inner, outer = part.halves
    middle = (inner + outer) / 2
    return Place(middle.real, middle.imag, round(math.degrees(cmath.phase(outer - inner)), 6) % 360)

"""Bones and the sets that they come in."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple


class Bone(NamedTuple):
    """A bone with its higher half first. `Bone.of` takes the halves in either order."""

    high: int
    low: int

    @staticmethod
    @lru_cache(256)
    def of(one: int, other: int) -> "Bone":
        return Bone(one, other) if one >= other else Bone(other, one)

    @property
    def pips(self) -> int:
        return self.high + self.low

    @property
    def is_doublet(self) -> bool:
        return self.high == self.low

    @property
    def rank(self) -> tuple[bool, int, int]:
        """The claim to the lead: any doublet, then weight, then the higher half."""
        return self.is_doublet, self.pips, self.high

    def __str__(self) -> str:
        return f"{self.high}-{self.low}"


Hands = tuple[tuple[Bone, ...], ...]
"""By seat."""


@cache
def full_set(highest: int) -> tuple[Bone, ...]:
    """Every bone up to the doublet of `highest`, in the order 0-0, 1-0, 1-1, 2-0 and so on."""
    return tuple(Bone(high, low) for high in range(highest + 1) for low in range(high + 1))


def pips_of(bones: Iterable[Bone]) -> int:
    return sum(bone.pips for bone in bones)

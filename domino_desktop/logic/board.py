"""A logic board, the bones that lie on it, and whether each region's rule holds."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from domino_desktop.engine.bones import Bone

HIGHEST = 6
NUMBERS = range(HIGHEST + 1)

Square = tuple[int, int]
"""A row and a column."""


class Rule(StrEnum):
    SUM = "sum"
    LESS = "less"
    MORE = "more"
    SAME = "same"
    DIFFERENT = "different"
    ANY = "any"

    @property
    def has_number(self) -> bool:
        return self in (Rule.SUM, Rule.LESS, Rule.MORE)


class Standing(Enum):
    OPEN = auto()
    MET = auto()
    BROKEN = auto()


class Region(NamedTuple):
    squares: tuple[Square, ...]
    rule: Rule
    number: int = 0
    """What the halves add up to, or to less or more than. The other rules have none."""

    def standing(self, halves: Mapping[Square, int]) -> Standing:
        """It is broken as soon as no numbers on its empty squares could meet the rule."""
        shown = [halves[square] for square in self.squares if square in halves]
        empty = len(self.squares) - len(shown)
        least, most = sum(shown), sum(shown) + HIGHEST * empty
        match self.rule:
            case Rule.SUM:
                possible = least <= self.number <= most
            case Rule.LESS:
                possible = least < self.number
            case Rule.MORE:
                possible = most > self.number
            case Rule.SAME:
                possible = len(set(shown)) < 2
            case Rule.DIFFERENT:
                possible = len(set(shown)) == len(shown)
            case Rule.ANY:
                possible = True
        if not possible:
            return Standing.BROKEN
        return Standing.OPEN if empty else Standing.MET


class Placement(NamedTuple):
    """A bone on two squares that touch."""

    bone: Bone
    high: Square
    """The square under its higher half."""
    low: Square

    @property
    def squares(self) -> tuple[Square, Square]:
        """In reading order, whichever way round the bone lies."""
        return min(self.high, self.low), max(self.high, self.low)

    def turned(self) -> "Placement":
        """On the same squares, the other way round."""
        return Placement(self.bone, self.low, self.high)


@dataclass(frozen=True, slots=True)
class Board:
    """Every square is in one region, and there are twice as many squares as bones."""

    bones: tuple[Bone, ...]
    regions: tuple[Region, ...]

    @property
    def squares(self) -> tuple[Square, ...]:
        """In reading order."""
        return tuple(sorted(square for region in self.regions for square in region.squares))

    @property
    def size(self) -> tuple[int, int]:
        """How many rows and columns it takes, counted from 0."""
        rows, columns = zip(*self.squares, strict=True)
        return max(rows) + 1, max(columns) + 1

    def region_of(self, square: Square) -> Region:
        return next(region for region in self.regions if square in region.squares)

    def is_solved_by(self, laid: Iterable[Placement]) -> bool:
        halves = halves_of(laid)
        return all(region.standing(halves) is Standing.MET for region in self.regions)


def halves_of(laid: Iterable[Placement]) -> dict[Square, int]:
    """The number that each covered square shows."""
    return {
        square: number
        for bone, high, low in laid
        for square, number in ((high, bone.high), (low, bone.low))
    }


def neighbours(square: Square) -> tuple[Square, ...]:
    """To the right, below, to the left and above, on the board or off it."""
    row, column = square
    return (row, column + 1), (row + 1, column), (row, column - 1), (row - 1, column)


def parts_of(squares: Iterable[Square]) -> list[tuple[Square, ...]]:
    """The groups that hang together, each in reading order."""
    left, parts = set(squares), []
    while left:
        part = [min(left)]
        left.remove(part[0])
        for square in part:
            joined = [each for each in neighbours(square) if each in left]
            left.difference_update(joined)
            part += joined
        parts.append(tuple(sorted(part)))
    return parts

"""Numbers every way that a bone can lie on a board, so that a set of ways is one integer.

Squares are counted in reading order. A *slot* is two squares that touch, and has 49 bits: one for
each pair of numbers that it could show.
"""

from collections.abc import Sequence

from domino_desktop.engine.bones import Bone
from domino_desktop.logic.board import NUMBERS, Board, Placement, Rule, Square, neighbours
from domino_desktop.logic.number_sets import (
    ALL_NUMBERS,
    ALL_PAIRS,
    MEMBERS,
    PAIRS,
    WIDTH,
    Sets,
    fitting_pairs,
    narrowed,
)

_ON_FIRST = tuple(ALL_NUMBERS << WIDTH * n for n in NUMBERS)
_ON_SECOND = tuple(sum(1 << WIDTH * other + n for other in NUMBERS) for n in NUMBERS)


class Grid:
    """The squares and the bones, which stay the same while the maker tries out regions."""

    def __init__(self, squares: Sequence[Square], bones: Sequence[Bone]) -> None:
        self.squares, self.bones = squares, bones
        self.index = index = {square: place for place, square in enumerate(squares)}
        self.slots = [
            (index[square], index[other])
            for square in squares
            for other in neighbours(square)[:2]
            if other in index
        ]
        self.slot_of = {pair: slot for slot, pair in enumerate(self.slots)}
        self.in_slot = [ALL_PAIRS << PAIRS * slot for slot in range(len(self.slots))]
        self.beside: list[list[tuple[int, int]]] = [[] for _ in squares]
        """For each square: each neighbour, and the slot that the two make."""
        firsts, seconds = [0] * len(squares), [0] * len(squares)
        for slot, (one, other) in enumerate(self.slots):
            self.beside[one].append((other, slot))
            self.beside[other].append((one, slot))
            firsts[one] |= 1 << PAIRS * slot
            seconds[other] |= 1 << PAIRS * slot
        self.slots_at = [sum(1 << slot for _, slot in each) for each in self.beside]
        starts = list(zip(firsts, seconds, strict=True))
        self.covering = [(first | second) * ALL_PAIRS for first, second in starts]
        self.showing = [
            [first * _ON_FIRST[n] | second * _ON_SECOND[n] for n in NUMBERS]
            for first, second in starts
        ]
        """For each square and number: the ways that put that number on it."""
        every = sum(firsts)
        self.using = {
            bone: every * (1 << WIDTH * bone.high + bone.low | 1 << WIDTH * bone.low + bone.high)
            for bone in bones
        }
        self.all_ways = sum(self.using.values())
        self.stock = [sum(bone.count(n) for bone in bones) for n in NUMBERS]
        """How many halves show each number."""
        self.cutting_slots: dict[tuple[int, int], list[int]] = {}
        """For `steps.py` to remember what it found."""

    def halves(self, way: int) -> tuple[int, int, int, int]:
        """The two squares, and the number on each."""
        slot, pair = divmod(way, PAIRS)
        return (*self.slots[slot], *divmod(pair, WIDTH))

    def placement(self, way: int) -> Placement:
        one, other, first, second = self.halves(way)
        high, low = (one, other) if first >= second else (other, one)
        return Placement(Bone.of(first, second), self.squares[high], self.squares[low])

    def way(self, placement: Placement) -> int:
        bone, high, low = placement.bone, self.index[placement.high], self.index[placement.low]
        first, second = bone if high < low else bone[::-1]
        return PAIRS * self.slot_of[min(high, low), max(high, low)] + WIDTH * first + second

    def rivals(self, way: int) -> int:
        """The ways that need its squares or its bone, itself among them."""
        one, other, first, second = self.halves(way)
        return self.covering[one] | self.covering[other] | self.using[Bone.of(first, second)]


def turned(way: int) -> int:
    """The same bone in the same slot, the other way round."""
    first, second = divmod(way % PAIRS, WIDTH)
    return way + (WIDTH - 1) * (second - first)


class Clue:
    """A region's rule, on a grid."""

    __slots__ = ("grid", "inner", "number", "rule", "squares")

    def __init__(self, grid: Grid, squares: Sequence[int], rule: Rule, number: int) -> None:
        self.grid, self.squares, self.rule, self.number = grid, squares, rule, number
        self.inner = [
            (PAIRS * slot, [each for each in squares if each not in (square, other)])
            for square in squares
            for other, slot in grid.beside[square]
            if other > square and other in squares and rule is not Rule.ANY
        ]
        """For each slot inside it: its first bit, and the region's other squares."""

    def asking(self, numbers: list[int]) -> tuple[Rule, int, Sets]:
        """Its rule, its number and its squares' sets, as `number_sets.py` takes them."""
        return self.rule, self.number, tuple([numbers[square] for square in self.squares])

    def enforce(self, numbers: list[int], ways: int) -> int:
        """Narrows `numbers` to what the rule allows, and gives the ways that are then left."""
        rule, number, before = self.asking(numbers)
        after = narrowed(rule, number, before)
        if after != before:
            for square, had, has in zip(self.squares, before, after, strict=True):
                numbers[square] = has
                for n in MEMBERS[had ^ has]:
                    ways &= ~self.grid.showing[square][n]
        for start, others in self.inner:
            pairs = fitting_pairs(rule, number, tuple([numbers[each] for each in others]))
            ways &= ~((ALL_PAIRS ^ pairs) << start)
        return ways


def clues_of(board: Board, grid: Grid) -> list[Clue]:
    return [
        Clue(grid, [grid.index[square] for square in squares], rule, number)
        for squares, rule, number in board.regions
    ]


def total_clue(grid: Grid, clues: Sequence[Clue]) -> Clue:
    """The squares outside the sums hold all the pips that the sums do not."""
    others = [square for clue in clues if clue.rule is not Rule.SUM for square in clue.squares]
    known = sum(clue.number for clue in clues if clue.rule is Rule.SUM)
    return Clue(grid, others, Rule.SUM, sum(bone.pips for bone in grid.bones) - known)

"""What a person has worked out so far, as they would pencil it on the board."""

from collections.abc import Iterable, Sequence

from domino_desktop.engine.bones import Bone
from domino_desktop.logic.board import Rule
from domino_desktop.logic.grid import Clue, Grid, total_clue, turned
from domino_desktop.logic.number_sets import ALL_NUMBERS, MEMBERS, PAIRS, bits


class Notes:
    """Two things go without saying: each region's own rule, and which numbers are left at all.

    All else is written in by a step. Lists are replaced and never changed, so copies are cheap.
    """

    def __init__(self, grid: Grid, clues: Sequence[Clue]) -> None:
        self.grid, self.clues, self.total = grid, clues, total_clue(grid, clues)
        self.clue_of = {square: clue for clue in clues for square in clue.squares}
        self.empty = list(range(len(grid.squares)))
        self.bones = list(grid.bones)
        self.numbers = [ALL_NUMBERS] * len(grid.squares)
        """The numbers that each square may still show."""
        self.ways = grid.all_ways
        """The ways that fit these notes."""
        self.open = (1 << len(grid.slots)) - 1
        """The slots in which a bone may yet be laid."""
        self.paired = 0
        """The slots in which a bone is known to lie."""
        self._narrow(self._bounds(), clues)

    def copy(self) -> "Notes":
        twin = object.__new__(Notes)
        twin.__dict__.update(self.__dict__)
        return twin

    def lay(self, way: int) -> None:
        one, other, first, second = self.grid.halves(way)
        self.empty = [square for square in self.empty if square not in (one, other)]
        bone = Bone.of(first, second)
        self.bones = [each for each in self.bones if each != bone]
        self.ways &= ~self.grid.rivals(way)
        self.open &= ~(self.grid.slots_at[one] | self.grid.slots_at[other])
        self.narrow([(one, 1 << first), (other, 1 << second), *self._bounds()])

    def pair(self, slot: int) -> None:
        self.paired |= 1 << slot
        for square in self.grid.slots[slot]:
            for _, other in self.grid.beside[square]:
                if other != slot:
                    self.close(other)

    def close(self, slot: int) -> None:
        self.open &= ~(1 << slot)
        self.ways &= ~self.grid.in_slot[slot]

    def narrow(self, sets: Iterable[tuple[int, int]]) -> None:
        """Leaves each of these squares no numbers but those of its set."""
        self._narrow(sets, ())

    def exits(self, square: int) -> list[tuple[int, int]]:
        """The neighbours with which it may share a bone, each with their slot."""
        return [each for each in self.grid.beside[square] if self.open >> each[1] & 1]

    def is_sure(self, square: int) -> bool:
        return len(MEMBERS[self.numbers[square]]) == 1

    def choices(self, among: int, most: int) -> list[int] | None:
        """The ways that fit, or None if there are none, or more than `most`.

        Two that differ only by a turn which cannot matter count as one.
        """
        ways = self.ways & among
        if not ways or ways.bit_count() > 2 * most:
            return None
        kept: list[int] = []
        for way in bits(ways):
            if not (turned(way) in kept and self.turns_freely(way)):
                kept.append(way)
        return kept if len(kept) <= most else None

    def turns_freely(self, way: int) -> bool:
        """Whether turning this bone round can make no difference to any other square."""
        one, other = (self.clue_of[square] for square in self.grid.slots[way // PAIRS])
        return one is other or all(
            clue.rule is Rule.ANY or len(clue.squares) == 1 for clue in (one, other)
        )

    @property
    def numbers_left(self) -> int:
        """The set of those on the bones that are not yet laid."""
        left = 0
        for high, low in self.bones:
            left |= 1 << high | 1 << low
        return left

    def _bounds(self) -> list[tuple[int, int]]:
        left = self.numbers_left
        return [(square, left) for square in self.empty if self.numbers[square] & ~left]

    def _narrow(self, sets: Iterable[tuple[int, int]], clues: Iterable[Clue]) -> None:
        self.numbers = numbers = self.numbers[:]
        changed = dict.fromkeys(clues)
        for square, kept in sets:
            if lost := numbers[square] & ~kept:
                numbers[square] ^= lost
                changed[self.clue_of[square]] = None
                for n in MEMBERS[lost]:
                    self.ways &= ~self.grid.showing[square][n]
        for clue in changed:
            self.ways = clue.enforce(numbers, self.ways)

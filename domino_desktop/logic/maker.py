"""Makes a board of a level from a seed.

It lays bones in a shape and gives nearly every square away. Then it joins regions and loosens
their rules, one change at a time, and keeps each change that the level's steps can still solve.
Since those steps only ever prove things, a board that they solve has one solution.
"""

from collections.abc import Generator, Iterator
from typing import NamedTuple

from domino_desktop.engine.bones import Bone, full_set
from domino_desktop.logic.board import (
    HIGHEST,
    Board,
    Placement,
    Region,
    Rule,
    Square,
    halves_of,
    neighbours,
)
from domino_desktop.logic.chance import Chance
from domino_desktop.logic.grid import Grid, clues_of
from domino_desktop.logic.notes import Notes
from domino_desktop.logic.reasoning import advance, next_chain
from domino_desktop.logic.shapes import Tiling, tiled_shape
from domino_desktop.logic.steps import Kind, Step

BONES = {1: (4, 5), 2: (6, 7), 3: (8, 9, 10), 4: (11, 12, 13), 5: (14, 15, 16)}
"""How many a board of each level may have."""
_LARGEST_REGION = {1: 3, 2: 4, 3: 4, 4: 5, 5: 6}
_LAYOUTS_OF_A_SHAPE = 3
_MOST_SWEEPS = 3
_MOST_HARD_BONES = 3
"""From level 4, no more bones than this need the level's hardest steps."""
_MOST_NOTES, _MOST_LETTERS = 3, 10
"""The most that one hint may need: notes above level 1, and squares to speak of."""


class _Style(NamedTuple):
    """What kind of clue a board leans on, so that one board is not like the last."""

    matching: int
    """How often, in a hundred, a half is chosen to match a neighbour."""
    loosening: int
    """How often a square is tried with a looser rule before the regions have grown."""
    free_squares: int
    """The most squares, in a hundred, that have no rule."""


_STYLES = (_Style(45, 35, 20), _Style(25, 60, 25), _Style(25, 35, 15), _Style(0, 30, 8))


class Puzzle(NamedTuple):
    board: Board
    level: int
    solution: tuple[Placement, ...]
    """In the order of the board's bones."""
    steps: tuple[Kind, ...]


Making = Generator[None, None, Puzzle]
"""It pauses every few milliseconds, so that other work can go on."""


def make(level: int, seed: str) -> Making:
    """The same level and seed give the same board everywhere."""
    chance = Chance(f"logic {level} {seed}")
    bones, style = chance.pick(BONES[level]), chance.pick(_STYLES)
    while True:
        tiling = tiled_shape(chance, bones)
        for _ in range(_LAYOUTS_OF_A_SHAPE):
            yield
            draft = _Draft(chance, level, style, _layout(chance, tiling, style.matching))
            if puzzle := (yield from draft.finished()):
                return puzzle


def make_series(level: int, seed: int, count: int) -> Iterator[Puzzle | None]:
    """So many boards, with None at each pause. A longer series begins with the shorter."""
    for place in range(count):
        yield (yield from make(level, f"{seed} {place}"))


class _Draft:
    """One layout of bones, and the regions that are tried on it."""

    def __init__(self, chance: Chance, level: int, style: _Style, laid: list[Placement]) -> None:
        self.chance, self.level, self.style = chance, level, style
        self.solution = tuple(sorted(laid))
        self.halves = halves_of(self.solution)
        self.grid = Grid(sorted(self.halves), [each.bone for each in self.solution])
        self.touching = [
            (self.grid.squares[one], self.grid.squares[other]) for one, other in self.grid.slots
        ]
        self.wanted = len(laid) + max(1, len(laid) // 5)
        """The most regions that the board may end with."""

    def finished(self) -> Generator[None, None, Puzzle | None]:
        regions = [Region((square,), Rule.SUM, self.halves[square]) for square in self.grid.squares]
        if self._needs(regions) is None:
            return None
        good, tried = list[list[Region]](), set[Region]()
        for one, other in self._changes(regions):
            changed = self._changed(regions, one, other)
            if changed is None or changed[-1] in tried:
                continue
            tried.add(changed[-1])
            yield
            if (needs := self._needs(changed)) is None:
                continue
            regions[:] = changed
            if len(regions) <= self.wanted and max(needs) == self.level:
                good.append(changed)
        for regions in good[::-2]:
            if puzzle := (yield from self._explained(regions)):
                return puzzle
        return None

    def _changes(self, regions: list[Region]) -> Iterator[tuple[Square, Square]]:
        """Two squares whose regions to join, or one square twice, for a rule to loosen."""
        chance, halves = self.chance, self.halves
        pairs = chance.shuffled(self.touching)
        yield from [(one, other) for one, other in pairs if halves[one] == halves[other]]
        # A very high or very low sum hides little, so those are the joins most likely to hold.
        yield from [pair for pair in pairs if abs(sum(map(halves.__getitem__, pair)) - HIGHEST) > 2]
        for share in (self.style.loosening, 80):
            loosened = [(each, each) for each in self.grid.squares if chance.happens(share)]
            yield from chance.shuffled([*pairs, *loosened])
            if len(regions) > self.wanted:
                return

    def _changed(self, regions: list[Region], one: Square, other: Square) -> list[Region] | None:
        first, second = _region_at(regions, one), _region_at(regions, other)
        if one == other:
            new = self._loosened(first, regions)
        elif first is second or len(regions) < len(self.solution):
            new = None
        else:
            new = self._joined(first, second)
        return _replaced(regions, new) if new else None

    def _joined(self, first: Region, second: Region) -> Region | None:
        squares = tuple(sorted(first.squares + second.squares))
        shown, rules = [self.halves[square] for square in squares], {first.rule, second.rule}
        if len(squares) > _LARGEST_REGION[self.level] or Rule.ANY in rules:
            return None
        if len(set(shown)) == 1:
            return Region(squares, Rule.SAME)
        if rules - {Rule.SUM} and len(squares) > 3:
            return None
        if len(shown) > 2 and self.level == 1:
            return None
        if len(set(shown)) == len(shown) > 2 and self.chance.happens(50):
            return Region(squares, Rule.DIFFERENT)
        # A long sum is dull work, unless it is so high or so low that it gives a foothold.
        if len(shown) > 3 and len(shown) < sum(shown) < (HIGHEST - 1) * len(shown):
            return None
        return Region(squares, Rule.SUM, sum(shown))

    def _loosened(self, region: Region, regions: list[Region]) -> Region | None:
        squares, rule, total = region
        if rule is not Rule.SUM or len(squares) > 3 or self.chance.happens(30 * (len(squares) - 1)):
            return None
        most, slack = HIGHEST * len(squares), self.chance.pick((1, 1, 2))
        if len(squares) == 1 and self.chance.happens(75):
            free = [each for each in regions if each.rule is Rule.ANY]
            count = sum(len(each.squares) for each in free)
            if 100 * count >= self.style.free_squares * len(self.halves):
                return None
            beside = [each for each in free if {*each.squares} & {*neighbours(squares[0])}]
            return Region(tuple(sorted(sum((each.squares for each in beside), squares))), Rule.ANY)
        if 3 * total <= most:
            return Region(squares, Rule.LESS, total + slack)
        return Region(squares, Rule.MORE, total - slack) if 3 * total >= 2 * most else None

    def _notes(self, regions: list[Region]) -> Notes:
        return Notes(self.grid, clues_of(Board((), tuple(regions)), self.grid))

    def _needs(self, regions: list[Region]) -> list[int] | None:
        """The level that each advance needs, or None if the board is too hard or has no way in."""
        notes = self._notes(regions)
        needs: list[int] = []
        while notes.bones:
            level = self.level
            if not needs:
                level = min(level, 3)
            elif level > 3 and needs.count(level) == _MOST_HARD_BONES:
                level -= 1
            found = advance(notes, level, _MOST_SWEEPS)
            if found is None:
                return None
            needs.append(found.level)
            for way in dict.fromkeys(step.way for step in found.laying):
                notes.lay(way)
        return needs

    def _explained(self, regions: list[Region]) -> Generator[None, None, Puzzle | None]:
        """None if a hint would be long, or if the hints turn out not to need the level."""
        notes = self._notes(regions)
        near: tuple[int, ...] = ()
        steps: list[Kind] = []
        while notes.bones:
            yield
            chain = next_chain(notes, near)
            if not chain or not _is_short(chain):
                return None
            steps += [step.kind for step in chain]
            notes.lay(chain[-1].way)
            near = self.grid.halves(chain[-1].way)[:2]
        if max(kind.level for kind in steps) != self.level:
            return None
        board = Board(tuple(self.grid.bones), tuple(sorted(regions)))
        return Puzzle(board, self.level, self.solution, tuple(steps))


def _is_short(chain: list[Step]) -> bool:
    notes = [step for step in chain[:-1] if step.kind.level > 1]
    spoken = {
        each
        for step in (*notes, chain[-1])
        if step.kind is not Kind.ODD_PART
        for each in step.squares
    }
    return len(notes) <= _MOST_NOTES and len(spoken) <= _MOST_LETTERS


def _layout(chance: Chance, tiling: Tiling, matching: int) -> list[Placement]:
    """Halves often match a neighbour, which makes room for regions of one number."""
    left, laid = list(full_set(HIGHEST)), []
    halves: dict[Square, int] = {}
    partners: dict[Square, Square] = {}
    for one, other in chance.shuffled(tiling):
        ways = [way for bone in left for way in (bone[:], bone[::-1])]
        for side, square in enumerate((one, other)):
            # Two bones side by side could swap places if their corners matched crosswise.
            opposite = {halves[b] for a, b in _beside((square, (other, one)[side]), partners)}
            ways = [way for way in ways if way[side] not in opposite] or ways
            near = [halves[each] for each in neighbours(square) if each in halves]
            if chance.happens(matching):
                ways = [way for way in ways if way[side] in near] or ways
        halves[one], halves[other] = first, second = chance.pick(ways)
        partners[one], partners[other] = other, one
        left.remove(bone := Bone.of(first, second))
        laid.append(Placement(bone, one, other) if first >= second else Placement(bone, other, one))
    return laid


def _beside(pair: tuple[Square, Square], partners: dict[Square, Square]) -> Tiling:
    """The laid bones that lie alongside a pair of squares, each in the same direction."""
    shifted = zip(*map(neighbours, pair), strict=True)
    return [(one, other) for one, other in shifted if partners.get(one) == other]


def _region_at(regions: list[Region], square: Square) -> Region:
    return next(region for region in regions if square in region.squares)


def _replaced(regions: list[Region], new: Region) -> list[Region]:
    return [*(region for region in regions if region.squares[0] not in new.squares), new]

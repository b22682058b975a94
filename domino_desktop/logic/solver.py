"""Finds a board's solutions by search, however loose its clues.

After each choice it strikes out every way that the rules, the shape or the count of halves forbid.
It chooses where there are fewest ways for the most past failures, and starts afresh now and then,
so that it soon works on the part of the board that is really tight.
"""

from dataclasses import dataclass

from domino_desktop.engine.bones import Bone
from domino_desktop.logic.board import HIGHEST, NUMBERS, Board, Placement, Rule
from domino_desktop.logic.grid import Clue, Grid, clues_of, total_clue, turned
from domino_desktop.logic.number_sets import (
    ALL_NUMBERS,
    MEMBERS,
    PAIRS,
    WIDTH,
    bits,
    can_total,
    region_totals,
)

Solution = tuple[Placement, ...]
"""In the order of the board's bones."""

_RISING = sum(1 << WIDTH * a + b for a in NUMBERS for b in NUMBERS if a < b)
_FIRST_PATIENCE = 30
"""The failures before the first fresh start. Each start is given half as many again."""


def solve(board: Board) -> list[Solution]:
    """No solution, the only one, or two that differ in more than which way round a bone lies."""
    return _Search(board).run()


@dataclass(slots=True)
class _State:
    ways: int
    settled: int
    """The ways as they were when `numbers` was last brought into line with them."""
    numbers: list[int]
    squares: list[int]
    bones: list[Bone]
    """The squares and the bones that still have several ways."""

    def with_ways(self, ways: int) -> "_State":
        return _State(ways, self.settled, self.numbers[:], self.squares, self.bones)


class _Search:
    def __init__(self, board: Board) -> None:
        self.grid = grid = Grid(board.squares, board.bones)
        self.clues = clues_of(board, grid)
        self.total = total_clue(grid, self.clues)
        self.total.inner = []
        self.inexact = [clue for clue in self.clues if clue.rule is not Rule.SUM]
        ruled = {square: c for c in self.clues if c.rule is not Rule.ANY for square in c.squares}
        self.clue_of = [ruled.get(square) for square in range(len(grid.squares))]
        self.failures = [1.0 if clue else 0.5 for clue in self.clue_of]
        self.bone_failures = dict.fromkeys(grid.bones, 1.0)
        self.tilings: dict[int, int | None] = {0: 0}

    def run(self) -> list[Solution]:
        grid, found = self.grid, list[Solution]()
        new_ways = grid.all_ways
        """A solution that is not yet found has one of these."""
        stack, patience, failed = [self._start()], _FIRST_PATIENCE, 0
        while stack and len(found) < 2:
            state = stack.pop()
            if not self._settle(state) or not state.ways & new_ways:
                failed += 1
                if failed > patience and len(stack) > 1:
                    # The bottom of the stack holds the first choice's other branch.
                    stack = [self._joined(stack)]
                    patience, failed = patience * 3 // 2, 0
            elif state.bones:
                stack += self._branches(state)
            else:
                laid = {each.bone: each for each in map(grid.placement, bits(state.ways))}
                found.append(tuple(laid[bone] for bone in grid.bones))
                new_ways = ~sum(1 << way | 1 << turned(way) for way in bits(state.ways))
        return found

    def _start(self) -> _State:
        grid, ways = self.grid, self.grid.all_ways
        for slot, (one, other) in enumerate(grid.slots):
            # Within one region, either way round is as good as the other.
            if self.clue_of[one] is self.clue_of[other]:
                ways &= ~(_RISING << PAIRS * slot)
        numbers = [ALL_NUMBERS] * len(grid.squares)
        for clue in self.clues:
            ways = clue.enforce(numbers, ways)
        if not all(ways & each for each in grid.covering):
            ways = 0
        return _State(ways, -1, numbers, list(range(len(numbers))), list(grid.bones))

    @staticmethod
    def _joined(stack: list[_State]) -> _State:
        """One state with all the ways of the branches that are still to be tried."""
        ways = 0
        for state in stack:
            ways |= state.ways
        return stack[0].with_ways(ways)

    def _branches(self, state: _State) -> tuple[_State, _State]:
        """Without a choice, and with it. The choice is a way, or a number for a square."""
        grid, ways = self.grid, state.ways
        best, among, square_to_number = float("inf"), 0, None
        for bone in state.bones:
            score = (ways & grid.using[bone]).bit_count() / self.bone_failures[bone]
            if score < best:
                best, among = score, grid.using[bone]
        for square in state.squares:
            score = (ways & grid.covering[square]).bit_count() / self.failures[square]
            if score < best:
                best, among, square_to_number = score, grid.covering[square], None
            clue, count = self.clue_of[square], len(MEMBERS[state.numbers[square]])
            if clue and count > 1:
                reach = len(clue.squares) / 2 if clue.rule is Rule.SAME else 1
                if (score := count / reach / self.failures[square]) < best:
                    best, among, square_to_number = score, grid.covering[square], square
        if square_to_number is None:
            chosen = ways & among & -(ways & among)
            excluded = grid.rivals(chosen.bit_length() - 1)
        else:
            chosen = max(
                (ways & each for each in grid.showing[square_to_number]), key=int.bit_count
            )
            excluded = among
        return state.with_ways(ways ^ chosen), state.with_ways(ways & ~excluded | chosen)

    def _settle(self, state: _State) -> bool:
        """Strikes out ways until no more can be. False if no solution is left."""
        grid = self.grid
        while state.ways != state.settled:
            while state.ways != state.settled:
                if not self._settle_squares(state):
                    return False
                if state.ways == state.settled and not self._settle_bones(state):
                    return False
            ways = state.ways
            state.squares = [s for s in state.squares if (ways & grid.covering[s]).bit_count() > 1]
            state.bones = [b for b in state.bones if (ways & grid.using[b]).bit_count() > 1]
            if not state.bones:
                return True
            if not (self._settle_shape(state) and self._count_halves(state) and self._add(state)):
                return False
        return True

    def _settle_squares(self, state: _State) -> bool:
        grid, ways, numbers = self.grid, state.ways, state.numbers
        covering, struck, state.settled = grid.covering, ways ^ state.settled, ways
        changed: dict[Clue, None] = {}
        for square in state.squares:
            if not struck & covering[square]:
                continue
            if not (here := ways & covering[square]):
                self.failures[square] += 1
                return False
            showing, clue = grid.showing[square], self.clue_of[square]
            for n in MEMBERS[numbers[square]]:
                if not here & showing[n]:
                    numbers[square] ^= 1 << n
                    if clue:
                        changed[clue] = None
            way = here.bit_length() - 1
            if here.bit_count() == 1:
                ways = ways & ~grid.rivals(way) | here
            elif here & grid.in_slot[way // PAIRS] == here:
                one, other = grid.slots[way // PAIRS]
                ways &= ~(covering[one] ^ covering[other])
        for clue in changed:
            ways = clue.enforce(numbers, ways)
            if not numbers[clue.squares[0]]:
                for square in clue.squares:
                    self.failures[square] += 1
                return False
        state.ways = ways
        return True

    def _settle_bones(self, state: _State) -> bool:
        for bone in state.bones:
            if not (here := state.ways & self.grid.using[bone]):
                self.bone_failures[bone] += 1
                return False
            if here.bit_count() == 1:
                state.ways = state.ways & ~self.grid.rivals(here.bit_length() - 1) | here
        return True

    def _settle_shape(self, state: _State) -> bool:
        empty = covering = 0
        for square in state.squares:
            empty |= 1 << square
            covering |= self.grid.covering[square]
        if (tiling := self._ways_that_tile(empty)) is None:
            return False
        state.ways &= tiling | ~covering
        return True

    def _ways_that_tile(self, empty: int) -> int | None:
        """The ways in every slot that some tiling of these squares uses; None if there is none."""
        if empty not in self.tilings:
            square, ways = (empty & -empty).bit_length() - 1, None
            for other, slot in self.grid.beside[square]:
                if empty >> other & 1:
                    rest = self._ways_that_tile(empty ^ 1 << square ^ 1 << other)
                    if rest is not None:
                        ways = (ways or 0) | rest | self.grid.in_slot[slot]
            self.tilings[empty] = ways
        return self.tilings[empty]

    def _count_halves(self, state: _State) -> bool:
        """Every half needs a square, and a region of one number needs enough of it."""
        grid, numbers = self.grid, state.numbers
        spare = [halves - numbers.count(1 << n) for n, halves in enumerate(grid.stock)]
        unsure = [square for square in state.squares if len(MEMBERS[numbers[square]]) > 1]
        room = [0] * WIDTH
        for square in unsure:
            for n in MEMBERS[numbers[square]]:
                room[n] += 1
        most = room[:]
        for clue in self.inexact:
            if clue.rule is Rule.SAME and clue.squares[0] in unsure:
                for n in MEMBERS[numbers[clue.squares[0]]]:
                    if spare[n] < len(clue.squares):
                        state.ways &= ~grid.showing[clue.squares[0]][n]
            elif clue.rule is Rule.DIFFERENT:
                for n in NUMBERS:
                    most[n] -= max(0, sum(numbers[each] >> n & 1 for each in clue.squares) - 1)
        for n in NUMBERS:
            if not 0 <= spare[n] <= most[n]:
                return False
            if room[n] and spare[n] in (0, room[n]):
                for square in unsure:
                    if numbers[square] >> n & 1:
                        with_it = grid.showing[square][n]
                        state.ways &= ~(grid.covering[square] ^ with_it if spare[n] else with_it)
        return self._weigh(state, unsure, spare)

    def _weigh(self, state: _State, unsure: list[int], spare: list[int]) -> bool:
        """The regions that need most pips cannot have more than the heaviest halves hold.

        With each number counted down from the highest, the same holds for those that need fewest.
        """
        heavy, light = [], []
        for clue in self.clues:
            squares = [square for square in clue.squares if square in unsure]
            if squares and clue.rule is not Rule.ANY:
                rule, number, sets = clue.asking(state.numbers)
                totals = region_totals(rule, number, sets) or (0,)
                known = sum([MEMBERS[each][0] for each in sets if len(MEMBERS[each]) == 1])
                heavy.append((totals[0] - known, squares))
                light.append((HIGHEST * len(squares) - totals[-1] + known, squares))
        return all(
            self._share_out(state, unsure, spare, needs, by_weight)
            for needs, by_weight in ((heavy, NUMBERS), (light, NUMBERS[::-1]))
        )

    def _share_out(
        self,
        state: _State,
        unsure: list[int],
        spare: list[int],
        needs: list[tuple[int, list[int]]],
        by_weight: range,
    ) -> bool:
        """With little slack, the needy squares take no light half, and the others no heavy one."""
        halves = [weight for weight in NUMBERS[::-1] for _ in range(spare[by_weight[weight]])]
        needed, needy = 0, list[int]()
        for need, squares in sorted(needs, key=lambda each: -each[0] / len(each[1])):
            needed += need
            needy += squares
            slack = sum(halves[: len(needy)]) - needed
            if slack < 0:
                for square in needy:
                    self.failures[square] += 1
                return False
            if slack < HIGHEST and len(needy) < len(halves):
                too_light = by_weight[: max(0, halves[len(needy) - 1] - slack)]
                too_heavy = by_weight[halves[len(needy)] + slack + 1 :]
                for square in unsure if too_heavy else needy:
                    for n in too_light if square in needy else too_heavy:
                        state.ways &= ~self.grid.showing[square][n]
        return True

    def _add(self, state: _State) -> bool:
        """The regions that are not sums must hold all the pips that the sums do not."""
        numbers = state.numbers
        if not can_total([clue.asking(numbers) for clue in self.inexact], self.total.number):
            return False
        # On a copy, so that the regions learn of any change as they do of all others.
        state.ways = self.total.enforce(numbers[:], state.ways)
        return True

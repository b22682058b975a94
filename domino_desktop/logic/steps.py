"""The steps of reasoning that a person can follow, and how each is found.

Squares, slots and ways are numbered as in `grid.py`. Each finder looks at one subject, such as a
square or a bone, so that a step can be tried again with fewer notes to see what it rests on.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from enum import Enum
from typing import Any

from domino_desktop.engine.bones import Bone
from domino_desktop.logic.board import NUMBERS, Rule
from domino_desktop.logic.grid import Clue, turned
from domino_desktop.logic.notes import Notes
from domino_desktop.logic.number_sets import (
    ALL_NUMBERS,
    MEMBERS,
    bits,
    least_needed,
    narrowed,
    within_stock,
)

_FEW = 3
"""The most bones, or unknown squares of a region, that a step asks anyone to hold in mind."""
_FORCED_AFTER_SUPPOSING = 2


class Kind(Enum):
    """Each has the lowest level that may need it, and the name that the command prints."""

    DEAD_END = 1, "dead end"
    ONLY_NUMBER = 1, "only number"
    ONLY_BONE = 1, "only bone"
    ODD_PART = 2, "odd part"
    ONLY_WAY = 2, "only way"
    ONLY_PLACE = 2, "only place"
    NO_BONE = 3, "no bone"
    TOO_FEW = 3, "count the halves", "too few"
    USED_UP = 3, "count the halves", "used up"
    ALL_NEEDED = 4, "count the places"
    FEW_BONES = 4, "few bones"
    TOTAL = 4, "total"
    SUPPOSE = 5, "suppose"

    def __init__(self, level: int, label: str, _variety: str = "") -> None:
        self.level, self.label = level, label


@dataclass(slots=True)
class Step:
    kind: Kind
    subject: Any
    """What its finder was given."""
    squares: tuple[int, ...] = ()
    """The squares that the reason is about."""
    bones: tuple[Bone, ...] = ()
    figures: tuple[int, ...] = ()
    forced: tuple[int, ...] = ()
    """What is supposed, and the ways that it would force."""

    # What it proves:
    laid: int | None = None
    paired: int | None = None
    closed: int | None = None
    numbers: tuple[tuple[int, int], ...] = ()
    """Squares, each with the set of numbers that is left to it."""
    struck: int = 0
    """Ways that no solution has."""

    @property
    def way(self) -> int:
        """Of a step that lays a bone."""
        assert self.laid is not None
        return self.laid

    def write(self, notes: Notes) -> None:
        if self.paired is not None:
            notes.pair(self.paired)
        if self.closed is not None:
            notes.close(self.closed)
        if self.numbers:
            notes.narrow(self.numbers)
        if self.struck:
            notes.ways &= ~self.struck


def _only_bone(notes: Notes, slot: int) -> Step | None:
    if notes.paired >> slot & 1 and (ways := notes.choices(notes.grid.in_slot[slot], 1)):
        return Step(Kind.ONLY_BONE, slot, notes.grid.slots[slot], laid=ways[0])
    return None


def _only_way(notes: Notes, square: int) -> Step | None:
    ways = notes.choices(notes.grid.covering[square], 1)
    return Step(Kind.ONLY_WAY, square, (square,), laid=ways[0]) if ways else None


def _only_place(notes: Notes, bone: Bone) -> Step | None:
    ways = notes.choices(notes.grid.using[bone], 1)
    return Step(Kind.ONLY_PLACE, bone, bones=(bone,), laid=ways[0]) if ways else None


def only_numbers(notes: Notes, squares: tuple[int, ...]) -> list[Step]:
    """Spells out what their regions ask of the squares that a bone is about to cover.

    Where both are in one region and the rest of it is known, the figure is what that rest holds.
    """
    clue = notes.clue_of[squares[0]]
    rest = [square for square in clue.squares if square not in squares]
    if len(squares) == 2 and squares[1] in clue.squares and clue.rule is not Rule.ANY:
        if clue.rule.has_number and all(map(notes.is_sure, rest)):
            held = sum(MEMBERS[notes.numbers[square]][0] for square in rest)
            return [Step(Kind.ONLY_NUMBER, clue, squares, figures=(held,))]
        if not clue.rule.has_number and not notes.is_sure(squares[0]):
            return [Step(Kind.ONLY_NUMBER, clue, squares)]
    steps = []
    for square in squares:
        clue = notes.clue_of[square]
        sets = (
            notes.numbers[each] if each != square and notes.is_sure(each) else ALL_NUMBERS
            for each in clue.squares
        )
        by_rule = narrowed(clue.rule, clue.number, tuple(sets))[clue.squares.index(square)]
        noted = notes.numbers[square]
        if by_rule != ALL_NUMBERS and by_rule & notes.numbers_left == noted:
            steps.append(Step(Kind.ONLY_NUMBER, clue, (square,), numbers=((square, by_rule),)))
        elif noted != notes.numbers_left and clue.rule is not Rule.ANY:
            steps.append(Step(Kind.ONLY_NUMBER, None, (square,), numbers=((square, noted),)))
    if len(steps) == 2 and len({(step.subject, step.numbers[0][1]) for step in steps}) == 1:
        return [replace(steps[0], squares=squares, numbers=steps[0].numbers + steps[1].numbers)]
    return steps


def with_detail(notes: Notes, step: Step) -> Step:
    """Adds what narrows the search to a step that lays a bone, where something does.

    For a square, that is its number and how many bones have it. For a bone, it is a half and the
    few squares that could take that half.
    """
    if step.kind is Kind.ONLY_WAY and notes.is_sure(step.subject):
        number = MEMBERS[notes.numbers[step.subject]][0]
        return replace(step, figures=(number, sum(number in bone for bone in notes.bones)))
    if step.kind is Kind.ONLY_PLACE and not step.subject.is_doublet:
        homes = {
            n: tuple(square for square in notes.empty if notes.numbers[square] >> n & 1)
            for n in step.subject
        }
        scarce, other = sorted(homes, key=lambda n: len(homes[n]))
        if len(homes[scarce]) <= 2 * _FEW:
            return replace(step, squares=homes[scarce], figures=(scarce, other))
    return step


def _dead_end(notes: Notes, square: int) -> Step | None:
    """Its figure is how many free neighbours the other square has."""
    exits = notes.open & notes.grid.slots_at[square]
    if exits.bit_count() != 1 or notes.paired & exits:
        return None
    other, slot = notes.exits(square)[0]
    return Step(Kind.DEAD_END, square, (square, other), (), (len(notes.exits(other)),), paired=slot)


def _odd_part(notes: Notes, slot: int) -> Step | None:
    """Of the odd parts that a bone here would cut off, it names the smallest."""
    if not _is_undecided(notes, slot):
        return None
    covered, beside, open_slots = notes.grid.slots[slot], notes.grid.beside, notes.open
    seen, odd = {*covered}, []
    starts = [other for square in covered for other, _ in notes.exits(square)]
    for start in starts:
        if start not in seen:
            seen.add(start)
            part = [start]
            for square in part:
                for other, between in beside[square]:
                    if other not in seen and open_slots >> between & 1:
                        seen.add(other)
                        part.append(other)
            if len(part) % 2:
                odd.append(part)
    odd.sort(key=len)
    return Step(Kind.ODD_PART, slot, tuple(odd[0]), closed=slot) if odd else None


def _no_bone(notes: Notes, slot: int) -> Step | None:
    if not _is_undecided(notes, slot) or notes.ways & notes.grid.in_slot[slot]:
        return None
    return Step(Kind.NO_BONE, slot, notes.grid.slots[slot], closed=slot)


def _too_few(notes: Notes, clue: Clue) -> Step | None:
    """There are not enough halves for some of the ways to fill a region.

    Its figures are each number that is short, and how many halves of it can be spared.
    """
    if not _is_countable(notes, clue):
        return None
    squares = tuple([square for square in clue.squares if not notes.is_sure(square)])
    sets = tuple([notes.numbers[square] for square in clue.squares])
    stock = [
        min(len(squares), halves - notes.numbers.count(1 << n)) + sets.count(1 << n)
        for n, halves in enumerate(notes.grid.stock)
    ]

    def filled(plenty: int | None = None) -> tuple[int, ...]:
        counts = tuple([len(sets) if n == plenty else count for n, count in enumerate(stock)])
        return within_stock(clue.rule, clue.number, sets, counts)

    if (kept := filled()) == sets:
        return None
    short = [] if clue.rule is Rule.SAME else [n for n in NUMBERS if filled(n) != kept]
    spare = tuple(each for n in short for each in (n, stock[n] - sets.count(1 << n)))
    numbers = _news(notes, zip(clue.squares, kept, strict=True))
    return Step(Kind.TOO_FEW, clue, squares, figures=spare, numbers=numbers)


def _used_up(notes: Notes, number: int) -> Step | None:
    """Some regions need every half of a number, so that no other square has one."""
    bit = 1 << number
    needed = notes.numbers.count(bit)
    users: list[int] = []
    others: list[int] = []
    unsure: dict[Clue, list[int]] = {}
    for square in notes.empty:
        if notes.numbers[square] & bit and notes.numbers[square] != bit:
            unsure.setdefault(notes.clue_of[square], []).append(square)
    for clue, squares in unsure.items():
        more = 0
        if len(squares) > 1 and clue.rule is not Rule.SAME and _is_countable(notes, clue):
            sets = tuple([notes.numbers[square] for square in clue.squares])
            least = least_needed(clue.rule, clue.number, sets)
            more = least[number] - sets.count(bit)
        needed += more
        (users if more else others).extend(squares)
    if needed < notes.grid.stock[number] or not others:
        return None
    users += [square for square in notes.empty if notes.numbers[square] == bit]
    numbers = _news(notes, ((square, ~bit) for square in others))
    return Step(Kind.USED_UP, number, tuple(sorted(users)), figures=(number,), numbers=numbers)


def _all_needed(notes: Notes, number: int) -> Step | None:
    """Only as many squares can show a number as there are halves of it."""
    squares = tuple(square for square in notes.empty if notes.numbers[square] >> number & 1)
    if len(squares) != sum(bone.count(number) for bone in notes.bones):
        return None
    numbers = _news(notes, ((square, 1 << number) for square in squares))
    if not numbers:
        return None
    return Step(Kind.ALL_NEEDED, number, squares, figures=(number,), numbers=numbers)


def _few_bones(notes: Notes, square: int) -> Step | None:
    """The few bones that can cover a square leave it one number or two."""
    grid = notes.grid
    here = notes.ways & grid.covering[square]
    shown = sum(1 << n for n in MEMBERS[notes.numbers[square]] if here & grid.showing[square][n])
    if shown == notes.numbers[square] or shown.bit_count() > 2:
        return None
    bones = tuple(bone for bone in notes.bones if here & grid.using[bone])
    if len(bones) > _FEW:
        return None
    return Step(Kind.FEW_BONES, square, (square,), bones, numbers=((square, shown),))


def _total(notes: Notes, _subject: None) -> Step | None:
    """All the pips, less the sums and the known numbers, give what the other squares hold."""
    squares = tuple(square for square in notes.total.squares if not notes.is_sure(square))
    clues = {notes.clue_of[square] for square in squares}
    alike = len(clues) == 1 and notes.clue_of[squares[0]].rule is Rule.SAME
    if not squares or (len(squares) > 2 * _FEW and not alike):
        return None
    known = (square for square in notes.total.squares if square not in squares)
    rest = notes.total.number - sum(MEMBERS[notes.numbers[square]][0] for square in known)
    kept = narrowed(Rule.SUM, rest, tuple(notes.numbers[square] for square in squares))
    if alike:
        kept = (1 << rest // len(squares),) * len(squares)
    numbers = _news(notes, zip(squares, kept, strict=True))
    pips = sum(bone.pips for bone in notes.bones)
    return (
        Step(Kind.TOTAL, None, squares, figures=(pips, rest), numbers=numbers) if numbers else None
    )


def _suppose(notes: Notes, way: int) -> Step | None:
    """Laid so, it would force at most two more bones, and then something has no place."""
    if not notes.ways >> way & 1:
        return None
    grid = notes.grid
    chains: list[tuple[Notes, tuple[int, ...]]] = [(notes, (way,))]
    for before, chain in chains:
        after = before.copy()
        after.lay(chain[-1])
        squares = [square for square in after.empty if not after.ways & grid.covering[square]]
        bones = [] if squares else [b for b in after.bones if not after.ways & grid.using[b]]
        if squares or bones:
            struck = 1 << way | notes.turns_freely(way) << turned(way)
            stuck = tuple(squares[:1]), tuple(bones[:1])
            return Step(Kind.SUPPOSE, way, *stuck, forced=chain, struck=struck)
        if len(chain) <= _FORCED_AFTER_SUPPOSING:
            chains += [(after, (*chain, each)) for each in _ways_among(after, 1)]
    return None


def _ways_among(notes: Notes, most: int) -> list[int]:
    """The ways of every square and bone that has no more than so many."""
    grid = notes.grid
    groups = [grid.covering[each] for each in notes.empty] + [grid.using[b] for b in notes.bones]
    return sorted({way for group in groups for way in notes.choices(group, most) or ()})


def _is_undecided(notes: Notes, slot: int) -> bool:
    return bool((notes.open & ~notes.paired) >> slot & 1)


def _is_countable(notes: Notes, clue: Clue) -> bool:
    if clue.rule is Rule.ANY:
        return False
    unsure = sum([len(MEMBERS[notes.numbers[square]]) > 1 for square in clue.squares])
    return unsure > 1 and (unsure <= _FEW or clue.rule is Rule.SAME)


def _news(notes: Notes, sets: Iterable[tuple[int, int]]) -> tuple[tuple[int, int], ...]:
    """Those that say more than the notes do."""
    numbers = notes.numbers
    return tuple((each, numbers[each] & kept) for each, kept in sets if numbers[each] & ~kept)


def _pairs(notes: Notes) -> Iterable[int]:
    return bits(notes.paired & notes.open)


def _cutting_slots(notes: Notes) -> Iterable[int]:
    """The answers are kept, since the maker asks about the same shape again and again."""
    key, known = (notes.open, notes.paired & notes.open), notes.grid.cutting_slots
    if key not in known:
        known[key] = [slot for slot in _open_slots(notes) if _odd_part(notes, slot)]
    return known[key]


def _open_slots(notes: Notes) -> Iterable[int]:
    return bits(notes.open & ~notes.paired)


Finder = tuple[Callable[[Notes], Iterable[Any]], Callable[[Notes, Any], Step | None]]
"""What gives the subjects worth a look, and what looks at one."""

LAYING: dict[Kind, Finder] = {
    Kind.ONLY_BONE: (_pairs, _only_bone),
    Kind.ONLY_WAY: (lambda notes: notes.empty, _only_way),
    Kind.ONLY_PLACE: (lambda notes: notes.bones, _only_place),
}
"""The steps that end in a bone."""
NOTING: dict[Kind, Finder] = {
    Kind.DEAD_END: (lambda notes: notes.empty, _dead_end),
    Kind.ODD_PART: (_cutting_slots, _odd_part),
    Kind.TOO_FEW: (lambda notes: notes.clues, _too_few),
    Kind.USED_UP: (lambda _: NUMBERS, _used_up),
    Kind.NO_BONE: (_open_slots, _no_bone),
    Kind.TOTAL: (lambda _: [None], _total),
    Kind.ALL_NEEDED: (lambda _: NUMBERS, _all_needed),
    Kind.FEW_BONES: (lambda notes: notes.empty, _few_bones),
    Kind.SUPPOSE: (lambda notes: _ways_among(notes, 2), _suppose),
}
"""The steps that end in a note, in the order in which they are tried."""

"""Which numbers a region's rule leaves for its squares.

A set of numbers is an integer with bit n for the number n. A set of pairs has bit 7a + b for a on
the first square and b on the second. The same few questions come up again and again, so the
answers are kept.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product
from operator import le, or_

from domino_desktop.logic.board import HIGHEST, NUMBERS, Rule

WIDTH = len(NUMBERS)
ALL_NUMBERS = (1 << WIDTH) - 1
PAIRS = WIDTH * WIDTH
ALL_PAIRS = (1 << PAIRS) - 1
MEMBERS = tuple(tuple(n for n in NUMBERS if each >> n & 1) for each in range(ALL_NUMBERS + 1))
"""The numbers in each set."""

_DOUBLETS = sum(1 << (WIDTH + 1) * n for n in NUMBERS)
_ADDING_TO = tuple(
    sum(1 << WIDTH * a + total - a for a in NUMBERS if total - a in NUMBERS)
    for total in range(2 * HIGHEST + 1)
)
_KEPT = 1 << 14

Sets = tuple[int, ...]
"""A set of numbers for each square of a region."""


def bits(mask: int) -> Iterator[int]:
    """The places of the bits that are set, lowest first."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


@lru_cache(_KEPT)
def narrowed(rule: Rule, number: int, sets: Sets) -> Sets:
    """Without the numbers that would break the rule. A set is empty if the rule cannot be met."""
    if rule is Rule.ANY:
        return sets
    if rule is Rule.SAME:
        shared = ALL_NUMBERS
        for each in sets:
            shared &= each
        return (shared,) * len(sets)
    if rule is Rule.DIFFERENT:
        return _all_different(sets)
    wanted, kept = _wanted_totals(rule, number, len(sets)), {}
    for place, each in enumerate(sets):
        if each not in kept:
            others = _totals(sets[:place] + sets[place + 1 :])
            kept[each] = sum(1 << n for n in MEMBERS[each] if others << n & wanted)
    return tuple(kept[each] for each in sets)


@lru_cache(_KEPT)
def fitting_pairs(rule: Rule, number: int, others: Sets) -> int:
    """What a bone may show that lies wholly in a region, given the region's other squares."""
    if rule is Rule.ANY:
        return ALL_PAIRS
    if rule is Rule.SAME:
        return _DOUBLETS
    if rule is Rule.DIFFERENT:
        return ALL_PAIRS ^ _DOUBLETS
    wanted, rest = _wanted_totals(rule, number, len(others) + 2), _totals(others)
    return sum(pairs for pips, pairs in enumerate(_ADDING_TO) if rest << pips & wanted)


@lru_cache(_KEPT)
def within_stock(rule: Rule, number: int, sets: Sets, stock: tuple[int, ...]) -> Sets:
    """As `narrowed`, but using no more halves of each number than are in `stock`."""
    kept = [0] * len(sets)
    for counts, used in _fillings(rule, number, sets).items():
        if all(map(le, counts, stock)):
            kept = list(map(or_, kept, used))
    return tuple(kept)


@lru_cache(_KEPT)
def least_needed(rule: Rule, number: int, sets: Sets) -> tuple[int, ...]:
    """For each number, how many halves of it every filling of the region takes."""
    return tuple(map(min, zip(*_fillings(rule, number, sets), strict=True)))


@lru_cache(_KEPT // 8)
def _fillings(rule: Rule, number: int, sets: Sets) -> dict[tuple[int, ...], Sets]:
    """By how many halves of each number they take: the sets that such fillings use.

    It tries every filling, so it is for regions of one number, or with few empty squares.
    """
    if rule is Rule.SAME:
        kept = [(n,) * len(sets) for n in MEMBERS[narrowed(rule, number, sets)[0]]]
    else:
        wanted = _wanted_totals(rule, number, len(sets))
        kept = [
            each
            for each in product(*(MEMBERS[each] for each in sets))
            if (wanted >> sum(each) & 1 if rule.has_number else len(set(each)) == len(each))
        ]
    found: dict[tuple[int, ...], Sets] = {}
    for each in kept:
        counts, used = tuple(map(each.count, NUMBERS)), [1 << n for n in each]
        found[counts] = tuple(map(or_, found.get(counts, used), used))
    return found


def can_total(regions: Iterable[tuple[Rule, int, Sets]], total: int) -> bool:
    """Whether these regions, each keeping its rule, could hold that many pips between them."""
    totals = 1
    for region in regions:
        before, totals = totals, 0
        for each in region_totals(*region):
            totals |= before << each
    return total >= 0 and bool(totals >> total & 1)


@lru_cache(_KEPT)
def region_totals(rule: Rule, number: int, sets: Sets) -> tuple[int, ...]:
    """What a region could add up to, lowest first."""
    count = len(sets)
    if rule is Rule.SAME:
        return tuple(n * count for n in MEMBERS[sets[0]])
    totals = _totals(sets)
    if rule is Rule.DIFFERENT:
        least = sum(range(count))
        return tuple(each for each in bits(totals) if least <= each <= HIGHEST * count - least)
    return tuple(bits(totals & _wanted_totals(rule, number, count) if rule.has_number else totals))


def _wanted_totals(rule: Rule, number: int, squares: int) -> int:
    every = (2 << HIGHEST * squares) - 1
    number = max(-1, min(number, HIGHEST * squares + 1))
    up_to = (1 << number + 1) - 1
    if rule is Rule.SUM:
        return up_to ^ up_to >> 1
    return up_to >> 1 if rule is Rule.LESS else every & ~up_to


@lru_cache(_KEPT)
def _totals(sets: Sets) -> int:
    """Bit t is set if the squares can add up to t."""
    if not sets:
        return 1
    before, totals = _totals(sets[:-1]), 0
    for n in MEMBERS[sets[-1]]:
        totals |= before << n
    return totals


def _all_different(sets: Sets) -> Sets:
    """Squares that have only as many numbers between them as they are many use those up."""
    kept = list(sets)
    for group in sorted({*sets, *(one | other for one in sets for other in sets), ALL_NUMBERS}):
        inside = sum(not each & ~group for each in kept)
        if inside > group.bit_count():
            return (0,) * len(sets)
        if inside == group.bit_count():
            kept = [each & ~group or each for each in kept]
    return sets if tuple(kept) == sets else _all_different(tuple(kept))

"""The points that the ends make after a play, with the terms that add up to their total."""

from dataclasses import dataclass

from domino_desktop.engine.choices import Multiples
from domino_desktop.engine.layout import Layout
from domino_desktop.engine.rules import Rules

DOUBLE_HEADER, TRIPLE_HEADER = 2, 3


@dataclass(frozen=True, slots=True)
class Count:
    """The ends after a play, in a game with multiples."""

    terms: tuple[int, ...]
    total: int
    points: int
    """What the ends make. The play's award says whether they were gained."""


def count_ends(rules: Rules, layout: Layout) -> Count | None:
    if not rules.multiples or not layout.laid:
        return None
    total = layout.total
    headers = rules.multiples is Multiples.HEADERS
    return Count(layout.terms, total, _header(layout) if headers else points_for(rules, total))


def points_for(rules: Rules, total: int) -> int:
    """What a total of the ends makes. Headers do not go by the total, and give 0."""
    if rules.multiples is Multiples.FIVES_AND_THREES:
        return sum(total // step for step in (5, 3) if total % step == 0)
    if isinstance(rules.multiples, int) and rules.multiples and total % rules.multiples == 0:
        return total
    return 0


def _header(layout: Layout) -> int:
    one, other = layout.ends
    if one.number != other.number:
        return 0
    triple = len(layout.laid) > 1 and (layout.shows_doublet(one) or layout.shows_doublet(other))
    return TRIPLE_HEADER if triple else DOUBLE_HEADER

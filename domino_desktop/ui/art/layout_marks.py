"""What a picture of a layout points out, on the screen or on paper. Places are in u."""

import math
from collections.abc import Iterator

from domino_desktop.engine.choices import Multiples
from domino_desktop.engine.layout import Layout
from domino_desktop.engine.rules import Rules
from domino_desktop.engine.turn_state import TurnState, open_ends
from domino_desktop.geometry.chain import arrange
from domino_desktop.geometry.places import Box, Point
from domino_desktop.text.words import sum_of


class LayoutMarks:
    """The numbers that the ends need or, where they score, the halves that count and their sum."""

    def __init__(self, rules: Rules, layout: Layout, *, join: bool = False) -> None:
        """With `join`, the halves where the last bone touches are ringed."""
        self._layout, self._arrangement = layout, arrange(rules, layout)
        is_summed = bool(rules.multiples) and rules.multiples is not Multiples.HEADERS
        self.sum = sum_of(layout.terms) if is_summed else ""
        self.rings = [self._join()] if join else list(self._counted() if rules.multiples else ())
        self.badges: list[tuple[Box, str]] = []
        any_train = TurnState(markers=frozenset(range(rules.players)))
        for end in () if is_summed else open_ends(rules, layout, any_train, 0):
            square, needed = Box.square(self._arrangement.spots[end.arm]), rules.needed(end.number)
            self.badges.append((square, "★" if needed is None else str(needed)))

    @property
    def extent(self) -> Box:
        """With room for the badges, and as much on either side of the bones."""
        bounds = self._arrangement.bounds
        whole = Box.around(bounds, *(square for square, _needed in self.badges))
        x, y = bounds.centre
        return Box.around(
            whole,
            Box(2 * x - whole.right, 2 * y - whole.bottom, 2 * x - whole.left, 2 * y - whole.top),
        )

    def _half_toward(self, index: int, point: Point) -> Box:
        halves = self._arrangement.places[index].halves
        return Box.square(min(halves, key=lambda half: math.dist(half, point)))

    def _join(self) -> Box:
        inner = self._arrangement.places[-1].halves[0]
        return Box.around(
            Box.square(inner), self._half_toward(self._layout.laid[-1].parent or 0, inner)
        )

    def _counted(self) -> Iterator[Box]:
        for end in self._layout.ends:
            if end.halves == 2:
                yield from map(Box.square, self._arrangement.places[end.at].halves)
            elif end.halves:
                yield self._half_toward(end.at, self._arrangement.spots[end.arm])

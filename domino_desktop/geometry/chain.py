"""Where every laid bone lies, and where the next would go."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from types import MappingProxyType
from typing import NamedTuple

from domino_desktop.engine.choices import Hub, Matching, Spinner
from domino_desktop.engine.layout import Laid, Layout
from domino_desktop.engine.moves import Arm, Lay
from domino_desktop.engine.rules import Rules
from domino_desktop.geometry.arrangement import Arrangement
from domino_desktop.geometry.line import Line, lead_place
from domino_desktop.geometry.places import Box, Place, Point
from domino_desktop.geometry.routes import Frame
from domino_desktop.geometry.snake import BARE_ROW_GAP, ROW_GAP
from domino_desktop.geometry.spinner_chain import Limits, SpinnerChain

# By the set's highest number: the distance between the outer walls in u.
_WIDTHS = {6: 42, 9: 48, 12: 62}
_MATADOR_WIDTHS = {6: 40, 9: 48, 12: 60}
_BETWEEN_SEATS = 4
"""How many u narrower a chain is where seats sit at the sides."""
_IN_A_CROWD = {6: 4, 9: 8, 12: 12}
"""The same with more than four seats, whose hands keep more of the bones off the table."""
_SPINNER_FRAMES = {
    (6, False): ((44, 22), (48, 22), (52, 22)),
    (6, True): ((40, 22), (43, 22), (46, 22)),
    (9, False): ((54, 27), (60, 30), (68, 34), (79, 39)),
    (9, True): ((50, 29), (56, 33), (64, 38), (76, 45)),
    (12, False): ((70, 35), (78, 39), (90, 45), (108, 54)),
    (12, True): ((64, 38), (70, 41), (78, 46), (88, 52), (103, 61)),
}
"""In u, by the set and by whether seats sit at the sides. The last of each keeps bones legible:
34 px with the 6 set in the smallest window, and 26 and 19 px with the others on a laptop, or 15%
less between seats."""


class _Walls(NamedTuple):
    """All that the rules decide about the shape of a chain that never has a spinner."""

    width: int
    row_gap: int


@dataclass(frozen=True)
class ChainArrangement:
    """The `Arrangement` of a line or a cross."""

    places: tuple[Place, ...]
    bounds: Box
    spots: Mapping[str, Point]
    _rules: Rules = field(repr=False)
    _layout: Layout = field(repr=False)
    _chain: Line | SpinnerChain | None = field(repr=False)
    folded: frozenset[int] = frozenset()

    @cached_property
    def extent(self) -> Box:
        """What must be in view in mid-round: the spots too, and a next bone's whole width."""
        box = Box.around(self.bounds, *map(Box.square, self.spots.values()))
        if self._chain is None:
            return box
        nexts = (
            self._chain.place(Laid(1, 1, arm, crosswise, False), Arm(arm)).box
            for arm in self.spots
            for crosswise in {False, self._rules.matching is Matching.SAME}
        )
        return replace(Box.around(box, *nexts), top=box.top, bottom=box.bottom)

    def preview(self, move: Lay) -> Place:
        laid = self._layout.lay(self._rules, move).laid[-1]
        if self._chain is None or laid.arm is None:
            return lead_place(laid)
        return self._chain.place(laid, Arm(laid.arm))


@lru_cache(maxsize=16)
def arrange(rules: Rules, layout: Layout, width: int | None = None) -> Arrangement:
    """The same arguments always give the same places, so a loaded game looks as it did.

    A line with no spinner turns within `width` u, if given, in place of the table's width.
    """
    if rules.has_hub:
        # The tree loads NumPy, which the other games never wait for.
        from domino_desktop.geometry.hub_arrangements import LaneArrangement, TreeArrangement

        return TreeArrangement(layout) if rules.hub is Hub.FEET else LaneArrangement.plain(layout)
    if not layout.laid:
        return ChainArrangement((), Place(0, 0, 0).box, MappingProxyType({}), rules, layout, None)
    style = _style(rules)
    if width and isinstance(style, _Walls):
        style = style._replace(width=width)
    chain = _chain(style, layout.laid)
    places = chain.places
    bounds = Box.around(*(place.box for place in places))
    spots = MappingProxyType({end.arm: chain.spot(Arm(end.arm)) for end in layout.ends})
    return ChainArrangement(places, bounds, spots, rules, layout, chain)


def _style(rules: Rules) -> _Walls | Limits:
    highest, has_sides = rules.highest, rules.players > 2
    if rules.spinner is not Spinner.NONE:
        frames = tuple(Frame(*size) for size in _SPINNER_FRAMES[highest, has_sides])
        return Limits(frames, len(rules.bones))
    less = _IN_A_CROWD[highest] * (rules.players > 4)
    if rules.matching is Matching.MATADOR:
        return _Walls(_MATADOR_WIDTHS[highest] - less, BARE_ROW_GAP)
    return _Walls(_WIDTHS[highest] - max(less, _BETWEEN_SEATS * has_sides), ROW_GAP)


@lru_cache(maxsize=256)
def _chain(style: _Walls | Limits, laid: tuple[Laid, ...]) -> Line | SpinnerChain:
    last = laid[-1]
    if last.arm is not None:
        return _chain(style, laid[:-1]).after(last, Arm(last.arm))
    return SpinnerChain.led(last, style) if isinstance(style, Limits) else Line.led(last, *style)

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
from domino_desktop.geometry.cross import Cross
from domino_desktop.geometry.line import Line, lead_place
from domino_desktop.geometry.places import Box, Place, Point
from domino_desktop.geometry.snake import BARE_ROW_GAP, ROW_GAP

# By the set's highest number: the distance between the outer walls in u,
_WIDTHS = {6: 42, 9: 48, 12: 62}
_MATADOR_WIDTHS = {6: 40, 9: 48, 12: 60}
_SPINNER_WIDTHS = {6: 46, 9: 54, 12: 70}
# how long a chain may grow without a bend, so that a late spinner need move no bone,
_STRAIGHT_WIDTHS = {6: 52, 9: 66, 12: 88}
# and the short side in px under which the arms about a spinner are laid afresh.
_RESCUE_UNDER = {6: 35, 9: 27, 12: 20}


class _Style(NamedTuple):
    """All that the rules decide about a chain's shape."""

    width: int
    row_gap: int
    rescue_under: int = 0
    straight_width: int = 0
    """0 where no spinner can come."""


@dataclass(frozen=True)
class ChainArrangement:
    """The `Arrangement` of a line or a cross."""

    places: tuple[Place, ...]
    bounds: Box
    spots: Mapping[str, Point]
    _rules: Rules = field(repr=False)
    _layout: Layout = field(repr=False)
    _chain: Line | Cross | None = field(repr=False)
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
def arrange(rules: Rules, layout: Layout) -> Arrangement:
    """The same arguments always give the same places, so a loaded game looks as it did."""
    if rules.has_hub:
        # The tree loads NumPy, which the other games never wait for.
        from domino_desktop.geometry.hub_arrangements import LaneArrangement, TreeArrangement

        return TreeArrangement(layout) if rules.hub is Hub.FEET else LaneArrangement.plain(layout)
    if not layout.laid:
        return ChainArrangement((), Place(0, 0, 0).box, MappingProxyType({}), rules, layout, None)
    chain = _chain(_style(rules), layout.laid)
    places = chain.places
    bounds = Box.around(*(place.box for place in places))
    spots = MappingProxyType({end.arm: chain.spot(Arm(end.arm)) for end in layout.ends})
    return ChainArrangement(places, bounds, spots, rules, layout, chain)


def _style(rules: Rules) -> _Style:
    highest = rules.highest
    if rules.matching is Matching.MATADOR:
        return _Style(_MATADOR_WIDTHS[highest], BARE_ROW_GAP)
    # Seats at the sides leave a narrower table.
    taken = 4 * (rules.players > 2)
    if rules.spinner is Spinner.NONE:
        return _Style(_WIDTHS[highest] - taken, ROW_GAP)
    width = _SPINNER_WIDTHS[highest] - taken
    return _Style(width, ROW_GAP, _RESCUE_UNDER[highest], _STRAIGHT_WIDTHS[highest])


@lru_cache(maxsize=256)
def _chain(style: _Style, laid: tuple[Laid, ...]) -> Line | Cross:
    last = laid[-1]
    if last.arm is None:
        line = Line.led(
            last,
            style.straight_width or style.width,
            style.row_gap,
            stays_straight=bool(style.straight_width),
        )
    else:
        shorter = _chain(style, laid[:-1])
        if isinstance(shorter, Cross):
            return shorter.after(last, Arm(last.arm)).rescued(style.rescue_under)
        line = shorter.after(last, Arm(last.arm))
    return Cross.about_last(laid, line, style.width) if last.spinner else line

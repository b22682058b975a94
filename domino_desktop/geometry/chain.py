"""Where every laid bone lies, and where the next would go."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from types import MappingProxyType
from typing import NamedTuple

from domino_desktop.engine.layout import Laid, Layout
from domino_desktop.engine.moves import Arm, Lay
from domino_desktop.engine.rules import Hub, Matching, Rules, Spinner
from domino_desktop.geometry.arrangement import Arrangement
from domino_desktop.geometry.cross import Cross
from domino_desktop.geometry.line import Line, lead_place
from domino_desktop.geometry.places import Box, Place, Point
from domino_desktop.geometry.snake import BARE_ROW_GAP, ROW_GAP

# By the set's highest number: the distance between the outer walls in u,
_WIDTHS = {6: 42, 9: 52, 12: 66}
_MATADOR_WIDTHS = {6: 40, 9: 48, 12: 60}
_SPINNER_WIDTHS = {6: 42, 9: 52, 12: 70}
# and the short side in px under which the arms about a spinner may be laid afresh.
_RESCUE_UNDER = {6: 42, 9: 33, 12: 27}


class _Style(NamedTuple):
    """All that the rules decide about a chain's shape."""

    width: int
    row_gap: int
    rescue_under: int


@dataclass(frozen=True, slots=True)
class ChainArrangement:
    """The `Arrangement` of a line or a cross."""

    places: tuple[Place, ...]
    bounds: Box
    spots: Mapping[str, Point]
    _rules: Rules = field(repr=False)
    _layout: Layout = field(repr=False)
    _chain: Line | Cross | None = field(repr=False)
    folded: frozenset[int] = frozenset()

    @property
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
    if rules.matching is Matching.MATADOR:
        widths, row_gap = _MATADOR_WIDTHS, BARE_ROW_GAP
    else:
        widths, row_gap = _WIDTHS if rules.spinner is Spinner.NONE else _SPINNER_WIDTHS, ROW_GAP
    return _Style(widths[rules.highest], row_gap, _RESCUE_UNDER[rules.highest])


@lru_cache(maxsize=256)
def _chain(style: _Style, laid: tuple[Laid, ...]) -> Line | Cross:
    last = laid[-1]
    if last.arm is None:
        line = Line.led(last, style.width, style.row_gap)
    else:
        shorter = _chain(style, laid[:-1])
        if isinstance(shorter, Cross):
            return shorter.after(last, Arm(last.arm)).rescued(style.rescue_under)
        line = shorter.after(last, Arm(last.arm))
    return Cross.about_last(laid, line) if last.spinner else line

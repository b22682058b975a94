"""What every way of laying out the bones gives the table."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from domino_desktop.engine.moves import Lay
from domino_desktop.geometry.places import Box, Place, Point


class Arrangement(Protocol):
    @property
    def places(self) -> Sequence[Place]:
        """One for each of `Layout.laid`."""

    @property
    def folded(self) -> frozenset[int]:
        """The indices of the bones that are out of sight. Their place is that of their fold."""

    @property
    def spots(self) -> Mapping[str, Point]:
        """For each open end, the centre of the near half of a next bone that is not crosswise."""

    @property
    def bounds(self) -> Box:
        """Of the laid bones. On an empty table, of the place for an ordinary lead."""

    @property
    def extent(self) -> Box:
        """What must be in view in mid-round: the bones, and room at the ends."""

    def preview(self, move: Lay) -> Place:
        """Where a legal move would land, before any re-flow that it sets off."""

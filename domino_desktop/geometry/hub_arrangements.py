"""The arrangements of the two games that grow from a hub: the tree and the lanes."""

from collections.abc import Mapping
from math import inf

from domino_desktop.engine.layout import Layout
from domino_desktop.engine.moves import Lay, Play
from domino_desktop.geometry.lanes import HUB, PITCH, Track, lane_of, tracks_for
from domino_desktop.geometry.places import Box, Place
from domino_desktop.geometry.tree import tree_of


class TreeArrangement:
    def __init__(self, layout: Layout) -> None:
        self._tree, self._tips = tree_of(layout.laid), {end.arm: end.at for end in layout.ends}
        self.places = self._tree.places
        self.folded: frozenset[int] = frozenset()
        self.nexts = {arm: self._tree.next_place(at, arm) for arm, at in self._tips.items()}
        """For each end, the place of a next bone that is no doublet."""
        self.spots = {arm: place.halves[0] for arm, place in self.nexts.items()}
        self.bounds = Box.around(*(place.box for place in self.places))
        self.extent = Box.around(self.bounds, *(place.box for place in self.nexts.values()))

    def preview(self, move: Lay) -> Place:
        assert isinstance(move, Play)
        at = self._tips[move.arm]
        return self._tree.next_place(at, move.arm, crosswise=move.bone.is_doublet)


class LaneArrangement:
    def __init__(self, layout: Layout, tracks: Mapping[str, Track]) -> None:
        self.lanes = {arm: lane_of(layout.laid, arm, track) for arm, track in tracks.items()}
        found = {at: place for lane in self.lanes.values() for at, place in lane.places.items()}
        self.places = (HUB, *(found[at] for at in range(1, len(layout.laid))))
        self.folded = frozenset(at for lane in self.lanes.values() for at in lane.folded)
        nexts = {arm: lane.next_place() for arm, lane in self.lanes.items()}
        self.spots = {arm: place.halves[0] for arm, place in nexts.items()}
        heads = (Box.square((track.x, track.y)) for track in tracks.values())
        self.bounds = Box.around(*(place.box for place in self.places), *heads)
        self.extent = Box.around(self.bounds, *(place.box for place in nexts.values()))

    @staticmethod
    def plain(layout: Layout, head: float = 3.5, length: float = inf) -> "LaneArrangement":
        """For a diagram: every train runs east, in the order of the ends."""
        arms = [end.arm for end in layout.ends]
        tracks = tracks_for(len(arms), len(arms), head, length, PITCH)
        return LaneArrangement(layout, dict(zip(arms, tracks, strict=True)))

    def preview(self, move: Lay) -> Place:
        assert isinstance(move, Play)
        return self.lanes[move.arm].next_place(crosswise=move.bone.is_doublet)

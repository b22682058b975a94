"""The arrangements of the two games that grow from a hub: the tree and the lanes."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from math import inf

from domino_desktop.engine.layout import Laid, Layout
from domino_desktop.engine.moves import Lay, Play
from domino_desktop.geometry.lanes import HUB, Track, even_heights, lane_of, length_of, tracks_for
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

    def places_after(self, following: Sequence[Laid]) -> Iterator[Place]:
        """Of bones that might be laid next, with every laid one where it is."""
        tree = self._tree
        for laid in following:
            tree = tree.after(laid, still=True)
            yield tree.places[-1]


class LaneArrangement:
    def __init__(
        self, layout: Layout, tracks: Mapping[str, Track], following: Sequence[Laid] = ()
    ) -> None:
        """The trains fold to leave room for the bones that might be `following`."""
        wanted = Counter[str | None]()
        for laid in following:
            wanted[laid.arm] += length_of(crosswise=laid.crosswise)
        self.lanes = {
            arm: lane_of(layout.laid, arm, track, wanted[arm]) for arm, track in tracks.items()
        }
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
        tracks = tracks_for(len(arms), even_heights(len(arms)), head, length)
        return LaneArrangement(layout, dict(zip(arms, tracks, strict=True)))

    def preview(self, move: Lay) -> Place:
        assert isinstance(move, Play)
        return self.lanes[move.arm].next_place(crosswise=move.bone.is_doublet)

    def places_after(self, following: Sequence[Laid]) -> Iterator[Place]:
        """Of bones that might be laid next, until one would run off its track."""
        used = {arm: lane.used for arm, lane in self.lanes.items()}
        for laid in following:
            assert laid.arm is not None
            track, begins = self.lanes[laid.arm].track, used[laid.arm]
            used[laid.arm] += length_of(crosswise=laid.crosswise)
            if used[laid.arm] > track.length:
                return
            yield track.place(begins, crosswise=laid.crosswise)

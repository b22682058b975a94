"""Mexican Train's lanes: a straight row for each train, whose middle folds when it is too long."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from domino_desktop.engine.layout import Laid
from domino_desktop.geometry.places import Place, Point

ALWAYS_SHOWN = 3
"""The last bones of a train, which never fold."""
FOLD = 2.5
_NEXT_BONE = 4
SHORTEST = FOLD + 4 * ALWAYS_SHOWN + _NEXT_BONE
"""The least length of a lane, in u. One bone more keeps a folded train's first bone in view."""
PITCH = 4.3
"""The least distance between lanes, which keeps their crosswise doublets apart."""
HUB = Place(0, 0, 90)
TRUNK = 1.6
"""How far from the hub's centre the rails branch."""


class Track(NamedTuple):
    """The straight line that a train runs along."""

    x: float
    y: float
    way: int
    """1 to the east, or −1 to the west."""
    length: float

    @property
    def rail(self) -> tuple[Point, ...]:
        """The corners of the line that joins it to the hub."""
        trunk = self.way * TRUNK
        return (0, 0), (trunk, 0), (trunk, self.y), (self.x, self.y)

    def place(self, begins: float, *, crosswise: bool = False) -> Place:
        """Of a bone that `begins` so far along."""
        x = self.x + self.way * (begins + (1 if crosswise else 2))
        return Place(x, self.y, 90 if crosswise else 90 - 90 * self.way)


@dataclass(frozen=True, slots=True)
class Lane:
    track: Track
    places: Mapping[int, Place]
    """By index in `Layout.laid`, in the train's order. A folded bone lies at the fold."""
    folded: tuple[int, ...]
    fold: Place | None
    used: float
    """How far along the track the train ends."""

    def next_place(self, *, crosswise: bool = False) -> Place:
        """Where a bone would land, before the train moves up to fold another."""
        return self.track.place(self.used, crosswise=crosswise)


def even_heights(rows: int) -> list[float]:
    return [(row - (rows - 1) / 2) * PITCH for row in range(rows)]


def tracks_for(count: int, heights: Sequence[float], head: float, length: float) -> list[Track]:
    """They go clockwise: down the east of the hub at those `heights`, and then up the west.

    Each begins `head` from the hub's centre.
    """
    east = [Track(head, y, 1, length) for y in heights]
    west = [Track(-head, y, -1, length) for y in reversed(heights)]
    return (east + west)[:count]


def length_of(*, crosswise: bool) -> int:
    return 2 if crosswise else 4


def lane_of(laid: Sequence[Laid], arm: str, track: Track, wanted: float = 0) -> Lane:
    """It keeps room for a next bone, and as much of `wanted` as folding can give."""
    train = [index for index, bone in enumerate(laid) if bone.arm == arm]
    lengths = [length_of(crosswise=laid[index].crosswise) for index in train]
    hidden = _to_fold(lengths, track.length - max(_NEXT_BONE, wanted))
    places, fold, used = {}, None, 0.0
    for position, index in enumerate(train):
        if position not in hidden:
            places[index] = track.place(used, crosswise=laid[index].crosswise)
            used += lengths[position]
            continue
        if fold is None:
            fold = track.place(used + FOLD / 2 - 2)
            used += FOLD
        places[index] = fold
    return Lane(track, places, tuple(train[position] for position in hidden), fold, used)


def _to_fold(lengths: Sequence[int], room: float) -> range:
    """As few bones as will do, and the first only if nothing else will."""
    if sum(lengths) <= room or len(lengths) <= ALWAYS_SHOWN:
        return range(0)
    last = len(lengths) - ALWAYS_SHOWN
    for stop in range(2, last + 1):
        if lengths[0] + FOLD + sum(lengths[stop:]) <= room:
            return range(1, stop)
    return range(last)

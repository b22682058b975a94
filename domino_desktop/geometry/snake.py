"""How one arm winds to and fro in its own lane, a bone at a time."""

from dataclasses import dataclass
from typing import NamedTuple

from domino_desktop.geometry.places import Place, Point

EAST, SOUTH, WEST, NORTH = 0, 90, 180, 270
STEPS = {EAST: (1, 0), SOUTH: (0, 1), WEST: (-1, 0), NORTH: (0, -1)}

ROW_GAP = 5
"""The least distance in u from a row with crosswise doublets to the next: it leaves 1 u clear."""
BARE_ROW_GAP = 4
"""The same from a row that has none."""


@dataclass(frozen=True, slots=True)
class Lane:
    """A strip of the table that is endless in the direction in which its arm grows."""

    west: float
    east: float
    """A row goes straight on only while that keeps its tip between these two."""
    grows: int
    """SOUTH or NORTH."""


class Row(NamedTuple):
    y: float
    heading: int
    gap: int
    """How far away the next row must be."""


class Tip(NamedTuple):
    """The centre of an arm's open half, or of the crosswise doublet at its end."""

    x: float
    y: float
    heading: int
    crosswise: bool
    row: Row
    """The row that the arm is on or, on a vertical heading, the one that it has left."""

    @staticmethod
    def on_centre_row(x: float, heading: int, crosswise: bool, gap: int) -> "Tip":
        return Tip(x, 0, heading, crosswise, Row(0, heading, gap))

    def after(self, lane: Lane, crosswise: bool) -> tuple[Place, "Tip"]:
        """Where the arm's next bone goes, and the tip that it leaves."""
        if crosswise:
            x, y = self._towards(self.heading, 2)
            tip = Tip(x, y, self.heading, crosswise=True, row=self.row._replace(gap=ROW_GAP))
            return Place(x, y, EAST if self.heading % 180 else SOUTH), tip
        (x, y), heading = self._next_half(lane)
        dx, dy = STEPS[heading]
        row = self.row if dy or heading == self.heading else Row(y, heading, BARE_ROW_GAP)
        tip = Tip(x + 2 * dx, y + 2 * dy, heading, crosswise=False, row=row)
        return Place(x + dx, y + dy, heading), tip

    def spot(self, lane: Lane) -> Point:
        """The centre of the near half of the next bone that is not crosswise."""
        return self._next_half(lane)[0]

    def _next_half(self, lane: Lane) -> tuple[Point, int]:
        if self.heading in (EAST, WEST):
            room = lane.east - self.x if self.heading == EAST else self.x - lane.west
            if room >= 4:
                return self._towards(self.heading, 2), self.heading
            turn = lane.grows
        else:
            turn = (self.row.heading + 180) % 360
            if not self.crosswise and abs(self.y - self.row.y) < self.row.gap:
                return self._towards(self.heading, 2), turn
        return self._towards(turn, 3 if self.crosswise else 2), turn

    def _towards(self, heading: int, distance: int) -> Point:
        dx, dy = STEPS[heading]
        return self.x + dx * distance, self.y + dy * distance

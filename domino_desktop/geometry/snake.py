"""How one arm winds to and fro in its own lane, a bone at a time."""

from dataclasses import dataclass
from typing import NamedTuple

from domino_desktop.geometry.places import Place, Point

EAST, SOUTH, WEST, NORTH = 0, 90, 180, 270
_STEPS = {EAST: (1, 0), SOUTH: (0, 1), WEST: (-1, 0), NORTH: (0, -1)}

ROW_GAP = 5
"""The least distance in u between rows that leaves 1 u between their crosswise doublets."""
BARE_ROW_GAP = 4
"""The same where no doublet lies crosswise."""


@dataclass(frozen=True, slots=True)
class Lane:
    """A strip of the table that is endless in the direction in which its arm grows."""

    west: float
    east: float
    """A row goes straight on only while that keeps its tip between these two."""
    grows: int
    """SOUTH or NORTH."""
    row_gap: int = ROW_GAP


class Tip(NamedTuple):
    """The centre of an arm's open half, or of the crosswise doublet at its end."""

    x: float
    y: float
    heading: int
    row_y: float
    row_heading: int
    """Of the row that the arm is on or, on a vertical heading, of the one that it has left."""
    crosswise: bool = False

    def after(self, lane: Lane, crosswise: bool) -> tuple[Place, "Tip"]:
        """Where the arm's next bone goes, and the tip that it leaves."""
        if crosswise:
            x, y = self._towards(self.heading, 2)
            tip = Tip(x, y, self.heading, self.row_y, self.row_heading, crosswise=True)
            return Place(x, y, EAST if self.heading % 180 else SOUTH), tip
        (x, y), heading = self._next_half(lane)
        dx, dy = _STEPS[heading]
        row = (self.row_y, self.row_heading) if dy else (y, heading)
        return Place(x + dx, y + dy, heading), Tip(x + 2 * dx, y + 2 * dy, heading, *row)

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
            turn = (self.row_heading + 180) % 360
            if not self.crosswise and abs(self.y - self.row_y) < lane.row_gap:
                return self._towards(self.heading, 2), turn
        return self._towards(turn, 3 if self.crosswise else 2), turn

    def _towards(self, heading: int, distance: int) -> Point:
        dx, dy = _STEPS[heading]
        return self.x + dx * distance, self.y + dy * distance

"""The rack at the near edge, which holds the hand of whoever is playing."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSizeF

from domino_desktop.engine.choices import Drawing
from domino_desktop.ui.table.bone_grid import GAP, readable_grid
from domino_desktop.ui.table.bone_item import Pose
from domino_desktop.ui.table.table_state import TableState

_SPARE_PLACES = 3
"""A rack is this much longer than a dealt hand where bones are drawn, so that it seldom grows."""


@dataclass(frozen=True, slots=True)
class Rack:
    tray: QRectF
    poses: tuple[Pose, ...]
    """One for each bone, from left to right."""


def rack_height(largest: float) -> int:
    """Of a rack with one row of bones of that short side."""
    return round(2.38 * largest)


def plan_rack(state: TableState, room: QRectF, middle: float, largest: int, enough: float) -> Rack:
    """It stands at the foot of `room`, as near as it can to the x of `middle`.

    It takes a second row only if one would leave the bones' short sides under `enough` pixels.
    """
    count, lip = state.seats[0].size, largest * 0.19
    inner = QSizeF(room.width() - 2 * lip, room.height() - 2 * lip)
    grid = readable_grid(count, inner, largest, enough=enough)
    places = state.rules.hand_size + _SPARE_PLACES * (state.rules.drawing is not Drawing.NONE)
    wanted = places * largest * (1 + GAP) + 3 * lip
    width = min(room.width(), wanted) if count <= places else room.width()
    height = max(rack_height(largest), grid.size.height() + 2 * lip)
    left = max(room.left(), min(middle - width / 2, room.right() - width))
    tray = QRectF(QRectF(left, room.bottom() - height, width, height).toRect())
    return Rack(tray, grid.poses(tray.center() + QPointF(0, lip * 0.2)))

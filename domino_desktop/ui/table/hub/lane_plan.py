"""Fits Mexican Train's lanes, and the plates at their heads, into the room on the table."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSizeF

from domino_desktop.engine.moves import MEXICAN, EndId, train_of
from domino_desktop.geometry.lanes import PITCH, SHORTEST, TRUNK, Track, tracks_for
from domino_desktop.ui.table.camera import Camera
from domino_desktop.ui.table.table_state import TableState

_PLATE_HEIGHT = 56
_PLATES = {1: (132, 0.17, 20), 2: (102, 0.125, 8)}
"""By how many ways the trains run: a plate's width, its most as a share of the room, and the
length of the rail that leads to it."""
_SHELF = 31
"""The height kept under each lane for a hand that lies face up."""
_PLATE_GAP = 3
_HUB_ROOM, _BUFFER = 1.5, 0.5
"""In u: from the hub's centre to the edge of the room, and past the end of a track."""
_WIDEST_PITCH = 6
_LARGEST, _COMFORTABLE = 0.77, 0.58
"""Shares of the table's largest bone. Under the second, a folded train hides its first bone too."""


@dataclass(frozen=True, slots=True)
class LanePlan:
    camera: Camera
    tracks: Mapping[EndId, Track]
    plate_size: QSizeF
    pitch: float
    """From one lane to the next, in pixels."""
    shelf_height: float

    def plate(self, arm: EndId) -> QRectF:
        track, rect = self.tracks[arm], QRectF(QPointF(), self.plate_size)
        start = self.camera.point(track.x, track.y)
        rect.moveCenter(start - QPointF(track.way * (rect.width() / 2 + _PLATE_GAP), 0))
        return rect

    def bed(self, arm: EndId) -> QRectF:
        """The strip that the train lies on."""
        track, point = self.tracks[arm], self.camera.point
        far = track.x + track.way * (track.length + _BUFFER)
        return QRectF(point(track.x, track.y - 1.3), point(far, track.y + 1.3)).normalized()

    def reach(self, arm: EndId) -> QRectF:
        """All of the table that belongs to the lane."""
        rect = self.bed(arm).united(self.plate(arm))
        spare = (self.pitch - rect.height()) / 2
        return rect.adjusted(0, -spare, 0, spare)

    def shelf(self, arm: EndId) -> QRectF:
        """Under the lane, and clear of its doublets."""
        rect = self.reach(arm)
        top = rect.center().y() + max(self.camera.size, self.plate_size.height() / 2) + 4
        return QRectF(rect.left(), top, rect.width(), self.shelf_height - 6)


def plan_lanes(state: TableState, room: QRectF, text_scale: float, largest: float) -> LanePlan:
    """The trains all run east of the hub, unless running both ways gives larger bones."""
    count = len(state.seats) + 1
    plans = (_planned(state, room, text_scale, largest, rows) for rows in (count, -(-count // 2)))
    return max(plans, key=lambda plan: plan.camera.size)


def _planned(state: TableState, room: QRectF, text: float, largest: float, rows: int) -> LanePlan:
    arms = _clockwise(state, rows)
    sides = 1 if rows == len(arms) else 2
    row_height = room.height() / rows
    shown = any(seat.bones for seat in state.seats[1:])
    shelf = min(_SHELF * max(1, row_height / 108), row_height * 0.3) if shown else 0
    width, share, link = _PLATES[sides]
    plate = QSizeF(
        min(width * text, room.width() * share),
        min(_PLATE_HEIGHT * text, row_height - shelf - 4),
    )
    free = room.width() / sides - link - plate.width() - _PLATE_GAP
    besides = TRUNK + _BUFFER + _HUB_ROOM * (sides == 1)
    whole, least = (2 * free / (besides + length) for length in (SHORTEST + 4, SHORTEST))
    across = max(whole, min(least, _COMFORTABLE * largest))
    size = max(4, math.floor(min(_LARGEST * largest, across, 2 * (row_height - shelf) / PITCH)))
    unit = size / 2
    pitch = math.floor(min(row_height, max(_WIDEST_PITCH * unit, plate.height() * 1.7) + shelf))
    head = TRUNK + round(link + plate.width() + _PLATE_GAP) / unit
    tracks = tracks_for(len(arms), rows, head, free / unit - besides, pitch / unit)
    x = room.center().x() if sides == 2 else room.left() + _HUB_ROOM * unit
    origin = QPointF(QPointF(x, room.center().y() - shelf / 2).toPoint())
    return LanePlan(Camera(size, origin), dict(zip(arms, tracks, strict=True)), plate, pitch, shelf)


def _clockwise(state: TableState, rows: int) -> list[EndId]:
    """The Mexican train is at the top, and the bottom seat's own is nearest to the rack."""
    others = [train_of(seat.number) for seat in state.from_the_left]
    west = len(others) + 2 - rows
    return [MEXICAN, *others[west:], train_of(state.bottom.number), *others[:west]]

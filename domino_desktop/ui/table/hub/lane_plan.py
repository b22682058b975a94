"""Fits Mexican Train's lanes, and the plates at their heads, into the room on the table."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate, zip_longest
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from domino_desktop.engine.moves import MEXICAN, EndId, train_of
from domino_desktop.geometry.lanes import PITCH, SHORTEST, TRUNK, Track, tracks_for
from domino_desktop.ui.table.bone_grid import FLAT, UPRIGHT, BoneGrid, readable_grid
from domino_desktop.ui.table.camera import Camera
from domino_desktop.ui.table.table_state import Seat, TableState


class _Heads(NamedTuple):
    width: int
    """Of a plate, in pixels."""
    share: float
    """The most of the room's width that a plate may take."""
    link: int
    """The length of the rail that leads to it."""


_HEADS = {1: _Heads(132, 0.17, 20), 2: _Heads(102, 0.125, 8)}
"""By how many ways the trains run."""
_PLATE_HEIGHT, _PLATE_GAP = 56, 3
_TALLY = 0.72
"""Its share of a plate's width."""
_SHELF, _SHELF_MARGIN = 0.3, 4
"""A face-up hand's least share of its lane's height, and the pixels above and below its bones."""
_HUB_ROOM, _BUFFER, _WIDEST_PITCH = 1.5, 0.5, 6
"""In u: from the hub's centre to the room's edge, past the end of a track, and between lanes."""
_LARGEST, _COMFORTABLE = 0.77, 0.58
"""Shares of the table's largest bone. Under the second, a folded train hides its first bone too."""


@dataclass(frozen=True, slots=True)
class LanePlan:
    camera: Camera
    tracks: Mapping[EndId, Track]
    plate_size: QSizeF
    pitch: float
    """From one lane to the next, in pixels, where no shelf lies between them."""
    shelf_height: float
    """Under a lane whose owner's hand lies face up."""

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

    def tally(self, arm: EndId) -> QRectF:
        """For the count of a hand, at the hub's end of its shelf."""
        shelf, width = self._shelf(arm), self.plate_size.width() * _TALLY
        left = shelf.left() if self.tracks[arm].way > 0 else shelf.right() - width
        return QRectF(left, shelf.top(), width, shelf.height())

    def hand(self, seat: Seat) -> tuple[BoneGrid, QPointF]:
        """A face-up hand on its shelf, and its centre."""
        arm = train_of(seat.number)
        shelf, way = self._shelf(arm), self.tracks[arm].way
        taken = 2 * _SHELF_MARGIN + (0 if seat.running_count is None else self.tally(arm).width())
        shelf.adjust(taken * (way > 0), 0, -taken * (way < 0), 0)
        grid = readable_grid(seat.size, shelf.size(), 0.9 * self.camera.size, (FLAT, UPRIGHT))
        return grid, shelf.center() - QPointF(way * (shelf.width() - grid.size.width()) / 2, 0)

    def _shelf(self, arm: EndId) -> QRectF:
        """Under the lane, and clear of its doublets."""
        rect = self.reach(arm)
        top = rect.center().y() + max(self.camera.size, self.plate_size.height() / 2)
        return QRectF(rect.left(), top, rect.width(), self.shelf_height).adjusted(
            0, _SHELF_MARGIN, 0, -_SHELF_MARGIN / 2
        )


def plan_lanes(state: TableState, room: QRectF, text_scale: float, largest: float) -> LanePlan:
    """The trains all run east of the hub, unless running both ways gives larger bones."""

    def merit(plan: LanePlan) -> float:
        hands = [plan.hand(seat)[0].side for seat in _face_up(state)]
        return plan.camera.size + min(hands, default=0) / 2

    count = len(state.seats) + 1
    plans = (_planned(state, room, text_scale, largest, rows) for rows in (count, -(-count // 2)))
    return max(plans, key=merit)


def _planned(state: TableState, room: QRectF, text: float, largest: float, rows: int) -> LanePlan:
    arms = _clockwise(state, rows)
    ways = 1 if rows == len(arms) else 2
    heads, shelved = _HEADS[ways], _shelved_rows(state, arms, rows)
    lane_height = room.height() / (rows + sum(shelved) * _SHELF / (1 - _SHELF))
    plate = QSizeF(
        min(heads.width * text, room.width() * heads.share),
        min(_PLATE_HEIGHT * text, lane_height - 4),
    )
    head = round(heads.link + plate.width() + _PLATE_GAP)
    free, besides = room.width() / ways - head, TRUNK + _BUFFER + _HUB_ROOM * (ways == 1)
    whole, least = (2 * free / (besides + length) for length in (SHORTEST + 4, SHORTEST))
    across = max(whole, min(least, _COMFORTABLE * largest))
    size = max(4, math.floor(min(_LARGEST * largest, across, 2 * lane_height / PITCH)))
    unit = size / 2
    # Height that the bones cannot use goes to the shelves first, and then between the lanes.
    needed = max(PITCH * unit, plate.height() + 4)
    shelf = min(1.9 * size, (room.height() - rows * needed) / max(1, sum(shelved)))
    roomy = max(_WIDEST_PITCH * unit, 1.7 * plate.height())
    pitch = min(roomy, (room.height() - sum(shelved) * shelf) / rows)
    tops = [0.0, *accumulate(pitch + shelf * each for each in shelved)]
    middle = (tops[(rows - 1) // 2] + tops[rows // 2]) / 2
    heights = [round(top - middle) / unit for top in tops[:-1]]
    tracks = tracks_for(len(arms), heights, TRUNK + head / unit, free / unit - besides)
    x = room.center().x() if ways == 2 else room.left() + _HUB_ROOM * unit
    origin = QPointF(QPointF(x, room.center().y() + middle - (tops[-1] - pitch) / 2).toPoint())
    return LanePlan(Camera(size, origin), dict(zip(arms, tracks, strict=True)), plate, pitch, shelf)


def _face_up(state: TableState) -> list[Seat]:
    return [seat for seat in state.seats[1:] if seat.bones is not None]


def _shelved_rows(state: TableState, arms: Sequence[EndId], rows: int) -> list[bool]:
    """For each row from the top, whether a hand lies under it."""
    shown = {train_of(seat.number) for seat in _face_up(state)}
    from_the_bottom = zip_longest(reversed(arms[:rows]), arms[rows:])
    return [not shown.isdisjoint(pair) for pair in from_the_bottom][::-1]


def _clockwise(state: TableState, rows: int) -> list[EndId]:
    """The Mexican train is at the top, and the bottom seat's own is nearest to the rack."""
    others = [train_of(seat.number) for seat in state.from_the_left]
    west = len(others) + 2 - rows
    return [MEXICAN, *others[west:], train_of(state.bottom.number), *others[:west]]

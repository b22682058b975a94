"""Divides the table among the seats, the boneyard and the chain, and gives every bone its pose."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSizeF

from domino_desktop.engine.moves import Arm, Lay
from domino_desktop.geometry.chain import Arrangement, arrange
from domino_desktop.geometry.places import SHORT_SIDE, Place
from domino_desktop.ui.table.bone_item import Pose
from domino_desktop.ui.table.table_state import Seat, TableState

_NOMINAL = QSizeF(1076, 740)
"""The table in a 1366 × 768 window. The sizes below are for it, and scale from there."""
_EDGE = 10
_PITCH = 1.12
"""From one upright bone to the next, in short sides."""
_ROW_PITCH = 2.12


@dataclass(frozen=True, slots=True)
class SeatArea:
    """A seat's part of the table."""

    plate: QRectF
    label: QRectF
    poses: tuple[Pose, ...]


@dataclass(frozen=True, slots=True)
class TablePlan:
    area: QRectF
    text_scale: float
    stations: tuple[SeatArea, ...]
    """One for each of `TableState.seats`."""
    tray: QRectF
    boneyard: QRectF
    pile: tuple[Pose, ...]
    prompt: QRectF
    chain: QRectF
    arrangement: Arrangement
    size: float
    """The short side of a laid bone."""
    origin: QPointF

    def pose_at(self, place: Place) -> Pose:
        point = self._point(place.x, place.y)
        return Pose(point.x(), point.y(), self.size, place.angle)

    def preview(self, move: Lay) -> Pose:
        return self.pose_at(self.arrangement.preview(move))

    def spot(self, arm: Arm) -> QPointF:
        return self._point(*self.arrangement.spots[arm])

    def _point(self, x: float, y: float) -> QPointF:
        return self.origin + QPointF(x, y) * (self.size / SHORT_SIDE)


def plan_table(size: QSizeF, state: TableState, text_scale: float, *, large: bool) -> TablePlan:
    width, height = max(size.width(), 480), max(size.height(), 360)
    zoom = max(0.8, min(width / _NOMINAL.width(), height / _NOMINAL.height()))
    text = min(text_scale, 1.5 * zoom)
    grown = zoom * (1.25 if large else 1)
    edge = round(_EDGE * max(1, zoom))
    inside = QRectF(edge, edge, width - 2 * edge, height - 2 * edge)

    near, tray, boneyard = _near_side(inside, state, grown, text)
    far = _far_side(inside, state, grown, text)
    line = 34 * min(text_scale, 2.2 * zoom)
    prompt = QRectF(inside.left(), tray.top() - 6 - line, inside.width(), line)
    chain = QRectF(inside)
    chain.setTop(far[0].plate.bottom() + 8)
    chain.setBottom(max(prompt.top() - 6, chain.top() + 40))

    arrangement = arrange(state.rules, state.layout)
    box = arrangement.extent if state.in_play else arrangement.bounds
    side = max(4, math.floor(min(60 * grown, box.short_side_in(chain.width(), chain.height()))))
    origin = chain.center() - QPointF(*box.centre) * (side / SHORT_SIDE)
    pile = _pile(boneyard, state.boneyard or 0, text)
    return TablePlan(
        QRectF(0, 0, width, height),
        text,
        (near, *far),
        tray,
        boneyard,
        pile,
        prompt,
        chain,
        arrangement,
        side,
        QPointF(origin.toPoint()),
    )


def _near_side(
    inside: QRectF, state: TableState, zoom: float, text: float
) -> tuple[SeatArea, QRectF, QRectF]:
    corner = QSizeF(min(max(128 * text, 110 * zoom), inside.width() * 0.17), 0)
    largest, lip = round(54 * zoom), 12 * zoom
    corner.setHeight(max(2 * largest + 2 * lip, 104 * text))
    plate = QRectF(QPointF(inside.left(), inside.bottom() - corner.height()), corner)
    boneyard = plate.translated(inside.width() - corner.width(), 0)
    right = inside.right() if state.boneyard is None else boneyard.left() - 8
    tray = QRectF(QPointF(plate.right() + 8, plate.top()), QPointF(right, plate.bottom()))
    count = state.seats[0].size
    room = QSizeF(
        tray.width() - 16,
        max(inside.height() * (0.3 if count <= 30 else 0.39), tray.height() - 2 * lip),
    )
    side, rows = _best_rack(count, room, largest, enough=44 * min(zoom, 1))
    tray.setTop(min(tray.top(), tray.bottom() - rows * side * _ROW_PITCH - lip * 1.4))
    poses = _racked(count, tray.center() + QPointF(0, lip * 0.3), side, rows)
    return SeatArea(plate, plate.adjusted(8, 8, -8, -8), poses), tray, boneyard


def _far_side(inside: QRectF, state: TableState, zoom: float, text: float) -> list[SeatArea]:
    seats = state.seats[1:]
    share = (inside.width() - 8 * (len(seats) - 1)) / len(seats)
    beside = share >= 440 * text
    side = round((28 if beside else 21) * zoom * (1.35 if state.teaching else 1))
    height = max(2 * side + 12 * text, 54 * text) if beside else 2 * side + 10 + 24 * text
    stations = []
    for index, seat in enumerate(seats):
        plate = QRectF(inside.left() + index * (share + 8), inside.top(), share, height)
        if beside:
            wanted = 230 * text + max(seat.size, state.rules.hand_size) * side * _PITCH + 12
            spare = max(0.0, share - wanted) / 2
            plate.adjust(spare, 0, -spare, 0)
            label = QRectF(plate.left() + 12 * text, plate.top(), 210 * text, height)
            rack = plate.adjusted(230 * text, 4, -8, -4)
        else:
            label = QRectF(plate.left() + 10, plate.top() + 2, share - 20, 24 * text)
            rack = plate.adjusted(8, 24 * text + 2, -8, -4)
        stations.append(SeatArea(plate, label, _far_rack(seat, rack, side)))
    return stations


def _far_rack(seat: Seat, rack: QRectF, largest: int) -> tuple[Pose, ...]:
    """Backs overlap when there are many. Faces shrink instead, so that all can be read."""
    if seat.bones is not None:
        return _racked(seat.size, rack.center(), *_best_rack(seat.size, rack.size(), largest))
    pitch = min(largest * _PITCH, (rack.width() - largest) / max(1, seat.size - 1))
    first = rack.center().x() - pitch * (seat.size - 1) / 2
    y = round(rack.center().y())
    return tuple(Pose(round(first + n * pitch), y, largest) for n in range(seat.size))


def _best_rack(count: int, room: QSizeF, largest: int, enough: float = 1e9) -> tuple[int, int]:
    """The short side and the number of rows. No row is added once bones are large `enough`."""
    best = (0, 1)
    for rows in range(1, 7):
        across = max(1, math.ceil(count / rows))
        fit = min(
            largest, room.width() / across / _PITCH, room.height() / (rows * _ROW_PITCH - 0.12)
        )
        if int(fit) > best[0] and best[0] < enough:
            best = (int(fit), rows)
    return max(best[0], 3), best[1]


def _racked(count: int, centre: QPointF, side: int, rows: int) -> tuple[Pose, ...]:
    across = max(1, math.ceil(count / rows))
    poses = []
    for index in range(count):
        line, place = divmod(index, across)
        x = centre.x() + (place - (across - 1) / 2) * side * _PITCH
        y = centre.y() + (line - (rows - 1) / 2) * side * _ROW_PITCH
        poses.append(Pose(round(x), round(y), side))
    return tuple(poses)


def _pile(boneyard: QRectF, count: int, text: float) -> tuple[Pose, ...]:
    """A fan of backs. Past seven, the rest lie under the last."""
    room = boneyard.adjusted(10, 28 * text, -10, -26 * text)
    side = max(6, int(room.height() / 2.2))
    shown = min(count, 7)
    pitch = min(side * _PITCH, (room.width() - side) / max(1, shown - 1))
    first, y = room.center().x() - pitch * (shown - 1) / 2, round(room.center().y())
    return tuple(Pose(round(first + min(n, shown - 1) * pitch), y, side) for n in range(count))

"""Seats the other players round the table, in the direction of play."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from domino_desktop.ui.art.text_painting import width_of
from domino_desktop.ui.art.theme import Type, sized_font
from domino_desktop.ui.table.board import SeatArea
from domino_desktop.ui.table.bone_grid import FLAT, GAP, UPRIGHT, fanned_grid, readable_grid
from domino_desktop.ui.table.plates import one_line_width
from domino_desktop.ui.table.table_state import Seat, TableState

# In pixels, at a scale of 1.
RIM, SIDE_WIDTH, TOP_HEIGHT, CHIP = 15, 84, 56, 22
_TALLY_WIDTH, _SPACE, _BACK, _FACE = 74, 6, 21, 42
_ON_RIM = RIM - 2
"""How far a plate reaches out over the rim, where no bone may stand."""
_DEPTHS = (1, 1.25, 1.5, 1.75, 2, 2.4, 2.8, 3.3)
"""How many times farther than usual a face-up hand may reach."""

_SHARES = ((0, 0), (0, 1), (1, 0), (1, 1), (1, 2), (2, 1), (2, 2), (2, 3), (2, 4))
"""By the number of seats to place: how many sit on each side, and how many across."""


class Seating(NamedTuple):
    areas: dict[int, SeatArea]
    middle: QRectF
    """What is left for the laid bones, if nothing else bounded them."""


class Measures(NamedTuple):
    scale: float
    """Of the table. Only this decides how far a seat reaches into it, so text never takes room."""
    text_scale: float
    """For words on the plates and the boneyard, which stop growing before they crowd them."""
    body_scale: float
    """Of the window's ordinary text."""
    beside: float = 0
    """A face-up hand at a side reaches into the table until its short sides are so many pixels."""
    across: float = 0
    """The same for one along the top."""

    @property
    def largest_face(self) -> float:
        """How far the short sides of a face-up hand grow where there is room to spare."""
        return _FACE * min(max(self.scale, 0.85 * self.body_scale), 1.5 * self.scale)


def seats_round(state: TableState, room: QRectF, measures: Measures) -> Seating:
    """Every seat but the bottom one. `room` reaches to the left, top and right of the table."""
    seats = state.from_the_left
    beside, across = _SHARES[len(seats)]
    if state.is_setting_up and len(seats) <= 4:
        beside, across = 0, len(seats)
    space, middle = 1.25 * _SPACE * measures.scale, QRectF(room)
    on_top = seats[beside : beside + across]
    # A long row of seats runs from corner to corner, and a short one lies between the sides.
    areas = _along_the_top(state, on_top, room, measures) if across > 2 else {}
    top = max((area.zone.bottom() + space for area in areas.values()), default=room.top())
    top += _ON_RIM * measures.scale * (across == 2)
    for at in range(beside):
        height = (room.bottom() - top) / beside
        band = QRectF(room.left(), top + at * height, room.width(), height)
        band.setBottom(band.bottom() - (2 * space if at < beside - 1 else 0))
        # A plate is below its bones wherever that spaces the plates more evenly.
        low = at > 0 or across > 1
        left, right = seats[beside - 1 - at], seats[beside + across + at]
        for seat in (left, right):
            places = (
                _at_a_side(state, seat, band, depth, measures, on_left=seat is left)
                for depth in _DEPTHS
            )
            area = _first_readable(seat, places, measures.beside)
            areas[seat.number] = _upside_down(area, band) if low else area
        middle.setLeft(max(middle.left(), areas[left.number].zone.right() + space))
        middle.setRight(min(middle.right(), areas[right.number].zone.left() - space))
    if across <= 2:
        areas |= _along_the_top(state, on_top, middle, measures)
    for seat in on_top:
        middle.setTop(max(middle.top(), areas[seat.number].zone.bottom() + space))
    return Seating(areas, middle)


def _along_the_top(
    state: TableState, seats: Sequence[Seat], room: QRectF, measures: Measures
) -> dict[int, SeatArea]:
    areas, pitch, scale = {}, room.width() / max(1, len(seats)), measures.scale
    for at, seat in enumerate(seats):
        corner, width = room.topLeft() + QPointF(at * pitch, 0), pitch - 3 * _SPACE * scale
        strips = (QRectF(corner, QSizeF(width, TOP_HEIGHT * scale * depth)) for depth in _DEPTHS)
        places = (_across(state, seat, strip, measures) for strip in strips)
        areas[seat.number] = _first_readable(seat, places, measures.across)
    return areas


def _first_readable(seat: Seat, places: Iterable[SeatArea], readable: float) -> SeatArea:
    """Or the last."""
    for area in places:
        if seat.bones is None or not area.poses or area.poses[0].size >= readable:
            break
    return area


def _upside_down(area: SeatArea, band: QRectF) -> SeatArea:
    twice = 2 * band.center().y()
    plate, chips = (
        rect.translated(0, round(twice - 2 * rect.center().y()))
        for rect in (area.plate, area.chips)
    )
    poses = tuple(pose._replace(y=round(twice - pose.y)) for pose in area.poses)
    return replace(area, plate=plate, chips=chips, poses=poses)


def tall_plate_height(seat: Seat, measures: Measures) -> float:
    """Of a plate with its words under its portrait, where there is room for all of it."""
    lines = 1 + bool(seat.note or seat.score is not None) + seat.is_partner
    return 60 * measures.scale + 18 * lines * max(measures.scale, measures.text_scale)


def _across(state: TableState, seat: Seat, strip: QRectF, measures: Measures) -> SeatArea:
    """The plate, the chips and the bones, from left to right. Faces go below if that is larger."""
    scale, space = measures.scale, _SPACE * measures.scale
    rim, text = _ON_RIM * scale, max(scale, measures.text_scale)
    name = width_of(seat.name, sized_font(Type.BODY * text, bold=True)) + 12 * text
    wide = (TOP_HEIGHT + 22) * scale + max(
        min(name, 150 * text), (66 + 74 * seat.is_partner) * text
    )
    # A large hand that is turned up needs the row more than large words do.
    share = 0.6 if len(seat.bones or ()) <= 3 else 0.35
    if (in_line := one_line_width(seat, scale, measures.body_scale)) <= strip.width() * share:
        wide = max(wide, in_line)
    plate = QRectF(0, strip.top(), min(wide, strip.width() * 0.6), TOP_HEIGHT * scale)
    chips = QRectF(0, strip.top() + rim, len(seat.lacks) * CHIP * text, plate.height() - rim)
    chips.setWidth(min(chips.width(), strip.width() * 0.25))
    if seat.running_count is not None:
        chips.setWidth(min(_TALLY_WIDTH * text, strip.width() * 0.2))
    taken = plate.width() + space + chips.width() + space * bool(chips.width())
    count, back = state.bones_at(seat), round(_BACK * scale)
    if seat.bones is None:
        grid = fanned_grid(count, strip.width() - taken, back, UPRIGHT)
    else:
        room = QSizeF(strip.width() - taken, strip.height() - rim)
        largest = max(_FACE * scale, math.ceil(measures.across))
        grid = readable_grid(count, room, largest, (UPRIGHT, FLAT))
        room = QSizeF(strip.width() - 2 * rim, strip.height() - plate.height() - space)
        below = readable_grid(count, room, largest, (FLAT, UPRIGHT))
        if below.side >= grid.side and room.height() > 0:
            plate.moveLeft(round(strip.center().x() - (taken - space) / 2))
            chips.moveLeft(plate.right() + space)
            zone = QRectF(strip)
            zone.setHeight(plate.height() + space + below.size.height())
            centre = QPointF(strip.center().x(), zone.bottom() - below.size.height() / 2)
            return SeatArea(plate, below.poses(centre), False, chips, zone)
    usual = plate.width() + space + state.rules.hand_size * back * (1 + GAP) * 0.6
    left = min(strip.center().x() - usual / 2, strip.right() - taken - grid.size.width())
    plate.moveLeft(round(max(strip.left(), left)))
    chips.moveLeft(plate.right() + space)
    zone = QRectF(strip)
    zone.setHeight(max(plate.height(), grid.size.height() + rim))
    centre = QPointF(plate.left() + taken + grid.size.width() / 2, zone.center().y() + rim / 2)
    return SeatArea(plate, grid.poses(centre), False, chips, zone)


def _at_a_side(
    state: TableState, seat: Seat, band: QRectF, depth: float, measures: Measures, *, on_left: bool
) -> SeatArea:
    """The plate, the chips and the bones, from top to bottom."""
    scale, space = measures.scale, _SPACE * measures.scale
    rim, text = _ON_RIM * scale, max(scale, measures.text_scale)
    tall = tall_plate_height(seat, measures)
    strip = QRectF(band.left(), band.top(), SIDE_WIDTH * scale * depth, band.height())
    plate = QRectF(strip.left(), 0, SIDE_WIDTH * scale, min(tall, strip.height() * 0.55))
    if not on_left:
        strip.moveRight(band.right())
        plate.moveRight(band.right())
    rows = math.ceil(len(seat.lacks) / round(plate.width() / (CHIP * text)))
    chips = QRectF(plate.left(), 0, plate.width(), min(rows * CHIP * text, strip.height() * 0.25))
    if seat.running_count is not None:
        chips.setHeight(24 * text)
    taken = plate.height() + space + chips.height() + space * bool(chips.height())
    count, back = state.bones_at(seat), round(_BACK * scale)
    if seat.bones is None:
        grid = fanned_grid(count, strip.height() - taken, back, FLAT)
    else:
        room = QSizeF(strip.width() - rim, strip.height() - taken)
        grid = readable_grid(
            count, room, max(_FACE * scale, math.ceil(measures.beside)), (FLAT, UPRIGHT)
        )
    usual = plate.height() + state.rules.hand_size * back * (1 + GAP) * 0.7
    top = min(strip.center().y() - usual / 2, strip.bottom() - taken - grid.size.height())
    plate.moveTop(round(max(strip.top(), top)))
    chips.moveTop(plate.bottom() + space)
    zone = QRectF(
        plate.left(), strip.top(), max(plate.width(), grid.size.width() + rim), strip.height()
    )
    if not on_left:
        zone.moveRight(strip.right())
    inward = max(0.0, rim + (grid.size.width() - zone.width()) / 2) * (1 if on_left else -1)
    centre = QPointF(zone.center().x() + inward, plate.top() + taken + grid.size.height() / 2)
    return SeatArea(plate, grid.poses(centre), False, chips, zone)

"""Seats the other players round the table, in the direction of play."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from domino_desktop.ui.look.text_painting import width_of
from domino_desktop.ui.look.theme import Type, sized_font
from domino_desktop.ui.table.board import SeatArea
from domino_desktop.ui.table.bone_grid import FLAT, GAP, UPRIGHT, fanned_grid, readable_grid
from domino_desktop.ui.table.table_state import Seat, TableState

# In pixels, at a scale of 1.
SIDE_WIDTH, TOP_HEIGHT, CHIP = 84, 56, 22
_TALLY_WIDTH, _SPACE, _BACK, _FACE = 74, 6, 21, 42
_ON_RIM = 13
"""How far a plate reaches out over the rim, where no bone may stand."""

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
    depth: float = 1
    """How many times farther than usual a face-up hand may reach."""


def seats_round(state: TableState, room: QRectF, measures: Measures) -> Seating:
    """Every seat but the bottom one. `room` reaches to the left, top and right of the table."""
    seats = state.from_the_left
    beside, across = _SHARES[len(seats)]
    if state.is_setting_up and len(seats) <= 4:
        beside, across = 0, len(seats)
    width, space = SIDE_WIDTH * measures.scale, 1.5 * _SPACE * measures.scale
    sides = room.adjusted(0, (TOP_HEIGHT * measures.depth + _SPACE) * measures.scale, 0, 0)
    if across < 3:
        sides = QRectF(room)
    areas, middle = {}, QRectF(room)
    for at in range(beside):
        height = sides.height() / beside
        slot = QRectF(sides.left(), sides.top() + at * height, width * measures.depth, height - 4)
        left, right = seats[beside - 1 - at], seats[beside + across + at]
        areas[left.number] = _at_a_side(state, left, slot, measures, on_left=True)
        slot.moveRight(sides.right())
        areas[right.number] = _at_a_side(state, right, slot, measures, on_left=False)
        middle.setLeft(max(middle.left(), areas[left.number].zone.right() + space))
        middle.setRight(min(middle.right(), areas[right.number].zone.left() - space))
    top = QRectF(middle if across < 3 else room)
    areas |= seats_in_a_row(state, seats[beside : beside + across], top, measures)
    for seat in seats[beside : beside + across]:
        middle.setTop(max(middle.top(), areas[seat.number].zone.bottom() + space))
    return Seating(areas, middle)


def seats_in_a_row(
    state: TableState, seats: Sequence[Seat], room: QRectF, measures: Measures
) -> dict[int, SeatArea]:
    """Along the top of `room`, from left to right."""
    width, height = room.width() / max(1, len(seats)), TOP_HEIGHT * measures.scale * measures.depth
    slots = (
        QRectF(room.left() + at * width, room.top(), width, height) for at in range(len(seats))
    )
    return {
        seat.number: _across(
            state, seat, slot.adjusted(0, 0, -3 * _SPACE * measures.scale, 0), measures
        )
        for seat, slot in zip(seats, slots, strict=True)
    }


def tall_plate_height(seat: Seat, measures: Measures) -> float:
    """Of a plate with its words under its portrait, where there is room for all of it."""
    lines = 1 + bool(seat.note or seat.score is not None) + seat.is_partner
    return 60 * measures.scale + 18 * lines * max(measures.scale, measures.text_scale)


def _across(state: TableState, seat: Seat, slot: QRectF, measures: Measures) -> SeatArea:
    """The plate, the chips and the bones, from left to right. Faces go below if that is larger."""
    scale, space = measures.scale, _SPACE * measures.scale
    rim, text = _ON_RIM * scale, max(scale, measures.text_scale)
    name = width_of(seat.name, sized_font(Type.BODY * text, bold=True)) + 12 * text
    wide = (TOP_HEIGHT + 22) * scale + max(
        min(name, 150 * text), (66 + 74 * seat.is_partner) * text
    )
    plate = QRectF(0, slot.top(), min(wide, slot.width() * 0.6), TOP_HEIGHT * scale)
    columns = math.ceil(len(seat.lacks) / 2)
    chips = QRectF(0, slot.top() + rim, columns * CHIP * scale, plate.height() - rim)
    chips.setWidth(min(chips.width(), slot.width() * 0.25))
    if seat.running_count is not None:
        chips.setWidth(min(_TALLY_WIDTH * text, slot.width() * 0.2))
    taken = plate.width() + space + chips.width() + space * bool(chips.width())
    count, back = state.bones_at(seat), round(_BACK * scale)
    if seat.bones is None:
        grid = fanned_grid(count, slot.width() - taken, back, UPRIGHT)
    else:
        room = QSizeF(slot.width() - taken, slot.height() - rim)
        grid = readable_grid(count, room, _FACE * scale, (UPRIGHT, FLAT))
        room = QSizeF(slot.width() - 2 * rim, slot.height() - plate.height() - space)
        below = readable_grid(count, room, _FACE * scale, (FLAT, UPRIGHT))
        if below.side >= grid.side and room.height() > 0:
            plate.moveLeft(round(slot.center().x() - (taken - space) / 2))
            chips.moveLeft(plate.right() + space)
            zone = QRectF(slot)
            zone.setHeight(plate.height() + space + below.size.height())
            centre = QPointF(slot.center().x(), zone.bottom() - below.size.height() / 2)
            return SeatArea(plate, below.poses(centre), False, chips, zone)
    usual = plate.width() + space + state.rules.hand_size * back * (1 + GAP)
    left = min(slot.center().x() - usual / 2, slot.right() - taken - grid.size.width())
    plate.moveLeft(round(max(slot.left(), left)))
    chips.moveLeft(plate.right() + space)
    zone = QRectF(slot)
    zone.setHeight(max(plate.height(), grid.size.height() + rim))
    centre = QPointF(plate.left() + taken + grid.size.width() / 2, zone.center().y() + rim / 2)
    return SeatArea(plate, grid.poses(centre), False, chips, zone)


def _at_a_side(
    state: TableState, seat: Seat, slot: QRectF, measures: Measures, *, on_left: bool
) -> SeatArea:
    """The plate, the chips and the bones, from top to bottom."""
    scale, space = measures.scale, _SPACE * measures.scale
    rim, text = _ON_RIM * scale, max(scale, measures.text_scale)
    tall = tall_plate_height(seat, measures)
    plate = QRectF(slot.left(), 0, SIDE_WIDTH * scale, min(tall, slot.height() * 0.55))
    if not on_left:
        plate.moveRight(slot.right())
    chips = QRectF(plate.left(), 0, plate.width(), math.ceil(len(seat.lacks) / 4) * CHIP * scale)
    if seat.running_count is not None:
        chips.setHeight(24 * text)
    taken = plate.height() + space + chips.height() + space * bool(chips.height())
    count, back = state.bones_at(seat), round(_BACK * scale)
    if seat.bones is None:
        grid = fanned_grid(count, slot.height() - taken, back, FLAT)
    else:
        room = QSizeF(slot.width() - rim, slot.height() - taken)
        grid = readable_grid(count, room, _FACE * scale, (FLAT,))
    usual = plate.height() + state.rules.hand_size * back * (1 + GAP) * 0.7
    top = min(slot.center().y() - usual / 2, slot.bottom() - taken - grid.size.height())
    plate.moveTop(round(max(slot.top(), top)))
    chips.moveTop(plate.bottom() + space)
    zone = QRectF(
        plate.left(), slot.top(), max(plate.width(), grid.size.width() + rim), slot.height()
    )
    if not on_left:
        zone.moveRight(slot.right())
    inward = max(0.0, rim + (grid.size.width() - zone.width()) / 2) * (1 if on_left else -1)
    centre = QPointF(zone.center().x() + inward, plate.top() + taken + grid.size.height() / 2)
    return SeatArea(plate, grid.poses(centre), False, chips, zone)

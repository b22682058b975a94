"""The near edge of the table: the rack, the plate beside it, and the boneyard's corner."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from domino_desktop.ui.table.board import SeatArea
from domino_desktop.ui.table.hub.run import Run
from domino_desktop.ui.table.hub.run_rack import plan_run_rack
from domino_desktop.ui.table.rack import Rack, plan_rack, rack_height
from domino_desktop.ui.table.seating import RIM, Measures, tall_plate_height
from domino_desktop.ui.table.table_state import TableState

# In pixels, at a scale of 1.
_HELD, _NEAR_PLATE, _BONEYARD, _CAPTION = 54, 92, 112, 34
_TALLY = QSizeF(84, 26)
_AT_REST = 0.8
"""How much smaller the rack is once the round is over, which leaves the laid bones more room."""


class NearEdge(NamedTuple):
    rack: Rack
    seat: SeatArea
    boneyard: QRectF
    prompt: QRectF
    top: float


def plan_near_edge(
    state: TableState,
    room: QRectF,
    measures: Measures,
    grown: float,
    has_plate: bool,
    run: Run | None,
) -> NearEdge:
    """The rack, with the bottom seat's plate on its left and the boneyard in the right corner."""
    scale, space = measures.scale, 8 * measures.scale
    largest = round(_HELD * (grown if state.in_play else _AT_REST * scale))
    height = rack_height(round(_HELD * (scale if state.in_play else _AT_REST * scale)))
    wide = max(scale, min(measures.text_scale, room.width() / 800))
    if state.seats[0].size > state.rules.hand_size:
        # Larger text must not push a hand into a second row, which would shrink the laid bones.
        wide = scale
    rim, top = (RIM - 1) * scale, room.bottom() - height
    boneyard = QRectF(0, top, _BONEYARD * wide, height - rim)
    boneyard.moveRight(room.right() - rim)
    plate = QRectF(room.left(), top, _NEAR_PLATE * wide * has_plate, height - rim)
    plate.setTop(max(top, plate.bottom() - tall_plate_height(state.bottom, measures)))
    free = QRectF(room)
    free.setRight(room.right() if state.boneyard is None else boneyard.left() - space)
    free.setLeft(room.left() + plate.width() + space * has_plate)
    free.setTop(room.bottom() - room.height() * (0.32 if state.seats[0].size <= 30 else 0.4))
    if run is None:
        rack = plan_rack(state, free, room.center().x(), largest, 42 * min(grown, 1))
    else:
        rack = plan_run_rack(state, run, free, largest)
    plate.moveRight(rack.tray.left() - space)
    chips = QRectF()
    if state.bottom.running_count is not None:
        chips = _tally_by_the_rack(rack, _TALLY * max(scale, measures.text_scale), space)
    prompt = _prompt_above(min(rack.tray.top(), top), room.left(), boneyard.right(), scale)
    return NearEdge(rack, SeatArea(plate, (), False, chips), boneyard, prompt, prompt.top())


def _prompt_above(top: float, left: float, right: float, scale: float) -> QRectF:
    row, left = _CAPTION * max(1, scale), left + (RIM - 1) * scale
    return QRectF(left, top - row - 5 * scale, right - left, row)


def _tally_by_the_rack(rack: Rack, size: QSizeF, space: float) -> QRectF:
    """Before the first bone or, in a full rack, on its lip."""
    rect, first = QRectF(QPointF(), size), min((pose.box.left() for pose in rack.poses), default=0)
    rect.moveCenter(rack.tray.center())
    rect.moveRight(first - 2 * space)
    if rect.left() < rack.tray.left() + space:
        rect.moveBottomLeft(rack.tray.topLeft() + QPointF(0, space / 2))
    return rect

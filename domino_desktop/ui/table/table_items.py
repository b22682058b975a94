"""Paints the board, the rack, the boneyard and the plates: all on the table but the bones."""

from collections.abc import Iterator

from domino_desktop.ui.art.cloth_art import paint_rack
from domino_desktop.ui.art.theme import Type
from domino_desktop.ui.table import plates
from domino_desktop.ui.table.boneyard import boneyard_items
from domino_desktop.ui.table.highlights import Highlights
from domino_desktop.ui.table.hub.run_rack import RunRack, run_row
from domino_desktop.ui.table.painted import UNDER_BONES, Painted
from domino_desktop.ui.table.seating import CHIP
from domino_desktop.ui.table.zoom_buttons import zoom_items


def board_items(highlights: Highlights) -> Iterator[Painted]:
    theme, plan = highlights.theme, highlights.plan
    for item in plan.board.items(theme, plan.camera, highlights.lit_ends):
        yield item.clipped(plan.clip)
    yield from zoom_items(theme, plan, highlights.settings)


def near_edge_items(highlights: Highlights) -> Iterator[Painted]:
    theme, plan, drag = highlights.theme, highlights.plan, highlights.drag
    state, tray, corner = plan.board.state, plan.tray, 12 * plan.scale
    if not tray.isEmpty():
        yield Painted(
            tray, UNDER_BONES, lambda painter: paint_rack(painter, theme, tray, corner)
        ).keyed()
    if isinstance(plan.rack, RunRack) and state.hand:
        carried = drag is not None and drag.loose and not drag.settled
        yield run_row(theme, state, plan.rack, plan.text_scale, inviting=carried)
    among_people = state.you is None and state.bottom_seat is not None
    if not plan.board.near_plate and (among_people or state.bottom is not state.seats[0]):
        yield plates.rack_label(theme, state.seats[0], tray, plan.text_scale)
    if state.boneyard is not None:
        yield from boneyard_items(theme, state, plan, highlights.boneyard_ring)


def seat_items(highlights: Highlights) -> Iterator[Painted]:
    theme, plan, board = highlights.theme, highlights.plan, highlights.plan.board
    for seat, area in zip(board.state.seats, plan.seat_areas, strict=True):
        if not board.holds_seats or (board.near_plate and seat is board.state.bottom):
            yield plates.plate(
                theme, seat, area.plate, plan.scale, plan.text_scale, plan.body_text / Type.BODY
            )
            if seat.bones and board.state.bones_at(seat):
                yield plates.hand_mat(theme, seat, area.poses, plan.scale)
        if seat.lacks and area.chips.isValid():
            yield plates.lack_chips(
                theme, seat.lacks, area.chips, CHIP * max(plan.scale, plan.text_scale)
            )

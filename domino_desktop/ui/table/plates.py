"""What stands at a seat: its plate, the chips of what it lacks, and the count of its hand."""

import math
from collections.abc import Sequence
from functools import reduce

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF

from domino_desktop.text import _
from domino_desktop.text.words import pips_words, points_words
from domino_desktop.ui.art.icons import paint_icon
from domino_desktop.ui.art.portraits import paint_portrait
from domino_desktop.ui.art.text_painting import CENTRED, LEFT, slab, width_of, write
from domino_desktop.ui.art.theme import Theme, Type, faded, sized_font
from domino_desktop.ui.table.bone_item import Pose
from domino_desktop.ui.table.painted import OVER_BONES, UNDER_BONES, Painted
from domino_desktop.ui.table.table_state import BONEYARD, Seat

FORBIDDEN = "#d92b1f"
"""A red that shows on a bone or a chip, where the cloth's pale alert colour would not."""
_ONE_LINE_FROM, _MOST_IN_ONE_LINE = 1.4, 2.4
"""Sizes of text, as multiples of the table's scale."""


def paint_face(painter: QPainter, theme: Theme, seat: Seat, rect: QRectF) -> None:
    """The seat's portrait, ringed in its colour."""
    if seat.number == BONEYARD:
        slab(painter, rect, theme.cloth.plate, theme.cloth.muted, rect.width() / 2, 2)
        inset = rect.width() / 5
        paint_icon(
            painter, seat.icon, theme.cloth.text, rect.adjusted(inset, inset, -inset, -inset)
        )
    else:
        paint_portrait(painter, rect, seat.icon, theme.cloth.seats[seat.side], seat.face)


def portrait_of(plate: QRectF) -> QRectF:
    """About where a plate has its portrait."""
    if _is_wide(plate):
        return QRectF(plate.left(), plate.top(), plate.height(), plate.height())
    across = min(plate.width(), plate.height()) * 0.65
    return QRectF(plate.center().x() - across / 2, plate.top(), across, across)


def _is_wide(plate: QRectF) -> bool:
    return plate.width() > 1.7 * plate.height()


def one_line_width(seat: Seat, scale: float, body_scale: float) -> float:
    """Of a wide plate with its words side by side, so that they can be as large as large text.

    It is 0 where two lines are large enough.
    """
    if body_scale < _ONE_LINE_FROM * scale:
        return 0
    text = min(body_scale, _MOST_IN_ONE_LINE * scale)
    detail = seat.note if seat.score is None else points_words(888)
    small = sized_font(Type.CAPTION * text, bold=True)
    widths = [width_of(seat.name, sized_font(Type.BODY * text, bold=True)) + 20 * text]
    widths += [
        width_of(detail, small),
        (width_of(_("Partner"), small) + 26 * text) * seat.is_partner,
    ]
    return sum(widths) + 82 * scale


def plate(
    theme: Theme, seat: Seat, rect: QRectF, scale: float, text_scale: float, body_scale: float
) -> Painted:
    facts = seat.name, seat.size, seat.to_move, seat.note, seat.icon, seat.is_partner, seat.score
    draw = _Plate(theme, seat, rect, scale, text_scale, body_scale).draw
    return Painted(rect, UNDER_BONES, draw).keyed(*facts, seat.side, seat.face, text_scale)


def lack_chips(theme: Theme, numbers: tuple[int, ...], rect: QRectF, largest: float) -> Painted:
    """Each number that the seat has shown it lacks, in a red ring like a road sign's."""
    cloth, count = theme.cloth, len(numbers)

    def pitch_in(rows: int) -> float:
        return min(largest, rect.height() / rows, rect.width() / math.ceil(count / rows))

    rows = max(range(1, count + 1), key=pitch_in)
    pitch, columns = pitch_in(rows), math.ceil(count / rows)

    def draw(painter: QPainter) -> None:
        for at, number in enumerate(numbers):
            row, column = divmod(at, columns)
            offset = QPointF(column - (columns - 1) / 2, row - (rows - 1) / 2)
            chip = QRectF(0, 0, pitch * 0.85, pitch * 0.85)
            chip.moveCenter(rect.center() + offset * pitch)
            slab(painter, chip, cloth.text, FORBIDDEN, pitch / 2, pitch / 8)
            write(painter, chip, str(number), cloth.plate, pitch * 0.6, bold=True)

    return Painted(rect, UNDER_BONES + 1, draw).keyed(numbers)


def tally(theme: Theme, seat: Seat, pips: int, room: QRectF, text_scale: float) -> Painted:
    """What a turned-up hand counts, or has counted so far."""
    rect = QRectF(0, 0, room.width(), min(room.height(), 26 * text_scale))
    rect.moveCenter(room.center())
    size = min(Type.BODY * text_scale, rect.height() * 0.72)

    def draw(painter: QPainter) -> None:
        slab(painter, rect, theme.cloth.seats[seat.side], theme.cloth.plate, rect.height() / 2)
        words = pips_words(pips)
        write(painter, rect.adjusted(3, 0, -3, 0), words, theme.cloth.on_glow, size, bold=True)

    return Painted(rect, OVER_BONES, draw).keyed(pips, seat.side)


def hand_mat(theme: Theme, seat: Seat, poses: Sequence[Pose], scale: float) -> Painted:
    """Under a face-up hand, edged in the seat's colour, to set it apart from the laid bones."""
    rect, pad = reduce(QRectF.united, (pose.box for pose in poses)), 5 * scale
    rect.adjust(-pad, -pad, pad, pad)

    def draw(painter: QPainter) -> None:
        edge = faded(theme.cloth.seats[seat.side], 0.7)
        slab(painter, rect, theme.cloth.plate, edge, 2 * pad, 1.2 * scale)

    return Painted(rect, UNDER_BONES - 1, draw).keyed("mat", seat.side)


def rack_label(theme: Theme, seat: Seat, tray: QRectF, text_scale: float) -> Painted:
    """Whose bones are in a rack that has no plate beside it."""
    size = Type.CAPTION * text_scale
    width = min(width_of(seat.name, sized_font(size, bold=True)) + 1.4 * size, tray.width() / 4)
    rect = QRectF(tray.right() - width - size, tray.top() + 0.9 * size, width, 1.45 * size)

    def draw(painter: QPainter) -> None:
        colour = theme.cloth.seats[seat.side]
        slab(painter, tray, QColor(0, 0, 0, 0), colour, size * 0.9, size / 4)
        slab(painter, rect, colour, colour, size * 0.5)
        write(painter, rect.adjusted(4, 0, -4, 0), seat.name, theme.cloth.on_glow, size, bold=True)

    return Painted(tray.united(rect), UNDER_BONES + 3, draw).keyed(seat.name, seat.side)


class _Plate:
    """The portrait is beside the words on a wide plate, and above them on any other."""

    def __init__(
        self, theme: Theme, seat: Seat, rect: QRectF, scale: float, text: float, body: float
    ) -> None:
        self._theme, self._cloth, self._seat, self._rect = theme, theme.cloth, seat, rect
        self._scale, self._text = scale, max(text, min(scale, 1.1 * text))
        self._in_one_line = _is_wide(rect) and 0 < one_line_width(seat, scale, body) <= rect.width()
        if self._in_one_line:
            self._text = min(body, _MOST_IN_ONE_LINE * scale)
        self._detail = seat.note if seat.score is None else points_words(seat.score)

    def draw(self, painter: QPainter) -> None:
        if _is_wide(self._rect):
            self._wide(painter, self._rect)
        else:
            self._tall(painter, self._rect)

    def _wide(self, painter: QPainter, rect: QRectF) -> None:
        inset, seat = 3 * self._scale, self._seat
        self._card(painter, rect.adjusted(0, inset, 0, -inset), rect.height() / 2 - inset)
        face = portrait_of(rect)
        self._face(painter, face)
        words = rect.adjusted(face.width() + 10 * self._scale, 2 * inset, -4 * inset, -2 * inset)
        line = QRectF(words)
        if self._in_one_line:
            name = width_of(seat.name, sized_font(Type.BODY * self._text, bold=True))
            line.setWidth(name + (8 + 12 * seat.to_move) * self._text)
        elif self._detail or seat.is_partner:
            line.setHeight(words.height() * 0.53)
        self._name(painter, line, LEFT)
        line = QRectF(
            line.topRight() if self._in_one_line else line.bottomLeft(), words.bottomRight()
        )
        if seat.is_partner:
            wanted = width_of(_("Partner"), sized_font(self._small(line), bold=True))
            tag = QRectF(line)
            tag.setWidth(min(wanted + line.height(), line.width() * (0.6 if self._detail else 1)))
            self._partner_tag(painter, tag)
            line.setLeft(tag.right() + 2 * inset)
        self._write_detail(painter, line, LEFT)

    def _tall(self, painter: QPainter, rect: QRectF) -> None:
        seat, pad = self._seat, 3 * self._scale
        lines = 1 + bool(self._detail) + seat.is_partner
        row = min(18 * self._text, rect.height() * 0.5 / min(lines, 2.5))
        across = min(rect.width() * 0.72, 62 * self._scale, rect.height() - lines * row - 2 * pad)
        face = QRectF(rect.center().x() - across / 2, rect.top(), across, across)
        face.moveBottom(rect.bottom() - lines * row - 2 * pad)
        card = QRectF(QPointF(rect.left(), face.center().y()), rect.bottomRight())
        self._card(painter, card, 12 * self._scale)
        self._face(painter, face)
        line = QRectF(rect.left() + pad, face.bottom() + pad / 2, rect.width() - 2 * pad, row)
        self._name(painter, line, CENTRED)
        if self._detail:
            line.translate(0, row)
            self._write_detail(painter, line, CENTRED)
        if seat.is_partner:
            self._partner_tag(painter, line.translated(0, row))

    def _card(self, painter: QPainter, rect: QRectF, radius: float) -> None:
        cloth, seat = self._cloth, self._seat
        line, width = (cloth.seats[seat.side], 2.0) if seat.is_partner else (cloth.plate_line, 1)
        if seat.to_move:
            line, width = cloth.text, 2
            for spread in range(4, 16, 2):
                slab(painter, rect, QColor(0, 0, 0, 0), faded(cloth.glow, 0.1), radius, spread)
        slab(painter, rect, cloth.plate, line, radius, width * self._scale)

    def _face(self, painter: QPainter, rect: QRectF) -> None:
        """With the number of bones on a small one at its shoulder."""
        paint_face(painter, self._theme, self._seat, rect)
        size, count = Type.CAPTION * min(self._text, 1.35 * self._scale), str(self._seat.size)
        badge = QRectF(0, 0, size * (0.6 + 0.5 * len(count)), size * 1.4)
        badge.moveCenter(rect.center() + QPointF(0.4, 0.3) * rect.width())
        slab(painter, badge, self._cloth.text, self._cloth.plate, size * 0.25, 1.5)
        write(painter, badge, count, self._cloth.plate, size, bold=True)

    def _name(self, painter: QPainter, rect: QRectF, align: Qt.AlignmentFlag) -> None:
        """An arrow marks the seat to move, so that its bright edge alone does not."""
        seat, size = self._seat, min(Type.BODY * self._text, rect.height() * 0.88)
        arrow = size * 0.75 * seat.to_move
        wanted = width_of(seat.name, sized_font(size, bold=True))
        if wanted + arrow > rect.width():
            size = max(size * (rect.width() - arrow) / wanted, min(size, 14 * self._scale))
        elif align == CENTRED:
            rect = rect.adjusted((rect.width() - wanted - arrow) / 2 - 1, 0, 0, 0)
        if arrow:
            at = QPointF(rect.left() + 1, rect.center().y())
            corners = ((0, -0.42), (0.7, 0), (0, 0.42))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(self._cloth.glow))
            painter.drawPolygon(QPolygonF([at + QPointF(*each) * arrow for each in corners]))
        room = rect.adjusted(arrow + 1, 0, 0, 0)
        write(painter, room, seat.name, self._cloth.text, size, LEFT, bold=True)

    def _write_detail(self, painter: QPainter, rect: QRectF, align: Qt.AlignmentFlag) -> None:
        scored = self._seat.score is not None
        colour = self._cloth.seats[self._seat.side] if scored else self._cloth.muted
        write(painter, rect, self._detail, colour, self._small(rect), align, bold=scored)

    def _partner_tag(self, painter: QPainter, rect: QRectF) -> None:
        colour, size = self._cloth.seats[self._seat.side], self._small(rect)
        slab(painter, rect.adjusted(0, 1, 0, -1), colour, colour, rect.height() / 2 - 1)
        room = rect.adjusted(3, 0, -3, 0)
        write(painter, room, _("Partner"), self._cloth.on_glow, size, bold=True)

    def _small(self, line: QRectF) -> float:
        return min(Type.CAPTION * self._text, line.height() * 0.85)

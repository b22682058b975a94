"""A seat's plate: its token, name and count, in whichever of three shapes its room allows."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF

from domino_desktop.text.moves import bones_words
from domino_desktop.ui.look.text_painting import CENTRED, LEFT, RIGHT, slab, width_of, write
from domino_desktop.ui.look.theme import Theme, Type, faded, sized_font
from domino_desktop.ui.look.tokens import paint_token
from domino_desktop.ui.table.painted import UNDER_BONES, Painted
from domino_desktop.ui.table.table_plan import SeatArea
from domino_desktop.ui.table.table_state import Seat


def plate(theme: Theme, seat: Seat, station: SeatArea, text_scale: float) -> Painted:
    draw = _Plate(theme, seat, station, text_scale).draw
    return Painted(station.plate, UNDER_BONES, draw).keyed(seat, text_scale)


class _Plate:
    def __init__(self, theme: Theme, seat: Seat, station: SeatArea, scale: float) -> None:
        self._theme, self._seat, self._station, self._scale = theme, seat, station, scale
        self._facts = [bones_words(seat.size), *filter(None, [seat.note])]
        self._small, self._row = Type.CAPTION * scale, 21 * scale

    def draw(self, painter: QPainter) -> None:
        cloth, moving, label = self._theme.cloth, self._seat.to_move, QRectF(self._station.label)
        line, width = (cloth.glow, 2.5) if moving else (cloth.plate_line, 1)
        fill, scale = faded(cloth.plate, 0.88), self._scale
        slab(painter, self._station.plate, fill, line, 12 * scale, width * scale)
        if label.height() < 2 * self._row:
            self._in_one_line(painter, label)
        elif label.width() < 1.7 * label.height():
            self._stacked(painter, label)
        else:
            self._in_two_lines(painter, label)

    def _in_one_line(self, painter: QPainter, label: QRectF) -> None:
        seat, small, said = self._seat, self._small, " · ".join(self._facts)
        spare = label.width() - width_of(seat.name + said, sized_font(small + 1, bold=True))
        if spare > 45 * self._scale:
            label.setLeft(self._token_at_left(painter, label, 18 * self._scale))
        elif spare < 15 * self._scale:
            said = " · ".join([str(seat.size), *self._facts[1:]])
        room = min(width_of(said, sized_font(small)) + 8, label.width() * 0.62)
        place = label.adjusted(label.width() - room, 0, 0, 0)
        write(painter, place, said, self._theme.cloth.muted, small, RIGHT)
        self._name(painter, label.adjusted(0, 0, -room, 0), centred=False)

    def _in_two_lines(self, painter: QPainter, label: QRectF) -> None:
        label.setLeft(self._token_at_left(painter, label, 36 * self._scale))
        line = QRectF(label.left(), label.center().y() - self._row, label.width(), self._row)
        self._name(painter, line, centred=False)
        said, muted = " · ".join(self._facts), self._theme.cloth.muted
        write(painter, line.translated(0, self._row), said, muted, self._small, LEFT)

    def _stacked(self, painter: QPainter, label: QRectF) -> None:
        words = self._row * (1 + len(self._facts))
        size = min(46 * self._scale, label.height() - words - 6)
        size = size if size >= 22 * self._scale else 0
        top = label.center().y() - (size + 6 * bool(size) + words) / 2
        if size:
            self._token(painter, QRectF(label.center().x() - size / 2, top, size, size))
        line = QRectF(label.left(), top + size + 6 * bool(size), label.width(), self._row)
        self._name(painter, line, centred=True)
        for fact in self._facts:
            line.translate(0, self._row)
            write(painter, line, fact, self._theme.cloth.muted, self._small, CENTRED)

    def _token_at_left(self, painter: QPainter, label: QRectF, size: float) -> float:
        """Returns where the words begin."""
        self._token(painter, QRectF(label.left(), label.center().y() - size / 2, size, size))
        return label.left() + size * 1.28

    def _token(self, painter: QPainter, rect: QRectF) -> None:
        paint_token(painter, self._theme, rect, self._seat.side, self._seat.icon)

    def _name(self, painter: QPainter, rect: QRectF, *, centred: bool) -> None:
        """An arrow marks the seat to move, so that colour alone does not."""
        seat, scale, cloth = self._seat, self._scale, self._theme.cloth
        size, colour = (Type.BODY + 1) * scale, cloth.glow if seat.to_move else cloth.text
        if centred:
            wanted = width_of(seat.name, sized_font(size, bold=True)) + 15 * scale * seat.to_move
            rect = rect.adjusted(max(0, (rect.width() - wanted) / 2), 0, 0, 0)
        if seat.to_move:
            corners = ((0, -5.5), (9, 0), (0, 5.5))
            at = QPointF(rect.left(), rect.center().y())
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colour))
            painter.drawPolygon(QPolygonF([at + QPointF(x, y) * scale for x, y in corners]))
            rect = rect.adjusted(15 * scale, 0, 0, 0)
        write(painter, rect, seat.name, colour, size, LEFT, bold=True)

"""The plate at the head of a lane: a name board in the seat's colour, with its facts beneath."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF

from domino_desktop.text import _
from domino_desktop.text.words import bones_words, points_words
from domino_desktop.ui.art.marker_art import paint_engine
from domino_desktop.ui.art.text_painting import CENTRED, LEFT, slab, write
from domino_desktop.ui.art.theme import Theme, Type, faded
from domino_desktop.ui.table.painted import UNDER_BONES, Painted
from domino_desktop.ui.table.plates import paint_face
from domino_desktop.ui.table.table_state import Seat

_ROOMY = 125
_Picture = Callable[[QPainter, QRectF], object]


def seat_plate(theme: Theme, seat: Seat, rect: QRectF, text_scale: float) -> Painted:
    facts = bones_words(seat.size), seat.note if seat.score is None else points_words(seat.score)

    def picture(painter: QPainter, square: QRectF) -> None:
        paint_face(painter, theme, seat, square)

    board = _Board(theme, rect, text_scale, theme.cloth.seats[seat.side], to_move=seat.to_move)
    item = Painted(
        rect, UNDER_BONES, lambda painter: board.draw(painter, seat.name, facts, picture)
    )
    return item.keyed(seat.name, facts, seat.to_move, seat.side, seat.icon, seat.face, text_scale)


def mexican_plate(theme: Theme, rect: QRectF, text_scale: float) -> Painted:
    name = _("Mexican train") if rect.width() >= _ROOMY * text_scale else _("Mexican")
    facts = [_("Public")]

    def picture(painter: QPainter, square: QRectF) -> None:
        slab(painter, square, theme.cloth.text, theme.cloth.text, square.width() / 2)
        by = square.width() / 7
        paint_engine(painter, square.adjusted(by, by, -by, -by), theme.cloth.alert)

    board = _Board(theme, rect, text_scale, theme.cloth.text, to_move=False)
    item = Painted(rect, UNDER_BONES, lambda painter: board.draw(painter, name, facts, picture))
    return item.keyed(text_scale)


class _Board:
    def __init__(
        self, theme: Theme, rect: QRectF, scale: float, colour: str, *, to_move: bool
    ) -> None:
        self._cloth, self._rect, self._scale = theme.cloth, rect, scale
        self._colour, self._to_move = colour, to_move

    def draw(self, painter: QPainter, name: str, facts: Sequence[str], picture: _Picture) -> None:
        cloth, rect, scale = self._cloth, self._rect, self._scale
        radius, sign = 8 * scale, QRectF(rect)
        sign.setHeight(max(rect.height() * 0.36, min(rect.height() / 2, 19 * scale)))
        if self._to_move:
            slab(painter, rect, cloth.plate, faded(cloth.text, 0.3), radius, 12)
        slab(painter, rect, cloth.plate, cloth.plate, radius)
        painter.save()
        painter.setClipRect(sign)
        slab(painter, rect, self._colour, self._colour, radius)
        painter.restore()
        line, width = (cloth.text, 3 * scale) if self._to_move else (self._colour, scale)
        slab(painter, rect, QColor(0, 0, 0, 0), line, radius, width)
        self._name(painter, sign.adjusted(4 * scale, 1, -4 * scale, 0), name)
        below = QRectF(sign.bottomLeft(), rect.bottomRight()).adjusted(4, 2, -3, -3)
        side = min(below.height(), below.width() * 0.3)
        picture(painter, QRectF(below.left(), below.center().y() - side / 2, side, side))
        self._facts(painter, below.adjusted(side + 4 * scale, 0, 0, 0), facts)

    def _name(self, painter: QPainter, rect: QRectF, name: str) -> None:
        """An arrow marks the seat to move, so that its bright edge alone does not."""
        ink, size = self._cloth.on_glow, min(Type.BODY * self._scale, rect.height() * 0.82)
        if self._to_move:
            at = QPointF(rect.left() + 1, rect.center().y())
            corners = ((0, -0.36), (0.55, 0), (0, 0.36))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(ink))
            painter.drawPolygon(QPolygonF([at + QPointF(*each) * size for each in corners]))
            rect = rect.adjusted(size * 0.7, 0, 0, 0)
        write(painter, rect, name, ink, size, CENTRED, bold=True)

    def _facts(self, painter: QPainter, rect: QRectF, facts: Sequence[str]) -> None:
        """Only the first, on a plate too low for both."""
        lines = [fact for fact in facts if fact][: max(1, int(rect.height() / 12))]
        rect.setHeight(rect.height() / len(lines))
        size = min(Type.CAPTION * self._scale, rect.height() * 0.92)
        for fact in lines:
            write(painter, rect, fact, self._cloth.text, size, LEFT)
            rect.translate(0, rect.height())

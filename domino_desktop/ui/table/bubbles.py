"""What a seat says, in a bubble beside its plate."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, QPointF, QRectF, QSizeF, Qt, QTimer
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath, QPen, QPolygonF
from PySide6.QtWidgets import QGraphicsScene

from domino_desktop.ui.art.text_painting import CENTRED
from domino_desktop.ui.art.theme import Theme, Type, sized_font
from domino_desktop.ui.table.painted import ON_TOP, Layer, Painted
from domino_desktop.ui.table.placing import least_covering, within
from domino_desktop.ui.table.plates import portrait_of
from domino_desktop.ui.table.table_plan import TablePlan

_WRAPPED = CENTRED | Qt.TextFlag.TextWordWrap


class Bubbles(QObject):
    """One for each seat at most. They time themselves, so that play never waits for one."""

    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__(scene)
        self.said: dict[int, str] = {}
        self._layer = Layer(scene)
        self._items: dict[int, Painted] = {}
        self._timers: dict[int, QTimer] = {}

    def show(self, theme: Theme, plan: TablePlan, seat: int, text: str, seconds: float) -> None:
        others = [item.box for each, item in self._items.items() if each != seat]
        self.said[seat], self._items[seat] = text, _bubble(theme, plan, seat, text, others)
        if seat not in self._timers:
            self._timers[seat] = QTimer(self, singleShot=True)
            self._timers[seat].timeout.connect(lambda: self.hide(seat))
        self._timers[seat].start(round(1000 * seconds))
        self._layer.replace(self._items.values())

    def follow(self, theme: Theme, plan: TablePlan) -> None:
        """After the seats have moved."""
        for seat, text in list(self.said.items()):
            self.show(theme, plan, seat, text, max(0, self._timers[seat].remainingTime()) / 1000)

    def hide(self, *seats: int) -> None:
        for seat in seats:
            self.said.pop(seat, None)
            self._items.pop(seat, None)
        self._layer.replace(self._items.values())

    def clear(self) -> None:
        self.hide(*self.said)


def _bubble(
    theme: Theme, plan: TablePlan, seat: int, text: str, others: Sequence[QRectF]
) -> Painted:
    cloth, plate = theme.cloth, plan.area_of(seat).plate
    size = (Type.BODY + 1) * plan.text_scale
    font, reach = sized_font(size, bold=True), 0.6 * size
    needed = QFontMetricsF(font).boundingRect(QRectF(0, 0, 14 * size, 0), _WRAPPED, text)
    places = _places_beside(plate, needed.size() + QSizeF(1.5 * size, 0.8 * size), reach)
    plates = [area.plate.adjusted(-2, -2, 2, 2) for area in plan.seat_areas]
    own = plan.area_of(seat)
    plates += [own.chips, *(pose.box for pose in own.poses if not own.hidden)]
    inside = [within(place, plan.area.adjusted(4, 4, -4, -4)) for place in places]
    rect = least_covering(plan, inside, [*plates, *others, plan.tray])
    path = _outline(rect, plate, reach)
    colour = cloth.seats[plan.board.state.seat(seat).side]

    def draw(painter: QPainter) -> None:
        painter.fillPath(path.translated(0, size / 6), QColor(0, 0, 0, 90))
        painter.setPen(QPen(QColor(colour), size / 7))
        painter.setBrush(QColor(cloth.text))
        painter.drawPath(path)
        painter.setFont(font)
        painter.setPen(QColor(cloth.plate))
        painter.drawText(rect, _WRAPPED, text)

    return Painted(rect.adjusted(-reach, -reach, reach, reach), ON_TOP + 1, draw)


def _places_beside(plate: QRectF, size: QSizeF, gap: float) -> list[QRectF]:
    width, height = size.width(), size.height()
    below, above = plate.bottom() + gap, plate.top() - gap - height
    right, left = plate.right() + gap, plate.left() - gap - width
    corners = [(plate.left(), below)] * (plate.width() > 1.7 * plate.height())
    corners += [(x, plate.top() + gap) for x in (left, right)]
    corners += [(plate.center().x() - width / 2, above), (plate.left(), below)]
    return [QRectF(QPointF(*corner), size) for corner in corners]


def _outline(rect: QRectF, plate: QRectF, reach: float) -> QPainterPath:
    """Rounded, with a tail toward the portrait."""
    face = portrait_of(plate).center()
    root = within(
        QRectF(face, face), rect.adjusted(2 * reach, reach * 1.5, -2 * reach, -reach * 1.5)
    )
    x, y = root.x(), root.y()
    if rect.top() > plate.bottom() or rect.bottom() < plate.top():
        tip = QPointF(x, rect.top() - reach if rect.top() > plate.top() else rect.bottom() + reach)
        base = QPointF(x, rect.top() + 2 if rect.top() > plate.top() else rect.bottom() - 2)
        half = QPointF(reach * 0.8, 0)
    else:
        on_right = rect.center().x() > plate.center().x()
        tip = QPointF(rect.left() - reach if on_right else rect.right() + reach, y)
        base = QPointF(rect.left() + reach / 2 if on_right else rect.right() - reach / 2, y)
        half = QPointF(0, reach * 0.8)
    body, tail = QPainterPath(), QPainterPath()
    body.addRoundedRect(rect, reach * 1.3, reach * 1.3)
    tail.addPolygon(QPolygonF([base - half, tip, base + half]))
    return body.united(tail)

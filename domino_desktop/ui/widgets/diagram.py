"""A small picture of a layout on the cloth, for Home and the rule book."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from domino_desktop.engine.choices import Hub
from domino_desktop.engine.layout import Layout
from domino_desktop.engine.moves import train_owner
from domino_desktop.engine.rules import Rules
from domino_desktop.geometry.chain import arrange
from domino_desktop.geometry.places import SHORT_SIDE, Box
from domino_desktop.text import _
from domino_desktop.ui.art.bone_art import paint_bone_at
from domino_desktop.ui.art.cloth_art import paint_swatch
from domino_desktop.ui.art.layout_marks import LayoutMarks
from domino_desktop.ui.art.text_painting import slab, write
from domino_desktop.ui.art.theme import Theme, Type, faded

_MARGIN = 10


def paint_layout(
    painter: QPainter, theme: Theme, rules: Rules, layout: Layout, rect: QRectF, largest: float = 44
) -> None:
    """The bones alone, centred in `rect`, with short sides of at most `largest` pixels."""
    arrangement, theme = arrange(rules, layout), theme.for_set(rules.highest)
    size = min(largest, arrangement.bounds.short_side_in(rect.width(), rect.height()))
    if size <= 0:
        return
    middle = QPointF(*arrangement.bounds.centre)
    if rules.hub is Hub.TRAINS:
        painter.save()
        painter.translate(rect.center() - middle * (size / SHORT_SIDE))
        painter.scale(size / SHORT_SIDE, size / SHORT_SIDE)
        _paint_rails(painter, theme, layout)
        painter.restore()
    # Shadows fall downward, so the lower bones are painted last.
    for place, laid in sorted(
        zip(arrangement.places, layout.laid, strict=True), key=lambda pair: pair[0].y
    ):
        at = rect.center() + (QPointF(place.x, place.y) - middle) * (size / SHORT_SIDE)
        paint_bone_at(painter, theme, (laid.inner, laid.outer), at, size, place.angle)


def _paint_rails(painter: QPainter, theme: Theme, layout: Layout) -> None:
    """In the layout's units. Each rail ends in the colour of its train's owner."""
    from domino_desktop.geometry.hub_arrangements import LaneArrangement

    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for arm, lane in LaneArrangement.plain(layout).lanes.items():
        owner, corners = train_owner(arm), [QPointF(*corner) for corner in lane.track.rail]
        painter.setPen(QPen(QColor(theme.cloth.muted), 0.22))
        painter.drawPolyline(corners)
        painter.setPen(QPen(QColor(theme.cloth.plate), 0.15))
        painter.setBrush(QColor(theme.cloth.text if owner is None else theme.cloth.seats[owner]))
        painter.drawEllipse(corners[-1] - QPointF(0.8, 0), 0.65, 0.65)


class Diagram(QWidget):
    """A layout that marks what its ends need or, where they score, the halves that count.

    It asks for room for bones of `size` pixels, and shrinks them if it gets less.
    """

    def __init__(
        self, theme: Theme, rules: Rules, layout: Layout, size: int = 36, *, join: bool = False
    ) -> None:
        """With `join`, the halves where the last bone touches are ringed."""
        super().__init__()
        self._theme, self._rules, self._layout, self._size = theme, rules, layout, size
        self._marks = LayoutMarks(rules, layout, join=join)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        bones = ", ".join(f"{laid.inner}-{laid.outer}" for laid in layout.laid)
        self.setAccessibleName(_("A layout of these bones: {bones}").format(bones=bones))

    def _sum_height(self) -> int:
        return self._theme.px(30) if self._marks.sum else 0

    def sizeHint(self) -> QSize:
        extent, unit, border = self._marks.extent, self._size / SHORT_SIDE, 3 * _MARGIN
        height = round(extent.height * unit) + self._sum_height()
        return QSize(round(extent.width * unit) + border, height + border)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, rect = self._theme, QRectF(self.rect())
        room = rect.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN - self._sum_height())
        size = min(self._size, self._marks.extent.short_side_in(room.width(), room.height()))
        unit = size / SHORT_SIDE
        origin = room.center() - QPointF(*self._marks.extent.centre) * unit

        def on_screen(box: Box) -> QRectF:
            return QRectF(
                origin + QPointF(box.left, box.top) * unit,
                origin + QPointF(box.right, box.bottom) * unit,
            )

        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_swatch(painter, theme, rect)
            paint_layout(painter, theme, self._rules, self._layout, room, size)
            for ring in map(on_screen, self._marks.rings):
                slab(
                    painter,
                    ring,
                    faded(theme.cloth.glow, 0.25),
                    theme.cloth.glow,
                    size / 7,
                    size / 12,
                )
            for square, needed in self._marks.badges:
                self._paint_badge(painter, needed, on_screen(square))
            if self._marks.sum:
                row = QRectF(room.left(), room.bottom(), room.width(), self._sum_height())
                text_size = Type.HEADING * theme.text_scale
                write(painter, row, self._marks.sum, theme.cloth.text, text_size, bold=True)

    def _paint_badge(self, painter: QPainter, needed: str, square: QRectF) -> None:
        cloth, radius = self._theme.cloth, square.width() * 0.38
        painter.setBrush(QColor(cloth.plate))
        painter.setPen(QPen(QColor(cloth.muted), radius / 9))
        painter.drawEllipse(square.center(), radius, radius)
        write(painter, square, needed, cloth.text, radius * 1.2, bold=True)

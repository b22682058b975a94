"""A small picture of a layout on the cloth, for the game cards and the rule book."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from domino_desktop.engine.choices import Hub
from domino_desktop.engine.layout import Layout
from domino_desktop.engine.moves import train_owner
from domino_desktop.engine.rules import Rules
from domino_desktop.geometry.chain import arrange
from domino_desktop.geometry.places import SHORT_SIDE
from domino_desktop.text import _
from domino_desktop.ui.art.bone_art import paint_bone
from domino_desktop.ui.art.cloth_art import paint_swatch
from domino_desktop.ui.art.theme import Theme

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
        painter.save()
        painter.translate(
            rect.center() + (QPointF(place.x, place.y) - middle) * (size / SHORT_SIDE)
        )
        paint_bone(painter, theme, (laid.inner, laid.outer), size, place.angle)
        painter.restore()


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
    """Asks for room for bones of `size` pixels, and shrinks them if it gets less."""

    def __init__(self, theme: Theme, rules: Rules, layout: Layout, size: int = 36) -> None:
        super().__init__()
        self._theme, self._rules, self._layout, self._size = theme, rules, layout, size
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        bones = ", ".join(f"{laid.inner}-{laid.outer}" for laid in layout.laid)
        self.setAccessibleName(_("A layout of these bones: {bones}").format(bones=bones))

    def sizeHint(self) -> QSize:
        bounds, unit = arrange(self._rules, self._layout).bounds, self._size / SHORT_SIDE
        border = 4 * _MARGIN
        return QSize(round(bounds.width * unit) + border, round(bounds.height * unit) + border)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            rect = QRectF(self.rect())
            paint_swatch(painter, self._theme, rect)
            inside = rect.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
            paint_layout(painter, self._theme, self._rules, self._layout, inside, self._size)

"""A small picture of a layout on the cloth, for the game cards and the rule book."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QPainter, QPaintEvent, QPixmap, QTransform
from PySide6.QtWidgets import QSizePolicy, QWidget

from domino_desktop.engine.layout import Layout
from domino_desktop.engine.rules import Rules
from domino_desktop.geometry.chain import arrange
from domino_desktop.geometry.places import SHORT_SIDE
from domino_desktop.text import _
from domino_desktop.ui.look.bone_art import paint_bone
from domino_desktop.ui.look.cloth_art import paint_cloth
from domino_desktop.ui.look.theme import Theme

_MARGIN = 10
_CORNER = 10


def paint_layout(
    painter: QPainter, theme: Theme, rules: Rules, layout: Layout, rect: QRectF, largest: float = 44
) -> None:
    """The bones alone, centred in `rect`, with short sides of at most `largest` pixels."""
    arrangement = arrange(rules, layout)
    size = min(largest, arrangement.bounds.short_side_in(rect.width(), rect.height()))
    if size <= 0:
        return
    middle = QPointF(*arrangement.bounds.centre)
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


def paint_swatch(painter: QPainter, theme: Theme, rect: QRectF, corner: float = _CORNER) -> None:
    """A patch of cloth with round corners. It goes by way of a brush, since a clip is jagged."""
    ratio = painter.device().devicePixelRatioF()
    cloth = QPixmap((rect.size() * ratio).toSize())
    if cloth.isNull():
        return
    with QPainter(cloth) as weaver:
        weaver.scale(ratio, ratio)
        paint_cloth(weaver, theme, QRectF(QPointF(), rect.size()))
    brush = QBrush(cloth)
    brush.setTransform(QTransform(1 / ratio, 0, 0, 1 / ratio, rect.x(), rect.y()))
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(brush)
    painter.drawRoundedRect(rect, corner, corner)
    painter.restore()


def paint_diagram(
    painter: QPainter, theme: Theme, rules: Rules, layout: Layout, rect: QRectF, largest: float = 44
) -> None:
    paint_swatch(painter, theme, rect)
    inside = rect.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
    paint_layout(painter, theme, rules, layout, inside, largest)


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
            paint_diagram(painter, self._theme, self._rules, self._layout, rect, self._size)

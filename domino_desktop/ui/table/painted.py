"""Scene items that are not bones: each is a rectangle and a function that paints it."""

from collections.abc import Callable, Iterable
from typing import Any

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene

from domino_desktop.ui.look.theme import sized_font

UNDER_BONES, OVER_BONES, ON_TOP = -10_000, 30_000, 100_000
CENTRED = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class Painted(QGraphicsItem):
    def __init__(
        self, rect: QRectF, z: float, draw: Callable[[QPainter], object], *, kept: bool = True
    ) -> None:
        """`draw` works in the scene's coordinates. A `kept` picture is drawn only once."""
        super().__init__()
        self._draw = draw
        self.key: object = None
        """All that it shows, where that is worth comparing to spare drawing it again."""
        self._bounds = rect.adjusted(-8, -8, 8, 8)
        self.setZValue(z)
        if kept:
            self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    def keyed(self, *facts: object) -> "Painted":
        self.key = (self._bounds, *facts)
        return self

    def boundingRect(self) -> QRectF:
        return self._bounds

    def paint(self, painter: QPainter, option: Any, widget: Any = None) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._draw(painter)


class Layer:
    """Items that are replaced together."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self._scene = scene
        self.items: list[QGraphicsItem] = []

    def replace(self, items: Iterable[QGraphicsItem]) -> None:
        old, self.items = self.items, []
        for item in items:
            key = getattr(item, "key", None)
            same = next((each for each in old if key and getattr(each, "key", None) == key), None)
            if same is None:
                self._scene.addItem(item)
            else:
                old.remove(same)
            self.items.append(same or item)
        for item in old:
            self._scene.removeItem(item)

    def set_opacity(self, opacity: float) -> None:
        for item in self.items:
            item.setOpacity(opacity)


def slab(
    painter: QPainter,
    rect: QRectF,
    fill: str | QColor,
    line: str | QColor,
    radius: float = 12,
    width: float = 1,
) -> None:
    painter.setBrush(QColor(fill))
    painter.setPen(QPen(QColor(line), width))
    painter.drawRoundedRect(rect, radius, radius)


def write(
    painter: QPainter,
    rect: QRectF,
    text: str,
    colour: str,
    size: float,
    align: Qt.AlignmentFlag = CENTRED,
    *,
    bold: bool = False,
) -> None:
    """One line, which shrinks and narrows a little, and is then cut short if it is too wide."""
    font = sized_font(size, bold=bold)
    if (wanted := width_of(text, font)) > rect.width():
        font = sized_font(int(size * max(0.8, rect.width() / wanted)), bold=bold)
        font.setStretch(
            int(100 * min(1, max(0.7, 0.97 * rect.width() / max(1, width_of(text, font)))))
        )
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(
        rect, align | Qt.TextFlag.TextDontClip, shortened(text, font, rect.width() + 1)
    )


def shortened(text: str, font: QFont, width: float) -> str:
    return QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, width)


def width_of(text: str, font: QFont) -> float:
    return QFontMetricsF(font).horizontalAdvance(text)

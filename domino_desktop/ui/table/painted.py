"""Scene items that are not bones: each is a rectangle and a function that paints it."""

from collections.abc import Callable, Iterable
from typing import Any

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene

UNDER_BONES, OVER_BONES, SPREAD, ON_TOP = -10_000, 30_000, 40_000, 100_000


class Painted(QGraphicsItem):
    def __init__(
        self, rect: QRectF, z: float, draw: Callable[[QPainter], object], *, kept: bool = True
    ) -> None:
        """`draw` works in the scene's coordinates. A `kept` picture is drawn only once."""
        super().__init__()
        self._draw, self.rect = draw, rect
        self._clip: QRectF | None = None
        self.key: object = None
        """All that it shows, where that is worth comparing to spare drawing it again."""
        self._bounds = rect.adjusted(-8, -8, 8, 8)
        self.setZValue(z)
        if kept:
            self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    def keyed(self, *facts: object) -> "Painted":
        self.key = (self._bounds, *facts)
        return self

    def clipped(self, rect: QRectF | None) -> "Painted":
        self._clip, self.key = rect, self.key and (self.key, rect)
        return self

    def boundingRect(self) -> QRectF:
        return self._bounds

    def paint(self, painter: QPainter, option: Any, widget: Any = None) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self._clip is not None:
            painter.setClipRect(self._clip, Qt.ClipOperation.IntersectClip)
        self._draw(painter)


class Layer:
    """Items that are replaced together."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self._scene = scene
        self.items: list[QGraphicsItem] = []
        self._new: list[QGraphicsItem] = []

    def replace(self, items: Iterable[QGraphicsItem]) -> None:
        """An item that shows the same as an old one is not added, and the old one stays."""
        old, self.items, self._new = self.items, [], []
        for item in items:
            key = getattr(item, "key", None)
            same = next(
                (each for each in old if each is item or (key and getattr(each, "key", 0) == key)),
                None,
            )
            if same is None:
                self._scene.addItem(item)
                self._new.append(item)
            else:
                old.remove(same)
            self.items.append(same or item)
        for item in old:
            self._scene.removeItem(item)

    def hide_new(self) -> None:
        """Those that the last `replace` added, until `fade_in`."""
        for item in self._new:
            item.setOpacity(0)

    def fade_in(self, opacity: float) -> None:
        for item in self.items:
            if item.opacity() < opacity:
                item.setOpacity(opacity)

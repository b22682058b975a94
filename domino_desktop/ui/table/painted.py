"""Scene items that are not bones: each is a rectangle and a function that paints it."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem, QGraphicsScene

UNDER_BONES, OVER_BONES, SPREAD, ON_TOP = -10_000, 30_000, 40_000, 100_000
_NEW_IN_A_FRAME = 5


class BoundedItem(QGraphicsRectItem):
    """An item that paints itself, inside the bounds given to `setRect`.

    Qt asks every item for its bounds several times in a frame, and this way no Python runs.
    """

    def __init__(self) -> None:
        super().__init__()
        self.setPen(Qt.PenStyle.NoPen)


class Painted(BoundedItem):
    def __init__(
        self, rect: QRectF, z: float, draw: Callable[[QPainter], object], *, kept: bool = True
    ) -> None:
        """`draw` works in the scene's coordinates. A `kept` picture is drawn only once."""
        super().__init__()
        self._draw, self.box = draw, rect
        self._clip: QRectF | None = None
        self.key: object = None
        """All that it shows, where that is worth comparing to spare drawing it again."""
        self.setRect(rect.adjusted(-8, -8, 8, 8))
        self.setZValue(z)
        if kept:
            self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    def keyed(self, *facts: object) -> "Painted":
        self.key = (self.box, *facts)
        return self

    def clipped(self, rect: QRectF | None) -> "Painted":
        self._clip, self.key = rect, self.key and (self.key, rect)
        return self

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
        self._opacity = 1.0
        """Of the items that are added now."""

    def replace(self, items: Iterable[QGraphicsItem]) -> None:
        """An item that shows the same as an old one is not added, and the old one stays."""
        for _step in self.replacing(items):
            pass

    def replacing(self, items: Iterable[QGraphicsItem]) -> Iterator[None]:
        """`replace`, in steps that each add as many items as one frame can draw."""
        self._new = []
        return self._steps(items)

    def _steps(self, items: Iterable[QGraphicsItem]) -> Iterator[None]:
        stale, fresh = list(self.items), []
        for item in items:
            key = getattr(item, "key", None)
            same = (e for e in stale if e is item or (key and getattr(e, "key", None) == key))
            if (kept := next(same, None)) is None:
                fresh.append(item)
            else:
                stale.remove(kept)
        while len(fresh) > _NEW_IN_A_FRAME:
            self._swap(stale[:_NEW_IN_A_FRAME], fresh[:_NEW_IN_A_FRAME])
            del stale[:_NEW_IN_A_FRAME], fresh[:_NEW_IN_A_FRAME]
            yield
        self._swap(stale, fresh)

    def hide_new(self) -> None:
        """Those that the last `replace` added, and any more that come, until `fade_in`."""
        self._opacity = 0
        for item in self._new:
            item.setOpacity(0)

    def fade_in(self, opacity: float) -> None:
        self._opacity = opacity
        for item in self.items:
            if item.opacity() < opacity:
                item.setOpacity(opacity)

    def _swap(self, stale: list[QGraphicsItem], fresh: list[QGraphicsItem]) -> None:
        for item in stale:
            self.items.remove(item)
            self._scene.removeItem(item)
        for item in fresh:
            item.setOpacity(min(item.opacity(), self._opacity))
            self._scene.addItem(item)
        self.items += fresh
        self._new += fresh

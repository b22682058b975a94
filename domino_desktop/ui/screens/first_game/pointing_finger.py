"""A gloved finger that bobs over what a child is to touch."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from domino_desktop.files import resource_path

_TIP = 25 / 64
"""How far across the drawing the finger's tip is."""
_BOBS = 8
"""It then rests, so that a game which is left alone uses no processor."""


class PointingFinger(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._drawing = QSvgRenderer(resource_path("icons", "finger.svg").read_bytes(), self)
        self._bob = QVariantAnimation(self)
        self._bob.setStartValue(0.0)
        self._bob.setEndValue(math.pi)
        self._bob.setDuration(800)
        self._bob.setLoopCount(_BOBS)
        self._bob.valueChanged.connect(lambda _value: self.update())
        self.hide()

    def point_at(self, tip: QPointF, width: float, *, still: bool) -> None:
        height = 1.5 * width
        self.setGeometry(QRectF(tip.x() - _TIP * width, tip.y() - height, width, height).toRect())
        self.show()
        if not still:
            self._bob.start()

    def put_away(self) -> None:
        self._bob.stop()
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        width = self.width()
        top = 0.25 * width * (1 - math.sin(self._bob.currentValue() or 0))
        with QPainter(self) as painter:
            self._drawing.render(painter, QRectF(0, top, width, 1.25 * width))

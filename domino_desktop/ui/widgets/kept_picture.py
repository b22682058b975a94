"""A widget that shows a drawing with round corners, and draws it again only when it is resized."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QPainter, QPaintEvent, QPixmap, QTransform
from PySide6.QtWidgets import QWidget


class KeptPicture(QWidget):
    def __init__(self, paint: Callable[[QPainter, QRectF], object], corner: float = 9) -> None:
        super().__init__()
        self._paint, self._corner, self._kept = paint, corner, QPixmap()

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio, whole = self.devicePixelRatioF(), QRectF(self.rect())
        if self._kept.size() != self.size() * ratio:
            self._kept = QPixmap(self.size() * ratio)
            self._kept.setDevicePixelRatio(ratio)
            self._kept.fill(Qt.GlobalColor.transparent)
            with QPainter(self._kept) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                self._paint(painter, whole)
            self._kept.setDevicePixelRatio(1)
        brush = QBrush(self._kept)
        brush.setTransform(QTransform.fromScale(1 / ratio, 1 / ratio))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, self._corner > 0)
            painter.setOpacity(1 if self.isEnabled() else 0.45)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(brush)
            painter.drawRoundedRect(whole, self._corner, self._corner)

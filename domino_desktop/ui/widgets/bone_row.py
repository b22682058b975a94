"""Widgets that show a few bones: wrapping as words do, or fanned on a patch of cloth."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from domino_desktop.ui.art.bone_art import paint_bone_at
from domino_desktop.ui.art.cloth_art import paint_swatch
from domino_desktop.ui.art.theme import Theme

_SPACE = 5


class BoneRow(QWidget):
    def __init__(self, theme: Theme, bones: Sequence[tuple[int, int]], size: int = 24) -> None:
        super().__init__()
        self._theme, self._bones, self._size = theme, tuple(bones), size
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.setAccessibleName(", ".join(f"{first}-{second}" for first, second in bones))

    def _across(self, width: int) -> int:
        return max(1, (width + _SPACE) // (2 * self._size + _SPACE))

    def heightForWidth(self, width: int) -> int:
        return -(-len(self._bones) // self._across(width)) * (self._size + _SPACE)

    def sizeHint(self) -> QSize:
        width = min(len(self._bones), 4) * (2 * self._size + _SPACE)
        return QSize(width, self.heightForWidth(width))

    def paintEvent(self, event: QPaintEvent) -> None:
        size = self._size
        with QPainter(self) as painter:
            for index, bone in enumerate(self._bones):
                line, place = divmod(index, self._across(self.width()))
                at = QPointF(place * (2 * size + _SPACE) + size, line * (size + _SPACE) + size / 2)
                paint_bone_at(painter, self._theme, bone, at, size)


class BoneFan(QWidget):
    def __init__(self, theme: Theme, bones: Sequence[tuple[int, int]], height: int) -> None:
        super().__init__()
        self._theme, self._bones = theme, tuple(bones)
        self.setFixedHeight(height)

    def paintEvent(self, event: QPaintEvent) -> None:
        size = min(self.height() / 2.8, self.width() / (1.5 * len(self._bones) + 1))
        with QPainter(self) as painter:
            paint_swatch(painter, self._theme, QRectF(self.rect()))
            for index, bone in enumerate(self._bones):
                place = index - (len(self._bones) - 1) / 2
                at = QPointF(self.width() / 2 + place * 1.45 * size, self.height() / 2)
                paint_bone_at(painter, self._theme, bone, at, size, 90 + 20 * place)

"""A button whose words wrap, and then shrink, so that it never widens what holds it."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy

from domino_desktop.ui.art.text_painting import CENTRED, width_of
from domino_desktop.ui.art.theme import TARGET, Theme, Type, sized_font

_LEAST_SIZE = 9


class WrappingButton(QPushButton):
    def __init__(
        self,
        theme: Theme,
        text: str,
        on_click: Callable[[], object],
        *,
        primary: bool = False,
        size: int = 0,
    ) -> None:
        """`size` is that of the words in pixels, the body's by default."""
        super().__init__()
        self._text, self._size = text, size or theme.px(Type.BODY)
        self._ink = theme.surround.on_accent if primary else theme.surround.text
        self.setProperty("role", "primary" if primary else "plain")
        self.setAccessibleName(text)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.clicked.connect(lambda: on_click())

    def sizeHint(self) -> QSize:
        """Wide enough for two lines of slightly smaller words."""
        font, words = sized_font(self._size * 0.8, bold=True), self._text.split()
        splits = ((words[:at], words[at:]) for at in range(len(words)))
        width = min(max(width_of(" ".join(line), font) for line in lines) for lines in splits)
        return QSize(max(TARGET, round(width) + 12), super().sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return QSize(TARGET, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        room, flags = QRectF(self.rect()).adjusted(5, 2, -5, -2), CENTRED | Qt.TextFlag.TextWordWrap
        with QPainter(self) as painter:
            for size in range(self._size, _LEAST_SIZE - 1, -1):
                painter.setFont(sized_font(size, bold=True))
                if room.contains(painter.boundingRect(room, flags, self._text)):
                    break
            painter.setPen(QColor(self._ink))
            painter.drawText(room, flags, self._text)

"""A narrow button that always carries its word under its icon."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy

from domino_desktop.ui.art.icons import icon as line_icon
from domino_desktop.ui.art.text_painting import CENTRED, width_of, write
from domino_desktop.ui.art.theme import TARGET, Theme, sized_font


class ToolButton(QPushButton):
    def __init__(
        self, theme: Theme, text: str, on_click: Callable[[], object], icon: str, size: int
    ) -> None:
        """`size` is that of the word, in pixels."""
        super().__init__()
        self._text, self._colours = text, theme.surround
        self._size = size
        self._side = round(22 * theme.zoom)
        self._icon = line_icon(icon, theme.surround.text, self._side)
        self.setProperty("role", "icon")
        self.setStyleSheet(f"min-height: {TARGET - 4}px; min-width: {TARGET - 4}px")
        self.setAccessibleName(text)
        # After a click, Enter and the arrows must still be the table's.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.setMaximumHeight(self.sizeHint().height())
        self.clicked.connect(lambda: on_click())

    def sizeHint(self) -> QSize:
        width = round(width_of(self._text, sized_font(self._size))) + 8
        return QSize(max(TARGET, width), self._side + self._size + round(self._side * 0.75))

    def minimumSizeHint(self) -> QSize:
        return QSize(TARGET, TARGET)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        room = QRectF(self.rect()).adjusted(2, 2, -2, -2)
        ink = self._colours.text if self.isEnabled() else self._colours.edge
        with QPainter(self) as painter:
            line = self._size * 1.3
            top = room.center().y() - (self._side + line) / 2
            square = QRectF(room.center().x() - self._side / 2, top, self._side, self._side)
            mode = self._icon.Mode.Normal if self.isEnabled() else self._icon.Mode.Disabled
            self._icon.paint(painter, square.toRect(), CENTRED, mode)
            words = QRectF(room.left(), square.bottom(), room.width(), line)
            write(painter, words, self._text, ink, self._size)

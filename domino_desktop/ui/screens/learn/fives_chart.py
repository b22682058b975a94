"""The numbers from 1 to 20 in rows of five, so that the multiples of five stand in one column."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from domino_desktop.text import _
from domino_desktop.ui.art.cloth_art import paint_swatch
from domino_desktop.ui.art.text_painting import slab, write
from domino_desktop.ui.art.theme import Theme, Type

_ROWS, _COLUMNS, _MARGIN = 4, 5, 8


class FivesChart(QWidget):
    """The numbers that score are lit, and `total` is ringed if it is among them."""

    def __init__(self, theme: Theme, total: int) -> None:
        super().__init__()
        self._theme, self._total = theme, total
        self.setFixedHeight(_ROWS * theme.px(30) + 2 * _MARGIN)
        self.setAccessibleName(_("The numbers from 1 to 20, with 5, 10, 15 and 20 lit"))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, cloth = self._theme, self._theme.cloth
        room = QRectF(self.rect()).adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        width, height = room.width() / _COLUMNS, room.height() / _ROWS
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_swatch(painter, theme, QRectF(self.rect()))
            for number in range(1, _ROWS * _COLUMNS + 1):
                row, column = divmod(number - 1, _COLUMNS)
                cell = QRectF(
                    room.left() + column * width, room.top() + row * height, width, height
                )
                cell.adjust(3, 2, -3, -2)
                if scores := number % 5 == 0:
                    is_made = number == self._total
                    line = cloth.text if is_made else cloth.glow
                    slab(painter, cell, cloth.glow, line, height / 4, 3.5 if is_made else 1)
                ink = cloth.on_glow if scores else cloth.text
                write(painter, cell, str(number), ink, Type.BODY * theme.text_scale, bold=scores)

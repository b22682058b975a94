"""One printed page on the screen, as large as its room allows."""

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from domino_desktop.ui.printing.blocks import Block
from domino_desktop.ui.printing.pages import Paper

_SHADOW = 4


class PagePreview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._page: Block | None = None
        self._paper = Paper.A4
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_page(self, page: Block | None, paper: Paper) -> None:
        self._page, self._paper = page, paper
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        room = QSizeF(self.size()) - QSizeF(2 * _SHADOW, 2 * _SHADOW)
        sheet = QRectF()
        sheet.setSize(self._paper.size.scaled(room, Qt.AspectRatioMode.KeepAspectRatio))
        sheet.moveCenter(QRectF(self.rect()).center())
        with QPainter(self) as painter:
            painter.fillRect(sheet.adjusted(-1, -1, _SHADOW, _SHADOW), QColor(0, 0, 0, 70))
            painter.fillRect(sheet, Qt.GlobalColor.white)
            if self._page:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.translate(sheet.topLeft())
                painter.scale(*[sheet.width() / self._paper.size.width()] * 2)
                self._page.draw(painter)

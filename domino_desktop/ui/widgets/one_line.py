"""A line of a player's own text, which is cut short where a label would push its neighbours."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from domino_desktop.ui.art.text_painting import LEFT
from domino_desktop.ui.widgets.basic import LabelRole


class OneLine(QLabel):
    def __init__(self, text: str, role: LabelRole = "body") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setProperty("role", role)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as painter:
            painter.drawText(self.rect(), LEFT | Qt.AlignmentFlag.AlignAbsolute, text)

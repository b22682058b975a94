"""The moves of the round. Choosing one shows the table as it then was."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QListWidget


class MoveList(QListWidget):
    def __init__(self, name: str, go: Callable[[int], object]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setWordWrap(True)
        self.setMinimumHeight(88)
        self.currentRowChanged.connect(lambda at: at >= 0 and go(at))

    def sizeHint(self) -> QSize:
        return QSize(100, 88)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._keep_in_view()

    def set_rows(self, rows: Sequence[str], current: int) -> None:
        with QSignalBlocker(self):
            while self.count() > len(rows):
                self.takeItem(self.count() - 1)
            self.addItems(list(rows[self.count() :]))
            for at, text in enumerate(rows):
                self.item(at).setText(text)
            self.setCurrentRow(current)
        self._keep_in_view()

    def _keep_in_view(self) -> None:
        if item := self.currentItem():
            self.scrollToItem(item)
        else:
            self.scrollToBottom()

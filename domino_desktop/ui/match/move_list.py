"""The moves of the round, each with its bone. Choosing one shows the table as it then was."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap, QResizeEvent
from PySide6.QtWidgets import QListWidget

from domino_desktop.engine.moves import Draw, Move, Pass
from domino_desktop.text import _
from domino_desktop.ui.look.bone_art import paint_bone
from domino_desktop.ui.look.icons import paint_icon
from domino_desktop.ui.look.theme import TARGET, Theme
from domino_desktop.ui.table.guides import face_of


class Row(NamedTuple):
    text: str
    move: Move | None = None
    """None for the deal."""
    side: int = 0


class MoveList(QListWidget):
    def __init__(self, theme: Theme, go: Callable[[int], object]) -> None:
        super().__init__()
        self._theme, self._bone = theme, theme.px(19)
        self._rows: Sequence[Row] = ()
        self.setAccessibleName(_("Moves"))
        self.setObjectName("moves")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setIconSize(QSize(round(2.7 * self._bone), round(1.4 * self._bone)))
        self.setWordWrap(True)
        self.setMinimumHeight(TARGET)
        self.currentRowChanged.connect(lambda at: at >= 0 and go(at))

    def sizeHint(self) -> QSize:
        return QSize(100, TARGET)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._keep_in_view()

    def set_rows(self, rows: Sequence[Row], current: int) -> None:
        with QSignalBlocker(self):
            # PySide never frees a row that `takeItem` takes, nor its picture.
            self.model().removeRows(len(rows), self.count() - len(rows))
            self.addItems([""] * (len(rows) - self.count()))
            for at, row in enumerate(rows):
                if at >= len(self._rows) or row != self._rows[at]:
                    self.item(at).setText(row.text)
                    self.item(at).setIcon(self._icon(row))
            self.setCurrentRow(current)
        self._rows = rows
        self._keep_in_view()

    def _icon(self, row: Row) -> QIcon:
        """A bar in the side's colour, and the bone."""
        theme, size, room = self._theme, self._bone, self.iconSize()
        picture = QPixmap(room * self.devicePixelRatioF())
        picture.setDevicePixelRatio(self.devicePixelRatioF())
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            if row.move is not None:
                bar = QRectF(0, size * 0.1, size * 0.16, size * 1.2)
                painter.fillRect(bar, QColor(theme.surround.sides[row.side]))
            painter.translate(1.5 * size, room.height() / 2)
            if row.move is None or isinstance(row.move, Pass):
                square = QRectF(-size / 2, -size / 2, size, size)
                paint_icon(painter, "last" if row.move else "play", theme.surround.muted, square)
            else:
                face = row.move.bone if isinstance(row.move, Draw) else face_of(row.move)
                paint_bone(painter, theme, face, size)
        icon = QIcon(picture)
        icon.addPixmap(picture, QIcon.Mode.Selected)
        return icon

    def _keep_in_view(self) -> None:
        if item := self.currentItem():
            self.scrollToItem(item)
        else:
            self.scrollToBottom()

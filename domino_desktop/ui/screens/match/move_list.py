"""The moves of the round, each with its bone. Choosing one shows the table as it then was."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QItemSelectionModel, QPointF, QRectF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QIcon,
    QInputDevice,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPixmap,
    QResizeEvent,
)
from PySide6.QtWidgets import QApplication, QListWidget

from domino_desktop.engine.awards import AwardCause
from domino_desktop.engine.moves import Draw, Lay, Move, Muggins, Partner, Pass, Stop
from domino_desktop.engine.view import SeatView
from domino_desktop.text import _
from domino_desktop.text.awards import award_label
from domino_desktop.text.events import event_lines
from domino_desktop.text.names import Names
from domino_desktop.ui.art.bone_art import paint_bone
from domino_desktop.ui.art.icons import paint_icon
from domino_desktop.ui.art.theme import TARGET, Theme
from domino_desktop.ui.table.guides import face_of
from domino_desktop.ui.widgets.scrolling import scroll_by_touch

_ICONS: dict[type, str] = {Pass: "last", Partner: "person", Stop: "flag", Muggins: "plus"}
_WALKING_KEYS = (
    *(Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown),
    *(Qt.Key.Key_Home, Qt.Key.Key_End),
)
_TAIL = 13
"""The most letters that are kept together at the end of a row."""

_FINGER = QInputDevice.DeviceType.TouchScreen


class Row(NamedTuple):
    text: str
    move: Move | None = None
    """None for the deal."""
    side: int = 0
    moves: int = 0
    """How many of the round's moves had been made after it."""


def rows_of(view: SeatView, names: Names) -> list[Row]:
    """A run of draws is one row. Only the one person at the table is shown a drawn bone."""
    rows = [Row(_("The deal"))]
    for line in event_lines(view, names, hide_miss=True):
        event = view.events[line.last]
        own = line.seat == names.you and line.first == line.last
        points = (
            f"+{award.points}"
            if award.cause in (AwardCause.ENDS, AwardCause.MUGGINS) and not award.lost
            else award_label(award, view.rules)
            for award in line.awards
        )
        move, side = (event if own else event.public).move, view.rules.side_of(line.seat)
        rows.append(Row(" ".join((line.text, *points)), move, side, line.last + 1))
    return rows


def _without_orphan(text: str) -> str:
    """A row that must wrap does so before its last few words, as in "on the 2."."""
    words = text.split(" ")
    kept = next((count for count in (3, 2) if len(" ".join(words[-count:])) <= _TAIL), 1)
    return " ".join((*words[:-kept], "\N{NO-BREAK SPACE}".join(words[-kept:])))


class MoveList(QListWidget):
    def __init__(self, theme: Theme, go: Callable[[int], object]) -> None:
        super().__init__()
        self._theme, self._bone = theme, round(17 * theme.zoom)
        self._rows: Sequence[Row] = ()
        self._touched = QPointF()
        self.setAccessibleName(_("Moves"))
        self.setObjectName("moves")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setIconSize(QSize(round(2.7 * self._bone), round(1.4 * self._bone)))
        self.setWordWrap(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMinimumHeight(TARGET)
        scroll_by_touch(self.viewport())
        self.currentRowChanged.connect(lambda at: at >= 0 and go(self._rows[at].moves))

    def sizeHint(self) -> QSize:
        return QSize(100, TARGET)

    def viewportEvent(self, event: QEvent) -> bool:
        """A finger chooses a move only as it lifts, and only if it has not scrolled the list."""
        if not (isinstance(event, QMouseEvent) and event.deviceType() == _FINGER):
            return super().viewportEvent(event)
        if event.type() == QEvent.Type.MouseButtonPress:
            self._touched = event.position()
        elif event.type() == QEvent.Type.MouseButtonRelease:
            moved = (event.position() - self._touched).manhattanLength()
            if moved < QApplication.startDragDistance():
                self.setCurrentIndex(self.indexAt(event.position().toPoint()))
        return True

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Qt would choose the first row, and take the table back to the deal."""
        if self.currentRow() < 0:
            with QSignalBlocker(self):
                self.setCurrentRow(self.count() - 1, QItemSelectionModel.SelectionFlag.NoUpdate)
        super().focusInEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Any key that does not walk the list is the table's."""
        if event.key() in _WALKING_KEYS:
            super().keyPressEvent(event)
        else:
            event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A click under the last row leaves the keys with the table."""
        if self.itemAt(event.position().toPoint()):
            self.setFocus()
            super().mousePressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._keep_in_view()

    def set_rows(self, rows: Sequence[Row], moves: int | None) -> None:
        """`moves` is how many of them the table shows, while it looks back."""
        with QSignalBlocker(self):
            # PySide never frees a row that `takeItem` takes, nor its picture.
            self.model().removeRows(len(rows), self.count() - len(rows))
            self.addItems([""] * (len(rows) - self.count()))
            for at, row in enumerate(rows):
                if at >= len(self._rows) or row != self._rows[at]:
                    self.item(at).setText(_without_orphan(row.text))
                    self.item(at).setIcon(self._icon(row))
            reached = (
                at for at, row in enumerate(rows) if moves is not None and row.moves >= moves
            )
            self.setCurrentRow(next(reached, -1))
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
            if isinstance(row.move, Draw | Lay):
                face = row.move.bone if isinstance(row.move, Draw) else face_of(row.move)
                paint_bone(painter, theme, face, size)
            else:
                square = QRectF(-size / 2, -size / 2, size, size)
                paint_icon(
                    painter, _ICONS.get(type(row.move), "play"), theme.surround.muted, square
                )
        icon = QIcon(picture)
        icon.addPixmap(picture, QIcon.Mode.Selected)
        return icon

    def _keep_in_view(self) -> None:
        if item := self.currentItem():
            self.scrollToItem(item)
        else:
            self.scrollToBottom()

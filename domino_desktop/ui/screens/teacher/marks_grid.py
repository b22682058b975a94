"""The grid of pupils by questions. Its first row is the class, and its first column a score."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QObject, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QLabel,
    QStyle,
    QStyledItemDelegate,
    QTableView,
    QWidget,
)

from domino_desktop.teaching.mark_words import MARK_ICONS, mark_name, score_words, tally_sentence
from domino_desktop.teaching.marks import Mark, Marks
from domino_desktop.text import _
from domino_desktop.text.names import isolated
from domino_desktop.ui.art.icons import icon
from domino_desktop.ui.art.text_painting import CENTRED, LEFT
from domino_desktop.ui.art.theme import Theme, Type, faded
from domino_desktop.ui.widgets.basic import label, row

_Role = Qt.ItemDataRole
_CELL, _LINE = 34, 30
_MOST_AT_FULL_WIDTH = 8
"""More questions than this share the width that there is."""


def _colour(theme: Theme, mark: Mark) -> str:
    colours = theme.surround
    return {
        Mark.FIRST_TIME: colours.good,
        Mark.LATER: colours.sides[0],
        Mark.SHOWN: colours.text,
        Mark.NOT_YET: colours.bad,
        Mark.NOT_TRIED: colours.edge,
    }[mark]


def legend_entry(theme: Theme, mark: Mark) -> QWidget:
    entry, picture, size = QWidget(), QLabel(), theme.px(18)
    picture.setPixmap(icon(MARK_ICONS[mark], _colour(theme, mark), size).pixmap(size))
    entry.setLayout(row(picture, label(mark_name(mark), "caption", wrap=False), None, gap=4))
    return entry


class MarksGrid(QTableView):
    def __init__(self, theme: Theme, marks: Marks) -> None:
        super().__init__()
        self.setModel(_Model(self, marks))
        self.setItemDelegate(_Cells(self, theme, marks))
        self.setAccessibleName(_("Marks"))
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setCornerButtonEnabled(False)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        across, down = self.horizontalHeader(), self.verticalHeader()
        self.setStyleSheet(
            "QTableView { selection-background-color: transparent; }"
            "QTableView::corner { background: transparent; }"
        )
        across.setStyleSheet("QHeaderView::section { padding: 8px 0; }")
        down.setStyleSheet("QHeaderView::section { padding: 0 8px; border: none; }")
        for header, size in ((across, _CELL), (down, _LINE)):
            header.setMinimumSectionSize(theme.px(size))
            header.setDefaultSectionSize(theme.px(size))
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        across.setDefaultSectionSize(theme.px(56))
        if len(marks.columns) > _MOST_AT_FULL_WIDTH:
            across.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        across.setSectionResizeMode(0, QHeaderView.ResizeMode.Fixed)
        across.resizeSection(0, theme.px(60))
        across.sectionPressed.connect(lambda column: self.go_to(None, column - 1))
        down.sectionPressed.connect(lambda line: self.go_to(line - 1, -1))
        down.setMaximumWidth(theme.px(170))
        down.setTextElideMode(Qt.TextElideMode.ElideMiddle)

    @property
    def place(self) -> tuple[int | None, int | None]:
        """The pupil and the question at the cursor. None stands for all of them."""
        index = self.currentIndex()
        pupil, question = (at - 1 if at > 0 else None for at in (index.row(), index.column()))
        return pupil, question

    def go_to(self, pupil: int | None, question: int | None) -> None:
        line, column = (0 if at is None else at + 1 for at in (pupil, question))
        self.setCurrentIndex(self.model().index(line, column))


class _Model(QAbstractTableModel):
    def __init__(self, parent: QObject, marks: Marks) -> None:
        super().__init__(parent)
        self._marks = marks

    def rowCount(self, parent: Any = None) -> int:
        return len(self._marks.rows) + 1

    def columnCount(self, parent: Any = None) -> int:
        return len(self._marks.columns) + 1

    def data(self, index: Any, role: int = _Role.DisplayRole) -> Any:
        marks, pupil, question = self._marks, index.row() - 1, index.column() - 1
        if role not in (_Role.DisplayRole, _Role.AccessibleTextRole, _Role.ToolTipRole):
            return None
        if pupil < 0 <= question:
            right = marks.tally(question)[Mark.FIRST_TIME]
            return str(right) if role == _Role.DisplayRole else tally_sentence(marks, question)
        if question < 0 <= pupil:
            return score_words(marks.rows[pupil])
        return "" if pupil < 0 else mark_name(marks.rows[pupil].cells[question].mark)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> Any:
        marks, is_name = self._marks, orientation is Qt.Orientation.Vertical
        if role == _Role.TextAlignmentRole:
            return LEFT if is_name else CENTRED
        if role not in (_Role.DisplayRole, _Role.AccessibleTextRole):
            return None
        if is_name:
            return isolated(marks.rows[section - 1].pupil.name) if section else _("Everyone")
        if role == _Role.DisplayRole:
            return str(section or "\N{CHECK MARK}")
        title = f"{section}. {marks.columns[section - 1].title}"
        return title if section else mark_name(Mark.FIRST_TIME)


class _Cells(QStyledItemDelegate):
    def __init__(self, parent: QObject, theme: Theme, marks: Marks) -> None:
        super().__init__(parent)
        self._theme, self._marks = theme, marks

    def paint(self, painter: QPainter, option: Any, index: Any) -> None:
        theme, box = self._theme, QRectF(option.rect).adjusted(2, 2, -2, -2)
        pupil, question = index.row() - 1, index.column() - 1
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        if min(pupil, question) >= 0:
            mark = self._marks.rows[pupil].cells[question].mark
            colour, size = _colour(theme, mark), theme.px(20)
            painter.setBrush(faded(colour, 0 if mark is Mark.NOT_TRIED else 0.16))
            painter.drawRoundedRect(box, 6, 6)
            spot = QRect(0, 0, size, size)
            spot.moveCenter(option.rect.center())
            icon(MARK_ICONS[mark], colour, size).paint(painter, spot)
        else:
            is_hard = question >= 0 and self._marks.is_hard(question)
            painter.setBrush(faded(theme.surround.bad, 0.2 * is_hard))
            painter.drawRoundedRect(box, 6, 6)
            painter.setFont(theme.font(Type.CAPTION, bold=True))
            painter.setPen(QColor(theme.surround.text))
            painter.drawText(box, CENTRED, index.data())
        if option.state & (QStyle.StateFlag.State_Selected | QStyle.StateFlag.State_HasFocus):
            painter.setPen(QPen(QColor(theme.surround.accent), 2.5))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(box, 6, 6)
        painter.restore()

"""A chart's figures as a table, which a screen reader can walk through."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QObject, Qt
from PySide6.QtWidgets import QHeaderView, QTableView, QWidget

from domino_desktop.text import _
from domino_desktop.ui.art.text_painting import CENTRED, LEFT
from domino_desktop.ui.art.theme import TARGET, Theme
from domino_desktop.ui.widgets.sheet import Sheet


class LazyRows:
    """Rows that are made only as they come into view."""

    def __init__(self, count: int, cells: Callable[[int], Sequence[object]]) -> None:
        self._count, self._cells = count, cells

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, index: int) -> Sequence[object]:
        return self._cells(index)


Rows = Sequence[Sequence[object]] | LazyRows


class _Figures(QAbstractTableModel):
    def __init__(
        self, parent: QObject, headings: Sequence[str], rows: Rows, *, named: bool
    ) -> None:
        super().__init__(parent)
        self._headings, self._rows, self._named = headings, rows, named

    def rowCount(self, parent: Any = None) -> int:
        return len(self._rows)

    def columnCount(self, parent: Any = None) -> int:
        return len(self._headings)

    def data(self, index: Any, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return self._alignment(index.column())
        if role == Qt.ItemDataRole.DisplayRole:
            return str(self._rows[index.row()][index.column()])
        return None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return self._alignment(section)
        shown = role == Qt.ItemDataRole.DisplayRole and orientation is Qt.Orientation.Horizontal
        return self._headings[section] if shown else None

    def _alignment(self, column: int) -> Qt.AlignmentFlag:
        return LEFT if self._named and not column else CENTRED


def figure_table(
    theme: Theme, title: str, headings: Sequence[str], rows: Rows, *, named_rows: bool = False
) -> QTableView:
    """With `named_rows`, the first column holds names, which are aligned as text."""
    table = QTableView()
    table.setModel(_Figures(table, headings, rows, named=named_rows))
    table.setAccessibleName(title)
    table.setTabKeyNavigation(False)
    table.setShowGrid(False)
    table.verticalHeader().hide()
    table.verticalHeader().setDefaultSectionSize(max(TARGET, theme.px(30)))
    table.horizontalHeader().setMinimumSectionSize(theme.px(130))
    table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
    return table


def show_figures(
    parent: QWidget, theme: Theme, title: str, headings: Sequence[str], rows: Rows
) -> Sheet:
    table = figure_table(theme, title, headings, rows)
    sheet = Sheet(parent, theme, title, table)
    sheet.add_button(_("Close"), role="primary")
    sheet.resize(parent.window().size() * 0.8)
    sheet.open()
    table.setFocus()
    return sheet

"""The score sheet: what each side scored in each round, with a row for every hub."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from domino_desktop.engine.view import SeatView
from domino_desktop.text import _
from domino_desktop.text.names import Names
from domino_desktop.text.results import goal_words, round_story
from domino_desktop.ui.art.text_painting import shortened, width_of
from domino_desktop.ui.art.theme import Theme, Type, faded
from domino_desktop.ui.shell.screen import Screen
from domino_desktop.ui.widgets.basic import label
from domino_desktop.ui.widgets.sheet import Sheet

_MOST_SIDES_WITH_STORY = 4
_PADDING = 18


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "\N{MINUS SIGN}") if points else "\N{EN DASH}"


class ScoreTable(QTableWidget):
    """A cell has one round's points of one side, and the last row has the totals."""

    def __init__(self, theme: Theme, rounds: Sequence[SeatView], names: Names, room: int) -> None:
        super().__init__()
        self._theme, self._names, rules = theme, names, names.rules
        self._told = rules.sides <= _MOST_SIDES_WITH_STORY and room >= theme.px(620)
        self.setColumnCount(1 + rules.sides + self._told)
        self.setAccessibleName(_("Score sheet"))
        self.setEditTriggers(self.EditTrigger.NoEditTriggers)
        self.setSelectionMode(self.SelectionMode.NoSelection)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setTabKeyNavigation(False)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(theme.px(34))
        if any(opening := rounds[0].opening_scores):
            self._add_row(_("Start"), [*map(str, opening)])
        self.first_round_row = self.rowCount()
        for view in rounds:
            self._add_round(view)
        for number in range(len(rounds) + 1, rules.rounds + 1 if rules.has_hub else 0):
            self._add_row(self._heading(number), [""] * rules.sides)
        self._add_totals(rounds[-1])
        self._head_columns(room)

    def _heading(self, number: int) -> str:
        rules = self._names.rules
        return str(rules.hub_bone(number) if rules.has_hub else number)

    def _add_round(self, view: SeatView) -> None:
        pairs = list(zip(view.opening_scores, view.scores, strict=True))
        cells = [signed(after - before) for before, after in pairs]
        story = round_story(view, self._names) if view.turn is None else None
        ending = story.headline if story else _("In play")
        row = self._add_row(self._heading(view.round_number), cells, ending)
        if view.result and view.result.winner is not None:
            self._stress(row, view.result.winner)

    def _add_totals(self, view: SeatView) -> None:
        row = self._add_row(_("Total"), [*map(str, view.scores)])
        for column in range(self.columnCount()):
            self._cell(row, column).setFont(self._theme.font(Type.HEADING, bold=True))
            self._cell(row, column).setBackground(QColor(self._theme.surround.raised))
        if len(view.standing.leaders) < len(view.scores):
            for side in view.standing.leaders:
                self._stress(row, side)

    def _add_row(self, heading: str, cells: Sequence[str], ending: str = "") -> int:
        row = self.rowCount()
        self.insertRow(row)
        for column, text in enumerate((heading, *cells, *[f"  {ending}"] * self._told)):
            item = QTableWidgetItem(text)
            if column <= len(cells):
                item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
            self.setItem(row, column, item)
        return row

    def _cell(self, row: int, column: int) -> QTableWidgetItem:
        item = self.item(row, column)
        assert item
        return item

    def _stress(self, row: int, side: int) -> None:
        item = self._cell(row, 1 + side)
        font = item.font()
        font.setBold(True)
        item.setFont(font)
        item.setBackground(faded(self._theme.surround.sides[side], 0.22))

    def _head_columns(self, room: int) -> None:
        theme, names, header = self._theme, self._names, self.horizontalHeader()
        first = _("Hub") if names.rules.has_hub else _("Round")
        font = theme.font(Type.BODY, bold=True)
        lead = max(
            width_of(each, theme.font(Type.HEADING, bold=True))
            for each in (first, _("Total"), "12-12")
        )
        lead = round(lead) + 16
        share = (room - lead) / len(names.sides)
        longest = max(width_of(name, font) for name in names.sides) + _PADDING + 1
        width = int(min(max(0.5 * share, longest), 0.7 * share) if self._told else share)
        headings = (first, *names.sides, *[_("How it ended")] * self._told)
        header.setMinimumSectionSize(1)
        for column, text in enumerate(headings):
            is_side = 1 <= column <= len(names.sides)
            item = QTableWidgetItem(shortened(text, font, width - _PADDING) if is_side else text)
            item.setData(Qt.ItemDataRole.AccessibleTextRole, text)
            item.setFont(font)
            self.setHorizontalHeaderItem(column, item)
            header.resizeSection(column, width if is_side else lead)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setStretchLastSection(True)


def open_score_sheet(
    screen: Screen, rounds: Sequence[SeatView], names: Names, look: Callable[[SeatView], object]
) -> None:
    """`look` is given a round that is chosen, to show how it ended."""
    theme, window = screen.theme, screen.window()
    width = min(window.width() - 32, theme.px(400 + 110 * max(4, names.rules.sides)))
    table = ScoreTable(theme, rounds, names, width - round(66 * theme.zoom))
    advice = _("{goal}. Choose a round to see how it ended.").format(goal=goal_words(names.rules))
    sheet = Sheet(screen, theme, _("Score sheet"), label(advice, "muted"), table)
    sheet.add_button(_("Close"), role="primary").setFocus()

    def choose(row: int, _column: int) -> None:
        if 0 <= (at := row - table.first_round_row) < len(rounds) and sheet.isVisible():
            sheet.accept()
            look(rounds[at])

    table.cellClicked.connect(choose)
    table.cellActivated.connect(choose)
    wanted = table.verticalHeader().length() + theme.px(120) + round(110 * theme.zoom)
    sheet.resize(width, min(window.height() - 24, wanted))
    sheet.open()
    table.scrollToBottom()

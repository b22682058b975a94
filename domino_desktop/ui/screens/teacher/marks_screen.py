"""A class's marks for one pack: the grid, what lies behind a cell, and ways to hand them back."""

from collections.abc import Callable
from datetime import date, datetime
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from domino_desktop.teaching import mark_words as words
from domino_desktop.teaching.markbook import COURSE_PARTS, THIS_LAPTOP, Markbook, markbook
from domino_desktop.teaching.marks import Mark, Marks
from domino_desktop.teaching.marks_csv import exporting_marks
from domino_desktop.teaching.pupils import file_stem
from domino_desktop.text import _
from domino_desktop.text.names import isolated
from domino_desktop.ui.art.theme import GAP, Theme
from domino_desktop.ui.printing.marks_sheet import marks_grid, marks_slips
from domino_desktop.ui.printing.pages import Document
from domino_desktop.ui.progress.cards import empty_card
from domino_desktop.ui.progress.transfers import export_csv
from domino_desktop.ui.screens.teacher.marks_grid import MarksGrid, legend_entry
from domino_desktop.ui.shell import routes
from domino_desktop.ui.shell.screen import Screen, Shell
from domino_desktop.ui.widgets.basic import Part, button, clear, column, frame, label, row
from domino_desktop.ui.widgets.bone_row import BoneRow
from domino_desktop.ui.widgets.cards import Tiles
from domino_desktop.ui.widgets.controls import Picker
from domino_desktop.ui.widgets.diagram import Diagram
from domino_desktop.ui.widgets.lifetime import call_soon
from domino_desktop.ui.widgets.scrolling import reading, scrolled

_MOST_REMARKS = 2


class MarksScreen(Screen):
    def __init__(self, shell: Shell, pack_id: str = "", class_id: str = "") -> None:
        super().__init__(shell)
        theme, self._pack_id, self._class_id = self.theme, pack_id, class_id
        self._book: Markbook | None = None
        self.marks: Marks | None = None
        self.grid: MarksGrid | None = None
        self._place: tuple[int | None, int | None] | None = None
        self._packs = Picker[str]([], "", lambda chosen: self.turn_to(chosen, ""), _("Lesson pack"))
        self._classes = Picker[str](
            [], "", lambda chosen: self.turn_to(self._pack_id, chosen), _("Class")
        )
        self._left, self._detail = column(gap=6), column(gap=6)
        self._show_on_table = button(theme, _("Show it on the table"), self._open_table, "primary")
        self._outputs = (
            button(theme, _("Print the marks"), partial(self._print, marks_grid), icon="print"),
            button(
                theme, _("Print pupils’ slips"), partial(self._print, marks_slips), icon="print"
            ),
            button(theme, _("Export as CSV"), self._export, icon="save"),
        )
        gather = button(theme, _("Gather work"), partial(shell.command, "gather"), icon="open")
        detail = reading(column(self._detail, None), _("The answers"))
        self._side = frame(column(detail, self._show_on_table, margin=GAP + 4))
        self._side.setFixedWidth(min(theme.px(320), shell.height() * 3 // 5))
        body = row(gap=12)
        body.addLayout(self._left, 1)
        body.addWidget(self._side)
        heading = self.header(_("Marks"))
        heading.setStretch(1, 0)
        heading.addSpacing(2 * GAP)
        heading.addWidget(self._packs, 3)
        heading.addWidget(self._classes, 2)
        inside = column(Tiles([gather, *self._outputs], theme.px(235), (4, 2, 1), GAP))
        inside.addLayout(body, 1)
        self.setLayout(column(heading, scrolled(inside), margin=2 * GAP))
        self._side.hide()
        self.setFocusProxy(gather)

    def reopen(self) -> Screen:
        screen = MarksScreen(self.shell, self._pack_id, self._class_id)
        screen._place = self._place
        return screen

    def commands(self) -> dict[str, Callable[[], object]]:
        return {"print": partial(self._print, marks_grid), "save": self._export}

    def entered(self) -> None:
        (self.grid or self).setFocus()
        self._ask()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if is_enter and self.focusWidget() is self.grid:
            self._open_table()
        else:
            super().keyPressEvent(event)

    def turn_to(self, pack_id: str, class_id: str) -> None:
        self._pack_id, self._class_id = pack_id, class_id
        self._book = self._place = None
        self._ask()

    def _ask(self) -> None:
        job = partial(markbook, pack_id=self._pack_id, class_id=self._class_id)
        self.shell.controller.ask(self, job, self._show)

    def _show(self, book: Markbook) -> None:
        if book == self._book:
            return
        self._book, theme, marks = book, self.theme, book.marks
        self._pack_id, self._class_id = book.pack_id, book.class_id
        packs = [(each.id, isolated(each.title)) for each in book.packs]
        self._packs.set_choices([*packs, *((part, _(part)) for part in COURSE_PARTS)])
        self._packs.set_value(book.pack_id)
        classes = [(each.id, isolated(each.name)) for each in book.classes]
        self._classes.set_choices([*classes, (THIS_LAPTOP, _("The profiles on this laptop"))])
        self._classes.set_value(book.class_id)
        has_work = any(each.has_begun for each in marks.rows)
        self.marks, self.grid = marks if has_work else None, None
        for each in self._outputs:
            each.setEnabled(has_work)
        self._side.setVisible(has_work)
        clear(self._left)
        for remark in book.remarks[:_MOST_REMARKS]:
            self._left.addWidget(label(remark, "caption"))
        if not has_work:
            waiting = _("No work has come in yet. Drop the pupils’ files on this window.")
            self._left.addWidget(empty_card(waiting), 1)
            return
        self.grid = grid = MarksGrid(theme, marks)
        grid.setMinimumHeight(theme.px(200))
        grid.selectionModel().currentChanged.connect(self._describe)
        grid.doubleClicked.connect(self._open_table)
        self._left.addWidget(frame(column(grid, margin=GAP)), 1)
        legend = [legend_entry(theme, mark) for mark in Mark]
        least = max(each.sizeHint().width() for each in legend)
        self._left.addWidget(Tiles(legend, least, (5, 3, 2, 1), 2))
        pupil, question = self._place or (None, marks.hardest)
        is_there = (pupil or 0) < len(marks.rows) and (question or 0) < len(marks.columns)
        grid.go_to(*((pupil, question) if is_there else (None, 0)))
        if self.focusWidget() not in (self._packs, self._classes):
            call_soon(self, self._focus_grid)

    def _focus_grid(self) -> None:
        if self.grid:
            self.grid.setFocus()

    def _describe(self) -> None:
        if self.marks is None or self.grid is None:
            return
        self._place = pupil, question = self.grid.place
        clear(self._detail)
        self._detail.addLayout(column(*_detail(self.theme, self.marks, pupil, question), gap=6))
        has_table = question is not None and self.marks.columns[question].step is not None
        self._show_on_table.setVisible(has_table)

    def _open_table(self) -> None:
        pupil, question = self._place or (None, None)
        if self.marks and question is not None and self.marks.columns[question].step:
            self.shell.open(routes.AnswersOnTable(self.marks, question, pupil))

    def _print(self, document: Callable[[Marks, datetime], Document]) -> None:
        if self.marks:
            self.shell.open(routes.Print(document(self.marks, datetime.now())))

    def _export(self) -> None:
        if marks := self.marks:
            today = date.today()
            name = f"{file_stem(f'{marks.title} {marks.class_name}')} {today}.csv"
            exporting = partial(exporting_marks, marks, today)
            export_csv(self, _("Export as CSV"), name, lambda _store, **file: exporting(**file))


def _detail(theme: Theme, marks: Marks, pupil: int | None, question: int | None) -> list[Part]:
    """What there is to say of one cell, of a whole row or column, or of the class."""
    own = None if pupil is None else marks.rows[pupil]
    if question is None:
        if own is None:
            return [label(_("Everyone"), "heading"), *map(label, words.class_sentences(marks))]
        counts = (row(label(words.mark_name(m)), None, label(str(own.count(m)))) for m in Mark)
        return [label(isolated(own.pupil.name), "heading"), *counts]
    asked = marks.columns[question]
    parts: list[Part] = [label(f"{question + 1}. {isolated(asked.title)}", "heading")]
    if own is None:
        lead = words.tally_sentence(marks, question)
        sentences = [words.commonest_sentence(marks, question), words.right_sentence(asked)]
    else:
        lead = f"{isolated(own.pupil.name)} · {words.mark_name(own.cells[question].mark)}"
        sentences = words.correction_sentences(asked, own.cells[question])
    parts += [label(lead, "strong"), *(label(each) for each in sentences if each)]
    parts += [4, label(asked.text, "muted")]
    if step := asked.step:
        state, look = step.start, theme.for_set(step.start.rules.highest)
        if state.layout.laid:
            diagram = Diagram(look, state.rules, state.layout, theme.px(26))
            diagram.setFixedHeight(theme.px(130))
            diagram.setMinimumWidth(1)
            parts.append(diagram)
        parts.append(BoneRow(look, sorted(state.hands[step.learner], reverse=True), theme.px(24)))
    return parts

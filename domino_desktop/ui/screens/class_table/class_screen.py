"""Every profile's steps, tries and use of "Show me", beside the chosen one's step by step."""

from functools import partial

from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView

from domino_desktop.career import spreadsheet
from domino_desktop.career.store import Store
from domino_desktop.coach.lessons.course import course
from domino_desktop.storage.progress import LessonProgress
from domino_desktop.text import _
from domino_desktop.text.names import isolated
from domino_desktop.ui.art.theme import GAP
from domino_desktop.ui.progress.cards import empty_card, out_of_words
from domino_desktop.ui.progress.profile_picker import profile_name
from domino_desktop.ui.progress.transfers import export_csv
from domino_desktop.ui.shell.screen import Screen, Shell
from domino_desktop.ui.widgets.basic import button, clear, column, frame, label
from domino_desktop.ui.widgets.cards import Tiles
from domino_desktop.ui.widgets.controls import Picker
from domino_desktop.ui.widgets.figure_table import Rows, figure_table
from domino_desktop.ui.widgets.one_line import OneLine
from domino_desktop.ui.widgets.scrolling import scrolled

_Chapters = dict[str, dict[str, str]]
"""By a chapter's title: its steps' titles by their ids."""
_Pupils = dict[str, dict[str, LessonProgress]]
"""By a profile's name: its progress by step."""


class ClassTable(Screen):
    def __init__(self, shell: Shell, chapter: str | None = None) -> None:
        super().__init__(shell)
        theme, self._chapter = self.theme, chapter
        self._chapters: _Chapters = {}
        self._pupils: _Pupils = {}
        self._picker, self._body = column(), column()
        tools = [
            frame(self._picker, "bare"),
            button(theme, _("Restore a backup"), partial(shell.command, "restore"), icon="open"),
            button(theme, _("Export as CSV"), self._export, icon="save"),
        ]
        how = _("To gather a class, back up each laptop, and restore each backup here.")
        inside = column(Tiles(tools, theme.px(280), (3, 1)), label(how, "caption"))
        inside.addLayout(self._body, 1)
        self.setLayout(column(self.header(_("The class")), scrolled(inside), margin=2 * GAP))
        shell.profiles.refreshed.connect(self._reload)

    def reopen(self) -> Screen:
        return ClassTable(self.shell, self._chapter)

    def entered(self) -> None:
        super().entered()
        self.shell.profiles.refresh()

    def _reload(self) -> None:
        self.shell.controller.ask(self, _read_pupils, self._take)

    def _take(self, pupils: _Pupils) -> None:
        self._pupils, self._chapters = pupils, _chapters_of(pupils)
        choices = [
            (None, _("All lessons")),
            *((title, isolated(title)) for title in self._chapters),
        ]
        chosen = self._chapter if self._chapter in self._chapters else None
        clear(self._picker)
        self._picker.addWidget(Picker(choices, chosen, self._show, _("Lessons")))
        self._show(chosen)

    def _show(self, chapter: str | None) -> None:
        self._chapter = chapter
        clear(self._body)
        if not self._pupils:
            waiting = _("Give each pupil a profile, and their progress in the lessons shows here.")
            self._body.addWidget(empty_card(waiting), 1)
            return
        steps, rows = _steps_of(self._chapters, self._chapter), []
        for name, own in self._pupils.items():
            begun = [own[item] for item in steps if item in own]
            done = out_of_words(sum(each.done for each in begun), len(steps))
            counts = sum(each.tries for each in begun), sum(each.shown for each in begun)
            rows.append((profile_name(name), done, *counts))
        pupils = self._table(_("The class"), _("Player"), _("Steps done"), rows)
        self._detail, names = column(margin=GAP + 4), list(self._pupils)
        pupils.selectionModel().currentRowChanged.connect(
            lambda index: self._show_pupil(names[index.row()])
        )
        pupils.selectRow(0)
        everyone = frame(column(label(_("Everyone"), "heading"), pupils, margin=GAP + 4))
        self._body.addWidget(Tiles([everyone, frame(self._detail)], self.theme.px(470), (2, 1)), 1)

    def _show_pupil(self, name: str) -> None:
        rows: list[tuple[object, ...]] = []
        for item, title in _steps_of(self._chapters, self._chapter).items():
            if step := self._pupils[name].get(item):
                state = _("Done") if step.done else _("Begun")
                rows.append((isolated(title), state, step.tries, step.shown))
            else:
                rows.append((isolated(title), "–", "", ""))
        clear(self._detail)
        self._detail.addWidget(OneLine(profile_name(name), "heading"))
        self._detail.addWidget(self._table(profile_name(name), _("Step"), _("Result"), rows))

    def _table(self, title: str, first: str, second: str, rows: Rows) -> QTableView:
        headings = (first, second, _("Tries"), _("“{text}”").format(text=_("Show me")))
        table = figure_table(self.theme, title, headings, rows, named_rows=True)
        table.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        table.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        table.setMinimumHeight(self.theme.px(260))
        header = table.horizontalHeader()
        header.setMinimumSectionSize(self.theme.px(80))
        for section in range(1, len(headings)):
            header.setSectionResizeMode(section, QHeaderView.ResizeMode.ResizeToContents)
        return table

    def _export(self) -> None:
        """It reads the steps for itself, since the tables may not have been filled yet."""

        def export(pupils: _Pupils) -> None:
            titles = _steps_of(_chapters_of(pupils), self._chapter)
            exporting = partial(spreadsheet.exporting_lessons, titles=titles)
            export_csv(self, _("Export as CSV"), "class.csv", exporting)

        self.shell.controller.ask(self, _read_pupils, export)


def _read_pupils(store: Store) -> _Pupils:
    pupils = sorted(store.profiles(), key=lambda each: each.name.casefold())
    return {p.name: {s.item: s for s in store.progress(LessonProgress, p.id)} for p in pupils}


def _steps_of(chapters: _Chapters, chosen: str | None) -> dict[str, str]:
    """That chapter's, or else those of all the lessons, each named with its chapter."""
    if chosen is not None and chosen in chapters:
        return chapters[chosen]
    return {
        item: f"{chapter} · {title}"
        for chapter, steps in chapters.items()
        for item, title in steps.items()
    }


def _chapters_of(pupils: _Pupils) -> _Chapters:
    """The course, and then each lesson pack that anyone has begun."""
    chapters = {
        _(chapter.title): {step.id: chapter.title_of(step) for step in chapter.steps}
        for chapter in course()
    }
    packed = (step for own in pupils.values() for step in own.values() if step.pack)
    for step in sorted(packed, key=lambda each: (each.pack, each.place)):
        chapters.setdefault(step.pack, {})[step.item] = step.title
    return chapters

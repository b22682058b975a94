"""The one place for a teacher's tools, in the order in which a lesson needs them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtWidgets import QFrame, QWidget

from domino_desktop.career.store import Store
from domino_desktop.storage.files import remove_file
from domino_desktop.teaching.class_list import ClassList
from domino_desktop.teaching.draft import spare_drafts
from domino_desktop.teaching.pack import Pack
from domino_desktop.teaching.pack_file import PackLabel
from domino_desktop.teaching.shelf import Shelf
from domino_desktop.text import _, ngettext
from domino_desktop.text.names import isolated
from domino_desktop.ui.art.theme import GAP
from domino_desktop.ui.progress.teaching_switches import TeachingSwitches
from domino_desktop.ui.screens.teacher.pack_editor import edit_pack
from domino_desktop.ui.screens.teacher.pack_files import open_pack
from domino_desktop.ui.screens.teacher.pupil_mode import hand_in_for_everyone
from domino_desktop.ui.screens.teacher.pupil_mode_sheet import offer_pupil_mode
from domino_desktop.ui.screens.teacher.shelf_calls import change_shelf
from domino_desktop.ui.shell import routes
from domino_desktop.ui.shell.screen import Screen, Shell
from domino_desktop.ui.widgets.basic import Part, button, clear, column, emblem, frame, label, row
from domino_desktop.ui.widgets.cards import Card, Tiles
from domino_desktop.ui.widgets.one_line import OneLine
from domino_desktop.ui.widgets.scrolling import scrolled
from domino_desktop.ui.widgets.sheet import confirm


class _Kept(NamedTuple):
    packs: list[PackLabel]
    classes: list[ClassList]
    drafts: list[tuple[Path, str]]
    faults: list[str]


class TeacherScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        theme, self._packs, self._classes = self.theme, column(gap=4), column(gap=4)
        self._faults, self._switches = label(role="bad"), TeachingSwitches(shell)

        def tool(text: str, command: str, icon: str) -> QWidget:
            return button(theme, text, partial(shell.command, command), icon=icon)

        writing = tool(_("Write a lesson pack"), "write_pack", "edit")
        seating = column(
            button(theme, _("Start pupil mode"), partial(offer_pupil_mode, self), icon="play"),
            button(
                theme, _("Hand in for everyone"), partial(hand_in_for_everyone, self), icon="save"
            ),
        )
        self._seating = frame(seating, "bare")
        self._seating.hide()
        steps = [
            self._step(
                "board",
                _("Set the work"),
                _("Set your own questions, as one file for pupils to open or a sheet to print."),
                writing,
                self._packs,
            ),
            self._step(
                "person",
                _("Seat the class"),
                _(
                    "Save the list beside your packs, and open it on each laptop. Each child then "
                    "picks their name, and sees only their own work."
                ),
                button(theme, _("Make a class list"), self._new_class, icon="plus"),
                self._classes,
                self._seating,
            ),
            self._step(
                "check",
                _("Mark it"),
                _("Choose the folder with the pupils’ files, or drop them on this window."),
                tool(_("Gather work"), "gather", "open"),
                tool(_("See the marks"), "marks", "chart"),
            ),
        ]
        tools = column(
            tool(_("Set up a position"), "set_up", "board"),
            tool(_("Print"), "print", "print"),
            None,
        )
        halves = Tiles([self._switches, frame(tools, "bare")], theme.px(400), (2, 1), 4 * GAP)
        front = frame(column(label(_("In front of the class"), "heading"), halves, margin=2 * GAP))
        body = column(self._faults, Tiles(steps, theme.px(315), (3, 1)), front, None, gap=12)
        heading = self.header(_("For a teacher"), tool(_("Open a file"), "open_pack", "open"))
        self.setLayout(column(heading, scrolled(body), margin=2 * GAP))
        self._faults.hide()
        self.setFocusProxy(writing)
        shell.profiles.refreshed.connect(self.refresh)

    def entered(self) -> None:
        super().entered()
        self.refresh()

    def settings_changed(self) -> None:
        self._switches.follow_settings()

    def refresh(self, _changed: object = None) -> None:
        self.shell.controller.ask(self, _kept, self._show)

    def _step(self, icon: str, title: str, summary: str, *parts: Part) -> QFrame:
        heading = row(emblem(self.theme, icon), gap=12)
        heading.addWidget(label(title, "heading"), 1)
        return frame(column(heading, label(summary, "muted"), *parts, None, margin=2 * GAP))

    def _show(self, kept: _Kept) -> None:
        clear(self._packs)
        clear(self._classes)
        for pack in kept.packs:
            size = ngettext("{count} question", "{count} questions", pack.questions)
            line = self._line(
                pack.title,
                size.format(count=pack.questions),
                partial(self._open_pack, pack.id),
                _("Its marks come back if you open its file again."),
                partial(Shelf.remove_pack, pack_id=pack.id),
            )
            self._packs.addWidget(line)
        for path, title in kept.drafts:
            line = self._line(
                title,
                _("A draft from a backup"),
                partial(open_pack, self.shell, self, path, partial(edit_pack, self)),
                _("This draft will be deleted."),
                partial(_remove_draft, path),
            )
            self._packs.addWidget(line)
        for group in kept.classes:
            size = ngettext("{count} pupil", "{count} pupils", len(group.pupils))
            line = self._line(
                group.name,
                size.format(count=len(group.pupils)),
                partial(self.shell.open, routes.ClassEditor(group)),
                _("The list will be deleted, and so will the work that you have gathered from it."),
                partial(Shelf.remove_class, class_id=group.id),
            )
            self._classes.addWidget(line)
        self._seating.setVisible(bool(kept.classes))
        self._faults.setText("\n".join(kept.faults))
        self._faults.setVisible(bool(kept.faults))

    def _line(
        self,
        name: str,
        about: str,
        use: Callable[[], object],
        warning: str,
        remove: Callable[[Shelf], object],
    ) -> QWidget:
        def ask() -> None:
            title = _("Remove “{name}”?").format(name=isolated(name))
            removing = partial(change_shelf, self, remove, self.refresh)
            confirm(self, self.theme, title, warning, _("Remove"), removing)

        words = column(OneLine(isolated(name), "strong"), OneLine(about, "caption"), gap=0)
        words.setContentsMargins(*[self.theme.px(14), self.theme.px(8)] * 2)
        removing = button(self.theme, _("Remove"), ask, "icon", "delete")
        removing.setAccessibleDescription(name)
        line = row(gap=2)
        card = Card(name, about, words, use)
        card.setStyleSheet(f"Card {{ min-height: {self.theme.px(52)}px; }}")
        line.addWidget(card, 1)
        line.addWidget(removing)
        return frame(line, "bare")

    def _open_pack(self, pack_id: str) -> None:
        def show(pack: Pack | None) -> None:
            if pack is None:
                self.refresh()
            elif not self.isHidden():
                self.shell.open(routes.PackCover(pack))

        self.shell.controller.ask(self, lambda store: Shelf(store.folder).pack(pack_id), show)

    def _new_class(self) -> None:
        self.shell.open(routes.ClassEditor(ClassList(_("My class"))))


def _kept(store: Store) -> _Kept:
    shelf = Shelf(store.folder)
    return _Kept(shelf.labels(), shelf.classes(), spare_drafts(store.folder), shelf.faults)


def _remove_draft(path: Path, _shelf: Shelf) -> None:
    remove_file(path)

"""Where a teacher types or pastes a class list. It is kept as it goes."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from domino_desktop.coach.lessons.fields import LessonError
from domino_desktop.engine.match import NAME_LIMIT
from domino_desktop.storage.files import write_file
from domino_desktop.teaching import CLASS_SUFFIX
from domino_desktop.teaching.class_list import ClassList, Pupil, names_in, write_class
from domino_desktop.teaching.pack import TITLE_LIMIT
from domino_desktop.teaching.pack_file import one_line
from domino_desktop.teaching.pupils import file_stem
from domino_desktop.text import _, ngettext
from domino_desktop.text.names import isolated
from domino_desktop.ui.art.theme import GAP
from domino_desktop.ui.screens.teacher.question_form import text_box
from domino_desktop.ui.screens.teacher.shelf_calls import change_shelf
from domino_desktop.ui.shell.screen import Screen, Shell
from domino_desktop.ui.widgets.basic import button, clear, column, frame, label, row
from domino_desktop.ui.widgets.cards import Tiles
from domino_desktop.ui.widgets.scrolling import scrolled
from domino_desktop.ui.widgets.sheet import confirm


class ClassEditor(Screen):
    """Each pupil has a field of their own, so that correcting a name never changes who is who."""

    def __init__(self, shell: Shell, group: ClassList) -> None:
        super().__init__(shell)
        theme, self.group = self.theme, group
        self._name = QLineEdit(group.name, maxLength=TITLE_LIMIT)
        self._name.setAccessibleName(_("Name of the class"))
        self._name.editingFinished.connect(self._rename_class)
        self._box: QPlainTextEdit = text_box(theme, _("Type or paste names, one to a line"), "")
        self._box.setMinimumHeight(theme.px(120))
        self._fault, self._count = label(role="bad"), label(role="heading")
        self._fault.hide()
        self._fields: dict[str, QLineEdit] = {}
        self._pupils = column()
        typing = column(
            label(_("Name of the class"), "caption"),
            self._name,
            GAP,
            label(self._box.accessibleName(), "caption"),
            self._box,
            self._fault,
            4,
            button(theme, _("Add these pupils"), self._add, icon="plus"),
            gap=4,
            margin=2 * GAP,
        )
        adding = frame(column(scrolled(typing)))
        adding.setFixedWidth(min(theme.px(330), shell.height() * 2 // 3))
        how = _("Save the list beside your packs, and open it on each laptop that the pupils use.")
        listed = column(self._count, label(how, "muted"), self._pupils, None, margin=2 * GAP)
        self._saving = button(theme, _("Save as a file"), self._save, "primary", "save")
        body = row(adding, gap=12)
        body.addWidget(frame(column(scrolled(listed))), 1)
        heading = self.header(_("Class list"), self._saving)
        self.setLayout(column(heading, body, margin=2 * GAP))
        self.setFocusProxy(self._box if group.pupils else self._name)
        self._name.setSelection(0, 0 if group.pupils else len(group.name))
        self._show()

    def reopen(self) -> Screen:
        screen = ClassEditor(self.shell, self.group)
        screen._box.setPlainText(self._box.toPlainText())
        return screen

    def commands(self) -> dict[str, Callable[[], object]]:
        return {"save": self._save}

    def left(self) -> None:
        """Names that were typed and not yet added are not lost, unless they cannot be added."""
        if not self._take_typed():
            self.shell.notify(self._fault.text())

    def _take_typed(self) -> bool:
        self._rename_class()
        for pupil in self.group.pupils:
            self._rename(pupil.id)
        return not names_in(self._box.toPlainText()) or self._add()

    def _change(self, pupils: Iterable[Pupil], name: str = "") -> bool:
        try:
            changed = replace(self.group.with_pupils(pupils), name=name or self.group.name)
        except LessonError as error:
            self._object(str(error))
            return False
        if changed != self.group:
            self._fault.hide()
            self.group = group = replace(changed, revision=changed.revision + 1)
            if group.pupils or self._fields:
                change_shelf(self, lambda shelf: shelf.keep_class(group))
        return True

    def _object(self, why: str) -> None:
        self._fault.setText(why)
        self._fault.show()
        self.shell.announce(why)

    def _add(self) -> bool:
        """Adds those that it can. The others stay in the box, with the reason below it."""
        group, refused, why = self.group, [], ""
        for name in names_in(self._box.toPlainText()):
            try:
                group = group.with_pupils((*group.pupils, Pupil(name)))
            except LessonError as error:
                refused.append(name)
                why = why or str(error)
        self._change(group.pupils)
        self._box.setPlainText("\n".join(refused))
        self._show()
        self.shell.announce(self._count.text())
        if why:
            self._object(why)
        return not why

    def _rename_class(self) -> None:
        self._change(self.group.pupils, one_line(self._name.text()))

    def _rename(self, pupil_id: str) -> None:
        field, pupils = self._fields[pupil_id], self.group.pupils
        if name := one_line(field.text()):
            self._change(
                replace(each, name=name) if each.id == pupil_id else each for each in pupils
            )
        for pupil in self.group.pupils:
            if pupil.id == pupil_id:
                field.setText(pupil.name)

    def _ask_remove(self, pupil_id: str) -> None:
        def remove() -> None:
            self._change(each for each in self.group.pupils if each.id != pupil_id)
            self._show()
            self._box.setFocus()

        text = _("{name} will leave this list and its marks.")
        text = text.format(name=isolated(self._fields[pupil_id].text()))
        confirm(self, self.theme, _("Remove this pupil?"), text, _("Remove"), remove)

    def _show(self) -> None:
        count = len(self.group.pupils)
        self._count.setText(ngettext("{count} pupil", "{count} pupils", count).format(count=count))
        for field in self._fields.values():
            field.blockSignals(True)
        clear(self._pupils)
        self._fields = {}
        lines = [self._line(pupil) for pupil in self.group.pupils]
        self._pupils.addWidget(Tiles(lines, self.theme.px(215), gap=4))

    def _line(self, pupil: Pupil) -> QWidget:
        field = self._fields[pupil.id] = QLineEdit(pupil.name, maxLength=NAME_LIMIT)
        field.setCursorPosition(0)
        field.setAccessibleName(_("Name"))
        field.editingFinished.connect(partial(self._rename, pupil.id))
        remove = button(
            self.theme, _("Remove"), partial(self._ask_remove, pupil.id), "icon", "close"
        )
        remove.setAccessibleDescription(pupil.name)
        return frame(row(field, remove, gap=0), "bare")

    def _save(self) -> None:
        def write(path: Path) -> None:
            write_file(path, write_class(self.group).encode())
            self.shell.files.saved(path)

        if not self._take_typed():
            return
        if not self.group.pupils:
            self._object(_("Add the pupils’ names first."))
            return
        kind, name = f"{_('Class lists')} (*{CLASS_SUFFIX})", file_stem(self.group.name)
        self.shell.files.choose(_("Save as a file"), kind, write, name + CLASS_SUFFIX)

"""Asks a teacher which class is to do which packs, and starts pupil mode."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QStandardPaths

from domino_desktop.career.store import Store
from domino_desktop.storage.entries import Profile
from domino_desktop.teaching.class_list import ClassList, Pupil
from domino_desktop.teaching.pack_file import PackLabel
from domino_desktop.teaching.pupils import join_namesake, namesakes
from domino_desktop.teaching.shelf import Shelf
from domino_desktop.text import _
from domino_desktop.text.names import isolated
from domino_desktop.ui.shell.screen import Screen
from domino_desktop.ui.widgets.basic import button, clear, column, label, row
from domino_desktop.ui.widgets.controls import Picker, Switch
from domino_desktop.ui.widgets.one_line import OneLine
from domino_desktop.ui.widgets.scrolling import scrolled
from domino_desktop.ui.widgets.sheet import Sheet, tell

_Namesakes = list[tuple[Pupil, Profile]]
_Choices = tuple[list[PackLabel], dict[ClassList, _Namesakes]]


def offer_pupil_mode(screen: Screen, class_id: str = "", pack_ids: tuple[str, ...] = ()) -> None:
    def read(store: Store) -> _Choices:
        shelf = Shelf(store.folder)
        return shelf.labels(), {each: namesakes(store, each) for each in shelf.classes()}

    def show(choices: _Choices) -> None:
        if all(choices):
            PupilModeSheet(screen, choices, class_id, pack_ids).open()
        else:
            text = _("Pupil mode needs a class list and a lesson pack. Make or open them first.")
            tell(screen, screen.theme, _("Start pupil mode"), text)

    screen.shell.controller.ask(screen, read, show)


class PupilModeSheet(Sheet):
    def __init__(
        self, screen: Screen, choices: _Choices, class_id: str, pack_ids: tuple[str, ...]
    ) -> None:
        theme, settings, (packs, classes) = screen.theme, screen.shell.settings, choices
        group = next((each for each in classes if each.id == class_id), next(iter(classes)))
        names = [(each, isolated(each.name)) for each in classes]
        picker = Picker(names, group, self._choose_class, _("Class"))
        wanted = pack_ids or settings.pupil_packs
        switches = {
            each.id: Switch(
                theme, isolated(each.title), each.id in wanted or len(packs) == 1, self._check
            )
            for each in packs
        }
        asking, folder = column(gap=0), OneLine("")
        place = row(button(theme, _("Choose a folder"), self._ask_folder))
        place.insertWidget(0, folder, 1)
        note = _("The menus and the answers are hidden. It keeps children on task, and is no lock.")
        inside = column(
            label(_("Class"), "caption"),
            picker,
            asking,
            label(_("The work to be done"), "caption"),
            column(*switches.values(), gap=0),
            label(_("Where their work is handed in"), "caption"),
            place,
            label(note, "muted"),
            None,
            gap=6,
        )
        area = scrolled(inside)
        super().__init__(screen, theme, _("Start pupil mode"), area)
        self._screen, self._classes, self._packs = screen, classes, switches
        self._asking, self._folder_label = asking, folder
        self._same: list[tuple[Switch, Pupil, Profile]] = []
        documents = QStandardPaths.writableLocation(
            QStandardPaths.StandardLocation.DocumentsLocation
        )
        self._use_folder(Path(settings.hand_in_folder or Path(documents, _("Handed in"))))
        self._choose_class(group)
        self.add_button(_("Cancel"))
        self._start = self.add_button(_("Start"), self._begin, "primary")
        self._check()
        self.fit_scrolled(area, 560)
        (self._start if self._start.isEnabled() else picker).setFocus()

    def _choose_class(self, group: ClassList) -> None:
        self._group, self._same = group, []
        clear(self._asking)
        if self._classes[group]:
            text = _("These names have a profile here already. Switch on each that is your pupil.")
            self._asking.addWidget(label(text))
        for pupil, profile in self._classes[group]:
            switch = Switch(self._theme, isolated(profile.name), False, id)
            self._same.append((switch, pupil, profile))
            self._asking.addWidget(switch)

    def _check(self, _on: bool = True) -> None:
        self._start.setEnabled(any(each.isChecked() for each in self._packs.values()))

    def _ask_folder(self) -> None:
        title = _("Where their work is handed in")
        self._screen.shell.files.choose_folder(title, self._use_folder, over=self)

    def _use_folder(self, folder: Path) -> None:
        self._folder = folder
        self._folder_label.setText(str(folder))

    def _begin(self) -> None:
        shell = self._screen.shell
        for switch, pupil, profile in self._same:
            if switch.isChecked():
                joining = partial(join_namesake, pupil=pupil, profile=profile)
                shell.controller.ask(self._screen.window(), joining)
        shell.change_settings(
            # Or the first pupil to get a profile would be left playing afterwards.
            profile_chosen=True,
            pupil_class=self._group.id,
            pupil_packs=tuple(key for key, switch in self._packs.items() if switch.isChecked()),
            hand_in_folder=str(self._folder),
        )

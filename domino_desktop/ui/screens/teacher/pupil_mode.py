"""Pupil mode's first screen, which stands in for Home: a pupil picks their name, and their work."""

from functools import partial

from PySide6.QtWidgets import QLineEdit, QWidget

from domino_desktop.career.store import Store
from domino_desktop.teaching.class_list import ClassList, Pupil
from domino_desktop.teaching.pack import Pack
from domino_desktop.teaching.pupils import enrol
from domino_desktop.teaching.shelf import Shelf
from domino_desktop.text import _
from domino_desktop.text.names import isolated
from domino_desktop.ui.art.portraits import PICTURES, portrait_label
from domino_desktop.ui.art.theme import GAP, Theme
from domino_desktop.ui.shell import routes
from domino_desktop.ui.shell.screen import Screen, Shell
from domino_desktop.ui.widgets.basic import button, clear, column, label, row
from domino_desktop.ui.widgets.cards import Card, Tiles
from domino_desktop.ui.widgets.lifetime import call_soon
from domino_desktop.ui.widgets.one_line import OneLine
from domino_desktop.ui.widgets.scrolling import scrolled
from domino_desktop.ui.widgets.sheet import Sheet


def pupil_portrait(theme: Theme, pupil: Pupil, size: int) -> QWidget:
    """It follows from the id, so a child who cannot read finds the same picture on any laptop."""
    return portrait_label(PICTURES[sum(pupil.id.encode()) % len(PICTURES)], theme.px(size))


class PupilNames(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._names, self._class = column(), OneLine("", "muted")
        self._packs: list[Pack] = []
        self._is_read = False
        self.setAccessibleName(_("Who are you?"))
        leave = button(self.theme, _("End pupil mode"), self._ask_to_leave, "quiet")
        heading = row()
        heading.addLayout(column(label(_("Who are you?"), "title"), self._class, gap=0), 1)
        heading.addWidget(leave)
        self.setLayout(column(heading, scrolled(column(self._names, None)), margin=2 * GAP))

    def entered(self) -> None:
        super().entered()
        class_id, pack_ids = self.shell.settings.pupil_class, self.shell.settings.pupil_packs

        def read(store: Store) -> tuple[ClassList | None, list[Pack]]:
            shelf = Shelf(store.folder)
            return shelf.class_list(class_id), list(filter(None, map(shelf.pack, pack_ids)))

        if not self._is_read:
            self._is_read = True
            self.shell.controller.ask(self, read, lambda found: self._show(*found))

    def _show(self, group: ClassList | None, packs: list[Pack]) -> None:
        self._packs = packs
        clear(self._names)
        if not (group and group.pupils and packs):
            self._names.addWidget(label(_("There is no work here. Please ask your teacher.")))
            return
        self._class.setText(isolated(group.name))
        cards = [self._card(pupil) for pupil in group.pupils]
        self._names.addWidget(Tiles(cards, self.theme.px(230), (5, 4, 3, 2, 1), GAP))
        self.setFocusProxy(cards[0])
        call_soon(self, super().entered)

    def _card(self, pupil: Pupil) -> Card:
        inside = row(pupil_portrait(self.theme, pupil, 48), gap=12, margin=GAP + 4)
        inside.addWidget(label(isolated(pupil.name), "heading"), 1)
        return Card(pupil.name, "", inside, partial(self._pick, pupil))

    def _pick(self, pupil: Pupil) -> None:
        def go_on(done: frozenset[str]) -> None:
            if not self.isHidden():
                left = (p for p in self._packs if not done >= set(map(p.step_id, p.questions)))
                self.shell.open(routes.PackCover(next(left, self._packs[0]), pupil, self._packs))

        def begin(store: Store) -> frozenset[str]:
            enrol(store, pupil)
            return store.lessons_done(pupil.id)

        self.shell.controller.ask(self, begin, go_on)

    def _ask_to_leave(self) -> None:
        word, shell = _("teacher"), self.shell
        text = _("This is for the teacher. Type the word “{word}” to go on.").format(word=word)
        field = QLineEdit()
        field.setAccessibleName(text)

        def leave() -> None:
            shell.change_settings(pupil_class="")
            shell.command("teacher")

        sheet = Sheet(self, self.theme, _("End pupil mode"), label(text), field)
        sheet.add_button(_("Cancel"))
        ending = sheet.add_button(_("End pupil mode"), leave, "primary")
        ending.setEnabled(False)
        # The English word serves too, since the keyboard may lack the letters of the other.
        words = (word.casefold(), "teacher")
        field.textEdited.connect(lambda typed: ending.setEnabled(typed.strip().casefold() in words))
        sheet.open()
        field.setFocus()

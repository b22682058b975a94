"""Pupil mode's first screen, which stands in for Home: a pupil picks their name, and their work."""

from collections.abc import Callable
from functools import partial
from hashlib import sha256
from pathlib import Path

from PySide6.QtWidgets import QLineEdit

from domino_desktop.career.store import Store
from domino_desktop.teaching.class_list import ClassList, Pupil
from domino_desktop.teaching.pack import Pack
from domino_desktop.teaching.pupils import enrol, handing_in_all
from domino_desktop.teaching.shelf import Shelf
from domino_desktop.text import _, ngettext
from domino_desktop.text.names import isolated
from domino_desktop.ui.art.portraits import all_pictures, portrait_label
from domino_desktop.ui.art.theme import GAP
from domino_desktop.ui.progress.transfers import run_transfer
from domino_desktop.ui.shell import routes
from domino_desktop.ui.shell.screen import Screen, Shell
from domino_desktop.ui.widgets.basic import button, clear, column, label, row
from domino_desktop.ui.widgets.cards import Card, Tiles
from domino_desktop.ui.widgets.lifetime import call_soon
from domino_desktop.ui.widgets.one_line import OneLine
from domino_desktop.ui.widgets.scrolling import scrolled
from domino_desktop.ui.widgets.sheet import Sheet

_TEASED_FOR = {"pig"}
"""No child is given one of these pictures."""


def pupil_pictures(group: ClassList) -> dict[Pupil, str]:
    """For a child who cannot read: the same on every laptop, and shared only once all are taken.

    Each id has its own order of liking, so that few pictures change when a pupil leaves.
    """
    chosen, free = {}, set[str]()
    for pupil in group.pupils:
        free = free or set(all_pictures() - _TEASED_FOR)
        chosen[pupil] = min(free, key=lambda each: sha256(f"{pupil.id} {each}".encode()).digest())
        free.remove(chosen[pupil])
    return chosen


class PupilNames(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._names, self._class = column(), OneLine("", "muted")
        self._packs: list[Pack] = []
        self._is_read = False
        self.setAccessibleName(_("Who are you?"))
        ending = partial(ask_for_teacher, self, _("End pupil mode"), lambda: None)
        leave = button(self.theme, _("For a teacher"), ending, "quiet")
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
        cards = [self._card(*each) for each in pupil_pictures(group).items()]
        self._names.addWidget(Tiles(cards, self.theme.px(230), (5, 4, 3, 2, 1), GAP))
        self.setFocusProxy(cards[0])
        call_soon(self, super().entered)

    def _card(self, pupil: Pupil, picture: str) -> Card:
        inside = row(portrait_label(picture, self.theme.px(48)), gap=12, margin=GAP + 4)
        inside.addWidget(label(isolated(pupil.name), "heading"), 1)
        return Card(pupil.name, "", inside, partial(self._pick, pupil, picture))

    def _pick(self, pupil: Pupil, picture: str) -> None:
        def go_on(done: frozenset[str]) -> None:
            if not self.isHidden():
                left = (p for p in self._packs if not done >= set(map(p.step_id, p.questions)))
                pack = next(left, self._packs[0])
                self.shell.open(routes.PackCover(pack, pupil, picture, self._packs))

        def begin(store: Store) -> frozenset[str]:
            enrol(store, pupil)
            return store.lessons_done(pupil.id)

        self.shell.controller.ask(self, begin, go_on)


def ask_for_teacher(screen: Screen, verb: str, then: Callable[[], object]) -> None:
    """A teacher may collect the work and leave pupil mode on, or end it and `then` go on."""
    word, shell = _("teacher"), screen.shell
    text = _("This is for the teacher. Type the word “{word}” to go on.").format(word=word)
    field = QLineEdit()
    field.setAccessibleName(text)

    def leave() -> None:
        shell.change_settings(pupil_class="")
        shell.command("teacher")
        then()

    def check(typed: str) -> None:
        for each in choices:
            # The English word serves too, since the keyboard may lack the letters of the other.
            each.setEnabled(typed.strip().casefold() in (word.casefold(), "teacher"))

    def hand_in() -> None:
        sheet.accept()
        hand_in_for_everyone(screen)

    handing_in = button(screen.theme, _("Hand in for everyone"), hand_in, icon="save")
    sheet = Sheet(screen, screen.theme, _("For a teacher"), label(text), field, handing_in)
    sheet.add_button(_("Cancel"))
    choices = (handing_in, sheet.add_button(verb, leave, "primary"))
    check("")
    field.textEdited.connect(check)
    sheet.open()
    field.setFocus()


def hand_in_for_everyone(screen: Screen) -> None:
    """Hands in for everyone who has worked on this laptop, whether they did so or not."""

    def tell(folder: Path, count: int) -> None:
        saved = ngettext(
            "{count} file was saved in {path}.", "{count} files were saved in {path}.", count
        )
        none = _("No pupil on a class list has worked on this laptop yet.")
        screen.shell.notify(saved.format(count=count, path=folder) if count else none)

    def save(chosen: Path) -> None:
        folder = chosen if chosen.name == _("Handed in") else chosen / _("Handed in")
        job = partial(handing_in_all, folder=folder)
        run_transfer(screen.shell, screen.window(), title, folder, job, partial(tell, folder))

    title = _("Hand in for everyone")
    screen.shell.files.choose_folder(title, save)

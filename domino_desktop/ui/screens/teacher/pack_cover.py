"""The first page of a lesson pack, where a pupil sees what is done, and hands it in."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QBoxLayout, QLayout, QLineEdit

from domino_desktop.career.store import Store
from domino_desktop.coach.lessons.chapter import Step
from domino_desktop.coach.lessons.course import next_step
from domino_desktop.engine.match import NAME_LIMIT
from domino_desktop.teaching import WORK_SUFFIX
from domino_desktop.teaching.answers import take_up
from domino_desktop.teaching.class_list import Pupil
from domino_desktop.teaching.pack import Pack
from domino_desktop.teaching.pack_file import one_line
from domino_desktop.teaching.pupils import hand_in, work_file_name, work_of
from domino_desktop.teaching.work import Work
from domino_desktop.text import _
from domino_desktop.text.games import game_name
from domino_desktop.text.names import isolated
from domino_desktop.ui.art.portraits import portrait_label
from domino_desktop.ui.art.theme import GAP
from domino_desktop.ui.progress.profile_picker import ProfileButton
from domino_desktop.ui.screens.teacher.pack_editor import edit_pack
from domino_desktop.ui.screens.teacher.pack_files import print_pack, save_pack
from domino_desktop.ui.screens.teacher.shelf_calls import write_files
from domino_desktop.ui.shell import routes
from domino_desktop.ui.shell.screen import Screen, Shell
from domino_desktop.ui.widgets.basic import (
    ButtonRole,
    button,
    clear,
    column,
    emblem,
    frame,
    label,
    row,
)
from domino_desktop.ui.widgets.cards import Card, Tiles
from domino_desktop.ui.widgets.controls import Picker
from domino_desktop.ui.widgets.lifetime import call_soon
from domino_desktop.ui.widgets.one_line import OneLine
from domino_desktop.ui.widgets.scrolling import scrolled
from domino_desktop.ui.widgets.sheet import Sheet


class PackCover(Screen):
    def __init__(
        self, shell: Shell, pack: Pack, pupil: Pupil | None, picture: str, packs: Sequence[Pack]
    ) -> None:
        """In pupil mode it has a `pupil`, who chooses among the `packs` that were set."""
        super().__init__(shell)
        self._pack, self._chapter, self._pupil, self._packs = pack, pack.chapter(), pupil, packs
        self._picture, self._done = picture, frozenset[str]()
        self._title, self._tally = OneLine(isolated(pack.title), "title"), label(role="muted")
        self._cards, self._actions = column(), row(gap=12)
        heading, chooser = self._for_pupil(pupil) if pupil else self._for_anyone()
        chooser.addLayout(self._actions)
        chooser.addStretch()
        welcome = column(self._title, self._tally, GAP, chooser, gap=4, margin=2 * GAP)
        body = column(frame(welcome), self._cards, None, gap=12)
        self.setLayout(column(heading, scrolled(body), margin=2 * GAP))
        self._offer(is_finished=False)

    def reopen(self) -> Screen:
        return PackCover(self.shell, self._pack, self._pupil, self._picture, self._packs)

    def commands(self) -> dict[str, Callable[[], object]]:
        return {} if self._pupil else {"print": self._print, "save": self._save}

    def entered(self) -> None:
        super().entered()
        self._ask_progress()

    @property
    def _profile(self) -> str:
        return self._pupil.id if self._pupil else self.shell.settings.profile

    def _for_anyone(self) -> tuple[QLayout, QBoxLayout]:
        theme, shell = self.theme, self.shell
        marks = partial(shell.open, routes.Marks(self._pack.id))
        heading = self.header(
            _("Lesson pack"),
            button(theme, _("Marks"), marks, "quiet", "chart"),
            button(theme, _("Edit"), partial(edit_pack, self, self._pack), "quiet", "edit"),
            button(theme, _("Save as a file"), self._save, "icon", "save"),
            button(theme, _("Print"), self._print, "icon", "print"),
        )
        playing = ProfileButton(shell)
        playing.setMinimumWidth(theme.px(200))
        shell.profiles.changed.connect(self._ask_progress)
        return heading, row(playing, gap=12)

    def _for_pupil(self, pupil: Pupil) -> tuple[QLayout, QBoxLayout]:
        greeting = _("Hello, {name}!").format(name=isolated(pupil.name))
        heading = self.header(greeting, button(self.theme, _("That is not me"), self.shell.back))
        heading.insertWidget(1, portrait_label(self._picture, self.theme.px(44)))
        chooser = row(gap=12)
        if len(self._packs) > 1:
            titles = [(each, isolated(each.title)) for each in self._packs]
            picker = Picker(titles, self._pack, self._turn_to, _("Lesson pack"))
            picker.setMinimumWidth(self.theme.px(240))
            chooser.addWidget(picker)
        return heading, chooser

    def _turn_to(self, pack: Pack) -> None:
        self._pack, self._chapter = pack, pack.chapter()
        self._title.setText(isolated(pack.title))
        self._ask_progress()

    def _ask_progress(self) -> None:
        pack, profile = self._pack, self._profile

        def read(store: Store) -> frozenset[str]:
            take_up(store, pack)
            return store.lessons_done(profile)

        self.shell.controller.ask(self, read, self._show)

    def _show(self, done: frozenset[str]) -> None:
        self._done, steps = done, self._chapter.questions
        made = sum(step.id in done for step in steps)
        self._tally.setText(_("{done} of {count} done").format(done=made, count=len(steps)))
        if self._is_finished != (made == len(steps)):
            self._offer(is_finished=made == len(steps))
            call_soon(self, super().entered)
        clear(self._cards)
        cards = [self._card(index, step) for index, step in enumerate(steps)]
        self._cards.addWidget(Tiles(cards, self.theme.px(290), (3, 2, 1)))

    def _offer(self, *, is_finished: bool) -> None:
        """What the pupil should do next stands out."""
        self._is_finished = is_finished
        roles: tuple[ButtonRole, ...] = (
            ("plain", "primary") if is_finished else ("primary", "plain")
        )
        start = button(self.theme, _("Start"), self._go_on, roles[0], "play")
        finish = button(self.theme, _("Hand in"), self._hand_in, roles[1], "check")
        clear(self._actions)
        self._actions.addLayout(row(start, finish, gap=12))
        self.setFocusProxy(finish if is_finished else start)

    def _card(self, index: int, step: Step) -> Card:
        is_done, title = step.id in self._done, f"{index + 1}. {isolated(step.title)}"
        state = _("Done") if is_done else game_name(step.start.rules.game)
        inside = row(emblem(self.theme, "check" if is_done else "bone"), gap=12, margin=GAP + 4)
        words = column(
            OneLine(title, "heading"), label(state, "good" if is_done else "muted"), gap=0
        )
        inside.addLayout(words, 1)
        return Card(title, state, inside, partial(self._open, index))

    def _go_on(self) -> None:
        found = next_step([self._chapter], self._done)
        self._open(self._chapter.steps.index(found[1]) if found else 0)

    def _open(self, index: int) -> None:
        self.shell.open(
            routes.Lesson(self._chapter, index, pupil=self._pupil.id if self._pupil else "")
        )

    def _print(self) -> None:
        print_pack(self.shell, self._pack)

    def _save(self) -> None:
        save_pack(self.shell, self._pack)

    def _hand_in(self) -> None:
        def go_on(work: Work | None) -> None:
            if work is None:
                self.shell.notify(_("Answer a question first, and then hand in."))
            elif self._pupil:
                path = Path(self.shell.settings.hand_in_folder, work_file_name(work))
                write_files(self, lambda _store: hand_in(work, path), lambda _none: self._thank())
            elif work.pupil.name:
                self._ask_where(work)
            else:
                self._ask_name(work)

        job = partial(work_of, pack=self._pack, profile_id=self._profile)
        self.shell.controller.ask(self, job, go_on)

    def _thank(self) -> None:
        """With no work left, the laptop is ready for the next pupil."""
        left = (p for p in self._packs if not self._done >= set(map(p.step_id, p.questions)))
        self.shell.sound("correct")
        self.shell.notify(_("Your work is handed in. Thank you!"))
        if (following := next((each for each in left if each != self._pack), None)) is None:
            self.shell.back()
        else:
            self.findChildren(Picker)[0].set_value(following)
            self._turn_to(following)

    def _ask_name(self, work: Work) -> None:
        field = QLineEdit(maxLength=NAME_LIMIT)
        field.setAccessibleName(_("What is your name?"))

        def go_on() -> None:
            self._ask_where(replace(work, pupil=replace(work.pupil, name=one_line(field.text()))))

        sheet = Sheet(self, self.theme, field.accessibleName(), field)
        sheet.add_button(_("Cancel"))
        onward = sheet.add_button(_("Hand in"), go_on, "primary")
        onward.setEnabled(False)
        field.textEdited.connect(lambda typed: onward.setEnabled(bool(one_line(typed))))
        sheet.open()
        field.setFocus()

    def _ask_where(self, work: Work) -> None:
        def write(path: Path) -> None:
            hand_in(work, path)
            self.shell.notify(
                _("Saved as {path}. Give that file to your teacher.").format(path=path)
            )

        kind = f"{_('Pupils’ work')} (*{WORK_SUFFIX})"
        self.shell.files.choose(_("Hand in"), kind, write, work_file_name(work))

"""The first page of a lesson pack, where a pupil says who they are and sees what is done."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from domino_desktop.coach.lessons.chapter import Step
from domino_desktop.coach.lessons.course import next_step
from domino_desktop.teaching.answers import take_up
from domino_desktop.teaching.pack import Pack
from domino_desktop.text import _
from domino_desktop.text.games import game_name
from domino_desktop.text.names import isolated
from domino_desktop.ui.art.theme import GAP
from domino_desktop.ui.progress.profile_picker import ProfileButton
from domino_desktop.ui.screens.teacher.pack_editor import edit_pack
from domino_desktop.ui.screens.teacher.pack_files import choose_pack, open_pack, print_pack
from domino_desktop.ui.shell import routes
from domino_desktop.ui.shell.screen import Screen, Shell
from domino_desktop.ui.widgets.basic import button, clear, column, emblem, frame, label, row
from domino_desktop.ui.widgets.cards import Card, Tiles
from domino_desktop.ui.widgets.one_line import OneLine
from domino_desktop.ui.widgets.scrolling import scrolled


def show_pack(shell: Shell, owner: QWidget, path: Path | None = None) -> None:
    """Opens that file, or else one that the player chooses."""

    def show(pack: Pack) -> None:
        shell.open(routes.PackCover(pack))

    if path is None:
        choose_pack(shell, owner, show)
    else:
        open_pack(shell, owner, path, show)


class PackCover(Screen):
    def __init__(self, shell: Shell, pack: Pack) -> None:
        super().__init__(shell)
        theme, self._pack, self._chapter = self.theme, pack, pack.chapter()
        self._done: frozenset[str] = frozenset()
        self._cards, self._tally = column(), label(role="muted")
        start = button(theme, _("Start"), self._go_on, "primary", "play")
        heading = self.header(
            _("Lesson pack"),
            button(theme, _("Edit"), self._edit, "quiet"),
            button(theme, _("Print"), partial(print_pack, shell, pack), "quiet", "print"),
        )
        pupil = ProfileButton(shell)
        pupil.setMinimumWidth(theme.px(240))
        welcome = column(
            OneLine(isolated(pack.title), "title"),
            self._tally,
            GAP,
            label(_("Who is playing"), "caption"),
            row(pupil, start, None, gap=12),
            gap=4,
            margin=2 * GAP,
        )
        body = column(frame(welcome), self._cards, None, gap=12)
        self.setLayout(column(heading, scrolled(body), margin=2 * GAP))
        self.setFocusProxy(start)
        shell.profiles.changed.connect(self._ask_progress)

    def reopen(self) -> Screen:
        return PackCover(self.shell, self._pack)

    def commands(self) -> dict[str, Callable[[], object]]:
        return {"print": partial(print_pack, self.shell, self._pack)}

    def entered(self) -> None:
        super().entered()
        self.shell.controller.ask(self, partial(take_up, pack=self._pack))
        self._ask_progress()

    def _ask_progress(self) -> None:
        profile = self.shell.settings.profile
        self.shell.controller.ask(self, lambda store: store.lessons_done(profile), self._show)

    def _show(self, done: frozenset[str]) -> None:
        self._done, steps = done, self._chapter.questions
        made = sum(step.id in done for step in steps)
        self._tally.setText(_("{done} of {count} done").format(done=made, count=len(steps)))
        clear(self._cards)
        cards = [self._card(index, step) for index, step in enumerate(steps)]
        self._cards.addWidget(Tiles(cards, self.theme.px(290), (3, 2, 1)))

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
        self.shell.open(routes.Lesson(self._chapter, index))

    def _edit(self) -> None:
        edit_pack(self, self._pack)

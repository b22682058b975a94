"""The chapters of lessons, with the learner's progress."""

from functools import partial

from PySide6.QtWidgets import QProgressBar

from domino_desktop.coach.lessons.chapter import Chapter
from domino_desktop.coach.lessons.course import course, next_step
from domino_desktop.text import _
from domino_desktop.ui.learn.lesson import Lesson
from domino_desktop.ui.look.bone_row import BoneFan
from domino_desktop.ui.look.cards import Card, Tiles
from domino_desktop.ui.look.scrolling import scrolled
from domino_desktop.ui.look.sheet import confirm
from domino_desktop.ui.look.theme import GAP
from domino_desktop.ui.look.widgets import button, clear, column, frame, label
from domino_desktop.ui.screen import Screen, Shell
from domino_desktop.ui.teaching_tools import TeachingTools


class Course(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._done: frozenset[str] = frozenset()
        self._body = column()
        self.go_on = button(self.theme, _("Start"), self._go_on, "primary", "play")
        reset = button(self.theme, _("Forget my progress"), self._ask_reset, "icon", "again")
        heading = self.header(_("Lessons"), reset, self.go_on)
        self.setLayout(column(heading, scrolled(self._body), margin=2 * GAP))
        self.setFocusProxy(self.go_on)

    def entered(self) -> None:
        super().entered()
        self.shell.controller.ask(self, lambda store: store.lessons_done(), self._show)

    def settings_changed(self) -> None:
        for tools in self.findChildren(TeachingTools):
            tools.follow_settings()

    def _show(self, done: frozenset[str]) -> None:
        self._done = done
        finished = next_step(course(), done) is None
        text = _("Play") if finished else _("Continue") if done else _("Start")
        self.go_on.setText(f" {text}")
        self.go_on.setAccessibleName(text)
        clear(self._body)
        if finished:
            self._body.addWidget(label(_("You have done every lesson. Now for a match!"), "good"))
        tools = column(
            label(_("For a teacher"), "heading"),
            TeachingTools(self.shell),
            None,
            gap=0,
            margin=GAP + 4,
        )
        self._body.addWidget(Tiles([*map(self._card, course()), frame(tools)], self.theme.px(235)))
        self._body.addStretch()

    def _card(self, chapter: Chapter) -> Card:
        done, count = sum(step.id in self._done for step in chapter.steps), len(chapter.steps)
        words = _("{done} of {count} done").format(done=done, count=count)
        bar = QProgressBar(maximum=count, value=done, textVisible=False)
        height = max(self.theme.px(84), self.shell.height() // 2 - self.theme.px(220))
        inside = column(
            BoneFan(self.theme, chapter.emblem, height),
            4,
            label(_(chapter.title), "heading"),
            label(_(chapter.summary), "muted"),
            None,
            GAP,
            label(words, "good" if done == count else "caption"),
            bar,
            gap=4,
            margin=GAP + 4,
        )
        return Card(
            _(chapter.title), f"{_(chapter.summary)} {words}", inside, partial(self._open, chapter)
        )

    def _go_on(self) -> None:
        if found := next_step(course(), self._done):
            self._open(found[0])
        else:
            self.shell.command("new")

    def _open(self, chapter: Chapter) -> None:
        found = next_step([chapter], self._done)
        self.shell.change_settings(lessons_offered=True)
        self.shell.push(Lesson(self.shell, chapter, chapter.steps.index(found[1]) if found else 0))

    def _ask_reset(self) -> None:
        def reset() -> None:
            self.shell.controller.ask(
                self, lambda store: store.reset_lessons(), lambda _none: self.entered()
            )

        text = _("Every lesson will be marked as not done.")
        confirm(self, self.theme, _("Forget my progress"), text, _("Forget my progress"), reset)

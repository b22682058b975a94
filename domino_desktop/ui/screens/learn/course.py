"""The chapters of lessons with the learner's progress."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from PySide6.QtWidgets import QProgressBar

from domino_desktop.coach.ideas.idea import Idea
from domino_desktop.coach.lessons.chapter import Chapter
from domino_desktop.coach.lessons.course import course, first_chapters, next_step
from domino_desktop.coach.playing_well import next_idea
from domino_desktop.text import _
from domino_desktop.ui.art.theme import GAP
from domino_desktop.ui.progress.profile_picker import ProfileButton
from domino_desktop.ui.screens.learn.playing_well_page import playing_well_page
from domino_desktop.ui.shell import routes
from domino_desktop.ui.shell.screen import Screen, Shell
from domino_desktop.ui.widgets.basic import button, clear, column, label, row
from domino_desktop.ui.widgets.bone_row import BoneFan
from domino_desktop.ui.widgets.cards import Card, Tiles
from domino_desktop.ui.widgets.controls import Segments
from domino_desktop.ui.widgets.scrolling import scrolled
from domino_desktop.ui.widgets.sheet import confirm

Page = Literal["first", "well", "games"]


class Course(Screen):
    def __init__(self, shell: Shell, page: Page = "first") -> None:
        super().__init__(shell)
        self._page, self._body = page, column(gap=12)
        self.go_on = button(self.theme, _("Start"), self._go_on, "primary", "play")
        self._pupil = ProfileButton(shell)
        self._pupil.setMinimumWidth(self.theme.px(190))
        self._pupil.hide()
        shell.profiles.changed.connect(self._refresh)
        reset = button(self.theme, _("Forget my progress"), self._ask_reset, "icon", "again")
        pages: list[tuple[Page, str]] = [
            ("first", _("First steps")),
            ("well", _("Playing well")),
            ("games", _("More games")),
        ]
        tabs = Segments(self.theme, pages, page, self._turn_to, _("Lessons"))
        book = button(
            self.theme, _("Rule book"), partial(shell.command, "rule_book"), "icon", "book"
        )
        heading = self.header(_("Lessons"), self._pupil, book, reset, self.go_on)
        teaching = partial(shell.command, "teacher")
        choices = row(button(self.theme, _("For a teacher"), teaching, "quiet", "person"))
        choices.insertWidget(0, tabs, 1)
        self.setLayout(column(heading, choices, scrolled(self._body), margin=2 * GAP))
        self.setFocusProxy(self.go_on)

    def reopen(self) -> Screen:
        return Course(self.shell, self._page)

    def commands(self) -> dict[str, Callable[[], object]]:
        return {"go_on": self._go_on}

    def entered(self) -> None:
        super().entered()
        self._refresh()

    def _go_on(self) -> None:
        """The first step of a newcomer's path that is not done, or else a match."""

        def go(done: frozenset[str]) -> None:
            if self._page == "well" and (idea := next_idea(done)):
                self._learn(idea)
            elif found := next_step(first_chapters(), done):
                self._open(found[0], done)
            else:
                self.shell.command("new")

        self._ask_progress(go)

    def _ask_progress(self, use: Callable[[frozenset[str]], object]) -> None:
        profile = self.shell.settings.profile
        self.shell.controller.ask(self, lambda store: store.lessons_done(profile), use)

    def _refresh(self) -> None:
        self._pupil.setVisible(len(self.shell.profiles.ids) > 1)
        self._ask_progress(self._show)

    def _turn_to(self, page: Page) -> None:
        self._page = page
        self._refresh()

    def _show(self, done: frozenset[str]) -> None:
        finished = next_step(first_chapters(), done) is None
        begun = any(step.id in done for chapter in first_chapters() for step in chapter.steps)
        if self._page == "well" and next_idea(done):
            finished, begun = False, next_idea(done) is not next_idea(())
        text = _("Play") if finished else _("Continue") if begun else _("Start")
        self.go_on.setText(f" {text}")
        self.go_on.setAccessibleName(text)
        clear(self._body)
        if self._page == "well":
            for part in playing_well_page(self.theme, done, self._learn):
                self._body.addWidget(part)
        elif self._page == "games":
            extras = [self._card(chapter, done, 60) for chapter in course() if chapter.is_extra]
            self._body.addWidget(Tiles(extras, self.theme.px(235)))
        else:
            if finished:
                praise = _("You have done all the first steps. Now for a match!")
                self._body.addWidget(label(praise, "good"))
            cards = [self._card(each, done, self._picture_height()) for each in first_chapters()]
            self._body.addWidget(Tiles([*cards, self._puzzles_card()], self.theme.px(235)))
        self._body.addStretch()

    def _picture_height(self) -> int:
        """Before scaling, such that two rows of cards fill the window."""
        return max(72, 1000 * self.shell.height() // (2 * self.theme.px(1000)) - 232)

    def _card(self, chapter: Chapter, done: frozenset[str], picture_height: int) -> Card:
        made, count = sum(step.id in done for step in chapter.steps), len(chapter.steps)
        words = _("{done} of {count} done").format(done=made, count=count)
        theme = self.theme.for_set(max(bone.high for bone in chapter.emblem))
        inside = column(
            BoneFan(theme, chapter.emblem, theme.px(picture_height)),
            4,
            label(_(chapter.title), "heading"),
            label(_(chapter.summary), "muted"),
            None,
            label(words, "good" if made == count else "caption"),
            QProgressBar(maximum=count, value=made, textVisible=False),
            gap=4,
            margin=GAP + 4,
        )
        described = f"{_(chapter.summary)} {words}"
        return Card(_(chapter.title), described, inside, partial(self._open, chapter, done))

    def _puzzles_card(self) -> Card:
        title, summary = _("Puzzles"), _("Endless practice, which gets harder as you improve.")
        inside = column(
            BoneFan(self.theme, ((5, 0), (4, 1), (3, 2)), self.theme.px(self._picture_height())),
            4,
            label(title, "heading"),
            label(summary, "muted"),
            None,
            gap=4,
            margin=GAP + 4,
        )
        return Card(title, summary, inside, partial(self.shell.command, "puzzles"))

    def _learn(self, idea: Idea) -> None:
        self.shell.open(routes.IdeaStep(idea.id))

    def _open(self, chapter: Chapter, done: frozenset[str]) -> None:
        found = next_step([chapter], done)
        self.shell.change_settings(lessons_offered=True)
        self.shell.open(routes.Lesson(chapter, chapter.steps.index(found[1]) if found else 0))

    def _ask_reset(self) -> None:
        profile = self.shell.settings.profile

        def reset() -> None:
            self.shell.controller.ask(
                self, lambda store: store.reset_lessons(profile), lambda _none: self.entered()
            )

        text = _("Every lesson will be marked as not done.")
        confirm(self, self.theme, _("Forget my progress"), text, _("Forget my progress"), reset)

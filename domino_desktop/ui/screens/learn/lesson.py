"""The screen on which a chapter's steps are played, one after another."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QProgressBar

from domino_desktop.coach.lessons.attempt import Attempt
from domino_desktop.coach.lessons.chapter import Chapter, GuidedRound
from domino_desktop.coach.lessons.course import first_chapters
from domino_desktop.engine.bones import Bone
from domino_desktop.engine.games import rules_for
from domino_desktop.play.match_draft import Draft
from domino_desktop.play.practice_round import PracticeRound
from domino_desktop.teaching.answers import note_answer
from domino_desktop.teaching.work import SHOWN
from domino_desktop.text import _
from domino_desktop.text.games import game_name
from domino_desktop.ui.art.childrens_faces import CHILDRENS_LOOKS
from domino_desktop.ui.art.icons import icon
from domino_desktop.ui.art.theme import GAP
from domino_desktop.ui.screens.learn.guided_player import GuidedPlayer
from domino_desktop.ui.screens.learn.scripted_player import ScriptedPlayer
from domino_desktop.ui.screens.learn.step_panel import StepPanel
from domino_desktop.ui.screens.learn.step_player import StepPlayer
from domino_desktop.ui.shell.screen import Screen, Shell
from domino_desktop.ui.shell.voice import how_to_get_a_voice
from domino_desktop.ui.table.table_with_panel import TableScreen
from domino_desktop.ui.widgets.basic import Part, button, clear, column, label, row
from domino_desktop.ui.widgets.controls import Picker
from domino_desktop.ui.widgets.letter_keys import key_of
from domino_desktop.ui.widgets.lifetime import discard
from domino_desktop.ui.widgets.prompt_box import Offer


class Lesson(TableScreen):
    panel_width = 340
    player: StepPlayer

    def __init__(
        self, shell: Shell, chapter: Chapter, index: int, *, is_trial: bool = False, pupil: str = ""
    ) -> None:
        """A teacher's trial of a pack leaves no progress."""
        # The course speaks of pips, so it shows them. A teacher's pack keeps the children's bones.
        needs_pips = shell.settings.pips in CHILDRENS_LOOKS and not chapter.is_pack
        super().__init__(shell, **{"pips": "classic"} if needs_pips else {})
        theme, self._is_trial = self.theme, is_trial
        self._pupil = pupil
        self._is_classroom = shell.settings.classroom
        self._first_tries: dict[str, bool] = {}
        """By step: whether it was right at once, with no help."""
        self._steps, self._title = column(gap=4), label(role="title")
        self._place, self._bar = label(role="caption"), QProgressBar(textVisible=False)
        self._bar.setAccessibleName(_("Lessons"))
        self.panel = StepPanel(self.table.table_scene.art.theme, self.table)
        head = row(button(theme, _("Back"), shell.back, "icon", "back"))
        head.addLayout(self._steps, 1)
        self._aloud = button(theme, _("Read aloud"), self._switch_voice, "icon", "speaker")
        self._show_voice_switch()
        steps = row(
            button(theme, _("Previous step"), lambda: self._turn(-1), "icon", "first"),
            button(theme, _("Start this step again"), lambda: self._turn(0), "icon", "again"),
            button(theme, _("Skip this step"), lambda: self._turn(1), "icon", "last"),
        )
        titles = row()
        titles.addLayout(column(self._place, self._title, gap=0), 1)
        (steps if self.shell.settings.has_large_text else titles).addWidget(self._aloud)
        body = column(GAP, titles, self.panel, None, gap=12)
        foot: list[Part] = [self.panel.action, steps]
        if self.shell.settings.has_large_text:
            # The list above already names the step, and its question needs the room.
            self._place.hide()
            self._title.hide()
            body.addLayout(steps)
            foot.pop()
        self.fill_panel([head, self._bar], body, foot)
        shell.voice.loaded.connect(self._tell_lack_of_voice)
        self.table.move_chosen.connect(lambda move: self.player.make([move]))
        self.table.run_chosen.connect(lambda moves: self.player.make(moves))
        self.table.confirmed.connect(self._confirm)
        self.table.hurried.connect(lambda: self.player.hurry())
        self.table.move_input.refused.connect(self._refused)
        self.table.move_input.misplaced.connect(self._misplaced)
        self.panel.show_me_pressed.connect(lambda: self.player.show_solution())
        self.panel.number_given.connect(lambda number: self.player.choose(number))
        self.panel.next_pressed.connect(lambda: self._turn(1))
        self._begin(chapter, index)

    def reopen(self) -> Screen:
        screen = Lesson(
            self.shell, self.chapter, self.index, is_trial=self._is_trial, pupil=self._pupil
        )
        screen._first_tries = self._first_tries
        if isinstance(self.player, ScriptedPlayer):
            screen._play(self.player.attempt)
        elif isinstance(self.player, GuidedPlayer):
            screen._play(self.player.practice)
        return screen

    def commands(self) -> dict[str, Callable[[], object]]:
        return {
            "hint": lambda: self.player.show_solution(),
            "undo": partial(self._turn, 0),
        }

    def entered(self) -> None:
        self.player.stop()
        self.player.show()

    def left(self) -> None:
        self.player.stop()

    def settings_changed(self) -> None:
        self._show_voice_switch()
        was_classroom, self._is_classroom = self._is_classroom, self.shell.settings.classroom
        if self.isVisible() and was_classroom != self._is_classroom:
            self.entered()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat() or not self.panel.press_key(key_of(event)):
            super().keyPressEvent(event)

    def _switch_voice(self) -> None:
        """A child who cannot read can find this switch, and never the one in Settings."""
        shell, on = self.shell, self._aloud.isChecked()
        shell.change_settings(read_aloud=on, muted=shell.settings.muted and not on)
        if on:
            shell.speak(self.panel.words)
            self._tell_lack_of_voice()

    def _tell_lack_of_voice(self) -> None:
        if (
            self.isVisible()
            and self._aloud.isChecked()
            and self.shell.voice.is_installed() is False
        ):
            self.shell.notify(how_to_get_a_voice())

    def _show_voice_switch(self) -> None:
        settings, colours = self.shell.settings, self.theme.surround
        on = settings.read_aloud and not settings.muted
        ink, size = colours.on_accent if on else colours.text, self._aloud.iconSize().width()
        self._aloud.setCheckable(True)
        self._aloud.setChecked(on)
        self._aloud.setIcon(icon("speaker", ink, size))

    def _begin(self, chapter: Chapter, index: int) -> None:
        self.chapter, self.index, step = chapter, index, chapter.steps[index]
        titles = (f"{at}. {chapter.title_of(each)}" for at, each in enumerate(chapter.steps, 1))
        name = chapter.shown(chapter.title)
        clear(self._steps)
        self._steps.addWidget(
            Picker(list(enumerate(titles)), index, partial(self._begin, chapter), name)
        )
        self._title.setText(chapter.title_of(step))
        self._place.setText(name)
        self._bar.setMaximum(len(chapter.steps))
        self._bar.setValue(index)
        self._play(
            PracticeRound(step.match) if isinstance(step, GuidedRound) else Attempt.start(step)
        )

    def _play(self, position: Attempt | PracticeRound) -> None:
        if "player" in vars(self):
            self.player.stop()
            discard(self.player)
        self.table.forget_round()
        if isinstance(position, PracticeRound):
            self.player = GuidedPlayer(self.shell, self.table, self.panel, position)
        else:
            self.player = ScriptedPlayer(self.shell, self.table, self.panel, self.chapter, position)
        self.player.answered.connect(self._note_answer)
        self.player.tried.connect(self._tried)
        self.player.helped.connect(self._helped)
        self.player.finished.connect(self._finished)
        if self.isVisible():
            self.player.show()

    def _path(self) -> list[tuple[Chapter, int]]:
        """The first chapters lead on to one another, and any other stands alone."""
        is_alone = self.chapter.is_extra or self.chapter.is_pack
        chapters = [self.chapter] if is_alone else first_chapters()
        return [(chapter, index) for chapter in chapters for index in range(len(chapter.steps))]

    def _turn(self, step: int) -> None:
        path = self._path()
        at = path.index((self.chapter, self.index)) + step
        if at < len(path):
            self._begin(*path[max(0, at)])
        else:
            self.shell.back()

    def _tried(self, right: bool) -> None:
        self._first_tries.setdefault(self.chapter.steps[self.index].id, right)
        # A task that leads on to another is no try at the step, unless it went wrong.
        if self.player.is_done or not right:
            self._note(tries=1, done=right)

    def _helped(self) -> None:
        self._first_tries.setdefault(self.chapter.steps[self.index].id, False)
        self._note_answer(SHOWN)
        self._note(shown=1)

    def _finished(self) -> None:
        if isinstance(self.player, GuidedPlayer):
            self._note(done=True)
        self._bar.setValue(self.index + 1)
        if self.index + 1 < len(self.chapter.steps):
            self.panel.offer_onward(_("Next"), self._tally(), ())
            return
        onward = _("Done") if self._path()[-1][0] is self.chapter else _("Next chapter")
        matches = [
            Offer(_("Play {game}").format(game=game_name(game)), partial(self._start_match, game))
            for game in self.chapter.games
        ]
        self.panel.offer_onward(onward, self._tally(), matches)

    def _tally(self) -> str:
        """After the last question of a test or a pack that was taken whole."""
        questions = self.chapter.questions
        firsts = [self._first_tries.get(question.id) for question in questions]
        if self.chapter.steps[self.index] is not questions[-1] or None in firsts:
            return ""
        sentence = _("You got {right} of {count} at the first try.")
        return sentence.format(right=firsts.count(True), count=len(firsts))

    def _note(self, *, done: bool = False, tries: int = 0, shown: int = 0) -> None:
        if self._is_trial:
            return
        chapter, step = self.chapter, self.chapter.steps[self.index]
        title = chapter.title_of(step)
        in_pack = (title, chapter.title, self.index) if chapter.is_pack else ("", "", 0)
        profile = self._pupil or self.shell.settings.profile
        self.shell.controller.ask(
            self.window(),
            lambda store: store.note_lesson(
                profile, step.id, done=done, tries=tries, shown=shown, in_pack=in_pack
            ),
        )

    def _note_answer(self, given: str) -> None:
        if self.chapter.is_pack and not self._is_trial:
            profile, step = (
                self._pupil or self.shell.settings.profile,
                self.chapter.steps[self.index],
            )
            noting = partial(note_answer, profile=profile, step_id=step.id, given=given)
            self.shell.controller.ask(self.window(), noting)

    def _misplaced(self, bone: Bone) -> None:
        if isinstance(self.player, ScriptedPlayer):
            self.player.misplace(bone)

    def _refused(self, why: str) -> None:
        if not self.player.is_done and not self.player.is_pausing:
            self.panel.set_objection(why)
            if self._aloud.isChecked():  # The table has told any screen reader already.
                self.shell.voice.say(why, self.shell.settings.volume)

    def _confirm(self) -> None:
        if self.player.is_pausing:
            self.player.hurry()
        elif self.player.is_done:
            self._turn(1)
        else:
            self.panel.prompt_box.take_primary()

    def _start_match(self, game: str) -> None:
        draft = Draft(rules_for(game)).for_profile(self.shell.profiles.playing)
        self.shell.play(draft.start(), dealing=True)

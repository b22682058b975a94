"""A chapter's steps, played on the real table."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar

from domino_desktop.coach.lessons.attempt import Attempt, Right, Wrong
from domino_desktop.coach.lessons.chapter import LEARNER, Chapter, MoveGoal, NumberGoal
from domino_desktop.coach.lessons.course import course, lesson_names
from domino_desktop.coach.lessons.facts import arithmetic
from domino_desktop.engine.games import rules_for
from domino_desktop.engine.match import Level, Match, Player
from domino_desktop.engine.moves import Move, Pass
from domino_desktop.engine.round import Round
from domino_desktop.text import _
from domino_desktop.text.moves import move_words
from domino_desktop.text.words import game_name
from domino_desktop.ui.look.controls import Picker
from domino_desktop.ui.look.prompt_box import Offer, PromptBox
from domino_desktop.ui.look.theme import GAP
from domino_desktop.ui.look.widgets import button, clear, column, label, row
from domino_desktop.ui.match.prompts import last_move_sentence
from domino_desktop.ui.screen import Screen, Shell
from domino_desktop.ui.table.table_screen import TableScreen
from domino_desktop.ui.table.table_state import Marks, table_state_of
from domino_desktop.ui.table.view import PACES

_REPLY_MS = 1000


class Lesson(TableScreen):
    panel_width = 340

    def __init__(self, shell: Shell, chapter: Chapter, index: int) -> None:
        super().__init__(shell)
        theme = self.theme
        self._steps, self._title = column(gap=4), label(role="title")
        self._text, self._answer = label(role="heading"), label(role="bad")
        self._text.setStyleSheet("font-weight: 400")
        self._sum, self._place = label(role="good"), label(role="caption")
        self._bar = QProgressBar(textVisible=False)
        self._bar.setAccessibleName(_("Lessons"))
        self.prompt_box = PromptBox(theme)
        self._coming: list[Round] = []
        """The states that are still to be shown, after a right answer."""
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.show_next)
        head = row(button(theme, _("Back"), shell.back, "icon", "back"))
        head.addLayout(self._steps, 1)
        steps = row(
            button(theme, _("Previous step"), lambda: self._turn(-1), "icon", "first"),
            button(theme, _("Start this step again"), lambda: self._turn(0), "icon", "again"),
            button(theme, _("Skip this step"), lambda: self._turn(1), "icon", "last"),
        )
        self._show_me = button(theme, _("Show me"), self._show_solution, icon="hint")
        body = column(
            GAP,
            column(self._place, self._title, gap=0),
            self._text,
            self._sum,
            self.prompt_box,
            self._answer,
            None,
            gap=12,
        )
        self.fill_panel([head, self._bar], body, [self._show_me, steps])
        self.table.move_chosen.connect(self.try_move)
        self.table.confirmed.connect(self._confirm)
        self.table.hurried.connect(self.show_next)
        self.table.move_input.refused.connect(self._refused)
        self._begin(chapter, index)

    def reopen(self) -> Screen:
        screen = Lesson(self.shell, self.chapter, self.index)
        screen.attempt = self.attempt
        screen._ask()
        return screen

    def commands(self) -> dict[str, Callable[[], object]]:
        picture = partial(self.shell.files.save_picture, self.table)
        return {"hint": self._show_solution, "undo": partial(self._turn, 0), "picture": picture}

    def try_move(self, move: Move) -> None:
        self._take(self.attempt.play(move))

    def show_next(self) -> None:
        if self._coming:
            state = self._coming.pop(0)
            self._lay_table(state, state.events[-1].move, active=False)
            if self._coming:
                self._timer.start(round(_REPLY_MS * PACES[self.shell.settings.pace]))
            else:
                self._ask()

    def _begin(self, chapter: Chapter, index: int) -> None:
        self.chapter, self.index, self._coming = chapter, index, []
        self.attempt = Attempt.start(chapter.steps[index])
        clear(self._steps)
        self._steps.addWidget(self._step_picker())
        self._title.setText(_(self.attempt.step.title))
        self._place.setText(_(chapter.title))
        self._bar.setMaximum(len(chapter.steps))
        self._bar.setValue(index)
        self.table.motion.finish()
        self.table.table_scene.forget_orders()
        self._lay_table(self.attempt.state, None, active=False, glide=False)
        self._ask()

    def _step_picker(self) -> Picker[int]:
        chapter = self.chapter
        steps = [(at, f"{at + 1}. {_(step.title)}") for at, step in enumerate(chapter.steps)]
        return Picker(steps, self.index, partial(self._begin, chapter), _(chapter.title))

    def _turn(self, step: int) -> None:
        steps = [(chapter, index) for chapter in course() for index in range(len(chapter.steps))]
        at = steps.index((self.chapter, self.index)) + step
        if at < len(steps):
            self._begin(*steps[max(0, at)])
        else:
            self.shell.back()

    def _take(self, outcome: Right | Wrong) -> None:
        if isinstance(outcome, Wrong):
            self._ask(outcome.why)
            self.shell.sound("refuse")
            return
        self.attempt, self._coming = outcome.attempt, list(outcome.states)
        if self.attempt.task is None:
            step = self.attempt.step.id
            self.shell.controller.ask(self, lambda store: store.mark_lesson(step))
        self.prompt_box.set()
        if self._coming:
            self.show_next()
        else:
            self._ask()

    def _ask(self, objection: str = "") -> None:
        attempt, task = self.attempt, self.attempt.task
        wants_move = task is not None and isinstance(task.goal, MoveGoal)
        shown = self.table.state
        if objection or wants_move or shown.layout != attempt.state.layout:
            self._lay_table(attempt.state, None, active=wants_move)
        self._text.setText(_(task.text if task else attempt.step.done))
        self._set_objection(objection)
        counted = None if task else arithmetic(attempt.state)
        praise = "\n".join(counted[counted[0].isdigit() :]) if counted else _("Well done!")
        self._sum.setText("" if task else praise)
        self._show_me.setVisible(wants_move)
        self._sum.setVisible(task is None)
        offers = self._offers()
        self.prompt_box.set(offers=offers, in_a_row=task is not None)
        if task:
            glow, move = task.glow, attempt.shown_move() if task.arrow else None
            self.table.mark(Marks(glow.bones, glow.ends, glow.boneyard, move))
        else:
            self._bar.setValue(self.index + 1)
            self.shell.sound("correct")
        # Numbers and a pass are buttons, and everything else is done at the table.
        (self.prompt_box.buttons[0] if task and offers else self.table).setFocus()
        self.shell.announce(objection or f"{self._sum.text()} {self._text.text()}")

    def _offers(self) -> list[Offer]:
        attempt, task = self.attempt, self.attempt.task
        if task and isinstance(task.goal, NumberGoal):
            return [Offer(str(n), partial(self._choose, n)) for n in task.goal.choices]
        if task:
            passing = attempt.state.legal_moves() == (Pass(),)
            return [Offer(_("Pass"), partial(self.try_move, Pass()), primary=True)] * passing
        if self.index + 1 < len(self.chapter.steps):
            return [Offer(_("Next"), partial(self._turn, 1), primary=True)]
        onward = _("Done") if self.chapter is course()[-1] else _("Next chapter")
        matches = (
            Offer(_("Play {game}").format(game=game_name(game)), partial(self._play, game))
            for game in self.chapter.games
        )
        return [Offer(onward, partial(self._turn, 1), primary=True), *matches]

    def _choose(self, number: int) -> None:
        self._take(self.attempt.choose(number))

    def _refused(self, why: str) -> None:
        if self.attempt.task:
            self._set_objection(why)

    def _set_objection(self, objection: str) -> None:
        self._answer.setText(objection)
        self._answer.setVisible(bool(objection))

    def _lay_table(
        self, state: Round, move: Move | None, *, active: bool, glide: bool = True
    ) -> None:
        view, names = state.view(LEARNER), lesson_names(state.rules)
        replied = view.events and view.events[-1].seat != LEARNER
        table_state = table_state_of(
            view,
            names,
            active=active,
            hands=state.hands if self.attempt.step.open_hands else None,
            teaching=self.attempt.step.open_hands,
            prompt=last_move_sentence(view, names) if replied else "",
            barred=_("Use the buttons beside the table to go on."),
        )
        if move is None and (task := self.attempt.task) and isinstance(task.goal, NumberGoal):
            # The sum so far would be taken for the answer.
            table_state = replace(
                table_state, count="", barred=_("Answer the question beside the table first.")
            )
        self.table.present(table_state, move, glide=glide)

    def _show_solution(self) -> None:
        if self.attempt.task and not self._coming and (move := self.attempt.shown_move()):
            self.table.mark(Marks(move=move))
            self.shell.announce(move_words(move))

    def _confirm(self) -> None:
        if self._coming:
            self.show_next()
        else:
            self.prompt_box.take_primary()

    def _play(self, game: str) -> None:
        rules = rules_for(game)
        players = (Player(), *[Player(level=Level.BEGINNER)] * (rules.players - 1))
        self.shell.play(Match.start(rules, players=players), dealing=True)

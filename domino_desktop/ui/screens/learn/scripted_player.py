"""Plays a step whose tasks have right answers, on the real table."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from domino_desktop.coach.lessons.attempt import Attempt, Right, Wrong
from domino_desktop.coach.lessons.chapter import Chapter, MoveGoal, NumberGoal, Task
from domino_desktop.coach.lessons.course import lesson_names
from domino_desktop.coach.lessons.facts import ENDS, ends_sentence, outcome_sentences
from domino_desktop.engine.bones import Bone
from domino_desktop.engine.moves import Draw, Lay, Move, as_listed
from domino_desktop.engine.round import Round
from domino_desktop.teaching.work import MISFIT
from domino_desktop.text import _
from domino_desktop.text.events import last_sentence, move_words
from domino_desktop.ui.screens.learn.step_panel import StepPanel, move_offers
from domino_desktop.ui.screens.learn.step_player import REPLY_SECONDS, StepPlayer
from domino_desktop.ui.shell.services import Services
from domino_desktop.ui.table.table_state import Marks, table_state_of
from domino_desktop.ui.table.view import TableView
from domino_desktop.ui.widgets.lifetime import call_soon
from domino_desktop.ui.widgets.prompt_box import Offer

_WRONG_SECONDS = 2.2


class ScriptedPlayer(StepPlayer):
    def __init__(
        self,
        shell: Services,
        table: TableView,
        panel: StepPanel,
        chapter: Chapter,
        attempt: Attempt,
    ) -> None:
        super().__init__(shell, table, panel)
        self.attempt, self._chapter, self._step = attempt, chapter, attempt.step
        self._names = lesson_names(attempt.state.rules, self._step.learner)
        self._has_begun = False
        self._may_show = not self._step.is_question or (
            chapter.is_pack and not shell.settings.pupil_class
        )
        """A test gives no help before the first try, and nor does a pack in pupil mode."""

    @property
    def is_done(self) -> bool:
        return self.attempt.task is None

    def show(self) -> None:
        if task := self.attempt.task:
            self._ask(task)
        else:
            self._finish()

    def make(self, moves: Sequence[Move]) -> None:
        self.stop()
        for move in moves:
            self.answered.emit(str(as_listed(move)))
            outcome = self.attempt.play(move)
            if isinstance(outcome, Wrong):
                self._refuse_move(outcome, move)
                return
            task = outcome.attempt.task
            if outcome.states[1:] or not (task and isinstance(task.goal, MoveGoal)):
                break
            self.attempt = outcome.attempt
        assert isinstance(outcome, Right)
        self._take(outcome)

    def choose(self, number: int) -> None:
        self.answered.emit(str(number))
        outcome = self.attempt.choose(number)
        if isinstance(outcome, Right):
            self._take(outcome)
            return
        if outcome.shown:
            self._lay_table(self._hidden(outcome.shown), self._move_to(outcome.shown))
            self.table.mark(Marks(halves=True))
        self._object(outcome.why)

    def misplace(self, bone: Bone) -> None:
        """In a pack it is a wrong answer, or trying every bone would be right first time."""
        if self._chapter.is_pack and not self.is_done:
            self.answered.emit(f"{MISFIT}{bone}")
            self._count_as_wrong()

    def show_solution(self) -> None:
        if self.is_pausing and self.table.state.layout != self.attempt.state.layout:
            self.end_pause()
        task = self.attempt.task
        if task is None or self.is_pausing or not self._may_show:
            return
        self.helped.emit()
        if isinstance(task.goal, NumberGoal):
            words = _("The answer is {number}.").format(number=task.goal.right)
        else:
            move, layout = self.attempt.solutions()[0], self.attempt.state.layout
            named = move_words(move, self._names, layout, self._step.learner)
            words = _("Try this: {move}.").format(move=named)
            self.table.mark(Marks(boneyard=True) if isinstance(move, Draw) else Marks(move=move))
        self.panel.advise(words, (), self._offers(task))
        self.panel.set_objection("")
        self._focus(task)
        self.shell.speak(words)

    def _take(self, outcome: Right) -> None:
        self.attempt = outcome.attempt
        self.tried.emit(True)
        self.panel.wait()
        self._act_out(outcome.states)

    def _act_out(self, states: Sequence[Round]) -> None:
        if states:
            self._lay_table(states[0], self._move_to(states[0]))
        if states[1:]:
            self.table.setFocus()
            self.pause(REPLY_SECONDS, partial(self._act_out, states[1:]))
        else:
            self.show()

    def _refuse_move(self, outcome: Wrong, move: Move) -> None:
        """The wrong play stays on the table for a moment, with its sum."""
        if outcome.shown:
            self._lay_table(self._hidden(outcome.shown), move, counted=True)
            self.table.mark(Marks(halves=bool(outcome.shown.rules.multiples)))
            self.pause(_WRONG_SECONDS, self._lay_task)
        else:
            self._lay_task()
        self._object(outcome.why)

    def _count_as_wrong(self) -> None:
        self._may_show = True
        self.tried.emit(False)
        self.panel.allow_show_me(True)

    def _object(self, why: str) -> None:
        self._count_as_wrong()
        self.panel.set_objection(why)
        self.shell.sound("refuse")
        self.shell.speak(why)

    def _ask(self, task: Task) -> None:
        self._lay_task()
        text = self._chapter.shown(task.text)
        typed = isinstance(task.goal, NumberGoal)
        self.panel.ask(text, offers=self._offers(task), typed=typed, picture=task.picture)
        self.panel.allow_show_me(self._may_show)
        self._focus(task)
        self.shell.speak(self.panel.words)

    def _finish(self) -> None:
        state, goal = self.attempt.state, self._step.tasks[-1].goal
        if not self._has_begun or state is self._step.start:
            self._lay_table(state)
        outcome = outcome_sentences(self._step.start, state, self._names)
        if isinstance(goal, NumberGoal) and goal.count == ENDS:
            outcome = outcome or [ends_sentence(state)]
            self.table.mark(Marks(halves=True))
        outcome = [_("That is right!") if self._step.is_question else _("Well done!"), *outcome]
        done = _(self._step.done) if self._step.done else ""
        self.panel.finish(done, outcome, self._step.picture)
        self.table.setFocus()
        self.shell.sound("correct")
        self.shell.speak(" ".join((*outcome, done)))
        self.shell.announce(_("Press Enter to go on."))
        self.finished.emit()

    def _offers(self, task: Task) -> list[Offer]:
        if isinstance(task.goal, NumberGoal):
            return [Offer(str(each), partial(self.choose, each)) for each in task.goal.choices]
        return move_offers(self.attempt.state.legal_moves(), lambda move: self.make([move]))

    def _focus(self, task: Task) -> None:
        moves = self.attempt.state.legal_moves()
        is_by_button = isinstance(task.goal, NumberGoal) or len(self._offers(task)) == len(moves)
        if is_by_button:
            self.panel.take_focus()
        else:
            self.table.setFocus()

    def _lay_task(self) -> None:
        task = self.attempt.task
        assert task is not None
        self._lay_table(self.attempt.state, active=isinstance(task.goal, MoveGoal))
        glow, move = task.glow, self.attempt.shown_move() if task.arrow else None
        self.table.mark(Marks(glow.bones, glow.ends, glow.boneyard, move))

    def _lay_table(
        self, state: Round, move: Move | None = None, *, active: bool = False, counted: bool = False
    ) -> None:
        """While a task waits, only an arrow's task has the table's usual help."""
        view, task = state.view(self._step.learner), self.attempt.task
        asks_number = task is not None and isinstance(task.goal, NumberGoal)
        is_reply = bool(view.events) and view.events[-1].seat != view.seat and not asks_number
        is_unaided = task is not None and not counted and (asks_number or not task.arrow)
        shown = table_state_of(
            view,
            self._names,
            active=active,
            hands=state.hands if self._step.open_hands else None,
            teaching=self._step.open_hands or self.shell.settings.classroom,
            prompt=last_sentence(view, self._names) if is_reply and view.turn is not None else "",
            barred=_("Answer the question beside the table first.")
            if asks_number
            else _("Use the buttons beside the table to go on."),
            scores=view.scores if any(self._step.start.scores) else (),
            unaided=is_unaided,
        )
        self.table.present(shown, move, glide=self._has_begun)
        if self._step.shows_deal and not self._has_begun:
            # Once the screen is laid out, since a change of size would cut the deal short.
            call_soon(self, self._deal)
        self._has_begun = True
        self.table.mark(Marks(join=True))

    def _deal(self) -> None:
        self.table.deal(self.table.state)

    def _shows(self, state: Round) -> bool:
        return self.table.has_state and self.table.state.layout == state.layout

    def _move_to(self, state: Round) -> Move | None:
        """The move to act out, unless its bone is on the table already."""
        move = state.events[-1].move if len(state.events) > len(self._step.start.events) else None
        return None if isinstance(move, Lay) and self._shows(state) else move

    def _hidden(self, state: Round) -> Round:
        """A try that ends the round must not turn the hands up."""
        return replace(state, turn=self._step.learner, result=None)

"""One step of the course Playing well: see an idea used, use it, and then find it unprompted."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from domino_desktop.coach.advice import Case
from domino_desktop.coach.ideas.idea import Idea
from domino_desktop.coach.playing_well import GAME_OF, next_idea, positions_of, step_id
from domino_desktop.coach.puzzles.feedback import idea_feedback
from domino_desktop.coach.puzzles.practice import PosedPuzzle, stored
from domino_desktop.engine.moves import Move
from domino_desktop.text import _
from domino_desktop.text.words import read_aloud
from domino_desktop.ui.screens.puzzles.attempt import Attempt
from domino_desktop.ui.screens.puzzles.puzzle_table import marks_for, table_for
from domino_desktop.ui.screens.puzzles.set_progress import SetProgress
from domino_desktop.ui.shell import routes
from domino_desktop.ui.shell.screen import Screen, Shell
from domino_desktop.ui.table.input.screen_reader import ends_sentence
from domino_desktop.ui.table.move_buttons import button_offers
from domino_desktop.ui.table.table_state import Marks
from domino_desktop.ui.table.table_with_panel import TableScreen
from domino_desktop.ui.widgets.basic import LabelRole, clear, column, label
from domino_desktop.ui.widgets.move_card import case_card, case_words
from domino_desktop.ui.widgets.one_gesture import need_fresh_press
from domino_desktop.ui.widgets.prompt_box import Offer, PromptBox
from domino_desktop.ui.widgets.scrolling import reveal

WATCH, TRY, FIND = range(3)


class IdeaStep(TableScreen):
    panel_width = 340
    idea: Idea
    stage: int
    attempt: Attempt

    def __init__(
        self, shell: Shell, idea: Idea, stage: int = WATCH, attempt: Attempt | None = None
    ) -> None:
        super().__init__(shell)
        self._dots, self._card = SetProgress(self.theme, FIND + 1), column()
        self._name, self._habit = label(role="heading"), label()
        self._task, self.buttons = label(role="strong"), PromptBox(self.theme)
        body = column(self._dots, self._name, self._habit, 4, self._task, self._card, None)
        self.fill_panel([self.header(_("Playing well"))], body, [self.buttons])
        self.table.table_scene.offers_run = False
        self.table.move_chosen.connect(self.answer)
        self.table.confirmed.connect(self.buttons.take_primary)
        self._following: Idea | None = None
        self._begin(idea, stage, attempt)

    def reopen(self) -> Screen:
        return IdeaStep(self.shell, self.idea, self.stage, self.attempt)

    def commands(self) -> dict[str, Callable[[], object]]:
        return {"hint": self._show_answer}

    def answer(self, move: Move, *, shown: bool = False) -> None:
        if self.attempt.is_over:
            return
        self.attempt = replace(self.attempt, last=move, shown=shown)
        right, profile, step = self.attempt.is_over, self.shell.settings.profile, step_id(self.idea)
        if self.stage != WATCH:
            done = right and self.stage == FIND
            self.shell.controller.ask(
                self,
                lambda store: store.note_lesson(
                    profile, step, done=done, tries=int(not shown), shown=int(shown)
                ),
            )
        if not shown:
            self.shell.sound("correct" if right else "refuse")
        self._show(acted=True)

    def _begin(self, idea: Idea, stage: int = WATCH, attempt: Attempt | None = None) -> None:
        puzzle, profile = positions_of(idea)[stage], self.shell.settings.profile
        self.idea, self.stage = idea, stage
        self.attempt = attempt or Attempt(PosedPuzzle(puzzle, stored(puzzle.match, puzzle.kind)))

        def look_ahead(done: frozenset[str]) -> None:
            self._following = next_idea({*done, step_id(idea)}, idea)
            if self.stage == FIND and self.attempt.is_over:
                self._offer()

        self.shell.controller.ask(self, lambda store: store.lessons_done(profile), look_ahead)
        self.table.forget_round()
        self._show()

    def _show(self, *, acted: bool = False) -> None:
        attempt, puzzle = self.attempt, self.attempt.posed.puzzle
        stages = _("Watch how"), _("Try it"), _("On your own")
        self._dots.show_place(
            self.stage, [True] * (self.stage + attempt.is_over), stages[self.stage]
        )
        # The last position is met as it would be in a match, with no idea named.
        prompted = self.stage != FIND or attempt.is_over
        self._name.setText(self.idea.name if prompted else puzzle.question)
        self._habit.setText(self.idea.habit)
        self._habit.setVisible(prompted)
        self._task.setText(self._task_words())
        self._task.setVisible(bool(self._task.text()))
        self._offer()
        state = table_for(attempt)
        state = replace(state, turn=None) if self.stage == WATCH else state
        self.table.present(state, attempt.laid if acted else None, glide=acted)
        self.table.setFocus()
        clear(self._card)
        if isinstance(attempt.last, Move):
            said = self._tell(*self._verdict(), self._case(attempt.last))
            self.table.mark(marks_for(attempt, self._case(attempt.last)))
        else:
            said = self._pose()
        self.shell.speak(said)

    def _pose(self) -> str:
        best = self._case(self.attempt.posed.puzzle.moves[0])
        words = [
            each.text() for each in (self._name, self._habit, self._task) if not each.isHidden()
        ]
        if self.stage == WATCH:
            self.table.mark(Marks(move=best.move, proof=best.lights))
            return read_aloud([*words, self._tell(_("A good player’s move"), "good", best)])
        if self.stage == TRY:
            self.table.mark(Marks(proof=replace(best.lights, ends=())))
        return read_aloud([*words, ends_sentence(self.table.table_scene.plan)])

    def _task_words(self) -> str:
        if self.attempt.is_over:
            return _("That is one more idea for your next match.") * (self.stage == FIND)
        return _("Now you. What is lit on the table is your clue.") * (self.stage == TRY)

    def _case(self, move: Move) -> Case:
        case = idea_feedback(self.attempt.posed.puzzle, move)
        assert case, "in the course, some idea tells the right move from every other"
        return case

    def _verdict(self) -> tuple[str, LabelRole]:
        if not self.attempt.is_over:
            return _("Not quite. Try again."), "bad"
        return (_("A good player’s move") if self.attempt.shown else _("That’s it!")), "good"

    def _tell(self, heading: str, tone: LabelRole, case: Case) -> str:
        """The idea's name heads the panel already, or is being kept back."""
        case = replace(case, idea=None)
        self._card.addWidget(card := case_card(heading, tone, case))
        reveal(card)
        return case_words(heading, case)

    def _offer(self) -> None:
        idea, moves = self.idea, self.attempt.posed.puzzle.match.legal_moves()
        if not self.attempt.is_over and self.stage == WATCH:
            offers = [Offer(_("See it played"), self._show_answer, primary=True)]
        elif not self.attempt.is_over:
            offers = [*button_offers(moves, self.answer), Offer(_("Show me"), self._show_answer)]
        elif self.stage != FIND:
            offers = [Offer(_("Next"), partial(self._begin, idea, self.stage + 1), primary=True)]
        else:
            onward = Offer(_("Back to the lessons"), self.shell.back, primary=True)
            if self._following:
                onward = Offer(_("Next idea"), partial(self._begin, self._following), primary=True)
            practise = partial(self.shell.open, routes.Puzzles(GAME_OF[idea.id], idea.id))
            offers = [onward, Offer(_("Puzzles on this idea"), practise)]
        self.buttons.set(offers=offers)
        need_fresh_press(*self.buttons.buttons)

    def _show_answer(self) -> None:
        self.answer(self.attempt.posed.puzzle.moves[0], shown=True)

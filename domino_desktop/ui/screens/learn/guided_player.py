"""Plays a whole round against the computer, with the coach's advice at every turn."""

from collections.abc import Callable, Sequence

from domino_desktop.coach.advice import Advice, advise
from domino_desktop.coach.ideas.idea import NO_LIGHTS
from domino_desktop.coach.lessons.course import lesson_names
from domino_desktop.coach.lessons.facts import outcome_sentences
from domino_desktop.engine.match import Match
from domino_desktop.engine.moves import Draw, Move
from domino_desktop.play.computer import computer_move
from domino_desktop.text import _
from domino_desktop.text.events import last_sentence, move_words
from domino_desktop.ui.screens.learn.step_panel import StepPanel, move_offers
from domino_desktop.ui.screens.learn.step_player import REPLY_SECONDS, StepPlayer
from domino_desktop.ui.shell.screen import Shell
from domino_desktop.ui.table.table_state import Marks, table_state_of
from domino_desktop.ui.table.view import TableView

_LEARNER = 0


class GuidedPlayer(StepPlayer):
    def __init__(self, shell: Shell, table: TableView, panel: StepPanel, match: Match) -> None:
        super().__init__(shell, table, panel)
        self.match, self._names = match, lesson_names(match.rules)
        self.advised: Move | None = None
        self._proof = NO_LIGHTS
        self._cancel: Callable[[], object] = lambda: None

    @property
    def is_done(self) -> bool:
        return self.match.turn is None

    def show(self) -> None:
        text = _("Play a whole round. The coach suggests a move, but the choice is yours.")
        self.panel.ask(text)
        self.shell.speak(text)
        self._present(None, glide=False)

    def make(self, moves: Sequence[Move]) -> None:
        self.stop()
        for move in moves:
            self.match = self.match.play(move)
        self._present(moves[-1])

    def show_solution(self) -> None:
        if move := self.advised:
            self._mark(move)
            self.shell.speak(self._suggestion(move))

    def stop(self) -> None:
        super().stop()
        self._cancel()

    def _present(self, move: Move | None, *, glide: bool = True) -> None:
        view, names = self.match.view(_LEARNER), self._names
        latest = last_sentence(view, names) if view.turn is not None else ""
        state = table_state_of(
            view,
            names,
            prompt=latest,
            teaching=self.shell.settings.classroom,
            scores=view.scores,
        )
        self.table.present(state, move, glide=glide)
        self.table.mark(Marks(join=True))
        self.table.setFocus()
        self.advised = None
        self.panel.wait()
        self.panel.allow_show_me(False)
        if move and latest:
            self.shell.announce(latest)
        if view.turn is None:
            self._finish()
        elif view.turn == _LEARNER:
            self._ask()
        else:
            self.pause(REPLY_SECONDS, self._let_computer_move)

    def _let_computer_move(self) -> None:
        job = computer_move(self.match)
        self._cancel = self.shell.controller.work(self, job, lambda move: self.make([move]))

    def _ask(self) -> None:
        offers = move_offers(self.match.legal_moves(), lambda move: self.make([move]))

        def show(advice: Advice) -> None:
            self.advised, reasons = advice.best.move, advice.best.reasons
            self.panel.advise(self._suggestion(self.advised), reasons, offers)
            self.panel.allow_show_me(True)
            self._proof = advice.best.lights
            self._mark(self.advised)
            # The first advice comes too soon for a voice to have finished the task.
            task = [] if self.match.round.events else [self.panel.words]
            said = *task, self._suggestion(self.advised), *reasons
            self.shell.speak(" ".join(said))

        self.panel.advise("", (), offers)
        job = advise(self.match.view(), self._names)
        self._cancel = self.shell.controller.work(self, job, show)

    def _mark(self, move: Move) -> None:
        self.table.mark(
            Marks(boneyard=True) if isinstance(move, Draw) else Marks(move=move, proof=self._proof)
        )

    def _suggestion(self, move: Move) -> str:
        named = move_words(move, self._names, self.match.round.layout, _LEARNER)
        return _("Try this: {move}.").format(move=named)

    def _finish(self) -> None:
        state = self.match.round
        outcome = outcome_sentences(state, state, self._names)
        done = _("That was a whole round. A match is more of the same.")
        self.panel.finish(done, outcome)
        self.shell.sound("correct")
        self.shell.speak(" ".join((*outcome, done)))
        self.shell.announce(_("Press Enter to go on."))
        self.finished.emit()

"""Plays a whole round against the computer, with the coach's advice at every turn."""

from collections.abc import Callable, Generator, Sequence

from domino_desktop.coach.advice import Advice, advise
from domino_desktop.coach.ideas.idea import NO_LIGHTS
from domino_desktop.coach.lessons.course import lesson_names
from domino_desktop.engine.moves import Draw, Move
from domino_desktop.engine.view import SeatView
from domino_desktop.play.practice_round import LEARNER, PracticeRound, Seen
from domino_desktop.text import _
from domino_desktop.text.events import last_sentence, move_words
from domino_desktop.ui.screens.learn.step_panel import StepPanel, move_offers
from domino_desktop.ui.screens.learn.step_player import REPLY_SECONDS, StepPlayer
from domino_desktop.ui.shell.services import Services
from domino_desktop.ui.table.table_state import Marks, table_state_of
from domino_desktop.ui.table.view import TableView


class GuidedPlayer(StepPlayer):
    def __init__(
        self, shell: Services, table: TableView, panel: StepPanel, practice: PracticeRound
    ) -> None:
        super().__init__(shell, table, panel)
        self.practice = practice
        self.view: SeatView | None = None
        """None while the controller's answer is awaited, when the table takes no move."""
        self.advised: Move | None = None
        self._proof = NO_LIGHTS
        self._cancel: Callable[[], object] = lambda: None

    @property
    def is_done(self) -> bool:
        return self.view is not None and self.view.turn is None

    def show(self) -> None:
        text = _("Play a whole round. The coach suggests a move, but the choice is yours.")
        self.panel.ask(text)
        self.shell.speak(text)
        self._follow(self.practice.playing())

    def make(self, moves: Sequence[Move]) -> None:
        if self.view and self.view.own_turn:
            self._follow(self.practice.playing(moves))

    def show_solution(self) -> None:
        if move := self.advised:
            self._mark(move)
            self.shell.speak(self._suggestion(move))

    def stop(self) -> None:
        super().stop()
        self._cancel()

    def _follow(self, job: Generator[None, None, Seen]) -> None:
        self.stop()
        self.view = self.advised = None
        self._cancel = self.shell.controller.work(self, job, self._present)

    def _present(self, seen: Seen) -> None:
        self.view = view = seen.view
        move, names = seen.move, lesson_names(view.rules)
        latest = last_sentence(view, names) if view.turn is not None else ""
        state = table_state_of(
            view,
            names,
            prompt=latest,
            teaching=self.shell.settings.classroom,
            scores=view.scores,
        )
        self.table.present(state, move, glide=move is not None)
        self.table.mark(Marks(join=True))
        self.table.setFocus()
        self.panel.wait()
        self.panel.allow_show_me(False)
        if move and latest:
            self.shell.announce(latest)
        if view.turn is None:
            self._finish(seen.outcome)
        elif view.turn == LEARNER:
            self._ask(view)
        else:
            self.pause(REPLY_SECONDS, lambda: self._follow(self.practice.replying()))

    def _ask(self, view: SeatView) -> None:
        offers = move_offers(view.legal_moves(), lambda move: self.make([move]))

        def show(advice: Advice) -> None:
            self.advised, reasons = advice.best.move, advice.best.reasons
            self.panel.advise(self._suggestion(self.advised), reasons, offers)
            self.panel.allow_show_me(True)
            self._proof = advice.best.lights
            self._mark(self.advised)
            # The first advice comes too soon for a voice to have finished the task.
            task = [] if view.events else [self.panel.words]
            said = *task, self._suggestion(self.advised), *reasons
            self.shell.speak(" ".join(said))

        self.panel.advise("", (), offers)
        job = advise(view, lesson_names(view.rules))
        self._cancel = self.shell.controller.work(self, job, show)

    def _mark(self, move: Move) -> None:
        self.table.mark(
            Marks(boneyard=True) if isinstance(move, Draw) else Marks(move=move, proof=self._proof)
        )

    def _suggestion(self, move: Move) -> str:
        assert self.view
        named = move_words(move, lesson_names(self.view.rules), self.view.layout, LEARNER)
        return _("Try this: {move}.").format(move=named)

    def _finish(self, outcome: Sequence[str]) -> None:
        done = _("That was a whole round. A match is more of the same.")
        self.panel.finish(done, outcome)
        self.shell.sound("correct")
        self.shell.speak(" ".join((*outcome, done)))
        self.shell.announce(_("Press Enter to go on."))
        self.finished.emit()

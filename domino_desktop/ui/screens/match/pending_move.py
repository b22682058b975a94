"""A person's move on its way to the controller, past any blunder check and any question."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QObject, Signal

from domino_desktop.coach.advice import Weighing, weigh
from domino_desktop.coach.grades import Grade
from domino_desktop.engine.choices import Multiples
from domino_desktop.engine.end_points import Count
from domino_desktop.engine.match import Aid
from domino_desktop.engine.moves import Lay, Move, Muggins
from domino_desktop.engine.view import SeatView
from domino_desktop.play.forced_moves import has_claiming, moves_but_the_call
from domino_desktop.play.messages import MakeMove, Snapshot, UseAid
from domino_desktop.text import _
from domino_desktop.text.names import Names
from domino_desktop.text.words import sum_of
from domino_desktop.ui.screens.match.question import Question
from domino_desktop.ui.screens.match.totals import numbers_to_call, right_call, totals_to_practise
from domino_desktop.ui.shell.screen import Shell
from domino_desktop.ui.widgets.prompt_box import Offer


class Waiting(Enum):
    FOR_CHECK = auto()
    FOR_SNAPSHOT = auto()


class PendingMove(QObject):
    changed = Signal()
    """A question was asked, or its move was withdrawn."""
    miscalled = Signal(int)
    """A number was called that is not the score."""

    def __init__(self, parent: QObject, shell: Shell) -> None:
        super().__init__(parent)
        self._shell = shell
        self.state: Waiting | Question | None = None
        """What the move waits for. While there is one, no other move or hint may begin."""
        self._cancel_check: Callable[[], None] = lambda: None
        self._warned: dict[Move, Question] = {}

    @property
    def question(self) -> Question | None:
        return self.state if isinstance(self.state, Question) else None

    @property
    def _snapshot(self) -> Snapshot:
        assert self._shell.snapshot
        return self._shell.snapshot

    def submit(self, move: Move) -> None:
        view = self._snapshot.view
        unchecked = move == Muggins() or len(moves_but_the_call(view)) == 1
        if unchecked or not self._shell.settings.aid_blunders:
            self._count(move)
        elif move in self._warned:
            self._ask(self._warned[move])
        else:
            self.state = Waiting.FOR_CHECK
            names = Names.of(view.rules, self._snapshot.players).seen_by(view.seat)
            job = weigh(view, move, names)
            self._cancel_check = self._shell.controller.work(self, job, partial(self._warn, move))

    def submit_run(self, run: Sequence[Move]) -> None:
        """A run is the person's own plan for the whole turn, so no one bone of it is checked."""
        self._send(*run)

    def withdraw(self) -> None:
        self.state = None
        self.changed.emit()

    def clear(self) -> None:
        """For each new snapshot."""
        self._cancel_check()
        self.state, self._warned = None, {}

    def _warn(self, move: Move, weighing: Weighing) -> None:
        verdict = weighing.verdict
        if verdict is None or verdict.grade is not Grade.BLUNDER:
            self._count(move)
            return
        self._shell.controller.send(UseAid(Aid.HINTS))
        offers = [
            Offer(_("Think again"), self.withdraw, primary=True),
            Offer(_("Play it anyway"), partial(self._count, move)),
        ]
        why = weighing.warning
        self._warned[move] = Question(move, _("Are you sure?"), why, offers, is_warning=True)
        self._ask(self._warned[move])

    def _count(self, move: Move) -> None:
        view = self._snapshot.view
        if not isinstance(move, Lay) or (count := view.count_after(move)) is None:
            self._send(move)
        elif has_claiming(view.rules):
            self._ask_claim(view, move, count)
        elif self._shell.settings.aid_counting and view.rules.multiples is not Multiples.HEADERS:
            question = _("What will the ends add up to?")
            self._ask_total(move, count, totals_to_practise(view, move, count), question)
        else:
            self._send(move)

    def _ask_claim(self, view: SeatView, move: Lay, count: Count) -> None:
        """It is asked after every bone, and only once, so that it tells nothing."""
        headers = view.rules.multiples is Multiples.HEADERS

        def call(number: int) -> None:
            right = number == right_call(view.rules, count)
            if number and not (right and count.points):
                self.miscalled.emit(number)
            self._send(replace(move, missed=bool(count.points) and not right))

        offers = [Offer(str(each), partial(call, each)) for each in numbers_to_call(view, count)]
        offers.append(Offer(_("No score"), partial(call, 0), primary=True))
        text = (
            _("If this is a header, call its points.")
            if headers
            else _("If the ends score, call their total.")
        )
        self._ask(Question(move, _("Your call"), text, offers, call))

    def _ask_total(self, move: Move, count: Count, totals: list[int], question: str) -> None:
        def answer(called: int) -> None:
            if called == count.total:
                self._shell.announce(_("Right: {sum}.").format(sum=sum_of(count.terms)))
                self._shell.sound("correct")
                self._send(move)
                return
            self._shell.sound("refuse")
            terms = " + ".join(map(str, count.terms))
            again = _("Not {called}. Add them up: {terms}.").format(called=called, terms=terms)
            self._ask_total(move, count, [each for each in totals if each != called], again)

        offers = [Offer(str(total), partial(answer, total)) for total in totals]
        self._ask(Question(move, _("Call the total"), question, offers, answer))

    def _ask(self, question: Question) -> None:
        self.state = question
        self.changed.emit()

    def _send(self, move: Move, *then: Move) -> None:
        self.state = Waiting.FOR_SNAPSHOT
        self._shell.controller.send(MakeMove(self._snapshot.revision, move, then))

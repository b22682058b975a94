"""A person's move on its way to the controller, past any blunder check and any question."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QObject, Signal

from domino_desktop.ai.analysis import MoveValue, analyse
from domino_desktop.coach.grades import Grade, judge
from domino_desktop.engine.match import Aid
from domino_desktop.engine.moves import Lay, Lead, Move, Play
from domino_desktop.engine.scoring import Count
from domino_desktop.engine.view import SeatView
from domino_desktop.play.messages import MakeMove, Snapshot, UseAid
from domino_desktop.text import _
from domino_desktop.text.words import sum_of
from domino_desktop.ui.look.prompt_box import Offer
from domino_desktop.ui.screen import Shell


class Waiting(Enum):
    FOR_CHECK = auto()
    FOR_SNAPSHOT = auto()


@dataclass(frozen=True, slots=True)
class Question:
    move: Move
    title: str
    text: str
    offers: Sequence[Offer]
    take_number: Callable[[int], object] | None = None
    """Given where the answer is a number, which may be typed."""


class PendingMove(QObject):
    changed = Signal()
    """A question was asked, or its move was withdrawn."""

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
        if not self._shell.settings.aid_blunders or len(view.legal_moves()) == 1:
            self._count(move)
        elif move in self._warned:
            self._ask(self._warned[move])
        else:
            self.state = Waiting.FOR_CHECK
            job = analyse(view, judged=move)
            self._cancel_check = self._shell.controller.work(self, job, partial(self._warn, move))

    def withdraw(self) -> None:
        self.state = None
        self.changed.emit()

    def clear(self) -> None:
        """For each new snapshot."""
        self._cancel_check()
        self.state, self._warned = None, {}

    def _warn(self, move: Move, values: tuple[MoveValue, ...]) -> None:
        verdict = judge(values, move)
        if verdict is None or verdict.grade is not Grade.BLUNDER:
            self._count(move)
            return
        self._shell.controller.send(UseAid(Aid.HINTS))
        offers = [
            Offer(_("Think again"), self.withdraw, primary=True),
            Offer(_("Play it anyway"), partial(self._count, move)),
        ]
        why = _("Another move gives you a much better chance of winning.")
        self._warned[move] = Question(move, _("Are you sure?"), why, offers)
        self._ask(self._warned[move])

    def _count(self, move: Move) -> None:
        view, practising = self._snapshot.view, self._shell.settings.aid_counting
        if practising and isinstance(move, Lead | Play) and (count := view.count_after(move)):
            question = _("What will the ends add up to?")
            self._ask_total(move, count, _totals_to_offer(view, move, count), question)
        else:
            self._send(move)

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

    def _send(self, move: Move) -> None:
        self.state = Waiting.FOR_SNAPSHOT
        self._shell.controller.send(MakeMove(self._snapshot.revision, move))


def _totals_to_offer(view: SeatView, move: Lay, count: Count) -> list[int]:
    """The right total among the slips that people make."""
    slips = [count.total - move.bone.high, view.layout.total + move.bone.pips, view.layout.total]
    near = [count.total + step for step in (1, -1, 2, -2, 3)]
    random.Random(len(view.events)).shuffle(near)
    totals = dict.fromkeys(total for total in (count.total, *slips, *near) if total >= 0)
    return sorted(list(totals)[:4])

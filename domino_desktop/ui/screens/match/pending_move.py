"""A person's move on its way to the controller, past any blunder check and any question."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from domino_desktop.coach.advice import Case, Weighing, weigh
from domino_desktop.coach.grades import Grade
from domino_desktop.engine.choices import Multiples
from domino_desktop.engine.end_points import Count
from domino_desktop.engine.layout import Layout
from domino_desktop.engine.match import Aid
from domino_desktop.engine.moves import Lay, Move, Muggins
from domino_desktop.engine.view import SeatView
from domino_desktop.play.forced_moves import has_claiming, moves_but_the_call
from domino_desktop.play.messages import MakeMove, Snapshot, UseAid
from domino_desktop.text import _
from domino_desktop.text.events import move_words
from domino_desktop.text.names import Names
from domino_desktop.text.words import sum_of
from domino_desktop.ui.screens.match.totals import numbers_to_call, right_call, totals_to_practise
from domino_desktop.ui.shell.services import Services
from domino_desktop.ui.table.table_state import Marks
from domino_desktop.ui.table.view import TableView
from domino_desktop.ui.widgets.prompt_box import IdeaName, Offer, PromptBox


@dataclass(frozen=True, slots=True)
class Question:
    """What a move waits for: an answer to a warning, or a number to call."""

    move: Move
    title: str
    text: str
    offers: Sequence[Offer]
    take_number: Callable[[int], object] | None = None
    """Given where the answer is a number, which may be typed."""
    warning: Case | None = None

    @property
    def caption(self) -> str:
        return self.title if self.warning else self.text

    @property
    def marks(self) -> Marks:
        if self.warning:
            return Marks(move=self.move, warning=True, proof=self.warning.lights)
        return Marks(move=self.move, pending=True)

    def ask_in(self, box: PromptBox, *, on_the_table: bool) -> None:
        """A card on the table must be small, so there the caption alone asks for a number."""
        title, lines = ("", []) if self.take_number and on_the_table else (self.title, [self.text])
        if self.warning and self.warning.idea:
            lines = [IdeaName(self.warning.idea.name), *self.warning.sentences]
        box.set(title, lines, self.offers, number=self.take_number, is_question=True)
        box.take_focus()

    def spoken(self, names: Names, layout: Layout) -> str:
        asked = f"{self.title} {self.text}" if self.warning else self.text
        return f"{move_words(self.move, names, layout)}. {asked}"


class PendingMove:
    """The table holds the move while it is in flight, and a `Question` while it is asked about."""

    def __init__(
        self,
        services: Services,
        table: TableView,
        ask: Callable[[Question | None], object],
        miscalled: Callable[[int, int], object],
    ) -> None:
        """`ask` is given None to withdraw the move, and `miscalled` a seat and its false call."""
        self._services, self._table, self._ask, self._miscalled = services, table, ask, miscalled
        self._cancel_check: Callable[[], None] = lambda: None
        self._warned: dict[Move, Question] = {}
        self._snapshot: Snapshot

    def submit(self, snapshot: Snapshot, move: Move) -> None:
        self._snapshot, view = snapshot, snapshot.view
        self._table.move_in_flight = move
        unchecked = move == Muggins() or len(moves_but_the_call(view)) == 1
        if unchecked or not self._services.settings.aid_blunders:
            self._count(move)
        elif move in self._warned:
            self._ask(self._warned[move])
        else:
            job = weigh(view, move, Names.of(view.rules, snapshot.players).seen_by(view.seat))
            warn = partial(self._warn, move)
            self._cancel_check = self._services.controller.work(self._table, job, warn)

    def submit_run(self, snapshot: Snapshot, run: Sequence[Move]) -> None:
        """A run is the person's own plan for the whole turn, so no one bone of it is checked."""
        self._snapshot = snapshot
        self._send(*run)

    def cancel(self) -> None:
        self._cancel_check()
        self._warned = {}

    def _warn(self, move: Move, weighing: Weighing) -> None:
        verdict, warning = weighing.verdict, weighing.warning
        if verdict is None or warning is None or verdict.grade is not Grade.BLUNDER:
            self._count(move)
            return
        self._services.controller.send(UseAid(Aid.HINTS))
        offers = [
            Offer(_("Think again"), partial(self._ask, None), primary=True),
            Offer(_("Play it anyway"), partial(self._count, move)),
        ]
        why = " ".join(warning.reasons)
        self._warned[move] = Question(move, _("Are you sure?"), why, offers, warning=warning)
        self._ask(self._warned[move])

    def _count(self, move: Move) -> None:
        view = self._snapshot.view
        if not isinstance(move, Lay) or (count := view.count_after(move)) is None:
            self._send(move)
        elif has_claiming(view.rules):
            self._ask_claim(view, move, count)
        elif self._services.settings.aid_counting and view.rules.multiples is not Multiples.HEADERS:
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
                self._miscalled(view.seat, number)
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
                self._services.announce(_("Right: {sum}.").format(sum=sum_of(count.terms)))
                self._services.sound("correct")
                self._send(move)
                return
            self._services.sound("refuse")
            terms = " + ".join(map(str, count.terms))
            again = _("Not {called}. Add them up: {terms}.").format(called=called, terms=terms)
            self._ask_total(move, count, [each for each in totals if each != called], again)

        offers = [Offer(str(total), partial(answer, total)) for total in totals]
        self._ask(Question(move, _("Call the total"), question, offers, answer))

    def _send(self, move: Move, *then: Move) -> None:
        self._table.move_in_flight = move
        self._services.controller.send(MakeMove(self._snapshot.revision, move, then))

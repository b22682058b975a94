"""The coach at the table: a hint, in Classroom the computer's reasons, and a partner's answer."""

from collections.abc import Callable, Generator, Sequence
from functools import partial
from typing import NamedTuple

from domino_desktop.ai.search.chains import best_chain
from domino_desktop.coach.advice import Advice, Case, Weighing, advise, weigh
from domino_desktop.coach.grades import distinct
from domino_desktop.coach.ideas.hubs import plan_the_train
from domino_desktop.coach.partner_talk import answer_to, breaches, question_on
from domino_desktop.engine.bones import pips_of
from domino_desktop.engine.match import Aid
from domino_desktop.engine.moves import Play
from domino_desktop.engine.view import SeatView
from domino_desktop.play.messages import Snapshot, UseAid
from domino_desktop.text import _
from domino_desktop.text.events import event_lines, move_words
from domino_desktop.text.names import Names
from domino_desktop.text.words import bones_words, named, pips_words, read_aloud
from domino_desktop.ui.shell.services import Services
from domino_desktop.ui.table.table_state import Marks
from domino_desktop.ui.table.view import TableView
from domino_desktop.ui.widgets.local import percent_words
from domino_desktop.ui.widgets.prompt_box import IdeaName, Offer, PromptBox, Subtitle
from domino_desktop.ui.widgets.sheet import tell

_MOST_VALUED = 5


class _Page(NamedTuple):
    """One thing that a hint shows. The others are a click away, each by its `button`."""

    button: str
    title: str
    lines: Sequence[str]
    marks: Marks


class Hints:
    def __init__(
        self, shell: Services, table: TableView, prompt_box: PromptBox, names: Names
    ) -> None:
        self._shell, self._table, self._prompt_box, self._names = shell, table, prompt_box, names
        self._cancel_search: Callable[[], None] = lambda: None
        self._pages: list[_Page] = []
        self._page = 0
        self._by_key = False

    def cancel(self) -> None:
        self._cancel_search()
        if self._pages:
            self._prompt_box.set()
        self._pages = []

    def show(self, view: SeatView, *, by_key: bool = False) -> None:
        """Asked for again, it turns to its next page."""
        self._by_key = by_key
        if self._pages:
            self._turn_to((self._page + 1) % len(self._pages))
            return
        self.cancel()
        self._shell.controller.send(UseAid(Aid.HINTS))
        self._prompt_box.set(lines=[_("Thinking…")])
        job, done = advise(view, self._names), partial(self._show_advice, view)
        self._cancel_search = self._shell.controller.work(self._table, job, done)

    def show_again(self) -> None:
        """Any hint that was on show when the table was redrawn."""
        if self._pages:
            self._turn_to(self._page)

    def explain_computer(self, snapshot: Snapshot) -> None:
        seen, view = snapshot.mover_view, snapshot.view
        # A reason would give away a missed score that can still be caught.
        if seen is None or view.turn is None or view.turn_state.missed:
            return
        if len(seen.legal_moves()) == 1 and not view.events[-1].awards:
            return

        def show(weighing: Weighing) -> None:
            title = event_lines(view, self._names)[-1].text
            lines = _lines_of(weighing.made)
            if weighing.verdict and weighing.verdict.is_fault:
                better = _("A better move: {move}").format(move=weighing.best.title)
                lines += Subtitle(better), *_lines_of(weighing.best)
            self._prompt_box.set(title, lines)
            self._table.mark(Marks(proof=weighing.made.lights))
            self._say(*lines)

        job = weigh(seen, view.events[-1].move, self._names)
        self._cancel_search = self._shell.controller.work(self._table, job, show)

    def questions_for_partner(self, snapshot: Snapshot) -> list[Offer]:
        """After a round in which the computer covered its partner's suit without need."""
        names, shell = self._names.seen_by(snapshot.view.seat), self._shell
        found = [each for each in breaches(snapshot.view) if snapshot.players[each.view.seat].level]
        if not found:
            return []

        def answers() -> Generator[None, None, str]:
            said = []
            for breach in found:
                said.append((yield from answer_to(breach, names)))
            return "\n\n".join(said)

        question = question_on(found[0], names)

        def show(answer: str) -> None:
            tell(self._table, shell.theme, question, answer)
            shell.speak(answer)

        return [Offer(question, lambda: shell.controller.work(self._table, answers(), show))]

    def _show_advice(self, view: SeatView, advice: Advice) -> None:
        best = advice.best
        title = _("Hint: {move}").format(move=best.title)
        ghosts = best.ghosts if len(best.ghosts) > 1 else ()
        marks = Marks(move=best.move, ghosts=ghosts, proof=best.lights)
        self._pages = [_Page(_("Best move"), title, _lines_of(best), marks)]
        if len(valued := distinct(advice.values)) > 1:
            names = self._names.seen_by(view.seat)
            chances = [
                named(move_words(each.move, names, view.layout), percent_words(each.value))
                for each in valued[:_MOST_VALUED]
            ]
            heading = _("Chance of winning the match after each move:")
            self._pages.append(_Page(_("More"), heading, chances, marks))
        chain = best_chain(view)
        if len(chain) > 1:
            now = view.seat in view.turn_state.first_turns and chain[0] == best.move
            self._pages.insert(0 if now else 1, _chain_page(view, chain))
        self._turn_to(0)

    def _turn_to(self, at: int) -> None:
        self._page, page = at, self._pages[at]
        offers = [
            Offer(each.button, partial(self._turn_to, other))
            for other, each in enumerate(self._pages)
            if other != at
        ]
        self._table.setFocus()
        self._table.mark(page.marks)
        self._table.move_input.follow_hint(by_key=self._by_key)
        self._prompt_box.set(page.title, page.lines, offers, in_a_row=True)
        self._say(page.title, *page.lines)

    def _say(self, *lines: str) -> None:
        self._shell.speak(read_aloud(lines))


def _lines_of(case: Case) -> list[str]:
    name = [IdeaName(case.idea.name)] if case.idea else []
    return [*name, " ".join(case.sentences)]


def _chain_page(view: SeatView, chain: tuple[Play, ...]) -> _Page:
    line = _("It lays {bones} on your train, and sheds {pips}.").format(
        bones=bones_words(len(chain)), pips=pips_words(pips_of([play.bone for play in chain]))
    )
    first = chain[0] if chain[0] in view.legal_moves() else None
    return _Page(
        _("Best run"),
        _("Your best run"),
        [IdeaName(plan_the_train.name), line],
        Marks(move=first, ghosts=chain),
    )

"""The coach at the table: a hint with its reasons, and in Classroom the computer's reasons."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from domino_desktop.ai.search.chains import best_chain
from domino_desktop.coach.advice import Advice, Case, Weighing, advise, weigh
from domino_desktop.engine.bones import pips_of
from domino_desktop.engine.match import Aid
from domino_desktop.engine.moves import Play
from domino_desktop.engine.view import SeatView
from domino_desktop.play.messages import Snapshot, UseAid
from domino_desktop.text import _
from domino_desktop.text.events import event_lines
from domino_desktop.text.names import Names
from domino_desktop.text.words import bones_words, pips_words, read_aloud
from domino_desktop.ui.shell.services import Services
from domino_desktop.ui.table.table_state import Marks
from domino_desktop.ui.table.view import TableView
from domino_desktop.ui.widgets.prompt_box import Offer, PromptBox, Subtitle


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
        if seen is None or len(seen.legal_moves()) == 1 or view.turn is None:
            return

        def show(weighing: Weighing) -> None:
            title = event_lines(view, self._names, hide_miss=True)[-1].text
            lines = list(weighing.made.sentences)
            if weighing.verdict and weighing.verdict.is_fault:
                better = _("A better move: {move}").format(move=weighing.best.title)
                lines += Subtitle(better), *(weighing.best.sentences or [weighing.margin])
            self._prompt_box.set(title, lines or [weighing.margin])
            self._shell.announce(read_aloud(lines))

        job = weigh(seen, view.events[-1].move, self._names)
        self._cancel_search = self._shell.controller.work(self._table, job, show)

    def _show_advice(self, view: SeatView, advice: Advice) -> None:
        self._pages = [_page_of(advice.best, _("Best move"), _("Hint: {move}"))]
        if advice.runner_up:
            page = _page_of(advice.runner_up, _("Next best"), _("Next best: {move}"))
            # The margin is told from the best move's side, so it stands under that move's name.
            margin = Subtitle(_("Hint: {move}").format(move=advice.best.title)), advice.margin
            self._pages.append(page._replace(lines=[*page.lines, *margin]))
        chain = best_chain(view)
        if len(chain) > 1:
            now = view.seat in view.turn_state.first_turns and chain[0] == advice.best.move
            self._pages.insert(0 if now else len(self._pages), _chain_page(view, chain))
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
        self._shell.announce(read_aloud((page.title, *page.lines)))


def _page_of(case: Case, button: str, title: str) -> _Page:
    ghosts = case.ghosts if len(case.ghosts) > 1 else ()
    marks = Marks(move=case.move, ghosts=ghosts)
    return _Page(button, title.format(move=case.title), case.sentences, marks)


def _chain_page(view: SeatView, chain: tuple[Play, ...]) -> _Page:
    line = _("It lays {bones} on your train, and sheds {pips}.").format(
        bones=bones_words(len(chain)), pips=pips_words(pips_of([play.bone for play in chain]))
    )
    first = chain[0] if chain[0] in view.legal_moves() else None
    return _Page(_("Best run"), _("Your best run"), [line], Marks(move=first, ghosts=chain))

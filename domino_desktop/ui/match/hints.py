"""A hint: the coach's move, marked on the table, with its reasons beside it."""

from collections.abc import Callable

from domino_desktop.ai.analysis import MoveValue, analyse
from domino_desktop.coach.sentences import explain
from domino_desktop.engine.match import Aid
from domino_desktop.engine.view import SeatView
from domino_desktop.play.messages import Snapshot, UseAid
from domino_desktop.text import _
from domino_desktop.text.events import last_sentence, move_words
from domino_desktop.text.names import Names
from domino_desktop.ui.look.prompt_box import PromptBox
from domino_desktop.ui.screen import Shell
from domino_desktop.ui.table.table_state import Marks
from domino_desktop.ui.table.view import TableView


class Hints:
    def __init__(self, shell: Shell, table: TableView, prompt_box: PromptBox, names: Names) -> None:
        self._names = names
        self._shell, self._table, self._prompt_box = shell, table, prompt_box
        self.cancel: Callable[[], None] = lambda: None

    def show(self, view: SeatView) -> None:
        names = self._names.seen_by(view.seat)

        def show(values: tuple[MoveValue, ...]) -> None:
            move = values[0].move
            title = _("Hint: {move}").format(move=move_words(move, names, view.layout, view.seat))
            reasons = explain(view, move, names.seats)
            self._table.mark(Marks(move=move))
            self._prompt_box.set(title, reasons)
            self._shell.announce(" ".join((f"{title}.", *reasons)))

        self.cancel()
        self._shell.controller.send(UseAid(Aid.HINTS))
        self._prompt_box.set(lines=[_("Thinking…")])
        self.cancel = self._shell.controller.work(self._table, analyse(view), show)

    def explain_computer(self, snapshot: Snapshot) -> None:
        seen, view = snapshot.mover_view, snapshot.view
        if seen and len(seen.legal_moves()) > 1 and view.turn is not None:
            reasons = explain(seen, view.events[-1].move, self._names.seats, searched=False)
            self._prompt_box.set(last_sentence(view, self._names), reasons)

"""What the review and the puzzles share: a card for a move, and buttons for moves with no bone."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtWidgets import QFrame

from domino_desktop.coach.advice import Case
from domino_desktop.engine.moves import Move, Muggins, Partner, Pass, Stop
from domino_desktop.text import N_, _
from domino_desktop.ui.look.prompt_box import Offer
from domino_desktop.ui.look.theme import GAP
from domino_desktop.ui.look.widgets import LabelRole, Part, column, frame, label, row

_CALLS: dict[Move, str] = {
    Pass(): N_("Pass"),
    Partner(): N_("Partner leads"),
    Stop(): N_("Stop here"),
    Muggins(): N_("Muggins!"),
}


def case_card(heading: str, tone: LabelRole, case: Case, *extras: Part) -> QFrame:
    """A move under a word on it, with the sentences that are about it. `extras` stand beside it."""
    title = case.title[:1].upper() + case.title[1:]
    sentences = (label(sentence) for sentence in case.sentences)
    head = row(*extras)
    head.insertLayout(0, column(label(heading, tone), label(title, "strong"), gap=0), 1)
    return frame(column(head, *sentences, gap=4, margin=GAP + 2), "well")


def case_words(heading: str, case: Case) -> str:
    """The same, for a screen reader."""
    return " ".join((heading.rstrip(".!") + ".", f"{case.title}.", *case.sentences))


def call_offers(legal: Iterable[Move], make: Callable[[Move], object]) -> list[Offer]:
    """For the legal moves that cannot be made on the table itself."""
    return [Offer(_(_CALLS[move]), partial(make, move)) for move in legal if move in _CALLS]

"""A card that shows a move with the coach's sentences about it, for the review and the puzzles."""

from PySide6.QtWidgets import QFrame

from domino_desktop.coach.advice import Case
from domino_desktop.ui.art.theme import GAP
from domino_desktop.ui.widgets.basic import LabelRole, Part, column, frame, label, row


def case_card(heading: str, tone: LabelRole, case: Case, *extras: Part) -> QFrame:
    """A move under a word on it, with the sentences that are about it. `extras` stand beside it."""
    title = case.title[:1].upper() + case.title[1:]
    name = [label(case.idea.name, "idea")] if case.idea else []
    said = label(" ".join(case.sentences))
    head = row(*extras)
    head.insertLayout(0, column(label(heading, tone), label(title, "strong"), gap=0), 1)
    return frame(column(head, *name, said, gap=4, margin=GAP + 2), "well")


def case_words(heading: str, case: Case) -> str:
    """The same, for a screen reader."""
    return " ".join((heading.rstrip(".!") + ".", f"{case.title}.", *case.reasons))

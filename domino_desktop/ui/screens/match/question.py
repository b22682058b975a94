"""A question that a move waits for: a warning, or a number to call."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from domino_desktop.engine.layout import Layout
from domino_desktop.engine.moves import Move
from domino_desktop.text.events import move_words
from domino_desktop.text.names import Names
from domino_desktop.ui.table.table_state import Marks
from domino_desktop.ui.widgets.prompt_box import Offer, PromptBox


@dataclass(frozen=True, slots=True)
class Question:
    move: Move
    title: str
    text: str
    offers: Sequence[Offer]
    take_number: Callable[[int], object] | None = None
    """Given where the answer is a number, which may be typed."""
    is_warning: bool = False

    @property
    def caption(self) -> str:
        return self.title if self.is_warning else self.text

    @property
    def marks(self) -> Marks:
        return Marks(move=self.move, warning=self.is_warning, pending=not self.is_warning)

    def ask_in(self, box: PromptBox, *, on_the_table: bool) -> None:
        """A card on the table must be small, so there the caption alone asks for a number."""
        title, lines = ("", []) if self.take_number and on_the_table else (self.title, [self.text])
        box.set(title, lines, self.offers, number=self.take_number, is_question=True)
        box.take_focus()

    def spoken(self, names: Names, layout: Layout) -> str:
        asked = f"{self.title} {self.text}" if self.is_warning else self.text
        return f"{move_words(self.move, names, layout)}. {asked}"

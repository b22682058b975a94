"""The foot of a side panel, where the game says what comes next and offers the buttons for it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtWidgets import QPushButton, QWidget

from domino_desktop.ui.look.cards import Tiles
from domino_desktop.ui.look.theme import GAP, Theme
from domino_desktop.ui.look.widgets import button, clear, column, emblem, frame, label, row


class Offer(NamedTuple):
    text: str
    action: Callable[[], object]
    primary: bool = False


class PromptBox(QWidget):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme, self._column = theme, column(gap=6)
        self.offers: Sequence[Offer] = ()
        self.buttons: list[QPushButton] = []
        self.setLayout(self._column)

    def set(
        self,
        title: str = "",
        lines: Sequence[str] = (),
        offers: Sequence[Offer] = (),
        *,
        in_a_row: bool = False,
        icon: str = "",
    ) -> None:
        """An `icon` stands beside the words, and makes a heading of the title."""
        clear(self._column)
        words = [label(title, "heading" if icon else "strong")] if title else []
        words += [label(line) for line in lines]
        if words:
            inside = row(*[emblem(self._theme, icon)] if icon else [], margin=GAP + 2)
            inside.addLayout(column(*words, gap=3), 1)
            self._column.addWidget(frame(inside, "well"))
        self.offers = offers
        self.buttons = [
            button(self._theme, text, action, "primary" if primary else "plain")
            for text, action, primary in offers
        ]
        alone = 0 if in_a_row else 1
        self._column.addLayout(column(*self.buttons[:alone]))
        if rest := self.buttons[alone:]:
            least = max(each.sizeHint().width() for each in rest) + 6
            self._column.addWidget(Tiles(rest, least, (len(rest), min(2, len(rest)), 1), 6))
        self.setVisible(bool(words or offers))

    def take_primary(self) -> None:
        for offer in [offer for offer in self.offers if offer.primary][:1]:
            offer.action()

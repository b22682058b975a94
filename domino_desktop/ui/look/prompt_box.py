"""The foot of a side panel, where the game says what comes next and offers the buttons for it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QRegularExpressionValidator
from PySide6.QtWidgets import QLineEdit, QPushButton, QWidget

from domino_desktop.text import _
from domino_desktop.ui.look.cards import Tiles
from domino_desktop.ui.look.theme import GAP, Theme
from domino_desktop.ui.look.widgets import button, clear, column, emblem, frame, label, row


class Offer(NamedTuple):
    text: str
    action: Callable[[], object]
    primary: bool = False


class _NumberEntry(QLineEdit):
    def __init__(self, take: Callable[[int], object]) -> None:
        super().__init__()
        self._take = take
        self.setAccessibleName(_("Your answer"))
        self.setPlaceholderText(_("Type it, or choose"))
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setValidator(QRegularExpressionValidator("[0-9]{0,3}", self))

    def give(self) -> None:
        if self.text():
            self._take(int(self.text()))

    def event(self, event: QEvent) -> bool:
        """The menus keep their shortcuts, Undo among them."""
        return event.type() != QEvent.Type.ShortcutOverride and super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.give()
        elif event.text().isalpha():
            event.ignore()
        else:
            super().keyPressEvent(event)


class PromptBox(QWidget):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme, self._column = theme, column(gap=6)
        self.offers: Sequence[Offer] = ()
        self.buttons: list[QPushButton] = []
        self._entry: _NumberEntry | None = None
        self.setLayout(self._column)

    def set(
        self,
        title: str = "",
        lines: Sequence[str] = (),
        offers: Sequence[Offer] = (),
        *,
        in_a_row: bool = False,
        number: Callable[[int], object] | None = None,
        icon: str = "",
    ) -> None:
        """An `icon` stands beside the words, and makes a heading of the title.

        With `number`, an answer may be typed too, and Enter gives it to that call.
        """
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
        self._entry = _NumberEntry(number) if number else None
        if self._entry:
            self._column.addWidget(self._entry)
        alone = 0 if in_a_row or number else 1
        self._column.addLayout(column(*self.buttons[:alone]))
        if rest := self.buttons[alone:]:
            least = max(each.sizeHint().width() for each in rest) + 6
            self._column.addWidget(Tiles(rest, least, (len(rest), min(2, len(rest)), 1), 6))
        self.setVisible(bool(words or offers))

    def take_focus(self) -> None:
        (self._entry or self.buttons[0]).setFocus()

    def type_number(self, digits: str) -> None:
        """For digits that were typed while the focus was elsewhere."""
        if self._entry:
            self._entry.setFocus(Qt.FocusReason.OtherFocusReason)
            self._entry.insert(digits)

    def take_primary(self) -> None:
        if self._entry:
            self._entry.give()
        for offer in [offer for offer in self.offers if offer.primary][:1]:
            offer.action()

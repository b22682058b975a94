"""The foot of a side panel, where the game says what comes next and offers the buttons for it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from domino_desktop.text import _
from domino_desktop.ui.art.theme import GAP, Theme
from domino_desktop.ui.widgets.answer_field import AnswerField
from domino_desktop.ui.widgets.basic import LabelRole, clear, column, emblem, frame, row
from domino_desktop.ui.widgets.cards import Tiles
from domino_desktop.ui.widgets.panel_label import panel_label
from domino_desktop.ui.widgets.wrapping_button import WrappingButton


class Offer(NamedTuple):
    text: str
    action: Callable[[], object]
    primary: bool = False


class Subtitle(str):
    """A line that heads those after it."""

    __slots__ = ()


class IdeaName(str):
    """A line that names the coach's idea."""

    __slots__ = ()


_ROLES: dict[type, LabelRole] = {Subtitle: "strong", IdeaName: "idea"}


class PromptBox(QWidget):
    changed = Signal()

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme, self._column = theme, column(gap=6)
        self.offers: Sequence[Offer] = ()
        self.buttons: list[QPushButton] = []
        self.is_question = False
        self._entry: AnswerField | None = None
        self._take_number: Callable[[int], object] | None = None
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
        is_question: bool = False,
    ) -> None:
        """An `icon` stands beside the words, and makes a heading of the title.

        With `number`, an answer may be typed too, and Enter gives it to that call.
        """
        if self.isHidden() and not (title or lines or offers or self._column.count()):
            return
        clear(self._column)
        theme = self._theme
        words = [panel_label(theme, title, "heading" if icon else "strong")] if title else []
        words += [panel_label(theme, line, _ROLES.get(type(line), "body")) for line in lines]
        if words:
            inside = row(*[emblem(self._theme, icon)] if icon else [], margin=GAP + 2)
            inside.addLayout(column(*words, gap=3), 1)
            self._column.addWidget(frame(inside, "well"))
        self.offers, self.is_question = offers, is_question
        self.buttons = [
            WrappingButton(theme, text, action, primary=primary) for text, action, primary in offers
        ]
        if number:
            self._add_number_buttons(number)
        else:
            self._entry, alone = None, 0 if in_a_row else 1
            for each in self.buttons[:alone]:
                self._column.addWidget(each)
            self._add_tiles(self.buttons[alone:])
        self.setVisible(bool(words or offers))
        self.changed.emit()

    def take_focus(self) -> None:
        (self._entry or self.buttons[0]).setFocus()

    def type_number(self, digits: str) -> None:
        """For digits that were typed while the focus was elsewhere."""
        if self._entry:
            self._entry.setFocus(Qt.FocusReason.OtherFocusReason)
            self._entry.insert(digits)

    def take_primary(self) -> None:
        if self._entry and self._entry.text() and self._take_number:
            self._take_number(int(self._entry.text()))
            return
        for offer in [offer for offer in self.offers if offer.primary][:1]:
            offer.action()

    def _add_number_buttons(self, take: Callable[[int], object]) -> None:
        """The numbers in a row, and under them the field beside any button that has words."""
        self._entry, self._take_number = AnswerField(3), take
        self._entry.setPlaceholderText(_("Or type it"))
        self._entry.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._entry.returnPressed.connect(self.take_primary)
        numbers = [each for each in self.buttons if each.accessibleName().isdecimal()]
        self._add_tiles(numbers)
        last = row(gap=6)
        for part in (self._entry, *(each for each in self.buttons if each not in numbers)):
            last.addWidget(part, 1)
        self._column.addLayout(last)

    def _add_tiles(self, buttons: Sequence[QPushButton]) -> None:
        if count := len(buttons):
            least = max(each.sizeHint().width() for each in buttons) + 6
            self._column.addWidget(Tiles(buttons, least, (count, -(-count // 2), 1), 6))

"""The words and buttons beside a lesson's table."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QStackedWidget, QWidget

from domino_desktop.coach.lessons.chapter import Picture
from domino_desktop.engine.moves import Move
from domino_desktop.text import _
from domino_desktop.ui.art.theme import GAP, Theme
from domino_desktop.ui.screens.learn.bone_picture import BonePicture
from domino_desktop.ui.screens.learn.fives_chart import FivesChart
from domino_desktop.ui.table.move_buttons import MOVE_BUTTONS, button_offers
from domino_desktop.ui.table.view import TableView
from domino_desktop.ui.widgets.answer_field import AnswerField
from domino_desktop.ui.widgets.basic import button, clear, column, label, row
from domino_desktop.ui.widgets.one_gesture import need_fresh_press
from domino_desktop.ui.widgets.prompt_box import Offer, PromptBox
from domino_desktop.ui.widgets.scrolling import reveal


def move_offers(legal: Sequence[Move], make: Callable[[Move], object]) -> list[Offer]:
    """A call that is the only move stands out."""
    return button_offers(legal, make, primary=len(legal) == 1)


class StepPanel(QWidget):
    """`action` is Show me or Next. It has a place of its own, so it is never under an answer."""

    show_me_pressed = Signal()
    next_pressed = Signal()
    number_given = Signal(int)

    def __init__(self, theme: Theme, table: TableView) -> None:
        super().__init__()
        self._theme, self._table = theme, table
        self._text, self._praise = label(role="heading"), label(role="good")
        self._text.setStyleSheet("font-weight: 400")
        self._details, self._objection = label(role="muted"), label(role="bad")
        self._is_typed = False
        self._picture, self._table_picture = column(), column()
        between_hands = column(None, self._table_picture, None, None, margin=2 * GAP)
        between_hands.setStretchFactor(self._table_picture, 7)
        table.setLayout(between_hands)
        self.prompt_box = PromptBox(theme)
        self.entry = AnswerField(4)
        self.entry.returnPressed.connect(self._give_number)
        self._typing = QWidget()
        check = button(theme, _("Check"), self._give_number, icon="check")
        self._typing.setLayout(row(self.entry, check))
        self._show_me = button(theme, _("Show me"), self.show_me_pressed.emit, icon="hint")
        self._next = button(theme, _("Next"), self.next_pressed.emit, "primary", "forward")
        self.action = QStackedWidget()
        for each in (self._show_me, self._next):
            self.action.addWidget(each)
        need_fresh_press(self._show_me, self._next)
        parts = (self._praise, self._details, self._text, self._picture, self.prompt_box)
        self.setLayout(column(*parts, self._typing, self._objection, gap=12))

    @property
    def words(self) -> str:
        """All the sentences on show, to be read aloud."""
        shown = self._praise, self._details, self._text, self._objection
        how = "" if self._typing.isHidden() else _("Type the number, and press Enter.")
        return " ".join(filter(None, (*(each.text() for each in shown), how)))

    def ask(
        self,
        text: str,
        *,
        offers: Sequence[Offer] = (),
        typed: bool = False,
        picture: Picture | None = None,
    ) -> None:
        self._fill(text, picture, "", ())
        self._is_typed = typed
        self._offer(offers, in_a_row=True)
        self._typing.setVisible(typed and not offers)
        self.entry.clear()
        self.action.setCurrentWidget(self._show_me)

    def advise(self, title: str, lines: Sequence[str], offers: Sequence[Offer] = ()) -> None:
        self._offer(offers, title, lines, in_a_row=True)

    def wait(self) -> None:
        """While the table acts out what follows."""
        self._is_typed = False
        self._offer(())
        self._typing.hide()
        self.set_objection("")

    def finish(self, text: str, outcome: Sequence[str], picture: Picture | None = None) -> None:
        self._fill(text, picture, outcome[0], outcome[1:])
        self.wait()
        self.action.setCurrentWidget(self._next)

    def offer_onward(self, text: str, remark: str, offers: Sequence[Offer]) -> None:
        self._next.setText(f" {text}")
        self._next.setAccessibleName(text)
        self._offer(offers, remark)

    def set_objection(self, text: str) -> None:
        self._objection.setText(text)
        self._objection.setVisible(bool(text))
        if text:
            reveal(self._objection)
        for field in self.findChildren(QLineEdit):
            field.selectAll()

    def allow_show_me(self, allowed: bool) -> None:
        self._show_me.setEnabled(allowed)

    def take_focus(self) -> None:
        """For an answer that is not given at the table."""
        if self._typing.isHidden():
            self.prompt_box.take_focus()
        else:
            self.entry.setFocus()

    def press_key(self, key: int) -> bool:
        """Makes the move that has that key in a match, if it is on offer."""
        names = [_(call.text) for call in MOVE_BUTTONS.values() if call.key == key]
        offer = next((each for each in self.prompt_box.offers if each.text in names), None)
        if offer:
            offer.action()
        return offer is not None

    def _fill(
        self, text: str, picture: Picture | None, praise: str, details: Sequence[str]
    ) -> None:
        said = ((self._text, text), (self._praise, praise), (self._details, "\n".join(details)))
        for shown, words in said:
            shown.setText(words)
            shown.setVisible(bool(words))
        reveal(self._praise if praise else self._text)
        clear(self._picture)
        clear(self._table_picture)
        if picture:
            self._show_picture(picture, is_answered=bool(praise))
        self.set_objection("")

    def _show_picture(self, picture: Picture, *, is_answered: bool) -> None:
        state = self._table.state
        if picture is Picture.FIVES:
            self._picture.addWidget(FivesChart(self._theme, state.layout.total * is_answered))
        elif state.layout.laid:
            self._picture.addWidget(BonePicture(self._theme, picture.rows(state.rules)))
        else:
            rows = picture.rows(state.rules)
            self._table_picture.addWidget(BonePicture(self._theme, rows, on_table=True))

    def _offer(
        self,
        offers: Sequence[Offer],
        title: str = "",
        lines: Sequence[str] = (),
        *,
        in_a_row: bool = False,
    ) -> None:
        number = self.number_given.emit if self._is_typed and offers else None
        self.prompt_box.set(title, lines, offers, in_a_row=in_a_row, number=number)
        need_fresh_press(*self.prompt_box.buttons)

    def _give_number(self) -> None:
        if self.entry.text():
            self.number_given.emit(int(self.entry.text()))

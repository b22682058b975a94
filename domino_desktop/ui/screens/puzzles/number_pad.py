"""A field for a number, with keys for those who have only a mouse or a finger."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from domino_desktop.text import _
from domino_desktop.ui.art.theme import Theme
from domino_desktop.ui.widgets.answer_field import AnswerField
from domino_desktop.ui.widgets.basic import button, column, row

_MOST_DIGITS = 2


class NumberPad(QWidget):
    def __init__(self, theme: Theme, on_number: Callable[[int], object]) -> None:
        super().__init__()
        self._on_number = on_number
        self.field = AnswerField(_MOST_DIGITS)
        self.field.returnPressed.connect(self._check)
        keys = QGridLayout()
        keys.setSpacing(4)
        for at, digit in enumerate("1234567890"):
            key = button(theme, digit, partial(self._type, digit))
            key.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            key.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            keys.addWidget(key, *divmod(at, 5))
        check = button(theme, _("Check"), self._check, "primary")
        self.setLayout(column(row(self.field, check), keys, gap=6))
        self.setFocusProxy(self.field)

    def _type(self, digit: str) -> None:
        """A digit too many starts the number again, so no key is needed to rub one out."""
        typed = self.field.text()
        self.field.setText((typed if len(typed) < _MOST_DIGITS else "") + digit)

    def _check(self) -> None:
        if typed := self.field.text():
            self.field.clear()
            self._on_number(int(typed))

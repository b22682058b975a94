"""The field in which a player types a number that the game has asked for."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QRegularExpressionValidator
from PySide6.QtWidgets import QLineEdit

from domino_desktop.text import _
from domino_desktop.ui.widgets.scrolling import reveal


class AnswerField(QLineEdit):
    """Letters go on to the screen, so that the table's keys still work while it has the focus."""

    def __init__(self, digits: int) -> None:
        super().__init__(maxLength=digits, placeholderText=_("Your answer"))
        self.setAccessibleName(_("Your answer"))
        self.setValidator(QRegularExpressionValidator("[0-9]*", self))
        self.textEdited.connect(lambda: reveal(self))

    def event(self, event: QEvent) -> bool:
        """The menus keep their shortcuts, Undo among them."""
        return event.type() != QEvent.Type.ShortcutOverride and super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not event.isAutoRepeat():
                self.returnPressed.emit()
        elif event.text().isalpha():
            event.ignore()
        else:
            super().keyPressEvent(event)

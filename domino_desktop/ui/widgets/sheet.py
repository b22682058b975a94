"""A dialog in the game's own look. It never runs a nested event loop."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QPushButton, QScrollArea, QWidget

from domino_desktop.text import _
from domino_desktop.ui.art.theme import GAP, Theme
from domino_desktop.ui.widgets.basic import ButtonRole, Part, button, column, label, row
from domino_desktop.ui.widgets.lifetime import close_with_screen
from domino_desktop.ui.widgets.tab_order import order_tab_stops


class Sheet(QDialog):
    """Add its buttons, then call `open`. It deletes itself when it closes."""

    def __init__(self, parent: QWidget, theme: Theme, title: str, *body: Part) -> None:
        super().__init__(parent.window())
        close_with_screen(self, parent)
        self._theme = theme
        self._buttons = row(None)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(min(theme.px(460), parent.window().width() - 4 * GAP))
        parts = (label(title, "heading"), *body, GAP, self._buttons)
        self.setLayout(column(*parts, gap=12, margin=3 * GAP))

    def add_button(
        self, text: str, action: Callable[[], object] | None = None, role: ButtonRole = "plain"
    ) -> QPushButton:
        """The button closes the sheet, and then does its action."""

        def choose() -> None:
            self.accept()
            if action:
                action()

        result = button(self._theme, text, choose, role)
        self._buttons.addWidget(result)
        result.setDefault(role == "primary")
        return result

    def fit_scrolled(self, area: QScrollArea, width: int = 680) -> None:
        """Grows as tall as what scrolls in it, within its window. Add the buttons first."""
        window, inside = self.parentWidget(), area.widget()
        assert window and inside
        self.setMinimumWidth(min(self._theme.px(width), window.width() - 32))
        inside.ensurePolished()
        wanted = inside.heightForWidth(self.minimumWidth() - 80) + 8
        area.setFixedHeight(0)
        area.setFixedHeight(max(80, min(wanted, window.height() - self.sizeHint().height() - 40)))
        if self.isVisible():
            self.adjustSize()

    def focusNextPrevChild(self, forward: bool) -> bool:
        order_tab_stops(self)
        return super().focusNextPrevChild(forward)


def tell(parent: QWidget, theme: Theme, title: str, text: str) -> Sheet:
    message = label(text)
    message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    sheet = Sheet(parent.window(), theme, title, message)
    sheet.setAccessibleDescription(text)
    sheet.add_button(_("OK"), role="primary").setFocus()
    sheet.open()
    return sheet


def confirm(
    parent: QWidget, theme: Theme, title: str, text: str, verb: str, action: Callable[[], object]
) -> Sheet:
    """Asks before something that cannot be taken back; Enter and Escape both cancel."""
    sheet = Sheet(parent, theme, title, label(text))
    sheet.setAccessibleDescription(text)
    sheet.add_button(_("Cancel")).setFocus()
    sheet.add_button(verb, action, "danger")
    sheet.open()
    return sheet

"""What is left when the panel is folded: a rail of buttons, and the notes on a floating card."""

from functools import partial

from PySide6.QtCore import QSizeF
from PySide6.QtWidgets import QFrame, QLayout

from domino_desktop.text import _
from domino_desktop.ui.look.theme import GAP, Theme
from domino_desktop.ui.look.widgets import column, spaced
from domino_desktop.ui.match.buttons import OfferButtons, Tools
from domino_desktop.ui.match.notes import Notes
from domino_desktop.ui.match.tool_button import ToolButton
from domino_desktop.ui.screen import Shell
from domino_desktop.ui.table.view import TableView

_RAIL_WIDTH, _CARD_WIDTH = 90, 300


class Rail(QFrame):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        theme = shell.theme
        self.offers, self.tools = OfferButtons(theme, narrow=True), Tools(shell, upright=True)
        unfold = ToolButton(theme, _("Panel"), partial(shell.command, "panel_folded"), "unfold")
        layout = column(unfold, self.tools, None, self.offers, gap=0, margin=3)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(layout)
        self.setProperty("role", "panel")
        self.setFixedWidth(spaced(_RAIL_WIDTH))


class FloatingCard(QFrame):
    """It lies where it covers the fewest bones, and never on the last play."""

    def __init__(self, table: TableView, theme: Theme) -> None:
        super().__init__(table.parentWidget())
        self._table, self._theme = table, theme
        self._column = column(margin=GAP - 2)
        self._column.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self._notes: Notes | None = None
        self.setLayout(self._column)
        self.setProperty("role", "card")
        self.hide()

    def hold(self, notes: Notes) -> None:
        self._notes = notes
        self._column.addWidget(notes)
        notes.show()

    def fit_notes(self) -> None:
        notes, table = self._notes, self._table
        if notes is None or notes.is_empty or not table.has_state:
            self.hide()
            return
        edges = 2 * (spaced(GAP - 2) + self.frameWidth())
        room = table.table_scene.plan.chain
        width = min(self._theme.px(_CARD_WIDTH), max(spaced(_CARD_WIDTH), int(room.width() * 0.42)))
        height = min(notes.height_for(width - edges) + edges, room.height())
        self.setGeometry(table.clear_rect(QSizeF(width, height)).toRect().translated(table.pos()))
        self.show()

"""The frame of every screen that has a table on the left and a panel on the right."""

from typing import Any

from PySide6.QtGui import QKeyEvent

from domino_desktop.ui.shell.panel_screen import PanelScreen
from domino_desktop.ui.shell.screen import Shell
from domino_desktop.ui.table.view import TableView


class TableScreen(PanelScreen):
    def __init__(self, shell: Shell, **fixed: Any) -> None:
        """`fixed` are settings that hold at this table, whatever the player's are."""
        table = TableView(shell, **fixed)
        super().__init__(shell, table)
        self.table = table

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.table.read_aloud(event)

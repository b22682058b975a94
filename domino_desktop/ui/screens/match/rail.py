"""What is left when the panel is folded: a narrow rail of buttons."""

from functools import partial

from PySide6.QtWidgets import QFrame, QLayout

from domino_desktop.text import _
from domino_desktop.ui.screens.match.buttons import OfferButtons, Tools, tool_text_size
from domino_desktop.ui.screens.match.tool_button import ToolButton
from domino_desktop.ui.shell.screen import Shell
from domino_desktop.ui.widgets.basic import column, spaced

_RAIL_WIDTH = 86


class Rail(QFrame):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        theme = shell.theme
        self.offers, self.tools = OfferButtons(theme, narrow=True), Tools(shell, upright=True)
        size = tool_text_size(theme, upright=True)
        unfold = ToolButton(
            theme, _("Panel"), partial(shell.command, "panel_folded"), "unfold", size
        )
        layout = column(unfold, self.tools, None, self.offers, gap=0, margin=3)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(layout)
        self.setProperty("role", "panel")
        self.setFixedWidth(spaced(_RAIL_WIDTH))

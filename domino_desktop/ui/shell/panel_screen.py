"""The frame of every screen that has something to play on at the left, and a panel at the right."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget

from domino_desktop.ui.art.theme import GAP
from domino_desktop.ui.shell.screen import Screen, Shell
from domino_desktop.ui.widgets.basic import Part, column, frame, row
from domino_desktop.ui.widgets.scrolling import scrolled


class PanelScreen(Screen):
    panel_width = 290

    def __init__(self, shell: Shell, play_area: QWidget) -> None:
        super().__init__(shell)
        self._column = column(margin=GAP + 4)
        self._panel = frame(self._column, "panel")
        self.setLayout(row(play_area, self._panel, gap=0))
        self.setFocusProxy(play_area)
        self._fit_panel(1366)

    def fill_panel(self, head: list[Part], body: QLayout, foot: list[Part]) -> QScrollArea:
        """The body scrolls. With large text so does the head, and a foot of several parts."""
        roomy = not self.shell.settings.has_large_text
        fixed_foot, moving_foot = (foot, []) if roomy or len(foot) == 1 else ([], foot)
        area = scrolled(body if roomy else column(*head, *moving_foot, body))
        self._column.addLayout(column(*head) if roomy else column())
        self._column.addWidget(area, 1)
        self._column.addLayout(column(*fixed_foot))
        return area

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_panel(self.width())

    def _fit_panel(self, width: int) -> None:
        share = self.panel_width / 1035 + 0.14 * (self.shell.settings.text_scale / 100 - 1)
        self._panel.setFixedWidth(
            min(self.theme.px(self.panel_width), max(270, int(width * share)))
        )

"""All that stands beside the table, as the panel or, when that is folded, as the rail."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QPointF
from PySide6.QtGui import QMoveEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from domino_desktop.play.messages import Snapshot
from domino_desktop.text.names import Names
from domino_desktop.ui.screens.match.floating_card import FloatingCard
from domino_desktop.ui.screens.match.notes import Notes
from domino_desktop.ui.screens.match.panel import Panel
from domino_desktop.ui.screens.match.rail import Rail
from domino_desktop.ui.shell.screen import Shell
from domino_desktop.ui.table.view import TableView
from domino_desktop.ui.widgets.basic import row, spaced
from domino_desktop.ui.widgets.lifetime import call_soon
from domino_desktop.ui.widgets.prompt_box import Offer

_PANEL_WIDTH = 290
"""It does not grow with the text, which would shrink the laid bones."""


class SideArea(QWidget):
    def __init__(self, shell: Shell, table: TableView, snapshot: Snapshot, names: Names) -> None:
        super().__init__()
        self._table, self._rules, self._has_result = table, names.rules, False
        self.panel, self._rail = Panel(shell, snapshot, names), Rail(shell)
        self.panel.setFixedWidth(spaced(_PANEL_WIDTH))
        self.card = FloatingCard(table, shell.theme)
        self.notes = Notes(shell.theme)
        self.notes.prompt_box.changed.connect(self.card.bring_back)
        self.notes.prompt_box.changed.connect(self.fit_notes)
        self.notes.resized.connect(self.fit_notes)
        table.motion.stopped.connect(self._follow_bones)
        self.offers: Sequence[Offer] = ()
        self.folded = shell.settings.panel_folded
        self.setLayout(row(self.panel, self._rail, gap=0))
        self.fold(folded=self.folded)

    def fold(self, *, folded: bool) -> None:
        self.folded = folded
        self.setFixedWidth((self._rail if folded else self.panel).minimumWidth())
        self.card.hide()
        (self.card if folded else self.panel).hold(self.notes)
        (self.panel if folded else self._rail).hide()
        (self._rail if folded else self.panel).show()

    def set_buttons(
        self, offers: Sequence[Offer], tools: Collection[str], *, has_result: bool
    ) -> None:
        self.offers, self._has_result = offers, has_result
        shown = self._rail if self.folded else self.panel
        shown.offers.set_offers(offers)
        shown.tools.follow(tools, round_over=has_result)

    def moveEvent(self, event: QMoveEvent) -> None:
        """The table has a new size, and will have laid its bones again by the next event."""
        call_soon(self, self.fit_notes)

    def resizeEvent(self, event: QResizeEvent) -> None:
        call_soon(self, self.fit_notes)

    def is_passing(self, widget: QWidget) -> bool:
        """Whether the widget may be gone or disabled after the next move."""
        parts = (self.notes, self.panel.offers, self.panel.tools, self._rail, self.card)
        return any(part.isAncestorOf(widget) for part in parts)

    def fit_notes(self) -> None:
        if self.folded:
            self.card.fit_notes(has_result=self._has_result)
        else:
            self.panel.fit_notes(has_result=self._has_result)

    def _follow_bones(self) -> None:
        """A zoom moves them, and brings its buttons out beside the result."""
        if self.folded and self._has_result:
            self.fit_notes()

    def score_place(self, side: int) -> QPointF:
        """Where a side's score is shown, in the screen's coordinates."""
        screen = self.parentWidget()
        assert screen
        if self.folded:
            return self._table.plate_of(self._rules.seats_of(side)[0]).center()
        return QPointF(self.panel.board.place_of(side, screen))

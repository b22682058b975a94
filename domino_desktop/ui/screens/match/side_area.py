"""All that stands beside the table, as the panel or, when that is folded, as the rail."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from PySide6.QtCore import QPointF
from PySide6.QtGui import QMoveEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QLayout, QWidget

from domino_desktop.coach.demonstrations.script import has_demonstration
from domino_desktop.play.messages import Look
from domino_desktop.text import _
from domino_desktop.ui.art.theme import Theme
from domino_desktop.ui.screens.match.buttons import OfferButtons, ToolButton, Tools, tool_text_size
from domino_desktop.ui.screens.match.floating_card import FloatingCard
from domino_desktop.ui.screens.match.notes import Notes
from domino_desktop.ui.screens.match.panel import Panel
from domino_desktop.ui.screens.match.showing import Showing
from domino_desktop.ui.screens.match.trophy_notice import TrophyNotice
from domino_desktop.ui.shell.services import Services
from domino_desktop.ui.table.view import TableView
from domino_desktop.ui.widgets.basic import column, row, spaced
from domino_desktop.ui.widgets.lifetime import call_soon
from domino_desktop.ui.widgets.prompt_box import Offer

_PANEL_WIDTH = 290
"""It does not grow with the text, which would shrink the laid bones."""


_RAIL_WIDTH = 86
_NEWCOMERS_PLAYS = 3
"""Whoever lays so many bones without the demonstration does not want it."""


class _Rail(QFrame):
    """What is left when the panel is folded: a narrow strip of buttons."""

    def __init__(self, theme: Theme, command: Callable[[str], object]) -> None:
        super().__init__()
        self.offers = OfferButtons(theme, narrow=True)
        self.tools = Tools(theme, command, upright=True)
        size = tool_text_size(theme, upright=True)
        unfold = ToolButton(theme, _("Panel"), partial(command, "panel_folded"), "unfold", size)
        layout = column(unfold, self.tools, None, self.offers, gap=0, margin=3)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(layout)
        self.setProperty("role", "panel")
        self.setFixedWidth(spaced(_RAIL_WIDTH))


class SideArea(QWidget):
    def __init__(
        self,
        services: Services,
        table: TableView,
        showing: Showing,
        command: Callable[[str], object],
    ) -> None:
        """`command` does what the menus' item of that name does."""
        super().__init__()
        theme, send = services.theme, services.controller.send
        self._table, self._rules = table, showing.names.rules
        self.panel = Panel(theme, showing, command, lambda moment: send(Look(moment)))
        self.panel.setFixedWidth(spaced(_PANEL_WIDTH))
        self._rail = _Rail(theme, command)
        self.card, self.notes = FloatingCard(table, theme), Notes(theme)
        self.trophy_notice = TrophyNotice(table, services)
        self.notes.prompt_box.changed.connect(self.card.bring_back)
        self.notes.prompt_box.changed.connect(self.fit_notes)
        self.notes.resized.connect(self.fit_notes)
        self.offers: Sequence[Offer] = ()
        self._snapshot, self._command, self._has_watched = showing.snapshot, command, False
        self.setLayout(row(self.panel, self._rail, gap=0))
        self.folded = services.settings.panel_folded
        self.fold(folded=self.folded)

    def fold(self, *, folded: bool) -> None:
        self.folded = folded
        self.setFixedWidth((self._rail if folded else self.panel).minimumWidth())
        self.card.hide()
        (self.card if folded else self.panel).hold(self.notes)
        (self.panel if folded else self._rail).hide()
        (self._rail if folded else self.panel).show()

    def follow(
        self,
        showing: Showing,
        offers: Sequence[Offer],
        tools: Collection[str],
        cards: Sequence[QWidget],
    ) -> None:
        """`tools` names the commands that can be done just now."""
        self.offers, shown = offers, self._rail if self.folded else self.panel
        self.panel.follow(showing)
        self.trophy_notice.follow(showing)
        self._snapshot = showing.snapshot
        self._show_offers()
        shown.tools.follow(tools, round_over=showing.has_result)
        self.notes.set_cards(cards)

    def _show_offers(self) -> None:
        shown = self._rail if self.folded else self.panel
        shown.offers.set_offers(self.offers or self._demonstration_offers())

    def _demonstration_offers(self) -> list[Offer]:
        """One plain button for someone new to the game. It takes no key, and covers nothing."""
        view = self._snapshot.view
        plays = sum(event.seat == view.seat for event in view.events if event.lay)
        is_early = view.round_number == 1 and view.turn is not None and plays < _NEWCOMERS_PLAYS
        is_wanted = self._snapshot.is_first_of_game and is_early and not self._has_watched
        offer = Offer(_("Watch how to play"), self._watch)
        return [offer] if is_wanted and has_demonstration(view.rules.game) else []

    def _watch(self) -> None:
        self._has_watched = True
        self._command("demonstration")
        self._show_offers()

    def draw_history(self) -> None:
        """The list and the chart are slow to paint, so each gets a frame of its own."""
        if not self.folded:
            self._table.table_scene.later.add(
                self.panel, self.panel.drawing_history(self._snapshot)
            )
            if self._table.still:
                self._table.table_scene.later.finish()

    def moveEvent(self, event: QMoveEvent) -> None:
        """The table has a new size, and will have laid its bones again by the next event."""
        call_soon(self, self.fit_notes)

    def resizeEvent(self, event: QResizeEvent) -> None:
        call_soon(self, self.fit_notes)

    def fit_notes(self) -> None:
        (self.card if self.folded else self.panel).fit_notes()

    def score_place(self, side: int) -> QPointF:
        """Where a side's score is shown, in the screen's coordinates."""
        screen = self.parentWidget()
        assert screen
        if self.folded:
            return self._table.plate_of(self._rules.seats_of(side)[0]).center()
        return QPointF(self.panel.board.place_of(side, screen))

"""A trophy that is earned in play, shown for a few seconds in the table's corner."""

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtWidgets import QFrame

from domino_desktop.play.messages import Change
from domino_desktop.text import _
from domino_desktop.text.words import read_aloud
from domino_desktop.ui.art.theme import GAP
from domino_desktop.ui.screens.match.ending import TROPHY_TERMS, Prize, trophy_prize
from domino_desktop.ui.screens.match.result_card import prize_row
from domino_desktop.ui.screens.match.showing import Showing
from domino_desktop.ui.shell.services import Services
from domino_desktop.ui.table.view import TableView
from domino_desktop.ui.widgets.basic import clear, column, spaced
from domino_desktop.ui.widgets.panel_label import panel_label

_WIDTH, _SHOWN_MS = 290, 6000


class TrophyNotice(QFrame):
    """Several take turns. Play does not wait for it, and a click goes through it."""

    def __init__(self, table: TableView, services: Services) -> None:
        super().__init__(table.parentWidget())
        self._table, self._services, self._theme = table, services, services.theme
        self._waiting: list[Prize] = []
        self._revision = 0
        self._column = column(gap=2, margin=GAP)
        self._timer = QTimer(self, singleShot=True, interval=_SHOWN_MS)
        self._timer.timeout.connect(self._show_next)
        table.motion.stopped.connect(self._show_next)
        self.setLayout(self._column)
        self.setProperty("role", "toast")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def follow(self, showing: Showing) -> None:
        """A trophy waits until the points that earned it have been counted.

        One that ends a round is on the result's card instead.
        """
        snapshot = showing.snapshot
        if snapshot.revision != self._revision and snapshot.change is Change.MOVED:
            self._revision = snapshot.revision
            earned = snapshot.new_feats if snapshot.view.turn is not None else ()
            self._waiting += (trophy_prize(self._theme, showing.names, *each) for each in earned)
        if showing.counted:
            self._show_next()
        if not self.isHidden():
            self.raise_()

    def _show_next(self) -> None:
        if self._timer.isActive() or (self.isHidden() and not self._waiting):
            return
        self.hide()
        if self._waiting:
            theme, prize = self._theme, self._waiting.pop(0)
            width = min(theme.px(_WIDTH), self._table.width() * 2 // 3)
            terms = _(TROPHY_TERMS)
            clear(self._column)
            self._column.addLayout(prize_row(theme, prize, width - spaced(80)))
            self._column.addWidget(panel_label(theme, terms, "facts"))
            self.show()
            self.raise_()
            self.resize(width, self._column.totalHeightForWidth(width))
            self.move(self._table.pos() + QPoint(spaced(GAP), spaced(GAP)))
            self._timer.start()
            self._services.sound("bonus")
            self._services.announce(read_aloud([prize.name, prize.reason, terms]))

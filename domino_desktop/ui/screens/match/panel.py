"""The panel beside the table: the game, the scores, the notes, the chart, the moves and buttons."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from domino_desktop.engine.choices import Multiples
from domino_desktop.play.messages import Look, Snapshot
from domino_desktop.play.race import Moment, scores_before_last_points
from domino_desktop.text import _
from domino_desktop.text.names import Names
from domino_desktop.ui.art.theme import GAP
from domino_desktop.ui.screens.match.buttons import OfferButtons, Tools
from domino_desktop.ui.screens.match.move_list import MoveList, rows_of
from domino_desktop.ui.screens.match.notes import Notes
from domino_desktop.ui.screens.match.panel_title import PanelTitle
from domino_desktop.ui.screens.match.peg_board import fits_peg_board
from domino_desktop.ui.screens.match.scoreboard import Scoreboard
from domino_desktop.ui.shell.screen import Shell
from domino_desktop.ui.widgets.basic import column, spaced
from domino_desktop.ui.widgets.race_chart import RaceChart

_ROOMY_HEIGHT = 640
_TITLED_CHART, _BARE_CHART = 78, 46
"""The chart's least heights in pixels, with its title and without."""
_DELAY_MS = 5
"""The list and then the chart each get a turn of their own, after a move's last frame."""


class _Middle(QWidget):
    """Shares its height out among the notes, the chart and the list, none inside another."""

    def __init__(self, shell: Shell, chart: RaceChart, moves: QWidget) -> None:
        super().__init__()
        self._theme, self._chart, self._moves = shell.theme, chart, moves
        self.notes: Notes | None = None
        self.has_result = self.has_chart = False
        chart.setParent(self)
        moves.setParent(self)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.share_out()

    def share_out(self) -> None:
        if self.notes is None or self.notes.parent() is not self:
            return
        theme, gap, room = self._theme, spaced(GAP), self.height()
        least_chart, bare_chart = spaced(_TITLED_CHART) + gap, spaced(_BARE_CHART) + gap
        least_list = theme.px(170 if self.has_result else 110)
        # A result scrolls to leave the chart in view. A question or a hint comes before the chart.
        notes = min(self.notes.height_for(self.width()), room - bare_chart * self.has_result)
        room -= notes + gap * bool(notes)
        if not (self.has_chart or self.has_result):
            chart = 0
        elif room >= least_chart + least_list:
            chart = max(least_chart, min(theme.px(150), room * 2 // 5)) - gap
        else:
            chart = room * self.has_result
        self._chart.set_titled(titled=chart + gap >= least_chart)
        moves = room - chart - gap * bool(chart)
        parts = [(self._chart, chart), (self._moves, moves * (moves >= theme.px(36)))]
        parts.insert(0 if self.has_result else 2, (self.notes, notes))
        top = 0
        for part, height in parts:
            part.setVisible(height > 0)
            if height > 0:
                part.setGeometry(0, top, self.width(), height)
                top += height + gap


class Panel(QFrame):
    def __init__(self, shell: Shell, snapshot: Snapshot, names: Names) -> None:
        super().__init__()
        theme, rules = shell.theme, snapshot.view.rules
        self._shell, self._names, self._round_number = shell, names, 1
        self._behind: list[Callable[[], object]] = []
        self._charted: tuple[int, ...] = ()
        pegged = rules.multiples is Multiples.FIVES_AND_THREES
        pegged = pegged and fits_peg_board(rules.sides, rules.target)
        target = None if rules.has_hub else rules.target
        self.title = PanelTitle(shell, rules)
        self.board = Scoreboard(theme, names.sides, target, pegged=pegged)
        self.chart = RaceChart(theme, rules, snapshot.players, self._look, small=True)
        self.moves = MoveList(
            theme.for_set(rules.highest),
            lambda moves: self._look(Moment(self._round_number, moves)),
        )
        self.offers, self.tools = OfferButtons(theme, narrow=False), Tools(shell, upright=False)
        self._middle = _Middle(shell, self.chart, self.moves)
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self._take_a_turn)
        layout = column(self.title, self.board, self._middle, self.offers, self.tools)
        layout.setContentsMargins(*map(spaced, (12, 6, 12, 6)))
        layout.setStretch(2, 1)
        self.setLayout(layout)
        self.setProperty("role", "panel")
        self.setAccessibleName(_("Side panel"))

    def hold(self, notes: Notes) -> None:
        self._middle.notes = notes
        notes.setParent(self._middle)

    def fit_notes(self, *, has_result: bool) -> None:
        self._middle.has_result = has_result
        # A hub game's result lists every total itself, unless most of it is scrolled out of view.
        rules = self._names.rules
        listed = has_result and rules.has_hub and not (self._is_short and rules.sides > 4)
        self.board.setHidden(listed)
        self._middle.share_out()

    def show_standing(self, snapshot: Snapshot) -> None:
        view, race = snapshot.view, snapshot.race
        before = view.scores if snapshot.looking_back else scores_before_last_points(race)
        self.title.follow(view)
        self.board.set_scores(view.scores, before)
        self.board.light_leaders(view.standing.leaders)

    def fall_behind(self, snapshot: Snapshot) -> None:
        """The list and the chart are slow to paint, so they wait for `catch_up`."""
        self._behind = [partial(self._list, snapshot), partial(self._chart, snapshot)]
        # A hub game has nothing to chart until a round is scored.
        self._middle.has_chart = not snapshot.view.rules.has_hub or any(snapshot.race[-1].scores)
        self._middle.share_out()
        self._timer.stop()

    def catch_up(self, *, at_once: bool = True) -> None:
        if self.isHidden():
            return
        while at_once and self._behind:
            self._behind.pop(0)()
        if self._behind:
            self._timer.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.board.fit(short=self._is_short)
        self.offers.fit(short=self._is_short)

    @property
    def _is_short(self) -> bool:
        theme = self._shell.theme
        return self.height() < _ROOMY_HEIGHT * (0.75 * theme.text_scale + 0.25 * theme.zoom)

    def _take_a_turn(self) -> None:
        if self._behind:
            self._behind.pop(0)()
            self.catch_up(at_once=False)

    def _list(self, snapshot: Snapshot) -> None:
        view = snapshot.view
        self._round_number = view.round_number
        now = len(view.events) if snapshot.looking_back else None
        self.moves.set_rows(rows_of(snapshot.whole_round, self._names), now)

    def _chart(self, snapshot: Snapshot) -> None:
        """While the computers play, only a new score is worth painting it for."""
        if not snapshot.automatic or snapshot.view.scores != self._charted:
            self._charted = snapshot.view.scores
            self.chart.set_race(snapshot.race)

    def _look(self, moment: Moment) -> None:
        self._shell.controller.send(Look(moment))

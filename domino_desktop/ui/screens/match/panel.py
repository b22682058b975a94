"""The panel beside the table: the game, the scores, faces, chart, moves, notes and buttons."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from domino_desktop.engine.choices import Multiples
from domino_desktop.engine.match import Aid
from domino_desktop.play.messages import Snapshot
from domino_desktop.play.race import Moment, scores_before_last_points
from domino_desktop.text import _
from domino_desktop.ui.art.icons import icon
from domino_desktop.ui.art.theme import GAP, TARGET, Theme, Type
from domino_desktop.ui.screens.match.buttons import OfferButtons, Tools
from domino_desktop.ui.screens.match.move_list import MoveList, rows_of
from domino_desktop.ui.screens.match.notes import Notes
from domino_desktop.ui.screens.match.panel_title import PanelTitle
from domino_desktop.ui.screens.match.peg_board import fits_peg_board
from domino_desktop.ui.screens.match.regular_faces import RegularFaces
from domino_desktop.ui.screens.match.scoreboard import Scoreboard
from domino_desktop.ui.screens.match.showing import Showing
from domino_desktop.ui.widgets.basic import button, column, spaced
from domino_desktop.ui.widgets.race_chart import RaceChart

_ROOMY_HEIGHT = 640
_LEAST_CHART, _LEAST_LIST = 78, 110
"""Heights in pixels."""


class _Middle(QWidget):
    """Shares its height out: first to the notes, then the list, the chart and the faces."""

    def __init__(
        self, theme: Theme, faces: RegularFaces, chart: RaceChart, fold: QWidget, moves: QWidget
    ) -> None:
        super().__init__()
        self._theme, self._faces, self._chart = theme, faces, chart
        self._fold, self._moves = fold, moves
        self.notes: Notes | None = None
        self.has_chart = self.has_moves = False
        for part in (faces, chart, fold, moves):
            part.setParent(self)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.share_out()

    def share_out(self) -> None:
        if self.notes is None or self.notes.parent() is not self:
            return
        theme, gap, room = self._theme, spaced(GAP), self.height()

        def take(least: int, most: int, spared: int = 0) -> int:
            nonlocal room
            height = min(most, room - spared)
            room -= height + gap if height >= max(1, least) else 0
            return height * (height >= least)

        notes = take(0, self.notes.height_for(self.width()))
        fold = take(spaced(TARGET), spaced(TARGET))
        has_moves = self.has_moves and bool(fold)
        spared = theme.px(_LEAST_LIST) * has_moves
        tallest = max(spaced(_LEAST_CHART), min(theme.px(150), room * 2 // 5))
        chart = take(spaced(_LEAST_CHART), tallest * self.has_chart, spared)
        moves = take(theme.px(36), room * has_moves)
        faces = self._faces.height_in(room)
        if chart and not faces:
            more = max(0, min(room + gap, theme.px(190) - chart))
            chart, room = chart + more, room - more
        parts = (self._faces, self._chart, self._fold, self._moves, self.notes)
        top = 0
        for part, height in zip(parts, (faces, chart, fold, moves, notes), strict=True):
            if part is self._fold and not faces:
                top += max(0, room + gap)
            part.setVisible(height > 0)
            if height > 0:
                part.setGeometry(0, top, self.width(), height)
                top += height + gap


class Panel(QFrame):
    def __init__(
        self,
        theme: Theme,
        showing: Showing,
        command: Callable[[str], object],
        look: Callable[[Moment], object],
    ) -> None:
        """`look` shows the table as it was at a moment."""
        super().__init__()
        rules, names = showing.names.rules, showing.names
        self._theme, self._names, self._round_number = theme, names, 1
        self._showing = showing
        self._charted: tuple[int, ...] = ()
        pegged = rules.multiples is Multiples.FIVES_AND_THREES
        pegged = pegged and fits_peg_board(rules.sides, rules.target)
        target = None if rules.has_hub else rules.target
        self.title = PanelTitle(theme, rules, command)
        self.board = Scoreboard(theme, names.sides, target, pegged=pegged)
        self.faces = RegularFaces(theme, showing)
        self.chart = RaceChart(theme, rules, showing.snapshot.players, look)
        self.chart.chart.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.moves = MoveList(
            theme.for_set(rules.highest), lambda moves: look(Moment(self._round_number, moves))
        )
        self._fold = button(
            theme, "", lambda: self.show_moves(shown=not self.has_moves), "quiet", "up"
        )
        self._fold.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        size = min(theme.px(Type.BODY), round(1.3 * Type.BODY * theme.zoom))
        self._fold.setStyleSheet(
            f"min-height: {TARGET - 4}px; padding: 0; font-size: {size}px; "
            f"color: {theme.surround.muted}"
        )
        self.offers = OfferButtons(theme, narrow=False)
        self.tools = Tools(theme, command, upright=False)
        self._middle = _Middle(theme, self.faces, self.chart, self._fold, self.moves)
        layout = column(self.title, self.board, self._middle, self.offers, self.tools)
        layout.setContentsMargins(*map(spaced, (12, 6, 12, 6)))
        layout.setStretch(2, 1)
        self.setLayout(layout)
        self.setProperty("role", "panel")
        self.setAccessibleName(_("Side panel"))
        self.show_moves(shown=False)

    @property
    def has_moves(self) -> bool:
        return self._middle.has_moves

    def hold(self, notes: Notes) -> None:
        self._middle.notes = notes
        notes.setParent(self._middle)

    def fit_notes(self) -> None:
        self._middle.share_out()

    def holds_focus(self, widget: QWidget) -> bool:
        """Whether the widget is one that outlasts a move, and so may keep the focus."""
        lasting = (self.title, self.chart, self._fold, self.moves)
        return widget.isVisible() and any(part.isAncestorOf(widget) for part in lasting)

    def show_moves(self, *, shown: bool) -> None:
        words = _("Hide the moves") if shown else _("Show the moves")
        self._fold.setText(f" {words}")
        self._fold.setAccessibleName(words)
        size = self._fold.iconSize().width()
        self._fold.setIcon(icon("down" if shown else "up", self._theme.surround.muted, size))
        self._middle.has_moves = shown
        self._middle.share_out()
        self._list_moves()

    def follow(self, showing: Showing) -> None:
        snapshot, view = showing.snapshot, showing.snapshot.view
        self._showing = showing
        if showing.has_result:
            self.faces.set_faces(showing.faces)
        if showing.counted:
            race = snapshot.race
            before = view.scores if snapshot.looking_back else scores_before_last_points(race)
            self.title.follow(view, aided=len(snapshot.people) > 1 and Aid.HINTS in snapshot.aids)
            self.board.set_scores(view.scores, before)
            self.board.light_leaders(view.standing.leaders)

    def drawing_history(self, snapshot: Snapshot) -> Iterator[None]:
        """Brings the faces, the list and the chart up to date. No points, no chart."""
        self.faces.set_faces(self._showing.faces)
        yield
        self._list_moves()
        yield
        view, race = snapshot.view, snapshot.race
        has_chart = any(step.scores != race[0].scores for step in race)
        if has_chart != self._middle.has_chart:
            self._middle.has_chart = has_chart
            self._middle.share_out()
        # While the computers play, only a new score is worth painting it for.
        if has_chart and (not snapshot.automatic or view.scores != self._charted):
            self._charted = view.scores
            self.chart.set_race(race)

    def _list_moves(self) -> None:
        if self.has_moves:
            snapshot = self._showing.snapshot
            self._round_number = snapshot.view.round_number
            now = len(snapshot.view.events) if snapshot.looking_back else None
            self.moves.set_rows(rows_of(snapshot.whole_round, self._names), now)

    def resizeEvent(self, event: QResizeEvent) -> None:
        theme = self._theme
        short = self.height() < _ROOMY_HEIGHT * (0.75 * theme.text_scale + 0.25 * theme.zoom)
        self.board.fit(short=short)
        self.offers.fit(short=short)

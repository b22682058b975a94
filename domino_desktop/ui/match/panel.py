"""The widgets beside the table in a match, kept in line with each snapshot."""

from collections.abc import Collection

from PySide6.QtWidgets import QPushButton

from domino_desktop.play.messages import Look, Snapshot
from domino_desktop.play.race import Moment
from domino_desktop.text import _
from domino_desktop.text.moves import event_words
from domino_desktop.text.words import game_name, seat_names, side_names
from domino_desktop.ui.look.bone_row import BoneRow
from domino_desktop.ui.look.prompt_box import PromptBox
from domino_desktop.ui.look.widgets import button, clear, column, label, row
from domino_desktop.ui.match.move_list import MoveList, Row
from domino_desktop.ui.match.result_card import result_card
from domino_desktop.ui.match.scoreboard import Scoreboard
from domino_desktop.ui.race_chart import RaceChart
from domino_desktop.ui.table.table_screen import TableScreen


class Panel:
    def __init__(self, screen: TableScreen, snapshot: Snapshot, prompt_box: PromptBox) -> None:
        shell, theme, rules = screen.shell, screen.theme, snapshot.view.rules
        self._shell, self._theme = shell, theme
        self._names, self._sides = seat_names(snapshot.players), side_names(rules, snapshot.players)
        self._round_number = 1
        self._pending: tuple[Snapshot, bool] | None = None
        self.board = Scoreboard(theme, self._sides, rules.target)
        self._round = label(role="caption")
        self._extras = column()
        self._race = RaceChart(theme, rules, snapshot.players, self._look)
        self._race.setMaximumHeight(theme.px(160))
        self._race.chart.setMinimumHeight(theme.px(92))
        self.moves = MoveList(theme, lambda at: self._look(Moment(self._round_number, at)))

        def tool(name: str, text: str, icon: str) -> QPushButton:
            result = button(theme, text, lambda: shell.command(name), "icon", icon)
            result.setObjectName(name)
            return result

        title = row(tool("home", _("Home"), "home"), gap=4)
        title.addLayout(column(label(game_name(rules.game), "heading"), self._round, gap=0), 1)
        title.addWidget(tool("rules", _("Rules in force"), "book"))
        self._tools = [
            tool("undo", _("Undo"), "undo"),
            tool("redo", _("Redo"), "redo"),
            tool("hint", _("Hint"), "hint"),
            tool("sort", _("Sort the hand"), "sort"),
            tool("settings", _("Settings"), "settings"),
        ]
        body = column(self._extras)
        body.addWidget(self._race, 3)
        body.addWidget(self.moves, 1)
        self._area = screen.fill_panel(
            [title, self.board], body, [prompt_box, row(*self._tools, gap=2)]
        )
        self._prompt_box, self._has_result = prompt_box, False
        self._area.verticalScrollBar().rangeChanged.connect(self._make_room)

    def follow(self, snapshot: Snapshot, possible: Collection[str], *, covered: bool) -> None:
        view, theme = snapshot.view, self._theme
        self._round.setText(_("Round {number}").format(number=view.round_number))
        self._pending = snapshot, covered
        if covered:
            self.catch_up()
        for tool in self._tools[:-1]:
            tool.setEnabled(tool.objectName() in possible)
        clear(self._extras)
        self._has_result = view.turn is None
        self._race.show()
        self._make_room()
        if view.turn is None:
            self._extras.addWidget(result_card(theme, view, self._names, self._sides))
        elif self._shell.settings.aid_unseen and not covered and not snapshot.open_hands:
            self._extras.addWidget(label(_("Still unseen"), "caption"))
            self._extras.addWidget(BoneRow(theme, view.unseen, theme.px(18)))
        if self._has_result or self._area.isAncestorOf(self._prompt_box):
            self._area.verticalScrollBar().setValue(0)

    def catch_up(self) -> None:
        """Brings in the chart and the list. They are slow to paint, so they wait for the bones."""
        if self._pending is None:
            return
        (snapshot, covered), self._pending = self._pending, None
        view = snapshot.view
        self._round_number = view.round_number
        self._race.set_race(snapshot.race)
        # Behind a cover, the list must not tell the last player what the next one drew.
        events = [event.public if covered else event for event in snapshot.events]
        moves = [
            Row(event_words(each, self._names), each.move, view.rules.side_of(each.seat))
            for each in events
        ]
        self.moves.set_rows(
            [Row(_("The deal")), *moves], len(view.events) if snapshot.looking_back else -1
        )

    def _make_room(self) -> None:
        """A result comes before the chart, and a question is never left out of view."""
        crowded = self._area.verticalScrollBar().maximum() > 0
        if crowded and self._has_result:
            self._race.hide()
        if crowded and self._prompt_box.isVisible() and self._area.isAncestorOf(self._prompt_box):
            self._area.ensureWidgetVisible(self._prompt_box, 0, 0)

    def _look(self, moment: Moment) -> None:
        self._shell.controller.send(Look(moment))

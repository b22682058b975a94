"""The score race of one match, move by move."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtWidgets import QWidget

from domino_desktop.engine.match import Player
from domino_desktop.engine.rules import Rules
from domino_desktop.play.race import Moment, Step
from domino_desktop.text import _
from domino_desktop.text.moves import event_words
from domino_desktop.text.words import seat_names, side_names
from domino_desktop.ui.look.chart import Chart
from domino_desktop.ui.look.figure_table import LazyRows
from domino_desktop.ui.look.text_painting import shortened
from domino_desktop.ui.look.theme import Theme
from domino_desktop.ui.look.widgets import column, label

_MOST_RULED = 24
"""Past this many rounds, only some of them get a line."""


class RaceChart(QWidget):
    def __init__(
        self, theme: Theme, rules: Rules, players: Sequence[Player], go: Callable[[Moment], object]
    ) -> None:
        super().__init__()
        self._theme, self._rules = theme, rules
        self._seats, self._sides = seat_names(players), side_names(rules, players)
        self._race: Sequence[Step] = ()
        self._marked: object = None
        self._caption = label(_("Score race"), "caption", wrap=False)
        self._caption.setMinimumWidth(1)
        self.chart = Chart(theme, _("Score race"))
        self.chart.hovered.connect(self._name_move)
        self.chart.clicked.connect(lambda at: go(self._race[at].moment))
        self._lines: list[Any] = []
        self.setLayout(column(self._caption, self.chart, gap=0))

    def set_race(self, race: Sequence[Step], *, named: bool = False) -> None:
        """`named` adds a key, for a chart with no scoreboard beside it."""
        if race == self._race:
            return
        self._race, chart, target = race, self.chart, self._rules.target
        deals = [at for at, step in enumerate(race) if step.event is None]
        if deals != self._marked:
            self._marked = deals
            chart.reset()
            chart.rule(y=target, text=_("Target"))
            for at in deals[1 :: 1 + len(deals) // _MOST_RULED]:
                chart.rule(x=at)
            colours = self._theme.surround.sides
            self._lines = [chart.line([], [], colours[n], n) for n in range(self._rules.sides)]
            if named:
                chart.name_lines(self._lines, self._sides)
        # Points come in jumps, so each move is a step and not a slope.
        xs = [x for at in range(len(race)) for x in (at, at + 1)]
        for side, line in enumerate(self._lines):
            line.setData(xs, [step.scores[side] for step in race for _edge in range(2)])
        top = max(target, *race[-1].scores)
        below = 0.03 if named else 0.12
        chart.set_ranges((0, max(20, len(race) * 1.03)), (-top * below, top * 1.16))
        self._name_move(None)
        chart.set_stops(range(len(race)), self._describe)
        rows = LazyRows(
            len(race),
            lambda at: (race[at].moment.round_number, self._move(race[at]), *race[at].scores),
        )
        chart.set_figures((_("Round"), _("Move"), *self._sides), rows)

    def _move(self, step: Step) -> str:
        return event_words(step.event, self._seats) if step.event else _("The deal")

    def _describe(self, at: int) -> str:
        step = self._race[at]
        scores = " – ".join(map(str, step.scores))
        return f"{scores} · {self._move(step)}"

    def _name_move(self, at: int | None) -> None:
        text, caption = _("Score race") if at is None else self._describe(at), self._caption
        caption.setText(text if at is None else shortened(text, caption.font(), caption.width()))

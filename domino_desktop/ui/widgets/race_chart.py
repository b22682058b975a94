"""The score race of one match, move by move."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from domino_desktop.engine.match import Player
from domino_desktop.engine.rules import Rules
from domino_desktop.play.race import Moment, Step
from domino_desktop.text import _
from domino_desktop.text.events import move_words
from domino_desktop.text.names import Names
from domino_desktop.ui.art.text_painting import shortened
from domino_desktop.ui.art.theme import Theme, Type
from domino_desktop.ui.widgets.basic import column, label
from domino_desktop.ui.widgets.chart import DASHES, Chart
from domino_desktop.ui.widgets.figure_table import LazyRows

_MOST_RULED = 8
"""Past this many rounds, only some of them get a line."""
_LEAST_HEIGHT, _HALF_A_NUMBER = 46, 11
"""In pixels."""


def _steps(scores: Sequence[int]) -> tuple[list[int], list[int]]:
    """The corners of a line. Points come in jumps, so a score is a step and not a slope."""
    xs, ys = [0], [scores[0]]
    for at, score in enumerate(scores):
        if score != ys[-1]:
            xs += at, at
            ys += ys[-1], score
    return [*xs, len(scores)], [*ys, ys[-1]]


def _round_below(score: int) -> int:
    unit: int = 10 ** (len(str(score)) - 1)
    return score // unit * unit


def _round_ends(race: Sequence[Step]) -> list[Step]:
    """The start, and each step at which the scores changed: in a hub game, a round's end."""
    return [race[0], *(step for before, step in pairwise(race) if step.scores != before.scores)]


class RaceChart(QWidget):
    """It stands under a scoreboard, and goes without what that already says."""

    def __init__(
        self, theme: Theme, rules: Rules, players: Sequence[Player], go: Callable[[Moment], object]
    ) -> None:
        super().__init__()
        self._theme, self._rules = theme, rules
        self._names = Names.of(rules, players)
        self._sides = self._names.sides
        self._title = _("Score race: lowest wins") if rules.low_wins else _("Score race")
        self._race: Sequence[Step] = ()
        self._marked: object = None
        self._caption = label(self._title, "caption", wrap=False)
        self._caption.setMinimumWidth(1)
        self.chart = Chart(theme._replace(text_scale=theme.zoom), self._title)
        self.chart.hovered.connect(self._name_move)
        self.chart.clicked.connect(lambda at: go(self._race[at].moment))
        self._lines: list[Any] = []
        self._extent = 0.0, 0
        self.setLayout(column(self._caption, self.chart, gap=0))
        self._caption.setStyleSheet(f"font-size: {round(Type.CAPTION * theme.zoom)}px")
        self.chart.plotItem.hideAxis("bottom")
        self.chart.plotItem.layout.setContentsMargins(0, 0, 2, 0)
        self.chart.setMinimumHeight(round(_LEAST_HEIGHT * theme.zoom))

    def set_race(self, race: Sequence[Step]) -> None:
        race = _round_ends(race) if self._rules.has_hub else race
        if race == self._race:
            return
        self._race, chart, rules = race, self.chart, self._rules
        target = 0 if rules.has_hub else rules.target
        deals = [at for at, step in enumerate(race) if step.event is None]
        if deals != self._marked:
            self._marked = deals
            chart.reset()
            if target:
                chart.rule(y=target)
            for at in deals[1 :: 1 + len(deals) // _MOST_RULED]:
                chart.rule(x=at)
            colours = self._theme.surround.sides
            self._lines = [
                chart.line([], [], colours[n], n % len(DASHES)) for n in range(rules.sides)
            ]
        for side, line in enumerate(self._lines):
            line.setData(*_steps([step.scores[side] for step in race]))
        highest = max(max(step.scores) for step in race)
        # A race that has just begun would lie flat along the foot of the whole way to the target.
        top = max(highest, min(target or highest, 2 * highest))
        top = max(top, (target or 200) // 4, min(target, 6))
        hub_length = min(rules.rounds, len(race) + 2) + 1.1 if rules.has_hub else 0
        self._extent = hub_length or max(20, len(race) * 1.03), top
        self._fit_ranges()
        marked = target if top * 0.6 < target <= top else _round_below(top)
        chart.plotItem.getAxis("left").setTicks([[(0, "0"), (marked, str(marked))]])
        self._name_move(None)
        chart.set_stops(range(len(race)), self._describe)
        rows = LazyRows(
            len(race),
            lambda at: (race[at].moment.round_number, self._move(race[at]), *race[at].scores),
        )
        chart.set_figures((_("Round"), _("Move"), *self._sides), rows)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._race:
            self._fit_ranges()

    def _fit_ranges(self) -> None:
        length, top = self._extent
        # A number that would reach past either end of the axis is not drawn.
        half = _HALF_A_NUMBER * self._theme.zoom
        spare = top * half / (max(self.chart.height(), self.chart.minimumHeight()) - 2 * half)
        self.chart.set_ranges((0, length), (-spare, top + spare))

    def _move(self, step: Step) -> str:
        if step.event is None:
            return _("The deal")
        if self._rules.has_hub:
            return _("Round {number}").format(number=step.moment.round_number)
        seat, names = step.event.seat, self._names
        return f"{names.seats[seat]} · {move_words(step.event.move, names, mover=seat)}"

    def _describe(self, at: int) -> str:
        step = self._race[at]
        scores = " – ".join(map(str, step.scores))
        return f"{scores} · {self._move(step)}"

    def _name_move(self, at: int | None) -> None:
        text, caption = self._title if at is None else self._describe(at), self._caption
        caption.setText(text if at is None else shortened(text, caption.font(), caption.width()))

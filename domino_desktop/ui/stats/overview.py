"""The pages of charts: a profile over time, and the match on the table."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

import numpy as np
from PySide6.QtWidgets import QFrame, QWidget

from domino_desktop.play.messages import Look
from domino_desktop.play.race import Moment
from domino_desktop.storage.history import Best, Outcome, Overview
from domino_desktop.text import _
from domino_desktop.text.words import game_name, level_name
from domino_desktop.ui.look.cards import Tiles
from domino_desktop.ui.look.chart import Chart
from domino_desktop.ui.look.figure_table import LazyRows
from domino_desktop.ui.look.local import day_words, number_words, percent_words
from domino_desktop.ui.look.theme import GAP, Theme
from domino_desktop.ui.look.widgets import column, frame, label
from domino_desktop.ui.race_chart import RaceChart
from domino_desktop.ui.screen import Screen
from domino_desktop.ui.stats.parts import Bar, chart_card, empty_card, titled_card

_MOST_POINTS = 150
"""A longer history is drawn as the means of runs of matches."""


def overview_page(screen: Screen, overview: Overview) -> QWidget:
    theme = screen.theme
    if not overview.outcomes:
        return empty_card(
            _("No finished match fits here yet. Play one to the end to see it charted.")
        )
    streak = _("Wins in a row") if overview.streak > 0 else _("Losses in a row")
    figures = [
        (_("Matches"), number_words(overview.played)),
        (_("Matches won"), percent_words(overview.won / overview.played)),
        (streak, number_words(abs(overview.streak))),
        (_("Longest winning run"), number_words(overview.longest_streak)),
        (_("Best score"), _best(overview.best_score)),
        (_("Widest win"), _best(overview.best_margin)),
        (_("Best round"), _best(overview.best_round)),
        (_("Best single play"), _best(overview.best_play)),
    ]
    tiles = [
        frame(column(label(value, "title"), label(name, "caption"), None, gap=0, margin=12))
        for name, value in figures
    ]
    cards = [
        _scores(theme, overview),
        _accuracy(theme, overview),
        _wins(theme, overview),
        _sources(theme, overview),
    ]
    grids = Tiles(tiles, theme.px(150), (8, 4, 2)), Tiles(cards, theme.px(420), (2, 1))
    return frame(column(*grids, None, gap=GAP + 4), "bare")


def race_page(screen: Screen) -> QWidget:
    shell = screen.shell
    if shell.snapshot is None:
        return empty_card(_("Start a match, and its score race is drawn here move by move."))

    def go(moment: Moment) -> None:
        shell.controller.send(Look(moment, to_table=True))

    race = RaceChart(screen.theme, shell.snapshot.view.rules, shell.snapshot.players, go)
    race.set_race(shell.snapshot.race, named=True)
    race.setMinimumHeight(screen.theme.px(300))
    return frame(column(race, margin=2 * GAP))


def aids_words(outcome: Outcome) -> str:
    used = ((_("with undo"), outcome.undo), (_("with hints"), outcome.hints))
    return ", ".join(words for words, flag in used if flag)


def _best(best: Best | None) -> str:
    return number_words(best.points) if best else "–"


def _day(outcome: Outcome) -> str:
    return day_words(datetime.fromisoformat(outcome.date))


def _thinned(values: Sequence[float]) -> tuple[Any, Any]:
    """The numbers from 1, and the values, as the means of runs if there are many."""
    starts = np.unique(np.linspace(0, len(values), _MOST_POINTS, endpoint=False).astype(int))
    sizes = np.diff([*starts, len(values)])
    return starts + (sizes + 1) / 2, np.add.reduceat(np.array(values, float), starts) / sizes


def _scores(theme: Theme, overview: Overview) -> QFrame:
    outcomes, colours, title = overview.outcomes, theme.surround.sides, _("Score history")
    chart, top = Chart(theme, title), 1.0
    for side, values in enumerate(([o.score for o in outcomes], [o.against for o in outcomes])):
        xs, ys = _thinned(values)
        chart.line(xs, ys, colours[side], side)
        if len(outcomes) <= 60:
            chart.dots(xs, ys, colours[side], size=7)
        top = max(top, ys.max())
    if len(outcomes) <= _MOST_POINTS:
        aided = [at for at, each in enumerate(outcomes) if each.undo or each.hints]
        chart.dots(
            [at + 1 for at in aided],
            [outcomes[at].score for at in aided],
            theme.surround.text,
            "d",
            13,
        )
    chart.set_ranges((0.5, len(outcomes) + 0.5), (-0.08 * top, 1.3 * top))

    def cells(at: int) -> tuple[object, ...]:
        each = outcomes[at]
        return _day(each), each.score, each.against, aids_words(each)

    def describe(number: int) -> str:
        day, score, against, aids = cells(number - 1)
        return f"{day} · {score} – {against} {aids}"

    chart.set_stops(range(1, len(outcomes) + 1), describe)
    headings = (_("Date"), _("Score"), _("Opponent"), _("Aids"))
    chart.set_figures(headings, LazyRows(len(outcomes), cells))
    key = _("Solid: your score. Dashed: the best opponent’s. ◆ With undo or hints.")
    return chart_card(theme, chart, key, describe)


def _accuracy(theme: Theme, overview: Overview) -> QFrame:
    reviewed = [each for each in overview.outcomes if each.accuracy is not None]
    shares, chart = [each.accuracy or 0 for each in reviewed], Chart(theme, _("Accuracy"))
    if overview.accuracy is None:
        chart.show_empty(_("Review a finished match, and its accuracy is charted here."))
        return chart_card(theme, chart, "", str)
    xs, ys = _thinned(shares)
    chart.line(xs, ys, theme.surround.good, fill=True)
    chart.dots(xs[:60], ys[:60], theme.surround.good, size=7 if len(xs) <= 60 else 0)
    chart.set_ranges((0.5, len(shares) + 0.5), (-8, 108))

    def cells(at: int) -> tuple[str, str]:
        return _day(reviewed[at]), percent_words(shares[at] / 100)

    def describe(number: int) -> str:
        return " · ".join(cells(number - 1))

    chart.set_stops(range(1, len(shares) + 1), describe)
    chart.set_figures((_("Date"), _("Accuracy")), LazyRows(len(shares), cells))
    mean = _("Mean of reviewed matches: {share}").format(
        share=percent_words(overview.accuracy / 100)
    )
    return chart_card(theme, chart, mean, describe)


def _wins(theme: Theme, overview: Overview) -> QFrame:
    bars = [
        Bar(
            theme,
            f"{game_name(each.game)} · {level_name(each.level) if each.level else _('Person')}",
            _("{won} of {played}").format(
                won=number_words(each.won), played=number_words(each.played)
            ),
            each.won / each.played,
        )
        for each in overview.wins
    ]
    return titled_card(_("Wins by game and level"), *bars)


def _sources(theme: Theme, overview: Overview) -> QFrame:
    sources = (
        (_("Scoring from the ends"), overview.from_ends),
        (_("Going out"), overview.from_going_out),
        (_("Blocked rounds"), overview.from_blocks),
    )
    whole = max(1, sum(points for _name, points in sources))
    bars = [Bar(theme, name, number_words(points), points / whole) for name, points in sources]
    return titled_card(_("Where the points came from"), *bars)

"""The pages of charts: a profile over time, and the match on the table."""

from datetime import datetime

from PySide6.QtWidgets import QFrame, QWidget

from domino_desktop.career.history import Best, Outcome, Overview
from domino_desktop.engine.match import LADDER
from domino_desktop.play.messages import Look
from domino_desktop.play.race import Moment
from domino_desktop.text import _
from domino_desktop.text.games import game_name
from domino_desktop.text.words import level_name
from domino_desktop.ui.art.theme import GAP, Theme
from domino_desktop.ui.progress.cards import Bar, empty_card, figure_card, out_of_words, titled_card
from domino_desktop.ui.screens.stats.chart_card import MOST_POINTS, chart_card, thinned
from domino_desktop.ui.shell.screen import Screen
from domino_desktop.ui.widgets.basic import column, frame, label
from domino_desktop.ui.widgets.cards import Tiles
from domino_desktop.ui.widgets.chart import Chart
from domino_desktop.ui.widgets.figure_table import LazyRows
from domino_desktop.ui.widgets.local import day_words, number_words, percent_words
from domino_desktop.ui.widgets.race_chart import RaceChart


def overview_page(screen: Screen, overview: Overview) -> QWidget:
    theme = screen.theme
    if not overview.outcomes:
        return empty_card(
            _("No finished match fits here yet. Play one to the end to see it charted.")
        )
    streak = _("Wins in a row") if overview.streak > 0 else _("Losses in a row")
    best, is_low = overview.best_score, all(each.low_wins for each in overview.outcomes)
    lowest = overview.lowest_score if is_low else None
    figures = [
        (_("Matches"), number_words(overview.played)),
        (_("Matches won"), percent_words(overview.won / overview.played)),
        (streak, number_words(abs(overview.streak))),
        (_("Longest winning run"), number_words(overview.longest_streak)),
        (_("Lowest score"), _best(lowest)) if lowest else (_("Best score"), _best(best)),
        (_("Widest win"), _best(overview.best_margin)),
        (_("Best round"), _best(overview.best_round)),
        (_("Best single play"), _best(overview.best_play)),
    ]
    tiles = [figure_card(name, value) for name, value in figures]
    cards = [
        _scores(theme, overview),
        _accuracy(theme, overview),
        _wins(theme, overview, by_game=True),
        frame(
            column(_wins(theme, overview, by_game=False), *_sources(theme, overview), gap=GAP + 4),
            "bare",
        ),
    ]
    grids = Tiles(tiles, theme.px(150), (8, 4, 2)), Tiles(cards, theme.px(420), (2, 1))
    return frame(column(*grids, None, gap=GAP + 4), "bare")


def race_page(screen: Screen) -> QWidget:
    shell = screen.shell
    if (snapshot := shell.controller.snapshot) is None:
        return empty_card(_("Start a match, and its score race is drawn here move by move."))

    def go(moment: Moment) -> None:
        shell.controller.send(Look(moment, to_table=True))

    race = RaceChart(screen.theme, snapshot.view.rules, snapshot.players, go)
    race.set_race(snapshot.race, named=True)
    race.setMinimumHeight(screen.theme.px(300))
    return frame(column(race, margin=2 * GAP))


def result_word(outcome: Outcome) -> str:
    return _("Shared") if outcome.shared else _("Won") if outcome.won else _("Lost")


def notes_words(outcome: Outcome) -> str:
    notes = (
        (_("low wins"), outcome.low_wins),
        (_("with undo"), outcome.undo),
        (_("with hints"), outcome.hints),
    )
    return ", ".join(words for words, flag in notes if flag)


def _best(best: Best | None) -> str:
    return number_words(best.points) if best else "–"


def _day(outcome: Outcome) -> str:
    return day_words(datetime.fromisoformat(outcome.date))


def _scores(theme: Theme, overview: Overview) -> QFrame:
    outcomes, colours, title = overview.outcomes, theme.surround.sides, _("Score history")
    chart, top = Chart(theme, title), 1.0
    for side, values in enumerate(([o.score for o in outcomes], [o.against for o in outcomes])):
        xs, ys = thinned(values)
        chart.line(xs, ys, colours[side], side)
        if len(outcomes) <= 60:
            chart.dots(xs, ys, colours[side], size=7)
        top = max(top, ys.max())
    if len(outcomes) <= MOST_POINTS:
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
        return _day(each), result_word(each), each.score, each.against, notes_words(each)

    def describe(number: int) -> str:
        day, result, score, against, notes = cells(number - 1)
        return " · ".join(map(str, filter(None, (day, result, f"{score} – {against}", notes))))

    chart.set_stops(range(1, len(outcomes) + 1), describe)
    headings = (_("Date"), _("Result"), _("Score"), _("Opponent"), _("Notes"))
    chart.set_figures(headings, LazyRows(len(outcomes), cells))
    key = _("Solid: your score. Dashed: the best opponent’s. ◆ With undo or hints.")
    if any(each.low_wins for each in outcomes):
        is_all = all(each.low_wins for each in outcomes)
        low = _("The lowest score wins.") if is_all else _("In some games the lowest score wins.")
        key = f"{key} {low}"
    return chart_card(theme, chart, key, describe)


def _accuracy(theme: Theme, overview: Overview) -> QFrame:
    reviewed = [each for each in overview.outcomes if each.accuracy is not None]
    shares, chart = [each.accuracy or 0 for each in reviewed], Chart(theme, _("Accuracy"))
    if overview.accuracy is None:
        chart.show_empty(
            _("Finished matches are reviewed in quiet moments, and then charted here.")
        )
        return chart_card(theme, chart, "", str)
    xs, ys = thinned(shares)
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


def _wins(theme: Theme, overview: Overview, *, by_game: bool) -> QFrame:
    """Twenty games against eleven levels would be too many bars, so each has a card of its own."""
    totals: dict[str, tuple[int, int]] = {}
    order = (*LADDER, None)
    for each in sorted(overview.wins, key=lambda each: order.index(each.level)):
        level = level_name(each.level) if each.level else _("Person")
        name = game_name(each.game) if by_game else level
        won, played = totals.get(name, (0, 0))
        totals[name] = won + each.won, played + each.played
    pairs = sorted(totals.items(), key=lambda pair: -pair[1][1] if by_game else 0)
    bars = [
        Bar(theme, name, out_of_words(won, played), won / played) for name, (won, played) in pairs
    ]
    return titled_card(_("Wins by game") if by_game else _("Wins by opponent"), *bars)


def _sources(theme: Theme, overview: Overview) -> list[QFrame]:
    sources = [
        (_("Scoring from the ends"), overview.from_ends),
        (_("Going out"), overview.from_going_out),
        (_("Blocked rounds"), overview.from_blocks),
        *[(_("Bonuses and carried points"), overview.from_bonuses)] * bool(overview.from_bonuses),
    ]
    if not (whole := sum(points for _name, points in sources)):
        return []
    parts: list[QWidget] = [
        Bar(theme, name, number_words(points), points / whole) for name, points in sources
    ]
    if overview.lowest_score:
        parts.append(label(_("Games in which the lowest score wins are left out."), "caption"))
    return [titled_card(_("Where the points came from"), *parts)]

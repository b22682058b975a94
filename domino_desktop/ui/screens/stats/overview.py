"""A profile's figures and charts, over time."""

from datetime import datetime

from PySide6.QtWidgets import QFrame, QWidget

from domino_desktop.career.history import Best, Outcome, Overview, records_against
from domino_desktop.engine.regulars import REGULARS
from domino_desktop.text import _
from domino_desktop.text.games import game_name
from domino_desktop.text.regulars import regular_name
from domino_desktop.ui.art.portraits import portrait_label
from domino_desktop.ui.art.theme import GAP, Theme
from domino_desktop.ui.progress.cards import Bar, empty_card, figure_card, out_of_words, titled_card
from domino_desktop.ui.screens.stats.chart_card import MOST_POINTS, chart_card, thinned
from domino_desktop.ui.widgets.basic import column, frame, label, row
from domino_desktop.ui.widgets.cards import Tiles
from domino_desktop.ui.widgets.chart import Chart
from domino_desktop.ui.widgets.figure_table import LazyRows
from domino_desktop.ui.widgets.local import day_words, number_words, percent_words


def overview_page(theme: Theme, overview: Overview) -> QWidget:
    if not overview.outcomes:
        return empty_card(
            _("No finished match fits here yet. Play one to the end to see it charted.")
        )
    best, is_low = overview.best_score, all(each.low_wins for each in overview.outcomes)
    lowest = overview.lowest_score if is_low else None
    figures = [
        (_("Matches"), number_words(overview.played)),
        (_("Matches won"), percent_words(overview.won / overview.played)),
        (_("Wins in a row"), number_words(max(0, overview.streak))),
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
        frame(
            column(_wins_by_game(theme, overview), *_sources(theme, overview), gap=GAP + 4),
            "bare",
        ),
        _wins_by_opponent(theme, overview),
    ]
    grids = Tiles(tiles, theme.px(150), (8, 4, 2)), Tiles(cards, theme.px(420), (2, 1))
    return frame(column(*grids, None, gap=GAP + 4), "bare")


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


def _wins_by_game(theme: Theme, overview: Overview) -> QFrame:
    totals: dict[str, tuple[int, int]] = {}
    for each in overview.wins:
        won, played = totals.get(each.game, (0, 0))
        totals[each.game] = won + each.won, played + each.played
    games = sorted(totals, key=lambda game: -totals[game][1])
    return titled_card(_("Wins by game"), *(_bar(theme, game_name(g), *totals[g]) for g in games))


def _wins_by_opponent(theme: Theme, overview: Overview) -> QFrame:
    records, lines = records_against(overview.wins), []
    for regular in (each for each in (*REGULARS, "") if each in records):
        line = row(portrait_label(regular, theme.px(34)))
        name = regular_name(regular) if regular else _("People")
        line.addWidget(_bar(theme, name, *records[regular]), 1)
        lines.append(line)
    return titled_card(_("Wins by opponent"), *lines)


def _bar(theme: Theme, name: str, won: int, played: int) -> Bar:
    return Bar(theme, name, out_of_words(won, played), won / played)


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

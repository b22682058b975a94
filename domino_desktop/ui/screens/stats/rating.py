"""A profile's rating in each family of games, charted against the levels."""

from datetime import datetime

from PySide6.QtWidgets import QFrame, QWidget

from domino_desktop.ai.levels.ladder import level_rating
from domino_desktop.career.ratings import RatingChange, even_level
from domino_desktop.engine.games import Family
from domino_desktop.engine.match import LADDER, Level
from domino_desktop.engine.regulars import REGULARS
from domino_desktop.text import _
from domino_desktop.text.regulars import regular_name
from domino_desktop.ui.art.theme import GAP, Theme
from domino_desktop.ui.progress.cards import empty_card
from domino_desktop.ui.progress.rating_words import change_words, family_name
from domino_desktop.ui.screens.stats.chart_card import chart_card, thinned
from domino_desktop.ui.widgets.basic import column, frame, label
from domino_desktop.ui.widgets.cards import Tiles
from domino_desktop.ui.widgets.chart import Chart
from domino_desktop.ui.widgets.figure_table import LazyRows
from domino_desktop.ui.widgets.local import day_words

_MARGIN = 90
"""Points of rating shown above and below the line, so that a level is always in view."""


def rating_page(theme: Theme, changes: dict[Family, list[RatingChange]]) -> QWidget:
    if not changes:
        return empty_card(
            _("Finish a match against the computer without undo or hints, and you get a rating.")
        )
    cards = [_card(theme, family, own) for family, own in changes.items()]
    method = _(
        "Your rating moves with each match that you play alone against the computer, on new deals "
        "and without undo or hints. It moves fast at first, and settles as you play more."
    )
    grid = Tiles(cards, theme.px(420), (2, 1) if len(cards) > 1 else (1,))
    return frame(column(grid, label(method, "muted"), None, gap=GAP + 4), "bare")


def _names_at(level: Level) -> list[str]:
    return [regular_name(each.id) for each in REGULARS.values() if each.level is level]


def _card(theme: Theme, family: Family, changes: list[RatingChange]) -> QFrame:
    now, colour = changes[-1], theme.surround.sides[0]
    chart = Chart(theme, f"{family_name(family)} · {now.after}")
    xs, ys = thinned([change.after for change in changes])
    xs, ys = [0, *xs], [changes[0].before, *ys]
    low, high = min(ys) - _MARGIN, max(ys) + _MARGIN
    levels = [level for level in LADDER if low < level_rating(level, family) < high]
    for level in levels[:: -2 if high - low > 700 else -1]:
        chart.rule(y=level_rating(level, family), text=", ".join(_names_at(level)))
    chart.plotItem.getAxis("left").setGrid(False)
    chart.line(xs, ys, colour)
    if len(changes) <= 60:
        chart.dots(xs[1:], ys[1:], colour, size=7)
    chart.set_ranges((-0.45 * len(changes), 1.02 * len(changes)), (low, high))
    chart.name_ticks("bottom", lambda number: str(number) if number > 0 else "")

    def cells(at: int) -> tuple[str, str, str]:
        each = changes[at]
        return day_words(datetime.fromisoformat(each.date)), str(each.after), change_words(each)

    def describe(number: int) -> str:
        return " · ".join(cells(number - 1))

    chart.set_stops(range(1, len(changes) + 1), describe)
    chart.set_figures((_("Date"), _("Rating"), _("Change")), LazyRows(len(changes), cells))
    first, last = _names_at(even_level(now.after, family))
    key = _("{first} and {last} are an even match for you.").format(first=first, last=last)
    if now.is_provisional:
        key = f"{key} {_('The rating is still settling.')}"
    card = chart_card(theme, chart, key, describe)
    chart.setFixedHeight(theme.px(260))
    return card

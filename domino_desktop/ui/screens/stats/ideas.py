"""The page that shows how each of the coach's ideas is coming on."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from domino_desktop.career.idea_progress import IdeaProgress
from domino_desktop.coach.ideas.catalogue import IDEAS
from domino_desktop.coach.playing_well import GAME_OF
from domino_desktop.text import _
from domino_desktop.ui.art.theme import GAP, Theme
from domino_desktop.ui.progress.cards import Bar, empty_card, out_of_words
from domino_desktop.ui.shell import routes
from domino_desktop.ui.widgets.basic import LabelRole, column, frame, label
from domino_desktop.ui.widgets.cards import Card, Tiles
from domino_desktop.ui.widgets.local import percent_words

_TELLING_CHANGE = 0.05


def ideas_page(
    theme: Theme, open_route: Callable[[routes.Route], object], progress: dict[str, IdeaProgress]
) -> QWidget:
    """The most missed come first, and each leads to its step of the course."""
    known = [name for name in progress if name in GAME_OF]
    if not known:
        return empty_card(
            _("Once a match has been reviewed, this page shows which ideas you use and miss.")
        )
    known.sort(key=lambda name: progress[name].used - progress[name].chances)
    cards = [
        _card(theme, IDEAS[name].name, progress[name], partial(open_route, routes.IdeaStep(name)))
        for name in known
    ]
    key = _("How often you found each idea when it was the right one. Choose one to practise it.")
    tiles = Tiles(cards, theme.px(300), (3, 2, 1))
    return frame(column(label(key, "muted"), tiles, None, gap=GAP + 4), "bare")


def _card(theme: Theme, name: str, progress: IdeaProgress, learn: Callable[[], object]) -> Card:
    figure, (trend, tone) = out_of_words(progress.used, progress.chances), _trend(progress)
    bar = Bar(theme, name, figure, progress.used / progress.chances)
    inside = column(bar, label(trend, tone), None, gap=4, margin=GAP + 4)
    return Card(name, f"{figure}. {trend}", inside, learn)


def _trend(progress: IdeaProgress) -> tuple[str, LabelRole]:
    if progress.trend is None:
        return _("It is too soon to see a trend."), "caption"
    before, now = progress.trend
    shares = {"before": percent_words(before), "now": percent_words(now)}
    if now - before >= _TELLING_CHANGE:
        return _("Up from {before} to {now}").format_map(shares), "good"
    if before - now >= _TELLING_CHANGE:
        return _("Down from {before} to {now}").format_map(shares), "bad"
    return _("Holding steady"), "caption"

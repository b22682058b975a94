"""A card that offers one of a teacher's tools."""

from collections.abc import Callable

from domino_desktop.ui.art.theme import GAP, Theme
from domino_desktop.ui.widgets.basic import column, emblem, label, row
from domino_desktop.ui.widgets.cards import Card


def tool_card(theme: Theme, icon: str, title: str, summary: str, use: Callable[[], object]) -> Card:
    heading = row(emblem(theme, icon), gap=12)
    heading.addWidget(label(title, "heading"), 1)
    inside = column(heading, label(summary, "muted"), None, gap=6, margin=2 * GAP)
    return Card(title, summary, inside, use)

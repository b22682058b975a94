"""A card that offers one of a teacher's tools."""

from collections.abc import Callable

from domino_desktop.ui.look.cards import Card
from domino_desktop.ui.look.theme import GAP, Theme
from domino_desktop.ui.look.widgets import column, emblem, label, row


def tool_card(theme: Theme, icon: str, title: str, summary: str, use: Callable[[], object]) -> Card:
    heading = row(emblem(theme, icon), gap=12)
    heading.addWidget(label(title, "heading"), 1)
    inside = column(heading, label(summary, "muted"), None, gap=6, margin=2 * GAP)
    return Card(title, summary, inside, use)

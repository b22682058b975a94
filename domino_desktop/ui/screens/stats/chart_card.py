"""The card that holds a chart of a profile's matches."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from PySide6.QtWidgets import QFrame

from domino_desktop.text import _
from domino_desktop.ui.art.theme import GAP, Theme
from domino_desktop.ui.widgets.basic import button, column, frame, label, row
from domino_desktop.ui.widgets.chart import Chart

MOST_POINTS = 150
"""A longer history is drawn as the means of runs of matches."""


def chart_card(theme: Theme, chart: Chart, key: str, describe: Callable[[Any], str]) -> QFrame:
    """The `key` under the chart gives way to a description of whatever is pointed at."""
    caption, heading = label(key, "caption"), row()
    heading.addWidget(label(chart.accessibleName(), "heading"), 1)
    if key:
        heading.addWidget(button(theme, _("Figures"), chart.show_figures))
    chart.setFixedHeight(theme.px(190))
    chart.hovered.connect(lambda stop: caption.setText(key if stop is None else describe(stop)))
    return frame(column(heading, chart, caption, None, gap=2, margin=GAP + 4))


def thinned(values: Sequence[float]) -> tuple[Any, Any]:
    """The numbers from 1, and the values, as the means of runs if there are many."""
    starts = np.array(sorted({len(values) * run // MOST_POINTS for run in range(MOST_POINTS)}))
    sizes = np.diff([*starts, len(values)])
    return starts + (sizes + 1) / 2, np.add.reduceat(np.array(values, float), starts) / sizes

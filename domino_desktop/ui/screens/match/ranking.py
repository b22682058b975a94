"""A hub game's round as a small table: what each seat adds, and its total, the lowest first."""

from PySide6.QtWidgets import QGridLayout, QSizePolicy

from domino_desktop.engine.view import SeatView
from domino_desktop.text import _
from domino_desktop.text.names import Names
from domino_desktop.text.results import round_story
from domino_desktop.ui.art.text_painting import RIGHT, shortened, width_of
from domino_desktop.ui.art.theme import Theme, Type, sized_font
from domino_desktop.ui.screens.match.score_sheet import signed
from domino_desktop.ui.widgets.basic import label, spaced

_ROOM = 210
"""Pixels for a name and its two numbers."""


def ranking(theme: Theme, view: SeatView, names: Names) -> QGridLayout:
    grid, told = QGridLayout(), round_story(view, names).sides
    grid.setHorizontalSpacing(spaced(10))
    grid.setVerticalSpacing(0)
    grid.setColumnStretch(0, 1)
    heading = label(_("Pips left in hand, and totals"), "caption")
    grid.addWidget(heading, 0, 0, 1, 3)
    font = sized_font((Type.CAPTION + 1) * min(theme.text_scale, 1.4 * theme.zoom), bold=True)
    room = spaced(_ROOM) - width_of(f"+999{max(view.scores)}", font)
    for place, side in enumerate(sorted(range(view.rules.sides), key=view.scores.__getitem__), 1):
        added = signed(view.scores[side] - view.opening_scores[side])
        name = shortened(names.sides[side], font, room)
        for column, text in enumerate((name, added, str(view.scores[side]))):
            cell = label(text, wrap=False)
            ink = theme.surround.text if column == 1 else theme.surround.sides[side]
            weight = 400 if column == 1 else 700
            cell.setStyleSheet(
                f"color: {ink}; font-size: {font.pixelSize()}px; font-weight: {weight}"
            )
            if column:
                cell.setAlignment(RIGHT)
            else:
                cell.setAccessibleDescription(told[side])
                cell.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            grid.addWidget(cell, place, column)
    return grid

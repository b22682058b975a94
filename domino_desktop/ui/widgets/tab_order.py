"""Has Tab go through controls as they are laid out. Qt's own order is that of their making."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QButtonGroup, QLayout, QWidget

_DIRECT = Qt.FindChildOption.FindDirectChildrenOnly


def order_tab_stops(top: QWidget) -> None:
    for group in top.findChildren(QButtonGroup):
        _stop_at_the_choice(group)
    for before, after in pairwise(_tab_stops(top)):
        QWidget.setTabOrder(before, after)


def _stop_at_the_choice(group: QButtonGroup) -> None:
    """A group is one stop, at the button that is on. The arrow keys reach the others."""
    stop = next((each for each in group.buttons() if each.hasFocus()), group.checkedButton())
    if group.exclusive() and stop and stop.isVisible():
        for each in group.buttons():
            if each.focusPolicy() != Qt.FocusPolicy.NoFocus:
                policy = Qt.FocusPolicy.StrongFocus if each is stop else Qt.FocusPolicy.ClickFocus
                each.setFocusPolicy(policy)


def _tab_stops(parent: QWidget) -> Iterator[QWidget]:
    """Those in view. What no layout holds comes last, from the top down."""
    children = [each for each in parent.findChildren(QWidget, options=_DIRECT) if each.isVisible()]
    children.sort(key=lambda each: (each.y(), each.x()))
    layouts = parent.findChildren(QLayout, options=_DIRECT)
    laid_out = [each for layout in layouts for each in _held_by(layout, children)]
    for child in dict.fromkeys([*laid_out, *children]):
        if child.isWindow():
            continue
        if child.focusPolicy() & Qt.FocusPolicy.TabFocus:
            yield child
        yield from _tab_stops(child)


def _held_by(layout: QLayout, widgets: list[QWidget]) -> Iterator[QWidget]:
    """`itemAt` would be simpler, but PySide keeps the items that it gives after Qt deletes them."""
    parts: list[QWidget | QLayout] = [*widgets, *layout.findChildren(QLayout, options=_DIRECT)]
    places = {layout.indexOf(part): part for part in parts}
    for _place, part in sorted(item for item in places.items() if item[0] >= 0):
        yield from _held_by(part, widgets) if isinstance(part, QLayout) else [part]

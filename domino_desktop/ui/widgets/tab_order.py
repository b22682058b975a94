"""Has Tab go through controls as they are laid out. Qt's own order is that of their making."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget

_DIRECT = Qt.FindChildOption.FindDirectChildrenOnly


def order_tab_stops(top: QWidget) -> None:
    for before, after in pairwise(_tab_stops(top)):
        QWidget.setTabOrder(before, after)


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

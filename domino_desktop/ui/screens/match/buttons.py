"""The buttons of a match: the tools, and those that the moment calls for."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QPushButton, QSizePolicy, QWidget

from domino_desktop.text import N_, _
from domino_desktop.ui.art.icons import icon as line_icon
from domino_desktop.ui.art.text_painting import CENTRED, width_of, write
from domino_desktop.ui.art.theme import TARGET, Theme, Type, sized_font
from domino_desktop.ui.widgets.basic import clear, column, row, spaced
from domino_desktop.ui.widgets.prompt_box import Offer
from domino_desktop.ui.widgets.wrapping_button import WrappingButton

_TOOLS = {
    "undo": (N_("Undo"), "undo"),
    "hint": (N_("Hint"), "hint"),
    "sort": (N_("Sort"), "sort"),
    "review": (N_("Review"), "chart"),
    "score_sheet": (N_("Scores"), "scores"),
}
"""By the name of its command, each with its word and its icon."""
_RAIL_ROOM, _PANEL_ROOM = 75, 232
"""Pixels for one word, and for four in a row."""


def tool_text_size(theme: Theme, *, upright: bool) -> int:
    """One size for every tool: that of a caption, or as much less as its word needs."""
    size = theme.px(Type.CAPTION)
    widths = sorted(width_of(_(word), sized_font(size)) for word, _icon in _TOOLS.values())
    fitting = _RAIL_ROOM / widths[-1] if upright else _PANEL_ROOM / sum(widths[1:])
    return int(size * min(1, fitting * theme.zoom))


class ToolButton(QPushButton):
    def __init__(
        self, theme: Theme, text: str, on_click: Callable[[], object], icon: str, size: int
    ) -> None:
        """`size` is that of the word, in pixels."""
        super().__init__()
        self._text, self._colours = text, theme.surround
        self._size = size
        self._side = round(22 * theme.zoom)
        self._icon = line_icon(icon, theme.surround.text, self._side)
        self.setProperty("role", "icon")
        self.setStyleSheet(f"min-height: {TARGET - 4}px; min-width: {TARGET - 4}px")
        self.setAccessibleName(text)
        # After a click, Enter and the arrows must still be the table's.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.setMaximumHeight(self.sizeHint().height())
        self.clicked.connect(lambda: on_click())

    def sizeHint(self) -> QSize:
        width = round(width_of(self._text, sized_font(self._size))) + 8
        return QSize(max(TARGET, width), self._side + self._size + round(self._side * 0.75))

    def minimumSizeHint(self) -> QSize:
        return QSize(TARGET, TARGET)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        room = QRectF(self.rect()).adjusted(2, 2, -2, -2)
        ink = self._colours.text if self.isEnabled() else self._colours.edge
        with QPainter(self) as painter:
            line = self._size * 1.3
            top = room.center().y() - (self._side + line) / 2
            square = QRectF(room.center().x() - self._side / 2, top, self._side, self._side)
            mode = self._icon.Mode.Normal if self.isEnabled() else self._icon.Mode.Disabled
            self._icon.paint(painter, square.toRect(), CENTRED, mode)
            words = QRectF(room.left(), square.bottom(), room.width(), line)
            write(painter, words, self._text, ink, self._size)


class Tools(QWidget):
    def __init__(self, theme: Theme, command: Callable[[str], object], *, upright: bool) -> None:
        super().__init__()
        size = tool_text_size(theme, upright=upright)
        self._buttons = {
            name: ToolButton(theme, _(word), partial(command, name), icon, size)
            for name, (word, icon) in _TOOLS.items()
        }
        self.setLayout((column if upright else row)(*self._buttons.values(), gap=0))

    def follow(self, possible: Collection[str], *, round_over: bool) -> None:
        absent = ("hint", "sort") if round_over else ("review",)
        for name, button in self._buttons.items():
            button.setEnabled(name in possible)
            button.setHidden(name in absent)


class OfferButtons(QWidget):
    def __init__(self, theme: Theme, *, narrow: bool) -> None:
        super().__init__()
        self._theme, self._narrow, self._column = theme, narrow, column(gap=6)
        self.offers: Sequence[Offer] = ()
        self.setLayout(self._column)
        self.hide()

    def fit(self, *, short: bool) -> None:
        """In a `short` panel the buttons do not deepen with the text."""
        heights = f"min-height: {spaced(TARGET)}px; max-height: {spaced(TARGET)}px"
        style = f"QPushButton {{ {heights}; padding: 0 }}" if short else ""
        if style != self.styleSheet():
            self.setStyleSheet(style)

    def set_offers(self, offers: Sequence[Offer]) -> None:
        """The buttons are kept while their words stay the same, and so is the focus."""
        looks = [[(each.text, each.primary) for each in both] for both in (offers, self.offers)]
        self.offers = offers
        if looks[0] == looks[1]:
            return
        clear(self._column)
        size = self._theme.px(Type.CAPTION + 1) if self._narrow else 0
        line: QBoxLayout = self._column
        for at, offer in enumerate(offers):
            if not self._narrow and (len(offers) - at) % 2 == 0:
                self._column.addLayout(line := row(gap=6))
            take = partial(self._take, at)
            button = WrappingButton(self._theme, offer.text, take, primary=offer.primary, size=size)
            line.addWidget(button, 1)
        self.setVisible(bool(offers))

    def _take(self, at: int) -> None:
        self.offers[at].action()

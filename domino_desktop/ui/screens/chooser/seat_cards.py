"""Who sits in each seat, as portraits. A click on one offers everyone who could sit there."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from domino_desktop.engine.rules import MOST_SEATS
from domino_desktop.play.match_draft import Draft
from domino_desktop.text import _
from domino_desktop.text.names import Names
from domino_desktop.text.regulars import regular_line
from domino_desktop.text.words import level_name
from domino_desktop.ui.art.icons import paint_icon
from domino_desktop.ui.art.portraits import paint_portrait
from domino_desktop.ui.art.text_painting import LEFT, RIGHT, write
from domino_desktop.ui.art.theme import Theme, Type
from domino_desktop.ui.screens.chooser.seat_sheet import SeatSheet
from domino_desktop.ui.shell.known_profiles import ProfileServices
from domino_desktop.ui.widgets.basic import column, spaced
from domino_desktop.ui.widgets.cards import Card

_LOW, _TALL = 52, 74
"""A card's height, without and with the line about how a regular plays."""
_ABOVE_AND_BELOW = 492
"""The height that the rest of the chooser's panel needs."""


class _Shown(NamedTuple):
    picture: str = ""
    ring: str = ""
    name: str = ""
    role: str = ""
    line: str = ""


class _SeatCard(Card):
    """Painted, so that a long name is cut short and pushes nothing aside."""

    def __init__(self, theme: Theme, on_click: Callable[[], object]) -> None:
        super().__init__("", "", column(), on_click)
        self._theme, self._shown = theme, _Shown()

    def show_player(self, shown: _Shown, height: int) -> None:
        self._shown = shown
        self.setFixedHeight(height)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        theme, shown, height = self._theme, self._shown, self.height()
        colours, body, small = theme.surround, theme.px(Type.BODY), theme.px(Type.CAPTION)
        words = QRectF(height, 0, self.width() - height - 10, height)
        with QPainter(self) as painter:
            if height >= theme.px(_TALL):
                side = theme.px(18)
                words.setRight(words.right() - side)
                arrow = QRectF(words.right() + 4, (height - side) / 2, side, side)
                paint_icon(painter, "forward", colours.muted, arrow)
            paint_portrait(painter, QRectF(6, 6, height - 12, height - 12), *shown[:2])
            if shown.line:
                first = QRectF(words.left(), theme.px(7), words.width(), theme.px(22))
                write(painter, first, shown.role, colours.accent_text, small, RIGHT)
                painter.setPen(QColor(colours.muted))
                rest = words.adjusted(0, first.bottom(), 0, 0)
                painter.drawText(rest, Qt.TextFlag.TextWordWrap, shown.line)
            else:
                first = QRectF(words.left(), height / 2 - theme.px(20), words.width(), theme.px(21))
                second = first.translated(0, theme.px(19))
                write(painter, second, shown.role, colours.muted, small, LEFT)
            write(painter, first, shown.name, colours.text, body, LEFT, bold=True)


class SeatCards(QWidget):
    def __init__(
        self, shell: ProfileServices, window_height: int, on_change: Callable[[Draft], object]
    ) -> None:
        super().__init__()
        self._shell, self._window_height, self._on_change = shell, window_height, on_change
        self._cards = [
            _SeatCard(shell.theme, partial(self.offer, seat)) for seat in range(MOST_SEATS)
        ]
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(spaced(6))
        for card in self._cards:
            self._grid.addWidget(card)
        self._draft: Draft | None = None

    def show_draft(self, draft: Draft) -> None:
        self._draft, rules = draft, draft.rules
        theme, names = self._shell.theme, Names.of(rules, draft.players)
        needed = theme.px(_ABOVE_AND_BELOW + 50 * rules.has_hub + rules.players * _TALL)
        is_roomy = self._window_height >= needed
        across = 1 if is_roomy or self._shell.settings.has_large_text else 2
        for seat, card in enumerate(self._cards):
            self._grid.removeWidget(card)
            self._grid.addWidget(card, *divmod(seat, across))
            card.setVisible(seat < rules.players)
        for seat, (card, player) in enumerate(zip(self._cards, draft.players, strict=False)):
            picture = player.regular or self._shell.profiles.picture_of(player.profile)
            role = level_name(player.level) if player.level else _("Person")
            if rules.partners and seat != names.you and names.is_your_side(rules.side_of(seat)):
                role = " · ".join([_("Your partner"), *[role] * is_roomy])
            ring = theme.surround.sides[rules.side_of(seat)]
            line = regular_line(player.regular) if player.regular else ""
            shown = _Shown(picture, ring, names.seats[seat], role, line if is_roomy else "")
            card.show_player(shown, theme.px(_TALL if is_roomy else _LOW))
            card.setAccessibleName(_("Who sits in seat {seat}").format(seat=seat + 1))
            card.setAccessibleDescription(f"{names.seats[seat]}. {role}. {line}".strip())
            card.setToolTip(line)

    def offer(self, seat: int) -> None:
        if draft := self._draft:
            SeatSheet(
                self,
                self._shell,
                draft,
                seat,
                lambda player: self._on_change(draft.with_seat(seat, player)),
            ).open()

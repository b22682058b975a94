"""The head of the panel: the game's name, the round and the goal, and three small buttons."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QPushButton, QSizePolicy, QWidget

from domino_desktop.engine.rules import Rules
from domino_desktop.engine.view import SeatView
from domino_desktop.text import _, ngettext
from domino_desktop.text.games import game_name
from domino_desktop.text.results import goal_words, target_words
from domino_desktop.ui.art.text_painting import LEFT, write
from domino_desktop.ui.art.theme import TARGET, Theme, Type
from domino_desktop.ui.widgets.basic import button, column, row
from domino_desktop.ui.widgets.panel_label import panel_label


def round_words(view: SeatView) -> str:
    pattern = _("Round {number} of {rounds}") if view.rules.rounds else _("Round {number}")
    return pattern.format(number=view.round_number, rounds=view.rules.rounds)


class _GameName(QLabel):
    def __init__(self, theme: Theme, name: str) -> None:
        super().__init__()
        self._theme = theme
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, name = self._theme, self.accessibleName()
        with QPainter(self) as painter:
            size = Type.HEADING * theme.zoom
            write(painter, QRectF(self.rect()), name, theme.surround.text, size, LEFT, bold=True)


class PanelTitle(QWidget):
    def __init__(self, theme: Theme, rules: Rules, command: Callable[[str], object]) -> None:
        super().__init__()

        def small(name: str, text: str, icon: str) -> QPushButton:
            result = button(theme, text, partial(command, name), "icon", icon)
            side = round(TARGET * theme.zoom) - 4
            result.setStyleSheet(f"min-width: {side}px; min-height: {side}px")
            result.setIconSize(QSize(side, side) * 0.55)
            return result

        self._progress = panel_label(theme, "", "caption")
        # Any larger, and it would wrap and take the room of a round's result.
        size = round(Type.CAPTION * min(theme.text_scale, 1.5 * theme.zoom))
        self._progress.setStyleSheet(f"font-size: {size}px")
        top = row(small("home", _("Home"), "home"), gap=0)
        top.addWidget(_GameName(theme, game_name(rules.game)), 1)
        top.addWidget(small("rule_book", _("Rule book"), "book"))
        top.addWidget(small("panel_folded", _("Fold the side panel"), "fold"))
        self.setLayout(column(top, self._progress, gap=0))

    def follow(self, view: SeatView, *, aided: bool) -> None:
        """`view` is of a moment whose points have all arrived.

        `aided` lets everyone at a shared laptop see that somebody has had a hint or seen the hands.
        """
        rules = view.rules
        if rules.has_hub:
            parts = [round_words(view), _("Lowest score wins")]
        elif rules.rounds == 1:
            parts = [goal_words(rules)]
        else:
            parts = [round_words(view), target_words(rules)]
        if carried := view.result.carried_on if view.result else view.carried:
            waiting = ngettext("{count} point carried", "{count} points carried", carried)
            parts.append(waiting.format(count=carried))
        if aided:
            parts.append(_("Hints or open hands were used"))
        self._progress.setText(" · ".join(parts))

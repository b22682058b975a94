"""The first screen. It loads nothing of the game until its first frame is drawn."""

from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QPushButton, QWidget

from domino_desktop.text import _
from domino_desktop.ui.art.bone_art import paint_bone_at
from domino_desktop.ui.art.cloth_art import paint_cloth
from domino_desktop.ui.art.text_painting import width_of
from domino_desktop.ui.art.theme import GAP, TARGET
from domino_desktop.ui.progress.profile_picker import ProfileButton
from domino_desktop.ui.screens.home.standing_figures import StandingFigures
from domino_desktop.ui.screens.home.still_life import BANNER_HEIGHT, CARDS_HEIGHT, still_life
from domino_desktop.ui.shell.screen import Screen, Shell
from domino_desktop.ui.widgets.basic import ButtonRole, button, clear, column, frame, label, row
from domino_desktop.ui.widgets.cards import Tiles
from domino_desktop.ui.widgets.day_watch import DayWatch
from domino_desktop.ui.widgets.kept_picture import KeptPicture
from domino_desktop.ui.widgets.lifetime import call_soon
from domino_desktop.ui.widgets.scrolling import scrolled

if TYPE_CHECKING:
    from domino_desktop.ui.screens.home.home_facts import HomeFacts


class Home(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        theme = self.theme
        self._is_drawn = False
        self._shown: HomeFacts | None = None
        self._play = self._first = self._button("new", _("Play"), "play", "primary")
        self._play.setStyleSheet(f"font-size: {theme.px(19)}px; min-height: {theme.px(52)}px")
        self._table = column(gap=10, margin=2 * GAP)
        self._table.addSpacing(theme.px(BANNER_HEIGHT) + self._table.spacing())
        self._table.addWidget(still_life(theme), 1)
        self._table.addSpacing(theme.px(CARDS_HEIGHT) + self._table.spacing())
        self._cloth = KeptPicture(self._paint_cloth, corner=0)
        self._cloth.setLayout(column(scrolled(self._table)))
        self._figures = StandingFigures(theme)
        body = row(gap=0)
        body.addWidget(self._menu(), 10 * shell.settings.text_scale // 100)
        body.addWidget(self._cloth, 16)
        self.setLayout(body)
        shell.profiles.changed.connect(self._refresh)
        DayWatch(self, self._refresh)

    def entered(self) -> None:
        self._first.setFocus()
        self._refresh()

    def _menu(self) -> QWidget:
        theme = self.theme
        more = [
            self._button(name, text, icon, "plain")
            for name, text, icon in (
                ("puzzles", _("Puzzles"), "hint"),
                ("statistics", _("Statistics"), "chart"),
            )
        ]
        widest = max(width_of(each.text(), theme.font(bold=True)) for each in more)
        height = self.shell.height()
        name = [
            label("Domino Desktop", "display" if height >= theme.px(590) else "title"),
            label(_("Twenty games, fair opponents, and lessons by sight."), "muted"),
        ]
        items = column(
            None,
            *name if height >= theme.px(370) else (),
            GAP,
            ProfileButton(self.shell),
            self._figures,
            self._play,
            row(self._button("lessons", _("Learn to play"), "learn", "plain"), self._first_game()),
            Tiles(more, round(widest) + theme.px(22) + round(44 * theme.zoom), (2, 1), GAP),
            self._button("settings", _("Settings"), "settings", "quiet"),
            None,
            margin=2 * GAP + 4,
        )
        menu = frame(column(scrolled(items)), "bare")
        menu.setMaximumWidth(theme.px(450))
        return menu

    def _first_game(self) -> QPushButton:
        """A picture bone, for a child who can read no other button."""
        result = button(
            self.theme, _("First game"), partial(self.shell.command, "first_game"), "icon"
        )
        size, theme = round(TARGET * self.theme.zoom), self.theme._replace(pips="pictures")
        bone = KeptPicture(
            lambda painter, rect: paint_bone_at(painter, theme, (6, 4), rect.center(), size - 2)
        )
        bone.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        result.setLayout(column(bone))
        result.setStyleSheet(f"QPushButton {{ min-width: {2 * size}px; max-width: {2 * size}px }}")
        return result

    def _paint_cloth(self, painter: QPainter, rect: QRectF) -> None:
        paint_cloth(painter, self.theme, rect)
        if not self._is_drawn:
            self._is_drawn = True
            call_soon(self, self._warm_up)

    def _warm_up(self) -> None:
        self._refresh()
        # A quiet moment to load the chart. Only NumPy, which knows no Qt, may load off this thread.
        self.shell.controller.ask(
            self,
            lambda _store: import_module("numpy"),
            lambda _numpy: import_module("domino_desktop.ui.widgets.chart"),
        )

    def _button(self, name: str, text: str, icon: str, role: ButtonRole) -> QPushButton:
        result = button(self.theme, text, partial(self.shell.command, name), role, icon)
        result.setObjectName(name)
        return result

    def _refresh(self) -> None:
        if self._is_drawn and self.isVisible():
            from domino_desktop.ui.screens.home.home_facts import home_facts

            settings = self.shell.settings
            job = partial(home_facts, settings.profile, settings.last_game, DayWatch.today())
            self.shell.controller.ask(self, job, self._show)

    def _show(self, facts: "HomeFacts") -> None:
        from domino_desktop.ui.screens.home.home_cards import fill_table

        if facts == self._shown:
            return
        self._figures.show_facts(facts)
        self._shown, focus = facts, self.focusWidget()
        had_focus = focus is None or focus is self._first or self._cloth.isAncestorOf(focus)
        clear(self._table)
        self._first = fill_table(self, self._table, facts, self._refresh) or self._play
        if had_focus:
            self._first.setFocus()

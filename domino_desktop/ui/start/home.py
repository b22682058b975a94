"""The first screen. It loads nothing of the game until its first frame is drawn."""

from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QGridLayout, QPushButton

from domino_desktop.text import _, ngettext
from domino_desktop.ui.look.bone_art import paint_bone
from domino_desktop.ui.look.cloth_art import paint_cloth
from domino_desktop.ui.look.scrolling import scrolled
from domino_desktop.ui.look.theme import GAP
from domino_desktop.ui.look.widgets import ButtonRole, button, clear, column, frame, label, row
from domino_desktop.ui.screen import Screen, Shell

if TYPE_CHECKING:
    from domino_desktop.storage.entries import Summary

# A face, its centre in half short sides from the middle, its angle, and how far it is lifted.
_STILL_LIFE = (
    ((1, 3), -6, -5.0, 90, 0),
    ((3, 5), -5, -2.0, 0, 0),
    ((5, 5), -2, -2.0, 90, 0),
    ((5, 6), 1, -2.0, 0, 0),
    ((6, 2), 4, -1.0, 90, 0),
    (None, -4.2, 4.2, 20, 0),
    (None, -1.2, 5.6, -38, 0),
    ((2, 4), 4.4, 3.9, 68, 1),
)


class Home(Screen):
    _first: QPushButton

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        theme = self.theme
        self._picture = QPixmap()
        self._is_drawn = False
        self._offered: tuple[Summary, ...] | None = None
        self._top = column()
        more = QGridLayout()
        for index, (name, text, icon) in enumerate(
            (
                ("rule_book", _("Rule book"), "book"),
                ("statistics", _("Statistics"), "chart"),
                ("open", _("Open a record"), "open"),
                ("settings", _("Settings"), "settings"),
            )
        ):
            across = 2 if shell.settings.text_scale == 100 else 1
            more.addWidget(self._button(name, text, icon, "plain"), *divmod(index, across))
        menu = column(
            None,
            label("Domino Desktop", "display"),
            label(_("Eight games, a fair opponent, and lessons by sight."), "muted"),
            GAP,
            self._top,
            4,
            more,
            None,
            margin=3 * GAP,
        )
        self._menu = frame(column(scrolled(menu)), "bare")
        self._menu.setAutoFillBackground(True)
        self._menu.setMaximumWidth(theme.px(470))
        inside = row(gap=0)
        inside.addWidget(self._menu, 10 * shell.settings.text_scale // 100)
        inside.addStretch(9)
        self.setLayout(inside)
        self._offer(())

    def entered(self) -> None:
        self._first.setFocus()
        if self._is_drawn:
            self.shell.controller.ask(self, lambda store: store.unfinished(), self._offer)

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        area = self.rect().adjusted(self._menu.width(), 0, 0, 0)
        if self._picture.size() != area.size() * ratio:
            self._picture = QPixmap(area.size() * ratio)
            self._picture.setDevicePixelRatio(ratio)
            self._paint_still_life(QRectF(0, 0, area.width(), area.height()))
        with QPainter(self) as painter:
            painter.drawPixmap(area.topLeft(), self._picture)
        if not self._is_drawn:
            self._is_drawn = True
            QTimer.singleShot(0, self, self._warm_up)

    def _warm_up(self) -> None:
        self.shell.controller.ask(self, lambda store: store.unfinished(), self._offer)
        # A quiet moment to load the chart. Only NumPy, which knows no Qt, may load off this thread.
        self.shell.controller.ask(
            self,
            lambda _store: import_module("numpy"),
            lambda _numpy: import_module("domino_desktop.ui.look.chart"),
        )

    def _paint_still_life(self, area: QRectF) -> None:
        size = min(area.width(), area.height()) / 9
        with QPainter(self._picture) as painter:
            paint_cloth(painter, self.theme, area)
            for face, x, y, angle, lift in _STILL_LIFE:
                painter.save()
                painter.translate(
                    area.center().x() + (x + 0.8) * size / 2, area.center().y() + y * size / 2
                )
                paint_bone(painter, self.theme, face, size * (1 + lift / 10), angle, lift)
                painter.restore()

    def _button(self, name: str, text: str, icon: str, role: ButtonRole) -> QPushButton:
        result = button(self.theme, text, partial(self.shell.command, name), role, icon)
        result.setObjectName(name)
        return result

    def _offer(self, unfinished: "tuple[Summary, ...]") -> None:
        if unfinished == self._offered:
            return
        self._offered, focus = unfinished, self.focusWidget()
        had_focus = focus is not None and self._top.indexOf(focus) >= 0
        clear(self._top)
        play = self._first = self._button(
            "new", _("Play"), "play", "plain" if unfinished else "primary"
        )
        large = [play]
        if unfinished:
            from domino_desktop.ui.start.unfinished import choose_unfinished, summary_words

            resume = partial(self.shell.resume, unfinished[0].id)
            self._first = button(self.theme, _("Continue"), resume, "primary", "forward")
            self._first.setObjectName("continue")
            large.append(self._first)
            self._top.addWidget(self._first)
            self._top.addWidget(label(summary_words(unfinished[0]), "caption"))
            if (count := len(unfinished)) > 1:
                text = ngettext("{count} unfinished match", "{count} unfinished matches", count)
                choose = partial(choose_unfinished, self, unfinished, self._offer)
                self._top.addWidget(button(self.theme, text.format(count=count), choose))
        self._top.addWidget(play)
        if not self.shell.settings.lessons_offered:
            self._top.addSpacing(GAP)
            self._top.addWidget(
                label(_("New to dominoes? Ten minutes of lessons will do."), "muted")
            )
        self._top.addWidget(self._button("lessons", _("Learn to play"), "learn", "plain"))
        for each in large:
            each.setStyleSheet(
                f"font-size: {self.theme.px(19)}px; min-height: {self.theme.px(52)}px"
            )
        if had_focus:
            self._first.setFocus()

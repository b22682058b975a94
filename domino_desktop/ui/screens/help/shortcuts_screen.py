"""The page of keyboard shortcuts."""

from collections.abc import Iterable

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QFrame, QGridLayout

from domino_desktop.text import _
from domino_desktop.ui.art.theme import GAP
from domino_desktop.ui.shell import menus
from domino_desktop.ui.shell.screen import Screen, Shell
from domino_desktop.ui.widgets.basic import column, frame, label
from domino_desktop.ui.widgets.cards import Tiles
from domino_desktop.ui.widgets.scrolling import reading


class Shortcuts(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        table = [
            ("←  →", _("Choose a bone, or a way to lay it")),
            (_native("Return"), _("Play the bone, or go on")),
            (_native("Shift+Left"), _("Move a bone within the hand")),
            ("D", _("Draw a bone, or look at the boneyard after a round")),
            ("H", _("Hint")),
            ("P", _("Pass, or let your partner lead")),
            ("M", _("Call muggins")),
            ("+  −  0", _("Zoom in, zoom out, or show the whole table")),
            (_native("Ctrl+Left"), _("Move across a zoomed table")),
            (_native("Esc"), _("Put the bone back, or leave a screen")),
            (_native("Tab"), _("Go to the next control")),
            ("E", _("Have a screen reader say the ends")),
            ("B", _("Have a screen reader say your bones")),
            ("S", _("Have a screen reader say the scores")),
            ("T", _("Show a chart’s figures as a table")),
        ]
        trains = [
            ("R", _("Add the bone to your run, or take it out")),
            ("T", _("Turn the bone round")),
            ("L", _("Lay the run")),
            ("X", _("End a first turn’s chain")),
            ("F", _("Open a folded train")),
        ]
        boards = [
            ("←  →  ↑  ↓", _("Choose a bone or a square, or move the bone")),
            (_native("Return"), _("Pick the bone up, or lay it")),
            ("T", _("Turn the bone round")),
            (_native("Del"), _("Take the bone off the board")),
        ]
        anywhere = [(_native(item.keys[0]), _(item.text)) for item in menus.items() if item.keys]
        cards = [
            _card(_("At the table"), table),
            _card(_("In the menus"), anywhere),
            _card(_("Mexican Train"), trains),
            _card(_("Logic boards"), boards),
        ]
        page = reading(
            column(Tiles(cards, self.theme.px(420), (2, 1)), None), _("Keyboard shortcuts")
        )
        self.setLayout(column(self.header(_("Keyboard shortcuts")), page, margin=2 * GAP))
        self.setFocusProxy(page)


def _native(keys: str) -> str:
    return QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)


def _card(title: str, rows: Iterable[tuple[str, str]]) -> QFrame:
    grid = QGridLayout()
    grid.setColumnStretch(1, 1)
    grid.setHorizontalSpacing(3 * GAP)
    for line, (keys, meaning) in enumerate(rows):
        grid.addWidget(label(keys, "strong", wrap=False), line, 0)
        grid.addWidget(label(meaning), line, 1)
    return frame(column(label(title, "heading"), grid, None, margin=2 * GAP))

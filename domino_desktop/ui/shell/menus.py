"""The menus and their shortcuts. An item names a command of the window or its screen."""

import sys
from collections.abc import Callable, Collection, Iterator
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from domino_desktop.storage.settings import Settings
from domino_desktop.text import N_, _


class Item(NamedTuple):
    name: str
    text: str
    usual_keys: tuple[str, ...] = ()
    mac_keys: tuple[str, ...] = ()
    """Where macOS has taken the usual ones, or its laptops lack them. "Ctrl" is Command there."""

    @property
    def keys(self) -> tuple[str, ...]:
        return self.mac_keys if self.mac_keys and sys.platform == "darwin" else self.usual_keys


SWITCHES = ("panel_folded", "read_aloud", "muted")
"""Items that turn the setting of the same name on and off."""
MENUS: dict[str, tuple[Item | None, ...]] = {
    N_("&Game"): (
        Item("new", N_("New game"), ("Ctrl+N",)),
        Item("club", N_("The club")),
        Item("logic", N_("Logic boards")),
        Item("home", N_("Home"), ("Alt+Home",), ("Ctrl+Shift+H",)),
        None,
        Item("open", N_("Open a record"), ("Ctrl+O",)),
        Item("save", N_("Save the record"), ("Ctrl+S",)),
        Item("print", N_("Print"), ("Ctrl+P",)),
        None,
        Item("statistics", N_("Statistics"), ("Ctrl+T",)),
        Item("settings", N_("Settings"), ("Ctrl+,",)),
        Item("quit", N_("Quit"), ("Ctrl+Q",)),
    ),
    N_("&Play"): (
        Item("undo", N_("Undo"), ("Ctrl+Z",)),
        Item("redo", N_("Redo"), ("Ctrl+Y", "Ctrl+Shift+Z"), ("Ctrl+Shift+Z",)),
        Item("hint", N_("Hint"), ("Ctrl+I",)),
        None,
        Item("score_sheet", N_("Score sheet"), ("F4",)),
        Item("review", N_("Review"), ("Ctrl+R",)),
    ),
    N_("&View"): (
        Item("full_screen", N_("Full screen"), ("F11",), ("Ctrl+Meta+F",)),
        Item("panel_folded", N_("Fold the side panel"), ("F9",)),
        Item("read_aloud", N_("Read aloud"), ("Ctrl+U",)),
        Item("muted", N_("Mute"), ("Ctrl+M",), ("Ctrl+Shift+M",)),
    ),
    N_("&Help"): (
        Item("lessons", N_("Lessons"), ("Ctrl+L",)),
        Item("teacher", N_("For a teacher")),
        Item("rule_book", N_("Rule book"), ("F1", "F2"), ("Ctrl+1", "F1", "F2")),
        Item("shortcuts", N_("Keyboard shortcuts"), ("F3",), ("Ctrl+3", "F3")),
        None,
        Item("about", N_("About")),
    ),
}
_MAC_WINDOW_MENU = (
    Item("minimise", N_("Minimise"), ("Ctrl+M",)),
    Item("close", N_("Close the window"), ("Ctrl+W",)),
)
_ROLES = {
    "quit": QAction.MenuRole.QuitRole,
    "about": QAction.MenuRole.AboutRole,
    "settings": QAction.MenuRole.PreferencesRole,
}


def _menus() -> dict[str, tuple[Item | None, ...]]:
    if sys.platform != "darwin":
        return MENUS
    *others, help_menu = MENUS.items()
    return dict([*others, (N_("Window"), _MAC_WINDOW_MENU), help_menu])


def items() -> Iterator[Item]:
    return (item for menu in _menus().values() for item in menu if item)


def fill_menus(
    bar: QMenuBar,
    command: Callable[[str], object],
    possible: Callable[[], Collection[str]],
    settings: Callable[[], Settings],
) -> None:
    """Items are greyed only while their menu is open, so that a shortcut is never stale."""
    for old in bar.findChildren(QMenu):
        if old.title():
            for action in old.actions():
                action.setShortcuts([])
            bar.removeAction(old.menuAction())
            old.deleteLater()

    def prepare(menu: QMenu, *, opening: bool) -> None:
        for action in menu.actions():
            name = action.objectName()
            action.setEnabled(not opening or name in possible())
            if name in SWITCHES:
                action.setChecked(getattr(settings(), name))

    for title, entries in _menus().items():
        menu = QMenu(_(title), bar)
        bar.addMenu(menu)
        menu.aboutToShow.connect(partial(prepare, menu, opening=True))
        menu.aboutToHide.connect(partial(prepare, menu, opening=False))
        for item in entries:
            if item is None:
                menu.addSeparator()
                continue
            action = QAction(_(item.text), menu)
            menu.addAction(action)
            action.setObjectName(item.name)
            action.setCheckable(item.name in SWITCHES)
            action.setMenuRole(_ROLES.get(item.name, QAction.MenuRole.NoRole))
            action.setShortcuts([QKeySequence(keys) for keys in item.keys])
            action.triggered.connect(lambda _on=False, name=item.name: command(name))

"""What the menus' items do on any screen. Each screen is imported only when it is first opened."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from domino_desktop.ui.shell.menus import SWITCHES
from domino_desktop.ui.shell.screen import Screen, Shell
from domino_desktop.ui.shell.stack import Stack

SCREENS = {
    "new": ("chooser.chooser_screen", "Chooser"),
    "settings": ("settings.settings_screen", "SettingsScreen"),
    "shortcuts": ("help.shortcuts_screen", "Shortcuts"),
    "about": ("help.about_screen", "About"),
    "lessons": ("learn.course", "Course"),
    "write_pack": ("learn.pack_editor", "PackEditor"),
    "puzzles": ("puzzles.puzzle_screen", "PuzzleScreen"),
    "rule_book": ("learn.rule_book", "RuleBook"),
    "set_up": ("set_up.set_up_screen", "SetUp"),
    "print": ("print_preview.print_screen", "PrintScreen"),
    "statistics": ("stats.statistics_screen", "Statistics"),
    "daily": ("daily.daily_screen", "Daily"),
    "trophies": ("trophies.trophies_screen", "Trophies"),
    "profiles": ("profiles.profiles_screen", "Profiles"),
    "class": ("class_table.class_screen", "ClassTable"),
}
"""The items of the menus that open a screen, with its module and class."""


def window_commands(window: QWidget, shell: Shell, stack: Stack) -> dict[str, Callable[[], object]]:
    def switch(name: str) -> None:
        shell.change_settings(**{name: not getattr(shell.settings, name)})

    def open_next_lesson() -> None:
        _open_screen(stack, "lessons")
        stack.top.commands()["go_on"]()

    return {
        **{name: partial(_open_screen, stack, name) for name in SCREENS},
        **{name: partial(switch, name) for name in SWITCHES},
        "open": lambda: shell.files.choose_record(lambda path: shell.open_file(str(path))),
        "review_file": lambda: shell.files.open_record(shell.review),
        "open_pack": partial(open_pack, window, shell),
        "next_lesson": open_next_lesson,
        "home": lambda: stack.keep(1),
        "full_screen": lambda: window.setWindowState(
            window.windowState() ^ Qt.WindowState.WindowFullScreen
        ),
        "minimise": window.showMinimized,
        "close": window.close,
        "back_up": lambda: _back_up(stack.top),
        "restore": lambda: _restore(stack.top),
        "quit": window.close,
    }


def open_pack(window: QWidget, shell: Shell, path: Path | None = None) -> None:
    """Without a path, it asks for the file."""
    from domino_desktop.ui.screens.learn.pack_cover import show_pack

    show_pack(shell, window, path)


def _open_screen(stack: Stack, name: str) -> None:
    """Goes back to it, if it is open already."""
    module, class_name = SCREENS[name]
    kind = getattr(import_module(f"domino_desktop.ui.screens.{module}"), class_name)
    kinds = [type(screen) for screen in stack.screens]
    if kind in kinds:
        stack.keep(kinds.index(kind) + 1)
    else:
        kind.open_over(stack.top)


def _back_up(screen: Screen) -> None:
    from domino_desktop.ui.progress.transfers import back_up

    back_up(screen)


def _restore(screen: Screen) -> None:
    from domino_desktop.ui.progress.transfers import restore

    restore(screen)

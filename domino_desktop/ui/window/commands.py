"""What the menus' items do on any screen. A screen adds its own in `Screen.commands`."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from domino_desktop.text import _
from domino_desktop.ui.shell import routes
from domino_desktop.ui.shell.menus import SWITCHES
from domino_desktop.ui.shell.screen import Shell
from domino_desktop.ui.window.stack import Stack

MENU_ROUTES: dict[str, routes.Route] = {
    "new": routes.Chooser(),
    "settings": routes.Settings(),
    "shortcuts": routes.Shortcuts(),
    "about": routes.About(),
    "lessons": routes.Course(),
    "first_game": routes.FirstGame(),
    "puzzles": routes.Puzzles(),
    "rule_book": routes.RuleBook(),
    "set_up": routes.SetUp(),
    "print": routes.Print(),
    "statistics": routes.Statistics(),
    "club": routes.Club(),
    "daily": routes.Daily(),
    "logic": routes.Logic(),
    "trophies": routes.Trophies(),
    "profiles": routes.Profiles(),
    "teacher": routes.Teacher(),
    "marks": routes.Marks(),
}
"""The commands, of menus or buttons, that open a screen or go back to it if it is open already."""
PUPILS_COMMANDS = ("hint", "undo", "muted", "full_screen", "minimise", "close", "quit")
"""The only commands that work in pupil mode."""


def window_commands(shell: Shell, stack: Stack) -> dict[str, Callable[[], object]]:
    window = stack.window()

    def go_to(route: routes.Route) -> None:
        if not stack.go_back_to(type(route)):
            shell.open(route)

    def switch(name: str) -> None:
        shell.change_settings(**{name: not getattr(shell.settings, name)})

    def open_next_lesson() -> None:
        go_to(routes.Course())
        stack.top.commands()["go_on"]()

    return {
        **{name: partial(go_to, route) for name, route in MENU_ROUTES.items()},
        **{name: partial(switch, name) for name in SWITCHES},
        "open": lambda: shell.files.choose_record(lambda path: open_files(stack, [path])),
        "open_pack": lambda: _choose_teachers_files(stack),
        "gather": lambda: _choose_work(stack),
        "write_pack": lambda: _write_pack(stack),
        "next_lesson": open_next_lesson,
        "home": lambda: stack.keep(1),
        "full_screen": lambda: window.setWindowState(
            window.windowState() ^ Qt.WindowState.WindowFullScreen
        ),
        "minimise": window.showMinimized,
        "close": window.close,
        "back_up": partial(_back_up, shell, window),
        "restore": partial(_restore, shell, window),
        "quit": window.close,
    }


def open_files(stack: Stack, paths: Sequence[Path]) -> None:
    """Takes in any number of a teacher's files or folders, or puts one record on the table."""
    from domino_desktop.teaching import SUFFIXES, is_folder

    shell = stack.top.shell
    if any(path.suffix.lower() in SUFFIXES or is_folder(path) for path in paths):
        from domino_desktop.ui.screens.teacher import opening

        opening.open_files(lambda: stack.top, paths)
    elif shell.settings.pupil_class:
        shell.notify(_("Files cannot be opened in pupil mode."))
    elif paths:
        shell.files.read_record(stack.window(), paths[0], shell.play, to_play=True)


def _choose_teachers_files(stack: Stack) -> None:
    from domino_desktop.ui.screens.teacher.opening import choose_files

    choose_files(lambda: stack.top)


def _choose_work(stack: Stack) -> None:
    from domino_desktop.ui.screens.teacher.opening import choose_work

    choose_work(lambda: stack.top)


def _write_pack(stack: Stack) -> None:
    from domino_desktop.ui.screens.teacher.pack_editor import edit_pack

    if not stack.go_back_to(routes.PackEditor):
        edit_pack(stack.top)


def _back_up(shell: Shell, window: QWidget) -> None:
    from domino_desktop.ui.progress.transfers import back_up

    back_up(shell, window)


def _restore(shell: Shell, window: QWidget) -> None:
    from domino_desktop.ui.progress.transfers import restore

    restore(shell, window)

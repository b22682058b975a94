"""The entry point: runs a command if the first argument names one, and otherwise the window."""

import gc
import sys
from importlib import import_module

COMMANDS = {
    "replay": ("cli.replay", "check records and print their score sheets"),
    "render": ("ui.app.render", "draw the window with a record open, to a PNG or SVG"),
    "hint": ("cli.hint", "give the best move in a record, with reasons"),
    "review": ("cli.review", "grade every choice in a record"),
    "puzzles": ("ui.app.puzzles_command", "make puzzles, and a worksheet of them"),
    "logic": ("ui.app.logic_command", "make logic boards, or solve them"),
    "history": ("cli.history", "say what the data folder holds"),
    "arena": ("cli.arena", "play two computer levels against each other"),
    "self-check": ("ui.app.self_check", "check that this installation works"),
}
"""Each module has `main(arguments) -> int`, and is imported only when its command is given."""
_QT_FOR_SHEETS_ALONE = (COMMANDS["puzzles"][0], COMMANDS["logic"][0])


def main(arguments: list[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    module = "ui.app.application"
    if arguments and arguments[0] in COMMANDS:
        module, arguments = COMMANDS[arguments[0]][0], arguments[1:]
    elif arguments:
        arguments = _window_arguments(arguments)
    if module == "ui.app.application":
        # The window collects garbage from a timer. Until then, that would only slow the imports.
        gc.disable()
    wants_sheet = any(each.startswith("--o") for each in arguments)
    if module.startswith("ui.") and (wants_sheet or module not in _QT_FOR_SHEETS_ALONE):
        from domino_desktop.ui.app.libraries import qt_can_start

        if not qt_can_start(needs_display=module == "ui.app.application"):
            return 1
    try:
        status: int = import_module(f"domino_desktop.{module}").main(arguments)
    except KeyboardInterrupt:
        return 130
    return status


def _window_arguments(arguments: list[str]) -> list[str]:
    import argparse

    from domino_desktop import __version__

    commands = "\n".join(f"  {name:<12}{purpose}" for name, (_, purpose) in COMMANDS.items())
    parser = argparse.ArgumentParser(
        prog="domino-desktop",
        usage="%(prog)s [FILE]\n       %(prog)s COMMAND ...",
        description="Play dominoes. With no command, the window opens.",
        epilog=f"commands (each takes --help):\n{commands}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("file", metavar="FILE", nargs="?", help="a record or a lesson pack to open")
    parser.add_argument("--version", action="version", version=f"Domino Desktop {__version__}")
    file = parser.parse_args(arguments).file
    return [file] if file else []


if __name__ == "__main__":
    sys.exit(main())

"""The entry to the `logic` command, which needs Qt to write a sheet."""

from collections.abc import Sequence
from pathlib import Path

from domino_desktop.cli.logic import run
from domino_desktop.logic.maker import Puzzle


def main(arguments: list[str]) -> int:
    return run(arguments, _write_sheet)


def _write_sheet(puzzles: Sequence[Puzzle], path: Path) -> None:
    # Without a sheet, the command loads no Qt.
    from domino_desktop.storage.files import write_file
    from domino_desktop.ui.app.application import application
    from domino_desktop.ui.printing.logic_sheet import logic_sheet
    from domino_desktop.ui.printing.pages import pdf_of

    application(offscreen=True)
    write_file(path, pdf_of(logic_sheet(puzzles)))

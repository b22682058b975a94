"""The entry to the `puzzles` command, which needs Qt to write a worksheet."""

from collections.abc import Sequence
from pathlib import Path

from domino_desktop.cli.puzzles import run
from domino_desktop.coach.puzzles.puzzle import Puzzle
from domino_desktop.storage.files import write_file
from domino_desktop.storage.settings import Pips


def main(arguments: list[str]) -> int:
    return run(arguments, _write_worksheet)


def _write_worksheet(puzzles: Sequence[Puzzle], path: Path, pips: Pips, large: bool) -> None:
    # Without a worksheet, the command loads no Qt.
    from domino_desktop.ui.app.application import application
    from domino_desktop.ui.printing.pages import Style, pdf_of
    from domino_desktop.ui.printing.puzzle_worksheet import puzzle_worksheet

    application(offscreen=True)
    write_file(path, pdf_of(puzzle_worksheet(puzzles, Style(pips, large))))

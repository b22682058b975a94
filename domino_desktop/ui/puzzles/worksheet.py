"""Puzzles as a worksheet, and the entry to the `puzzles` command, which may write one."""

from collections.abc import Sequence
from pathlib import Path

from domino_desktop.cli.puzzles import run
from domino_desktop.coach.puzzles.puzzle import Puzzle, kind_name
from domino_desktop.storage.files import write_file
from domino_desktop.text import _
from domino_desktop.ui.app import application
from domino_desktop.ui.printing.pages import Document, pdf_of
from domino_desktop.ui.printing.worksheet import Exercise, worksheet


def main(arguments: list[str]) -> int:
    return run(arguments, _write)


def puzzle_worksheet(puzzles: Sequence[Puzzle]) -> Document:
    kinds = {puzzle.kind for puzzle in puzzles}
    exercises = [
        Exercise(
            each.match,
            each.question,
            moves=tuple(map(str, each.moves)),
            number=each.number,
            open_hands=each.open_hands,
        )
        for each in puzzles
    ]
    return worksheet(kind_name(kinds.pop()) if len(kinds) == 1 else _("Puzzles"), exercises)


def _write(puzzles: Sequence[Puzzle], path: Path) -> None:
    application(offscreen=True)
    write_file(path, pdf_of(puzzle_worksheet(puzzles)))

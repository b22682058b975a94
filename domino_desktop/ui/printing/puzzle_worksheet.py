"""A worksheet of puzzles that the program made."""

from collections.abc import Generator, Sequence

from domino_desktop.coach.puzzles.making import NoPuzzleError, make_series
from domino_desktop.coach.puzzles.puzzle import Kind, Puzzle, kind_name
from domino_desktop.engine.rules import Rules
from domino_desktop.text import _
from domino_desktop.ui.printing.pages import Document, Style
from domino_desktop.ui.printing.worksheet import Exercise, worksheet


def puzzle_worksheet(puzzles: Sequence[Puzzle], style: Style | None = None) -> Document:
    kinds = {puzzle.kind for puzzle in puzzles}
    name = kind_name(kinds.pop()) if len(kinds) == 1 else _("Puzzles")
    return worksheet(name, [_exercise(puzzle) for puzzle in puzzles], style)


def making_puzzles(
    rules: Rules, kinds: Sequence[Kind], seed: int, count: int, idea: str = ""
) -> Generator[None, None, list[Puzzle] | str]:
    """A job for the controller. It gives the puzzles, or why there are none."""
    puzzles = []
    try:
        for job in make_series(rules, kinds, seed, count, idea):
            puzzles.append((yield from job))
    except NoPuzzleError as error:
        return str(error)
    return puzzles


def _exercise(puzzle: Puzzle) -> Exercise:
    moves = puzzle.answers if puzzle.number is None else ()
    return Exercise(
        puzzle.match,
        puzzle.question,
        "",
        moves,
        puzzle.number,
        puzzle.open_hands,
        ends_suffice=puzzle.kind is not Kind.BEST,
    )

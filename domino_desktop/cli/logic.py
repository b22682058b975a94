"""The `logic` command: makes logic boards, or solves those in files."""

import argparse
import json
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from string import ascii_letters

from domino_desktop.cli.arguments import count_argument, pdf_argument
from domino_desktop.cli.batch import (
    Report,
    discard_output,
    parse_batch,
    run_on_files,
    save_sheet,
    say,
    use_language,
)
from domino_desktop.engine.deal import new_deal_number
from domino_desktop.logic.board import Board, Placement, Square, halves_of
from domino_desktop.logic.board_file import MOST_BONES, WrittenBoard, board_data, load_board
from domino_desktop.logic.maker import Puzzle, make_series
from domino_desktop.logic.reasoning import LEVELS
from domino_desktop.logic.sentences import rule_sign
from domino_desktop.logic.solver import solve
from domino_desktop.text import _


def run(arguments: list[str], write_sheet: Callable[[Sequence[Puzzle], Path], None]) -> int:
    """The sheet is drawn by Qt, so its writer is passed in. That raises `OSError`."""
    parser = _parser()
    options = parse_batch(parser, arguments)
    making = (options.level, options.count, options.seed, options.output)
    if options.files and any(each is not None for each in making):
        parser.error("give either files to solve or the options for making boards, but not both")
    if options.files:
        return run_on_files(options, _solved)
    if options.level is None:
        parser.error("give a --level to make boards, or a FILE to solve")
    use_language(as_json=options.json)
    seed = new_deal_number() if options.seed is None else options.seed
    puzzles: list[Puzzle] = []
    try:
        for puzzle in make_series(options.level, seed, options.count or 1):
            if puzzle:
                puzzles += [puzzle] if options.output else []
                say(_as_json(puzzle) if options.json else _as_text(puzzle), sys.stdout)
    except BrokenPipeError:
        discard_output()
        return 1
    return save_sheet(options, lambda: write_sheet(puzzles, options.output))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="domino-desktop logic", description="Make logic boards, or solve those in files."
    )
    about_files = f"a board to solve, as JSON, of up to {MOST_BONES} bones"
    parser.add_argument("files", metavar="FILE", nargs="*", help=about_files)
    parser.add_argument("--level", type=int, choices=LEVELS, help="of the boards to make")
    parser.add_argument("--count", type=count_argument, metavar="N", help="default: 1")
    parser.add_argument("--seed", type=int, metavar="N", help="gives the same boards each time")
    parser.add_argument("--output", type=pdf_argument, metavar="SHEET.pdf", help="a sheet to write")
    parser.add_argument("--json", action="store_true", help="print a line of JSON for each board")
    return parser


def _solved(file: str) -> Report:
    written = load_board(Path(file))
    solutions = solve(written.board)
    verdict = (
        _("This board has no solution."),
        _("This board has one solution."),
        _("This board has more than one solution. Here is one."),
    )[len(solutions)]
    if not solutions:
        return Report({"solutions": 0, "solution": None}, verdict)
    data = {"solutions": len(solutions), "solution": [*map(written.halves, solutions[0])]}
    return Report(data, "\n".join([verdict, *_places(written, solutions[0])]))


def _as_json(puzzle: Puzzle) -> str:
    solution = [(each.high, each.low) for each in puzzle.solution]
    steps = [kind.label for kind in puzzle.steps]
    return json.dumps(
        board_data(puzzle.board) | {"level": puzzle.level, "solution": solution, "steps": steps}
    )


def _as_text(puzzle: Puzzle) -> str:
    """Each square has its region's letter, and the first of a region has its rule too."""
    board, marks = puzzle.board, dict[Square, str]()
    for letter, (squares, rule, number) in zip(ascii_letters, board.regions, strict=False):
        marks |= dict.fromkeys(squares, letter) | {squares[0]: letter + rule_sign(rule, number)}
    numbers = {square: str(n) for square, n in halves_of(puzzle.solution).items()}
    bones = " ".join(map(str, board.bones))
    lines = [*_drawn(board, marks), "", bones, "", _("Answer key"), *_drawn(board, numbers), ""]
    return "\n".join(lines)


def _drawn(board: Board, marks: dict[Square, str]) -> list[str]:
    rows, columns = board.size
    return [
        "".join(marks.get((row, column), "").ljust(5) for column in range(columns)).rstrip()
        for row in range(rows)
    ]


def _places(written: WrittenBoard, solution: Sequence[Placement]) -> list[str]:
    lines = []
    for each in solution:
        halves = each.bone[::-1] if each.bone in written.low_first else each.bone
        first, second = map(list, written.halves(each))
        lines.append(f"{halves[0]}-{halves[1]}  {first} {second}")
    return lines

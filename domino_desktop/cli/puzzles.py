"""The `puzzles` command: prints new puzzles, and has a worksheet written if one is asked for."""

import argparse
import json
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from domino_desktop.ai.search.slices import finish
from domino_desktop.cli.arguments import (
    BONE_LOOKS,
    add_bones_option,
    count_argument,
    game_argument,
    pdf_argument,
)
from domino_desktop.cli.batch import discard_output, save_sheet, say, say_failure, use_language
from domino_desktop.coach.ideas.catalogue import IDEAS
from domino_desktop.coach.puzzles.making import NoPuzzleError, make_series
from domino_desktop.coach.puzzles.puzzle import Kind, Puzzle
from domino_desktop.engine.deal import new_deal_number
from domino_desktop.engine.games import GAMES, rules_for
from domino_desktop.record.writer import write_record
from domino_desktop.storage.settings import Pips
from domino_desktop.text import _
from domino_desktop.text.games import game_name
from domino_desktop.text.words import either

WorksheetWriter = Callable[[Sequence[Puzzle], Path, Pips, bool], None]
"""Its last argument asks for the children's sheet. It raises `OSError`."""


def run(arguments: list[str], write_worksheet: WorksheetWriter) -> int:
    """The worksheet is drawn by Qt, so its writer is passed in."""
    parser = _parser()
    options = parser.parse_args(arguments)
    if options.large and not options.output:
        parser.error("--large is a kind of worksheet, so it needs --output SHEET.pdf")
    if options.idea and options.kind != Kind.BEST:
        parser.error("--idea is for --kind best")
    use_language(as_json=options.json)
    seed = new_deal_number() if options.seed is None else options.seed
    puzzles: list[Puzzle] = []
    try:
        rules, kinds = rules_for(options.game), [Kind(options.kind)]
        for job in make_series(rules, kinds, seed, options.count, options.idea or ""):
            puzzle = finish(job)
            puzzles += [puzzle] if options.output else []
            say(_as_json(puzzle) if options.json else _as_text(puzzle), sys.stdout)
    except NoPuzzleError as error:
        say_failure(f"{game_name(options.game)}: {error}", as_json=options.json)
        return 1
    except BrokenPipeError:
        discard_output()
        return 1
    pips = BONE_LOOKS[options.bones or "pips"]
    return save_sheet(
        options, lambda: write_worksheet(puzzles, options.output, pips, options.large)
    )


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="domino-desktop puzzles", description="Make puzzles from rounds that it plays itself."
    )
    games, kinds = f"one of: {', '.join(GAMES)}", [*map(str, Kind)]
    parser.add_argument("--game", type=game_argument, required=True, help=games)
    parser.add_argument("--kind", type=str.lower, choices=kinds, required=True)
    habits = [name for name, idea in IDEAS.items() if not idea.is_certain]
    parser.add_argument(
        "--idea",
        type=str.lower,
        choices=habits,
        metavar="NAME",
        help=f"one of: {', '.join(habits)}",
    )
    parser.add_argument("--count", type=count_argument, default=6, metavar="N", help="default: 6")
    parser.add_argument("--seed", type=int, metavar="N", help="gives the same puzzles each time")
    parser.add_argument(
        "--output", type=pdf_argument, metavar="SHEET.pdf", help="a worksheet to write"
    )
    add_bones_option(parser, "pips")
    parser.add_argument("--large", action="store_true", help="make it a worksheet for children")
    parser.add_argument("--json", action="store_true", help="print a line of JSON for each puzzle")
    return parser


def _as_json(puzzle: Puzzle) -> str:
    answers = puzzle.answers if puzzle.number is None else [puzzle.number]
    record = write_record(puzzle.match)
    line = {"kind": puzzle.kind, "question": puzzle.question, "record": record, "answers": answers}
    return json.dumps({**line, "idea": puzzle.idea or None} if puzzle.kind is Kind.BEST else line)


def _as_text(puzzle: Puzzle) -> str:
    """A record, with the question and the answer as comments, so that it opens as it is."""
    answer = _("The answer is {answer}.").format(answer=either(puzzle.answers))
    return f"{write_record(puzzle.match)}# {puzzle.question}\n# {answer}\n"

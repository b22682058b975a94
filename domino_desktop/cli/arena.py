"""The `arena` command: two computer levels against each other."""

import argparse
import json
import math
import sys
from functools import partial

from tqdm import tqdm

from domino_desktop.ai.levels.arena import first_wins, share_of
from domino_desktop.ai.levels.player import choose_move
from domino_desktop.cli.arguments import count_argument, game_argument
from domino_desktop.engine.games import GAMES, rules_for
from domino_desktop.engine.match import LEVELS_BY_NAME
from domino_desktop.engine.moves import Move
from domino_desktop.engine.view import SeatView


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="domino-desktop arena",
        description="Play two levels against each other, on the same deals from every seat. With "
        "more than two sides, the first level plays one, and the second all the others.",
    )
    levels = list(LEVELS_BY_NAME)
    for name in ("first", "second"):
        parser.add_argument(
            name, metavar="LEVEL", type=str.lower, choices=levels, help=", ".join(levels)
        )
    parser.add_argument(
        "--game", type=game_argument, default="Draw", help=f"one of: {', '.join(GAMES)}"
    )
    parser.add_argument(
        "--matches", type=count_argument, default=100, metavar="N", help="default: 100"
    )
    parser.add_argument("--seed", type=count_argument, default=1, help="the first deal number")
    parser.add_argument("--seconds", type=_seconds, help="a move's time, in place of its budget")
    parser.add_argument("--json", action="store_true", help="print one line of JSON")
    options = parser.parse_args(arguments)

    def choose(level: str, view: SeatView, seed: int) -> Move:
        return choose_move(view, level, seed, seconds=options.seconds)

    players = partial(choose, options.first), partial(choose, options.second)
    watched = sys.stderr is not None and sys.stderr.isatty()
    matches = tqdm(range(options.matches), unit="match", leave=False, disable=not watched)
    wins = [first_wins(rules_for(options.game), *players, options.seed, at) for at in matches]
    share = share_of(wins)
    if options.json:
        figures = {"matches": len(wins), "won": sum(wins), "share": share.won}
        print(json.dumps({**figures, "interval": [share.low, share.high]}))
    else:
        print(
            f"{options.first} won {sum(wins)} of {len(wins)} {options.game} matches against "
            f"{options.second}: {share.won:.1%} (95% interval {share.low:.1%} to {share.high:.1%})"
        )
    return 0


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds <= 3600:
        raise argparse.ArgumentTypeError(f"“{text}” is not a time above 0 and up to 3600 seconds")
    return seconds

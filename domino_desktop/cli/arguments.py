"""Readers for the arguments that several commands take."""

import argparse
from pathlib import Path

from domino_desktop.engine.games import GAMES
from domino_desktop.storage.settings import Pips

BONE_LOOKS: dict[str, Pips] = {
    "pips": "classic",
    "numerals": "numerals",
    "pictures": "pictures",
    "sums": "sums",
}
"""The words of `--bones`."""


def add_bones_option(parser: argparse.ArgumentParser, default: str) -> None:
    """`default` only describes what happens without it."""
    words = f"what the halves show; pictures and sums need the 6 set (default: {default})"
    parser.add_argument("--bones", type=str.lower, choices=BONE_LOOKS, help=words)


def game_argument(text: str) -> str:
    """A game's name, in any case and with or without its spaces."""
    for game in GAMES:
        if "".join(filter(str.isalpha, text.lower())) == game.lower().replace(" ", ""):
            return game
    raise argparse.ArgumentTypeError(f"“{text}” is not one of: {', '.join(GAMES)}")


def count_argument(text: str) -> int:
    if not text.isdecimal() or not 0 < len(text.lstrip("0")) < 10:
        raise argparse.ArgumentTypeError(f"“{text}” is not a whole number from 1 to 999999999")
    return int(text)


def pdf_argument(text: str) -> Path:
    if Path(text).suffix.lower() != ".pdf":
        raise argparse.ArgumentTypeError(f"“{text}” does not end in .pdf")
    return Path(text)

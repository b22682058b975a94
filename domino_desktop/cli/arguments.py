"""Readers for the arguments that several commands take."""

import argparse

from domino_desktop.engine.games import GAMES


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

"""The steps that bring older stored settings up to date. They load nothing of the engine."""

import re
from typing import Any

_NEW_DRAWING = {"Muggins": "instead", "Sniff": "instead", "Matador": "spare"}


def _to_version_2(stored: dict[str, Any]) -> dict[str, Any]:
    """A last game that had its old default takes the new one. Saved house rules stay."""
    header = stored.get("last_game")
    game = re.search("^Game: (.*)$", header, re.MULTILINE) if isinstance(header, str) else None
    if game and game[1] in _NEW_DRAWING:
        moved = game.string.replace("\nDrawing: free\n", f"\nDrawing: {_NEW_DRAWING[game[1]]}\n")
        return {**stored, "last_game": moved}
    return stored


_STEPS = (_to_version_2,)
"""From version 1 on. A released step never changes."""
VERSION = len(_STEPS) + 1


def upgraded(stored: dict[str, Any]) -> dict[str, Any]:
    """Only in memory: the file changes when it is next saved, in one step."""
    version = stored.get("version")
    for step in _STEPS[max(version, 1) - 1 if isinstance(version, int) else 0 :]:
        stored = step(stored)
    return stored

"""The move of the computer whose turn it is."""

import hashlib
from collections.abc import Generator
from dataclasses import replace

from domino_desktop.ai.levels.player import think
from domino_desktop.engine.match import Match
from domino_desktop.engine.moves import Move
from domino_desktop.engine.view import SeatView


def computer_move(match: Match) -> Generator[None, None, Move]:
    """Thinks in slices, from the seat's own view."""
    view = match.view()
    player = match.players[view.seat]
    assert player.level
    return think(view, player.level, _seed_of(view), regular=player.regular)


def _seed_of(view: SeatView) -> int:
    """From the view alone, so that neither undo nor Continue buys a different reply."""
    seen = repr(replace(view, hand=tuple(sorted(view.hand))))
    return int.from_bytes(hashlib.sha256(seen.encode()).digest()[:4])

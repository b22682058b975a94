"""Chooses a computer player's move from its seat's view."""

from collections.abc import Generator

from domino_desktop.ai.analysis import analyse
from domino_desktop.ai.slices import finish
from domino_desktop.engine.match import Level
from domino_desktop.engine.moves import Move
from domino_desktop.engine.view import SeatView


def think(view: SeatView, level: Level | str, seed: int) -> Generator[None, None, Move]:
    if level not in tuple(Level):
        raise ValueError(f"unknown level {level!r}; the levels are {', '.join(Level)}")
    if not view.legal_moves():
        raise ValueError("this seat has no move to make")
    values = yield from analyse(view)
    return values[0].move


def choose_move(
    view: SeatView, level: Level | str = "master", seed: int = 0, *, seconds: float | None = None
) -> Move:
    return finish(think(view, level, seed))

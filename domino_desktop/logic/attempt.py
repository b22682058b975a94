"""A player's attempt at a board, with its undo and redo, and how it is stored."""

import json
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from typing import NamedTuple

from domino_desktop.engine.bones import Bone
from domino_desktop.logic.board import Board, Placement, Square, neighbours
from domino_desktop.logic.board_file import board_data, read_board
from domino_desktop.logic.reasoning import LEVELS
from domino_desktop.logic.solver import solve
from domino_desktop.record.errors import RecordError
from domino_desktop.storage.progress import BoardInPlay, SolvedBoard

DAILY_LEVELS = (1, 3, 5)
_DAY = "day "
_LARGEST_SIDE = 16

Laid = tuple[Placement, ...]
"""In the order of laying."""


class Origin(NamedTuple):
    """What the maker makes a board from."""

    level: int
    seed: str

    @staticmethod
    def daily(level: int, day: date) -> "Origin":
        return Origin(level, _DAY + day.isoformat())

    @property
    def day(self) -> date | None:
        with suppress(ValueError):
            if self.seed.startswith(_DAY):
                return date.fromisoformat(self.seed.removeprefix(_DAY))
        return None

    @property
    def item(self) -> str:
        return f"{self.level} {self.seed}"

    @property
    def shelf(self) -> str:
        """One board in play is kept for each."""
        return f"{'daily' if self.day else 'endless'} {self.level}"


@dataclass(frozen=True, slots=True)
class Attempt:
    origin: Origin
    board: Board
    solution: tuple[Placement, ...]
    history: tuple[Laid, ...] = ((),)
    at: int = 0
    hints: int = 0

    @property
    def laid(self) -> Laid:
        return self.history[self.at]

    @property
    def left(self) -> list[Bone]:
        laid = {each.bone for each in self.laid}
        return [bone for bone in self.board.bones if bone not in laid]

    @property
    def is_solved(self) -> bool:
        return self.board.is_solved_by(self.laid)

    @property
    def can_redo(self) -> bool:
        return self.at + 1 < len(self.history)

    def on(self, square: Square) -> Placement | None:
        return next((each for each in self.laid if square in each.squares), None)

    def place_of(self, bone: Bone) -> Placement | None:
        return next((each for each in self.laid if each.bone == bone), None)

    def lay(self, new: Placement) -> "Attempt":
        """Any bone in its way is taken off."""
        if new in self.laid:
            return self
        kept = (
            each
            for each in self.laid
            if each.bone != new.bone and {*each.squares}.isdisjoint(new.squares)
        )
        return self._then((*kept, new))

    def take_off(self, *bones: Bone) -> "Attempt":
        return self._then(tuple(each for each in self.laid if each.bone not in bones))

    def stepped(self, by: int) -> "Attempt":
        """Undo is a step of −1."""
        return replace(self, at=max(0, min(self.at + by, len(self.history) - 1)))

    def _then(self, laid: Laid) -> "Attempt":
        if laid == self.laid:
            return self
        return replace(self, history=(*self.history[: self.at + 1], laid), at=self.at + 1)

    def entries(self, profile: str, when: float) -> list[BoardInPlay | SolvedBoard]:
        origin, (level, seed) = self.origin, self.origin
        board = json.dumps(board_data(self.board), separators=(",", ":"))
        laid = tuple(n for (a, b), high, low in self.laid for n in (a, *high, b, *low))
        in_play = BoardInPlay(profile, origin.shelf, level, seed, board, laid, self.hints, when)
        if not self.is_solved:
            return [in_play]
        day = origin.day.isoformat() if origin.day else ""
        return [in_play, SolvedBoard(profile, origin.item, level, day, self.hints, when)]


def resumed(entry: BoardInPlay) -> Attempt | None:
    """None if the entry is damaged. Undo then takes the bones off, the last first."""
    try:
        board = read_board(entry.board.encode(errors="replace")).board
    except RecordError:
        return None
    squares = board.squares
    fits = all(0 <= n < _LARGEST_SIDE for square in squares for n in square)
    if entry.level not in LEVELS or not fits or len(solutions := solve(board)) != 1:
        return None
    attempt = Attempt(Origin(entry.level, entry.seed), board, solutions[0], hints=entry.hints)
    for start in range(0, len(entry.laid) - 5, 6):
        a, row, column, b, to_row, to_column = entry.laid[start : start + 6]
        bone, high, low = Bone(a, b), (row, column), (to_row, to_column)
        if bone in board.bones and {high, low} <= {*squares} and low in neighbours(high):
            attempt = attempt.lay(Placement(bone, high, low))
    return attempt

"""A profile's logic boards: those that are solved, and those in play."""

from dataclasses import dataclass, replace
from typing import Self

from domino_desktop.storage.progress import Progress


@dataclass(frozen=True, slots=True)
class SolvedBoard(Progress):
    """Its item is the board's level and seed. Only the first solving counts."""

    level: int = 0
    day: str = ""
    """For a daily board, its date, as in 2027-01-31."""
    hints: int = 0
    when: float = 0.0
    """In seconds since 1970."""

    def joined(self, other: Self) -> Self:
        first = min(self, other, key=lambda each: (each.when, each.hints))
        return replace(first, profile=self.profile)


@dataclass(frozen=True, slots=True)
class BoardInPlay(Progress):
    """Its item is "daily" or "endless" and the level, so each of those keeps its latest board."""

    level: int = 0
    seed: str = ""
    board: str = ""
    """As the `logic` command writes one, so that it outlives any change to the maker."""
    laid: tuple[int, ...] = ()
    """Six for each bone: its higher half, with its row and column, and then its lower half."""
    hints: int = 0
    when: float = 0.0

    def joined(self, other: Self) -> Self:
        last = max(other, self, key=lambda each: each.when)
        return replace(last, profile=self.profile)

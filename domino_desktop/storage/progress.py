"""What a profile keeps beside its matches: its lessons, answers, puzzles, boards and medals.

The names of the fields are stored. A new one needs a default, and no new version.
"""

from dataclasses import dataclass, fields, is_dataclass, replace
from typing import Any, Self, TypeVar

import msgspec

from domino_desktop.engine.match import NAME_LIMIT

MOST_STARS = 3
_TEXT_LIMIT = 20_000
_KEY_LIMIT = 200
_NUMBER_LIMIT = 2**32


@dataclass(frozen=True, slots=True)
class Progress:
    profile: str
    """Its id."""
    item: str
    """With the profile, it tells this entry from the others of its kind."""

    def joined(self, other: Self) -> Self:
        """Of two copies of one entry, as from a backup. Joining the same again changes nothing."""
        raise NotImplementedError

    def added(self, other: Self) -> Self:
        """Of the entries of two profiles that turn out to be one person."""
        return self.joined(other)


@dataclass(frozen=True, slots=True)
class LessonProgress(Progress):
    """Its item is the id of a step."""

    done: bool = False
    tries: int = 0
    shown: int = 0
    """How often "Show me" was used."""
    title: str = ""
    """This and the rest are given for a step of a lesson pack, which another laptop may lack."""
    pack: str = ""
    place: int = 0
    """Among the pack's steps."""

    def joined(self, other: Self) -> Self:
        tries, shown = max(self.tries, other.tries), max(self.shown, other.shown)
        return replace(self.added(other), tries=tries, shown=shown)

    def added(self, other: Self) -> Self:
        named = other if other.title else self
        return replace(
            self,
            done=self.done or other.done,
            tries=self.tries + other.tries,
            shown=self.shown + other.shown,
            title=named.title,
            pack=named.pack,
            place=named.place,
        )


@dataclass(frozen=True, slots=True)
class PuzzleProgress(Progress):
    kind: str = ""
    game: str = ""
    puzzle: str = ""
    """What is needed to set it again. It is kept only while the puzzle is `missed`."""
    stars: int = 0
    """The most that it has earned."""
    tries: int = 0
    missed: bool = False
    """Whether the last try failed, or there has been none."""
    when: float = 0.0
    """Of the last try, in seconds since 1970."""

    def joined(self, other: Self) -> Self:
        later = max(self, other, key=lambda each: (each.tries, each.when))
        return replace(later, profile=self.profile, stars=max(self.stars, other.stars))


@dataclass(frozen=True, slots=True)
class AnswerProgress(Progress):
    """One answer, with an item of its own, so that answers from two laptops add up."""

    step: str = ""
    given: str = ""
    when: float = 0.0
    """In seconds since 1970."""

    def joined(self, other: Self) -> Self:
        return self


@dataclass(frozen=True, slots=True)
class SolvedBoard(Progress):
    """A logic board. Its item is the board's level and seed. Only the first solving counts."""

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


@dataclass(frozen=True, slots=True)
class MedalProgress(Progress):
    """Its item is the id of a challenge. It stays when the match that won it is deleted."""

    match_id: str = ""
    when: float = 0.0
    """When it was first won, in seconds since 1970."""

    def joined(self, other: Self) -> Self:
        first = min(self, other, key=lambda each: (each.when, each.match_id))
        return replace(first, profile=self.profile)


KINDS: dict[str, type[Progress]] = {
    # The names are stored, and never change.
    "answer": AnswerProgress,
    "step": LessonProgress,
    "logic board": SolvedBoard,
    "logic board in play": BoardInPlay,
    "medal": MedalProgress,
    "puzzle": PuzzleProgress,
}
"""A kind that is listed here is stored, backed up, restored and merged."""
KIND_NAMES = {kind: name for name, kind in KINDS.items()}
P = TypeVar("P", bound=Progress)


def storable(text: str) -> str:
    """The text without half surrogate pairs, which SQLite refuses."""
    return text.encode(errors="replace").decode()


def progress_from(kind: type[P], stored: Any) -> P:
    """From JSON that nothing vouches for. Raises `ValueError`."""
    entry: P = within_limits(msgspec.convert(stored, kind))
    return entry


def within_limits(value: Any, name: str = "") -> Any:
    """With its text cut to size. Raises `ValueError` for a number that nothing stored can be."""
    limit = {"profile": NAME_LIMIT, "item": _KEY_LIMIT, "stars": MOST_STARS}.get(name)
    if is_dataclass(value) and not isinstance(value, type):
        parts = {f.name: within_limits(getattr(value, f.name), f.name) for f in fields(value)}
        return replace(value, **parts)
    if isinstance(value, str):
        return storable(value[: limit or _TEXT_LIMIT])
    if isinstance(value, tuple):
        return tuple(within_limits(each, name) for each in value)
    if isinstance(value, int | float) and not 0 <= value <= (limit or _NUMBER_LIMIT):
        raise ValueError(value)
    return value

"""What the history keeps, sealed so that it can be found in a wrecked file.

A sealed entry is a mark, then JSON under zlib, whose checksum shows any damage.
"""

import json
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, fields
from datetime import datetime
from mmap import mmap
from typing import Any, NamedTuple, TypeVar

from domino_desktop.engine.match import NAME_LIMIT, Level, Match, Player
from domino_desktop.engine.rules import Rules
from domino_desktop.record.writer import write_record
from domino_desktop.storage.figures import SeatFigures, figures_of, fingerprint_of

_MARK = b"\xd0mino1"
_CHUNK = 4096


class DamageError(Exception):
    """Stored data is not as it was written."""


@dataclass(frozen=True, slots=True)
class Summary:
    """Enough of a match to list it."""

    id: str
    rules: Rules
    players: tuple[Player, ...]
    scores: tuple[int, ...]
    """By side."""
    round: int
    """The latest round's number, from 1."""
    played: datetime
    """When it was last saved, in local time."""

    @staticmethod
    def of(match_id: str, match: Match, played: float) -> "Summary":
        when = datetime.fromtimestamp(played)
        return Summary(match_id, match.rules, match.players, match.scores, len(match.rounds), when)


class Kept(NamedTuple):
    """All that is known of a match and cannot be worked out again."""

    id: str
    record: str
    played: float
    accuracy: list[float | None]


@dataclass(frozen=True, slots=True)
class Finished:
    id: str
    record: str
    played: float
    """When it ended, in seconds since 1970."""
    accuracy: list[float | None]
    """By seat; empty until it is reviewed. The fields below are worked out from the record."""
    date: str
    """When it ended, as `YYYY-MM-DD HH:MM` in the local time of that day."""
    fingerprint: str
    rules: dict[str, Any]
    players: list[tuple[str, str | None]]
    scores: list[int]
    round: int
    figures: list[SeatFigures]

    @staticmethod
    def of(match_id: str, match: Match, played: float) -> "Finished":
        return Finished(
            match_id,
            write_record(match),
            played,
            [],
            datetime.fromtimestamp(played).strftime("%Y-%m-%d %H:%M"),
            fingerprint_of(match),
            _fields_of(match.rules),
            [(storable(player.name[:NAME_LIMIT]), player.level) for player in match.players],
            list(match.scores),
            len(match.rounds),
            list(figures_of(match)),
        )

    def summary(self) -> Summary:
        return Summary(
            self.id,
            Rules(**self.rules),
            tuple(Player(name, Level(level) if level else None) for name, level in self.players),
            tuple(self.scores),
            self.round,
            datetime.fromtimestamp(self.played),
        )


@dataclass(frozen=True, slots=True)
class LessonDone:
    step: str


Entry = Finished | LessonDone
E = TypeVar("E", bound=Entry)
_KINDS: dict[str, type[Entry]] = {"match": Finished, "lesson": LessonDone}
_NAMES = {kind: name for name, kind in _KINDS.items()}


def storable(text: str) -> str:
    """The text without half surrogate pairs, which SQLite refuses."""
    return text.encode(errors="replace").decode()


def seal(entry: Entry) -> bytes:
    return _MARK + zlib.compress(json.dumps([_NAMES[type(entry)], _fields_of(entry)]).encode())


def unseal(sealed: bytes, kind: type[E]) -> E:
    entry = _entry_at(sealed, 0) if isinstance(sealed, bytes) else None
    if not isinstance(entry, kind):
        raise DamageError("a stored entry is damaged")
    return entry


def find_sealed_entries(data: bytes | mmap) -> Iterator[Entry]:
    """Every whole entry that lies anywhere in the data."""
    place = -1
    while (place := data.find(_MARK, place + 1)) >= 0:
        if entry := _entry_at(data, place):
            yield entry


def _fields_of(value: Entry | Rules) -> dict[str, Any]:
    return {field.name: getattr(value, field.name) for field in fields(value)}


def _entry_at(data: bytes | mmap, place: int) -> Entry | None:
    stream, parts = zlib.decompressobj(), []
    with suppress(zlib.error, ValueError, TypeError, KeyError):
        for start in range(place + len(_MARK), len(data), _CHUNK):
            parts.append(stream.decompress(data[start : start + _CHUNK]))
            if stream.eof:
                name, values = json.loads(b"".join(parts))
                return _KINDS[name](**values)
    return None

"""Seals what the history keeps, so that it can be found in a wrecked file.

A sealed entry is a mark, then JSON under zlib, whose checksum shows any damage.
"""

import json
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, fields
from mmap import mmap
from typing import Any, TypeVar

from domino_desktop.storage.entries import DamageError, Finished
from domino_desktop.storage.progress import Progress, progress_from
from domino_desktop.storage.progress_kinds import KINDS

_MARK = b"\xd0mino1"
_CHUNK = 4096
_VERSION_1_FIGURES = (
    *("seat", "side", "game", "level", "people", "won", "score", "against", "rounds"),
    *("rounds_won", "from_ends", "from_going_out", "from_blocks", "best_round", "best_play"),
    *("undo", "hints", "highest", "players", "hand_size", "computers", "deals", "first_deals"),
    *("pips", "doublets", "first_leads", "computer_pips", "computer_doublets"),
    *("computer_first_leads", "deal_number"),
)
"""Version 1 stored a person's figures as a list, in this order."""


@dataclass(frozen=True, slots=True)
class UnclaimedLesson:
    """A step that was done before there were profiles."""

    step: str


Entry = Finished | Progress | UnclaimedLesson
E = TypeVar("E", bound=Entry)
_KINDS: dict[str, type[Entry]] = {"finished": Finished, "lesson": UnclaimedLesson, **KINDS}
_NAMES = {kind: name for name, kind in _KINDS.items()}


def seal(entry: Entry) -> bytes:
    values = {field.name: getattr(entry, field.name) for field in fields(entry)}
    return _MARK + zlib.compress(json.dumps([_NAMES[type(entry)], values]).encode())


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


def _entry_at(data: bytes | mmap, place: int) -> Entry | None:
    stream, parts = zlib.decompressobj(), []
    with suppress(zlib.error, ValueError, TypeError, KeyError):
        for start in range(place + len(_MARK), len(data), _CHUNK):
            parts.append(stream.decompress(data[start : start + _CHUNK]))
            if stream.eof:
                return _entry_of(*json.loads(b"".join(parts)))
    return None


def _entry_of(name: str, values: dict[str, Any]) -> Entry:
    """Fields that a later release added are passed over."""
    if name == "match":
        name, values = "finished", _from_version_1(values)
    kind = _KINDS[name]
    if issubclass(kind, Progress):
        return progress_from(kind, values)
    return kind(**{each.name: values[each.name] for each in fields(kind) if each.name in values})


def _from_version_1(match: dict[str, Any]) -> dict[str, Any]:
    """Every match of that version was won by the one side with the most points."""
    figures = [dict(zip(_VERSION_1_FIGURES, each, strict=True)) for each in match["figures"]]
    return {
        **match,
        "people": [None if level else name for name, level in match["players"]],
        "winners": [match["scores"].index(max(match["scores"]))],
        "figures": [{**each, "margin": each["score"] - each["against"]} for each in figures],
    }

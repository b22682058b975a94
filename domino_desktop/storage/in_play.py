"""The matches in play: one record each, in a folder of their own.

The second line of each is a comment with a checksum and all else that is kept of the match, so
that listing the matches replays none of them.
"""

import os
import re
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path

import msgspec

from domino_desktop import __version__
from domino_desktop.engine.match import Match
from domino_desktop.record.decoding import SIZE_LIMIT
from domino_desktop.record.keys import FORMAT, SIGNATURE
from domino_desktop.record.reader import read_readable
from domino_desktop.storage.entries import StoredMatch
from domino_desktop.storage.files import (
    aside_name,
    read_start,
    remove_file,
    rename_file,
    write_file,
)
from domino_desktop.storage.notices import Notice, Topic, cause_of

FOLDER_NAME = "playing"
ORDER_FILE_NAME = "last-played"
_ORDER_LIMIT = 1_000_000
MATCH_ID = re.compile(r"[A-Za-z0-9_-]{1,50}")
"""Safe as a file's name on every system."""
_SUFFIX = ".domino"
_FIRST_LINE = re.compile(rf"{SIGNATURE} (\d{{1,3}})\s".encode())
_NOTE = re.compile(rb"(.*\n)# ([0-9a-f]{8}) (\{.*\})\r?\n")
_NOTE_READER = msgspec.json.Decoder(StoredMatch)


class InPlay:
    def __init__(self, folder: Path, tell: Callable[[Notice], None]) -> None:
        self.matches: dict[str, StoredMatch] = {}
        """What the folder holds, or will once the disk takes it. A few may have just finished."""
        self._unwritten: set[str] = set()
        self._folder = folder / FOLDER_NAME
        self._order_file = folder / ORDER_FILE_NAME
        self._tell = tell

    def scan(self) -> Iterator[tuple[StoredMatch, Match]]:
        """Reads the folder, and yields each match that had to be replayed, to be saved afresh."""
        for match_id in sorted(self._ids()):
            path = f"{self._folder}{os.sep}{match_id}{_SUFFIX}"  # Paths are slow by the thousand.
            try:
                with open(path, "rb", buffering=0) as file:  # noqa: PTH123
                    facts = os.fstat(file.fileno())
                    data = file.read(min(facts.st_size, SIZE_LIMIT + 1))
            except OSError as error:
                self._tell(Notice(Topic.DATA_UNREADABLE, Path(path), cause_of(error)))
                continue
            noted, is_whole = _noted(data)
            if noted and is_whole and noted.id == match_id:
                self.matches[match_id] = noted
            elif match := self._replayed(Path(path), data):
                yield replace(noted or StoredMatch("", "", facts.st_mtime), id=match_id), match

    def put(self, match: StoredMatch) -> None:
        self._path(match.id)
        self.matches[match.id] = match
        self._unwritten.add(match.id)

    def remove(self, match_id: str) -> None:
        if self.matches.pop(match_id, None):
            self._unwritten.add(match_id)

    def write(self) -> OSError | None:
        """Brings the folder into line with `matches`, and returns why it could not."""
        failure = None
        for match_id in sorted(self._unwritten):
            try:
                if match := self.matches.get(match_id):
                    write_file(self._path(match_id), _with_note(match))
                else:
                    remove_file(self._path(match_id))
                self._unwritten.remove(match_id)
            except OSError as error:
                failure = error
        return failure

    def deleted(self) -> set[str]:
        """The matches whose files have gone from under us."""
        written = self.matches.keys() - self._unwritten
        return written - self._ids() if written else written

    def has_file(self, match_id: str) -> bool:
        """Whether or not this release can read it."""
        return os.path.lexists(self._path(match_id))

    def unfinished(self) -> list[StoredMatch]:
        """The last one played comes first. A clock cannot be trusted for that."""
        ranks = {match_id: rank for rank, match_id in enumerate(self._order)}
        matches = (each for each in self.matches.values() if not each.winners)
        return sorted(matches, key=lambda each: (ranks.get(each.id, len(ranks)), -each.played))

    def put_first(self, match_id: str) -> None:
        if self._order[:1] != [match_id]:
            others = (each for each in self._order if each in self.matches and each != match_id)
            self._order = [match_id, *others]
            self.write_order()

    def write_order(self) -> None:
        """Without it the matches' times give the order, so a failure loses nothing."""
        with suppress(OSError):
            write_file(self._order_file, "".join(f"{each}\n" for each in self._order).encode())

    @cached_property
    def _order(self) -> list[str]:
        try:
            return read_start(self._order_file, _ORDER_LIMIT).decode(errors="replace").split()
        except OSError:
            return []

    def _ids(self) -> set[str]:
        try:
            names = os.listdir(self._folder)  # noqa: PTH208
        except (FileNotFoundError, NotADirectoryError):
            return set()
        except OSError as error:
            self._tell(Notice(Topic.DATA_UNREADABLE, self._folder, cause_of(error)))
            return set()
        stems = (name.removesuffix(_SUFFIX) for name in names if name.endswith(_SUFFIX))
        return set(filter(MATCH_ID.fullmatch, stems))

    def _replayed(self, path: Path, data: bytes) -> Match | None:
        """As much as can be read. The player is told of anything less than all of it."""
        if (first := _FIRST_LINE.match(data)) and int(first[1]) > FORMAT:
            self._tell(Notice(Topic.MATCH_NEWER, path))
            return None
        match, fault = read_readable(data)
        if fault is None and match and match.rounds:
            return match
        match, kept, aside = _recovered(data), path, aside_name(path)
        with suppress(OSError):
            if match:
                # A copy, so that the match is never without a file.
                write_file(aside, data)
                kept = aside
            else:
                kept = rename_file(path, aside)
        self._tell(Notice(Topic.MATCH_DAMAGED if match else Topic.MATCH_LOST, kept))
        return match

    def _path(self, match_id: str) -> Path:
        if not MATCH_ID.fullmatch(match_id):
            raise ValueError(f"{match_id!r} is not a match id")
        return self._folder / f"{match_id}{_SUFFIX}"


def _checksum(note: bytes, record: bytes) -> bytes:
    """It takes in the release, so that another release checks each match once for itself."""
    return b"%08x" % zlib.crc32(__version__.encode() + note + record)


def _with_note(match: StoredMatch) -> bytes:
    record, note = match.record.encode(), msgspec.json.encode(replace(match, record=""))
    first, _break, rest = record.partition(b"\n")
    return b"%s\n# %s %s\n%s" % (first, _checksum(note, record), note, rest)


def _noted(data: bytes) -> tuple[StoredMatch | None, bool]:
    """The match as its note has it, and whether the file is just as this release wrote it."""
    with suppress(msgspec.DecodeError, UnicodeDecodeError):
        if found := _NOTE.match(data):
            record, noted = found[1] + data[found.end() :], _NOTE_READER.decode(found[3])
            if found[2] == _checksum(found[3], record):
                return replace(noted, record=record.decode()), True
            return noted, False
    return None, False


def _recovered(data: bytes) -> Match | None:
    # Bytes that are not text would have the whole file refused, and not just the rest of it.
    text = re.sub(r"\A(.*\n)# .*\n", r"\1", data.decode(errors="surrogateescape"))
    match = read_readable(re.split("[\0\udc80-\udcff]", text, maxsplit=1)[0]).match
    return match if match and match.rounds else None

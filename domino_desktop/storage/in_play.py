"""The matches in play: one record each, in a folder of their own."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from domino_desktop.engine.match import Match
from domino_desktop.record.decoding import SIZE_LIMIT
from domino_desktop.record.keys import FORMAT, SIGNATURE
from domino_desktop.record.reader import read_readable
from domino_desktop.record.writer import write_record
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
_FIRST_LINE = re.compile(rf"{SIGNATURE} (\d{{1,3}})\s".encode())


class Saved(NamedTuple):
    match: Match
    played: float
    """When it was saved, in seconds since 1970."""


class InPlay:
    def __init__(self, folder: Path, tell: Callable[[Notice], None]) -> None:
        self._folder = folder / FOLDER_NAME
        self._order_file = folder / ORDER_FILE_NAME
        self._tell = tell

    def has_file(self, match_id: str) -> bool:
        """Whether or not this release can read it."""
        return os.path.lexists(self._path(match_id))

    @cached_property
    def order(self) -> list[str]:
        """The ids that were played last, the latest first. A clock cannot be trusted for that."""
        try:
            return read_start(self._order_file, _ORDER_LIMIT).decode(errors="replace").split()
        except OSError:
            return []

    def put_first(self, match_id: str) -> None:
        if self.order[:1] != [match_id]:
            others = set(self.ids()) - {match_id}
            self.order = [match_id, *(each for each in self.order if each in others)]
            self.write_order()

    def write_order(self) -> None:
        """Without it the files' times give the order, so a failure loses nothing."""
        with suppress(OSError):
            write_file(self._order_file, "".join(f"{each}\n" for each in self.order).encode())

    def ids(self) -> list[str]:
        try:
            paths = list(self._folder.iterdir())
        except (FileNotFoundError, NotADirectoryError):
            return []
        except OSError as error:
            self._tell(Notice(Topic.DATA_UNREADABLE, self._folder, cause_of(error)))
            return []
        stems = (path.stem for path in paths if path.suffix == ".domino")
        return sorted(filter(MATCH_ID.fullmatch, stems))

    def write(self, match_id: str, saved: Saved) -> None:
        """Raises `OSError`."""
        path = self._path(match_id)
        write_file(path, write_record(saved.match).encode())
        with suppress(OSError):
            os.utime(path, (saved.played, saved.played))

    def remove(self, match_id: str) -> None:
        """Raises `OSError`."""
        remove_file(self._path(match_id))

    def read(self, match_id: str) -> Saved | None:
        """As much as can be read. The player is told of anything less than all of it."""
        path = self._path(match_id)
        try:
            data, played = read_start(path, SIZE_LIMIT), path.stat().st_mtime
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            self._tell(Notice(Topic.DATA_UNREADABLE, path, cause_of(error)))
            return None
        if (first := _FIRST_LINE.match(data)) and int(first[1]) > FORMAT:
            self._tell(Notice(Topic.MATCH_NEWER, path))
            return None
        match, fault = read_readable(data)
        if fault is None and match and match.rounds:
            return Saved(match, played)
        saved = _recovered(data, played)
        self._set_aside(match_id, data, saved)
        return saved

    def _set_aside(self, match_id: str, data: bytes, saved: Saved | None) -> None:
        path = kept = self._path(match_id)
        aside = aside_name(path)
        with suppress(OSError):
            if saved:
                # A copy, so that the match is never without a file.
                write_file(aside, data)
                kept = aside
                self.write(match_id, saved)
            else:
                kept = rename_file(path, aside)
        self._tell(Notice(Topic.MATCH_DAMAGED if saved else Topic.MATCH_LOST, kept))

    def _path(self, match_id: str) -> Path:
        if not MATCH_ID.fullmatch(match_id):
            raise ValueError(f"{match_id!r} is not a match id")
        return self._folder / f"{match_id}.domino"


def _recovered(data: bytes, played: float) -> Saved | None:
    # Bytes that are not text would have the whole file refused, and not just the rest of it.
    text = re.split("[\0\udc80-\udcff]", data.decode(errors="surrogateescape"), maxsplit=1)[0]
    match = read_readable(text).match
    return Saved(match, played) if match and match.rounds else None

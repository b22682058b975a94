"""The history's file: opened when first needed, and mended when damage is met."""

import sqlite3
from collections.abc import Callable, Iterable
from contextlib import closing
from pathlib import Path
from typing import TypeVar

from domino_desktop.storage.entries import DamageError
from domino_desktop.storage.notices import Notice, Topic, cause_of
from domino_desktop.storage.recovery import finish_replacing, is_damage, replace_damaged
from domino_desktop.storage.schema import NewerDataError, connect, transaction

FILE_NAME = "history.sqlite"
_CHECKED_SIZE = 4_000_000
"""A file up to this many bytes is checked whole on opening; a larger one as it is read."""

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]
TROUBLE = (OSError, sqlite3.Error, UnicodeDecodeError, DamageError, NewerDataError)


class Database:
    def __init__(self, folder: Path, tell: Callable[[Notice], None]) -> None:
        self.path = folder / FILE_NAME
        self._tell = tell
        self._db: sqlite3.Connection | None = None

    def write(self, changes: Iterable[Work[object]]) -> None:
        """Makes every change, or none. Raises one of `TROUBLE`."""
        listed = list(changes)

        def make_all(db: sqlite3.Connection) -> None:
            with transaction(db):
                for change in listed:
                    change(db)

        self.path.parent.mkdir(parents=True, exist_ok=True)
        self._mending(make_all)

    def read(self, query: Work[T]) -> T:
        """Creates no file. Raises one of `TROUBLE`."""
        finish_replacing(self.path)
        return self._mending(query) if self._db or self.path.exists() else _on_nothing(query)

    def answer(self, query: Work[T]) -> T:
        """As `read`, but a history that cannot be read is reported and counts as empty."""
        try:
            return self.read(query)
        except NewerDataError:
            self._tell(Notice(Topic.DATA_NEWER, self.path))
        except TROUBLE as error:
            self._tell(Notice(Topic.DATA_UNREADABLE, self.path, cause_of(error)))
        return _on_nothing(query)

    def close(self) -> None:
        if self._db:
            self._db.close()
            self._db = None

    def _mending(self, work: Work[T]) -> T:
        try:
            return work(self._open())
        except TROUBLE as error:
            self.close()
            if not is_damage(error):
                raise
        self._tell(Notice(Topic.DATA_DAMAGED, replace_damaged(self.path)))
        return work(self._open())

    def _open(self) -> sqlite3.Connection:
        if not self._db:
            finish_replacing(self.path)
            self._db = db = connect(self.path)
            small = self.path.stat().st_size <= _CHECKED_SIZE
            if small and db.execute("PRAGMA integrity_check").fetchone() != ("ok",):
                raise DamageError("the database is damaged")
        return self._db


def _on_nothing(query: Work[T]) -> T:
    with closing(connect(None)) as db:
        return query(db)

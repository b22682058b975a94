"""The history's file: opened when first needed, and mended when damage is met."""

import sqlite3
from collections.abc import Callable, Iterable
from contextlib import closing
from pathlib import Path
from typing import TypeVar

from domino_desktop.storage.entries import DamageError, NewerDataError
from domino_desktop.storage.notices import Notice, Topic, cause_of
from domino_desktop.storage.recovery import finish_replacing, is_damage, make_file, replace_damaged
from domino_desktop.storage.schema import connect, create, reading_uri, transaction

FILE_NAME = "history.sqlite"

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]
TROUBLE = (OSError, sqlite3.Error, UnicodeDecodeError, DamageError, NewerDataError)
_REFUSED_WRITES = ("SQLITE_READONLY", "SQLITE_FULL", "SQLITE_CANTOPEN", "SQLITE_IOERR_WRITE")


class Database:
    def __init__(self, folder: Path, tell: Callable[[Notice], None]) -> None:
        self.path = folder / FILE_NAME
        self._tell = tell
        self._db: sqlite3.Connection | None = None
        self._stand_in: sqlite3.Connection | None = None
        """A copy in memory of an older file, which the disk would not let us migrate."""

    def write(self, changes: Iterable[Work[object]]) -> None:
        """Makes every change, or none. Raises one of `TROUBLE`."""
        listed = list(changes)

        def make_all(db: sqlite3.Connection) -> None:
            with transaction(db):
                for change in listed:
                    change(db)

        self.save_if_deleted()
        self._mending(make_all)

    def read(self, query: Work[T]) -> T:
        """Creates no file. Raises one of `TROUBLE`."""
        finish_replacing(self.path)
        if not self._db and not self.path.exists():
            return _on_nothing(query)
        if self._db or not self._stand_in:
            try:
                return self._mending(query)
            except sqlite3.OperationalError as error:
                if not getattr(error, "sqlite_errorname", "").startswith(_REFUSED_WRITES):
                    raise
            uri = reading_uri(self.path.absolute(), "mode=ro")
            with closing(sqlite3.connect(uri, uri=True)) as source:
                self._stand_in = create(None, source)
        return query(self._stand_in)

    @property
    def is_deleted(self) -> bool:
        """Whether the file has gone. The system keeps it readable for as long as it is open."""
        return self._db is not None and not self.path.exists()

    def save_if_deleted(self) -> None:
        """Raises one of `TROUBLE`."""
        if self.is_deleted:
            make_file(self.path, self._db)
            self.close()
            self._open()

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
        for db in filter(None, (self._db, self._stand_in)):
            db.close()
        self._db = self._stand_in = None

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
            if not self.path.exists():
                make_file(self.path)
            self._db = connect(self.path)
        return self._db


def _on_nothing(query: Work[T]) -> T:
    with closing(create(None)) as db:
        return query(db)

"""The history's file and its last good copy: opened when first needed, and mended when damaged.

Each change is made in the file and then in the copy, and both get the same revision. A copy with
any other revision is made afresh, by SQLite's backup call.
"""

import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from domino_desktop.storage import recovery
from domino_desktop.storage.entries import DamageError, NewerDataError, new_id
from domino_desktop.storage.notices import Notice, Topic, cause_of
from domino_desktop.storage.schema import (
    OlderDataError,
    connect,
    create,
    is_damage,
    reopen,
    transaction,
)

FILE_NAME = "history.sqlite"

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]
TROUBLE = (OSError, sqlite3.Error, UnicodeDecodeError, DamageError, NewerDataError, OlderDataError)


class Database:
    def __init__(self, folder: Path, tell: Callable[[Notice], None]) -> None:
        self.path = folder / FILE_NAME
        self.error: Exception | None = None
        """Why the file could not be written, until it can."""
        self.is_copied = False
        """Whether the last good copy is known to hold every change."""
        self._copy = recovery.last_good(self.path)
        self._tell = tell
        self._db: sqlite3.Connection | None = None
        self._waiting: list[Work[object]] = []
        self._stand_in: sqlite3.Connection | None = None
        """In memory: what the file will hold, once the disk takes writes again."""
        self._unread: Exception | None = None
        """Why the stand-in lacks what the file holds."""
        self._salt = new_id()
        """So that a migration that is tried again gives the same ids."""

    @property
    def is_deleted(self) -> bool:
        """Whether the file has gone. The system keeps it readable for as long as it is open."""
        return self._db is not None and not self.path.exists()

    def write(self, changes: Sequence[Work[object]] = ()) -> None:
        """Makes every change that waits, and these, in one transaction; or else they wait too.

        A change is made more than once, on different copies, so it must not depend on chance.
        """
        if not (changes or self.error or self.is_deleted):
            return
        try:
            if self.is_deleted:
                recovery.write_copy(self._db, self.path)
                self._close_file()
            self._mending(lambda db: self._commit(db, [*self._waiting, *changes]))
        except TROUBLE as error:
            self.error, self.is_copied = error, False
            self._waiting += changes
            if self._stand_in and changes:
                _make(self._stand_in, changes, "")
        else:
            self.error, self._waiting = None, []
            self._close_stand_in()

    def read(self, query: Work[T]) -> T:
        """Creates no file where there is none. Raises one of `TROUBLE`."""
        if not self.error:
            if not (self._db or self.path.exists() or self._copy.exists()):
                return _on_nothing(query)
            try:
                return self._mending(query)
            except _RebuildError as refusal:
                self.error = refusal.error
        db = self._standing_in()
        if self._unread:
            raise self._unread
        return query(db)

    def answer(self, query: Work[T]) -> T:
        """As `read`, but a history that cannot be read is reported and counts as empty."""
        try:
            return self.read(query)
        except NewerDataError:
            self._tell(Notice(Topic.DATA_NEWER, self.path))
        except TROUBLE as error:
            self._tell(Notice(Topic.DATA_UNREADABLE, self.path, cause_of(error)))
        return query(self._stand_in) if self._stand_in and self._unread else _on_nothing(query)

    def close(self) -> None:
        self._close_file()
        self._close_stand_in()

    def _commit(self, db: sqlite3.Connection, changes: Sequence[Work[object]]) -> None:
        revision, self.is_copied = new_id(), False
        is_in_step = self._bring_copy_into_step(db, reopen)
        _make(db, changes, revision)
        if is_in_step:
            with suppress(*TROUBLE), closing(reopen(self._copy)) as copy:
                _make(copy, changes, revision)
                self.is_copied = True

    def _bring_copy_into_step(
        self, db: sqlite3.Connection, opening: Callable[[Path], sqlite3.Connection]
    ) -> bool:
        """Raises if the file is damaged, so that damage never reaches the copy."""
        revision = _revision(db)
        with suppress(*TROUBLE), closing(opening(self._copy)) as copy:
            if _revision(copy) == revision:
                return True
        recovery.check_rows(db)
        with suppress(OSError, sqlite3.OperationalError):
            recovery.write_copy(db, self._copy)
            return True
        return False

    def _mending(self, work: Work[T]) -> T:
        try:
            return work(self._open())
        except TROUBLE as error:
            if self.is_deleted:
                raise
            self._close_file()
            is_missing = isinstance(error, FileNotFoundError)
            if not (is_damage(error) or is_missing or isinstance(error, OlderDataError)):
                raise
        try:
            aside = recovery.replace_file(self.path, self._salt)
        except (OSError, sqlite3.OperationalError) as error:
            raise _RebuildError(error) from None
        if aside or is_missing:
            self._tell(
                Notice(Topic.DATA_DAMAGED if aside else Topic.DATA_MISSING, aside or self.path)
            )
        return work(self._open())

    def _open(self) -> sqlite3.Connection:
        if not self._db:
            if not self.path.exists() and not self._copy.exists():
                recovery.write_copy(None, self.path)
            self._db = connect(self.path)
            self.is_copied = self._bring_copy_into_step(self._db, connect)
        return self._db

    def _standing_in(self) -> sqlite3.Connection:
        if not self._stand_in:
            try:
                self._stand_in, self._unread = self._in_memory(), None
            except TROUBLE as error:
                self._stand_in, self._unread = create(None), error
            _make(self._stand_in, self._waiting, "")
        return self._stand_in

    def _in_memory(self) -> sqlite3.Connection:
        if self._db:
            return create(None, self._db)
        if not (self.path.exists() or self._copy.exists()):
            return create(None)
        try:
            return recovery.read_into_memory(self.path)
        except TROUBLE as error:
            if isinstance(error, sqlite3.OperationalError) and self._copy.exists():
                # The disk may refuse even to roll back the write that it cut short.
                with suppress(*TROUBLE):
                    return recovery.read_into_memory(self._copy)
            return recovery.rebuild(self.path, None, self._salt)[0]

    def _close_file(self) -> None:
        if self._db:
            self._db.close()
        self._db = None

    def _close_stand_in(self) -> None:
        if self._stand_in:
            self._stand_in.close()
        self._stand_in = self._unread = None


class _RebuildError(OSError):
    """The disk refused the file that was to take the place of an older or a damaged one."""

    def __init__(self, error: Exception) -> None:
        super().__init__(getattr(error, "errno", None), cause_of(error))
        self.error, self.sqlite_errorname = error, getattr(error, "sqlite_errorname", "")


def _make(db: sqlite3.Connection, changes: Sequence[Work[object]], revision: str) -> None:
    with transaction(db):
        for change in changes:
            change(db)
        db.execute("UPDATE state SET revision = ?", (revision,))


def _revision(db: sqlite3.Connection) -> object:
    return db.execute("SELECT revision FROM state").fetchall()


def _on_nothing(query: Work[T]) -> T:
    with closing(create(None)) as db:
        return query(db)

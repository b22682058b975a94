"""The database's tables, and the steps that bring an older database up to date."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from domino_desktop.storage.entries import DamageError
from domino_desktop.storage.files import read_start

APPLICATION_ID = int.from_bytes(b"Dmno")
BUSY_SECONDS = 1.0
_LAST_PLAUSIBLE_VERSION = 255
"""Beyond this, the number is damage and not a release."""

MIGRATIONS = [
    """
    CREATE TABLE matches (id TEXT PRIMARY KEY, played REAL, fingerprint TEXT, sealed BLOB);
    CREATE INDEX matches_by_fingerprint ON matches (fingerprint);
    CREATE TABLE lessons (step TEXT PRIMARY KEY, sealed BLOB);
    CREATE TABLE results (
        profile TEXT, date TEXT, played REAL, fingerprint TEXT, match_id TEXT, accuracy REAL,
        seat INT, side INT, game TEXT, level TEXT, people INT, won INT, score INT, against INT,
        rounds INT, rounds_won INT, from_ends INT, from_going_out INT, from_blocks INT,
        best_round INT, best_play INT, undo INT, hints INT,
        highest INT, players INT, hand_size INT, computers INT, deals INT, first_deals INT,
        pips INT, doublets INT, first_leads INT,
        computer_pips INT, computer_doublets INT, computer_first_leads INT, deal_number INT,
        PRIMARY KEY (profile, date, played, fingerprint)
    ) WITHOUT ROWID;
    CREATE INDEX results_by_fingerprint ON results (fingerprint)
    """,
]
"""Step n takes version n to n + 1. A released step never changes."""


class NewerDataError(Exception):
    """The database was written by a later release."""


def connect(path: Path | None) -> sqlite3.Connection:
    """An up-to-date database, made if need be; in memory if there is no path."""
    if path and path.exists():
        # Read by hand, because SQLite may tidy a file that it only opens.
        header = read_start(path, 100)
        if int.from_bytes(header[68:72]) == APPLICATION_ID:
            _check_version(int.from_bytes(header[60:64]))
    db = sqlite3.connect(
        path or ":memory:", timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False
    )
    try:
        # Large pages keep an entry in one piece, and zeroing keeps a deleted one from being
        # recovered. The rollback journal, unlike a log, works on read-only and network disks.
        db.executescript(
            "PRAGMA page_size = 16384; PRAGMA secure_delete = ON;"
            "PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA cell_size_check = ON"
        )
        if _version(db) < len(MIGRATIONS):
            _migrate(db)
    except BaseException:
        db.close()
        raise
    return db


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    db.execute("BEGIN IMMEDIATE")
    with db:
        yield


def _version(db: sqlite3.Connection) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    _check_version(version)
    return version


def _check_version(version: int) -> None:
    if not 0 <= version <= _LAST_PLAUSIBLE_VERSION:
        raise DamageError("the version is damaged")
    if version > len(MIGRATIONS):
        raise NewerDataError


def _migrate(db: sqlite3.Connection) -> None:
    with transaction(db):
        for step in MIGRATIONS[_version(db) :]:
            for statement in step.split(";"):
                db.execute(statement)
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")

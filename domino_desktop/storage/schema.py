"""The database's tables, and the steps that bring an older database up to date."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePath

from domino_desktop.storage.entries import DamageError, NewerDataError
from domino_desktop.storage.files import read_start

APPLICATION_ID = int.from_bytes(b"Dmno")
BUSY_SECONDS = 1.0
_HEADER_SIZE = 100
_CHECKED_SIZE = 4_000_000
"""A file up to this many bytes is checked whole on opening; a larger one as it is read."""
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
    """
    ALTER TABLE matches ADD COLUMN edition INT DEFAULT 0;
    CREATE INDEX matches_by_edition ON matches (edition);
    CREATE INDEX matches_by_played ON matches (played);
    CREATE TABLE progress (
        kind TEXT, profile TEXT, item TEXT, sealed BLOB, PRIMARY KEY (kind, profile, item)
    );
    ALTER TABLE results RENAME TO old_results;
    CREATE TABLE results (
        profile TEXT, date TEXT, played REAL, fingerprint TEXT, match_id TEXT, accuracy REAL,
        seat INT, side INT, game TEXT, level TEXT, people INT, won INT, score INT, against INT,
        rounds INT, rounds_won INT, from_ends INT, from_going_out INT, from_blocks INT,
        best_round INT, best_play INT, undo INT, hints INT,
        highest INT, players INT, hand_size INT, computers INT, deals INT, first_deals INT,
        pips INT, doublets INT, first_leads INT,
        computer_pips INT, computer_doublets INT, computer_first_leads INT, deal_number INT,
        margin INT, low_wins INT, shared INT, from_bonuses INT, from_penalties INT, hub_pips INT,
        family TEXT, rated_against TEXT, rated_with TEXT, daily TEXT, feats TEXT,
        PRIMARY KEY (profile, played, match_id)
    ) WITHOUT ROWID;
    INSERT INTO results
        SELECT *, score - against, 0, 0, 0, 0, NULL, '', '', '', '', '' FROM old_results;
    DROP TABLE old_results;
    CREATE INDEX results_by_fingerprint ON results (fingerprint)
    """,
]
"""Step n takes version n to n + 1. A released step never changes."""


def connect(path: Path) -> sqlite3.Connection:
    """The database in a file that exists, brought up to date in one transaction."""
    # Read by hand, because SQLite may tidy a file that it only opens, and takes a stub for new.
    header = read_start(path, _HEADER_SIZE)
    if len(header) < _HEADER_SIZE:
        raise DamageError("the database is cut short")
    if int.from_bytes(header[68:72]) == APPLICATION_ID:
        _check_version(int.from_bytes(header[60:64]))
    with _opening(path) as db:
        version = _version(db)
        thorough = version < len(MIGRATIONS) or path.stat().st_size <= _CHECKED_SIZE
        if not version or (thorough and db.execute("PRAGMA integrity_check").fetchone() != ("ok",)):
            raise DamageError("the database is damaged")
        _migrate(db)
    return db


def create(path: Path | None, source: sqlite3.Connection | None = None) -> sqlite3.Connection:
    """A new database, or an up-to-date copy of `source`; in memory if there is no path."""
    with _opening(path) as db:
        if source:
            source.backup(db)
        _migrate(db)
    return db


def reading_uri(path: PurePath, parameter: str) -> str:
    """SQLite refuses a server's name as a URI's authority, and takes it as part of the path."""
    uri = path.as_uri()
    local = uri.startswith("file:///")
    return f"{uri if local else uri.replace('file://', 'file:////', 1)}?{parameter}"


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    db.execute("BEGIN IMMEDIATE")
    with db:
        yield


@contextmanager
def _opening(path: Path | None) -> Iterator[sqlite3.Connection]:
    """The connection is closed only if the block fails."""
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
        yield db
    except BaseException:
        db.close()
        raise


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
    if _version(db) == len(MIGRATIONS):
        return
    with transaction(db):
        for step in MIGRATIONS[_version(db) :]:
            for statement in step.split(";"):
                db.execute(statement)
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")

"""The database's tables, and opening a file that has them."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePath

from domino_desktop.storage.entries import DamageError, NewerDataError
from domino_desktop.storage.files import read_start

VERSION = 3
APPLICATION_ID = int.from_bytes(b"Dmno")
BUSY_SECONDS = 1.0
_CHECKED_SIZE = 4_000_000
"""A file up to this many bytes is checked whole on opening; a larger one as it is read."""
_LAST_PLAUSIBLE_VERSION = 255
"""Beyond this, the number is damage and not a release."""

_TABLES = f"""
    BEGIN;
    CREATE TABLE profiles (
        id TEXT PRIMARY KEY, name TEXT, picture TEXT, made REAL, same_as TEXT, deleted INT
    );
    CREATE TABLE matches (
        id TEXT PRIMARY KEY, played REAL, date TEXT, seats TEXT, scores TEXT, winners TEXT,
        round INT, daily TEXT, fingerprint TEXT, details TEXT, record TEXT, checksum INT,
        edition INT
    );
    CREATE INDEX matches_by_played ON matches (played);
    CREATE INDEX matches_by_edition ON matches (edition);
    CREATE TABLE progress (
        kind TEXT, profile TEXT, item TEXT, fields TEXT, checksum INT,
        PRIMARY KEY (kind, profile, item)
    );
    CREATE TABLE ratings (
        match_id TEXT UNIQUE, profile TEXT, played REAL, date TEXT, family TEXT, deal_number INT,
        opponents TEXT, scores TEXT, partner REAL, rating REAL, deviation REAL, volatility REAL,
        PRIMARY KEY (profile, family, played, match_id)
    ) WITHOUT ROWID;
    CREATE INDEX ratings_by_deal ON ratings (deal_number);
    CREATE INDEX ratings_to_work_out ON ratings (rating) WHERE rating IS NULL;
    CREATE TABLE to_rate (match_id TEXT PRIMARY KEY, strengths TEXT);
    CREATE TABLE results (
        profile TEXT, date TEXT, played REAL, match_id TEXT, accuracy REAL,
        seat INT, side INT, game TEXT, level TEXT, people INT, won INT, score INT, against INT,
        rounds INT, rounds_won INT, from_ends INT, from_going_out INT, from_blocks INT,
        best_round INT, best_play INT, undo INT, hints INT,
        highest INT, players INT, hand_size INT, computers INT, deals INT, first_deals INT,
        pips INT, doublets INT, first_leads INT,
        computer_pips INT, computer_doublets INT, computer_first_leads INT, deal_number INT,
        margin INT, low_wins INT DEFAULT 0, shared INT DEFAULT 0, from_bonuses INT DEFAULT 0,
        from_penalties INT DEFAULT 0, hub_pips INT, family TEXT DEFAULT '',
        rated_against TEXT DEFAULT '', rated_with TEXT DEFAULT '', daily TEXT DEFAULT '',
        feats TEXT DEFAULT '', rivals TEXT DEFAULT '',
        PRIMARY KEY (profile, played, match_id)
    ) WITHOUT ROWID;
    CREATE INDEX results_by_match ON results (match_id);
    CREATE INDEX results_by_deal ON results (deal_number);
    CREATE TABLE state (revision TEXT);
    INSERT INTO state VALUES (hex(randomblob(16)));
    PRAGMA application_id = {APPLICATION_ID};
    PRAGMA user_version = {VERSION};
    COMMIT
"""


class OlderDataError(Exception):
    """The file is an earlier release's, and must be migrated."""


def connect(path: Path, *, thorough: bool = False) -> sqlite3.Connection:
    """The database in a file that exists. Raises for one that is damaged, older or newer."""
    size = path.stat().st_size
    if size < 512:  # SQLite would take a stub for a new database.
        raise DamageError("the database is cut short")
    with _opening(path) as db:
        (version,) = db.execute("PRAGMA user_version").fetchone()
        if not 0 < version <= _LAST_PLAUSIBLE_VERSION:
            raise DamageError("the version is damaged")
        if version > VERSION:
            raise NewerDataError
        if thorough or version < VERSION or size <= _CHECKED_SIZE:
            check_integrity(db)
        if version < VERSION:
            raise OlderDataError
    return db


def is_older(path: Path) -> bool:
    """Whether the file is still to be migrated. Only its header is read."""
    try:
        return 0 < int.from_bytes(read_start(path, 64)[60:64]) < VERSION
    except OSError:
        return False


def check_integrity(db: sqlite3.Connection) -> None:
    if db.execute("PRAGMA integrity_check").fetchone() != ("ok",):
        raise DamageError("the database is damaged")


def reopen(path: Path) -> sqlite3.Connection:
    """A file that `connect` has checked already."""
    path.stat()  # SQLite would make one that is missing.
    with _opening(path) as db:
        return db


def create(path: Path | None, source: sqlite3.Connection | None = None) -> sqlite3.Connection:
    """A new database, or a copy of `source`; in memory if there is no path."""
    with _opening(path) as db:
        if source:
            source.backup(db)
        else:
            db.executescript(_TABLES)
    return db


def open_as_it_is(path: Path) -> sqlite3.Connection:
    """For reading a file that must not change, however damaged it is."""
    return sqlite3.connect(reading_uri(path.absolute(), "immutable=1"), uri=True)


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


def is_damage(error: Exception) -> bool:
    """Whether an error comes from what a file holds, and not from the disk under it."""
    if isinstance(error, sqlite3.OperationalError):
        # A missing table is a plain SQLITE_ERROR, and text that is not UTF-8 has no code.
        return getattr(error, "sqlite_errorname", "SQLITE_ERROR") == "SQLITE_ERROR"
    return isinstance(error, DamageError | sqlite3.DatabaseError | UnicodeDecodeError)


@contextmanager
def _opening(path: Path | None) -> Iterator[sqlite3.Connection]:
    """The connection is closed only if the block fails."""
    db = sqlite3.connect(
        path or ":memory:", timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False
    )
    try:
        # Zeroing keeps what was deleted from being read. The rollback journal, unlike a log,
        # works on read-only and network disks.
        db.executescript(
            "PRAGMA page_size = 4096; PRAGMA secure_delete = ON;"
            "PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA cell_size_check = ON"
        )
        yield db
    except BaseException:
        db.close()
        raise

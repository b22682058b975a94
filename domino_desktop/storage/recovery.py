"""Getting all that can be read out of a damaged database, and putting a sound one in its place."""

import mmap
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

from domino_desktop.storage import tables
from domino_desktop.storage.entries import DamageError
from domino_desktop.storage.files import aside_name, remove_file, rename_file
from domino_desktop.storage.schema import create, reading_uri, transaction
from domino_desktop.storage.sealing import Entry, find_sealed_entries


def is_damage(error: Exception) -> bool:
    """Whether an error comes from what a file holds, and not from the disk under it."""
    if isinstance(error, sqlite3.OperationalError):
        # A missing table is a plain SQLITE_ERROR, and text that is not UTF-8 has no code.
        return getattr(error, "sqlite_errorname", "SQLITE_ERROR") == "SQLITE_ERROR"
    return isinstance(error, DamageError | sqlite3.DatabaseError | UnicodeDecodeError)


def replace_damaged(path: Path) -> Path:
    """Returns where the damaged file now is. A crash at any step loses nothing."""
    draft = _cleared(_draft(path))
    with closing(create(draft)) as db, transaction(db):
        for entry in _readable(path):
            tables.put_recovered(db, entry)
    aside = aside_name(path)
    with suppress(FileNotFoundError):
        rename_file(_journal(path), _journal(aside))
    rename_file(path, aside)
    rename_file(draft, path)
    return aside


def finish_replacing(path: Path) -> None:
    """Takes the last step of `replace_damaged`, if it was cut short just before."""
    if not path.exists() and _draft(path).exists():
        rename_file(_draft(path), path)


def make_file(path: Path, source: sqlite3.Connection | None = None) -> None:
    """A new database, or a copy of `source`. It appears whole, so an empty file is damage."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = _cleared(path.with_name(f".{path.name}.part"))
    create(draft, source).close()
    remove_file(_journal(path))
    rename_file(draft, path)


def _cleared(path: Path) -> Path:
    remove_file(path)
    remove_file(_journal(path))
    return path


def _draft(path: Path) -> Path:
    return path.with_name(f"{path.name}.recovered")


def _journal(path: Path) -> Path:
    return path.with_name(f"{path.name}-journal")


def _readable(path: Path) -> Iterator[Entry]:
    if path.is_file() and path.stat().st_size:
        # SQLite can join an entry that spans pages; the search finds those that SQLite has lost.
        yield from _through_sqlite(path)
        with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
            yield from find_sealed_entries(data)


def _through_sqlite(path: Path) -> Iterator[Entry]:
    with closing(sqlite3.connect(reading_uri(path.absolute(), "immutable=1"), uri=True)) as db:
        for table in ("lessons", "progress", "matches"):
            for order in ("ASC", "DESC"):
                query = f"SELECT CAST(sealed AS BLOB) FROM {table} ORDER BY rowid {order}"
                with suppress(sqlite3.Error, UnicodeDecodeError):
                    for (sealed,) in db.execute(query):
                        yield from find_sealed_entries(sealed or b"")
                    break

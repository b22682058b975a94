"""Makes a sound database of today's version from an older or a damaged one."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from domino_desktop.storage import tables
from domino_desktop.storage.entries import DamageError, Profile
from domino_desktop.storage.files import aside_name, remove_file, rename_file
from domino_desktop.storage.migrations import old_history
from domino_desktop.storage.profile_rows import make_known
from domino_desktop.storage.schema import (
    OlderDataError,
    check_integrity,
    connect,
    create,
    is_damage,
    open_as_it_is,
    transaction,
)


def last_good(path: Path) -> Path:
    return path.with_suffix(f".last-good{path.suffix}")


def check_rows(db: sqlite3.Connection) -> None:
    """Raises for any damage that can be found."""
    check_integrity(db)
    for table in ("matches", "progress"):
        if not all(tables.is_sound(table, row) for row in db.execute(f"SELECT * FROM {table}")):
            raise DamageError("a row is damaged")


def read_into_memory(path: Path) -> sqlite3.Connection:
    with closing(connect(path)) as db:
        check_rows(db)
        return create(None, db)


def write_copy(source: sqlite3.Connection | None, path: Path) -> None:
    """Or, with no source, a new database. It appears whole, so an empty file is damage."""
    create(draft := _draft(path), source).close()
    _install(draft, path)


def rebuild(path: Path, target: Path | None, salt: str) -> tuple[sqlite3.Connection, bool]:
    """The best that can be made of the file and its last good copy, and whether it was damaged.

    Neither is changed. With no `target`, it is made in memory.
    """
    with _unless_damaged():
        try:
            connect(path).close()
        except OlderDataError:
            return _filled(target, old_history.read_whole(path), salt), False
    with _unless_damaged(), closing(connect(last_good(path))) as good:
        check_rows(good)
        return create(target, good), True
    return _filled(target, old_history.read_wreck(path), salt, (path, last_good(path))), True


def replace_file(path: Path, salt: str) -> Path | None:
    """Returns where a damaged file is now kept. A crash at any step loses nothing."""
    copy, aside = last_good(path), None
    db, was_damaged = rebuild(path, draft := _draft(copy), salt)
    db.close()
    # The copy comes first, since it is what a missing file is made from.
    _install(draft, copy)
    if was_damaged and path.exists():
        aside = aside_name(path)
        with suppress(FileNotFoundError):
            rename_file(_journal(path), _journal(aside))
        rename_file(path, aside)
    with closing(connect(copy)) as good:
        write_copy(good, path)
    return aside


@contextmanager
def _unless_damaged() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if not (is_damage(error) or isinstance(error, FileNotFoundError | OlderDataError)):
            raise


def _filled(
    target: Path | None, old: list[old_history.Entry], salt: str, wrecks: tuple[Path, ...] = ()
) -> sqlite3.Connection:
    db = create(target)
    try:
        with transaction(db):
            for wreck in filter(Path.is_file, () if old else wrecks):
                _salvage(db, wreck)
            old_history.migrate(db, old, salt)
    except BaseException:
        db.close()
        raise
    return db


def _salvage(db: sqlite3.Connection, wreck: Path) -> None:
    """Every row that SQLite can still reach, from either end. The results are worked out anew."""
    with closing(open_as_it_is(wreck)) as source:
        with _unless_damaged():
            source.execute("PRAGMA writable_schema = ON")  # It then reads a file that is cut short.
        for table in ("profiles", "matches", "progress", "ratings", "to_rate"):
            order = "profile" if table == "ratings" else "rowid"
            for way in ("ASC", "DESC"):
                with _unless_damaged():
                    for row in source.execute(f"SELECT * FROM {table} ORDER BY {order} {way}"):
                        if tables.is_sound(table, row):
                            marks = ", ".join("?" * len(row))
                            db.execute(f"INSERT OR IGNORE INTO {table} VALUES ({marks})", row)
    db.execute("UPDATE matches SET edition = 0")
    for (profile,) in db.execute("SELECT DISTINCT profile FROM progress").fetchall():
        if not db.execute("SELECT 1 FROM profiles WHERE id = ?", (profile,)).fetchone():
            make_known(db, Profile(profile, profile[:6]))


def _draft(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.part")
    remove_file(draft)
    remove_file(_journal(draft))
    return draft


def _install(draft: Path, path: Path) -> None:
    remove_file(_journal(path))
    rename_file(draft, path)


def _journal(path: Path) -> Path:
    return path.with_name(f"{path.name}-journal")

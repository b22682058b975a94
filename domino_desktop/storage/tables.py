"""Entries in and out of the tables. `results` always follows from `matches`.

A record can be finished twice with the same moves. Of such copies, only the first counts.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from sqlite3 import Connection

from domino_desktop.career.figures import EDITION, SeatFigures
from domino_desktop.storage.entries import Finished, Summary
from domino_desktop.storage.progress import P, Progress
from domino_desktop.storage.progress_kinds import KIND_NAMES
from domino_desktop.storage.sealing import Entry, UnclaimedLesson, seal, unseal

_COLUMNS = ("profile", "date", "played", "fingerprint", "match_id", "accuracy")
_INSERT_RESULT = (
    f"INSERT INTO results ({', '.join(_COLUMNS + SeatFigures._fields)}) "
    f"VALUES ({', '.join('?' * len(_COLUMNS + SeatFigures._fields))})"
)


def find_match(db: Connection, match_id: str) -> Finished | None:
    return next(_matches(db, "WHERE id = ?", match_id), None)


def find_summary(db: Connection, match_id: str) -> Summary | None:
    match = find_match(db, match_id)
    return match.summary() if match else None


def first_copy(db: Connection, match: Finished) -> Finished | None:
    return next(filter(match.is_copy_of, _with_fingerprint(db, match.fingerprint)), None)


def matches_after(db: Connection, match_id: str, count: int) -> list[Finished]:
    """The next few in order of id, so that a long job can read them all a slice at a time."""
    return list(_matches(db, "WHERE id > ? ORDER BY id LIMIT ?", match_id, count))


def outdated_matches(db: Connection, count: int) -> list[Finished]:
    """A few of those whose figures an earlier release worked out."""
    return list(_matches(db, "WHERE edition < ? LIMIT ?", EDITION, count))


def latest_matches(db: Connection, count: int) -> list[Finished]:
    return list(_matches(db, "ORDER BY played DESC LIMIT ?", count))


def put_match(db: Connection, match: Finished) -> None:
    """Putting the same match again keeps the entry that is there, with its time and its review."""
    before = find_match(db, match.id)
    if not (before and before.is_copy_of(match)):
        withdraw_match(db, match.id)
        _write(db, match)


def put_latest_match(db: Connection, match: Finished) -> None:
    """It comes after all the others, even if the clock has been set back."""
    (latest,) = db.execute("SELECT ifnull(max(played), 0) FROM matches").fetchone()
    put_match(db, replace(match, played=max(match.played, latest + 0.001)))


def change_match(db: Connection, match_id: str, change: Callable[[Finished], Finished]) -> None:
    if match := find_match(db, match_id):
        _write(db, change(match))


def change_matches_of(db: Connection, profile: str, change: Callable[[Finished], Finished]) -> None:
    """A match that the change leaves to nobody is deleted."""
    own = "SELECT fingerprint FROM results WHERE profile = ?"
    query = f"SELECT id FROM matches WHERE fingerprint IN ({own})"
    for (match_id,) in db.execute(query, (profile,)).fetchall():
        if (match := find_match(db, match_id)) and (changed := change(match)) != match:
            if changed.profiles:
                _write(db, changed)
            else:
                withdraw_match(db, match_id)


def withdraw_match(db: Connection, match_id: str) -> None:
    """Takes out a match whose last move was undone, and leaves any copies of it."""
    if match := find_match(db, match_id):
        db.execute("DELETE FROM matches WHERE id = ?", (match_id,))
        _count(db, match.fingerprint)


def delete_match(db: Connection, match_id: str) -> None:
    if match := find_match(db, match_id):
        for copy in filter(match.is_copy_of, _with_fingerprint(db, match.fingerprint)):
            withdraw_match(db, copy.id)


def set_accuracy(db: Connection, match_id: str, by_seat: Sequence[float | None]) -> None:
    """Of every match with those moves, whoever made them."""
    if match := find_match(db, match_id):
        for same in _with_fingerprint(db, match.fingerprint):
            _write(db, replace(same, accuracy=list(by_seat)))


def progress_of(db: Connection, kind: type[P], profile: str | None = None) -> list[P]:
    query = "SELECT sealed FROM progress WHERE kind = :kind AND profile = ifnull(:profile, profile)"
    rows = db.execute(query, {"kind": KIND_NAMES[kind], "profile": profile})
    return [unseal(sealed, kind) for (sealed,) in rows]


def find_progress(db: Connection, like: P) -> P | None:
    """The stored entry with the same kind, profile and item."""
    query = "SELECT sealed FROM progress WHERE kind = ? AND profile = ? AND item = ?"
    row = db.execute(query, _key(like)).fetchone()
    return unseal(row[0], type(like)) if row else None


def put_progress(db: Connection, entry: Progress) -> None:
    db.execute("REPLACE INTO progress VALUES (?, ?, ?, ?)", (*_key(entry), seal(entry)))


def drop_progress(db: Connection, entry: Progress) -> None:
    db.execute("DELETE FROM progress WHERE kind = ? AND profile = ? AND item = ?", _key(entry))


def unclaimed_lessons(db: Connection) -> list[str]:
    rows = db.execute("SELECT sealed FROM lessons")
    return [unseal(sealed, UnclaimedLesson).step for (sealed,) in rows]


def drop_unclaimed_lessons(db: Connection) -> None:
    db.execute("DELETE FROM lessons")


def put_recovered(db: Connection, entry: Entry) -> None:
    """The same entry may be found more than once."""
    if isinstance(entry, Finished):
        put_match(db, entry)
    elif isinstance(entry, Progress):
        put_progress(db, (find_progress(db, entry) or entry).joined(entry))
    else:
        db.execute("INSERT OR IGNORE INTO lessons VALUES (?, ?)", (entry.step, seal(entry)))


def _key(entry: Progress) -> tuple[str, str, str]:
    return KIND_NAMES[type(entry)], entry.profile, entry.item


def _matches(db: Connection, rest: str, *values: object) -> Iterator[Finished]:
    rows = db.execute(f"SELECT sealed FROM matches {rest}", values).fetchall()
    return (unseal(sealed, Finished) for (sealed,) in rows)


def _with_fingerprint(db: Connection, fingerprint: str) -> Iterator[Finished]:
    return _matches(db, "WHERE fingerprint = ? ORDER BY played, id", fingerprint)


def _write(db: Connection, match: Finished) -> None:
    row = (match.id, match.played, match.fingerprint, seal(match), match.edition)
    db.execute("REPLACE INTO matches VALUES (?, ?, ?, ?, ?)", row)
    _count(db, match.fingerprint)


def _count(db: Connection, fingerprint: str) -> None:
    db.execute("DELETE FROM results WHERE fingerprint = ?", (fingerprint,))
    counted: list[Finished] = []
    for match in _with_fingerprint(db, fingerprint):
        if any(map(match.is_copy_of, counted)):
            continue
        counted.append(match)
        accuracy, profiles = dict(enumerate(match.accuracy)), match.profiles
        for stored in match.figures:
            figures = SeatFigures(**{k: v for k, v in stored.items() if k in SeatFigures._fields})
            if figures.seat in profiles:
                key = (profiles[figures.seat], match.date, match.played, fingerprint, match.id)
                db.execute(_INSERT_RESULT, (*key, accuracy.get(figures.seat), *figures))

"""Entries in and out of the tables. `results` always follows from `matches`.

A finished record can be opened twice. Its copies share a fingerprint, and only the first counts.
"""

from collections.abc import Sequence
from dataclasses import replace
from sqlite3 import Connection

from domino_desktop.storage.entries import Finished, LessonDone, seal, unseal
from domino_desktop.storage.figures import SeatFigures

_COLUMNS = ("profile", "date", "played", "fingerprint", "match_id", "accuracy")
_INSERT_RESULT = (
    f"INSERT OR IGNORE INTO results ({', '.join(_COLUMNS + SeatFigures._fields)}) "
    f"VALUES ({', '.join('?' * len(_COLUMNS + SeatFigures._fields))})"
)


def find_match(db: Connection, match_id: str) -> Finished | None:
    row = db.execute("SELECT sealed FROM matches WHERE id = ?", (match_id,)).fetchone()
    return unseal(row[0], Finished) if row else None


def first_copy(db: Connection, fingerprint: str) -> Finished | None:
    query = "SELECT sealed FROM matches WHERE fingerprint = ? ORDER BY played, id LIMIT 1"
    row = db.execute(query, (fingerprint,)).fetchone()
    return unseal(row[0], Finished) if row else None


def matches_after(db: Connection, match_id: str, count: int) -> list[Finished]:
    """The next few in order of id, so that a long job can read them all a slice at a time."""
    query = "SELECT sealed FROM matches WHERE id > ? ORDER BY id LIMIT ?"
    return [unseal(sealed, Finished) for (sealed,) in db.execute(query, (match_id, count))]


def put_match(db: Connection, match: Finished) -> None:
    """Putting the same match again keeps its time and its review."""
    before = find_match(db, match.id)
    if before and before.fingerprint == match.fingerprint:
        match = replace(match, played=before.played, accuracy=match.accuracy or before.accuracy)
    elif before:
        withdraw_match(db, match.id)
    row = (match.id, match.played, match.fingerprint, seal(match))
    db.execute("REPLACE INTO matches VALUES (?, ?, ?, ?)", row)
    _count(db, match.fingerprint)


def withdraw_match(db: Connection, match_id: str) -> None:
    """Takes out a match whose last move was undone, and leaves any copies of it."""
    if match := find_match(db, match_id):
        db.execute("DELETE FROM matches WHERE id = ?", (match_id,))
        _count(db, match.fingerprint)


def delete_match(db: Connection, match_id: str) -> None:
    if match := find_match(db, match_id):
        db.execute("DELETE FROM matches WHERE fingerprint = ?", (match.fingerprint,))
        _count(db, match.fingerprint)


def set_accuracy(db: Connection, match_id: str, by_seat: Sequence[float | None]) -> None:
    if (match := find_match(db, match_id)) and (counted := first_copy(db, match.fingerprint)):
        put_match(db, replace(counted, accuracy=list(by_seat)))


def lessons_done(db: Connection) -> frozenset[str]:
    rows = db.execute("SELECT sealed FROM lessons")
    return frozenset(unseal(sealed, LessonDone).step for (sealed,) in rows)


def add_lesson(db: Connection, step: str) -> None:
    db.execute("INSERT OR IGNORE INTO lessons VALUES (?, ?)", (step, seal(LessonDone(step))))


def reset_lessons(db: Connection) -> None:
    db.execute("DELETE FROM lessons")


def _count(db: Connection, fingerprint: str) -> None:
    db.execute("DELETE FROM results WHERE fingerprint = ?", (fingerprint,))
    if match := first_copy(db, fingerprint):
        accuracy = dict(enumerate(match.accuracy))
        for figures in match.figures:
            seat = figures[0]
            key = (match.players[seat][0], match.date, match.played, fingerprint)
            db.execute(_INSERT_RESULT, (*key, match.id, accuracy.get(seat), *figures))

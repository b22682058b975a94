"""Matches, their results, rated results and progress, in and out of their tables."""

import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import fields, replace
from sqlite3 import Connection
from typing import Any

import msgspec

from domino_desktop.storage import profile_rows
from domino_desktop.storage.entries import DamageError, RatedResult, StoredMatch, Summary
from domino_desktop.storage.match_details import MatchDetails
from domino_desktop.storage.profile_rows import LIVING, find_id, living_id
from domino_desktop.storage.progress import KIND_NAMES, KINDS, P, Progress

_MATCH = ("id", "played", "date", "seats", "scores", "winners", "round", "daily", "fingerprint")
_MATCH_COLUMNS = (*_MATCH, "details", "record")
_IN_JSON = ("seats", "scores", "winners", "details", "opponents")
_RATED_COLUMNS = tuple(each.name for each in fields(RatedResult))


def find_match(db: Connection, match_id: str) -> StoredMatch | None:
    return next(iter(_matches(db, "WHERE id = ?", match_id)), None)


def find_summary(db: Connection, match_id: str) -> Summary | None:
    match = find_match(db, match_id)
    return Summary.of(match, profile_rows.living_profiles(db)).checked() if match else None


def finished_among(db: Connection, ids: Iterable[str]) -> set[str]:
    query = "SELECT 1 FROM matches WHERE id = ?"
    return {each for each in ids if db.execute(query, (each,)).fetchall()}


def matches_at(db: Connection, played: float) -> list[StoredMatch]:
    return _matches(db, "WHERE played = ?", played)


def matches_after(db: Connection, match_id: str, count: int) -> list[StoredMatch]:
    """The next few in order of id, so that a long job can read them all a slice at a time."""
    return _matches(db, "WHERE id > ? ORDER BY id LIMIT ?", match_id, count)


def outdated_matches(db: Connection, edition: int, count: int) -> list[StoredMatch]:
    """A few of those whose figures are of an earlier edition."""
    return _matches(db, "WHERE edition < ? LIMIT ?", edition, count)


def latest_matches(db: Connection, count: int, profile: str | None = None) -> list[StoredMatch]:
    if profile is None:
        return _matches(db, "ORDER BY played DESC LIMIT ?", count)
    own = "SELECT match_id FROM results WHERE profile = ? ORDER BY played DESC LIMIT ?"
    return _matches(db, f"WHERE id IN ({own}) ORDER BY played DESC", find_id(db, profile), count)


def put_match(
    db: Connection, match: StoredMatch, figures: Iterable[Mapping[str, Any]], edition: int
) -> None:
    """`figures` has a person's columns of `results` for each seat that has a person."""
    _write_match(db, match, edition)
    db.execute("DELETE FROM results WHERE match_id = ?", (match.id,))
    for own in figures:
        if profile := match.profiles.get(own["seat"]):
            key = {"profile": find_id(db, profile) or profile, "match_id": match.id}
            row = {**own, **key, "date": match.date, "played": match.played}
            _insert(db, "results", {**row, "accuracy": _accuracy(match.details, own["seat"])})


def change_details(
    db: Connection, match_id: str, change: Callable[[MatchDetails], MatchDetails]
) -> None:
    if (match := find_match(db, match_id)) and (new := change(match.details)) != match.details:
        (edition,) = db.execute("SELECT edition FROM matches WHERE id = ?", (match_id,)).fetchone()
        _write_match(db, replace(match, details=new), edition)
        rows = [(_accuracy(new, seat), match_id, seat) for seat in match.profiles]
        db.executemany("UPDATE results SET accuracy = ? WHERE match_id = ? AND seat = ?", rows)


def marked_on_the_old_scale(db: Connection) -> list[str]:
    """The ids of the matches that have only 1.2.1's accuracy, the latest first."""
    old = "json_array_length(details, '$.accuracy') > 0"
    old += " AND ifnull(json_array_length(details, '$.marks'), 0) = 0"
    query = f"SELECT id FROM matches WHERE json_valid(details) AND {old} ORDER BY played DESC"
    return [match_id for (match_id,) in db.execute(query)]


def set_edition(db: Connection, match_id: str, edition: int) -> None:
    db.execute("UPDATE matches SET edition = ? WHERE id = ?", (edition, match_id))


def delete_match(db: Connection, match_id: str) -> None:
    """Its rated result stays."""
    db.execute("DELETE FROM matches WHERE id = ?", (match_id,))
    db.execute("DELETE FROM results WHERE match_id = ?", (match_id,))


def ask_to_rate(db: Connection, match_id: str, strengths: Mapping[str, float]) -> None:
    """`strengths` has the rating of each level in the match, on the day that it was played."""
    _insert(db, "to_rate", {"match_id": match_id, "strengths": _json(strengths)})


def put_rated(db: Connection, result: RatedResult) -> None:
    """One that is here already stands."""
    if profile := living_id(db, result.profile):
        _insert(db, "ratings", _columns(replace(result, profile=profile), _RATED_COLUMNS))


def rated_results(db: Connection, rest: str = "", *values: object) -> list[RatedResult]:
    rows = db.execute(f"SELECT {', '.join(_RATED_COLUMNS)} FROM ratings {rest}", values)
    return [_entry(RatedResult, _RATED_COLUMNS, row) for row in rows.fetchall()]


def progress_of(db: Connection, kind: type[P], profile: str | None = None) -> list[P]:
    """Of one profile, or of all."""
    if profile is None:
        return list(_progress(db, kind, ""))
    return list(_progress(db, kind, "AND profile = ?", find_id(db, profile)))


def find_progress(db: Connection, like: P) -> P | None:
    """The stored entry with the same kind, profile and item."""
    key = find_id(db, like.profile), like.item
    return next(_progress(db, type(like), "AND profile = ? AND item = ?", *key), None)


def put_progress(db: Connection, entry: P, *, how: str = "") -> None:
    """`how` names the method that combines it with the entry that is here; empty replaces that."""
    if profile := living_id(db, entry.profile):
        entry = replace(entry, profile=profile)
        if how and (here := find_progress(db, entry)):
            entry = getattr(here, how)(entry)
        values = msgspec.to_builtins(entry)
        row = KIND_NAMES[type(entry)], values.pop("profile"), values.pop("item"), _json(values)
        db.execute("REPLACE INTO progress VALUES (?, ?, ?, ?, ?)", (*row, checksum(row[2:])))


def drop_progress(db: Connection, entry: Progress) -> None:
    key = KIND_NAMES[type(entry)], find_id(db, entry.profile), entry.item
    db.execute("DELETE FROM progress WHERE kind = ? AND profile = ? AND item = ?", key)


def merge_profiles(db: Connection, old: str, into: str) -> None:
    """All that was one's becomes the other's, and its id leads there from now on."""
    source, target = find_id(db, old) or old, living_id(db, into)
    if not source or not target or source == target:
        return
    for entry in [each for kind in KINDS.values() for each in progress_of(db, kind, source)]:
        drop_progress(db, entry)
        put_progress(db, replace(entry, profile=target), how="added")
    both = {"source": source, "target": target}
    # Where the two played each other, the first seat's result counts.
    db.execute(
        "DELETE FROM results WHERE profile IN (:source, :target) AND people > 1 AND EXISTS ("
        "SELECT 1 FROM results other WHERE other.match_id = results.match_id "
        "AND +other.profile IN (:source, :target) AND other.seat < results.seat)",
        both,
    )
    db.execute("UPDATE results SET profile = :target WHERE profile = :source", both)
    db.execute("UPDATE ratings SET profile = :target, rating = NULL WHERE profile = :source", both)
    db.execute("UPDATE OR IGNORE progress SET profile = :target WHERE profile = :source", both)
    profile_rows.add_other_id(db, source, target)


def delete_profile(db: Connection, profile: str) -> None:
    """A match that it shared with another profile stays whole, for that one."""
    if own := living_id(db, profile):
        profile_rows.mark_deleted(db, own)
        others = "SELECT 1 FROM results other WHERE match_id = own.match_id"
        others += f" AND +profile IN {LIVING}"
        alone = f"SELECT match_id FROM results own WHERE profile = ? AND NOT EXISTS ({others})"
        for (match_id,) in db.execute(alone, (own,)).fetchall():
            delete_match(db, match_id)
        db.execute("DELETE FROM ratings WHERE profile = ?", (own,))
        db.execute("DELETE FROM progress WHERE profile = ?", (own,))


def checksum(values: Iterable[object]) -> int:
    """SQLite notices no damage inside a value."""
    return zlib.crc32("\0".join(map(str, values)).encode())


def is_sound(table: str, row: tuple[Any, ...]) -> bool:
    """Whether a whole row of that table is as it was written, so far as can be told."""
    if table == "matches":
        return bool(checksum(row[:-2]) == row[-2])
    return table != "progress" or checksum(row[2:-1]) == row[-1]


def _accuracy(details: MatchDetails, seat: int) -> float | None:
    """What the charts show."""
    return dict(enumerate(details.marks)).get(seat)


def _write_match(db: Connection, match: StoredMatch, edition: int) -> None:
    values = _columns(replace(match, played=float(match.played)), _MATCH_COLUMNS).values()
    marks = ", ".join("?" * (len(values) + 2))
    db.execute(f"REPLACE INTO matches VALUES ({marks})", (*values, checksum(values), edition))


def _matches(db: Connection, rest: str, *values: object) -> list[StoredMatch]:
    rows = db.execute(f"SELECT * FROM matches {rest}", values).fetchall()
    if not all(is_sound("matches", row) for row in rows):
        raise DamageError("a stored match is damaged")
    return [_entry(StoredMatch, _MATCH_COLUMNS, row) for row in rows]


def _progress(db: Connection, kind: type[P], rest: str, *values: object) -> Iterator[P]:
    query = f"SELECT * FROM progress WHERE kind = ? {rest}"
    for row in db.execute(query, (KIND_NAMES[kind], *values)).fetchall():
        if not is_sound("progress", row):
            raise DamageError("stored progress is damaged")
        # A later release may have stored a value that this one does not know.
        with suppress(msgspec.ValidationError):
            key = {"profile": row[1], "item": row[2]}
            yield msgspec.convert(msgspec.json.decode(row[3]) | key, kind)


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _columns(entry: object, names: tuple[str, ...]) -> dict[str, Any]:
    values = {name: getattr(entry, name) for name in names}
    return {name: _json(each) if name in _IN_JSON else each for name, each in values.items()}


def _entry(kind: Any, names: tuple[str, ...], row: tuple[Any, ...]) -> Any:
    try:
        pairs = zip(names, row, strict=False)
        values = {name: msgspec.json.decode(v) if name in _IN_JSON else v for name, v in pairs}
        return msgspec.convert(values, kind)
    except (msgspec.DecodeError, TypeError) as error:
        raise DamageError(str(error)) from None


def _insert(db: Connection, table: str, row: Mapping[str, Any]) -> None:
    query = f"INSERT OR IGNORE INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
    db.execute(query, tuple(row.values()))

"""Reads the database of versions 1 and 2, and writes what it held as today's rows.

A row there held a sealed entry: a mark, and then JSON under zlib. The mark lets entries be found
even in a file that SQLite can no longer open.
"""

import hashlib
import json
import mmap
import re
import sqlite3
import zlib
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from domino_desktop.engine.match import Level, Player
from domino_desktop.engine.seating import rival_regulars
from domino_desktop.storage import tables
from domino_desktop.storage.entries import DamageError, Profile, StoredMatch
from domino_desktop.storage.match_details import MatchDetails
from domino_desktop.storage.migrations.old_names import FIRST_PROFILE, id_for_name
from domino_desktop.storage.migrations.old_strengths import strengths_in
from domino_desktop.storage.profile_rows import add_other_id, put_profile
from domino_desktop.storage.progress import LessonProgress, PuzzleProgress, progress_from
from domino_desktop.storage.schema import open_as_it_is

Entry = tuple[str, dict[str, Any]]
"""Its kind and its fields."""
_MARK = b"\xd0mino1"
_CHUNK = 4096
_PROGRESS = {"step": LessonProgress, "puzzle": PuzzleProgress}
_VERSION_1_FIGURES = (
    *("seat", "side", "game", "level", "people", "won", "score", "against", "rounds"),
    *("rounds_won", "from_ends", "from_going_out", "from_blocks", "best_round", "best_play"),
    *("undo", "hints", "highest", "players", "hand_size", "computers", "deals", "first_deals"),
    *("pips", "doublets", "first_leads", "computer_pips", "computer_doublets"),
    *("computer_first_leads", "deal_number"),
)
"""Version 1 stored a person's figures as a list, in this order."""


class OldPeople:
    """Gives an id to each name in one old folder or backup, and finds when it first played."""

    def __init__(self, salt: str) -> None:
        self._salt = salt
        self._times: dict[str, float] = {}
        self._cards: dict[str, dict[str, Any]] = {}

    def id_of(self, name: str, when: float = float("inf")) -> str:
        self._times[name] = min(when, self._times.get(name, when))
        return hashlib.sha256(f"{self._salt}{name}".encode(errors="replace")).hexdigest()[:32]

    def note_card(self, card: dict[str, Any]) -> None:
        self.id_of(card["profile"], float(card.get("made", 0)))
        self._cards[card["profile"]] = card

    def seats(self, names: list[str | None], uncounted: Iterable[int], when: float) -> list[str]:
        """Of two people with one name, only the first counted."""
        counted = [None if seat in uncounted else name for seat, name in enumerate(names)]
        return [
            ""
            if name is None or counted.index(name) != seat
            else self.id_of(name, when + seat / 1e4)
            for seat, name in enumerate(counted)
        ]

    @property
    def first(self) -> str:
        return min(self._times, key=self._times.__getitem__, default="")

    def profiles(self) -> Iterator[Profile]:
        """One that only had lessons has no time of its own, and comes last."""
        last = max((when for when in self._times.values() if when < float("inf")), default=0)
        for number, (name, when) in enumerate(sorted(self._times.items()), 1):
            picture = str(self._cards.get(name, {}).get("picture", ""))
            yield Profile(self.id_of(name), name, picture, made=min(when, last + number))


def read_whole(path: Path) -> list[Entry]:
    """Raises if any of it is damaged."""
    with closing(open_as_it_is(path)) as db:
        (version,) = db.execute("PRAGMA user_version").fetchone()
        names = ("matches", "lessons", "progress")[: version + 1]
        rows = [each for name in names for (each,) in db.execute(f"SELECT sealed FROM {name}")]
    entries = [entry for row in rows if isinstance(row, bytes) and (entry := _entry_at(row, 0))]
    if len(entries) < len(rows):
        raise DamageError("a stored entry is damaged")
    return entries


def read_wreck(path: Path) -> list[Entry]:
    """Every whole entry, some of them more than once."""
    entries: list[Entry] = []
    if not (path.is_file() and path.stat().st_size):
        return entries
    # SQLite can join an entry that spans pages; the search finds those that SQLite has lost.
    with closing(open_as_it_is(path)) as db:
        for table in ("lessons", "progress", "matches"):
            for order in ("ASC", "DESC"):
                query = f"SELECT CAST(sealed AS BLOB) FROM {table} ORDER BY rowid {order}"
                with suppress(sqlite3.Error, UnicodeDecodeError):
                    for (sealed,) in db.execute(query):
                        entries += _entries_in(sealed or b"")
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
        return [*entries, *_entries_in(data)]


def migrate(db: sqlite3.Connection, entries: list[Entry], salt: str) -> None:
    people, matches = OldPeople(salt), dict[object, dict[str, Any]]()
    finished = [_from_version_1(each) for kind, each in entries if kind == "match"]
    finished += [each for kind, each in entries if kind == "finished"]
    for match in sorted(finished, key=lambda each: (each["played"], each["id"])):
        # Of the same moves by the same people, only the first was ever counted or shown.
        matches.setdefault((match["fingerprint"], *match["people"]), match)
    for match in matches.values():
        _put_match(db, match, people)
    for card in (each for kind, each in entries if kind == "profile"):
        people.note_card(card)
    first = people.first
    unclaimed = (each["step"] for kind, each in entries if kind == "lesson")
    progress = [
        progress_from(_PROGRESS[kind], {**each, "profile": people.id_of(each["profile"])})
        for kind, each in entries
        if kind in _PROGRESS
    ]
    progress += [LessonProgress(people.id_of(first), step, done=True) for step in unclaimed]
    for profile in sorted(people.profiles(), key=lambda each: each.made):
        put_profile(db, profile)
        add_other_id(db, id_for_name(profile.name), profile.id)
        if profile.name == first:
            add_other_id(db, FIRST_PROFILE, profile.id)
    for entry in progress:
        tables.put_progress(db, entry, how="joined")


def _put_match(db: sqlite3.Connection, old: dict[str, Any], people: OldPeople) -> None:
    details = MatchDetails(
        accuracy=tuple(old.get("accuracy", ())),
        master_scores=tuple(old.get("master_scores", ())),
        master_won=old.get("master_won", False),
    )
    daily = re.search("(?m)^Daily deal: (.*)$", old["record"])
    match = StoredMatch(
        old["id"],
        old["record"],
        old["played"],
        tuple(people.seats(old["people"], old.get("uncounted", ()), old["played"])),
        details,
        old["date"],
        tuple(old["scores"]),
        old["round"],
        daily[1] if daily else "",
        tuple(old["winners"]),
        old["fingerprint"],
    )
    players = _players_in(match.record)
    figures = [
        own
        | {
            key: _todays_levels(own.get(key, ""))
            for key in ("level", "rated_against", "rated_with")
        }
        | {"rivals": " ".join(rival_regulars(players, len(match.scores), own["side"]))}
        for own in old["figures"]
    ]
    tables.put_match(db, match, figures, old.get("edition", 0))
    tables.ask_to_rate(db, match.id, strengths_in(match.record))


def _players_in(record: str) -> list[Player]:
    """Only their levels and regulars, which is far quicker than reading the header."""
    regulars = dict(re.findall(r"(?m)^Regular (\d): (.*)$", record))
    return [
        Player(level=None if level == "person" else Level(level), regular=regulars.get(seat, ""))
        for seat, level in re.findall(r"(?m)^Seat (\d): (.*)$", record)
    ]


def _todays_levels(text: str) -> str:
    return re.sub("[a-z]+", lambda level: Level(level[0]).value, text)


def _entries_in(data: bytes | mmap.mmap) -> Iterator[Entry]:
    place = -1
    while (place := data.find(_MARK, place + 1)) >= 0:
        if entry := _entry_at(data, place):
            yield entry


def _entry_at(data: bytes | mmap.mmap, place: int) -> Entry | None:
    stream, parts = zlib.decompressobj(), []
    with suppress(zlib.error, ValueError, TypeError):
        for start in range(place + len(_MARK), len(data), _CHUNK):
            parts.append(stream.decompress(data[start : start + _CHUNK]))
            if stream.eof:
                kind, values = json.loads(b"".join(parts))
                return kind, values
    return None


def _from_version_1(match: dict[str, Any]) -> dict[str, Any]:
    """Every match of that version was won by the one side with the most points."""
    figures = [dict(zip(_VERSION_1_FIGURES, each, strict=True)) for each in match["figures"]]
    return {
        **match,
        "people": [None if level else name for name, level in match["players"]],
        "winners": [match["scores"].index(max(match["scores"]))],
        "figures": [{**each, "margin": each["score"] - each["against"]} for each in figures],
    }

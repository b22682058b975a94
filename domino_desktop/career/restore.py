"""Takes in a backup, a slice at a time. It only adds, and replays each record to check it."""

import hashlib
from collections.abc import Generator
from dataclasses import dataclass, field, fields, replace
from datetime import datetime
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

from domino_desktop.career.backup import read_backup
from domino_desktop.career.store import Store
from domino_desktop.engine.match import Match
from domino_desktop.record.reader import read_record
from domino_desktop.record.writer import write_record
from domino_desktop.storage import tables
from domino_desktop.storage.entries import DATE_FORMAT, Finished, Kept, people_of
from domino_desktop.storage.in_play import MATCH_ID
from domino_desktop.storage.progress import (
    LessonProgress,
    Progress,
    PuzzleProgress,
    progress_from,
)
from domino_desktop.storage.progress_kinds import KINDS
from domino_desktop.storage.settings import Settings, settings_from

_BATCH = 50
_PROGRESS_LIMIT = 500_000
_TIMES = (100_000, 2**32)
"""Seconds since 1970 that every system can show as a date."""
_MADE = ("set_up", "pack_draft", "last_game", "game_choices")
"""Settings that hold a player's work. A backup's is taken only where there is none."""
_NOT_PREFERENCES = (
    *("window", "folder", "paper", "profile", "profile_chosen", "lessons_offered"),
    *("rule_sets", *_MADE),
)


@dataclass(slots=True)
class Restored:
    finished: int = 0
    unfinished: int = 0
    present: int = 0
    """Matches that were here already."""
    refused: int = 0
    whole: bool = False
    """Whether the file could be read to its end."""
    profiles: list[str] = field(default_factory=list)
    """The new ones."""
    steps: int = 0
    puzzles: int = 0
    settings: Settings | None = None
    """The backup's. None of them has been applied."""


def restoring(store: Store, path: Path) -> Generator[float, None, Restored]:
    """Yields the share done. Raises `BackupError` before it changes anything, or not at all."""
    known, intake = {profile.name for profile in store.profiles()}, _Intake(store)
    try:
        for kind, value, share in read_backup(path):
            intake.take(kind, value)
            yield share
    finally:
        intake.add_matches()
    yield from intake.add_progress()
    intake.restored.profiles = [each.name for each in store.profiles() if each.name not in known]
    return intake.restored


def additions(own: Settings, other: Settings) -> dict[str, Any]:
    """The changes that add to one's settings what a player made in the others."""
    rule_sets = dict(own.rule_sets)
    for name, header in dict(other.rule_sets).items():
        names = (name if number == 1 else f"{name} ({number})" for number in count(1))
        rule_sets[next(each for each in names if rule_sets.get(each, header) == header)] = header
    made = {name: getattr(own, name) or getattr(other, name) for name in _MADE}
    made["rule_sets"] = (*own.rule_sets, *list(rule_sets.items())[len(dict(own.rule_sets)) :])
    return {name: value for name, value in made.items() if value != getattr(own, name)}


def differing_preferences(own: Settings, other: Settings) -> dict[str, Any]:
    names = (each.name for each in fields(Settings) if each.name not in _NOT_PREFERENCES)
    return {n: getattr(other, n) for n in names if getattr(other, n) != getattr(own, n)}


class _Intake:
    def __init__(self, store: Store) -> None:
        self.restored, self._store = Restored(), store
        self._batch: dict[str, Finished] = {}
        self._progress: list[Progress] = []
        self._unclaimed: list[LessonProgress] = []
        """Version 1 had no profiles. Its lessons go to whoever played first."""
        self._first = (float("inf"), "")
        self._names_here: dict[str, str] = {}
        """A profile may have been renamed since, which shows in the matches that are here."""

    def take(self, kind: object, value: Any) -> None:
        try:
            if kind == "match":
                self._take_match(*_checked(value))
            elif kind == "settings":
                self.restored.settings = settings_from(dict(value))[0]
            elif kind == "lessons":
                steps = ({"profile": "", "item": step, "done": True} for step in value[:2000])
                self._unclaimed = [progress_from(LessonProgress, step) for step in steps]
            elif isinstance(kind, str) and kind in KINDS and len(self._progress) < _PROGRESS_LIMIT:
                self._progress.append(progress_from(KINDS[kind], value))
            elif kind == "end":
                self.restored.whole = True
        except (ValueError, TypeError, KeyError):
            self.restored.refused += 1

    def add_matches(self) -> None:
        self._store.add_to_history(list(self._batch.values()))
        self._batch.clear()

    def add_progress(self) -> Generator[float, None, None]:
        claimed = [replace(step, profile=self._first[1]) for step in self._unclaimed]
        entries = [
            replace(entry, profile=self._names_here.get(entry.profile, entry.profile))
            for entry in (*self._progress, *claimed)
        ]
        for start in range(0, len(entries), 10 * _BATCH):
            changed = self._store.join_progress(entries[start : start + 10 * _BATCH])
            self.restored.steps += sum(isinstance(each, LessonProgress) for each in changed)
            self.restored.puzzles += sum(isinstance(each, PuzzleProgress) for each in changed)
            yield 1.0

    def _take_match(self, kept: Kept, match: Match) -> None:
        people = people_of(match.players)
        if (person := next((name for name in people if name is not None), None)) is not None:
            self._first = min(self._first, (kept.played, person))
        match_id = self._free_id(kept, match)
        if match_id is None or (match.is_over and not self._take_finished(match_id, kept, match)):
            self.restored.present += 1
            return
        self._names_here.update((name, name) for name in people if name is not None)
        if match.is_over:
            self.restored.finished += 1
        else:
            self._store.save(match_id, match, kept.played)
            self.restored.unfinished += 1

    def _free_id(self, kept: Kept, match: Match) -> str | None:
        """None if the match is here. One played on differently goes beside its namesake."""
        text = write_record(match)
        spares = (hashlib.sha256(f"{text}{' ' * n}".encode()).hexdigest()[:32] for n in range(9))
        for match_id in (kept.id, *spares):
            here = self._store.load(match_id)
            if here and _moves_of(here).startswith(_moves_of(match)):
                for old, new in zip(*(people_of(m.players) for m in (match, here)), strict=False):
                    if old is not None and new is not None:
                        self._names_here.setdefault(old, new)
                return None
            if not (here or match_id in self._batch or self._store.is_taken(match_id)):
                return match_id
        return None

    def _take_finished(self, match_id: str, kept: Kept, match: Match) -> bool:
        """Whether it is new here."""
        new = Finished.of(match_id, match, kept.played)
        waiting = any(map(new.is_copy_of, self._batch.values()))
        if waiting or self._store.query(partial(tables.first_copy, match=new)):
            return False
        seats = range(len(match.players))
        self._batch[match_id] = replace(
            new,
            date=kept.date or new.date,
            accuracy=kept.accuracy[: len(seats)],
            uncounted=[seat for seat in seats if seat in kept.uncounted],
        )
        if len(self._batch) >= _BATCH:
            self.add_matches()
        return True


def _checked(value: Any) -> tuple[Kept, Match]:
    kept = Kept(**{name: each for name, each in dict(value).items() if name in Kept._fields})
    graded = (each is None or 0 <= each <= 100 for each in kept.accuracy)
    usable = isinstance(kept.record, str) and isinstance(kept.accuracy, list) and all(graded)
    if not (usable and MATCH_ID.fullmatch(kept.id) and _TIMES[0] < kept.played < _TIMES[1]):
        raise ValueError
    match = read_record(kept.record)
    if not match.rounds:
        raise ValueError
    ended = datetime.strptime(kept.date, DATE_FORMAT) if kept.date else None
    date = ended.isoformat(" ", "minutes") if ended else ""
    return kept._replace(date=date, uncounted=tuple(kept.uncounted)), match


def _moves_of(match: Match) -> str:
    """The record without its header, so that playing on only adds to the text."""
    return write_record(match).partition("\n\n")[2]

"""Takes in a backup, a slice at a time. It only adds, and replays each record to check it."""

import hashlib
from collections.abc import Generator, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from datetime import datetime
from functools import partial
from itertools import count
from pathlib import Path
from sqlite3 import Connection
from typing import Annotated, Any

import msgspec

from domino_desktop.career import counting, ratings
from domino_desktop.career.backup import read_backup
from domino_desktop.career.recognising import Arrival, recognising
from domino_desktop.career.store import Store
from domino_desktop.engine.games import Family
from domino_desktop.engine.match import Aid, Match
from domino_desktop.record.reader import read_record
from domino_desktop.record.writer import write_record
from domino_desktop.storage import profile_rows, tables
from domino_desktop.storage.database import Work
from domino_desktop.storage.drafts import add_draft
from domino_desktop.storage.entries import DATE_FORMAT, Profile, RatedResult, StoredMatch
from domino_desktop.storage.in_play import MATCH_ID
from domino_desktop.storage.progress import (
    KINDS,
    LessonProgress,
    Progress,
    PuzzleProgress,
    progress_from,
    within_limits,
)
from domino_desktop.storage.settings import Settings, settings_from

_BATCH = 50
_PROGRESS_LIMIT = 500_000
_TIMES = (100_000, 2**32)
"""Seconds since 1970 that every system can show as a date."""
_Strength = Annotated[float, msgspec.Meta(ge=0, le=3000)]
_MADE = ("last_game", "game_choices", "lessons_offered")
"""Settings that follow from what a player did. A backup's is taken only where there is none."""
_NOT_PREFERENCES = (
    *("window", "folder", "paper", "profile", "profile_chosen", "rule_sets", "follows_club"),
    *("pupil_class", "pupil_packs", "hand_in_folder", *_MADE),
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
    """The names of the new ones."""
    steps: int = 0
    puzzles: int = 0
    other_progress: int = 0
    drafts: dict[str, Path] = field(default_factory=dict)
    """The new ones by their names in the backup, and where each is now."""
    settings: Settings | None = None
    """The backup's. None of them has been applied."""


def restoring(
    store: Store,
    path: Path,
    arrivals: Sequence[Arrival] | None = None,
    names: Mapping[str, str] | None = None,
) -> Generator[float, None, Restored]:
    """Yields the share done. Raises `BackupError` before it changes anything, or not at all.

    `arrivals` are what `recognising` found, with `same_as` set wherever the player said so. Any
    other is a person of their own, with the name that `names` has for their id or else a free one.
    """
    if arrivals is None:
        arrivals = yield from recognising(store, path)
    intake = _Intake(store)
    intake.add_profiles(arrivals, names or {})
    try:
        for kind, value, share in read_backup(path):
            intake.take(kind, value)
            yield share
    finally:
        intake.write(ratings.bring_up_to_date)
    yield from intake.add_progress()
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
        self._matches: dict[str, tuple[StoredMatch, Match]] = {}
        self._changes: list[Work[object]] = []
        self._progress: list[Progress] = []
        self._ids: set[str] = set()
        """Of the backup's profiles."""

    def add_profiles(self, arrivals: Sequence[Arrival], names: Mapping[str, str]) -> None:
        store, changes, new = self._store, list[Work[object]](), []
        for each in arrivals:
            self._ids.update(each.ids)
            profile = replace(each.profile, name=names.get(each.profile.id, each.profile.name))
            same = store.own_id(each.same_as.id) if each.same_as else None
            changes.append(partial(_put_arrival, profile=profile, same=same))
            new += [profile.id] * (not same and not profile.deleted)
        store.change(*changes, *[ratings.bring_up_to_date] * bool(changes))
        self.restored.profiles = [store.player(each).name for each in new]

    def take(self, kind: object, value: Any) -> None:
        try:
            if kind == "match":
                self._take_match(value)
            elif kind == "rated":
                self._changes.append(partial(tables.put_rated, result=self._owned(_rated(value))))
            elif kind == "settings":
                self.restored.settings = settings_from(dict(value))[0]
            elif kind == "draft":
                self._take_draft(*msgspec.convert(value, tuple[str, str]))
            elif isinstance(kind, str) and kind in KINDS and len(self._progress) < _PROGRESS_LIMIT:
                self._progress.append(self._owned(progress_from(KINDS[kind], value)))
            elif kind == "end":
                self.restored.whole = True
        except (ValueError, TypeError, KeyError, OSError):
            self.restored.refused += 1
        if len(self._matches) >= _BATCH or len(self._changes) >= 20 * _BATCH:
            self.write()

    def write(self, *more: Work[object]) -> None:
        if self._matches or self._changes or self._ids:
            self._store.take_in(self._matches.values(), *self._changes, *more)
        self._matches, self._changes = {}, []

    def add_progress(self) -> Generator[float, None, None]:
        for start in range(0, len(self._progress), 10 * _BATCH):
            for each in self._store.join_progress(self._progress[start : start + 10 * _BATCH]):
                self.restored.steps += isinstance(each, LessonProgress)
                self.restored.puzzles += isinstance(each, PuzzleProgress)
                self.restored.other_progress += not isinstance(
                    each, LessonProgress | PuzzleProgress
                )
            yield 1.0

    def _owned(self, entry: Any) -> Any:
        if entry.profile not in self._ids:
            raise ValueError("it is nobody's")
        return entry

    def _take_draft(self, name: str, text: str) -> None:
        if path := add_draft(self._store.folder, name, text.encode(errors="surrogateescape")):
            self.restored.drafts[name] = path

    def _take_match(self, value: Any) -> None:
        known = msgspec.convert(value, StoredMatch)
        here = self._store.stored(known.id) if MATCH_ID.fullmatch(known.id) else None
        if here and _adds_nothing(known, here):
            self.restored.present += 1
            return
        theirs, match = _checked(known, self._ids)
        strengths = msgspec.convert(value.get("strengths"), dict[str, _Strength] | None)
        if theirs.id in self._matches:
            self.write()
        placed = self._placed(theirs, match)
        if placed is None:
            self.restored.present += 1
            return
        self._matches[placed[0].id] = placed
        if match.is_over:
            self.restored.finished += 1
            if strengths:
                rate = partial(tables.ask_to_rate, match_id=placed[0].id, strengths=strengths)
                self._changes.append(rate)
        else:
            self.restored.unfinished += 1

    def _placed(self, theirs: StoredMatch, match: Match) -> tuple[StoredMatch, Match] | None:
        """What to store for a match in the backup; None if the one here is as far on.

        One that two laptops each played on in their own way has become two.
        """
        spares = (hashlib.sha256(f"{theirs.id}{n}".encode()).hexdigest()[:32] for n in range(50))
        for match_id in (theirs.id, *spares):
            if match_id in self._matches:
                self.write()
            here = self._store.stored(match_id)
            if here is None and not self._store.has_file(match_id):
                return None if self._has_twin(theirs) else (replace(theirs, id=match_id), match)
            is_same = here and here.winners and here.fingerprint == theirs.fingerprint
            own = match if is_same else self._store.load(match_id)
            if not (here and own and _are_one_match(own, match)):
                continue
            seats = tuple(a or b for a, b in zip(here.seats, theirs.seats, strict=True))
            if _is_further(match, own, is_later=theirs.played > here.played):
                match = match if match.is_over else replace(match, aids=own.aids | match.aids)
                known = replace(theirs, id=match_id, seats=seats)
                return counting.stored_match(known, match, theirs.played), match
            details = here.details.joined(theirs.details) if is_same else here.details
            if (joined := replace(here, seats=seats, details=details)) != here:
                self._matches[match_id] = joined, self._store.load(match_id) or own
            return None
        raise ValueError("it has no free id")

    def _has_twin(self, theirs: StoredMatch) -> bool:
        """An earlier release gave a restored match another id if its own was taken."""

        def facts(match: StoredMatch) -> object:
            return match.fingerprint, [self._store.profile(each) for each in match.seats if each]

        twins = self._store.query(partial(tables.matches_at, played=theirs.played))
        return any(facts(each) == facts(theirs) for each in twins)


def _adds_nothing(theirs: StoredMatch, here: StoredMatch) -> bool:
    """Then it need not be replayed."""
    has_seats = theirs.profiles.keys() <= {seat for seat, own in enumerate(here.seats) if own}
    has_details = here.details.joined(theirs.details) == here.details
    return theirs.record == here.record and has_seats and has_details


def _are_one_match(own: Match, other: Match) -> bool:
    """Whether one leads on from the other, or did until a move was taken back."""
    if len(own.players) != len(other.players) or own.rounds[0].deal != other.rounds[0].deal:
        return False
    shorter, longer = sorted(map(_moves_of, (own, other)), key=len)
    return longer.startswith(shorter) or Aid.UNDO in own.aids | other.aids


def _is_further(match: Match, own: Match, *, is_later: bool) -> bool:
    moves, own_moves = _moves_of(match), _moves_of(own)
    if own.is_over or own_moves.startswith(moves):
        return False
    return match.is_over or moves.startswith(own_moves) or is_later


def _put_arrival(db: Connection, profile: Profile, same: str | None) -> None:
    """Every id that it has comes to lead to one profile here."""
    ids = profile.id, *profile.other_ids
    if profile.deleted:
        for each in (each for each in ids if not profile_rows.find_id(db, each)):
            profile_rows.mark_deleted(db, each)
        return
    if own := profile_rows.living_id(db, same or profile.id):
        profile_rows.offer_picture(db, own, profile.picture)
    else:
        profile_rows.put_profile(db, profile)
    for each in ids:
        tables.merge_profiles(db, each, same or profile.id)


def _checked(known: StoredMatch, ids: set[str]) -> tuple[StoredMatch, Match]:
    """Only what its record cannot tell is taken on trust."""
    match = read_record(known.record)
    graded = (each is None or 0 <= each <= 100 for each in known.details.marks)
    if not (MATCH_ID.fullmatch(known.id) and match.rounds and all(graded)):
        raise ValueError
    pairs = zip(known.seats, match.players, strict=True)
    seats = tuple(own if own in ids and not player.level else "" for own, player in pairs)
    details = within_limits(known.details)
    date = _date(known.played, known.date)
    known = replace(known, seats=seats, details=details, date=date, fingerprint="")
    return counting.stored_match(known, match, known.played), match


def _rated(value: Any) -> RatedResult:
    result = msgspec.convert(value, RatedResult)
    msgspec.convert([*result.opponents, result.partner or 0], list[_Strength])
    is_whole = 0 < len(result.scores) == len(result.opponents) and {*result.scores} <= {0, 0.5, 1}
    if not (is_whole and MATCH_ID.fullmatch(result.match_id) and 0 <= result.deal_number < 2**32):
        raise ValueError
    date = _date(result.played, result.date or "none")
    return replace(result, family=Family(result.family).value, date=date)


def _date(played: float, written: str) -> str:
    if not _TIMES[0] < played < _TIMES[1]:
        raise ValueError
    return written and datetime.strptime(written, DATE_FORMAT).isoformat(" ", "minutes")


def _moves_of(match: Match) -> str:
    """The record without its header, so that playing on only adds to the text."""
    return write_record(match).partition("\n\n")[2]

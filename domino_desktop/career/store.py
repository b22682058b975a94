"""All that is kept of the players: their matches, profiles and progress."""

import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from domino_desktop.career import counting, ratings
from domino_desktop.career.figures import EDITION
from domino_desktop.career.history import Filter, select
from domino_desktop.engine.match import NAME_LIMIT, Match, Player
from domino_desktop.record.reader import read_readable
from domino_desktop.storage import profile_rows, tables
from domino_desktop.storage.database import Work
from domino_desktop.storage.disk import Disk
from domino_desktop.storage.entries import (
    GUEST,
    UNNAMED,
    Profile,
    StoredMatch,
    Summary,
    name_key,
    new_id,
)
from domino_desktop.storage.folders import data_folder
from domino_desktop.storage.match_details import MatchDetails
from domino_desktop.storage.migrations.old_names import id_for_name, stands_for_a_name
from domino_desktop.storage.notices import Notice
from domino_desktop.storage.progress import LessonProgress, P, Progress, PuzzleProgress, storable

T = TypeVar("T")
_REFRESHED_AT_ONCE = 60
"""An earlier release's matches beyond this many get their new figures in the background."""


class Store:
    """For one thread, and never raising for disk trouble. Making one touches no file.

    A `profile` is any id of a profile, or "" for the unnamed one, who is made when first needed.
    """

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or data_folder()
        self._disk = disk = Disk(self.folder)
        self._files, self._history, self._ended = disk.files, disk.history, disk.ended
        self._deleted: set[str] = set()
        """The table may still hold one of these, and must not bring it back."""
        self._scanned = False

    # The disk

    @property
    def saving(self) -> bool:
        """False while anything waits for the disk."""
        return self._disk.trouble is None

    @property
    def history_path(self) -> Path:
        return self._history.path

    def take_notices(self) -> tuple[Notice, ...]:
        return self._disk.take_notices()

    def query(self, question: Work[T]) -> T:
        """Answers a question about the history, such as one of `career.history`."""
        self._scan()
        return self._history.answer(question)

    def read(self, question: Work[T]) -> T:
        """As `query`, but it raises one of `TROUBLE` rather than miss anything."""
        self._scan()
        return self._history.read(question)

    def change(self, *changes: Work[object]) -> None:
        """Makes changes to the history in one transaction, after whatever waits."""
        self._scan()
        self._disk.write(changes)

    def retry(self) -> bool:
        """Writes whatever waits or has been deleted from under us, and returns `saving`."""
        self.change()
        return self.saving

    def close(self) -> None:
        if self._scanned:
            self.retry()
        self._history.close()

    # Matches

    def save(
        self,
        match_id: str,
        match: Match,
        played: float | None = None,
        details: MatchDetails | None = None,
    ) -> None:
        """On disk when it returns, unless `saving` is then false. `played` is now by default.

        Whose seats they are, and `details`, count only the first time that a match is saved.
        """
        if match_id in self._deleted:
            return
        self._scan()
        self._disk.notice_deletion()
        first = self.stored(match_id) or self._seating(match_id, match, details or MatchDetails())
        stored = counting.stored_match(first, match, played or time.time())
        self.change(*self._follow(stored, match, is_latest=played is None))
        if played is None and not match.is_over:
            self._files.put_first(match_id)

    def take_in(self, matches: Iterable[tuple[StoredMatch, Match]], *more: Work[object]) -> None:
        """Matches from a backup, in place of any that have their ids. They are not rated anew."""
        changes: list[Work[object]] = []
        for stored, match in matches:
            self._deleted.discard(stored.id)
            if match.is_over and stored.id not in self._files.matches:
                changes.append(counting.putting(stored, match))
            else:
                changes += self._follow(stored, match, is_rated=False)
        self.change(*changes, *more)

    def load(self, match_id: str) -> Match | None:
        """A match in play or in the history, with the names that its people have today."""
        stored = self.stored(match_id)
        match = read_readable(stored.record).match if stored else None
        return self.summaries([stored])[0].labelled(match) if stored and match else None

    def delete(self, match_id: str) -> None:
        """A rating that it changed stays as it is."""
        self._scan()
        self._forget(match_id)
        self.change(partial(tables.delete_match, match_id=match_id))

    def unfinished(self) -> tuple[Summary, ...]:
        """The last one played comes first."""
        self._scan()
        return self.summaries(self._files.unfinished())

    def has_played(self, profile: str, game: str) -> bool:
        """Whether the profile has a match of that game, finished or not."""
        if self.query(lambda db: select(db, "1", Filter(profile, game), "LIMIT 1")):
            return True
        return any(each.rules.game == game for each in self.unfinished_of(profile))

    def unfinished_of(self, profile: str) -> Iterator[Summary]:
        """Its own, and those that are nobody's."""
        own = self.player(profile).profile
        return (each for each in self.unfinished() if own in each.profiles or not each.profiles)

    def summaries(self, matches: Iterable[StoredMatch]) -> tuple[Summary, ...]:
        living = self.query(profile_rows.living_profiles)
        return tuple(Summary.of(each, living) for each in matches)

    def stored(self, match_id: str) -> StoredMatch | None:
        """A match in play or in the history. Its seats may hold ids that have gone."""
        self._scan()
        in_file = self._files.matches.get(match_id)
        return in_file or self.query(partial(tables.find_match, match_id=match_id))

    def has_file(self, match_id: str) -> bool:
        """Also one that cannot be read, such as a newer release's."""
        return self._files.has_file(match_id)

    def finished(self, match_id: str) -> StoredMatch | None:
        """Its seats hold the ids that living profiles have today."""
        found = self.query(partial(tables.find_match, match_id=match_id))
        return self._as_today([found])[0] if found else None

    def finished_of(self, profile: str | None, count: int) -> list[StoredMatch]:
        """The latest of one profile, or of all, the latest first. Seats are as in `finished`."""
        latest = partial(tables.latest_matches, count=count, profile=profile)
        return self._as_today(self.query(latest))

    def every_finished(self) -> Iterator[StoredMatch]:
        """In order of id. Raises one of `TROUBLE` rather than miss any."""
        last = ""
        while page := self.read(partial(tables.matches_after, match_id=last, count=100)):
            yield from page
            last = page[-1].id

    def every_match(self) -> Iterator[StoredMatch]:
        """Also those in play. Raises as `every_finished`."""
        self.retry()
        in_play = {each.id: each for each in self._files.unfinished()}
        yield from in_play.values()
        yield from (each for each in self.every_finished() if each.id not in in_play)

    def details(self, match_id: str) -> MatchDetails:
        return stored.details if (stored := self.stored(match_id)) else MatchDetails()

    def change_details(self, match_id: str, **values: Any) -> None:
        self._scan()
        change = partial(replace, **values)
        if in_file := self._files.matches.get(match_id):
            self._files.put(replace(in_file, details=change(in_file.details)))
        self.change(partial(tables.change_details, match_id=match_id, change=change))

    def refresh_figures(self, count: int) -> bool:
        """Replays a few matches that an earlier release counted. False when there is no more."""
        outdated = self.query(partial(tables.outdated_matches, edition=EDITION, count=count))
        changes = [counting.refreshing(each) for each in outdated]
        has_work = self.query(ratings.has_work)
        if changes or has_work:
            changes.append(ratings.bring_up_to_date)
        self.change(*changes)
        return len(outdated) == count and self.saving

    # Profiles

    def profiles(self) -> tuple[Profile, ...]:
        """The oldest first. Whoever has played or learnt anything has one."""
        return self.query(profile_rows.counted_profiles)

    def profile(self, profile: str) -> Profile | None:
        """None for one that is deleted, or not yet made. Its matches are not counted."""
        own = self.query(partial(profile_rows.find_id, profile=profile))
        return self.query(profile_rows.living_profiles).get(own or "")

    def knows(self, profile: str) -> bool:
        """Whether it is the id of a profile, living or deleted."""
        return self.query(partial(profile_rows.find_id, profile=profile)) is not None

    def player(self, profile: str) -> Player:
        return found.player if (found := self.profile(profile)) else Player()

    def set_profile(self, profile: Profile) -> str:
        """Makes it, or changes its name and picture. Returns its id."""
        own = profile.id or self.own_id("")
        name = storable(profile.name[:NAME_LIMIT])
        new = Profile(own, name, profile.picture, made=profile.made or self._now())
        self.change(partial(profile_rows.put_profile, profile=new))
        return self.own_id(own)

    def own_id(self, profile: str, name: str = "") -> str:
        """The id under which its things are kept. One that is not known is made now."""
        find = partial(profile_rows.find_id, profile=profile)
        if known := self.query(find):
            return known
        is_stand_in = not profile or stands_for_a_name(profile)
        new = Profile(
            new_id() if is_stand_in else profile, storable(name[:NAME_LIMIT]), made=self._now()
        )
        changes: list[Work[object]] = [partial(profile_rows.make_known, profile=new)]
        if profile and is_stand_in:
            changes.append(partial(profile_rows.add_other_id, other=profile, own=new.id))
        self.change(*changes)
        return self.query(partial(profile_rows.find_id, profile=new.id)) or new.id

    def merge_profiles(self, old: str, into: str) -> None:
        merge = partial(tables.merge_profiles, old=old, into=self.own_id(into))
        self.change(merge, ratings.bring_up_to_date)

    def delete_profile(self, profile: str) -> None:
        """With its unfinished matches. A finished one stays for any other person in it."""
        if found := self.profile(profile):
            ids = {found.id, *found.other_ids}
            for match in list(self._files.matches.values()):
                if ids & set(match.seats):
                    self._forget(match.id)
            self.change(partial(tables.delete_profile, profile=found.id))

    # Progress

    def progress(self, kind: type[P], profile: str | None = None) -> list[P]:
        """Of one profile, or of all."""
        return self.query(partial(tables.progress_of, kind=kind, profile=profile))

    def put_progress(self, entries: Iterable[Progress], drop: Iterable[Progress] = ()) -> None:
        """In place of those with their items, and in one transaction with dropping others."""
        dropped = [partial(tables.drop_progress, entry=each) for each in drop]
        self.change(*dropped, *(self._putting(each) for each in entries))

    def add_progress(self, more: Progress) -> None:
        self.change(self._putting(more, "added"))

    def drop_progress(self, entries: Iterable[Progress]) -> None:
        self.put_progress((), drop=entries)

    def join_progress(
        self, entries: Iterable[Progress], *, only_new: bool = False
    ) -> list[Progress]:
        """Takes in entries from elsewhere, and returns those that changed anything."""
        changed = []
        for entry in entries:
            here = self.query(partial(tables.find_progress, like=entry))
            same = replace(entry, profile=here.profile) if here else entry
            if here is None or (not only_new and here.joined(same) != here):
                changed.append(entry)
        self.change(*(self._putting(each, "joined") for each in changed))
        return changed

    def lessons_done(self, profile: str) -> frozenset[str]:
        return frozenset(step.item for step in self.progress(LessonProgress, profile) if step.done)

    def note_lesson(
        self,
        profile: str,
        step_id: str,
        *,
        done: bool = False,
        tries: int = 0,
        shown: int = 0,
        in_pack: tuple[str, str, int] = ("", "", 0),
    ) -> None:
        """`tries` and `shown` are added to the step's counts.

        `in_pack` has the step's title, its pack's title, and its place there.
        """
        self.add_progress(LessonProgress(profile, storable(step_id), done, tries, shown, *in_pack))

    def reset_lessons(self, profile: str) -> None:
        self.drop_progress(self.progress(LessonProgress, profile))

    def puzzles(self, profile: str) -> tuple[PuzzleProgress, ...]:
        """The one tried longest ago comes first."""
        return tuple(sorted(self.progress(PuzzleProgress, profile), key=lambda each: each.when))

    def note_puzzle(
        self, profile: str, item: str, *, kind: str, game: str, puzzle: str, stars: int
    ) -> None:
        """One try. No stars is a miss."""
        new = PuzzleProgress(profile, item, kind, game, "" if stars else puzzle, stars)
        before = self.query(partial(tables.find_progress, like=new)) or new
        tried = replace(new, tries=before.tries + 1, missed=not stars, when=time.time())
        self.join_progress([tried])

    def add_missed_puzzle(
        self, profile: str, item: str, *, kind: str, game: str, puzzle: str
    ) -> None:
        """One that waits to be tried. It is added only once."""
        new = PuzzleProgress(profile, item, kind, game, puzzle, missed=True, when=time.time())
        self.join_progress([new], only_new=True)

    def _putting(self, entry: Progress, how: str = "") -> Work[object]:
        owned = replace(entry, profile=self.own_id(entry.profile))
        return partial(tables.put_progress, entry=owned, how=how)

    def _now(self) -> float:
        """Later than any profile was made, so that they keep their order."""
        made = (each.made + 0.001 for each in self.query(profile_rows.every_profile))
        return max([time.time(), *made])

    def _as_today(self, matches: Sequence[StoredMatch]) -> list[StoredMatch]:
        living = self.query(profile_rows.living_profiles)
        return [
            replace(match, seats=tuple(living[s].id if s in living else "" for s in match.seats))
            for match in matches
        ]

    def _seating(self, match_id: str, match: Match, details: MatchDetails) -> StoredMatch:
        """Whose seats they are. A person with no id goes by name, as in an older release's file."""
        seats: list[str] = []
        for player in match.players:
            own = ""
            if not player.level and player.profile != GUEST:
                by_name = partial(profile_rows.namesake, name=player.name)
                own = player.profile or self.query(by_name) or new_id()
                own = self.own_id("") if own == UNNAMED else self.own_id(own, player.name)
                if details.unrated and name_key(self.player(own).name) != name_key(player.name):
                    details = replace(details, keeps_names=True)
            seats.append("" if own in seats else own)
        return StoredMatch(match_id, "", 0, tuple(seats), details)

    def _follow(
        self, stored: StoredMatch, match: Match, *, is_latest: bool = False, is_rated: bool = True
    ) -> list[Work[object]]:
        """Puts a match into its file, and returns the changes that bring the history into line."""
        was_in_play = stored.id in self._files.matches and stored.id not in self._ended
        self._files.put(stored)
        if match.is_over:
            self._ended.add(stored.id)
            if is_rated:
                return [counting.finishing(stored, match, is_latest=is_latest)]
            return [counting.putting(stored, match)]
        self._ended.discard(stored.id)
        if was_in_play or not self.query(partial(tables.find_match, match_id=stored.id)):
            return []
        return [partial(tables.delete_match, match_id=stored.id)]

    def _forget(self, match_id: str) -> None:
        self._deleted.add(match_id)
        self._ended.discard(match_id)
        self._files.remove(match_id)

    def _scan(self) -> None:
        """Reads the folder once, and finishes whatever a crash or an older release left."""
        if self._scanned:
            return
        self._scanned = True
        for noted, match in list(self._files.scan()):
            if len(noted.seats) != len(match.players):
                noted = replace(noted, seats=self._seats_by_name(noted.id, match))
            self._files.put(counting.stored_match(noted, match, noted.played))
        in_history = self.query(partial(tables.finished_among, ids=list(self._files.matches)))
        known = self.query(profile_rows.known_ids) | {""}
        changes: list[Work[object]] = []
        for stored in list(self._files.matches.values()):
            if not known.issuperset(stored.seats):
                for own, player in zip(stored.seats, Summary.of(stored, {}).players, strict=True):
                    if own not in known:
                        self.own_id(own, player.name)
                        known.add(own)
            if stored.winners and (whole := read_readable(stored.record).match):
                changes += self._follow(stored, whole)
            elif stored.id in in_history:
                changes.append(partial(tables.delete_match, match_id=stored.id))
        self.change(*changes)
        self.refresh_figures(_REFRESHED_AT_ONCE)

    def _seats_by_name(self, match_id: str, match: Match) -> tuple[str, ...]:
        """For a file with no note. An unnamed guest made no profile, and makes none now."""
        has_company = sum(not each.level for each in match.players) > 1
        players = []
        for each in match.players:
            own = self.query(partial(profile_rows.namesake, name=each.name))
            is_guest = has_company and not each.name and not own
            players.append(
                replace(each, profile=GUEST if is_guest else own or id_for_name(each.name))
            )
        return self._seating(match_id, replace(match, players=tuple(players)), MatchDetails()).seats

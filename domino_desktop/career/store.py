"""All that is kept of the players: their matches, profiles, lessons and puzzles."""

import time
import uuid
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from domino_desktop.career import profile_queries
from domino_desktop.career.match_store import MatchStore
from domino_desktop.engine.match import Match
from domino_desktop.storage import tables
from domino_desktop.storage.entries import Finished, people_of, with_name
from domino_desktop.storage.progress import (
    LessonProgress,
    P,
    ProfileCard,
    Progress,
    PuzzleProgress,
    storable,
)
from domino_desktop.storage.progress_kinds import KINDS

_Key = tuple[type[Progress], str, str]


def new_match_id() -> str:
    return uuid.uuid4().hex


@dataclass(frozen=True, slots=True)
class Profile:
    name: str
    """Empty for whoever never gave one."""
    picture: str = ""
    matches: int = 0
    """Finished ones."""


class Store(MatchStore):
    def __init__(self, folder: Path | None = None) -> None:
        super().__init__(folder)
        self._waiting: dict[_Key, Progress | None] = {}
        """Progress among the changes that wait for the disk; None for an entry to drop."""
        self._renamed: dict[str, dict[int, str]] = {}
        """New names by match and seat, since the table may still hold a match with the old."""

    def save(self, match_id: str, match: Match, played: float | None = None) -> None:
        for seat, name in self._renamed.get(match_id, {}).items():
            match = with_name(match, seat, name)
        super().save(match_id, match, played)

    def profiles(self) -> tuple[Profile, ...]:
        """The oldest first. Whoever has played or learnt anything has one."""
        counts = self.query(profile_queries.first_and_count)
        cards = {card.profile: card for card in self.progress(ProfileCard)}
        times = [(first, name) for name, (first, _count) in counts.items()]
        times += [(card.made, name) for name, card in cards.items()]
        for match, played in self._in_play.values():
            people = [name for name in people_of(match.players) if name is not None]
            times += [(played, name) for name in people if name or len(people) == 1]
        learners = self.query(profile_queries.learners) | {
            entry.profile for entry in self._waiting.values() if entry
        }
        names = [name for _when, name in sorted(times, key=lambda pair: pair[0])]
        return tuple(
            Profile(name, cards[name].picture if name in cards else "", counts.get(name, (0, 0))[1])
            for name in dict.fromkeys([*names, *sorted(learners)])
        )

    def set_profile(self, name: str, picture: str) -> None:
        """Makes the profile, or changes its picture."""
        new = ProfileCard(storable(name), "", picture, time.time())
        self._put([replace(self._find(new) or new, picture=picture)])

    def rename_profile(self, old: str, new: str) -> None:
        """In every record too. If `new` is a profile already, the two become one."""
        if old == (new := storable(new)):
            return
        entries = self._progress_of(old)
        rename = partial(Finished.renamed, old=old, new=new)
        self._changes.append(partial(tables.change_matches_of, profile=old, change=rename))
        moved = [replace(entry, profile=new) for entry in entries]
        self._put([here.added(e) if (here := self._find(e)) else e for e in moved], drop=entries)
        for match_id, (match, played) in list(self._in_play.items()):
            if old in (people := people_of(match.players)):
                self._renamed.setdefault(match_id, {})[people.index(old)] = new
                self.save(match_id, match, played)

    def delete_profile(self, name: str) -> None:
        """With its unfinished matches. A finished one stays for any other person in it."""
        entries, forget = self._progress_of(name), partial(Finished.without, profile=name)
        self._changes.append(partial(tables.change_matches_of, profile=name, change=forget))
        self._put([], drop=entries)
        for match_id, (match, _played) in list(self._in_play.items()):
            people = [each for each in people_of(match.players) if each is not None]
            if name in people and (name or not any(people)):
                self.delete(match_id)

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
        more = LessonProgress(storable(profile), storable(step_id), done, tries, shown, *in_pack)
        self.add_progress(more)

    def add_progress(self, more: Progress) -> None:
        self._put([here.added(more) if (here := self._find(more)) else more])

    def drop_progress(self, entries: Iterable[Progress]) -> None:
        self._put([], drop=entries)

    def reset_lessons(self, profile: str) -> None:
        self._put([], drop=self.progress(LessonProgress, profile))

    def puzzles(self, profile: str) -> tuple[PuzzleProgress, ...]:
        """The one tried longest ago comes first."""
        return tuple(sorted(self.progress(PuzzleProgress, profile), key=lambda each: each.when))

    def note_puzzle(
        self, profile: str, item: str, *, kind: str, game: str, puzzle: str, stars: int
    ) -> None:
        """One try. No stars is a miss."""
        new = PuzzleProgress(storable(profile), item, kind, game, "" if stars else puzzle, stars)
        before = self._find(new) or new
        tried = replace(new, tries=before.tries + 1, missed=not stars, when=time.time())
        self._put([tried.joined(before)])

    def add_missed_puzzle(
        self, profile: str, item: str, *, kind: str, game: str, puzzle: str
    ) -> None:
        """One that waits to be tried. It is added only once."""
        new = PuzzleProgress(storable(profile), item, kind, game, puzzle)
        self.join_progress([replace(new, missed=True, when=time.time())], only_new=True)

    def progress(self, kind: type[P], profile: str | None = None) -> list[P]:
        """Of one profile, or of all."""
        name = profile and storable(profile)
        stored = self.query(partial(tables.progress_of, kind=kind, profile=name))
        entries = {**{_key(entry): entry for entry in stored}, **self._still_waiting()}
        return [e for e in entries.values() if isinstance(e, kind) and name in (None, e.profile)]

    def join_progress(
        self, entries: Iterable[Progress], *, only_new: bool = False
    ) -> list[Progress]:
        """Takes in entries from elsewhere, and returns those that it changed."""
        changed = []
        for entry in entries:
            here = self._find(entry)
            if here is None or (not only_new and (entry := here.joined(entry)) != here):
                changed.append(entry)
        self._put(changed)
        return changed

    def _bring_up_to_date(self) -> None:
        super()._bring_up_to_date()
        if steps := self.query(tables.unclaimed_lessons):
            first = next((profile.name for profile in self.profiles()), "")
            done = [LessonProgress(first, step, done=True) for step in steps]
            joined = [(self._find(step) or step).joined(step) for step in done]
            self._changes.append(tables.drop_unclaimed_lessons)
            self._put(joined)

    def _progress_of(self, profile: str) -> list[Progress]:
        return [entry for kind in KINDS.values() for entry in self.progress(kind, profile)]

    def _find(self, like: P) -> P | None:
        stored = self.query(partial(tables.find_progress, like=like))
        found = self._still_waiting().get(_key(like), stored)
        return found if isinstance(found, type(like)) else None

    def _still_waiting(self) -> dict[_Key, Progress | None]:
        if not self._changes:
            self._waiting.clear()
        return self._waiting

    def _put(self, entries: Iterable[Progress], drop: Iterable[Progress] = ()) -> None:
        """In one transaction with any changes that were listed just before."""
        for entry in drop:
            self._waiting[_key(entry)] = None
            self._changes.append(partial(tables.drop_progress, entry=entry))
        for entry in entries:
            self._waiting[_key(entry)] = entry
            self._changes.append(partial(tables.put_progress, entry=entry))
        self.retry()
        self._still_waiting()


def _key(entry: Progress) -> _Key:
    return type(entry), entry.profile, entry.item

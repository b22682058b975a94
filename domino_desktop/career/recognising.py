"""Finds who the people in a backup are here. Where only a name is alike, the player must say."""

from collections import Counter, defaultdict
from collections.abc import Generator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import msgspec

from domino_desktop.career.backup import read_backup
from domino_desktop.career.store import Store
from domino_desktop.engine.match import NAME_LIMIT
from domino_desktop.storage import profile_rows
from domino_desktop.storage.entries import GUEST, UNNAMED, Profile, StoredMatch, name_key
from domino_desktop.storage.in_play import MATCH_ID
from domino_desktop.storage.migrations.old_names import stands_for_a_name
from domino_desktop.storage.progress import LessonProgress, storable
from domino_desktop.text import _

MOST_PROFILES = 2000
_MOST_OTHER_IDS = 1000


@dataclass(slots=True)
class Arrival:
    """A profile in a backup."""

    profile: Profile
    had_no_id: bool = False
    """It is from a release that knew it by name, so its id proves nothing."""
    steps: set[tuple[Any, ...]] = field(default_factory=set)
    matches: int = 0
    """Finished ones."""
    shared: Counter[str] = field(default_factory=Counter)
    """By profile here: the matches that are in both places, with the two in the same seat."""
    same_as: Profile | None = None
    """The profile here that it is known to be."""
    namesake: Profile | None = None
    """Otherwise, one here that has its name."""
    namesake_steps: int = 0

    @property
    def ids(self) -> tuple[str, ...]:
        return self.profile.id, *self.profile.other_ids

    @property
    def steps_done(self) -> int:
        return sum(done is True for _item, done, _tries, _shown in self.steps)


def recognising(
    store: Store, path: Path, playing: str | None = None
) -> Generator[float, None, list[Arrival]]:
    """Yields the share done, and changes nothing. Raises `BackupError`.

    Whoever is `playing` counts as being here, even with nothing stored yet.
    """
    everyone = store.query(profile_rows.every_profile)
    here = {key: each for each in everyone for key in (each.id, *each.other_ids)}
    seen: defaultdict[str, Arrival] = defaultdict(lambda: Arrival(Profile("")))
    for kind, value, share in read_backup(path):
        with suppress(ValueError, TypeError, KeyError, AttributeError):
            if kind == "profile" and len(seen) < MOST_PROFILES:
                profile = _checked(value)
                seen[profile.id].profile = profile
                seen[profile.id].had_no_id = value.get("had_no_id") is True
            elif kind == "step" and len(seen) < MOST_PROFILES:
                counts = (value.get(key, 0) for key in ("done", "tries", "shown"))
                seen[value["profile"]].steps.add((value["item"], *counts))
            elif kind == "match" and len(seen) < MOST_PROFILES:
                _note_match(store, value, here, seen)
        yield share
    arrivals = sorted((e for e in seen.values() if e.profile.id), key=lambda e: e.profile.made)
    _identify(store, [each for each in arrivals if not each.profile.deleted], here, playing)
    return arrivals


def _is_profile_id(text: str) -> bool:
    is_reserved = text in ("", GUEST, UNNAMED) or stands_for_a_name(text)
    return not is_reserved and len(text) <= NAME_LIMIT and text == storable(text)


def _checked(value: Any) -> Profile:
    profile = msgspec.convert(value, Profile)
    others = profile.other_ids[:_MOST_OTHER_IDS]
    if not (all(map(_is_profile_id, (profile.id, *others))) and 0 <= profile.made < 2**32):
        raise ValueError
    name, picture = storable(profile.name[:NAME_LIMIT]), storable(profile.picture[:NAME_LIMIT])
    return replace(profile, name=name, picture=picture, other_ids=others)


def _note_match(
    store: Store, value: Any, here: dict[str, Profile], seen: dict[str, Arrival]
) -> None:
    theirs = msgspec.convert(
        {key: value[key] for key in ("id", "record", "played", "seats")}, StoredMatch
    )
    own = store.stored(theirs.id) if MATCH_ID.fullmatch(theirs.id) else None
    is_shared = own is not None and _first_hand(own) == _first_hand(theirs)
    for seat, profile in theirs.profiles.items():
        seen[profile].matches += bool(value.get("winners"))
        if own and is_shared and (found := here.get(dict(enumerate(own.seats)).get(seat, ""))):
            seen[profile].shared[found.id] += 1


def _first_hand(match: StoredMatch) -> str:
    return match.record.partition("\nHand 1:")[2].partition("\n")[0]


def _identify(
    store: Store, arrivals: list[Arrival], here: dict[str, Profile], playing: str | None
) -> None:
    counted = {each.id: each for each in store.profiles()}
    for each in arrivals:
        known = (counted.get(here[key].id) for key in each.ids if key in here)
        each.same_as = next(filter(None, known), None)
        # What a deleted profile shared with others was kept under its id, and is this person's.
        deleted = [key for key in each.shared if here[key].deleted and key not in each.ids]
        each.profile = replace(each.profile, other_ids=(*each.profile.other_ids, *deleted))
    # Two people that the backup tells apart by their ids are not one.
    others = [each for each in counted.values() if not _is_claimed(each, arrivals)]
    for each in (each for each in arrivals if not each.same_as):
        overlaps = {other: _overlap(store, each, other) for other in others}
        each.same_as = max(filter(overlaps.get, others), key=overlaps.__getitem__, default=None)
    if playing == "" and not store.profile(""):
        others.append(Profile(""))
    by_name = {_shown_key(each): each for each in others if not _is_claimed(each, arrivals)}
    for each in (each for each in arrivals if not each.same_as):
        each.namesake = by_name.get(_shown_key(each.profile))
        each.namesake_steps = len(store.lessons_done(each.namesake.id)) if each.namesake else 0


def _is_claimed(here: Profile, arrivals: list[Arrival]) -> bool:
    return any(each.same_as is here for each in arrivals)


def _overlap(store: Store, arrival: Arrival, here: Profile) -> int:
    """How much of one history is in the other."""
    shared = arrival.shared[here.id]
    if shared or not arrival.had_no_id:
        return shared
    if arrival.profile.made and arrival.profile.made == here.made:
        return 1
    if arrival.steps and _shown_key(here) == _shown_key(arrival.profile):
        steps = store.progress(LessonProgress, here.id)
        return arrival.steps == {(e.item, e.done, e.tries, e.shown) for e in steps}
    return 0


def _shown_key(profile: Profile) -> str:
    return name_key(profile.name) or name_key(_("You"))

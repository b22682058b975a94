"""Where a profile stands in the club, and the one next opponent that every screen offers."""

import time
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from sqlite3 import Connection
from typing import NamedTuple

from domino_desktop.career.history import Filter, records_against, wins_of
from domino_desktop.career.ratings import RatingChange, even_level, rating_changes
from domino_desktop.career.store import Store
from domino_desktop.club.challenges import Challenge, challenges, challenges_of
from domino_desktop.engine.match import LADDER, Level
from domino_desktop.engine.regulars import REGULARS
from domino_desktop.storage.profile_rows import find_id
from domino_desktop.storage.progress import MedalProgress

_RECENT_MATCHES = 10


class Meeting(NamedTuple):
    regular: str
    won: bool


@dataclass(frozen=True, slots=True)
class ClubStanding:
    medals: frozenset[str]
    """The ids of the challenges that have been met."""
    records: Mapping[str, tuple[int, int]]
    """The matches won and played, of every kind, against each regular who has been met."""
    rating: RatingChange | None
    """The latest, in whichever family of games."""
    next_opponent: str

    def medals_from(self, regular: str) -> list[bool]:
        return [each.id in self.medals for each in challenges_of(regular)]

    def has_beaten(self, regular: str) -> bool:
        """In a match, or for a medal."""
        won, _played = self.records.get(regular, (0, 0))
        return won > 0 or any(self.medals_from(regular))

    def next_challenge(self, regular: str) -> Challenge | None:
        return next((each for each in challenges_of(regular) if each.id not in self.medals), None)


def standing_of(store: Store, profile: str) -> ClubStanding:
    medals = _medals_of(store, profile)
    families = store.query(partial(rating_changes, profile=profile, count=1)).values()
    rating = max((latest for (latest,) in families), key=lambda each: each.date, default=None)
    since = medals[-1].when if medals else 0.0
    rated = store.query(partial(_rated_meetings, profile=profile, since=since))
    return ClubStanding(
        frozenset(each.item for each in medals),
        records_against(store.query(partial(wins_of, chosen=Filter(profile)))),
        rating,
        next_opponent([each.item for each in medals], rated, rating),
    )


def award_medal(store: Store, profile: str, challenge: Challenge, match_id: str) -> int:
    """Returns which of the profile's medals that match won, from 1; or 0 if it had this one."""
    medals = _medals_of(store, profile)
    if challenge.id not in (each.item for each in medals):
        # It must come last, even if the clock has been set back.
        when = max([time.time(), *(each.when + 1 for each in medals)])
        medals.append(MedalProgress(profile, challenge.id, match_id, when))
        store.join_progress(medals[-1:])
    return next((place for place, each in enumerate(medals, 1) if each.match_id == match_id), 0)


def next_opponent(
    medals: Sequence[str], rated: Sequence[Meeting], rating: RatingChange | None
) -> str:
    """`rated` has the rated matches since the latest medal. Both lists have the oldest first.

    The climb goes on from the latest medal's regular, past those with no medal left to win, and
    past any who were beaten in those matches. After such a match the rating also has a say, so
    that the opponent is neither far below it nor far above.
    """
    ladder = list(REGULARS)
    start = ladder.index(challenges()[medals[-1]].regular) if medals else 0
    start = max([start, *(ladder.index(each.regular) + 1 for each in rated if each.won)])
    if not rated or not rating:
        left = (each for each in (*ladder[start:], *ladder) if not _has_all(each, medals))
        return next(left, ladder[-1])
    low, even, high = (
        _rung(even_level(rating.after + side * rating.deviation, rating.family))
        for side in (-1, 0, 1)
    )
    ahead = (each for each in ladder[start:] if not _has_all(each, medals))
    within = (each for each in ahead if low <= _rung(REGULARS[each].level) <= high + 1)
    # Off the climb, the two regulars of the player's own level take turns.
    equals = (each for each in ladder if _rung(REGULARS[each].level) == even)
    return next(within, None) or next(each for each in equals if each != rated[-1].regular)


def _has_all(regular: str, medals: Collection[str]) -> bool:
    return all(each.id in medals for each in challenges_of(regular))


def _rung(level: Level) -> int:
    return LADDER.index(level)


def _medals_of(store: Store, profile: str) -> list[MedalProgress]:
    """The oldest first. One from a later release's challenge is kept, but not counted."""
    known = (each for each in store.progress(MedalProgress, profile) if each.item in challenges())
    return sorted(known, key=lambda each: each.when)


def _rated_meetings(db: Connection, profile: str, since: float) -> list[Meeting]:
    """Only the latest, so that the opponent follows the player's form."""
    rows = db.execute(
        "SELECT rivals, won FROM results WHERE profile = ? AND played > ? AND rated_against != '' "
        "ORDER BY played DESC LIMIT ?",
        (find_id(db, profile), since, _RECENT_MATCHES),
    ).fetchall()
    return [Meeting(each, bool(won)) for rivals, won in rows[::-1] for each in rivals.split()]

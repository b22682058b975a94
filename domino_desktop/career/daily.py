"""The daily deal: a short match that the date alone fixes, and a profile's calendar of them.

A result belongs to its deal's date and never to the clock, so no change of time can lose one.
What is written here decides which stored matches are daily deals: past days must never change.
"""

import datetime
import hashlib
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from sqlite3 import Connection

from domino_desktop.engine.deal import DEAL_NUMBERS
from domino_desktop.engine.games import rules_for
from domino_desktop.engine.match import Level, Match, Player
from domino_desktop.engine.rules import Rules
from domino_desktop.engine.seating import regular_player, regulars_near
from domino_desktop.storage.profile_rows import find_id

_WEEK = (
    ("Draw", 50),
    ("Muggins", 75),
    ("Block", 40),
    ("All Fives", 75),
    ("Partnership", 50),
    ("Matador", 50),
    ("Fives and Threes", 31),
)
"""The game and its target, from Monday."""
_OPPONENTS, _PARTNER = Level.FOUR, Level.FIVE
_DAY = datetime.timedelta(1)


@dataclass(frozen=True, slots=True)
class DayResult:
    match_id: str
    won: bool
    score: int
    against: int
    aided: bool


@dataclass(frozen=True, slots=True)
class Calendar:
    results: Mapping[datetime.date, DayResult]
    """Each day's first finish."""
    streak: int
    """The days in a row up to today or, while today's is still to play, up to yesterday."""
    longest_streak: int


def rules_of(day: datetime.date) -> Rules:
    game, target = _WEEK[day.weekday()]
    return rules_for(game, target=target)


def daily_match(day: datetime.date, person: Player | None = None) -> Match:
    rules, turn = rules_of(day), day.toordinal() % 2
    rivals, partner = regulars_near(_OPPONENTS), regulars_near(_PARTNER)[turn]
    players = (person or Player(), *map(regular_player, (rivals[turn], partner, rivals[1 - turn])))
    match = Match.start(rules, _deal_number(day), players[: rules.players])
    return replace(match, daily=day.isoformat())


def day_of(match: Match) -> datetime.date | None:
    """None unless it has its date's game and deals. Other rules may be an earlier release's."""
    try:
        day = datetime.date.fromisoformat(match.daily)
    except ValueError:
        return None
    played = (match.rules.game, match.rules.target), match.deal_number
    return day if played == (_WEEK[day.weekday()], _deal_number(day)) else None


def calendar_of(db: Connection, profile: str, today: datetime.date) -> Calendar:
    rows = db.execute(
        "SELECT daily, match_id, won, score, against, undo OR hints FROM results "
        "WHERE profile = ? AND daily != '' ORDER BY played DESC, match_id DESC",
        (find_id(db, profile),),
    )
    results = {
        datetime.date.fromisoformat(day): DayResult(match_id, bool(won), score, other, bool(aided))
        for day, match_id, won, score, other, aided in rows
    }
    streak = run_through(today if today in results else today - _DAY, results)
    starts = (day for day in results if day == day.min or day - _DAY not in results)
    return Calendar(results, streak, max((run_through(d, results) for d in starts), default=0))


def run_through(day: datetime.date, played: Collection[datetime.date]) -> int:
    """How many days in a row include that one. Later days count, in case the clock went back."""
    if day not in played:
        return 0
    first = last = day
    while first > day.min and first - _DAY in played:
        first -= _DAY
    while last < day.max and last + _DAY in played:
        last += _DAY
    return (last - first).days + 1


def _deal_number(day: datetime.date) -> int:
    digest = hashlib.sha256(f"daily {day.isoformat()}".encode()).digest()
    return DEAL_NUMBERS[int.from_bytes(digest) % len(DEAL_NUMBERS)]

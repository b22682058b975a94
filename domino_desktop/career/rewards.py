"""What one finished match earned its players: a change of rating, trophies and a daily streak."""

import datetime
from dataclasses import dataclass
from enum import Enum, auto
from sqlite3 import Connection

from domino_desktop.career.daily import calendar_of
from domino_desktop.career.ratings import RatingChange, rating_changes
from domino_desktop.career.trophies import Trophy, cabinet_of
from domino_desktop.storage import tables
from domino_desktop.storage.entries import Summary
from domino_desktop.storage.profile_rows import LIVING


class Unrated(Enum):
    """Why a match leaves the rating as it is."""

    COMPANY = auto()
    CHALLENGE = auto()
    QUICK_GAME = auto()
    SETTLING = auto()
    """A daily deal, begun while the rating was still settling."""
    UNDO = auto()
    HINTS = auto()
    NOT_DEALT_HERE = auto()
    NOT_SHUFFLED = auto()
    DEALS_SEEN = auto()


@dataclass(frozen=True, slots=True)
class Rewards:
    match: Summary
    rating: RatingChange | Unrated
    trophies: dict[int, list[Trophy]]
    """The new ones, by seat."""
    daily: datetime.date | None
    streak: int
    """Of daily deals, if it was one."""


def rewards_of(db: Connection, match_id: str) -> Rewards | None:
    """None for a match that is not counted in the history."""
    summary = tables.find_summary(db, match_id)
    query = (
        "SELECT seat, profile, people, undo, hints, rated_against, daily FROM results "
        f"WHERE match_id = ? AND +profile IN {LIVING} ORDER BY seat"
    )
    rows = db.execute(query, (match_id,)).fetchall()
    if not summary or not rows:
        return None
    _seat, profile, people, undo, hints, rated_against, daily = rows[0]
    changes = (change for each in rating_changes(db, profile).values() for change in each)
    bars = {
        Unrated.COMPANY: people > 1,
        Unrated.CHALLENGE: summary.details.challenge,
        Unrated.SETTLING: summary.details.for_fun and daily,
        Unrated.QUICK_GAME: summary.details.for_fun,
        Unrated.UNDO: undo,
        Unrated.HINTS: hints,
        Unrated.NOT_DEALT_HERE: summary.details.unrated and summary.deal_number,
        Unrated.DEALS_SEEN: summary.details.has_twin,
        Unrated.NOT_SHUFFLED: not rated_against,
    }
    unrated = next((why for why, holds in bars.items() if holds), Unrated.DEALS_SEEN)
    cabinets = {seat: cabinet_of(db, own).earned for seat, own, *_figures in rows}
    return Rewards(
        match=summary,
        rating=next((change for change in changes if change.match_id == match_id), unrated),
        trophies={
            seat: [trophy for trophy, when in earned.items() if when.match_id == match_id]
            for seat, earned in cabinets.items()
        },
        daily=datetime.date.fromisoformat(daily) if daily else None,
        streak=calendar_of(db, profile, datetime.date.today()).streak if daily else 0,
    )

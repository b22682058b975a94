"""What one finished match brought the people who played it."""

import datetime
from dataclasses import dataclass
from sqlite3 import Connection

from domino_desktop.engine.match import LADDER, Level
from domino_desktop.engine.seating import rung_of
from domino_desktop.storage import tables
from domino_desktop.storage.daily import calendar_of
from domino_desktop.storage.ratings import RatingChange, next_level, rating_changes
from domino_desktop.storage.trophies import Trophy, cabinet_of


@dataclass(frozen=True, slots=True)
class Gains:
    rating: RatingChange | None
    aided: bool
    next_level: Level | None
    """For a person alone with the computer. After a win it is a step up, where there is one."""
    trophies: dict[str, list[Trophy]]
    """The new ones, by profile."""
    daily: datetime.date | None
    streak: int
    """Of daily deals, if it was one."""


def gains_of(db: Connection, match_id: str) -> Gains | None:
    """None for a match that is not counted in the history."""
    match = tables.find_match(db, match_id)
    query = (
        "SELECT profile, people, level, won, undo OR hints, daily FROM results "
        "WHERE fingerprint = ? AND match_id = ? ORDER BY seat"
    )
    rows = db.execute(query, (match.fingerprint, match_id)).fetchall() if match else []
    if not match or not rows:
        return None
    profile, people, level, won, aided, daily = rows[0]
    changes = (change for each in rating_changes(db, profile).values() for change in each)
    cabinets = {name: cabinet_of(db, name).earned for name, *_figures in rows}
    offered = next_level(db, profile, match.summary().rules) if people == 1 else None
    if offered and won:
        above = min(LADDER.index(rung_of(Level(level))) + 1, len(LADDER) - 1)
        offered = LADDER[max(above, LADDER.index(offered))]
    return Gains(
        rating=next((change for change in changes if change.match_id == match_id), None),
        aided=bool(aided),
        next_level=offered,
        trophies={
            name: [trophy for trophy, when in earned.items() if when.match_id == match_id]
            for name, earned in cabinets.items()
        },
        daily=datetime.date.fromisoformat(daily) if daily else None,
        streak=calendar_of(db, profile, datetime.date.today()).streak if daily else 0,
    )

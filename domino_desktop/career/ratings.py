"""A profile's rating in each family of games, which follows from its rated results.

A match is rated if one person played it against the computer without aids, on deals that the
program shuffled and that the profile had not finished before. Each match is one rating period,
so the rating depends on the order of the matches and on no clock.
"""

import json
from collections.abc import Iterator, Mapping
from sqlite3 import Connection
from statistics import fmean
from typing import NamedTuple

from domino_desktop.ai.levels.ladder import level_rating
from domino_desktop.career.glicko import Contest, Rating, rated
from domino_desktop.engine.games import GAMES, Family
from domino_desktop.engine.match import LADDER, Level, Match
from domino_desktop.storage import tables
from domino_desktop.storage.entries import RatedResult
from domino_desktop.storage.profile_rows import find_id

LOWEST_RATING = 100
"""So that a long run of losses never shows a child a rating below nothing."""
_FIRST_RATINGS = {
    Family.PLAIN: 880.8,
    Family.SCORING: 877.5,
    Family.PARTNERS: 885.286,
    Family.HUB: 867.5,
}
"""About that of level 2. Every rating follows from these, so they never change."""
_LEVEL_DEVIATION = 40
"""How far a level's strength in one game may be from its family's figure."""
_SETTLED = 110
"""A rating whose deviation is above this is still provisional."""
_READY = "FROM to_rate WHERE ifnull((SELECT edition FROM matches WHERE id = match_id), 1) > 0"
"""The matches that wait to be rated, but not for their figures."""


class RatingChange(NamedTuple):
    match_id: str
    date: str
    family: Family
    before: int
    after: int
    deviation: int

    @property
    def is_provisional(self) -> bool:
        return self.deviation > _SETTLED


def rating_changes(
    db: Connection, profile: str, count: int = -1
) -> dict[Family, list[RatingChange]]:
    """For each family in which there is a rated match: all, or the last few, the oldest first."""
    changes = {}
    for family in Family:
        rows = db.execute(
            "SELECT match_id, date, rating, deviation FROM ratings WHERE profile = ? "
            "AND family = ? AND rating NOT NULL ORDER BY played DESC, match_id DESC LIMIT ?",
            (find_id(db, profile), family.value, count + (count > 0)),
        ).fetchall()[::-1]
        befores = (_FIRST_RATINGS[family], *(row[2] for row in rows))
        if own := [
            RatingChange(match_id, date, family, round(before), round(after), round(deviation))
            for before, (match_id, date, after, deviation) in zip(befores, rows, strict=False)
        ]:
            changes[family] = own[-count:] if count > 0 else own
    return changes


def first_rating(family: Family) -> Rating:
    return Rating(_FIRST_RATINGS[family])


def even_level(rating: float, family: Family) -> Level:
    """The level that a player of that rating beats most nearly half the time."""
    return min(LADDER, key=lambda level: abs(level_rating(level, family) - rating))


def is_settling(db: Connection, profile: str, family: Family) -> bool:
    latest = rating_changes(db, profile, 1).get(family)
    return latest is None or latest[0].is_provisional


def contests(result: RatedResult) -> Iterator[Contest]:
    """Several sides share one match's weight. A pair is as strong as the mean of its two."""
    for other, score in zip(result.opponents, result.scores, strict=True):
        even, slope = (other, 1.0) if result.partner is None else (2 * other - result.partner, 0.5)
        yield Contest(even, _LEVEL_DEVIATION, score, 1 / len(result.scores), slope)


def strengths_in(match: Match) -> dict[str, float]:
    """Today's rating of each level at the table."""
    family = GAMES[match.rules.game].family
    return {p.level.value: level_rating(p.level, family) for p in match.players if p.level}


def has_seen_deals(db: Connection, profile: str, deal_number: int) -> bool:
    """Whether the profile has finished a match of those deals."""
    seen = "SELECT 1 FROM {} WHERE deal_number = :number AND +profile = :profile"
    query = f"{seen.format('results')} UNION ALL {seen.format('ratings')}"
    values = {"number": deal_number, "profile": find_id(db, profile)}
    return bool(db.execute(query, values).fetchall())


def has_work(db: Connection) -> bool:
    """Whether `bring_up_to_date` would do anything."""
    query = (
        f"SELECT EXISTS (SELECT 1 {_READY}) OR EXISTS (SELECT 1 FROM ratings WHERE rating IS NULL)"
    )
    return bool(db.execute(query).fetchone()[0])


def bring_up_to_date(db: Connection) -> None:
    """Rates the matches that wait for it, and works out every rating that follows from them."""
    for match_id, strengths in db.execute(f"SELECT match_id, strengths {_READY}").fetchall():
        _rate(db, match_id, json.loads(strengths))
    db.execute(f"DELETE {_READY}")
    waiting = "ratings INDEXED BY ratings_to_work_out WHERE rating IS NULL"
    query = f"SELECT profile, family, min(played) FROM {waiting} GROUP BY 1, 2"
    for profile, family, since in db.execute(query).fetchall():
        _work_out(db, profile, family, since)


def _rate(db: Connection, match_id: str, strengths: Mapping[str, float]) -> None:
    rows = db.execute(
        "SELECT profile, played, date, family, deal_number, rated_against, rated_with "
        "FROM results own WHERE match_id = ? AND rated_against != '' AND NOT EXISTS ("
        "SELECT 1 FROM results WHERE deal_number = own.deal_number AND +profile = own.profile "
        "AND (+played, match_id) < (own.played, own.match_id)) AND NOT EXISTS ("
        "SELECT 1 FROM ratings WHERE deal_number = own.deal_number AND +profile = own.profile)",
        (match_id,),
    )
    for profile, played, date, family, number, against, partner in rows.fetchall():
        sides = [side.split(":") for side in against.split()]
        levels = [each.split("+") for each, _score in sides]
        if strengths.keys() >= {each for side in levels for each in side}:
            opponents = tuple(fmean(strengths[each] for each in side) for side in levels)
            scores = tuple(float(score) for _levels, score in sides)
            facts = profile, played, date, family, number, opponents, scores
            tables.put_rated(db, RatedResult(match_id, *facts, strengths.get(partner)))


def _work_out(db: Connection, profile: str, family: str, since: float) -> None:
    own, key = "WHERE profile = ? AND family = ? AND played", (profile, family, since)
    last = db.execute(
        f"SELECT rating, deviation, volatility FROM ratings {own} < ? "
        "ORDER BY played DESC, match_id DESC LIMIT 1",
        key,
    ).fetchone()
    rating = Rating(*last) if last else first_rating(Family(family))
    for result in tables.rated_results(db, f"{own} >= ? ORDER BY played, match_id", *key):
        rating = rated(rating, list(contests(result)))
        rating = rating._replace(value=max(LOWEST_RATING, rating.value))
        db.execute(
            "UPDATE ratings SET rating = ?, deviation = ?, volatility = ? WHERE match_id = ?",
            (*rating, result.match_id),
        )

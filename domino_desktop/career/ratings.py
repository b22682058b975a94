"""A profile's rating in each family of games, worked out afresh from its results.

A match is rated if one person played it against the computer without aids, on deals that the
program shuffled and that the profile had not finished before. Each match is one rating period,
so the rating depends on the order of the matches and on no clock.
"""

from collections.abc import Iterator
from sqlite3 import Connection
from statistics import fmean
from typing import NamedTuple

from domino_desktop.ai.levels.ladder import level_rating
from domino_desktop.career.glicko import Contest, Rating, rated
from domino_desktop.career.profile_queries import with_novelty
from domino_desktop.engine.games import GAMES, Family
from domino_desktop.engine.match import LADDER, Level
from domino_desktop.engine.rules import Rules

_FIRST_OPPONENT = Level.TWO
"""A newcomer starts with this level's rating."""
_LEVEL_DEVIATION = 40
"""How far a level's strength in one game may be from its family's figure."""
_SETTLED = 110
"""A rating whose deviation is above this is still provisional."""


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


def rating_changes(db: Connection, profile: str) -> dict[Family, list[RatingChange]]:
    """The oldest first, for each family in which there is a rated match."""
    ratings = {family: first_rating(family) for family in Family}
    changes: dict[Family, list[RatingChange]] = {}
    columns = "match_id, date, family, rated_against, rated_with"
    for fresh, match_id, date, name, against, partner in with_novelty(db, columns, profile):
        if fresh and against:
            family = Family(name)
            before = ratings[family]
            ratings[family] = after = rated(before, list(contests(family, against, partner)))
            figures = map(round, (before.value, after.value, after.deviation))
            changes.setdefault(family, []).append(RatingChange(match_id, date, family, *figures))
    return {family: changes[family] for family in Family if family in changes}


def first_rating(family: Family) -> Rating:
    return Rating(level_rating(_FIRST_OPPONENT, family))


def even_level(rating: float, family: Family) -> Level:
    """The level that a player of that rating beats most nearly half the time."""
    return min(LADDER, key=lambda level: abs(level_rating(level, family) - rating))


def next_level(db: Connection, profile: str, rules: Rules) -> Level:
    """In a family that is new to the profile, it goes by the family that it has played most."""
    changes = rating_changes(db, profile)
    own = changes.get(GAMES[rules.game].family) or max(changes.values(), key=len, default=[])
    return even_level(own[-1].after, own[-1].family) if own else _FIRST_OPPONENT


def contests(family: Family, against: str, partner: str) -> Iterator[Contest]:
    """Several sides share one match's weight. A pair is as strong as the mean of its two."""
    sides = [side.split(":") for side in against.split()]
    for levels, score in sides:
        other = fmean(level_rating(Level(level), family) for level in levels.split("+"))
        if partner:
            other = 2 * other - level_rating(Level(partner), family)
        slope = 0.5 if partner else 1
        yield Contest(other, _LEVEL_DEVIATION, float(score), 1 / len(sides), slope)

"""Questions about finished matches. Only a page of past matches reads more than `results`."""

import datetime
from collections import Counter
from dataclasses import dataclass
from itertools import groupby
from sqlite3 import Connection
from typing import Any, NamedTuple

from domino_desktop.engine.match import Aid, Level, Player
from domino_desktop.storage import tables
from domino_desktop.storage.entries import DamageError, Summary, storable
from domino_desktop.storage.fairness import Deals, Dealt, deals_of

PAGE_SIZE = 50


@dataclass(frozen=True, slots=True)
class Filter:
    """Which of a profile's matches to count. None allows any."""

    profile: str = ""
    """A person's name; empty for the unnamed player."""
    game: str | None = None
    opponent: Player | None = None
    """A level, which the strongest opposing computer had; or else a person on another side."""
    since: datetime.date | None = None
    until: datetime.date | None = None
    """Both days are included."""


@dataclass(frozen=True, slots=True)
class Profile:
    name: str
    matches: int


@dataclass(frozen=True, slots=True)
class Choices:
    """What a profile has played, to offer in a filter."""

    games: tuple[str, ...]
    opponents: tuple[Player, ...]


class Outcome(NamedTuple):
    """One match of the score history. A tuple of columns, as there may be 100,000 of them."""

    match_id: str
    date: str
    """When it ended, as `YYYY-MM-DD HH:MM`."""
    won: int
    score: int
    against: int
    """The best score of another side."""
    accuracy: float | None
    undo: int
    hints: int


@dataclass(frozen=True, slots=True)
class Wins:
    game: str
    level: Level | None
    """None where every opponent was a person."""
    played: int
    won: int


@dataclass(frozen=True, slots=True)
class Best:
    points: int
    match_id: str


@dataclass(frozen=True, slots=True)
class Overview:
    outcomes: tuple[Outcome, ...]
    """Oldest first."""
    wins: tuple[Wins, ...]
    streak: int
    """The latest run: wins if positive, losses if negative."""
    longest_streak: int
    best_score: Best | None
    best_margin: Best | None
    best_round: Best | None
    best_play: Best | None
    from_ends: int
    from_going_out: int
    from_blocks: int
    accuracy: float | None
    """The mean over the matches that were reviewed."""

    @property
    def played(self) -> int:
        return len(self.outcomes)

    @property
    def won(self) -> int:
        return sum(wins.won for wins in self.wins)


@dataclass(frozen=True, slots=True)
class Fairness:
    player: Deals
    computer: Deals


@dataclass(frozen=True, slots=True)
class PastMatch:
    summary: Summary
    seat: int
    """The profile's."""
    outcome: Outcome
    deal_number: int | None

    @property
    def aids(self) -> frozenset[Aid]:
        used = {Aid.UNDO: self.outcome.undo, Aid.HINTS: self.outcome.hints}
        return frozenset(aid for aid in used if used[aid])


_OUTCOME = ", ".join(Outcome._fields)
_OLDEST_FIRST = "ORDER BY date, played, fingerprint"
_NEWEST_FIRST = "ORDER BY date DESC, played DESC, fingerprint DESC"
_RIVAL = "other.fingerprint = results.fingerprint AND other.side != results.side"


def select(db: Connection, columns: str, chosen: Filter, rest: str = _OLDEST_FIRST) -> list[Any]:
    """Rows of `results`. `columns` and `rest` are SQL, and never hold what a player typed."""
    tests = {"profile = ?": chosen.profile}
    if chosen.game is not None:
        tests["game = ?"] = chosen.game
    if chosen.opponent and chosen.opponent.level:
        tests["level = ?"] = chosen.opponent.level.value
    elif chosen.opponent:
        rival = f"SELECT 1 FROM results other WHERE {_RIVAL} AND +other.profile = ?"
        tests[f"people > 1 AND EXISTS ({rival})"] = chosen.opponent.name
    if chosen.since:
        tests["date >= ?"] = chosen.since.isoformat()
    if chosen.until:
        tests["date <= ?"] = f"{chosen.until.isoformat()} 24:00"
    query = f"SELECT {columns} FROM results WHERE {' AND '.join(tests)} {rest}"
    return db.execute(query, [storable(value) for value in tests.values()]).fetchall()


def profiles(db: Connection) -> tuple[Profile, ...]:
    """Whoever played last comes first."""
    rows = db.execute(
        "SELECT profile, count(*) FROM results GROUP BY profile ORDER BY max(played) DESC, profile"
    )
    return tuple(Profile(*row) for row in rows)


def choices(db: Connection, profile: str) -> Choices:
    met = select(db, "DISTINCT game, level", Filter(profile), rest="")
    levels = {level for _game, level in met}
    rivals = db.execute(
        f"SELECT DISTINCT other.profile FROM results CROSS JOIN results other ON {_RIVAL} "
        "WHERE results.profile = ? AND results.people > 1 ORDER BY 1",
        (storable(profile),),
    )
    computers = (Player(level=level) for level in Level if level in levels)
    people = (Player(name) for (name,) in rivals)
    return Choices(tuple(sorted({game for game, _level in met})), (*computers, *people))


def overview(db: Connection, chosen: Filter) -> Overview:
    outcomes = tuple(map(Outcome._make, select(db, _OUTCOME, chosen)))
    runs = [len(list(run)) * (1 if won else -1) for won, run in groupby(o.won for o in outcomes)]
    reviewed = [outcome.accuracy for outcome in outcomes if outcome.accuracy is not None]
    sources = "total(from_ends), total(from_going_out), total(from_blocks)"
    ends, going_out, blocks = map(int, select(db, sources, chosen, rest="")[0])
    return Overview(
        outcomes=outcomes,
        wins=_wins(db, chosen),
        streak=runs[-1] if runs else 0,
        longest_streak=max([0, *runs]),
        best_score=_best(db, chosen, "score"),
        best_margin=_best(db, chosen, "score - against"),
        best_round=_best(db, chosen, "best_round"),
        best_play=_best(db, chosen, "best_play"),
        from_ends=ends,
        from_going_out=going_out,
        from_blocks=blocks,
        accuracy=sum(reviewed) / len(reviewed) if reviewed else None,
    )


def fairness(db: Connection, chosen: Filter) -> Fairness:
    alike = "highest, players, hand_size, computers"
    own = ("pips", "doublets", "first_leads")
    summed = ("deals", "first_deals", *own, *(f"computer_{column}" for column in own))
    sums = ", ".join(f"sum({column})" for column in summed)
    # Deals that were replayed are no fresh evidence, so only their first playing counts.
    first = "SELECT fingerprint, min(played) FROM results GROUP BY profile, deal_number"
    once = f"AND fingerprint IN (SELECT fingerprint FROM ({first}))"
    rows = select(db, f"{alike}, {sums}", chosen, f"{once} GROUP BY {alike}")
    return Fairness(
        player=deals_of(Dealt._make((*row[:3], 1, *row[4:9])) for row in rows),
        computer=deals_of(Dealt._make((*row[:6], *row[9:])) for row in rows),
    )


def past_matches(db: Connection, chosen: Filter, page: int, size: int) -> tuple[PastMatch, ...]:
    rest = f"{_NEWEST_FIRST} LIMIT {size:d} OFFSET {page * size:d}"
    listed = []
    for seat, number, *columns in select(db, f"seat, deal_number, {_OUTCOME}", chosen, rest):
        outcome = Outcome._make(columns)
        saved = tables.find_match(db, outcome.match_id)
        if saved is None:
            raise DamageError("a counted match is missing")
        listed.append(PastMatch(saved.summary(), seat, outcome, number))
    return tuple(listed)


def _wins(db: Connection, chosen: Filter) -> tuple[Wins, ...]:
    counts = Counter(select(db, "game, level, won", chosen, rest=""))
    rows = (
        (game, level, counts[game, level or "", 0], counts[game, level or "", 1])
        for game in sorted({game for game, _level, _won in counts})
        for level in (*Level, None)
    )
    return tuple(
        Wins(game, level, lost + won, won) for game, level, lost, won in rows if lost + won
    )


def _best(db: Connection, chosen: Filter, measure: str) -> Best | None:
    # Beside max(), SQLite gives the other column from the row that has the maximum.
    ((points, match_id),) = select(db, f"max({measure}), match_id", chosen, rest="")
    return Best(points, match_id) if points and points > 0 else None

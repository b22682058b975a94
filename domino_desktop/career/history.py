"""Questions about finished matches. Only a page of past matches reads more than `results`."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from sqlite3 import Connection
from typing import Any, NamedTuple

from domino_desktop.career.fairness import Deals, Dealt, deals_of
from domino_desktop.engine.match import Aid, Player
from domino_desktop.engine.regulars import REGULARS
from domino_desktop.engine.seating import regular_player
from domino_desktop.storage import tables
from domino_desktop.storage.entries import DamageError, Summary
from domino_desktop.storage.profile_rows import find_id, living_profiles

PAGE_SIZE = 50


@dataclass(frozen=True, slots=True)
class Filter:
    """Which of a profile's matches to count. None allows any."""

    profile: str = ""
    """Its id; empty for the unnamed player."""
    game: str | None = None
    opponent: Player | None = None
    """A regular or a person on another side."""
    since: datetime.date | None = None
    until: datetime.date | None = None
    """Both days are included."""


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
    low_wins: int
    shared: int


@dataclass(frozen=True, slots=True)
class Wins:
    game: str
    rivals: tuple[str, ...]
    """The regulars on other sides; none where every opponent was a person."""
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
    lowest_score: Best | None
    """In the games where low wins, which `best_score` and `best_round` leave out."""
    best_margin: Best | None
    best_round: Best | None
    best_play: Best | None
    from_ends: int
    from_going_out: int
    from_blocks: int
    from_bonuses: int
    from_penalties: int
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
_OLDEST_FIRST = "ORDER BY played, match_id"
_NEWEST_FIRST = "ORDER BY played DESC, match_id DESC"
RIVAL = "other.match_id = results.match_id AND other.side != results.side"
"""Joins a row of `results` to the `other` rows of people on other sides."""


def select(db: Connection, columns: str, chosen: Filter, rest: str = _OLDEST_FIRST) -> list[Any]:
    """Rows of `results`. `columns` and `rest` are SQL, and never hold what a player typed."""
    tests = {"profile = ?": find_id(db, chosen.profile)}
    if chosen.game is not None:
        tests["game = ?"] = chosen.game
    if chosen.opponent and chosen.opponent.regular:
        tests["instr(' ' || rivals || ' ', ?)"] = f" {chosen.opponent.regular} "
    elif chosen.opponent:
        rival = f"SELECT 1 FROM results other WHERE {RIVAL} AND +other.profile = ?"
        tests[f"people > 1 AND EXISTS ({rival})"] = find_id(db, chosen.opponent.profile)
    if chosen.since:
        tests["date >= ?"] = chosen.since.isoformat()
    if chosen.until:
        tests["date <= ?"] = f"{chosen.until.isoformat()} 24:00"
    query = f"SELECT {columns} FROM results WHERE {' AND '.join(tests)} {rest}"
    return db.execute(query, list(tests.values())).fetchall()


def choices(db: Connection, profile: str) -> Choices:
    met = select(db, "DISTINCT game, rivals", Filter(profile), rest="")
    regulars = {regular for _game, rivals in met for regular in rivals.split()}
    rivals = db.execute(
        f"SELECT DISTINCT other.profile FROM results CROSS JOIN results other ON {RIVAL} "
        "WHERE results.profile = ? AND results.people > 1",
        (find_id(db, profile),),
    )
    living = living_profiles(db)
    computers = (regular_player(each) for each in REGULARS if each in regulars)
    people = sorted((living[e].player for (e,) in rivals if e in living), key=lambda p: p.name)
    return Choices(tuple(sorted({game for game, _rivals in met})), (*computers, *people))


def overview(db: Connection, chosen: Filter) -> Overview:
    outcomes = tuple(map(Outcome._make, select(db, _OUTCOME, chosen)))
    runs = [len(list(run)) * (1 if won else -1) for won, run in groupby(o.won for o in outcomes)]
    reviewed = [outcome.accuracy for outcome in outcomes if outcome.accuracy is not None]
    sources = ("ends", "going_out", "blocks", "bonuses", "penalties")
    totals = select(db, ", ".join(f"total(from_{each})" for each in sources), chosen, rest="")
    ends, going_out, blocks, bonuses, penalties = map(int, totals[0])
    lowest = min((o for o in outcomes if o.low_wins), key=lambda o: o.score, default=None)
    return Overview(
        outcomes=outcomes,
        wins=wins_of(db, chosen),
        streak=runs[-1] if runs else 0,
        longest_streak=max([0, *runs]),
        best_score=_best(db, chosen, "score * (1 - low_wins)"),
        lowest_score=Best(lowest.score, lowest.match_id) if lowest else None,
        best_margin=_best(db, chosen, "margin"),
        best_round=_best(db, chosen, "best_round"),
        best_play=_best(db, chosen, "best_play"),
        from_ends=ends,
        from_going_out=going_out,
        from_blocks=blocks,
        from_bonuses=bonuses,
        from_penalties=penalties,
        accuracy=sum(reviewed) / len(reviewed) if reviewed else None,
    )


def fairness(db: Connection, chosen: Filter) -> Fairness:
    alike = "highest, players, hand_size, computers"
    own = ("pips", "doublets", "first_leads")
    summed = ("deals", "first_deals", *own, *(f"computer_{column}" for column in own), "hub_pips")
    sums = ", ".join(f"sum({column})" for column in summed)
    # Deals that were replayed are no fresh evidence, so only a profile's first playing counts.
    first = "SELECT profile, min(played) FROM results WHERE deals GROUP BY profile, deal_number"
    rest = f"AND deals AND (profile, played) IN ({first}) GROUP BY {alike}, hub_pips IS NULL"
    rows = select(db, f"{alike}, {sums}", chosen, rest)
    return Fairness(
        player=deals_of(Dealt._make((*row[:3], 1, *row[4:9], row[12])) for row in rows),
        computer=deals_of(Dealt._make((*row[:6], *row[9:])) for row in rows),
    )


def past_matches(db: Connection, chosen: Filter, page: int, size: int) -> tuple[PastMatch, ...]:
    rest = f"{_NEWEST_FIRST} LIMIT {size:d} OFFSET {page * size:d}"
    listed = []
    for seat, number, *columns in select(db, f"seat, deal_number, {_OUTCOME}", chosen, rest):
        outcome = Outcome._make(columns)
        saved = tables.find_summary(db, outcome.match_id)
        if saved is None:
            raise DamageError("a counted match is missing")
        listed.append(PastMatch(saved, seat, outcome, number))
    return tuple(listed)


def wins_of(db: Connection, chosen: Filter) -> tuple[Wins, ...]:
    rows = select(db, "game, rivals, count(*), sum(won)", chosen, "GROUP BY game, rivals")
    return tuple(Wins(game, tuple(rivals.split()), *counts) for game, rivals, *counts in rows)


def records_against(wins: Iterable[Wins]) -> dict[str, tuple[int, int]]:
    """The matches won and played against each regular, and under "" against people alone."""
    records: dict[str, tuple[int, int]] = {}
    for each in wins:
        for regular in each.rivals or [""]:
            won, played = records.get(regular, (0, 0))
            records[regular] = won + each.won, played + each.played
    return records


def _best(db: Connection, chosen: Filter, measure: str) -> Best | None:
    # Beside max(), SQLite gives the other column from the row that has the maximum.
    ((points, match_id),) = select(db, f"max({measure}), match_id", chosen, rest="")
    return Best(points, match_id) if points and points > 0 else None

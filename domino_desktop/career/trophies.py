"""Works out a profile's trophies from its results: these milestones, and those of `feats.py`."""

import datetime
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import StrEnum
from sqlite3 import Connection
from typing import NamedTuple

from domino_desktop.career.daily import run_through
from domino_desktop.career.feats import BEAT, FAIR, Feat
from domino_desktop.career.profile_queries import with_novelty
from domino_desktop.engine.games import GAMES
from domino_desktop.engine.regulars import REGULARS
from domino_desktop.storage.progress import SolvedBoard
from domino_desktop.storage.tables import progress_of


class Milestone(StrEnum):
    """A trophy that takes more than one match, or no feat."""

    FIRST_DAILY = "first-daily"
    DAILY_WEEK = "daily-week"
    WINNING_RUN = "winning-run"
    FIFTY_MATCHES = "fifty-matches"
    CLASSICS = "classics"
    TEN_GAMES = "ten-games"
    EVERY_REGULAR = "every-regular"
    FIRST_BOARD = "first-board"
    DAY_OF_BOARDS = "day-of-boards"
    FIFTY_BOARDS = "fifty-boards"
    HARDEST_BOARD = "hardest-board"


Trophy = Feat | Milestone
_CLASSICS = {name for name, game in GAMES.items() if game.classic}
_HARDEST_LEVEL = 5
GOALS = {
    Milestone.FIRST_DAILY: 1,
    Milestone.DAILY_WEEK: 7,
    Milestone.WINNING_RUN: 5,
    Milestone.FIFTY_MATCHES: 50,
    Milestone.CLASSICS: len(_CLASSICS),
    Milestone.TEN_GAMES: 10,
    Milestone.EVERY_REGULAR: len(REGULARS),
    Milestone.FIRST_BOARD: 1,
    Milestone.DAY_OF_BOARDS: 3,
    Milestone.FIFTY_BOARDS: 50,
    Milestone.HARDEST_BOARD: 1,
}


class Earned(NamedTuple):
    match_id: str
    """Empty for a trophy of the logic boards."""
    date: str


@dataclass(frozen=True, slots=True)
class Cabinet:
    earned: dict[Trophy, Earned]
    """In the order that they were earned."""
    progress: dict[Milestone, int]
    """The most that has been reached, toward `GOALS`."""


def cabinet_of(db: Connection, profile: str) -> Cabinet:
    """Deals that were played before earn no feat, and neither lengthen nor break a run of wins."""
    earned: dict[Trophy, Earned] = {}
    best = dict.fromkeys(Milestone, 0)
    beaten: set[str] = set()
    games_won: set[str] = set()
    days: set[datetime.date] = set()
    known, run = {feat.value: feat for feat in Feat}, 0
    # Years of matches are read after every match, so a milestone is counted only until it is met.
    unmet: dict[Milestone, Callable[[], int]] = {
        Milestone.FIRST_DAILY: lambda: len(days),
        Milestone.DAILY_WEEK: lambda: run_through(day, days) if day else 0,
        Milestone.WINNING_RUN: lambda: run,
        Milestone.FIFTY_MATCHES: lambda: best[Milestone.FIFTY_MATCHES] + 1,
        Milestone.CLASSICS: lambda: len(games_won & _CLASSICS),
        Milestone.TEN_GAMES: lambda: len(games_won),
        Milestone.EVERY_REGULAR: lambda: len(beaten),
    }
    rows = with_novelty(db, "match_id, date, game, daily, feats", profile)
    for fresh, match_id, date, game, daily, words in rows:
        feats = words.split() if fresh else []
        if FAIR in feats:
            run = run + 1 if Feat.WIN in feats else 0
        if Feat.WIN in feats:
            games_won.add(game)
        if day := datetime.date.fromisoformat(daily) if daily else None:
            days.add(day)
        for feat in feats:
            if feat in known:
                earned[known.pop(feat)] = Earned(match_id, date)
            elif feat.startswith(BEAT) and feat.removeprefix(BEAT) in REGULARS:
                beaten.add(feat.removeprefix(BEAT))
        for each, reached in list(unmet.items()):
            best[each] = min(max(best[each], reached()), GOALS[each])
            if best[each] == GOALS[each]:
                earned[each] = Earned(match_id, date)
                del unmet[each]
    boards = logic_cabinet(progress_of(db, SolvedBoard, profile))
    in_order = sorted((earned | boards.earned).items(), key=lambda each: each[1].date)
    return Cabinet(dict(in_order), best | boards.progress)


def logic_cabinet(solved: Iterable[SolvedBoard]) -> Cabinet:
    """The trophies of the logic boards alone."""
    earned: dict[Trophy, Earned] = {}
    best: dict[Milestone, int] = {}
    on_day: Counter[str] = Counter()
    for count, board in enumerate(sorted(solved, key=lambda each: each.when), 1):
        on_day[board.day] += bool(board.day)
        for each, reached in (
            (Milestone.FIRST_BOARD, count),
            (Milestone.DAY_OF_BOARDS, on_day[board.day]),
            (Milestone.FIFTY_BOARDS, count),
            (Milestone.HARDEST_BOARD, int(board.level == _HARDEST_LEVEL and not board.hints)),
        ):
            if each in earned:
                continue
            best[each] = min(max(best.get(each, 0), reached), GOALS[each])
            if best[each] == GOALS[each]:
                when = datetime.datetime.fromtimestamp(board.when)
                earned[each] = Earned("", when.isoformat(timespec="seconds"))
    return Cabinet(earned, best)

"""How often a profile has used each of the coach's ideas, and missed it, in reviewed matches."""

from collections import defaultdict
from sqlite3 import Connection
from typing import NamedTuple

from domino_desktop.career.history import Filter, select
from domino_desktop.storage import tables
from domino_desktop.storage.match_details import IdeaTally

LATEST = 100
"""Only so many reviewed matches count, so that old habits drop out."""
_FEWEST_FOR_A_TREND = 5


class IdeaProgress(NamedTuple):
    used: int
    chances: int
    trend: tuple[float, float] | None
    """The share that was used in the earlier half of its matches, and in the later."""


def idea_progress(db: Connection, chosen: Filter) -> dict[str, IdeaProgress]:
    """By the idea's id."""
    rest = f"AND accuracy IS NOT NULL ORDER BY played DESC LIMIT {LATEST}"
    tallies: dict[str, list[IdeaTally]] = defaultdict(list)
    for match_id, seat in reversed(select(db, "match_id, seat", chosen, rest)):
        match = tables.find_match(db, match_id)
        for tally in match.details.ideas if match else ():
            if tally.seat == seat and tally.used + tally.missed:
                tallies[tally.idea].append(tally)
    return {idea: _progress(each) for idea, each in tallies.items()}


def _progress(tallies: list[IdeaTally]) -> IdeaProgress:
    middle = len(tallies) // 2
    (early, of_early), (late, of_late) = (
        (sum(each.used for each in half), sum(each.used + each.missed for each in half))
        for half in (tallies[:middle], tallies[middle:])
    )
    is_telling = min(of_early, of_late) >= _FEWEST_FOR_A_TREND
    trend = (early / of_early, late / of_late) if is_telling else None
    return IdeaProgress(early + late, of_early + of_late, trend)

"""Questions about whole profiles: which there are, how they met, and their matches in order."""

from collections.abc import Iterator
from sqlite3 import Connection
from typing import Any

from domino_desktop.career.history import RIVAL, Filter, select


def with_novelty(db: Connection, columns: str, profile: str) -> Iterator[tuple[Any, ...]]:
    """A profile's rows, the oldest first, each led by whether its deal number was new to them."""
    seen = set()
    for number, *rest in select(db, f"deal_number, {columns}", Filter(profile)):
        yield number not in seen, *rest
        seen.add(number)


def first_and_count(db: Connection) -> dict[str, tuple[float, int]]:
    """By profile: when its first match ended, and how many it has."""
    rows = db.execute("SELECT profile, min(played), count(*) FROM results GROUP BY profile")
    return {profile: (first, count) for profile, first, count in rows}


def learners(db: Connection) -> set[str]:
    return {profile for (profile,) in db.execute("SELECT DISTINCT profile FROM progress")}


def head_to_head(db: Connection) -> dict[tuple[str, str], int]:
    """How often each profile has won a match in which another was on a losing side."""
    rows = db.execute(
        f"SELECT results.profile, other.profile, count(*) FROM results JOIN results other "
        f"ON {RIVAL} WHERE results.people > 1 AND results.won AND NOT other.won GROUP BY 1, 2"
    )
    return {(winner, loser): count for winner, loser, count in rows}

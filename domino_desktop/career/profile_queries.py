"""Questions about whole profiles: how they met, and their matches in order."""

from collections.abc import Iterator
from sqlite3 import Connection
from typing import Any

from domino_desktop.career.history import RIVAL, Filter, select
from domino_desktop.storage.profile_rows import LIVING


def with_novelty(db: Connection, columns: str, profile: str) -> Iterator[tuple[Any, ...]]:
    """A profile's rows, the oldest first, each led by whether its deal number was new to them."""
    seen = set()
    for number, *rest in select(db, f"deal_number, {columns}", Filter(profile)):
        yield number not in seen, *rest
        seen.add(number)


def head_to_head(db: Connection) -> dict[tuple[str, str], int]:
    """How often each profile has won a match in which another was on a losing side."""
    rows = db.execute(
        f"SELECT results.profile, other.profile, count(*) FROM results JOIN results other "
        f"ON {RIVAL} WHERE results.people > 1 AND results.won AND NOT other.won "
        f"AND +results.profile IN {LIVING} AND +other.profile IN {LIVING} GROUP BY 1, 2"
    )
    return {(winner, loser): count for winner, loser, count in rows}

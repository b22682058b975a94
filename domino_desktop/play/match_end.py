"""What a match earns when it ends, and whether one in play still stands to earn a rating."""

from dataclasses import dataclass
from functools import partial

from domino_desktop.career.gains import Gains, gains_of
from domino_desktop.career.store import Store
from domino_desktop.engine.match import Match, people_seats


@dataclass(frozen=True, slots=True)
class MatchEnded:
    """The controller sends it after the first snapshot that shows a match's end."""

    match_id: str
    earned: Gains | None
    """None for a match that is not in the history."""


def match_ended(store: Store, match_id: str) -> MatchEnded:
    return MatchEnded(match_id, store.query(partial(gains_of, match_id=match_id)))


def would_be_rated(match: Match) -> bool:
    """Whether a stored match that is not over still counts for the rating."""
    alone = len(people_seats(match.players)) == 1
    return alone and match.deal_number is not None and not match.aids and not match.is_over

"""What a match earns when it ends, and whether one in play still stands to earn a rating."""

from dataclasses import dataclass
from functools import partial

from domino_desktop.career.gains import Gains, gains_of
from domino_desktop.career.ratings import has_seen_deals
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


def would_be_rated(store: Store, match_id: str, match: Match) -> bool:
    """Whether a stored match that is not over still counts for the rating."""
    stored, number = store.stored(match_id), match.deal_number
    if not stored or not number or match.aids or match.is_over:
        return False
    alone = len(people_seats(match.players)) == 1
    fresh = (
        not store.query(partial(has_seen_deals, profile=each, deal_number=number))
        for each in stored.profiles.values()
    )
    return alone and not (stored.details.unrated or stored.details.for_fun) and any(fresh)

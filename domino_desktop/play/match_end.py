"""What a match earns when it ends, and whether one in play still stands to earn a rating."""

from dataclasses import dataclass
from functools import partial

from domino_desktop.career.ratings import has_seen_deals, is_settling
from domino_desktop.career.rewards import Rewards, rewards_of
from domino_desktop.career.store import Store
from domino_desktop.club.challenges import challenge_of
from domino_desktop.club.standing import ClubStanding, award_medal, standing_of
from domino_desktop.engine.games import GAMES
from domino_desktop.engine.match import Match, people_seats
from domino_desktop.storage.entries import StoredMatch


@dataclass(frozen=True, slots=True)
class MatchEnded:
    """The controller sends it after the first snapshot that shows a match's end."""

    match_id: str
    earned: Rewards | None
    """None for a match that is not in the history."""
    standing: ClubStanding | None = None
    """In the club, after the match, for a person who was alone with the computer."""
    medal: int = 0
    """Which of that person's medals it won, from 1; or 0 for none."""


def match_ended(store: Store, match_id: str, match: Match) -> MatchEnded:
    earned, stored = store.query(partial(rewards_of, match_id=match_id)), store.stored(match_id)
    if not earned or not stored or len(people_seats(match.players)) > 1:
        return MatchEnded(match_id, earned)
    (profile,), medal = stored.profiles.values(), give_medal(store, stored, match)
    return MatchEnded(match_id, earned, standing_of(store, profile), medal)


def give_medal(store: Store, stored: StoredMatch, match: Match) -> int:
    """For a challenge that was met without aids; as `MatchEnded.medal`. It is given only once."""
    challenge, profile = challenge_of(stored.details), stored.profiles.get(0)
    if challenge and profile and challenge.is_met(match) and not match.aids:
        return award_medal(store, profile, challenge, stored.id)
    return 0


def is_for_fun(store: Store, match: Match, profile: str) -> bool:
    """Whether a match that begins now is a quick game, or a daily deal that would weigh too much.

    A daily deal has strong opponents, and a rating that is still settling moves in big steps.
    """
    settling = partial(is_settling, profile=profile, family=GAMES[match.rules.game].family)
    return match.rules.rounds == 1 or (bool(match.daily) and store.query(settling))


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
    details = stored.details
    return alone and not (details.unrated or details.for_fun or details.has_twin) and any(fresh)

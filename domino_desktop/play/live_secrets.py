"""Keeps the secrets of an unfinished match: its round in play, and the deals to come."""

from dataclasses import replace

from domino_desktop.career.store import Store
from domino_desktop.engine.match import Aid, Match
from domino_desktop.text import N_

STILL_IN_PLAY = N_(
    "A match with these deals is still being played here. "
    "Its rounds stay hidden until they are over."
)


def without_secrets(match: Match, *, hands_open: bool = False) -> Match:
    """Its finished rounds, and no deal number, so that playing on from them deals other bones."""
    if match.is_over:
        return match
    hidden = match.turn is not None and not hands_open
    return _first_rounds(match, len(match.rounds) - hidden)


def record_to_show(store: Store, record: Match, *, to_play: bool) -> Match:
    """The record or, if matches with the same deals are in play, the rounds that all finished.

    A match whose hands were opened, as by saving it, can be played on from its whole record.
    """
    if record.deal_number is None:
        return record
    same = (each.id for each in store.unfinished() if each.deal_number == record.deal_number)
    finished = [
        len(without_secrets(live).rounds)
        for live in filter(None, map(store.load, same))
        if live.rules.highest == record.rules.highest and not (to_play and Aid.HINTS in live.aids)
    ]
    return _first_rounds(record, min(finished)) if finished else record


def gives_away_deals(store: Store, finished: Match, viewer: str) -> bool:
    """Whether a match that the viewer did not play holds deals that are in play, as a daily may."""
    if store.player(viewer).profile in {each.profile for each in finished.players if each.profile}:
        return False
    return len(record_to_show(store, finished, to_play=False).rounds) < len(finished.rounds)


def mark_twins(store: Store, match_id: str, deal_number: int | None) -> None:
    """If one of its people has its deals in play already, either match may give the other away."""
    same = [each for each in store.unfinished() if deal_number and each.deal_number == deal_number]
    people = {own for each in same if each.id == match_id for own in each.profiles}
    if len(twins := [each for each in same if people & each.profiles]) > 1:
        for twin in (each for each in twins if not each.details.has_twin):
            store.change_details(twin.id, has_twin=True)


def _first_rounds(match: Match, count: int) -> Match:
    return replace(match, rounds=match.rounds[:count], deal_number=None, daily="")

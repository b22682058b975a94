"""The trophies that a move has just earned, to be announced while the match goes on."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from domino_desktop.career.feats import Feat, feats_of
from domino_desktop.career.ratings import has_seen_deals
from domino_desktop.career.store import Store
from domino_desktop.career.trophies import cabinet_of
from domino_desktop.engine.match import Match, people_seats


def new_feats(
    store: Store, match_id: str, before: Match, after: Match
) -> Iterator[tuple[int, Feat]]:
    """Each with its seat. They are kept only if the match is finished without aids."""
    if after.aids or after.is_over or after.deal_number is None or after.rounds[0].deal.table:
        return
    # The earlier rounds and the history are read only after the rare move that does something.
    then, now = (replace(each, rounds=each.rounds[-1:]) for each in (before, after))
    for seat in people_seats(after.players):
        done = {*feats_of(now, seat)} - {*feats_of(then, seat)}
        stored = store.stored(match_id) if done else None
        if stored is None or seat not in stored.profiles:
            continue
        if stored.details.unrated or stored.details.has_twin:
            continue
        profile = stored.profiles[seat]
        if not store.query(partial(has_seen_deals, profile=profile, deal_number=after.deal_number)):
            owned = store.query(partial(cabinet_of, profile=profile)).earned
            done -= {*owned, *feats_of(before, seat)}
            yield from ((seat, feat) for feat in Feat if feat in done)

"""Work on stored matches that nobody is waiting for, done in slices while all else is idle."""

from collections.abc import Generator
from functools import partial

from domino_desktop.record.reader import read_readable
from domino_desktop.storage import tables
from domino_desktop.storage.store import Store

_REVIEWED = 30
"""Only so many of the latest matches are reviewed unasked, to spare the battery."""


def catching_up(store: Store) -> Generator[None, None, None]:
    """Gives an earlier release's matches their new figures, and reviews the latest matches."""
    while store.refresh_figures(2):
        yield
    latest = store.query(partial(tables.latest_matches, count=_REVIEWED))
    for match_id in [past.id for past in latest if past.profiles and not past.accuracy]:
        yield from _reviewing(store, match_id)


def _reviewing(store: Store, match_id: str) -> Generator[None, None, None]:
    """A person's blunders join their puzzles."""
    from domino_desktop.coach.puzzles.practice import blunder_puzzles
    from domino_desktop.coach.review import review

    find = partial(tables.find_match, match_id=match_id)
    past = store.query(find)
    match = read_readable(past.record).match if past and not past.accuracy else None
    if not past or not match:
        return
    work = review(match)
    try:
        while True:
            next(work)
            yield
    except StopIteration as stop:
        findings = stop.value
    # Meanwhile it may have been deleted, or undone and finished another way.
    if (now := store.query(find)) and now.fingerprint == past.fingerprint:
        store.set_accuracy(match_id, [findings.accuracy(seat) for seat in range(len(past.people))])
        for seat, profile in now.profiles.items():
            for item, kind, game, puzzle in blunder_puzzles(match, findings, seat):
                store.add_missed_puzzle(profile, item, kind=kind, game=game, puzzle=puzzle)

"""Work on stored matches that nobody is waiting for, done in slices while all else is idle."""

from collections.abc import Generator

from domino_desktop.career.store import Store
from domino_desktop.play.match_end import give_medal
from domino_desktop.record.reader import read_readable
from domino_desktop.storage.tables import marked_on_the_old_scale

_REVIEWED = 30
"""Only so many of the latest matches are reviewed unasked, to spare the battery."""


def catching_up(store: Store) -> Generator[None, None, None]:
    """Gives an earlier release's matches their new figures and marks, and reviews the latest."""
    while store.refresh_figures(2):
        yield
    latest = store.finished_of(None, _REVIEWED)
    for past in latest:
        # A crash may have come between the end of a challenge and its medal.
        if past.details.challenge and (match := read_readable(past.record).match):
            give_medal(store, past, match)
            yield
    for match_id in [past.id for past in latest if past.profiles and not past.details.marks]:
        yield from _reviewing(store, match_id)
    for match_id in store.query(marked_on_the_old_scale):
        yield from _reviewing(store, match_id)


def _reviewing(store: Store, match_id: str) -> Generator[None, None, None]:
    from domino_desktop.coach.review import review
    from domino_desktop.play.kept_review import keep_review

    past = store.finished(match_id)
    match = read_readable(past.record).match if past and not past.details.marks else None
    if not match:
        return
    work = review(match)
    try:
        while True:
            next(work)
            yield
    except StopIteration as stop:
        findings = stop.value
    keep_review(store, match_id, match, findings)

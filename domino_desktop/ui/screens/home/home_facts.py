"""What Home says of the profile that is playing. It is read on the controller's thread."""

import datetime
from dataclasses import dataclass
from functools import partial

from domino_desktop.career import daily
from domino_desktop.career.store import Store
from domino_desktop.club.standing import ClubStanding, standing_of
from domino_desktop.coach.lessons.outline import next_titles
from domino_desktop.engine.layout import Layout
from domino_desktop.play.match_draft import Draft
from domino_desktop.storage.entries import Summary


@dataclass(frozen=True, slots=True)
class HomeFacts:
    unfinished: tuple[Summary, ...]
    """Everyone's, the last played first."""
    latest: Summary | None
    """The one that this profile can continue."""
    layout: Layout
    """Its laid bones, which every seat may see."""
    today: datetime.date
    calendar: daily.Calendar
    standing: ClubStanding
    next_match: Draft
    lesson: tuple[str, str] | None
    """The titles of the next chapter and step."""


def home_facts(profile: str, last_game: str, today: datetime.date, store: Store) -> HomeFacts:
    unfinished, person = store.unfinished(), store.player(profile)
    latest = next(store.unfinished_of(profile), None)
    match = store.load(latest.id) if latest else None
    standing = standing_of(store, profile)
    draft = Draft(Draft.read(last_game).rules).for_profile(person)
    return HomeFacts(
        unfinished,
        latest,
        match.round.layout if match and match.rounds else Layout(),
        today,
        store.query(partial(daily.calendar_of, profile=profile, today=today)),
        standing,
        draft.against(standing.next_opponent),
        next_titles(store.lessons_done(profile)),
    )

"""What Home says of the profile that is playing. It is read on the controller's thread."""

import datetime
from dataclasses import dataclass, replace
from functools import partial

from domino_desktop.career import daily, ratings
from domino_desktop.career.store import Store
from domino_desktop.coach.lessons.outline import next_titles
from domino_desktop.engine.layout import Layout
from domino_desktop.engine.seating import regular_player, regulars_near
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
    next_match: Draft
    lesson: tuple[str, str] | None
    """The titles of the next chapter and step."""


def home_facts(profile: str, last_game: str, store: Store) -> HomeFacts:
    unfinished, today = store.unfinished(), datetime.date.today()
    person = store.player(profile)
    theirs = (each for each in unfinished if person.profile in each.profiles or not each.profiles)
    latest = next(theirs, None)
    match = store.load(latest.id) if latest else None
    rules = Draft.read(last_game).rules
    level = store.query(partial(ratings.next_level, profile=profile, rules=rules))
    draft = Draft(rules, level).for_profile(person)
    # The two regulars of a level take turns, day by day.
    rival = regular_player(regulars_near(level)[today.toordinal() % 2])
    return HomeFacts(
        unfinished,
        latest,
        match.round.layout if match and match.rounds else Layout(),
        today,
        store.query(partial(daily.calendar_of, profile=profile, today=today)),
        replace(draft, picked={**draft.picked, 1: rival}),
        next_titles(store.lessons_done(profile)),
    )

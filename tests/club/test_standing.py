"""Medals, the record against each regular, the next opponent, and what is unrated."""

import datetime
from dataclasses import replace
from functools import partial
from itertools import count

import pytest
from random_play import finished

from domino_desktop.career import daily, history
from domino_desktop.career.ratings import RatingChange
from domino_desktop.career.rewards import Unrated
from domino_desktop.career.store import Store
from domino_desktop.club.challenges import challenges
from domino_desktop.club.standing import Meeting, next_opponent, standing_of
from domino_desktop.engine.games import Family, rules_for
from domino_desktop.engine.match import Aid, Match, Player
from domino_desktop.engine.seating import regular_player
from domino_desktop.play.match_draft import Draft
from domino_desktop.play.match_runner import MatchRunner
from domino_desktop.storage.match_details import MatchDetails

FIRST = challenges()["rabbit-beat"]
IDS = list(challenges())


@pytest.fixture
def store():
    store = Store()
    yield store
    store.close()


def first_that(start, wanted, first=1):
    ends = (finished(start(number), number) for number in count(first))
    return next(filter(wanted, ends))


def end_of(store, match, details=None):
    """What the window is told when that match has been dealt here, and is over."""
    told = []
    MatchRunner(store, told.append).open(match, dealing=True, details=details)
    return told[-1]


def try_at(store, match):
    return end_of(store, match, MatchDetails(for_fun=True, challenge=FIRST.id))


def against(regular, number):
    return Match.start(rules_for("Block", target=1), number, (Player(), regular_player(regular)))


def test_a_medal_is_won_once_without_aids_and_outlives_its_match(store):
    won = first_that(FIRST.start, FIRST.is_met)
    assert try_at(store, first_that(FIRST.start, lambda match: match.winner == 1)).medal == 0
    assert try_at(store, replace(won, aids=frozenset([Aid.UNDO]))).medal == 0
    assert end_of(store, won).medal == 0
    first = try_at(store, won)
    assert (first.medal, first.earned.rating) == (1, Unrated.CHALLENGE)
    assert try_at(store, won).medal == 0
    store.delete(first.match_id)
    standing = standing_of(store, "")
    assert (standing.medals, standing.records) == ({FIRST.id}, {"rabbit": (3, 4)})
    assert standing.next_challenge(standing.next_opponent).id == "rabbit-feat"


def test_a_rated_win_leads_up_the_ladder_and_statistics_name_the_regulars(store):
    assert standing_of(store, "").next_opponent == "rabbit"
    won = end_of(store, first_that(partial(against, "rabbit"), lambda match: match.winner == 0))
    assert (won.standing.next_opponent, won.standing.rating) == ("duck", won.earned.rating)
    lost = end_of(store, first_that(partial(against, "duck"), lambda match: match.winner == 1, 99))
    assert lost.standing.next_opponent == "duck"
    met = store.query(partial(history.choices, profile="")).opponents
    assert [each.regular for each in met] == ["rabbit", "duck"]
    only_duck = store.query(partial(history.overview, chosen=history.Filter(opponent=met[1])))
    assert (only_duck.played, only_duck.won) == (1, 0)


def rated(after, deviation):
    return RatingChange("", "", Family.PLAIN, after, after, deviation)


@pytest.mark.parametrize(
    ("medals", "meetings", "rating", "expected"),
    [
        (IDS[:2], [], None, "rabbit"),
        (IDS[:3], [], None, "duck"),
        (["rabbit-beat", "frog-turn"], [], None, "frog"),
        ([*IDS[:3], *IDS[6:]], [], None, "duck"),
        (IDS, [], None, "panda"),
        # A rating from before the latest medal has no say.
        (IDS[:1], [], rated(1400, 60), "rabbit"),
        ([], [("parrot", True)], rated(1300, 280), "pig"),
        ([], [("owl", False)], rated(1360, 60), "tiger"),
        (IDS[:45], [("panda", False)], rated(880, 60), "bear"),
        (IDS[:45], [("bear", False)], rated(880, 60), "sheep"),
        ([], [("panda", True)], rated(1500, 60), "owl"),
    ],
)
def test_the_next_opponent(medals, meetings, rating, expected):
    assert next_opponent(medals, [Meeting(*each) for each in meetings], rating) == expected


@pytest.mark.parametrize("game", ["Draw", "Kozel", "Chicken Foot"])
def test_a_quick_game_is_one_round_and_unrated(store, game):
    match = finished(Draft(rules_for(game)).as_quick_game().start(5), 5)
    assert (len(match.rounds), any(match.scores)) == (1, True)
    ended = end_of(store, match)
    assert (ended.earned.rating, ended.standing.rating) == (Unrated.QUICK_GAME, None)


def test_the_daily_deal_is_rated_only_once_the_rating_has_settled(store):
    monday, wednesday = datetime.date(2026, 3, 2), datetime.date(2026, 3, 4)
    early = end_of(store, finished(daily.daily_match(monday), 1)).earned
    assert (early.rating, early.daily) == (Unrated.SETTLING, monday)
    numbers = count(1)
    while (rating := standing_of(store, "").rating) is None or rating.is_provisional:
        end_of(store, finished(against("bear", number := next(numbers)), number))
    late = end_of(store, finished(daily.daily_match(wednesday), 1)).earned
    assert late.rating.before == rating.after

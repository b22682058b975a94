"""Ratings, the daily deal and trophies, which all follow from the records."""

import random
from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from statistics import median

import pytest
from random_play import finished, random_match
from stocking import named

from domino_desktop import read_record, write_record
from domino_desktop.ai.levels.ladder import level_rating
from domino_desktop.ai.search.slices import finish
from domino_desktop.career import backup, daily, ratings
from domino_desktop.career.feats import Feat
from domino_desktop.career.glicko import Contest, Rating, rated
from domino_desktop.career.restore import restoring
from domino_desktop.career.rewards import Unrated, rewards_of
from domino_desktop.career.store import Store
from domino_desktop.career.trophies import Milestone, cabinet_of
from domino_desktop.engine.games import Family, rules_for
from domino_desktop.engine.match import Aid, Level, Player
from domino_desktop.engine.seating import regular_player
from domino_desktop.storage.entries import RatedResult
from domino_desktop.storage.match_details import MatchDetails
from domino_desktop.storage.settings import Settings

SHORT = rules_for("Block", target=10)
MONDAY = date(2026, 3, 2)


def wins(rules=SHORT, winner=0):
    return (m for seed in range(500) if (m := random_match(seed, rules)).winner == winner)


def rewards(store, today=MONDAY):
    questions = ratings.rating_changes, cabinet_of, partial(daily.calendar_of, today=today)
    return [store.query(partial(question, profile="")) for question in questions]


def test_glicko_gives_the_result_of_the_papers_example():
    contests = [Contest(1400, 30, 1), Contest(1550, 100, 0), Contest(1700, 300, 0)]
    found = rated(Rating(1500, 200), contests)
    assert found[:2] == pytest.approx((1464.06, 151.52), abs=0.01)
    assert found.volatility == pytest.approx(0.05999, abs=1e-5)


@pytest.mark.parametrize("family", Family)
@pytest.mark.parametrize("level", [Level.ONE, Level.FIVE, Level.MASTER])
def test_a_player_who_wins_as_a_level_would_is_rated_near_it_after_30_matches(family, level):
    chance, true, errors = random.Random(1), level_rating(level, family), []
    for _player in range(201):
        rating = ratings.first_rating(family)
        for _match in range(30):
            other = ratings.even_level(rating.value, family)
            is_pair = family is Family.PARTNERS
            lead = (true - level_rating(other, family)) / (1 + is_pair)
            won, strength = (
                chance.random() < 1 / (1 + 10 ** (-lead / 400)),
                level_rating(other, family),
            )
            result = RatedResult(
                "", "", 0, "", family, 1, (strength,), (won,), strength if is_pair else None
            )
            rating = rated(rating, list(ratings.contests(result)))
        errors.append(abs(rating.value - true))
    assert median(errors) <= 100


def test_only_unaided_matches_on_new_shuffled_deals_against_the_computer_are_rated():
    store, won = Store(), wins()
    first = next(won)
    others = {
        "undo": replace(next(won), aids=frozenset([Aid.UNDO])),
        "hints": replace(next(won), aids=frozenset([Aid.HINTS])),
        "typed": replace(next(won), deal_number=777),
        "two": named(next(won), "", "Bo"),
        "again": replace(first, date="2026-01-01"),
    }
    for at, (name, match) in enumerate({"first": first, **others}.items()):
        store.save(name, match, 1e9 + at)
    ((change,),) = rewards(store)[0].values()
    assert (change.match_id, change.after > change.before) == ("first", True)
    earned = store.query(partial(rewards_of, match_id="first"))
    assert earned.rating == change
    assert Feat.WIN in earned.trophies[0]
    unrated = {name: store.query(partial(rewards_of, match_id=name)) for name in others}
    assert not any(each.trophies[0] for name, each in unrated.items() if name != "two")
    assert [each.rating for each in unrated.values()] == [
        Unrated.UNDO,
        Unrated.HINTS,
        Unrated.NOT_SHUFFLED,
        Unrated.COMPANY,
        Unrated.DEALS_SEEN,
    ]


def test_a_loss_lowers_the_rating_of_its_own_family_alone():
    store = Store()
    store.save("a", next(wins(rules_for("Kozel", target=20), winner=1)))
    ((family, (change,)),) = rewards(store)[0].items()
    assert (family, change.after < change.before) == (Family.PARTNERS, True)


def test_a_rating_never_falls_below_its_floor(monkeypatch):
    monkeypatch.setitem(ratings._FIRST_RATINGS, Family.PLAIN, 101)
    monkeypatch.setattr(ratings, "level_rating", lambda _level, _family: 101)
    store = Store()
    store.save("lost", next(wins(winner=1)))
    assert rewards(store)[0][Family.PLAIN][0].after == 100


def test_a_rating_stays_when_its_match_is_deleted_or_the_levels_are_refitted(monkeypatch, tmp_path):
    store, lost = Store(), next(wins(winner=1))
    store.save("lost", lost)
    store.save("won", next(wins()))
    before = rewards(store)[0]
    monkeypatch.setattr(ratings, "level_rating", lambda _level, _family: 2000)
    store.delete("lost")
    store.save("the-same-deals", lost)
    finish(backup.backing_up(store, tmp_path / "a", Settings()))
    finish(restoring(other := Store(tmp_path / "other"), tmp_path / "a"))
    assert rewards(Store())[0] == rewards(other)[0] == before
    assert [each.match_id for each in before[Family.PLAIN]] == ["lost", "won"]


def test_a_match_that_was_not_dealt_here_earns_nothing():
    store = Store()
    store.save("a", finished(daily.daily_match(MONDAY)), details=MatchDetails(unrated=True))
    changes, cabinet, calendar = rewards(store)
    assert (changes, cabinet.earned, calendar.results) == ({}, {}, {})
    assert store.query(partial(rewards_of, match_id="a")).rating is Unrated.NOT_DEALT_HERE


def test_the_date_alone_fixes_the_daily_deal():
    week = [daily.daily_match(MONDAY + timedelta(days)) for days in range(7)]
    assert len({match.rules.game for match in week}) == 7
    assert (week[0].rules.game, week[0].deal_number) == ("Draw", 107271789)
    assert daily.daily_match(MONDAY, Player("Ana")).rounds == week[0].rounds
    assert all(daily.day_of(read_record(write_record(match))) for match in week)
    assert daily.day_of(replace(week[0], daily="2026-03-09")) is None


@pytest.mark.parametrize(("today", "streak"), [(3, 3), (5, 3), (6, 0), (1, 1), (0, 1), (-30, 0)])
def test_a_streak_goes_by_the_deals_dates_and_not_by_the_clock(today, streak):
    store = Store()
    for at, days in enumerate((4, 0, 2, 3)):
        store.save(f"d{days}", finished(daily.daily_match(MONDAY + timedelta(days))), 2e9 - at)
    found = rewards(store, MONDAY + timedelta(today))[2]
    assert (found.streak, found.longest_streak, len(found.results)) == (streak, 3, 4)


def test_a_days_first_result_stands():
    store = Store()
    for seed in range(3):
        store.save(f"d{seed}", finished(daily.daily_match(MONDAY), seed), 1e9 + seed)
    assert rewards(store)[2].results[MONDAY].match_id == "d0"


def test_a_six_love_and_a_beaten_regular_earn_their_trophies():
    store, match = Store(), finished(random_match(1, rules_for("Jamaican")))
    seat = match.winner
    players = [regular_player(name) for name in ("owl", "fox", "cat", "dog")]
    players[seat] = named(match, "").players[0]
    store.save("a", replace(match, players=tuple(players)))
    cabinet = rewards(store)[1]
    assert {Feat.SIX_LOVE, Feat.PARTNERS_WIN} <= cabinet.earned.keys()
    assert cabinet.progress[Milestone.EVERY_REGULAR] == 2


def test_rewards_are_the_same_when_rebuilt_from_the_records_or_restored(tmp_path):
    store, rebuilt, restored = Store(), Store(tmp_path / "rebuilt"), Store(tmp_path / "restored")
    matches = [finished(daily.daily_match(MONDAY - timedelta(days))) for days in range(7)]
    matches += [match for match, _count in zip(wins(), range(5), strict=False)]
    for at, match in enumerate(matches):
        store.save(f"m{at}", match, 1e9 + at)
    for kept in reversed(list(store.every_match())):
        rebuilt.save(kept.id, read_record(kept.record), kept.played)
    finish(backup.backing_up(store, tmp_path / "a", Settings()))
    finish(restoring(restored, tmp_path / "a"))
    changes, cabinet, calendar = own = rewards(store)
    assert rewards(rebuilt) == rewards(restored) == own
    assert (sum(map(len, changes.values())), calendar.streak) == (12, 7)
    assert {Milestone.DAILY_WEEK, Milestone.WINNING_RUN} <= cabinet.earned.keys()

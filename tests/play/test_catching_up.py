"""Work in the background: reviews, and what Master makes of a daily deal."""

import random
from datetime import date

from random_play import finished, random_match, random_move
from stocking import overview

from domino_desktop.ai.search.slices import finish
from domino_desktop.career.daily import daily_match
from domino_desktop.career.store import Store
from domino_desktop.club.challenges import challenges
from domino_desktop.club.standing import standing_of
from domino_desktop.engine.games import rules_for
from domino_desktop.engine.match import Player
from domino_desktop.play.catching_up import catching_up
from domino_desktop.play.masters_daily import masters_result
from domino_desktop.storage.match_details import MatchDetails

MATCH = random_match(1, rules_for("Block", target=10))


def test_a_finished_match_is_reviewed_once(little_work):
    store = Store()
    store.save("a", MATCH)
    finish(catching_up(store))
    assert 0 <= overview(store).accuracy <= 100
    assert not list(catching_up(store))


def test_an_old_mark_is_never_charted_and_is_worked_out_again(little_work, monkeypatch):
    monkeypatch.setattr("domino_desktop.play.catching_up._REVIEWED", 0)
    store = Store()
    store.save("a", MATCH)
    store.change_details("a", accuracy=(91.5, 99.0))
    assert overview(store).accuracy is None
    finish(catching_up(store))
    assert overview(store).accuracy == store.details("a").marks[0] != 91.5
    assert not list(catching_up(store))


def test_a_match_that_changes_during_its_review_does_not_get_that_review(little_work):
    store = Store()
    store.save("a", MATCH)
    next(work := catching_up(store))
    store.save("a", random_match(2, MATCH.rules))
    finish(work)
    assert overview(store).accuracy is None


def test_master_plays_a_daily_deal_once_and_alike_for_everyone(little_work):
    store = Store()
    for name in ("Ana", "Bo"):
        match, chance = daily_match(date(2026, 3, 4), Player(name)), random.Random(name)
        while not match.is_over:
            match = (
                match.play(random_move(match, chance))
                if match.legal_moves()
                else match.next_round()
            )
        store.save(name, match)
    result = finish(masters_result(store, "Ana"))
    assert result == finish(masters_result(store, "Bo"))
    assert (max(result.score, result.against) >= 40, result.won) == (True, result.score >= 40)
    assert not list(masters_result(Store(), "Ana"))


def test_a_blunder_joins_the_persons_puzzles(little_work):
    store = Store()
    for seed in range(4):
        store.save(f"m{seed}", random_match(seed, rules_for("Muggins", target=20)))
    finish(catching_up(store))
    assert {(each.missed, each.tries, each.game) for each in store.puzzles("")} == {
        (True, 0, "Muggins")
    }


def test_a_blunder_that_1_2_1_has_set_is_not_set_again(little_work):
    store = Store()
    for seed in range(4):
        details = MatchDetails(accuracy=(50.0, 50.0))
        store.save(f"m{seed}", random_match(seed, rules_for("Muggins", target=20)), details=details)
    finish(catching_up(store))
    assert store.details("m0").marks and not store.puzzles("")


def test_a_medal_that_a_crash_cut_off_is_still_given(little_work):
    store, challenge = Store(), challenges()["rabbit-beat"]
    won = next(filter(challenge.is_met, (finished(challenge.start(n), n) for n in range(1, 99))))
    store.save("a", won, details=MatchDetails(for_fun=True, challenge=challenge.id))
    finish(catching_up(store))
    assert standing_of(store, "").medals == {challenge.id}

"""Streaks, margins, sources of points, fairness and the spreadsheets."""

import csv
from dataclasses import replace
from math import sqrt

import pytest
from random_play import random_match
from stocking import RULES, named, overview, played

from domino_desktop import read_record, write_record
from domino_desktop.ai.search.slices import finish
from domino_desktop.career import history, spreadsheet
from domino_desktop.career.fairness import Dealt, deals_of
from domino_desktop.career.figures import figures_of
from domino_desktop.career.profile_queries import head_to_head
from domino_desktop.career.store import Store
from domino_desktop.engine.games import GAMES, rules_for
from domino_desktop.engine.match import Player


def position(game, table, *hands, header="", moves=()):
    held = "".join(f"Hand {seat}: {hand}\n" for seat, hand in enumerate(hands, 1))
    text = f"Dominoes record 2\nGame: {game}\n{header}\nRound 1\nTable: {table}\n{held}Leader: 1\n"
    match = read_record(text)
    for move in moves:
        match = match.play(move)
    return match


def stored(*matches):
    store = Store()
    for at, match in enumerate(matches):
        store.save(f"m{at}", match, 1e9 + at)
    return store


def fairness(store, profile=""):
    return store.query(lambda db: history.fairness(db, history.Filter(profile)))


def short(game):
    return rules_for(game, **({"rounds": 2} if rules_for(game).has_hub else {}))


@pytest.mark.parametrize(
    ("results", "streak", "longest"), [("WWWLW", 1, 3), ("WLL", -2, 1), ("L", -1, 0), ("LWW", 2, 2)]
)
def test_a_streak_is_the_latest_run(results, streak, longest):
    matches = (random_match(seed, rules_for("Block", target=10)) for seed in range(99))
    chosen = [next(m for m in matches if (m.winner == 0) == (each == "W")) for each in results]
    found = overview(stored(*chosen))
    assert (found.streak, found.longest_streak, found.won) == (streak, longest, results.count("W"))


def test_points_are_put_down_to_their_sources():
    out = position("Muggins", "6-4", "4-4", "3-3 2-1", header="Target: 5", moves=["4-4"])
    ends = position("Muggins", "6-4", "6-1 2-2", "3-3", header="Target: 5", moves=["6-1"])
    bonus = position("Draw", "6-5, 5-4 right", "6-4", "1-0", header="Capicua: 25\nTarget: 9")
    found = overview(stored(out, ends, bonus.play("6-4 left")))
    assert (found.from_ends, found.from_going_out, found.from_bonuses) == (5, 10, 25)
    assert (found.best_play.points, found.best_round.points, found.best_score.points) == (5, 26, 26)


def test_where_low_wins_the_margin_and_the_best_score_follow():
    header = "Going out: penalty\nBlocked: penalty\nPlayers: 3\nTarget: 20\nScores: 4 9 0"
    found = overview(
        stored(position("Draw", "6-4", "4-1", "6-6", "5-2", header=header).play("4-1"))
    )
    (outcome,) = found.outcomes
    assert (outcome.won, outcome.score, outcome.against, outcome.shared) == (1, 4, 7, 0)
    assert (found.best_margin.points, found.lowest_score.points, found.best_score) == (3, 4, None)


def test_a_shared_match_is_a_win_for_each():
    header = "Going out: penalty\nBlocked: penalty\nPlayers: 3\nTarget: 20\nScores: 7 9 0"
    match = position("Draw", "6-4", "4-1", "6-6", "5-2", header=header).play("4-1")
    store = stored(named(match, "Ana", "Bo", "Cy"))
    outcomes = [overview(store, name).outcomes[0] for name in ("Ana", "Bo", "Cy")]
    assert [(each.won, each.shared) for each in outcomes] == [(1, 1), (0, 0), (1, 1)]
    assert store.query(head_to_head) == {("Ana", "Bo"): 1, ("Cy", "Bo"): 1}


@pytest.mark.parametrize("game", GAMES)
def test_every_game_is_stored_and_its_sources_add_up(game):
    match = random_match(1, short(game), rounds=400)
    store, (figures,) = stored(match), figures_of(match)
    found = overview(store)
    sources = found.from_ends, found.from_going_out, found.from_blocks, found.from_bonuses
    wiped = -sum(a.points for r in match.rounds for a in r.awards if a.side == 0 and a.points < 0)
    assert sum(sources) + found.from_penalties == match.scores[0] + wiped
    assert (figures.margin > 0) == (match.winner == 0)
    assert fairness(store).player.pips.count == len(match.rounds)
    (past,) = store.query(lambda db: history.past_matches(db, history.Filter(), 0, 5))
    assert (past.summary.rules, past.summary.scores) == (match.rules, match.scores)


def test_eight_people_get_a_result_each():
    match = random_match(1, rules_for("Chicken Foot", players=8, rounds=1))
    store = stored(named(match, *"ABCDEFGH"))
    assert [overview(store, name).outcomes[0].score for name in "ABCDEFGH"] == list(match.scores)


def test_the_range_of_luck_is_that_of_drawing_without_putting_back():
    # The double-six set has a mean of 6 pips with a variance of 9, and 7 doublets in 28.
    found = deals_of([Dealt(6, 2, 7, 1, 100, 25, 4200, 175, 20)])
    spreads = [sqrt(7 * variance * 21 / 27 / 100) for variance in (9, 3 / 16)] + [0.1]
    lucks = found.pips, found.doublets, found.first_lead
    assert [luck.expected for luck in lucks] == [42, 1.75, 0.5]
    assert [luck.high - luck.expected for luck in lucks] == pytest.approx(
        [1.96 * s for s in spreads]
    )
    assert [luck.is_usual for luck in lucks] == [True, True, False]


def test_a_hub_is_no_part_of_what_chance_predicts():
    found = fairness(stored(random_match(1, short("Chicken Foot")))).player
    assert found.pips.expected == pytest.approx(7 * (495 - (18 + 16) / 2) / 54)
    assert found.doublets.expected == pytest.approx(7 * 9 / 54)


def test_a_bone_that_is_left_out_is_no_part_of_what_chance_predicts():
    found = fairness(stored(random_match(1, rules_for("Jamaican", players=3, rounds=2)))).player
    assert (found.pips.expected, found.doublets.expected) == pytest.approx((56, 2))


def test_typed_hands_are_no_evidence_even_under_a_deal_number():
    text = write_record(random_match(1, RULES)).replace("Deal number: 2", "Deal number: 3")
    store = stored(read_record(text))
    assert (played(store), fairness(store).player.pips) == (1, None)


def test_replayed_deals_count_as_a_match_but_not_as_fresh_luck():
    match = random_match(1, rules_for("Block", target=30))
    store = stored(named(match, "Ana"))
    once = fairness(store, "Ana")
    store.save("again", replace(named(match, "Ana"), date="2026-01-02"), 1.5e9)
    store.save("two", named(match, "Ana", "Bo"), 2e9)
    assert (played(store, "Ana"), fairness(store, "Ana")) == (3, once)
    assert once.player.pips.count == len(match.rounds)


@pytest.mark.parametrize(("mark", "separator"), [(".", ","), (",", ";")])
@pytest.mark.parametrize("name", ["<b>", "O'Neil; Jr, 2", "../x", "=1+1"])
def test_a_spreadsheet_suits_the_region_and_keeps_a_name_as_text(tmp_path, name, mark, separator):
    match, path = random_match(1, RULES), tmp_path / "a.csv"
    store = stored(replace(match, players=(Player(name, profile=name), match.players[1])))
    store.change_details("m0", marks=(87.54, None))
    finish(spreadsheet.exporting(store, history.Filter(name), path, mark))
    text = path.read_text(encoding="utf-8-sig")
    (row,) = csv.DictReader(text.splitlines(), delimiter=separator)
    assert row["player"] == (f"'{name}" if name[0] == "=" else name)
    assert f"{separator}87{mark}5{separator}" in text

"""Every game, option, move and point has natural words."""

import re

import pytest
from driving import position
from random_play import HUB_GAMES, random_rules, random_states

from domino_desktop.engine.awards import Award, AwardCause, Loss
from domino_desktop.engine.conflicts import Conflict
from domino_desktop.engine.games import GAMES, READY_MADE, rules_for
from domino_desktop.engine.legality import Cause, Refusal
from domino_desktop.engine.match import Level, Match, Player
from domino_desktop.engine.moves import Draw, Play
from domino_desktop.engine.rules import OPTIONS
from domino_desktop.text.awards import award_label, award_sentences
from domino_desktop.text.catalogue import LANGUAGES, set_language
from domino_desktop.text.events import event_lines, last_sentence, move_words, pass_bubble
from domino_desktop.text.games import GAME_WORDS, READY_MADE_NAMES
from domino_desktop.text.names import Names
from domino_desktop.text.option_words import OPTION_WORDS
from domino_desktop.text.options import rules_in_force
from domino_desktop.text.refusals import conflict_sentence, refusal_sentence
from domino_desktop.text.results import match_verdict, result_lines, round_story, scores_sentence
from domino_desktop.text.words import sum_of


def names_for(rules):
    others = [Player(name, Level.FOUR) for name in ["Ana", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"]]
    return Names.of(rules, [Player(), *others][: rules.players])


def told(match):
    return last_sentence(match.view(0), names_for(match.rules))


def story(match):
    return round_story(match.view(0), names_for(match.rules))


def test_every_game_option_value_conflict_and_refusal_has_words():
    assert (set(GAME_WORDS), set(READY_MADE_NAMES)) == (set(GAMES), set(READY_MADE))
    assert set(OPTION_WORDS) == {option.field for option in OPTIONS}
    for option in OPTIONS:
        words = OPTION_WORDS[option.field]
        assert set(words.values) <= set(option.values)
        assert words.otherwise or set(words.values) == set(option.values)
    assert len({conflict_sentence(conflict) for conflict in Conflict}) == len(Conflict)
    match = position("Draw", "6-4", "4-2", "3-3")
    refusals = (Refusal(cause, match.view().hand[0], match.round.layout.ends) for cause in Cause)
    names = names_for(match.rules)
    awards = (Award(0, 2, cause) for cause in AwardCause if cause is not AwardCause.ENDS)
    assert len({award_sentences([award], names)[0] for award in awards}) == len(AwardCause) - 1
    assert len({refusal_sentence(each, match.rules) for each in refusals}) == len(Cause)


@pytest.mark.parametrize("language", LANGUAGES)
def test_whole_matches_are_told_with_no_gap_and_no_left_or_right(language):
    set_language(language)
    causes, losses = set(), set()
    games = [rules_for(game) for game in GAMES if game not in HUB_GAMES]
    games += [random_rules(seed, HUB_GAMES, highest=6) for seed in range(4)]
    games += [random_rules(seed) for seed in range(40 * (language == "en"))]
    for seed, rules in enumerate(games):
        names, said = names_for(rules), list(rules_in_force(rules))
        for match in random_states(seed, rules, rounds=3 if language == "en" else 1):
            view = match.view(0)
            if view.turn is None:
                said += [line.text for line in event_lines(view, names)]
                said += [*result_lines(view, names), scores_sentence(view, names), told(match)]
                said += [" ".join(award_sentences([award], names)) for award in view.awards]
                said += [award_label(award, rules) for award in view.awards]
                assert bool(match_verdict(view, names)) == match.is_over
                causes |= {award.cause for award in view.awards}
                losses |= {award.lost for award in view.awards}
        for words in said:
            assert not re.search(r"[{}]|None|  | the (left|right)|train \d|toe \d", words), words
    if language == "en":
        assert {AwardCause.ENDS, AwardCause.BLOCK, AwardCause.PENALTY} <= causes
        assert losses >= {Loss.BELOW_FIRST_SCORE}


def test_a_pass_names_the_numbers_and_speaks_to_you():
    match = position("Block", "4-3", "6-6 5-5", "4-4 2-2").play("pass")
    assert told(match) == "You pass: you have no 3 or 4."
    assert pass_bubble(match.view(0), 0) == "No 3 or 4"
    set_language("es")
    assert told(match) == "Pasas: no tienes 3 ni 4."


def test_a_pass_calls_the_blank_by_its_name():
    assert told(position("Block", "4-0", "6-6", "4-4").play("pass")).endswith("no blank or 4.")


def test_a_game_that_deals_every_bone_has_no_boneyard_to_be_empty():
    rules = rules_for("Kozel")
    assert refusal_sentence(Refusal(Cause.BONEYARD_EMPTY), rules) == "Nobody draws in this game."


def test_a_run_of_draws_is_one_line():
    match = position("Draw", "4-3", "6-6", "4-4 2-2")
    for move in ("draw 6-5", "draw 5-5", "draw 6-4", "4-6"):
        match = match.play(move)
    lines = event_lines(match.view(0), names_for(match.rules))
    assert [(line.first, line.last, line.text) for line in lines] == [
        (0, 2, "You draw 3 bones."),
        (3, 3, "You play the 6-4 on the 4."),
    ]


def test_a_drawn_bone_is_named_only_to_the_one_who_drew_it():
    match = position("Draw", "4-3", "6-6", "4-4").play("draw 6-5")
    assert told(match) == "You draw the 6-5."
    people = Names.of(match.rules, (Player("Al"), Player("Bo")))
    assert last_sentence(match.view(0), people) == "Al draws a bone."


def test_ends_that_show_one_number_are_told_apart_where_they_differ():
    match = position("Sniff", "5-5, 5-2 right, 2-6 right, 6-5 right", "5-1 0-0", "3-3")
    names, layout = names_for(match.rules), match.round.layout
    assert {move_words(move, names, layout) for move in match.legal_moves() if move != Draw()} == {
        "5-1 on the 5",
        "5-1 on a half of the 5-5",
        "5-1 on a side of the 5-5",
    }


def test_a_train_is_named_by_its_owner():
    rules = rules_for("Mexican Train", players=2, first_turn="one bone")
    names, layout = names_for(rules), Match.start(rules, 1).round.layout

    assert [move_words(Play(12, 5, end.arm), names, layout) for end in layout.ends] == [
        "12-5 on your train",
        "12-5 on Ana’s train",
        "12-5 on the Mexican train",
    ]


def test_a_result_gives_each_sides_whole_round():
    match = position("Muggins", "6-4", "4-2 2-1", "6-3 5-5 4-4", header="Drawing: none")
    for move in ("4-2 right", "6-3 left", "2-1 right"):
        match = match.play(move)
    found = story(match)
    assert (found.title, found.headline) == ("Domino!", "You went out. +18")
    assert found.sides == (
        "This round you made 18 for going out.",
        "This round Ana made 5 from the ends.",
    )


def test_a_sum_that_the_table_shows_is_not_said_again():
    match = position("Muggins", "6-3", "3-4 1-1", "6-6").play("3-4 right")
    assert (
        told(match) == "You play the 4-3 on the 3. The ends make 6 + 4 = 10. You score 10 points."
    )
    short = last_sentence(match.view(0), names_for(match.rules), sum_on_show=True)
    assert short == "You play the 4-3 on the 3. You score 10 points."


def test_an_overshoot_is_shown_as_a_sum():
    match = position("Fives and Threes", "6-4", "4-3 1-1", "6-6", header="Scores: 59 0")
    assert told(match.play("4-3 right")) == (
        "You play the 4-3 on the 4. The ends make 6 + 3 = 9, which is 3 threes. "
        "59 + 3 = 62 would go past 61, so it does not count."
    )


def test_a_bonus_is_told_by_name_and_a_wipe_by_its_cause():
    hands = ("6-4", "5-5 1-1", "2-2", "3-3")
    found = story(position("Dominican", "6-1, 1-4 right", *hands).play("6-4 left"))
    assert found.details == (
        "The pips in all the hands come to 12 + 4 + 6 = 22.",
        "Capicúa: a last bone that fits both ends is worth 25.",
        "You and Bo score 22 + 25 = 47.",
    )
    match = position("Jamaican", "6-1", *hands, header="Scores: 0 5").play("6-4 left")
    assert story(match).details[-1] == "Every side now has points, so the scores go back to 0."


def test_a_miss_is_kept_quiet_while_it_can_be_caught():
    match = position("Muggins", "6-1", "4-1 0-0", "3-3", header="Claiming: yes")
    match, names = match.play("1-4 right missed"), names_for(match.rules)
    assert last_sentence(match.view(1), names, hide_miss=True) == "You play the 4-1 on the 1."
    assert told(match).endswith("6 + 4 = 10. That was not called, so it does not count.")
    assert told(match.play("muggins")) == "Ana calls “Muggins!” Ana scores 10 points."


@pytest.mark.parametrize(
    ("terms", "words"),
    [((29, -11), "29 − 11 = 18"), ((29, -11, 13, -11, 20, -11), "29 + 13 + 20 − 3 × 11 = 29")],
)
def test_the_winners_own_pips_are_taken_away_in_one_go(terms, words):
    assert sum_of(terms) == words

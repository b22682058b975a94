"""Every level plays legally and repeatably, and the gentle ones err as people do."""

import math
from collections import Counter
from functools import cache

import pytest
from random_play import random_position, random_states

from domino_desktop import choose_move, read_record
from domino_desktop.ai.levels.arena import first_wins, share_of
from domino_desktop.ai.levels.ladder import level_rating, style_of
from domino_desktop.ai.levels.player import policy_move, think
from domino_desktop.ai.search.slices import finish
from domino_desktop.engine.games import GAMES, Family, rules_for
from domino_desktop.engine.match import LADDER, Level, Match
from domino_desktop.engine.moves import Lay, Muggins, Partner, as_listed
from domino_desktop.engine.regulars import REGULARS, Habit

pytestmark = pytest.mark.usefixtures("little_work")

CLAIMING = (
    "Dominoes record 2\nGame: Muggins\nClaiming: yes\nRound 1\n"
    "Hand 1: 5-5 6-6 6-5 6-3 2-1 3-1 4-3\nHand 2: 0-0 1-0 1-1 2-0 2-2 3-0 5-3\n"
)


@cache
def positions():
    return [random_position(seed) for seed in range(100, 180)]


@pytest.mark.parametrize("level", Level)
def test_a_level_moves_legally_under_every_option(level):
    for seed, match in enumerate(positions()):
        move = choose_move(match.view(), level, seed)
        assert as_listed(move) in match.legal_moves()
        match.play(move)


def test_level_8_is_master_and_a_level_may_be_a_number():
    for match in positions()[:8]:
        assert choose_move(match.view(), "8", 1) == choose_move(match.view(), "master", 1)
        assert choose_move(match.view(), 3, 1) == choose_move(match.view(), "3", 1)


def test_a_time_replaces_the_budget():
    view = random_position(1, rules_for("Muggins")).view()
    assert choose_move(view, seconds=0) in view.legal_moves()


@pytest.mark.parametrize(
    ("argument", "given", "words"),
    [
        ("view", None, "view must be a seat's view"),
        ("view", Match.start(rules_for("Draw"), 1), r"such as match.view\(\), not Match"),
        ("level", "grandmaster", "beginner, casual"),
        ("level", 9, "1 to 8"),
        ("level", True, "1 to 8"),
        ("level", None, "level must be one of"),
        ("level", ["master"], "level must be one of"),
        ("seed", "1", "seed must be a whole number"),
        ("seed", 1.5, "seed must be a whole number"),
        ("seed", None, "seed must be a whole number"),
        ("seconds", "1", "seconds must be a number"),
        ("seconds", math.inf, "seconds must be a finite"),
        ("seconds", math.nan, "seconds must be a finite"),
        ("seconds", 10**400, "seconds must be a finite"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_wrong_argument_is_named_with_what_it_takes(argument, given, words):
    with pytest.raises(ValueError, match=words):
        choose_move(**{"view": Match.start(rules_for("Draw"), 1).view(), argument: given})


def moves_of(match, level, regular=""):
    return Counter(finish(think(match.view(), level, seed, regular=regular)) for seed in range(40))


@pytest.mark.parametrize("level", ["1", "7", "master"])
def test_only_gentle_levels_miss_a_score_or_a_call(level):
    match, gentle = read_record(CLAIMING), level == "1"
    assert any(move.missed for move in moves_of(match, level)) == gentle
    calls = moves_of(match.play("5-5 missed"), level)[Muggins()]
    assert 0 < calls < 40 if gentle else calls == 40


def test_no_score_is_missed_without_claiming():
    match = read_record(CLAIMING.replace("Claiming: yes\n", ""))
    assert not any(move.missed for move in moves_of(match, "1"))


def test_the_lead_is_handed_over_with_some_hands_and_kept_with_others():
    views = (Match.start(rules_for("Cuban"), deal).view() for deal in range(1, 41))
    assert 0 < sum(choose_move(view, "strong") == Partner() for view in views) < 40


def test_a_child_holds_back_a_bone_that_fits_only_where_the_policy_would():
    for rules in (rules_for("Mexican Train"), rules_for("Muggins", drawing="instead")):
        match = Match.start(rules, 2)
        while match.turn is not None:
            move = choose_move(match.view(), "beginner", len(match.round.events))
            assert isinstance(move, Lay) or not isinstance(policy_move(match.view()), Lay)
            match = match.play(move)


def count_held(view, number):
    return sum(number in bone for bone in view.hand)


HABIT_SIGNS = {
    Habit.DOUBLETS_FIRST: lambda view, move: move.bone.is_doublet,
    Habit.KEEPS_DOUBLETS: lambda view, move: not move.bone.is_doublet,
    Habit.SHEDS_HEAVY: lambda view, move: move.bone.pips,
    Habit.LIGHT_FIRST: lambda view, move: -move.bone.pips,
    Habit.CHASES_FIVES: lambda view, move: view.layout.lay(view.rules, move).total % 5 == 0,
    Habit.MATCHES_ENDS: lambda view, move: len(numbers_after(view, move)) == 1,
    Habit.BLOCKS: lambda view, move: (
        -sum(not numbers_after(view, move).isdisjoint(bone) for bone in view.unseen)
    ),
    Habit.KEEPS_VARIETY: lambda view, move: len(
        {half for bone in view.hand if bone != move.bone for half in bone}
    ),
    Habit.LONG_SUIT: lambda view, move: count_held(view, move.outer),
}


def numbers_after(view, move):
    return {end.number for end in view.layout.lay(view.rules, move).ends}


@cache
def choices():
    matches = (each for seed in range(16) for each in random_states(seed, rules_for("Draw"), 1))
    views = (match.view() for match in matches if match.round.events)
    return [view for view in views if len(view.legal_moves()) > 2]


@pytest.mark.parametrize("regular", REGULARS.values(), ids=REGULARS)
def test_a_regular_shows_its_habit_more_than_its_twin(regular):
    def shown(name):
        moves = ((view, think(view, regular.level, 1, regular=name)) for view in choices())
        return sum(HABIT_SIGNS[regular.habit](view, finish(move)) for view, move in moves)

    twin = next(
        each for each in REGULARS.values() if each.level is regular.level and each != regular
    )
    assert shown(regular.id) > shown(twin.id)


def test_an_unknown_regular_has_no_habit():
    assert style_of(rules_for("Draw"), Level.TWO, "yeti") == style_of(rules_for("Draw"), Level.TWO)


@pytest.mark.parametrize("game", GAMES)
def test_every_level_and_regular_is_fitted_to_every_game(game):
    styles = [style_of(rules_for(game), level) for level in LADDER]
    skills = [style.judgement + style.searches for style in styles]
    assert skills == sorted(set(skills))
    assert all(style_of(rules_for(game), each.level, each.id).habit for each in REGULARS.values())


@pytest.mark.parametrize("family", Family)
def test_ratings_rise_with_the_levels(family):
    ratings = [level_rating(level, family) for level in LADDER]
    assert ratings == sorted(set(ratings))


def test_a_named_level_is_a_numbered_one():
    names = ("beginner", "casual", "strong", "master")
    assert [LADDER.index(Level(name)) + 1 for name in names] == [1, 4, 6, 8]


def test_strong_beats_beginner_and_takes_every_side_in_turn():
    seats = set()

    def strong(view, seed):
        seats.add(view.seat)
        return choose_move(view, "strong", seed)

    def beginner(view, seed):
        return choose_move(view, "beginner", seed)

    rules = rules_for("All Fives", players=3, target=100)
    wins = [first_wins(rules, strong, beginner, 1, at) for at in range(18)]
    assert share_of(wins).low > 1 / 3
    assert seats == {0, 1, 2}


@pytest.mark.parametrize("level", ["6", "master"])
def test_it_draws_in_place_of_a_play_but_is_never_the_first_past_ten_bones(level):
    sizes, match = [], Match.start(rules_for("Sniff", drawing="instead"), 1)
    while match.turn is not None:
        view = match.view()
        match = match.play(choose_move(view, level))
        if match.round.events[-1].ends_turn and len(view.hand) == max(view.hand_sizes):
            sizes.append(len(view.hand))
    assert max(sizes) == 9


@pytest.mark.parametrize("game", GAMES)
def test_level_1_overlooks_four_scores_in_ten_or_more_in_every_game(game):
    assert style_of(rules_for(game), Level.ONE).notices <= 0.6

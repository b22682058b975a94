"""The search values moves by each game's own goal, and its playouts are real rounds."""

from itertools import permutations

import pytest
from random_play import random_position, random_states

from domino_desktop import choose_move, read_record
from domino_desktop.ai.search.analysis import analyse, match_chance, position_chance
from domino_desktop.ai.search.chains import best_chain
from domino_desktop.ai.search.playouts import playouts
from domino_desktop.ai.search.slices import finish
from domino_desktop.engine.games import GAMES, rules_for
from domino_desktop.engine.match import Match
from domino_desktop.engine.moves import Lay

pytestmark = pytest.mark.usefixtures("little_work")


def best_chance(state, side):
    if state.turn is None:
        return match_chance(state.rules, state.scores, side, state.number)
    pick = max if state.rules.side_of(state.turn) == side else min
    return pick(best_chance(state.play(move), side) for move in state.legal_moves())


@pytest.mark.parametrize(
    "game", ["Draw", "Muggins", "Sniff", "Bergen", "Fives and Threes", "Cross"]
)
def test_an_endgame_with_no_boneyard_is_solved_exactly(game):
    solved = 0
    for seed in range(6):
        for match in random_states(seed, rules_for(game, hand_size=14), rounds=1):
            if match.turn is not None and sum(map(len, match.round.hands)) == 7:
                for each in finish(analyse(match.view(), effort=100)):
                    truth = best_chance(match.round.play(each.move), match.turn)
                    assert each.exact and each.value == pytest.approx(truth, abs=1e-5)
                    solved += 1
    assert solved


def test_a_low_score_is_better_where_low_wins():
    assert match_chance(rules_for("Kozel"), (20, 90), 0) > 0.75
    assert match_chance(rules_for("Kozel"), (101, 90), 0) == 0
    assert match_chance(rules_for("Draw"), (20, 90), 0) < 0.25


def test_a_lead_in_a_hub_game_is_worth_more_as_the_rounds_run_out():
    rules, scores = rules_for("Mexican Train"), (100, 150, 150, 150)
    early, late, over = (match_chance(rules, scores, 0, played) for played in (3, 12, 13))
    assert 0.25 < early < late < over == 1
    assert match_chance(rules, (100, 100, 150, 150), 0, 13) == 0.5


def test_a_run_toward_six_love_is_worth_only_its_chance_of_lasting():
    chances = [match_chance(rules_for("Jamaican"), (score, 0), 0) for score in (0, 4, 5)]
    assert chances == pytest.approx([0.5, 0.625, 0.75])


@pytest.mark.parametrize("level", ["casual", "strong", "master"])
def test_it_takes_the_points_that_fit_and_not_those_that_overshoot(level):
    """6-3 would score 3 with 2 needed, and 4-1 scores 1."""
    header = "Dominoes record 2\nGame: Fives and Threes\nHand size: 3\nScores: 59 55\nRound 1\n"
    view = read_record(header + "Hand 1: 6-3 4-1 5-5\nHand 2: 0-0 1-0 2-0\n").view()
    assert str(choose_move(view, level)) == "5-5"


@pytest.mark.parametrize("game", GAMES)
def test_every_sides_chance_adds_up_to_one(game):
    state = random_position(5, rules_for(game)).round
    assert sum(position_chance(state, 5)) == pytest.approx(1)


@pytest.mark.parametrize("game", GAMES)
def test_the_plays_of_a_playout_fit_the_engines_layout(game):
    view = random_position(2, rules_for(game)).view()
    for move in view.legal_moves():
        lines = finish(playouts(view, move, 6))
        assert lines
        for line in lines:
            layout = view.layout
            for lay in (move, *(made for _seat, made in line)):
                if isinstance(lay, Lay):
                    end = layout.end(lay.arm) if layout.laid else None
                    wild = view.rules.is_matador(lay.bone)
                    assert not layout.laid or wild or view.rules.needed(end.number) == lay.inner
                    layout = layout.lay(view.rules, lay)
            assert len({laid.bone for laid in layout.laid}) == len(layout.laid)


def worth_of_run(bones, number):
    worth = 0
    for bone in bones:
        if number not in bone:
            break
        worth, number = worth + bone.pips + 5, bone.pips - number
    return worth


@pytest.mark.parametrize("deal", range(1, 9))
def test_the_best_chain_is_the_best_of_all_orders_and_can_be_laid(deal):
    match = Match.start(rules_for("Mexican Train", highest=6, players=2, hand_size=7), deal)
    chain, hand = best_chain(match.view()), match.view().hand
    most = max(worth_of_run(order, 6) for order in permutations(hand))
    assert worth_of_run([play.bone for play in chain], 6) == most
    for play in chain:
        match = match.play(play)


def test_a_huge_hand_still_gets_a_chain_and_a_game_without_trains_none():
    view = Match.start(rules_for("Mexican Train", players=2, hand_size=45), 1).view()
    assert len(best_chain(view)) > 20
    assert best_chain(Match.start(rules_for("Draw"), 1).view()) == ()

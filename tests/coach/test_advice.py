"""What a hint, a verdict and a partner say."""

import re

import pytest
from driving import position
from random_play import random_position, random_states
from secrets_kept import reshuffled

from domino_desktop.ai.levels.conventions import respectful_moves, suits_of
from domino_desktop.ai.levels.player import choose_move
from domino_desktop.ai.search.analysis import MoveValue
from domino_desktop.ai.search.slices import finish
from domino_desktop.coach.advice import MOST_WORDS, advise, weigh
from domino_desktop.coach.partner_talk import answer_to, breaches
from domino_desktop.engine.games import GAMES, rules_for
from domino_desktop.engine.legality import ways_to_lay
from domino_desktop.engine.match import Match
from domino_desktop.engine.moves import Play
from domino_desktop.text.names import Names

pytestmark = pytest.mark.usefixtures("little_work")


def names_of(match):
    return Names.of(match.rules, match.players)


def choices(game, count):
    positions = (random_position(seed, rules_for(game)) for seed in range(40))
    return [each for each in positions if len(each.legal_moves()) > 1][:count]


@pytest.mark.parametrize("game", GAMES)
def test_advice_is_short_plain_and_the_same_however_the_hidden_bones_lie(game):
    for match in choices(game, 1):
        other, move, names = reshuffled(match, 1), match.legal_moves()[-1], names_of(match)
        advice, weighing = (
            finish(advise(match.view(), names)),
            finish(weigh(match.view(), move, names)),
        )
        assert advice == finish(advise(other.view(), names))
        assert weighing == finish(weigh(other.view(), move, names))
        assert 0 < advice.best.words <= MOST_WORDS
        assert weighing.made.words + weighing.best.words * weighing.verdict.is_fault <= MOST_WORDS
        for case in (advice.best, weighing.made, weighing.best):
            said = " ".join((case.title, *case.reasons))
            assert not re.search("%|times in", said)
            assert all(int(high) >= int(low) for high, low in re.findall(r"(\d+)-(\d+)", said))
            layout = match.round.layout
            for ghost in case.ghosts:
                assert ghost in ways_to_lay(match.rules, layout, ghost.bone)
                layout = layout.lay(match.rules, ghost)


def test_a_warning_names_the_idea_and_keeps_the_answer():
    match = position(
        "Muggins", "6-4", "4-2 6-1 0-0", "6-3 5-5 3-3", header="Drawing: forced\nScores: 185 185"
    )
    weighing = finish(weigh(match.view(), Play(4, 2, "right"), names_of(match)))
    assert weighing.warning.reasons == ("Score now. This leaves points on the table.",)
    assert not set(weighing.warning.lights.bones) & set(match.view().hand)
    assert weighing.best.reasons == (
        "Score now. The ends then make 1 + 4 = 5, which scores 5 points.",
    )


def test_whatever_the_reason_a_move_that_scores_is_said_to():
    scored = 0
    for match in random_states(3, rules_for("Sniff"), rounds=1):
        for move in match.legal_moves():
            if (count := match.play(move).round.events[-1].count) and count.points:
                scored += 1
                made = finish(weigh(match.view(), move, names_of(match))).made
                assert f"scores {count.points} points" in " ".join(made.sentences)
    assert scored > 3


def test_moves_that_are_level_are_said_to_be(monkeypatch):
    match = position("Block", "6-4", "6-1 4-0", "5-5 3-3")
    heavier, lighter = Play(6, 1, "left"), Play(4, 0, "right")

    def level(_view):
        yield
        return MoveValue(heavier, 0.501, 0), MoveValue(lighter, 0.5, 0.002)

    monkeypatch.setattr("domino_desktop.coach.advice.analyse", level)
    advice = finish(advise(match.view(), names_of(match)))
    assert advice.best.reasons == ("Either move is fine here.", "The 6-1 gets rid of more pips.")
    assert not advice.citations


def test_a_partner_covers_a_suit_less_often_than_chance_and_can_say_why():
    covered, answers, chances = 0, [], 0
    for deal in range(30):
        match, made = Match.start(rules_for("Partnership"), deal), []
        while match.turn is not None:
            view = match.view()
            move, respectful = choose_move(view, 6, deal), respectful_moves(view)
            if 0 < len(respectful) < len(view.legal_moves()):
                chances += 1
                covered += move not in respectful
                made += [move] * (move not in respectful and view.seat == 2)
            match = match.play(move)
        found = breaches(match.round.view(0))
        assert [breach.play for breach in found] == made
        assert all(each.play.inner in suits_of(each.view, 0) for each in found)
        answers += [finish(answer_to(each, names_of(match).seen_by(0))) for each in found]
    assert covered < 0.35 * chances
    assert answers
    assert all(answer.startswith("You had shown") and "\n" in answer for answer in answers)


def test_a_move_that_no_idea_explains_is_shown_with_what_is_likely_to_follow(monkeypatch):
    monkeypatch.setattr("domino_desktop.coach.advice.explanations", lambda *_moves: ())
    matches = (*choices("Block", 8), *choices("Partnership", 20))
    cases = [finish(advise(match.view(), names_of(match))).best for match in matches]
    shown = [case for case in cases if len(case.ghosts) > 1]
    assert {len(case.ghosts) > 2 for case in shown} == {False, True}
    for case in shown:
        bone = case.ghosts[-1].bone
        assert (
            f"The numbers show what is likely to follow, up to the {bone}."
            if len(case.ghosts) > 2
            else f"The likeliest answer is the {bone}."
        ) in case.sentences

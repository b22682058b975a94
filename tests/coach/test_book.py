"""The rule book covers every game, and its figures are the engine's."""

import re

from random_play import random_rules

from domino_desktop.coach.book import passages_for, rulings_for
from domino_desktop.coach.passages import PASSAGES
from domino_desktop.engine.bones import Bone
from domino_desktop.engine.bonuses import spans_both_ends
from domino_desktop.engine.end_points import count_ends
from domino_desktop.engine.games import GAMES, READY_MADE, rules_for
from domino_desktop.text.options import rules_in_force


def test_every_game_has_a_page_of_its_own_and_every_passage_is_on_one():
    games = [rules_for(game) for game in (*GAMES, *READY_MADE.values())]
    pages = {(passages_for(rules), rules_in_force(rules)) for rules in games}
    assert len(pages) == len(games)
    assert {each for passages, _rules in pages for each in passages} == {p for _, p in PASSAGES}
    for rules in (*games, *map(random_rules, range(100))):
        titles = [passage.title for passage in passages_for(rules)]
        assert len(set(titles)) == len(titles) > 1


def test_what_a_passage_says_of_its_diagram_is_what_the_engine_says():
    checked = 0
    for _applies, passage in PASSAGES:
        layout, text = passage.layout, passage.text
        count = count_ends(passage.rules, layout)
        if total := re.search(r"Here (?:the ends|they) make (?:[\d +]+= )?(\d+)", text):
            assert int(total[1]) == count.total
            checked += 1
        if points := re.search(r"and scores (\d+)\.|as here.* worth (\d+)", text):
            assert int(points[1] or points[2]) == count.points
            checked += 1
        if "6-4 would" in text:
            assert spans_both_ends(layout, Bone(6, 4))
            checked += 1
    assert checked == 9


def test_our_own_rulings_are_owned_up_to_and_unlimited_drawing_says_what_it_leads_to():
    assert not rulings_for(rules_for("Draw"))
    assert rulings_for(rules_for("Muggins", drawing="instead"))
    for game in ("Matador", "Kozel", "Dominican", "Jamaican", "Mexican Train"):
        assert rulings_for(rules_for(game))
    assert "most of the boneyard" in " ".join(rules_in_force(rules_for("Muggins", drawing="free")))


def test_nobody_is_told_to_draw_where_every_bone_is_dealt():
    nobody = "Nobody draws. A player who cannot play passes."
    assert nobody in rules_in_force(rules_for("Kozel"))
    assert nobody not in rules_in_force(rules_for("Kozel", hand_size=5))

"""Moves that the coach calls faults, from every game, in rounds that the policy plays."""

import random

from domino_desktop.ai.levels.player import policy_move
from domino_desktop.ai.search.analysis import analyse
from domino_desktop.ai.search.slices import finish
from domino_desktop.coach.grades import judge
from domino_desktop.engine.games import GAMES, rules_for
from domino_desktop.engine.match import Match

_SHORT = {"Jamaican": {"target": 2}, "Mexican Train": {"rounds": 2}, "Chicken Foot": {"rounds": 2}}
"""Over these games' full length, one move seldom changes the chance enough to be a fault."""


def faults_in(game, effort):
    """Endlessly: a match, one of the faults that could be made in it, and its verdict."""
    rules, chance = rules_for(game, **_SHORT.get(game, {})), random.Random(game)
    for deal in range(1, 200):
        match = Match.start(rules, deal)
        while match.turn is not None:
            view = match.view()
            if len(view.legal_moves()) > 1:
                values = finish(analyse(view, effort))
                faults = [each.move for each in values if judge(values, each.move).is_fault]
                if faults:
                    move = chance.choice(faults)
                    yield match, move, judge(values, move)
            match = match.play(policy_move(view))


def flagged_moves(each, effort):
    for game in GAMES:
        faults = faults_in(game, effort)
        yield from (next(faults) for _ in range(each))

"""About how long a match takes, scaled from the measured length of its game."""

import math

from domino_desktop.engine.games import rules_for
from domino_desktop.engine.rules import Rules
from domino_desktop.text import _
from domino_desktop.ui.screens.chooser.card_data import card_data

# Guesses, in seconds, at the normal pace.
_PERSONS_MOVE, _COMPUTERS_MOVE, _BETWEEN_ROUNDS = 8, 1.4, 15
_SCORING = ("going_out", "multiples", "finish")


def minutes_taken(peoples_moves: float, computers_moves: float, rounds: float) -> float:
    moving = peoples_moves * _PERSONS_MOVE + computers_moves * _COMPUTERS_MOVE
    return (moving + rounds * _BETWEEN_ROUNDS) / 60


def minutes_for(rules: Rules, people: int = 1) -> int | None:
    """None where the rules score so unlike their game that its length says nothing."""
    usual, data = rules_for(rules.game), card_data(rules.game)
    if not data.moves or any(getattr(rules, name) != getattr(usual, name) for name in _SCORING):
        return None
    if rules.has_hub:
        share = rules.rounds / usual.rounds
        moves = data.moves * share * len(rules.bones) / len(usual.bones)
    else:
        share = min(rules.target / usual.target, (rules.rounds or math.inf) / data.rounds)
        moves = data.moves * share
    peoples = moves * people / rules.players
    minutes = minutes_taken(peoples, moves - peoples, data.rounds * share)
    step = 1 if minutes < 5 else 5 if minutes < 60 else 10
    return max(1, round(minutes / step)) * step


def length_words(rules: Rules, people: int = 1) -> str:
    """Empty where it cannot be said."""
    minutes = minutes_for(rules, people)
    return _("About {minutes} min").format(minutes=minutes) if minutes else ""

"""Luck is told as a help or a hurt, and never as a signed figure."""

import pytest
from driving import new_match

from domino_desktop.text.names import Names
from domino_desktop.ui.screens.review.luck_words import DEALS, luck_sentence


@pytest.mark.parametrize(
    ("luck", "people", "words"),
    [
        (0.02, 1, "Good deals raised your chances by 2%."),
        (-0.31, 1, "Poor deals lowered your chances by 31%."),
        (-0.31, 2, "Poor deals lowered Player 1’s chances by 31%."),
        (-0.004, 1, "The deals were about average."),
    ],
)
def test_luck_is_said_to_have_helped_or_hurt(luck, people, words):
    match = new_match(people=people)
    assert luck_sentence(DEALS, luck, Names.of(match.rules, match.players), 0) == words

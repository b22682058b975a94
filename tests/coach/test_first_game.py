"""The round that a child plays first."""

import random

from domino_desktop.coach.first_game import CHILD, find_sentence, first_round, friends_move
from domino_desktop.engine.moves import Play
from domino_desktop.ui.art.childrens_faces import CREATURES


def test_a_child_can_begin_and_mostly_wins_a_short_game_with_any_bone_that_fits():
    won = 0
    for seed in range(40):
        chance = random.Random(seed)
        state = first_round(chance)
        assert state.turn == CHILD
        assert all(isinstance(move, Play) for move in state.legal_moves())
        assert all(
            CREATURES[end.number] in find_sentence(state.view(0)) for end in state.layout.ends
        )
        while state.turn is not None:
            moves = state.legal_moves()
            state = state.play(friends_move(state.view(1)) if state.turn else chance.choice(moves))
        won += state.result.went_out == CHILD
        assert len(state.events) <= 20
    assert won > 20

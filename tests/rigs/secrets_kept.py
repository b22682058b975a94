"""Other deals that look the same from one seat."""

import random
from dataclasses import replace

from domino_desktop.engine.deal import Deal
from domino_desktop.engine.moves import Draw
from domino_desktop.engine.round import Round, leader_by_rule


def reshuffled(match, seed):
    """The match with the bones that the seat to move cannot see exchanged, wherever the moves
    so far allow that."""
    chance, view = random.Random(seed), match.view()
    for _ in range(12 if len(view.unseen) > 1 else 0):
        one, other = chance.sample(view.unseen, 2)
        match = _swapped(match, {one: other, other: one}) or match
    assert match.view() == view
    return match


def _swapped(match, swap):
    state = match.round
    hands = tuple(tuple(swap.get(bone, bone) for bone in hand) for hand in state.deal.hands)
    deal = Deal(
        hands, tuple(swap.get(bone, bone) for bone in state.deal.boneyard), state.deal.leader
    )
    previous = match.rounds[-2] if state.number > 1 else None
    if leader_by_rule(match.rules, previous, hands) not in (None, deal.leader):
        return None
    inherited = state.opening_scores, state.carried, state.lead_rule
    played = Round.start(match.rules, state.number, deal, *inherited)
    try:
        for event in state.events:
            move = event.move
            drawn = isinstance(move, Draw)
            played = played.play(
                replace(move, bone=swap.get(move.bone, move.bone)) if drawn else move
            )
    except ValueError:
        return None
    return match.at(played) if played.view(state.turn) == match.view() else None

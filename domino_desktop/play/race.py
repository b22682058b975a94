"""The scores after every move of a match, for the chart. It gives nothing hidden away."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from domino_desktop.engine.awards import scores_after
from domino_desktop.engine.match import Match
from domino_desktop.engine.moves import as_listed
from domino_desktop.engine.view import Event


class Moment(NamedTuple):
    round_number: int
    moves: int
    """How many of that round's moves had been made."""


class Step(NamedTuple):
    moment: Moment
    event: Event | None
    """None for the deal."""
    scores: tuple[int, ...]


def race_of(match: Match) -> tuple[Step, ...]:
    steps = []
    for state in match.rounds:
        scores = state.opening_scores
        steps.append(Step(Moment(state.number, 0), None, scores))
        for moves, event in enumerate(state.events, 1):
            scores = scores_after(scores, event.awards) if event.awards else scores
            steps.append(Step(Moment(state.number, moves), event.public, scores))
        last = steps[-1].event
        if last and state.turn_state.missed:
            # A miss that can still be caught looks like any play that made no points.
            last = replace(last, move=as_listed(last.move), awards=())
        steps[-1] = steps[-1]._replace(event=last, scores=state.scores)
    return tuple(steps)


def scores_before_last_points(race: Sequence[Step]) -> tuple[int, ...]:
    """For each side, the score that it had before the one that it has now."""
    return tuple(
        next((step.scores[side] for step in reversed(race) if step.scores[side] != score), score)
        for side, score in enumerate(race[-1].scores)
    )

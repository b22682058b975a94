"""The scores after every move of a match, for the chart. It names no drawn bone."""

from typing import NamedTuple

from domino_desktop.engine.match import Match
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
        scores = list(state.opening_scores)
        steps.append(Step(Moment(state.number, 0), None, tuple(scores)))
        for moves, event in enumerate(state.events, 1):
            scores[match.rules.side_of(event.seat)] += event.points
            steps.append(Step(Moment(state.number, moves), event.public, tuple(scores)))
        steps[-1] = steps[-1]._replace(scores=state.scores)
    return tuple(steps)

"""The round of a guided lesson. It is played on the controller's thread, and is never stored."""

from collections.abc import Generator, Sequence
from typing import NamedTuple

from domino_desktop.coach.lessons.course import lesson_names
from domino_desktop.coach.lessons.facts import outcome_sentences
from domino_desktop.engine.match import Match
from domino_desktop.engine.moves import Move
from domino_desktop.engine.view import SeatView
from domino_desktop.play.computer import computer_move

LEARNER = 0


class Seen(NamedTuple):
    """All that the window learns of the round."""

    view: SeatView
    move: Move | None
    """The one just made."""
    outcome: Sequence[str]
    """How the round ended, once it has."""


class PracticeRound:
    """Each method gives a job for the controller, which alone touches the match."""

    def __init__(self, match: Match) -> None:
        self._match = match

    def playing(self, moves: Sequence[Move] = ()) -> Generator[None, None, Seen]:
        """With no moves, it only looks."""
        yield
        for move in moves:
            self._match = self._match.play(move)
        state = self._match.round
        names = lesson_names(state.rules)
        outcome = outcome_sentences(state, state, names) if state.turn is None else ()
        return Seen(state.view(LEARNER), moves[-1] if moves else None, outcome)

    def replying(self) -> Generator[None, None, Seen]:
        """The computer's move."""
        move = yield from computer_move(self._match)
        return (yield from self.playing([move]))

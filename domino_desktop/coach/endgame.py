"""Solves a round exactly, by the engine's own moves, once every hand is known."""

import math
from collections.abc import Callable
from dataclasses import replace

from domino_desktop.engine.moves import Move
from domino_desktop.engine.round import Round


class TooHardError(Exception):
    """The endgame has more positions than were allowed."""


class Endgame:
    """One side plays for the highest `payoff` when play stops, and all the others against it."""

    def __init__(self, side: int, payoff: Callable[[Round], float], positions: int) -> None:
        self._side, self._payoff, self._left = side, payoff, positions
        self._bounds: dict[object, tuple[float, float]] = {}

    def value(self, state: Round, least: float = -math.inf, most: float = math.inf) -> float:
        """Exact if it lies between the bounds. Raises `TooHardError`."""
        if state.turn is None:
            return self._payoff(state)
        key = state.turn, state.hands, state.scores, state.turn_state, _ends_of(state)
        low, high = self._bounds.get(key, (-math.inf, math.inf))
        if low == high or low >= most or high <= least:
            return low if low >= most else high
        least, most = max(least, low), min(most, high)
        best = self._search(replace(state, events=()), least, most)
        self._bounds[key] = (best if best > least else low, best if best < most else high)
        return best

    def line(
        self, state: Round, least: float = -math.inf, most: float = math.inf
    ) -> tuple[Move, ...]:
        """Best play by everyone, to the end, where every payoff lies within the bounds.

        Raises `TooHardError`.
        """
        moves = []
        while state.turn is not None:
            choose = max if self._is_ours(state) else min
            values = {
                move: self.value(state.play(move), least, most) for move in state.legal_moves()
            }
            moves.append(choose(values, key=values.__getitem__))
            state = state.play(moves[-1])
        return tuple(moves)

    def _is_ours(self, state: Round) -> bool:
        return state.turn is not None and state.rules.side_of(state.turn) == self._side

    def _search(self, state: Round, least: float, most: float) -> float:
        ours = self._is_ours(state)
        best = -math.inf if ours else math.inf
        for move in reversed(state.legal_moves()):
            self._left -= 1
            if self._left < 0:
                raise TooHardError
            value = self.value(state.play(move), least, most)
            best = max(best, value) if ours else min(best, value)
            least, most = (max(least, best), most) if ours else (least, min(most, best))
            if least >= most:
                break
        return best


def _ends_of(state: Round) -> object:
    """All of a layout that bears on the rest of the round, given the bones still held."""
    layout = state.layout
    # Among open doublets and a spinner's faces, the bone that shows an end matters too.
    return layout.spinner, tuple(
        (end.arm, end.number, end.halves, layout.shows_doublet(end) and end.at + 1)
        for end in layout.ends
    )


def wins_round(side: int) -> Callable[[Round], float]:
    """A payoff of 1 or 0. A match that is won in mid-round leaves no answer, and is too hard."""

    def payoff(state: Round) -> float:
        if state.result is None:
            raise TooHardError
        return state.result.winner == side

    return payoff

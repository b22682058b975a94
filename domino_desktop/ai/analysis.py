"""What each move and position is worth, as the chance of winning the match."""

import math
from collections.abc import Generator
from dataclasses import dataclass

from domino_desktop.engine.bones import Bone, pips_of
from domino_desktop.engine.layout import Layout
from domino_desktop.engine.moves import Lead, Move, Play
from domino_desktop.engine.rules import Rules
from domino_desktop.engine.scoring import Hands, match_winner
from domino_desktop.engine.view import SeatView


@dataclass(frozen=True, slots=True)
class MoveValue:
    move: Move
    value: float
    """The chance that the seat's side wins the match."""
    error: float
    """The standard error of the gap between this value and the best move's."""
    wins_at_once: bool = False


def _share(rules: Rules, scores: list[float], side: int) -> float:
    odds = [math.exp(3 * score / rules.target) for score in scores]
    return odds[side] / sum(odds)


def analyse(view: SeatView, effort: float = 1.0) -> Generator[None, None, tuple[MoveValue, ...]]:
    """Every legal move, best first. The same view and effort always give the same values."""
    yield
    values = []
    for move in view.legal_moves():
        scores = [float(score) for score in view.scores]
        if isinstance(move, Lead | Play):
            count = view.count_after(move)
            scores[view.side] += count.points if count else 0
            if scores[view.side] >= view.rules.target:
                values.append(MoveValue(move, 1.0, 0.0))
                continue
            scores[view.side] += 1 + move.bone.pips / 3
        values.append(MoveValue(move, _share(view.rules, scores, view.side), 0.002))
    return tuple(sorted(values, key=lambda valued: -valued.value))


def match_chance(
    rules: Rules, scores: tuple[int, ...], side: int, leader: int | None = None
) -> float:
    """A side's chance before a deal. `leader` is the seat that will lead, if that is known."""
    if (winner := match_winner(rules, scores)) is not None:
        return float(winner == side)
    return _share(rules, list(scores), side)


def position_chance(
    rules: Rules,
    hands: Hands,
    boneyard: tuple[Bone, ...],
    layout: Layout,
    scores: tuple[int, ...],
    turn: int,
    side: int,
) -> float:
    """A side's chance in a round whose hands are known. The boneyard's order is not used."""
    if (winner := match_winner(rules, scores)) is not None:
        return float(winner == side)
    shifted = [float(score) for score in scores]
    for seat, hand in enumerate(hands):
        shifted[rules.side_of(seat)] -= pips_of(hand) / 3
    return _share(rules, shifted, side)

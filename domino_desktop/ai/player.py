"""Chooses a computer player's move from its seat's view, and from nothing else."""

import random
import time
from collections.abc import Generator
from dataclasses import dataclass

from domino_desktop.ai.analysis import FULL_WORK, wins_at_once
from domino_desktop.ai.build import scaled
from domino_desktop.ai.kernel import state as k
from domino_desktop.ai.position import Position
from domino_desktop.ai.search import Budget, search
from domino_desktop.ai.slices import finish
from domino_desktop.engine.match import Level
from domino_desktop.engine.moves import Draw, Lead, Move, Play
from domino_desktop.engine.view import SeatView

_DOUBT = 2.5


@dataclass(frozen=True, slots=True)
class _Habits:
    """How a level below master plays, and errs. None of them searches."""

    judgement: float
    """How far it goes by the learned policy, and not just by points and weight."""
    notices: float
    """The chance that it sees a play's score."""
    remembers: float
    """The chance that it remembers what the others lack."""
    whim: float
    """In points."""
    draws_by_choice: bool


_HABITS = {
    Level.BEGINNER: _Habits(0.0, 0.4, 0.0, 1.5, draws_by_choice=False),
    Level.CASUAL: _Habits(0.22, 0.85, 0.3, 1.0, draws_by_choice=False),
    Level.STRONG: _Habits(1.0, 1.0, 0.8, 1.0, draws_by_choice=True),
}


def think(
    view: SeatView, level: Level | str, seed: int, seconds: float | None = None
) -> Generator[None, None, Move]:
    """`choose_move`, in slices."""
    began = time.perf_counter()
    if level not in tuple(Level):
        raise ValueError(f"unknown level {level!r}; the levels are {', '.join(Level)}")
    moves = view.legal_moves()
    if not moves:
        raise ValueError("this seat has no move to make")
    winning = [move for move in moves if wins_at_once(view, move)]
    if winning or len(moves) == 1:
        return (winning or moves)[0]
    position, chance = Position(view, seed), random.Random(seed)
    if level != Level.MASTER:
        return _by_habit(position, _HABITS[Level(level)], chance)
    best = position.codes[moves[0]]
    if len(set(position.codes.values())) > 1:
        budget = Budget(scaled(FULL_WORK)) if seconds is None else Budget.until(began + seconds)
        best = next(iter((yield from search(position, budget, _DOUBT))))
    return _on_shortest_arm(view, [move for move in moves if position.codes[move] == best])


def choose_move(
    view: SeatView, level: Level | str = "master", seed: int = 0, *, seconds: float | None = None
) -> Move:
    """A legal move for the seat to move. Raises `ValueError` if it has none.

    In one build, the same view, level and seed give the same move. `seconds` replaces the level's
    own budget, and then they may not. The levels below master answer at once in any case.
    """
    return finish(think(view, level, seed, seconds))


def _by_habit(position: Position, habits: _Habits, chance: random.Random) -> Move:
    view = position.view
    for seat in range(view.rules.players):
        if chance.random() >= habits.remembers:
            position.frames[k.LACKS + seat] = 0
    policy, scale = position.policy(), view.rules.highest / 6
    appeal = {}
    for move, code in position.codes.items():
        if code in appeal or (isinstance(move, Draw) and not habits.draws_by_choice):
            continue
        plain = points = 0.0
        if isinstance(move, Lead | Play):
            count = view.count_after(move)
            points = count.points if count else 0
            plain = points + 0.15 * move.bone.pips + move.bone.is_doublet
            plain -= 3 * view.rules.is_matador(move.bone)
        appeal[code] = habits.judgement * policy[code] + (1 - habits.judgement) * plain
        appeal[code] -= points * (chance.random() >= habits.notices)
        appeal[code] += chance.gauss(0, habits.whim * scale)
    best = max(appeal, key=appeal.__getitem__)
    return _on_shortest_arm(view, [move for move, code in position.codes.items() if code == best])


def _on_shortest_arm(view: SeatView, twins: list[Move]) -> Move:
    """Of moves that come to the same, the one that keeps the layout compact."""
    arms = [laid.arm for laid in view.layout.laid]
    return min(twins, key=lambda move: arms.count(move.arm) if isinstance(move, Play) else 0)

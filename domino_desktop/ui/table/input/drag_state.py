"""What the player is doing with a bone. None of it is the state of the game."""

from dataclasses import dataclass

from PySide6.QtCore import QLineF, QPointF

from domino_desktop.engine.bones import Bone
from domino_desktop.engine.moves import Arm, Lay, Play
from domino_desktop.ui.table.table_plan import TablePlan
from domino_desktop.ui.table.table_state import TableState


@dataclass(frozen=True, slots=True)
class DragState:
    bone: Bone
    loose: bool = False
    """It has left the hand: it is being dragged, or was dropped and waits for its move."""
    aim: Lay | None = None
    choice: tuple[Play, ...] = ()
    """The ways of laying it on the chosen end, while the player picks one."""


def ways_on(state: TableState, bone: Bone, arm: Arm) -> tuple[Play, ...]:
    lays = state.turn.lays(bone) if state.turn else ()
    return tuple(lay for lay in lays if isinstance(lay, Play) and lay.arm is arm)


def end_near(state: TableState, plan: TablePlan, bone: Bone, point: QPointF) -> Arm | None:
    """The end that a drop there means: one that takes the bone, unless it is right on another."""
    if not state.in_play or plan.tray.contains(point):
        return None
    distances = {}
    for end in state.layout.ends:
        spot, tip = plan.spot(end.arm), plan.pose_at(plan.arrangement.places[end.at])
        halfway = (spot + tip.centre) / 2
        distances[end.arm] = min(QLineF(point, place).length() for place in (spot, halfway))
    near = sorted(
        (arm for arm in distances if distances[arm] <= max(3 * plan.size, 110)),
        key=distances.__getitem__,
    )
    if not near or distances[near[0]] < 0.7 * plan.size:
        return next(iter(near), None)
    return next((arm for arm in near if ways_on(state, bone, arm)), near[0])

"""What the player is doing with a bone, and where it could go. None of it is the game's state."""

import math
from dataclasses import dataclass
from typing import TypeVar

from PySide6.QtCore import QLineF, QPointF

from domino_desktop.engine.bones import Bone
from domino_desktop.engine.choices import Hub, Spinner
from domino_desktop.engine.end_points import count_ends
from domino_desktop.engine.moves import Lay, Play
from domino_desktop.text import _
from domino_desktop.ui.table.table_plan import TablePlan
from domino_desktop.ui.table.table_state import TableState

Way = TypeVar("Way", bound=Lay)


@dataclass(frozen=True, slots=True)
class DragState:
    bone: Bone
    loose: bool = False
    """It has left the hand: it is being dragged, or was dropped and waits for its move."""
    aim: Lay | None = None
    choice: tuple[Play, ...] = ()
    """The ways of laying it on the chosen end, while the player picks one."""
    settled: bool = False
    """Its move is chosen, and on its way to the match."""


def ways_on(state: TableState, bone: Bone, arm: str) -> tuple[Play, ...]:
    lays = state.turn.lays(bone) if state.turn else ()
    return tuple(lay for lay in lays if isinstance(lay, Play) and lay.arm == arm)


def real_choices(
    plan: TablePlan, ways: tuple[Way, ...], preferred: object = None
) -> tuple[Way, ...]:
    """One of each set of ways that come to the same: the `preferred`, or the nearest the middle."""
    state = plan.board.state
    if len(ways) < 2 or state.is_setting_up:
        return ways

    def distance(way: Lay) -> float:
        place = plan.arrangement.preview(way)
        # The table is about twice as wide as it is deep.
        return -1 if way == preferred else math.hypot(place.x, 2 * place.y)

    kept = {_outcome(state, way): way for way in sorted(ways, key=distance)[::-1]}
    return tuple(way for way in ways if way in kept.values())


def question_for(state: TableState, drag: DragState | None) -> str:
    """What the caption asks while a bone waits to be told where it goes."""
    if drag is None or drag.settled or drag.loose:
        return ""
    if not drag.choice:
        return _("Where does the {bone} go? Choose an end that lights up.").format(bone=drag.bone)
    if state.rules.is_matador(drag.bone):
        return _("Which half of the {bone} should be the new end?").format(bone=drag.bone)
    return _("Should the {bone} lie crosswise or lengthwise?").format(bone=drag.bone)


def end_near(state: TableState, plan: TablePlan, bone: Bone, point: QPointF) -> str | None:
    """The end that a drop there means: one that takes the bone, unless it is right on another."""
    if not state.in_play or plan.tray.contains(point):
        return None
    if (arm := plan.board.end_at(plan.camera, point)) is not None:
        return arm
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


def _outcome(state: TableState, way: Lay) -> object:
    """All that the rest of the round can tell about a way of laying a bone."""
    rules = state.rules
    layout = state.layout.lay(rules, way)
    count = count_ends(rules, layout)
    if len(state.hand) == 1 and not rules.both_partners_out and not state.teaching:
        return count and count.points
    if rules.hub is Hub.TRAINS:
        return way
    # Covering a spinner's last side opens its other faces.
    waits = rules.spinner is Spinner.SIDES_FIRST and len(layout.ends) == 2
    ends = (
        (end.number, end.halves if count else 0, waits and end.at == layout.spinner)
        for end in layout.ends
    )
    return count and count.points, tuple(sorted(ends))

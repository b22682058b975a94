"""Finds room on the table for something that must cover as little as it can."""

from collections.abc import Sequence
from functools import reduce

from PySide6.QtCore import QPointF, QRectF, QSizeF

from domino_desktop.ui.table.table_plan import TablePlan

_NEVER = 1000
"""How much worse it is to cover the last play than any other bone."""


def within(rect: QRectF, room: QRectF) -> QRectF:
    """Moved no farther than it must be."""
    left = max(room.left(), min(rect.left(), room.right() - rect.width()))
    top = max(room.top(), min(rect.top(), room.bottom() - rect.height()))
    return QRectF(QPointF(left, top), rect.size())


def square(centre: QPointF, reach: float) -> QRectF:
    return QRectF(centre.x() - reach, centre.y() - reach, 2 * reach, 2 * reach)


def least_covering(
    plan: TablePlan, places: Sequence[QRectF], kept_clear: Sequence[QRectF] = ()
) -> QRectF:
    """The first of the places that hide least. The last play and the ends matter most."""
    state = plan.board.state
    # A bone or a badge whose centre lies farther off than this cannot reach any of the places.
    reach, near = 1.2 * plan.size + 2 * plan.badge_radius, reduce(QRectF.united, places)
    left, top = plan.camera.under(near.topLeft() - QPointF(reach, reach))
    right, bottom = plan.camera.under(near.bottomRight() + QPointF(reach, reach))
    laid, spots = plan.arrangement.places, plan.arrangement.spots
    weighed = [
        (plan.pose_at(place).box, 1 + _NEVER * (place is laid[-1]))
        for place in laid
        if left < place.x < right and top < place.y < bottom
    ]
    weighed += [(box, 10) for box in kept_clear if box.intersects(near)]
    weighed += [
        (square(plan.spot(arm), plan.badge_radius), 10)
        for arm, (x, y) in spots.items()
        if state.in_play and (plan.clip or (left < x < right and top < y < bottom))
    ]

    def hidden(place: QRectF) -> float:
        parts = ((place.intersected(box), weight) for box, weight in weighed)
        return round(sum(part.width() * part.height() * weight for part, weight in parts))

    return min(places, key=hidden)


def clear_rect(plan: TablePlan, size: QSizeF, kept_clear: Sequence[QRectF] = ()) -> QRectF:
    """Among the laid bones, as near to the middle as it can be."""
    room = plan.chain
    slack = QPointF(room.width() - size.width(), room.height() - size.height()) / 2
    rect = QRectF(QPointF(), size)
    rect.moveCenter(room.center())
    shifts = ((x, y) for x in (0, -0.95, 0.95) for y in (0, -0.5, 0.5, -0.75, 0.75, -1, 1))
    places = [rect.translated(x * max(0, slack.x()), y * max(0, slack.y())) for x, y in shifts]
    return least_covering(plan, places, kept_clear)

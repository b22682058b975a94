"""Where the ends' badges stand. One that a zoom leaves out waits at the view's edge."""

from collections.abc import Iterable, Iterator, Sequence

from PySide6.QtCore import QPointF, QRectF

from domino_desktop.engine.layout import End
from domino_desktop.geometry.arrangement import Arrangement
from domino_desktop.ui.table.camera import Camera

_POINTER = 0.6
"""How far the pointer of a waiting badge sticks out, in radii."""
_INWARD = (0, 1, 2)
"""The distances from the edge at which a waiting badge looks for bare cloth, in short sides."""
_INWARD_COST = 4
"""How many times worse it is to leave the edge than to slide along it."""


def end_spots(
    ends: Sequence[End],
    arrangement: Arrangement,
    camera: Camera,
    radius: float,
    view: QRectF,
    *,
    clipped: bool,
) -> dict[str, QPointF]:
    """The centre of each badge, by its arm."""
    spots = {end.arm: _beside_bone(end, arrangement, camera, radius) for end in ends}
    room = _inset(view, radius)
    outside = [arm for arm, point in spots.items() if not room.contains(point)]
    if not clipped:
        return spots | {arm: _clamped(spots[arm], room) for arm in outside}
    room = _inset(room, radius * _POINTER)
    taken = [_inset(QRectF(at, at), -radius) for arm, at in spots.items() if arm not in outside]
    for arm in outside:
        edge = _clamped(spots[arm], room)
        beyond = spots[arm] - edge
        upright = abs(beyond.x()) > abs(beyond.y())
        spots[arm] = at = _on_bare_cloth(edge, upright, room, arrangement, camera, taken, radius)
        taken.append(_inset(QRectF(at, at), -radius))
    return spots


def _beside_bone(end: End, arrangement: Arrangement, camera: Camera, radius: float) -> QPointF:
    point = camera.point(*arrangement.spots[end.arm])
    if (spill := radius - camera.size / 2 + 1) > 0:
        away = point - camera.pose(arrangement.places[end.at]).nearest(point)
        point += away * (spill / max(1.0, QPointF.dotProduct(away, away) ** 0.5))
    return point


def _on_bare_cloth(
    edge: QPointF,
    upright: bool,
    room: QRectF,
    arrangement: Arrangement,
    camera: Camera,
    taken: Iterable[QRectF],
    radius: float,
) -> QPointF:
    """The nearest place along an edge, `upright` or not, that covers no bone and no other badge."""
    (x, y), reach = camera.under(edge), 2.3 + radius / camera.unit
    middle = room.center()
    way = 1 if (edge.x() < middle.x() if upright else edge.y() < middle.y()) else -1
    best, least = edge, float("inf")
    for inward in _INWARD:
        if least <= (detour := _INWARD_COST * inward * camera.size):
            break
        line = (x if upright else y) + 2 * inward * way
        near = (at for at in arrangement.places if abs((at.x if upright else at.y) - line) < reach)
        boxes = [_inset(box, -radius) for box in (*(camera.pose(at).box for at in near), *taken)]
        start = camera.point(line, y) if upright else camera.point(x, line)
        for point in _stops(start, boxes, upright=upright):
            cost = detour + (point - start).manhattanLength()
            inside = cost < least and _inset(room, -1).contains(point)
            if inside and not any(box.contains(point) for box in boxes):
                best, least = point, cost
    return best


def _stops(start: QPointF, boxes: Iterable[QRectF], *, upright: bool) -> Iterator[QPointF]:
    """The start itself, and the points just short of each box and just past it."""
    yield start
    for box in boxes:
        if upright:
            yield from (QPointF(start.x(), y) for y in (box.top() - 1, box.bottom() + 1))
        else:
            yield from (QPointF(x, start.y()) for x in (box.left() - 1, box.right() + 1))


def _inset(rect: QRectF, by: float) -> QRectF:
    return rect.adjusted(by, by, -by, -by)


def _clamped(point: QPointF, room: QRectF) -> QPointF:
    return QPointF(
        max(room.left(), min(point.x(), room.right())),
        max(room.top(), min(point.y(), room.bottom())),
    )

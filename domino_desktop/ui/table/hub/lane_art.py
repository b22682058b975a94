"""What lies round the trains: the rails, each lane's track, its marker and its fold."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from domino_desktop.geometry.lanes import FOLD, Lane, Track
from domino_desktop.ui.art.marker_art import paint_engine
from domino_desktop.ui.art.text_painting import slab, write
from domino_desktop.ui.art.theme import Theme, faded
from domino_desktop.ui.table.bone_item import Pose
from domino_desktop.ui.table.camera import Camera
from domino_desktop.ui.table.painted import OVER_BONES, UNDER_BONES, Painted

_ENGINE, _SMALLEST_ENGINE = 2.5, 34
"""Its width in u, and the least in pixels."""
_BADGE = 28


def rails(theme: Theme, camera: Camera, tracks: Iterable[Track]) -> Painted:
    """The hub's stand, and the lines from it to every plate."""
    path, stand = QPainterPath(), QRectF(camera.point(-1.28, -2.3), camera.point(1.28, 2.3))
    for track in tracks:
        under_plate = (track.x - 2 * track.way, track.y)
        path.addPolygon([camera.point(*corner) for corner in (*track.rail[:-1], under_plate)])

    def draw(painter: QPainter) -> None:
        for colour, width in ((theme.cloth.plate, 0.42), (theme.cloth.muted, 0.18)):
            pen = QPen(QColor(colour), camera.unit * width, j=Qt.PenJoinStyle.RoundJoin)
            painter.strokePath(path, pen)
        slab(painter, stand, theme.cloth.plate, theme.cloth.muted, camera.unit / 2, camera.unit / 8)

    room = camera.unit / 2
    rect = path.boundingRect().united(stand).adjusted(-room, -room, room, room)
    return Painted(rect, UNDER_BONES - 2, draw).keyed(path.elementCount(), camera)


def track_bed(theme: Theme, rect: QRectF, *, is_open: bool, lit: bool) -> Painted:
    """A lane that is open to the player has a bright edge and bright rails."""
    cloth, unit = theme.cloth, rect.height() / 2.6

    def draw(painter: QPainter) -> None:
        fill = faded(cloth.plate, 0.62 if is_open else 0.24)
        edge = faded(cloth.glow, 1 if lit else 0.8 * is_open)
        slab(painter, rect, fill, edge, unit * 0.45, max(1.5, unit * (0.2 if lit else 0.08)))
        if lit:
            slab(painter, rect, faded(cloth.glow, 0.2), faded(cloth.glow, 0), unit * 0.45)
        inside = rect.adjusted(unit * 0.5, unit * 0.6, -unit * 0.5, -unit * 0.6)
        ink = faded(cloth.glow, 0.42) if is_open else faded(cloth.muted, 0.16)
        count = max(1, round(inside.width() / (unit * 1.1)))
        across = (inside.left() + inside.width() * (n + 0.5) / count for n in range(count))
        sleepers = QPainterPath()
        sleepers.setFillRule(Qt.FillRule.WindingFill)
        for x in across:
            sleepers.addRect(QRectF(x - unit * 0.1, inside.top(), unit * 0.2, inside.height()))
        for y in (inside.top() + unit * 0.25, inside.bottom() - unit * 0.35):
            sleepers.addRect(QRectF(inside.left(), y, inside.width(), unit * 0.1))
        painter.fillPath(sleepers, ink)

    return Painted(rect, UNDER_BONES - 1, draw).keyed(is_open, lit)


def shelf(theme: Theme, poses: Sequence[Pose]) -> Painted:
    """A small rack under a hand that lies face up, so that it is not taken for a train."""
    lip = poses[0].size / 7
    rect = poses[0].box.united(poses[-1].box).adjusted(-1.6 * lip, -lip, 1.6 * lip, lip)
    wood = QColor(theme.cloth.rack)
    return Painted(
        rect, UNDER_BONES, lambda painter: slab(painter, rect, wood, wood.lighter(150), 2 * lip)
    ).keyed()


def marker(camera: Camera, lane: Lane, colour: str, text_scale: float) -> Painted:
    """It stands at the head of the train, just past the end's badge."""
    track, side = lane.track, max(_SMALLEST_ENGINE, _ENGINE * camera.unit)
    rect = QRectF(0, 0, side, side)
    badge = max(camera.size, _BADGE * text_scale)
    past_badge = camera.point(track.x + track.way * lane.used, track.y + 1.1)
    past_badge += QPointF(track.way * badge, 0)
    rect.moveCenter(past_badge + QPointF(track.way, -1) * side / 2)
    return Painted(
        rect, UNDER_BONES + 2, lambda painter: paint_engine(painter, rect, colour, track.way)
    ).keyed(colour)


def fold_box(camera: Camera, lane: Lane) -> QRectF:
    assert lane.fold
    rect = QRectF(0, 0, FOLD * camera.unit, camera.size)
    rect.moveCenter(camera.point(lane.fold.x, lane.fold.y))
    return rect


def fold(theme: Theme, rect: QRectF, count: int) -> Painted:
    """The folded bones, as a pile with their number on it."""
    cloth, unit = theme.cloth, rect.height() / 2

    def draw(painter: QPainter) -> None:
        top = rect.adjusted(unit * 0.1, 0, -unit * 0.1, -unit * 0.36)
        for depth in (2, 1):
            under = top.translated(0, unit * 0.18 * depth)
            slab(painter, under, cloth.face_shade, cloth.side, unit * 0.28)
        slab(painter, top, cloth.plate, cloth.face_shade, unit * 0.28, max(1, unit * 0.07))
        write(painter, top, f"+{count}", cloth.text, max(13, unit * 0.95), bold=True)

    return Painted(rect, OVER_BONES - 1, draw).keyed(count)

"""What shows the player where a bone can go: the ends, a ghost, an arrow and a choice of two."""

import math
from collections.abc import Iterator, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF

from domino_desktop.engine.layout import End
from domino_desktop.engine.moves import Lay, Lead, Play
from domino_desktop.engine.rules import Matching
from domino_desktop.engine.scoring import count_ends
from domino_desktop.text import _
from domino_desktop.text.moves import way_words
from domino_desktop.text.words import arm_name
from domino_desktop.ui.look.bone_art import CORNER, paint_bone
from domino_desktop.ui.look.text_painting import slab, width_of, write
from domino_desktop.ui.look.theme import TARGET, Theme, Type, faded, sized_font
from domino_desktop.ui.table.bone_item import Pose
from domino_desktop.ui.table.painted import ON_TOP, OVER_BONES, Painted
from domino_desktop.ui.table.table_plan import TablePlan
from domino_desktop.ui.table.table_state import TableState


def face_of(move: Lay) -> tuple[int, int]:
    return (move.left, move.right) if isinstance(move, Lead) else (move.inner, move.outer)


def points_of(state: TableState, move: Lay) -> int:
    count = count_ends(state.rules, state.layout.lay(state.rules, move))
    return count.points if count else 0


def end_badge(theme: Theme, state: TableState, plan: TablePlan, end: End, colour: str) -> Painted:
    """The number that an end needs, or a star for a matador. A `colour` lights it up.

    Where the ends score, one that counts nothing is hollow, and one that counts twice says so.
    """
    cloth, centre = theme.cloth, plan.spot(end.arm)
    radius = max(10.0, plan.size * (0.4 if colour else 0.31))
    rules = state.rules
    needed, times = rules.needed(end.number), end.halves if rules.multiples else 1
    text = f"+{needed}" if rules.matching is Matching.MATADOR else str(needed)

    def draw(painter: QPainter) -> None:
        if colour:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(faded(colour, 0.28))
            painter.drawEllipse(centre, radius * 1.4, radius * 1.4)
        ink = cloth.on_glow if colour else cloth.text
        painter.setBrush(QColor(colour) if colour else faded(cloth.plate, 0.8))
        painter.setPen(QPen(faded(colour or cloth.muted, 0.8), 1.5))
        if not times and not colour:
            painter.setBrush(faded(cloth.plate, 0.3))
            painter.setPen(QPen(QColor(cloth.muted), 1.5, Qt.PenStyle.DotLine))
        painter.drawEllipse(centre, radius, radius)
        if needed is None:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(ink))
            painter.drawPolygon(_star(centre, radius * 0.7))
        else:
            size = radius * (1.15 if len(text) < 2 else 0.95)
            write(painter, _square(centre, radius * 0.94), text, ink, size, bold=bool(times))
        if times == 2 and radius >= 14:
            tab = QRectF(
                centre.x() + radius * 0.2, centre.y() + radius * 0.4, radius * 1.3, radius * 0.9
            )
            slab(painter, tab, cloth.face, cloth.side, radius * 0.4)
            write(painter, tab, "×2", cloth.pip, radius * 0.72, bold=True)

    return Painted(_square(centre, radius * 1.5), OVER_BONES, draw)


def end_tag(
    theme: Theme, state: TableState, plan: TablePlan, end: End, points: int, ghosts: Sequence[Lay]
) -> Iterator[Painted]:
    """Beside an end: its name in a classroom, and the `points` that a lifted bone would score."""
    cloth = theme.cloth
    name = arm_name(end.arm) if state.teaching else ""
    if not (text := " ".join(filter(None, (name, f"+{points}" if points else "")))):
        return
    size = (Type.BODY if points else Type.CAPTION) * plan.text_scale
    rect = QRectF(0, 0, width_of(text, sized_font(size, bold=True)) + 14, size * 1.5)
    spot, tip = plan.spot(end.arm), plan.pose_at(plan.arrangement.places[end.at])
    above = spot.y() < tip.box.top()
    reach = max(10.0, plan.size * 0.4) + rect.height() / 2
    rect.moveCenter(spot + QPointF(0, -reach if above else reach))
    for box in (plan.preview(move).box.adjusted(0, -4, 0, 4) for move in ghosts):
        if box.intersects(rect):
            rect.moveTop(box.top() - rect.height() if above else box.bottom())
    rect.moveLeft(max(4, min(rect.left(), plan.area.right() - rect.width() - 4)))

    def draw(painter: QPainter) -> None:
        slab(painter, rect, cloth.face if points else cloth.plate, cloth.plate_line, size / 2)
        write(painter, rect, text, cloth.pip if points else cloth.text, size, bold=True)

    yield Painted(rect, ON_TOP, draw)


def lead_place(theme: Theme, plan: TablePlan, *, lit: bool) -> Painted:
    rect, cloth = plan.preview(Lead(1, 0)).box.adjusted(-8, -8, 8, 8), theme.cloth

    def draw(painter: QPainter) -> None:
        painter.setBrush(faded(cloth.plate, 0.6))
        painter.setPen(QPen(QColor(cloth.glow if lit else cloth.muted), 2, Qt.PenStyle.DashLine))
        painter.drawRoundedRect(rect, 12, 12)
        size = Type.BODY * plan.text_scale
        write(painter, rect.adjusted(6, 0, -6, 0), _("First bone"), cloth.text, size)

    return Painted(rect, 0, draw)


def ghost(theme: Theme, plan: TablePlan, move: Lay, colour: str) -> Painted:
    pose = plan.preview(move)

    def draw(painter: QPainter) -> None:
        painter.save()
        painter.translate(pose.centre)
        paint_bone(painter, theme, face_of(move), pose.size, pose.angle)
        painter.restore()
        painter.setBrush(faded(theme.cloth.centre, 0.38))
        painter.setPen(QPen(QColor(colour), 2.5, Qt.PenStyle.DashLine))
        painter.drawRoundedRect(pose.box, pose.size * CORNER, pose.size * CORNER)

    return Painted(_square(pose.centre, pose.size * 1.2), OVER_BONES + 1, draw)


def arrow(start: QPointF, pose: Pose, colour: str, width: float, *, from_side: bool) -> Painted:
    """It comes `from_side` to a place that has the chain below it."""
    stop = QPointF(pose.x, pose.box.bottom() + 6)
    bend = QPointF(pose.x, (start.y() + stop.y()) / 2)
    if from_side:
        way = -1 if start.x() <= pose.x else 1
        stop = QPointF(pose.x + way * (pose.box.width() / 2 + 6), pose.y)
        bend = QPointF(stop.x() + way * 4 * pose.size, pose.y)
    heading = (stop - bend) / max(1.0, math.dist((stop.x(), stop.y()), (bend.x(), bend.y())))
    neck, side = stop - heading * (width * 3.4), QPointF(-heading.y(), heading.x()) * (width * 2)
    shaft = QPainterPath(start)
    # It rises straight from its bone, to be clear of the prompt before it turns.
    shaft.cubicTo(QPointF(start.x(), (start.y() + stop.y()) / 2), bend, neck)

    def draw(painter: QPainter) -> None:
        for ink, more in ((QColor(0, 0, 0, 130), 3), (QColor(colour), 0)):
            painter.strokePath(shaft, QPen(ink, width + more, c=Qt.PenCapStyle.RoundCap))
            painter.setPen(QPen(ink, 1 + more))
            painter.setBrush(ink)
            painter.drawPolygon(QPolygonF([stop, neck + side, neck - side]))

    room = 5 * width
    return Painted(shaft.boundingRect().adjusted(-room, -room, room, room), OVER_BONES + 2, draw)


def choice_boxes(plan: TablePlan, ways: Sequence[Play]) -> list[QRectF]:
    """Side by side near their end, and clear of the place where the bone will lie."""
    text = plan.text_scale
    width, height = max(TARGET, 128 * text), 116 * text
    landing = plan.preview(ways[0]).box.united(plan.preview(ways[-1]).box)
    whole = QRectF(0, 0, len(ways) * (width + 6) - 6, height)
    whole.moveCenter(landing.center())
    whole.moveBottom(landing.top() - 14)
    if whole.top() < 6:
        whole.moveTop(landing.bottom() + 14)
    whole.moveLeft(max(6, min(whole.left(), plan.area.right() - whole.width() - 6)))
    return [
        QRectF(whole.left() + index * (width + 6), whole.top(), width, height)
        for index in range(len(ways))
    ]


def choice_card(
    theme: Theme,
    state: TableState,
    plan: TablePlan,
    way: Play,
    box: QRectF,
    *,
    lit: bool,
    scored: bool,
) -> Painted:
    cloth, text = theme.cloth, plan.text_scale
    points = points_of(state, way) if scored else 0
    caption = way_words(state.rules, way) + (f" +{points}" if points else "")

    def draw(painter: QPainter) -> None:
        slab(painter, box, cloth.plate, cloth.glow if lit else cloth.muted, width=3 if lit else 1)
        row = QRectF(box.left() + 6, box.bottom() - 28 * text, box.width() - 12, 24 * text)
        write(painter, row, caption, cloth.glow if lit else cloth.text, 14 * text, bold=True)
        painter.translate(box.center().x(), box.top() + 48 * text)
        paint_bone(painter, theme, face_of(way), 38 * text, plan.preview(way).angle)

    return Painted(box, ON_TOP, draw)


def _square(centre: QPointF, reach: float) -> QRectF:
    return QRectF(centre.x() - reach, centre.y() - reach, 2 * reach, 2 * reach)


def _star(centre: QPointF, radius: float) -> QPolygonF:
    turns = ((point * math.pi / 5, radius * (0.45 if point % 2 else 1)) for point in range(10))
    return QPolygonF([centre + QPointF(math.sin(a), -math.cos(a)) * reach for a, reach in turns])

"""What shows the player where a bone can go: a ghost, an arrow, the cursor and a choice of two."""

import math
from collections.abc import Sequence
from enum import Enum

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF

from domino_desktop.engine.end_points import count_ends
from domino_desktop.engine.moves import Lay, Lead, Play
from domino_desktop.geometry.places import Place
from domino_desktop.text import _
from domino_desktop.text.ends import way_words
from domino_desktop.ui.art.bone_art import CORNER, body_rect, paint_bone
from domino_desktop.ui.art.icons import paint_icon
from domino_desktop.ui.art.portraits import paint_portrait
from domino_desktop.ui.art.text_painting import slab, write
from domino_desktop.ui.art.theme import TARGET, Theme, Type, faded
from domino_desktop.ui.table.bone_item import Pose
from domino_desktop.ui.table.painted import ON_TOP, OVER_BONES, Painted
from domino_desktop.ui.table.placing import least_covering, square, within
from domino_desktop.ui.table.plates import FORBIDDEN
from domino_desktop.ui.table.table_plan import TablePlan
from domino_desktop.ui.table.table_state import Seat, TableState


class GuideKind(Enum):
    """Why a move is shown. Each has a colour and a sign of its own."""

    OWN = "glow"
    HINT = "hint"
    WARNING = "alert"

    def colour(self, theme: Theme) -> str:
        return str(getattr(theme.cloth, self.value))


def face_of(move: Lay) -> tuple[int, int]:
    return (move.left, move.right) if isinstance(move, Lead) else (move.inner, move.outer)


def points_of(state: TableState, move: Lay) -> int:
    count = count_ends(state.rules, state.layout.lay(state.rules, move))
    return count.points if count else 0


def lead_place(theme: Theme, plan: TablePlan, *, lit: bool) -> Painted:
    rect, cloth = plan.preview(Lead(1, 0)).box.adjusted(-8, -8, 8, 8), theme.cloth

    def draw(painter: QPainter) -> None:
        painter.setBrush(faded(cloth.plate, 0.6))
        painter.setPen(QPen(QColor(cloth.glow if lit else cloth.muted), 2, Qt.PenStyle.DashLine))
        painter.drawRoundedRect(rect, 12, 12)
        size = Type.BODY * plan.text_scale
        write(painter, rect.adjusted(6, 0, -6, 0), _("First bone"), cloth.text, size)

    return Painted(rect, 0, draw).keyed(lit)


def ghost(
    theme: Theme, pose: Pose, move: Lay, tone: GuideKind, number: int = 0, *, lit: bool = False
) -> Painted:
    """Its sign is its `number` in a line of play or, with none, a lamp or a warning.

    If it is `lit`, the number that it opens glows.
    """
    colour, size = tone.colour(theme), pose.size
    reach = max(11.0, size * 0.27)
    corner = max(pose.corners, key=lambda point: point.x() - point.y())
    sign = square(corner + (pose.centre - corner) * 0.04, reach)

    def draw(painter: QPainter) -> None:
        painter.save()
        painter.translate(pose.centre)
        paint_bone(painter, theme, face_of(move), size, pose.angle)
        painter.rotate(pose.angle)
        painter.setBrush(
            faded(FORBIDDEN if tone is GuideKind.WARNING else theme.cloth.centre, 0.33)
        )
        painter.setPen(QPen(QColor(colour), 2.5, Qt.PenStyle.DashLine))
        painter.drawRoundedRect(body_rect(size), size * CORNER, size * CORNER)
        if lit:
            glow, body = theme.cloth.glow, body_rect(size)
            outer = body if move.bone.is_doublet else body.adjusted(body.width() / 2, 0, 0, 0)
            slab(painter, outer, faded(glow, 0.45), glow, size * CORNER, size / 14)
        painter.restore()
        if number:
            slab(painter, sign, colour, theme.cloth.plate, reach, 1.5)
            write(painter, sign, str(number), theme.cloth.on_glow, reach * 1.3, bold=True)
        else:
            paint_sign(painter, theme, sign, tone)

    bounds = pose.box.united(sign).adjusted(-reach, -reach, reach, reach)
    return Painted(bounds, OVER_BONES + 1, draw).keyed(move, pose, tone, number, lit)


def paint_sign(painter: QPainter, theme: Theme, rect: QRectF, tone: GuideKind) -> None:
    cloth, reach = theme.cloth, rect.width() / 2
    if tone is GuideKind.HINT:
        slab(painter, rect, cloth.hint, cloth.plate, reach, 1.5)
        paint_icon(painter, "hint", cloth.on_glow, square(rect.center(), reach * 0.74))
    elif tone is GuideKind.WARNING:
        corners = ((0, -1.25), (1.25, 0.9), (-1.25, 0.9))
        painter.setBrush(QColor(cloth.alert))
        painter.setPen(QPen(QColor(cloth.plate), 1.5, j=Qt.PenJoinStyle.RoundJoin))
        painter.drawPolygon([rect.center() + QPointF(*each) * reach for each in corners])
        write(painter, rect.translated(0, reach * 0.1), "!", cloth.on_glow, reach * 1.5, bold=True)


def played_by_pin(theme: Theme, seat: Seat, plan: TablePlan, place: Place) -> Painted:
    """A small portrait beside a laid bone, on a long side that is clear."""
    pose, reach = plan.pose_at(place), max(10 * max(1, plan.scale), plan.size * 0.27)
    first, second, *_others = pose.corners
    outward = ((first + second) / 2 - pose.centre) * (1 + 2 * reach / pose.size)
    along = (second - first) * 0.3
    shifts = [side + shift for shift in (QPointF(), along, -along) for side in (outward, -outward)]
    clear = least_covering(plan, [square(pose.centre + shift, reach - 1) for shift in shifts])
    rect = square(clear.center() + (pose.nearest(clear.center()) - clear.center()) * 0.3, reach)
    ring = theme.cloth.seats[seat.side]
    return Painted(
        rect, OVER_BONES - 1, lambda painter: paint_portrait(painter, rect, seat.icon, ring)
    ).keyed(seat.icon, seat.side)


def cursor_brackets(theme: Theme, box: QRectF, scale: float) -> Painted:
    """The keyboard's place: four corners, which stand clear of any outline that a bone has."""
    rect = box.adjusted(-5 * scale, -5 * scale, 5 * scale, 5 * scale)
    arm, path = min(rect.width(), rect.height()) * 0.3, QPainterPath()
    for corner in (rect.topLeft(), rect.topRight(), rect.bottomLeft(), rect.bottomRight()):
        inward = rect.center() - corner
        path.moveTo(corner + QPointF(math.copysign(arm, inward.x()), 0))
        path.lineTo(corner)
        path.lineTo(corner + QPointF(0, math.copysign(arm, inward.y())))

    def draw(painter: QPainter) -> None:
        for ink, width in ((QColor(0, 0, 0, 200), 7), (QColor(theme.cloth.cursor), 4)):
            pen = QPen(ink, width * scale, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
            painter.strokePath(path, pen)

    return Painted(rect.adjusted(-scale, -scale, scale, scale), OVER_BONES + 4, draw).keyed(
        "cursor"
    )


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
    whole = within(whole, plan.area.adjusted(6, 6, -6, -6))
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

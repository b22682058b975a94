"""What points out the doublet that must be played on: a ring round it, and a tag beside it."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from domino_desktop.ui.art.bone_art import CORNER, body_rect
from domino_desktop.ui.art.text_painting import slab, width_of, write
from domino_desktop.ui.art.theme import Theme, Type, faded, sized_font
from domino_desktop.ui.table.bone_item import Pose
from domino_desktop.ui.table.painted import OVER_BONES, UNDER_BONES, Painted


def halo(pose: Pose, colour: str) -> Painted:
    """A glow under a bone, which shows all round it."""

    def draw(painter: QPainter) -> None:
        painter.translate(pose.centre)
        painter.rotate(pose.angle)
        painter.setPen(Qt.PenStyle.NoPen)
        for spread, strength in ((0.36, 0.18), (0.25, 0.3), (0.13, 1)):
            by, radius = pose.size * spread, pose.size * (CORNER + spread)
            painter.setBrush(faded(colour, strength))
            painter.drawRoundedRect(body_rect(pose.size).adjusted(-by, -by, by, by), radius, radius)

    by = pose.size * 0.5
    return Painted(pose.box.adjusted(-by, -by, by, by), UNDER_BONES + 1, draw).keyed(pose, colour)


def empty_place(theme: Theme, pose: Pose) -> Painted:
    """The outline of a bone that is waited for."""

    def draw(painter: QPainter) -> None:
        painter.translate(pose.centre)
        painter.rotate(pose.angle)
        painter.setPen(QPen(QColor(theme.cloth.glow), pose.size / 20 + 0.5, Qt.PenStyle.DashLine))
        painter.setBrush(faded(theme.cloth.plate, 0.35))
        radius = pose.size * CORNER
        painter.drawRoundedRect(body_rect(pose.size).adjusted(2, 1, -1, -1), radius, radius)

    return Painted(pose.box, UNDER_BONES + 2, draw).keyed(pose)


def thread(theme: Theme, start: QPointF, stop: QPointF) -> Painted:
    """It ties a tag to its bone, under any others that lie between."""

    def draw(painter: QPainter) -> None:
        painter.setPen(QPen(QColor(theme.cloth.glow), 2))
        painter.drawLine(start, stop)

    return Painted(QRectF(start, stop).normalized(), UNDER_BONES, draw).keyed(start)


def tag_box(text: str, text_scale: float) -> QRectF:
    """About the origin."""
    size = (Type.CAPTION + 1) * text_scale
    rect = QRectF(0, 0, width_of(text, sized_font(size, bold=True)) + 1.2 * size, 1.5 * size)
    rect.moveCenter(QPointF())
    return rect


def tag(theme: Theme, text: str, rect: QRectF, *, urgent: bool = True) -> Painted:
    cloth = theme.cloth
    fill, ink = (cloth.glow, cloth.on_glow) if urgent else (cloth.plate, cloth.text)

    def draw(painter: QPainter) -> None:
        slab(painter, rect, fill, cloth.plate if urgent else cloth.muted, rect.height() / 2, 1.5)
        write(painter, rect, text, ink, rect.height() / 1.5, bold=True)

    return Painted(rect, OVER_BONES - 2, draw).keyed(text, urgent)

"""Bones, hands and layouts as black line art."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF, QTransform

from domino_desktop.engine.bones import Bone
from domino_desktop.engine.choices import Hub
from domino_desktop.engine.layout import Layout
from domino_desktop.engine.moves import train_owner
from domino_desktop.engine.rules import Rules
from domino_desktop.engine.turn_state import TurnState
from domino_desktop.geometry.chain import arrange
from domino_desktop.geometry.hub_arrangements import LaneArrangement
from domino_desktop.geometry.places import SHORT_SIDE, Box
from domino_desktop.storage.settings import Pips
from domino_desktop.text import _
from domino_desktop.text.names import Names
from domino_desktop.ui.art.bone_art import CORNER, PIP_CENTRES, body_rect, pip_radius
from domino_desktop.ui.art.childrens_faces import (
    CHILDRENS_LOOKS,
    paint_picture_half,
    paint_sum_half,
    sum_turns,
)
from domino_desktop.ui.art.layout_marks import LayoutMarks
from domino_desktop.ui.art.marker_art import paint_engine
from domino_desktop.ui.printing.blocks import THIN, Block, ink, type_of

_NUMERALS_UNDER = 64
"""The short side under which pips past six are too fine to count on paper."""
_HAND_PITCH = 1.16
_LONGEST_TRAIN = 56
_LABEL = 7
"""The room for a train's name, in u."""


def draw_bone(
    painter: QPainter,
    face: tuple[int | None, int | None],
    size: float,
    angle: float,
    pips: Pips,
    *,
    square: bool = False,
) -> None:
    """About the origin. `size` is the short side.

    A half of None is left to be filled in, and a bone of two such has a dashed outline.
    """
    radius, width = 0 if square else size * CORNER, max(THIN, size / 30)
    painter.save()
    painter.rotate(angle)
    painter.setBrush(QColor(Qt.GlobalColor.white))
    dashed = QPen(ink().color(), THIN * 1.5, Qt.PenStyle.DashLine)
    painter.setPen(dashed if face == (None, None) else ink(width))
    painter.drawRoundedRect(body_rect(size), radius, radius)
    painter.setPen(ink(min(THIN, width * 0.6)))
    if face != (None, None):
        painter.drawLine(QLineF(0, -size * 0.36, 0, size * 0.36))
    painter.restore()
    turned = QTransform().rotate(angle)
    turns = sum_turns((face[0] or 0, face[1] or 0))
    for number, turn, along in zip(face, turns, (-size / 2, size / 2), strict=True):
        painter.save()
        painter.translate(turned.map(QPointF(along, 0)))
        if number is None:
            if face != (None, None):
                painter.setPen(dashed)
                painter.drawRoundedRect(
                    QRectF(QPointF(-0.4, -0.4) * size, QPointF(0.4, 0.4) * size), radius, radius
                )
        elif pips == "pictures":
            paint_picture_half(painter, number, size, angle, "black", in_ink=True)
        elif pips == "sums":
            paint_sum_half(painter, number, turn, size, "black")
        else:
            _draw_pips(painter, number, size, angle, numerals=pips == "numerals")
        painter.restore()


def pips_for_set(pips: Pips, highest: int) -> Pips:
    """Pictures and sums are for the 6 set alone."""
    return "classic" if highest > 6 and pips in CHILDRENS_LOOKS else pips


def hand_width(count: int, size: float) -> float:
    return count * size * _HAND_PITCH


def hand_block(
    bones: Sequence[Bone], width: float, pips: Pips, size: float = 80, pitch: float = _HAND_PITCH
) -> Block:
    """Upright, in as many rows as they need."""
    across = max(1, int((width + size * (pitch - 1)) / (size * pitch)))
    rows, row_pitch = -(-len(bones) // across), size * (1 + _HAND_PITCH)

    def draw(painter: QPainter) -> None:
        for index, bone in enumerate(bones):
            row, column = divmod(index, across)
            painter.save()
            painter.translate(size / 2 + column * size * pitch, size + row * row_pitch)
            draw_bone(painter, bone, size, 90, pips)
            painter.restore()

    return Block(rows * row_pitch, draw)


class InkLayout:
    """The laid bones. Given the `names`, each train has its owner's at its head."""

    def __init__(
        self,
        rules: Rules,
        layout: Layout,
        names: Names | None = None,
        turn_state: TurnState | None = None,
        pips: Pips = "classic",
        stand_ins: Collection[int] = (),
        width: int | None = None,
        marks: LayoutMarks | None = None,
    ) -> None:
        """With the `turn_state` of a round in play, the ends and the markers are shown too.

        The bones at the indices in `stand_ins` are drawn as a row of small, faceless bones.
        `width` is that of `arrange`.
        """
        self._pips, self._stand_ins = pips_for_set(pips, rules.highest), stand_ins
        self._laid, self._names, self._turn_state = layout.laid, names, turn_state
        self._arrangement = arrange(rules, layout, width)
        if rules.hub is Hub.TRAINS and names:
            self._arrangement = LaneArrangement.plain(layout, 3 + _LABEL, _LONGEST_TRAIN)
        box = self._arrangement.extent if turn_state else self._arrangement.bounds
        if marks:
            box = marks.extent
        self._marks = marks
        self._box = replace(box, top=box.top - 1) if rules.hub is Hub.TRAINS else box

    def size_in(self, width: float, height: float) -> float:
        """The short side of its bones in that room."""
        return self._box.short_side_in(width, height)

    def block(self, width: float, height: float, largest: float = 80) -> Block:
        """Centred, and no taller than it needs to be."""
        unit = min(largest, self.size_in(width, height)) / SHORT_SIDE

        def draw(painter: QPainter) -> None:
            painter.translate(width / 2 - self._box.centre[0] * unit, -self._box.top * unit)
            self._draw(painter, unit)

        return Block(self._box.height * unit if self._laid else 0, draw)

    def _draw(self, painter: QPainter, unit: float) -> None:
        arrangement = self._arrangement
        if isinstance(arrangement, LaneArrangement):
            self._draw_lanes(painter, arrangement, unit)
        for spot in arrangement.spots.values() if self._turn_state else ():
            painter.setPen(QPen(QColor(Qt.GlobalColor.black), THIN, Qt.PenStyle.DotLine))
            painter.drawEllipse(QPointF(*spot) * unit, 0.55 * unit, 0.55 * unit)
        for at, (laid, place) in enumerate(zip(self._laid, arrangement.places, strict=True)):
            painter.save()
            painter.translate(place.x * unit, place.y * unit)
            if at in self._stand_ins:
                _draw_stand_in(painter, unit * SHORT_SIDE, place.angle)
            elif at not in arrangement.folded:
                face = laid.inner, laid.outer
                draw_bone(painter, face, unit * SHORT_SIDE, place.angle, self._pips)
            painter.restore()
        if self._marks:
            _draw_marks(painter, self._marks, unit)

    def _draw_lanes(self, painter: QPainter, arrangement: LaneArrangement, unit: float) -> None:
        painter.setPen(ink())
        painter.setFont(type_of(unit * 0.95))
        for arm, lane in arrangement.lanes.items():
            painter.drawPolyline(QPolygonF([QPointF(*at) * unit for at in lane.track.rail]))
            room = QRectF(lane.track.x - _LABEL - 0.5, lane.track.y - 2.7, _LABEL, 2.5)
            flags = Qt.AlignmentFlag.AlignBottom | Qt.TextFlag.TextWordWrap
            painter.drawText(_scaled(room, unit), flags, self._owner(arm))
            if self._turn_state and train_owner(arm) in self._turn_state.markers:
                room = QRectF(lane.track.x + lane.used + 1.7, lane.track.y - 1.3, 2.3, 2.3)
                paint_engine(painter, _scaled(room, unit), "white")
            if lane.fold:
                room = _scaled(QRectF(lane.fold.x - 2, lane.fold.y - 1, 4, 2), unit)
                painter.drawText(room, Qt.AlignmentFlag.AlignCenter, f"+{len(lane.folded)}")

    def _owner(self, arm: str) -> str:
        if self._names is None:
            return ""
        owner = train_owner(arm)
        return _("Mexican train") if owner is None else self._names.seats[owner]


def _scaled(rect: QRectF, unit: float) -> QRectF:
    return QRectF(rect.topLeft() * unit, rect.size() * unit)


def _draw_marks(painter: QPainter, marks: LayoutMarks, unit: float) -> None:
    def on_paper(box: Box) -> QRectF:
        return _scaled(QRectF(box.left, box.top, box.width, box.height), unit)

    painter.setBrush(QColor(0, 0, 0, 45))
    painter.setPen(ink(unit / 5))
    for ring in marks.rings:
        painter.drawRoundedRect(on_paper(ring), unit / 4, unit / 4)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(ink())
    painter.setFont(type_of(unit, bold=True))
    for square, needed in marks.badges:
        painter.drawEllipse(on_paper(square).center(), 0.76 * unit, 0.76 * unit)
        painter.drawText(on_paper(square), Qt.AlignmentFlag.AlignCenter, needed)


def _draw_stand_in(painter: QPainter, size: float, angle: float) -> None:
    painter.rotate(angle)
    painter.setPen(ink())
    painter.setBrush(QColor(Qt.GlobalColor.lightGray))
    for left in (-0.9, -0.28, 0.34):
        bone = _scaled(QRectF(left, -0.14, 0.56, 0.28), size)
        painter.drawRoundedRect(bone, size / 16, size / 16)


def _draw_pips(
    painter: QPainter, number: int, size: float, angle: float, *, numerals: bool
) -> None:
    if numerals or (number > 6 and size < _NUMERALS_UNDER):
        painter.setPen(ink())
        painter.setFont(type_of(size * 0.58, bold=True))
        room = QRectF(-size, -size, 2 * size, 2 * size)
        painter.drawText(room, Qt.AlignmentFlag.AlignCenter, str(number))
    else:
        painter.rotate(angle % 180)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(Qt.GlobalColor.black))
        radius = size * pip_radius(number) * 0.94
        for x, y in PIP_CENTRES[number]:
            painter.drawEllipse(QPointF(x, y) * (size / 4), radius, radius)

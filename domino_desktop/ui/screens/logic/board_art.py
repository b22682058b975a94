"""Paints a logic board on the table: its regions under the bones, and its tags over them."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainter, QPainterPath, QPen

from domino_desktop.logic.board import (
    Board,
    Placement,
    Region,
    Rule,
    Square,
    Standing,
    halves_of,
    neighbours,
)
from domino_desktop.logic.sentences import rule_sign
from domino_desktop.ui.art.bone_art import CORNER
from domino_desktop.ui.art.cloth_art import paint_cloth, paint_rack, paint_rim
from domino_desktop.ui.art.logic_outlines import outline
from domino_desktop.ui.art.text_painting import width_of, write
from domino_desktop.ui.art.theme import Theme, faded, sized_font
from domino_desktop.ui.screens.logic.board_plan import BoardPlan

SLATE, _INK = "#141c20", "#10161a"
_MET, _BROKEN = "#7bdca4", "#c8321f"
HUES = (0, 1, 2, 7, 4)
"""Those of the theme's seat colours that are not taken for a warning, or for a bone."""
_INSET, _ROUND = 0.035, 0.17


def region_colours(board: Board, theme: Theme) -> dict[Region, str]:
    """Regions that touch differ, and all the colours get their turn."""
    hues: dict[Region, int] = {}
    for region in board.regions:
        if region.rule is not Rule.ANY:
            around = {each for square in region.squares for each in neighbours(square)}
            taken = [hue for other, hue in hues.items() if around & {*other.squares}]
            used = list(hues.values())
            hues[region] = min(HUES, key=lambda hue: (taken.count(hue), used.count(hue)))
    return {region: theme.cloth.seats[hue] for region, hue in hues.items()}


def region_path(plan: BoardPlan, squares: tuple[Square, ...]) -> QPainterPath:
    return plan.to_view.map(outline(squares, _INSET, _ROUND))


def paint_table(painter: QPainter, theme: Theme, plan: BoardPlan) -> None:
    """All that stays the same while a board is played."""
    paint_cloth(painter, theme, plan.whole)
    paint_rim(painter, theme, plan.whole, plan.rim)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    paint_rack(painter, theme, plan.rack, plan.rack.height() / 7)
    for bone in plan.board.bones:
        pose = plan.in_rack(bone)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(0, 0, 0, 45))
        radius = pose.size * CORNER
        painter.drawRoundedRect(pose.box.adjusted(2, 2, -2, -2), radius, radius)
    _paint_slab(painter, theme, plan)
    colours, side = region_colours(plan.board, theme), plan.side
    for region, colour in colours.items():
        path = region_path(plan, region.squares)
        painter.fillPath(path, faded(colour, 0.4))
        painter.strokePath(path, QPen(QColor(colour), max(1.5, side * 0.028)))
    for region in plan.board.regions:
        for square in region.squares:
            painter.setPen(Qt.PenStyle.NoPen if region in colours else QColor(255, 255, 255, 60))
            painter.setBrush(
                QColor(0, 0, 0, 50) if region in colours else QColor(255, 255, 255, 22)
            )
            painter.drawRoundedRect(plan.box_of(square, 0.12), side * 0.1, side * 0.1)


def _paint_slab(painter: QPainter, theme: Theme, plan: BoardPlan) -> None:
    """Slate, in a frame of the rack's wood."""
    squares, side = set(plan.board.squares), plan.side
    frame = plan.to_view.map(outline(squares, -0.15, 0.3))
    for layer in range(1, 5):
        painter.fillPath(frame.translated(0, side * 0.03 * layer), QColor(0, 0, 0, 34))
    wood, bounds = QColor(theme.cloth.rack), frame.boundingRect()
    painter.fillPath(frame.translated(0, side * 0.045), wood.darker(170))
    light = QLinearGradient(bounds.topLeft(), bounds.bottomLeft())
    light.setColorAt(0, wood.lighter(165))
    light.setColorAt(1, wood.lighter(115))
    painter.fillPath(frame, light)
    edge = theme.cloth.plate_line if theme.cloth.grain == "none" else wood.lighter(205)
    painter.strokePath(frame, QPen(QColor(edge), 1))
    painter.fillPath(plan.to_view.map(outline(squares, -0.04, 0.21)), QColor(SLATE))


def paint_tags(
    painter: QPainter,
    theme: Theme,
    plan: BoardPlan,
    laid: Sequence[Placement],
    supposed: Sequence[Placement],
) -> None:
    halves = halves_of(laid)
    colours = region_colours(plan.board, theme)
    for region in colours:
        if region.standing(halves) is Standing.BROKEN:
            path, alert = region_path(plan, region.squares), theme.cloth.alert
            painter.fillPath(path, faded(_BROKEN, 0.16))
            painter.fillPath(path, QBrush(faded(_BROKEN, 0.55), Qt.BrushStyle.BDiagPattern))
            painter.strokePath(path, QPen(QColor(_BROKEN), plan.side * 0.06))
            painter.strokePath(path, QPen(QColor(alert), plan.side * 0.025, Qt.PenStyle.DashLine))
    partners = {a: b for _bone, *both in (*laid, *supposed) for a, b in (both, both[::-1])}
    for region, colour in colours.items():
        square, sign = region.squares[0], rule_sign(region.rule, region.number)
        room, from_right = _tag_room(plan, square, partners.get(square))
        paint_tag(painter, room, sign, colour, region.standing(halves), from_right=from_right)


def _tag_room(plan: BoardPlan, square: Square, partner: Square | None) -> tuple[QRectF, bool]:
    """Under a bone, a tag shrinks and moves to the bone's end, to leave the pips in view."""
    if partner is None:
        room = plan.box_of(square, _INSET)
        room.setHeight(max(22, plan.side * 0.4))
        return room, False
    box = plan.box_of(square)
    room = QRectF(box.x(), box.y(), box.width(), max(17, plan.side * 0.27))
    if partner[0] < square[0]:
        room.moveBottom(box.bottom())
    elif partner[0] == square[0]:
        room.moveBottom(box.top() + plan.side * 0.2)
    return room, partner[1] < square[1]


def paint_tag(
    painter: QPainter,
    room: QRectF,
    sign: str,
    colour: str,
    standing: Standing = Standing.OPEN,
    *,
    from_right: bool = False,
) -> None:
    """A tick or a cross tells the standing without colour."""
    height = room.height()
    size = height * (0.68 if sign[-1].isdigit() else 0.86)
    width = max(height, width_of(sign, sized_font(size, bold=True)) + height * 0.36)
    fill, ink, mark = {
        Standing.OPEN: (colour, _INK, 0),
        Standing.MET: (SLATE, colour, height * 0.56),
        Standing.BROKEN: (_BROKEN, "#ffffff", height * 0.56),
    }[standing]
    box = QRectF(room.x(), room.y(), width + mark, height)
    if from_right:
        box.moveRight(room.right())
    painter.setBrush(QColor(fill))
    painter.setPen(QPen(QColor(ink if mark else colour), 1))
    painter.drawRoundedRect(box, height * 0.38, height * 0.38)
    write(painter, box.adjusted(0, 0, -mark, 0), sign, ink, size, bold=True)
    if mark:
        is_met, centre = (
            standing is Standing.MET,
            QPointF(box.right() - height * 0.42, box.center().y()),
        )
        tick, cross = (
            ((-1, 0.1, -0.3, 0.8), (-0.3, 0.8, 1, -0.8)),
            ((-0.8, -0.8, 0.8, 0.8), (-0.8, 0.8, 0.8, -0.8)),
        )
        painter.setPen(
            QPen(QColor(_MET if is_met else ink), height * 0.11, c=Qt.PenCapStyle.RoundCap)
        )
        for stroke in tick if is_met else cross:
            painter.drawLine(QLineF(*(each * height * 0.2 for each in stroke)).translated(centre))

"""The boneyard: a heap to draw from, a stack of sleeping bones, or all of them turned up."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPen

from domino_desktop.engine.choices import Drawing
from domino_desktop.engine.moves import Draw
from domino_desktop.text import _, ngettext
from domino_desktop.text.words import bones_words
from domino_desktop.ui.art.text_painting import slab, write
from domino_desktop.ui.art.theme import Theme, Type, faded
from domino_desktop.ui.table.bone_grid import FLAT, UPRIGHT, BoneGrid, readable_grid
from domino_desktop.ui.table.bone_item import Pose
from domino_desktop.ui.table.painted import OVER_BONES, SPREAD, UNDER_BONES, Painted
from domino_desktop.ui.table.placing import clear_rect
from domino_desktop.ui.table.table_plan import TablePlan
from domino_desktop.ui.table.table_state import TableState

SPREAD_BONEYARD = "boneyard"
"""In `Board.opened` while the boneyard is looked at."""
_HEAP = (
    (0.05, 0.0, 82),
    (-1.05, 0.05, 103),
    (1.1, 0.0, 96),
    (-0.55, -0.05, 68),
    (0.6, 0.05, 114),
)
"""For the bones that show: where each lies from the middle, in short sides, and its angle."""
_STACK, _PAD = 4, 16


def is_asleep(state: TableState) -> bool:
    """Whether there are bones, and none of them will be drawn in this round."""
    count = state.boneyard or 0
    return count > 0 and (state.rules.drawing is Drawing.NONE or not state.rules.drawable(count))


def boneyard_words(state: TableState) -> str:
    count, rules = state.boneyard or 0, state.rules
    if state.unaided:
        return ""
    if not count:
        return _("Empty")
    if is_asleep(state):
        return ngettext("{count} asleep", "{count} asleep", count).format(count=count)
    if rules.reserve:
        return _("{count} + {kept} in reserve").format(
            count=rules.drawable(count), kept=rules.reserve
        )
    return bones_words(count)


def _action(state: TableState, *, spread: bool) -> str:
    """What a click on it does, if anything."""
    if state.boneyard_bones:
        return _("Put them back") if spread else _("Take a look")
    if state.turn is None or state.turn.check(Draw()) or state.unaided:
        return ""
    return _("Draw and pass") if state.turn.draw_ends_turn else _("Draw a bone")


def pile_poses(state: TableState, plan: TablePlan) -> tuple[Pose, ...]:
    """The bones that do not show lie under the first."""
    count, room = state.boneyard or 0, _heap_room(plan)
    side, middle = max(6, int(room.height() / 2.45)), room.center()
    if is_asleep(state):
        shown = min(count, _STACK)
        places = [(-0.45 + at % 2 * 0.16, 0.55 - 0.26 * at, FLAT) for at in range(shown)]
    else:
        places = list(_HEAP[:count])
    poses = [
        Pose(round(middle.x() + x * side), round(middle.y() + y * side), side, angle)
        for x, y, angle in places
    ]
    return (*poses[:1] * (count - len(poses)), *poses)


def boneyard_items(
    theme: Theme, state: TableState, plan: TablePlan, ring: str
) -> Iterator[Painted]:
    """`ring` is a colour that points it out, or empty."""
    cloth, rect, text, room = theme.cloth, plan.boneyard, plan.text_scale, _heap_room(plan)
    spread = SPREAD_BONEYARD in plan.board.opened
    must_draw = state.turn is not None and state.turn.legal_moves() == (Draw(),)
    ring = ring or (cloth.glow if must_draw and not state.unaided else "")
    action, words = _action(state, spread=spread), boneyard_words(state)

    def draw(painter: QPainter) -> None:
        width = (2.5 if ring else 1) * plan.scale
        line = ring or faded(cloth.muted, 0.8 if action else 0.25)
        slab(painter, rect, faded(cloth.plate, 0.6 if ring else 0.3), line, 13 * plan.scale, width)
        row = QRectF(rect.left() + 5, rect.top() + 2, rect.width() - 10, room.top() - rect.top())
        size = min(14 * text, row.height() * 0.75)
        write(painter, row, action or _("Boneyard"), ring or cloth.text, size, bold=True)
        row.moveBottom(rect.bottom() - 1)
        write(painter, row, words, cloth.text, min(size, Type.CAPTION * text))
        if spread or not state.boneyard:
            hollow = QRectF(0, 0, room.height() * 0.4, room.height() * 0.8)
            hollow.moveCenter(room.center())
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(QPen(faded(cloth.muted, 0.5), 1.5 * plan.scale, Qt.PenStyle.DashLine))
            painter.drawRoundedRect(hollow, hollow.width() / 6, hollow.width() / 6)

    yield Painted(rect, UNDER_BONES, draw).keyed(ring, action, words, text)
    if spread:
        yield _spread_backdrop(theme, state, plan)
    elif is_asleep(state):
        yield Painted(room, OVER_BONES, lambda painter: _snore(painter, theme, room)).keyed("z")


def spread_poses(state: TableState, plan: TablePlan) -> tuple[Pose, ...]:
    """For `TableState.boneyard_bones`, turned up where they hide fewest of the laid bones."""
    grid, rect = _spread(state, plan)
    return grid.poses(rect.center() + QPointF(0, (_title_height(plan) - _PAD * plan.scale) / 2))


def _spread(state: TableState, plan: TablePlan) -> tuple[BoneGrid, QRectF]:
    pad = _PAD * plan.scale
    border = QSizeF(2 * pad, pad + _title_height(plan))
    count, largest = len(state.boneyard_bones), 46 * plan.scale
    room = plan.chain.size() - border
    grid = readable_grid(count, room, largest, (UPRIGHT, FLAT), enough=0.8 * largest)
    return grid, clear_rect(plan, (grid.size + border).expandedTo(QSizeF(300 * plan.text_scale, 0)))


def _spread_backdrop(theme: Theme, state: TableState, plan: TablePlan) -> Painted:
    cloth, rect = theme.cloth, _spread(state, plan)[1]

    def draw(painter: QPainter) -> None:
        slab(painter, rect, cloth.plate, cloth.muted, 14 * plan.scale, 1.5)
        row = QRectF(rect.left() + 8, rect.top() + 2, rect.width() - 16, _title_height(plan))
        size = Type.HEADING * plan.text_scale
        write(painter, row, _("Left in the boneyard"), cloth.text, size, bold=True)

    return Painted(rect, SPREAD, draw).keyed("spread")


def _title_height(plan: TablePlan) -> float:
    return 36 * plan.text_scale


def _heap_room(plan: TablePlan) -> QRectF:
    row = min(22 * plan.text_scale, plan.boneyard.height() * 0.23)
    return plan.boneyard.adjusted(6, row, -6, -row)


def _snore(painter: QPainter, theme: Theme, room: QRectF) -> None:
    """Three rising zigzags, drawn as lines so that they belong to no language."""
    unit = room.height() / 10
    for x, y, half in ((2.9, -0.6, 0.5), (4.2, -1.9, 0.65), (5.7, -3.4, 0.8)):
        corners = ((-1, -1), (1, -1), (-1, 1), (1, 1))
        centre = room.center() + QPointF(x, y) * unit
        pen = QPen(faded(theme.cloth.text, 0.9), unit * 0.3, c=Qt.PenCapStyle.RoundCap)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        painter.setPen(pen)
        painter.drawPolyline([centre + QPointF(*corner) * half * unit for corner in corners])

"""Mexican Train's rack: a row for the run, above the rest of the hand."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from domino_desktop.text import _, ngettext
from domino_desktop.ui.art.icons import paint_icon
from domino_desktop.ui.art.text_painting import LEFT, slab, write
from domino_desktop.ui.art.theme import Theme, Type, faded
from domino_desktop.ui.table.bone_grid import FLAT, GAP, UPRIGHT, readable_grid
from domino_desktop.ui.table.bone_item import Pose
from domino_desktop.ui.table.hub.run import Run
from domino_desktop.ui.table.painted import UNDER_BONES, Painted
from domino_desktop.ui.table.rack import Rack
from domino_desktop.ui.table.table_state import TableState

_HELD, _LINED_UP, _ONE_LINE, _ROW, _LIP, _LAY_BUTTON = 0.84, 0.67, 0.56, 0.83, 0.13, 2.7
"""In short sides of the largest bone of a plain rack."""
_BREAK = 0.5
"""The gap where two bones do not match, in their own short sides."""


@dataclass(frozen=True, slots=True)
class RunRack(Rack):
    """Its poses are those of the run, and then those of the other bones."""

    run: Run
    row: QRectF
    start: QRectF
    """For the number at the end of the player's train."""
    lay_button: QRectF
    clear_button: QRectF

    def place_at(self, point: QPointF, moved: int | None) -> int:
        """Where in the run a bone goes that is dropped there. `moved` is its present place."""
        lined_up = [
            pose for at, pose in enumerate(self.poses[: len(self.run.faces)]) if at != moved
        ]
        y = min((pose.y for pose in lined_up), key=lambda y: abs(y - point.y()), default=0)
        return sum((pose.y, pose.x) < (y, point.x()) for pose in lined_up)


def plan_run_rack(state: TableState, run: Run, room: QRectF, largest: int) -> RunRack:
    """Its size follows the whole hand, so that lining bones up never moves the table.

    A long run takes more lines, from the height that its bones have left free.
    """
    count, lip, height = state.seats[0].size, round(largest * _LIP), round(largest * _ROW)
    inner = QSizeF(room.width() - 3 * lip, room.height() - height - 3 * lip)
    held = round(largest * _HELD)
    whole = readable_grid(count, inner, held, enough=0.6 * held)
    below = max(whole.size.height(), min(2 * held, inner.height())) + 2.6 * lip
    tray = QRectF(room.adjusted(0, room.height() - lip - height - below, 0, 0).toRect())
    start = QRectF(tray.left() + lip, tray.top() + lip, height, height)
    clear = start.translated(tray.width() - 2 * lip - height, 0)
    lay = QRectF(clear.left() - largest * _LAY_BUTTON, start.top(), largest * _LAY_BUTTON, height)

    def rack_with(side: int) -> RunRack:
        lined_up = list(_lined_up(run, QRectF(start.topRight(), lay.bottomLeft()), side))
        row = start.united(clear)
        row.setHeight(height + (lined_up[-1].y - lined_up[0].y if lined_up else 0))
        rest = QRectF(row.bottomLeft(), tray.bottomRight()).adjusted(0, lip, -lip, -lip)
        loose = count - len(lined_up)
        grid = readable_grid(loose, rest.size(), whole.side, (UPRIGHT, FLAT), whole.side)
        return RunRack(tray, (*lined_up, *grid.poses(rest.center())), run, row, start, lay, clear)

    def merit(rack: RunRack) -> tuple[bool, float, float]:
        """The fewest lines that leave every bone readable, or else the most readable."""
        least = min((pose.size for pose in rack.poses), default=0)
        readable = min(least, largest * _ONE_LINE)
        lines = {pose.y for pose in rack.poses[: len(run.faces)]}
        return rack.row.bottom() <= tray.bottom() - lip, readable, -len(lines)

    racks = map(rack_with, range(math.floor(largest * _LINED_UP), 3, -1))
    first = next(racks)
    return first if first.row.height() == height else max((first, *racks), key=merit)


def lay_words(count: int) -> str:
    if not count:
        return _("Lay the run")
    return ngettext("Lay {count} bone", "Lay {count} bones", count).format(count=count)


def run_row(
    theme: Theme, state: TableState, rack: RunRack, text_scale: float, *, inviting: bool
) -> Painted:
    """The row is `inviting` while a bone is carried."""
    cloth, run, row = theme.cloth, rack.run, rack.row
    count, colour = len([*run.plays(state.turn)]), cloth.hint if run.hinted else cloth.glow
    line_height = rack.start.height()
    size, inset = min(Type.BODY * text_scale, line_height * 0.42), line_height * 0.1

    def draw(painter: QPainter) -> None:
        line = colour if inviting or run.hinted else cloth.plate_line
        slab(painter, row, cloth.plate, line, line_height / 5, 1 + (line == colour))
        disc = rack.start.adjusted(*[1.5 * inset] * 2, *[-1.5 * inset] * 2)
        slab(painter, disc, cloth.seats[state.seats[0].side], cloth.plate, disc.height() / 2)
        write(painter, disc, str(run.start), cloth.on_glow, size * 1.1, bold=True)
        if not run.faces:
            words = _("Drag bones here to plan your train.")
            write(painter, row.adjusted(line_height + 4, 0, -8, 0), words, cloth.muted, size, LEFT)
            return
        for pose, joins in zip(rack.poses, run.joins, strict=False):
            if not joins:
                _paint_break(painter, cloth.alert, pose)
        button = rack.lay_button.adjusted(inset, inset, 0, -inset)
        fill, edge = (colour, colour) if count else (cloth.plate, faded(cloth.muted, 0.5))
        slab(painter, button, fill, edge, line_height / 6)
        ink = cloth.on_glow if count else cloth.muted
        write(painter, button.adjusted(4, 0, -4, 0), lay_words(count), ink, size, bold=True)
        cross = rack.clear_button.adjusted(*[2.4 * inset] * 2, *[-2.4 * inset] * 2)
        paint_icon(painter, "close", cloth.text, cross)

    return Painted(row, UNDER_BONES + 1, draw).keyed(run, count, inviting, state.seats[0].side)


def _lined_up(run: Run, first_line: QRectF, side: int) -> Iterator[Pose]:
    """A bone that is turned has its lighter half on the left."""
    x, y = first_line.left(), round(first_line.center().y())
    for (inner, outer), joins in zip(run.faces, run.joins, strict=True):
        length = side * (2 + _BREAK * (not joins))
        if x + length > first_line.right():
            x, y = first_line.left(), y + round(side * (1 + GAP))
        x += length
        yield Pose(round(x - side), y, side, 180 * (inner < outer))


def _paint_break(painter: QPainter, colour: str, pose: Pose) -> None:
    """A cross in the gap before a bone."""
    at, arm = pose.centre - QPointF(pose.size * (1 + _BREAK / 2), 0), pose.size * 0.13
    painter.setPen(QPen(QColor(colour), max(2, arm * 0.6), c=Qt.PenCapStyle.RoundCap))
    for slant in (QPointF(arm, arm), QPointF(arm, -arm)):
        painter.drawLine(QLineF(at - slant, at + slant))

"""Where the board and the rack lie in the view, and where a bone that is let go would land."""

import math
from collections.abc import Iterator

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QTransform

from domino_desktop.engine.bones import Bone
from domino_desktop.logic.attempt import Attempt
from domino_desktop.logic.board import Board, Placement, Square, neighbours
from domino_desktop.ui.art.logic_outlines import angle_of, centre_of, square_rect
from domino_desktop.ui.table.bone_item import Pose

BONE_SHARE = 0.85
"""Of a square's side. The region's colour shows around a bone."""
_REACH = 0.8
"""How many squares away a bone still snaps."""


class BoardPlan:
    def __init__(self, board: Board, size: QSizeF) -> None:
        self.board, self.whole = board, QRectF(QPointF(), size)
        self.rim = max(8, round(min(size.width(), size.height()) / 52))
        margin = self.rim + size.height() / 60
        room = self.whole.adjusted(margin, margin, -margin, -margin)
        count = len(board.bones)
        self._held = int(min(room.height() / 11.5, room.width() / (1.14 * count + 0.6)))
        self._pitch = min(1.5 * self._held, (room.width() - 0.6 * self._held) / count)
        self.rack = QRectF(0, 0, count * self._pitch + 0.6 * self._held, 2.6 * self._held)
        self.rack.moveCenter(room.center())
        self.rack.moveBottom(room.bottom())
        room.setBottom(self.rack.top() - size.height() / 90)
        rows, columns = board.size
        largest = room.height() / 4.6
        self.side = int(min(room.width() / (columns + 0.6), room.height() / (rows + 0.6), largest))
        corner = (room.center() - QPointF(columns, rows) * self.side / 2).toPoint()
        self.to_view = QTransform(self.side, 0, 0, self.side, corner.x(), corner.y())
        """From the board's own units."""

    def box_of(self, square: Square, inset: float = 0) -> QRectF:
        return self.to_view.mapRect(square_rect(square, inset))

    def square_at(self, point: QPointF) -> Square | None:
        own = self.to_view.inverted()[0].map(point)
        square = math.floor(own.y()), math.floor(own.x())
        return square if square in self.board.squares else None

    def on_board(self, placement: Placement) -> Pose:
        centre = self.to_view.map(centre_of(*placement.squares))
        return Pose(centre.x(), centre.y(), round(self.side * BONE_SHARE), angle_of(placement))

    def in_rack(self, bone: Bone) -> Pose:
        """Each bone keeps its own place there."""
        along = self.board.bones.index(bone) - (len(self.board.bones) - 1) / 2
        centre = self.rack.center()
        return Pose(round(centre.x() + along * self._pitch), round(centre.y()), self._held)

    def landing(self, attempt: Attempt, bone: Bone, angle: int, point: QPointF) -> Placement | None:
        """The nearest place to a bone's centre. It turns by itself rather than push another off."""

        def distance(place: Placement) -> float:
            return QLineF(self.on_board(place).centre, point).length() / self.side

        def cost(place: Placement) -> float:
            return distance(place) + _awkwardness(attempt, place, angle)

        near = [each for each in self._places(bone, angle) if distance(each) <= _REACH]
        return min(near, key=cost, default=None)

    def covering(
        self, attempt: Attempt, bone: Bone, angle: int, square: Square
    ) -> Placement | None:
        """A place that covers the square, with the higher half if it can."""
        places = [each for each in self._places(bone, angle) if square in each.squares]
        return min(
            places,
            key=lambda each: (_awkwardness(attempt, each, angle), each.high != square),
            default=None,
        )

    def _places(self, bone: Bone, angle: int) -> Iterator[Placement]:
        """At that angle, or a quarter turn back from it."""
        squares = self.board.squares
        for square in squares:
            for turn in (angle, angle - 90):
                if (other := neighbours(square)[turn // 90 % 4]) in squares:
                    yield Placement(bone, square, other)


def _awkwardness(attempt: Attempt, place: Placement, angle: int) -> float:
    """In squares of distance."""
    in_the_way = {attempt.on(each) for each in place.squares} - {None, attempt.place_of(place.bone)}
    return 0.75 * (angle_of(place) != angle % 360) + 0.9 * bool(in_the_way)

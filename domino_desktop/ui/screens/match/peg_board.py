"""The wooden board on which Fives and Threes is pegged: out along a street, and back."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPixmap,
    QRadialGradient,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from domino_desktop.text import _
from domino_desktop.ui.art.theme import Theme

_STREET, _GROUP = 30, 5
"""Holes in a row, and between two gaps."""
_MOST_ROWS = 8
_ROW, _BETWEEN, _MARGIN = 11, 8, 9
"""Heights in pixels: of a row, between two sides' tracks, and of the board's edge."""
_LIGHT_WOOD, _DARK_WOOD, _HOLE = "#8f5a2e", "#4a2a12", "#1d1007"


def _streets(target: int) -> int:
    return max(1, math.ceil((target - 1) / _STREET))


def fits_peg_board(sides: int, target: int) -> bool:
    return sides * _streets(target) <= _MOST_ROWS


class PegBoard(QWidget):
    """Each side has two pegs. The back one jumps the front one, so the gap is the last score."""

    def __init__(self, theme: Theme, sides: int, target: int) -> None:
        super().__init__()
        self._theme, self._target, self._streets = theme, target, _streets(target)
        self._front, self._back = [0] * sides, [0] * sides
        self._jump = [1.0] * sides
        self._from = [0] * sides
        self._wood = QPixmap()
        self._track = (self._streets * _ROW + _BETWEEN) * theme.zoom
        self.setFixedHeight(round(sides * self._track + (2 * _MARGIN - _BETWEEN) * theme.zoom))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setAccessibleName(_("Peg board"))

    def sizeHint(self) -> QSize:
        return QSize(100, self.height())

    def place_pegs(self, scores: Sequence[int], before: Sequence[int]) -> None:
        if (self._front, self._back) != (list(scores), list(before)):
            self._front, self._back = list(scores), list(before)
            self.update()

    def jump(self, side: int, score: int, share: float) -> None:
        """Shows the back peg `share` of the way to its new hole."""
        if score != self._front[side]:
            self._from[side], self._back[side] = self._back[side], self._front[side]
            self._front[side] = score
        self._jump[side] = share
        self.update()

    def hole(self, side: int, score: int) -> QPointF:
        """The start is before the first street, and all sides share the last hole."""
        zoom = self._theme.zoom
        left, right = 36 * zoom, self.width() - 13 * zoom
        if score >= self._target:
            return QPointF(11 * zoom, self.height() / 2)
        street, place = divmod(max(0, score - 1), _STREET)
        y = (_MARGIN + (street + 0.5) * _ROW) * zoom + side * self._track
        if score <= 0:
            return QPointF(24 * zoom, y + (self._streets > 1) * _ROW * zoom / 2)
        place = _STREET - 1 - place if street % 2 else place
        steps = _STREET - 1 + 0.7 * (_STREET // _GROUP - 1)
        return QPointF(left + (right - left) * (place + 0.7 * (place // _GROUP)) / steps, y)

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        if self._wood.size() != self.size() * ratio:
            self._wood = QPixmap(self.size() * ratio)
            self._wood.setDevicePixelRatio(ratio)
            self._wood.fill(Qt.GlobalColor.transparent)
            with QPainter(self._wood) as painter:
                self._paint_board(painter)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._wood)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for side, share in enumerate(self._jump):
                self._paint_peg(painter, side, self.hole(side, self._back[side]), 3.6, 0)
                start, goal = self.hole(side, self._from[side]), self.hole(side, self._front[side])
                lift = math.sin(math.pi * share)
                self._paint_peg(painter, side, start + (goal - start) * share, 5.4, lift)

    def _paint_board(self, painter: QPainter) -> None:
        zoom, board = self._theme.zoom, QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        wood = QLinearGradient(board.topLeft(), board.bottomLeft())
        for stop, colour in (
            (0, "#c28c55"),
            (0.06, _LIGHT_WOOD),
            (0.92, "#74451f"),
            (1, "#43250f"),
        ):
            wood.setColorAt(stop, QColor(colour))
        painter.setBrush(wood)
        painter.setPen(QPen(QColor(_HOLE), 1))
        painter.drawRoundedRect(board, 9 * zoom, 9 * zoom)
        self._paint_grain(painter, board.adjusted(5, 3, -5, -3))
        for side in range(len(self._front)):
            self._paint_track(painter, side)
        painter.setPen(QPen(QColor("#fff0c2"), 1.6 * zoom))
        painter.setBrush(QColor(_HOLE))
        painter.drawEllipse(self.hole(0, self._target), 3.6 * zoom, 3.6 * zoom)

    def _paint_grain(self, painter: QPainter, board: QRectF) -> None:
        grain = QColor(_DARK_WOOD)
        grain.setAlpha(70)
        for line in range(1, 12):
            y, sway = board.top() + board.height() * line / 12, 3 * math.sin(line * 2.4)
            path = QPainterPath(QPointF(board.left(), y))
            third = board.width() / 3
            path.cubicTo(third, y + sway, 2 * third, y - sway, board.right(), y)
            painter.strokePath(path, QPen(grain, 0.5 + line % 3 * 0.35))

    def _paint_track(self, painter: QPainter, side: int) -> None:
        zoom = self._theme.zoom
        colour = QColor(self._theme.cloth.seats[side])
        start, far = self.hole(side, 0), self.hole(side, min(_STREET, self._target - 1))
        lane = QRectF(start.x(), self.hole(side, 1).y(), far.x() - start.x(), 0)
        lane.setHeight((self._streets - 1) * _ROW * zoom)
        lane.adjust(-6 * zoom, -6.5 * zoom, 6 * zoom, 6.5 * zoom)
        painter.setPen(QPen(colour, 1.4 * zoom))
        painter.setBrush(QColor(40, 20, 5, 50))
        painter.drawRoundedRect(lane, 6 * zoom, 6 * zoom)
        painter.setPen(Qt.PenStyle.NoPen)
        for score in range(self._target):
            hole = self.hole(side, score)
            for colour, drop in ((QColor(255, 215, 160, 130), 0.7), (QColor(_HOLE), 0)):
                painter.setBrush(colour)
                painter.drawEllipse(hole + QPointF(0, drop * zoom), 1.7 * zoom, 1.7 * zoom)

    def _paint_peg(
        self, painter: QPainter, side: int, hole: QPointF, size: float, lift: float
    ) -> None:
        zoom = self._theme.zoom
        radius, colour = size * zoom * (1 + 0.35 * lift), QColor(self._theme.cloth.seats[side])
        head = hole - QPointF(0, (1 + 6 * lift) * zoom)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(30, 15, 0, 120))
        painter.drawEllipse(hole + QPointF(1.4, 1.6) * zoom, radius, radius)
        shine = QRadialGradient(head - QPointF(radius, radius) * 0.35, radius * 1.4)
        for stop, shade in ((0, QColor("white")), (0.35, colour), (1, colour.darker(160))):
            shine.setColorAt(stop, shade)
        painter.setPen(QPen(QColor(_HOLE), zoom))
        painter.setBrush(shine)
        painter.drawEllipse(head, radius, radius)

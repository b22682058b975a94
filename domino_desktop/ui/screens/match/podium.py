"""The sides in the order of their places, each with its faces and its score."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPolygonF, QRadialGradient
from PySide6.QtWidgets import QWidget

from domino_desktop.engine.seating import regulars_seated
from domino_desktop.text.results import place_name, places_of, scores_sentence
from domino_desktop.ui.art.portraits import paint_portrait
from domino_desktop.ui.art.text_painting import slab, width_of, write
from domino_desktop.ui.art.theme import Theme, Type, faded, sized_font
from domino_desktop.ui.screens.match.ending import Ending
from domino_desktop.ui.screens.match.score_sheet import signed
from domino_desktop.ui.screens.match.showing import Showing

_RAYS = 14
_RUNNER_UP = 0.78
"""The size of a face that has not won, as a share of the winner's."""


class Podium(QWidget):
    def __init__(
        self, theme: Theme, showing: Showing, portraits: Sequence[str], ending: Ending, face: int
    ) -> None:
        """`face` is the winner's size in pixels. `portraits` are the people's, by seat."""
        super().__init__()
        self._theme, self._view, self._names = theme, showing.snapshot.view, showing.names
        regulars = regulars_seated(showing.snapshot.players)
        self._pictures = [each or own for each, own in zip(regulars, portraits, strict=True)]
        self._faces, self._face, self._remark = showing.faces, face, ending.remark
        self._places = places_of(self._view)
        self._line = round(21 * min(theme.text_scale, 1.5 * theme.zoom))
        self._top = round(1.75 * self._line) if ending.remark else self._line // 4
        self.setFixedHeight(self._top + face + round(2.6 * self._line))
        self.setAccessibleName(scores_sentence(self._view, self._names))

    def paintEvent(self, event: QPaintEvent) -> None:
        view = self._view
        sides = sorted(range(view.rules.sides), key=self._places.__getitem__)
        pitch = min(self.width() / len(sides), 3.2 * self._face)
        left = (self.width() - pitch * len(sides)) / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for at, side in enumerate(sides):
                self._paint_side(
                    painter, side, QRectF(left + at * pitch, self._top, pitch, self._face)
                )

    def _paint_side(self, painter: QPainter, side: int, room: QRectF) -> None:
        view, colours, line = self._view, self._theme.surround, self._line
        seats, won = view.rules.seats_of(side), side in view.standing.winners
        size = min(self._face, room.width() * 0.88 / len(seats))
        size *= _RUNNER_UP if view.standing.over and not won else 1
        middle = QPointF(room.center().x(), room.bottom() - size / 2)
        if won:
            to_edge = min(middle.x(), self.width() - middle.x(), middle.y())
            self._paint_rays(painter, middle, min(size * (0.5 + 0.45 * len(seats)), 1.15 * to_edge))
        for at, seat in enumerate(seats):
            rect = QRectF(0, 0, size, size)
            rect.moveCenter(middle + QPointF((at - (len(seats) - 1) / 2) * size * 0.92, 0))
            paint_portrait(
                painter, rect, self._pictures[seat], colours.sides[side], self._faces[seat]
            )
            if self._remark and self._remark[0] == seat:
                self._paint_remark(painter, self._remark[1], rect)
        if view.standing.over or view.rules.sides > 2:
            place, small = place_name(self._places[side]), Type.CAPTION * line / 21
            badge = QRectF(0, 0, width_of(place, sized_font(small, bold=True)) + small, 0.9 * line)
            badge.moveCenter(QPointF(middle.x(), room.bottom() - 0.1 * line))
            fill, ink = (
                (colours.accent, colours.on_accent) if won else (colours.raised, colours.text)
            )
            slab(painter, badge, fill, colours.panel, badge.height() / 2, 2)
            write(painter, badge, place, ink, small, bold=True)
        words = QRectF(room.left() + 2, room.bottom() + 0.4 * line, room.width() - 4, line)
        write(painter, words, self._names.sides[side], colours.text, 0.7 * line, bold=True)
        self._paint_score(painter, side, words.translated(0, 1.15 * line))

    def _paint_score(self, painter: QPainter, side: int, room: QRectF) -> None:
        """While the match goes on, what the round added stands beside it."""
        view, colours, large = self._view, self._theme.surround, min(self._line, room.width() / 4.2)
        score, added = str(view.scores[side]), view.scores[side] - view.opening_scores[side]
        if added and view.opening_scores[side] and not view.standing.over:
            small, words = max(Type.CAPTION, 0.66 * large), f" {signed(added)}"
            first = width_of(score, sized_font(large, bold=True)) + 1
            second = width_of(words, sized_font(small)) + 1
            room = QRectF(
                room.center().x() - (first + second) / 2, room.top(), first, room.height()
            )
            beside = QRectF(room.right(), room.top() + 2, second, room.height())
            write(painter, beside, words, colours.muted, small)
        write(painter, room, score, colours.sides[side], large, bold=True)

    def _paint_rays(self, painter: QPainter, centre: QPointF, reach: float) -> None:
        glow, accent = QRadialGradient(QPointF(), reach), self._theme.surround.accent
        glow.setColorAt(0.4, faded(accent, 0.75))
        glow.setColorAt(1, faded(accent, 0))
        painter.save()
        painter.translate(centre)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(glow)
        ray = QPolygonF([QPointF(), QPointF(reach, -reach / 8), QPointF(reach, reach / 8)])
        for _ray in range(_RAYS):
            painter.drawPolygon(ray)
            painter.rotate(360 / _RAYS)
        painter.restore()

    def _paint_remark(self, painter: QPainter, words: str, face: QRectF) -> None:
        cloth, line, size = self._theme.cloth, self._line, 0.68 * self._line
        width = min(self.width() - 2, width_of(words, sized_font(size, bold=True)) + line)
        left = max(1, min(face.center().x() - width / 2, self.width() - width - 1))
        bubble = QRectF(left, face.top() - 1.7 * line, width, 1.3 * line)
        tip = QPointF(face.center().x(), bubble.bottom() - 1)
        slab(painter, bubble, cloth.text, self._theme.surround.edge, line / 2)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(cloth.text))
        corners = (QPointF(-line / 3, 0), QPointF(line / 3, 0), QPointF(0, line / 2.5))
        painter.drawPolygon(QPolygonF([tip + corner for corner in corners]))
        write(painter, bubble.adjusted(4, 0, -4, 0), words, cloth.plate, size, bold=True)

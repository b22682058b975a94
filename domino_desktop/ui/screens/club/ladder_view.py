"""The sixteen regulars on a path that winds up the cloth, joined by a chain of bones."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QButtonGroup, QPushButton, QWidget

from domino_desktop.club.challenges import favourite_game
from domino_desktop.club.standing import ClubStanding
from domino_desktop.engine.match import LADDER
from domino_desktop.engine.regulars import REGULARS
from domino_desktop.text import _
from domino_desktop.text.games import game_name
from domino_desktop.text.regulars import regular_name
from domino_desktop.text.words import level_name
from domino_desktop.ui.art.bone_art import paint_bone_at
from domino_desktop.ui.art.cloth_art import paint_cloth
from domino_desktop.ui.art.portraits import Face, paint_portrait
from domino_desktop.ui.art.text_painting import slab, width_of, write
from domino_desktop.ui.art.theme import Theme, Type, faded, sized_font
from domino_desktop.ui.progress.club_medals import medals_words, paint_medal_row
from domino_desktop.ui.widgets.kept_picture import KeptPicture

_ACROSS = 4
_MARGIN = 0.055
"""The share of the width that is kept on each side for the path's bends."""


def _scale_of(theme: Theme) -> float:
    """The names grow only so far with the text, since four must fit across half the window."""
    return min(theme.text_scale, 1.25 * theme.zoom)


class LadderView(KeptPicture):
    """Tab stops at the chosen regular, and the arrow keys reach the others."""

    def __init__(
        self, theme: Theme, standing: ClubStanding, chosen: str, on_choice: Callable[[str], object]
    ) -> None:
        super().__init__(self._paint_path, corner=14)
        self._theme, self._standing = theme, standing
        self.setMinimumHeight(round(112 * _scale_of(theme)) * _ACROSS)
        self.rungs = {each: _Rung(self, theme, standing, each) for each in REGULARS}
        group = QButtonGroup(self)
        for regular, rung in self.rungs.items():
            group.addButton(rung)
            rung.setChecked(regular == chosen)
            if regular != chosen:
                rung.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
            rung.toggled.connect(partial(lambda who, on: on and on_choice(who), regular))

    def resizeEvent(self, event: QResizeEvent) -> None:
        area = QRectF(self.rect()).adjusted(0, 6, 0, -6)
        left, width = area.width() * _MARGIN, area.width() * (1 - 2 * _MARGIN) / _ACROSS
        height = area.height() / (len(self.rungs) // _ACROSS)
        for place, rung in enumerate(self.rungs.values()):
            up, along = divmod(place, _ACROSS)
            across = _ACROSS - 1 - along if up % 2 else along
            cell = QRectF(left + across * width, area.bottom() - (up + 1) * height, width, height)
            spare = max(0.0, width - max(height, 120 * _scale_of(self._theme))) / 2
            rung.setGeometry(cell.adjusted(spare, 0, -spare, 0).toRect())

    def _paint_path(self, painter: QPainter, rect: QRectF) -> None:
        """A bone shows the two levels that it joins, once the lower regular has been beaten."""
        theme, standing = self._theme, self._standing
        paint_cloth(painter, theme, rect)
        for lower, upper in pairwise(self.rungs.values()):
            start, stop = (each.face_box().center() + each.pos() for each in (lower, upper))
            path, middle = QPainterPath(start), (start + stop) / 2
            gap = rect.width() * (1 - 2 * _MARGIN) / _ACROSS - lower.face_box().width()
            angle = 0 if stop.x() > start.x() else 180
            if stop.y() < start.y() - 2:
                edge = rect.width() * (_MARGIN if start.x() < rect.center().x() else 1 - _MARGIN)
                reach = QPointF((edge - start.x()) * 4 / 3, 0)
                path.cubicTo(start + reach, stop + reach, stop)
                middle, angle = path.pointAtPercent(0.5), -90
            else:
                path.lineTo(stop)
            is_passed = standing.has_beaten(lower.regular)
            colour = faded(theme.cloth.glow, 0.8) if is_passed else faded(theme.cloth.text, 0.2)
            painter.strokePath(path, QPen(colour, 4 * theme.zoom))
            low, high = (LADDER.index(REGULARS[each.regular].level) + 1 for each in (lower, upper))
            size = min(gap / 2.7, lower.face_box().width() / 3.2)
            paint_bone_at(painter, theme, (low, high) if is_passed else None, middle, size, angle)


class _Rung(QPushButton):
    def __init__(self, parent: QWidget, theme: Theme, standing: ClubStanding, regular: str) -> None:
        super().__init__(parent)
        self.regular, self._theme, self._medals = regular, theme, standing.medals_from(regular)
        self._is_next = regular == standing.next_opponent
        self._scale = _scale_of(theme)
        self.setCheckable(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(regular_name(regular))
        facts = (
            *[_("Next opponent")] * self._is_next,
            level_name(REGULARS[regular].level),
            game_name(favourite_game(regular)),
            medals_words(sum(self._medals), len(self._medals)),
        )
        self.setAccessibleDescription(". ".join(facts))

    def face_box(self) -> QRectF:
        side = min(self.height() - 50 * self._scale, self.width() * 0.64)
        top = (self.height() - side - 34 * self._scale) / 2
        return QRectF((self.width() - side) / 2, top, side, side)

    def paintEvent(self, event: QPaintEvent) -> None:
        cloth, box, scale = self._theme.cloth, self.face_box(), self._scale
        name, size = regular_name(self.regular), (Type.CAPTION + 1) * scale
        width = max(66 * scale, width_of(name, sized_font(size, bold=True)) + 16 * scale)
        width = min(width, self.width() - 2)
        plate = QRectF((self.width() - width) / 2, box.bottom() - 7 * scale, width, 41 * scale)
        is_lit = self.isChecked() or self.underMouse()
        face = Face.PLEASED if is_lit else Face.CALM
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            rim = 5 if self.isChecked() else 3
            painter.setBrush(QColor(cloth.glow if is_lit else cloth.plate))
            painter.drawEllipse(box.adjusted(-rim, -rim, rim, rim))
            paint_portrait(painter, box, self.regular, face=face)
            line = cloth.glow if self.isChecked() else cloth.plate_line
            slab(painter, plate, cloth.plate, line, 9 * scale)
            words = QRectF(plate.left(), plate.top() + 2 * scale, width, 20 * scale)
            write(painter, words, name, cloth.text, size, bold=True)
            row = QRectF(plate.left(), words.bottom() + scale, width, 13 * scale)
            paint_medal_row(painter, row, self._medals, cloth.muted)
            if self._is_next:
                self._paint_flag(painter, box)

    def _paint_flag(self, painter: QPainter, box: QRectF) -> None:
        cloth, text, size = self._theme.cloth, _("Up next"), (Type.CAPTION - 1) * self._scale
        width = min(width_of(text, sized_font(size, bold=True)) + 1.2 * size, self.width() - 2)
        flag = QRectF((self.width() - width) / 2, max(1.0, box.top() - size), width, 1.5 * size)
        slab(painter, flag, cloth.glow, cloth.on_glow, 0.75 * size)
        write(painter, flag, text, cloth.on_glow, size, bold=True)

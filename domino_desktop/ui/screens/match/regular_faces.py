"""The regulars at the table, large enough in the side panel for their faces to be read."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from domino_desktop.engine.seating import regulars_seated
from domino_desktop.text.regulars import regular_line
from domino_desktop.ui.art.portraits import Face, paint_portrait
from domino_desktop.ui.art.text_painting import write
from domino_desktop.ui.art.theme import Theme, Type
from domino_desktop.ui.screens.match.showing import Showing
from domino_desktop.ui.widgets.basic import spaced

_LARGEST, _LEAST = 132, 56
_WRAPPED = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap


class RegularFaces(QWidget):
    """A regular who is alone there has the line about its habit too, if there is room."""

    def __init__(self, theme: Theme, showing: Showing) -> None:
        super().__init__()
        self._theme, self._names = theme, showing.names
        seated = enumerate(regulars_seated(showing.snapshot.players))
        self._regulars = {seat: regular for seat, regular in seated if regular}
        self._faces: Sequence[Face] = showing.faces
        self._across = min(len(self._regulars), 3 if len(self._regulars) != 4 else 2) or 1
        self._rows = math.ceil(len(self._regulars) / self._across)

    def height_in(self, room: int) -> int:
        """It takes what is left, or nothing if its faces would be too small."""
        return room if 0 < self._rows * (spaced(_LEAST) + self._theme.px(30)) <= room else 0

    def set_faces(self, faces: Sequence[Face]) -> None:
        if faces != self._faces:
            self._faces = faces
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, colours, line = self._theme, self._theme.surround, self._theme.px(26)
        pitch, count = self.width() / self._across, len(self._regulars)
        size = min(_LARGEST * theme.zoom, pitch - 10, self.height() / self._rows - line - 4)
        habit = theme.px(56) * (count == 1 and self.height() >= size + line + theme.px(56))
        top = (self.height() - self._rows * (size + line + 4) - habit) / 2
        with QPainter(self) as painter:
            for at, (seat, regular) in enumerate(self._regulars.items()):
                row, column = divmod(at, self._across)
                indent = (self._across - min(self._across, count - row * self._across)) / 2
                cell = QRectF((indent + column) * pitch, top + row * (size + line + 4), pitch, size)
                face = QRectF(cell.center().x() - size / 2, cell.top(), size, size).toRect()
                ring = colours.sides[self._names.rules.side_of(seat)]
                paint_portrait(painter, QRectF(face), regular, ring, self._faces[seat])
                name = QRectF(cell.left(), cell.bottom() + 2, pitch, line)
                write(painter, name, self._names.seats[seat], colours.text, theme.px(15), bold=True)
                if habit:
                    painter.setFont(theme.font(Type.CAPTION))
                    painter.setPen(QColor(colours.muted))
                    words = QRectF(12, name.bottom(), pitch - 24, habit)
                    painter.drawText(words, _WRAPPED, regular_line(regular))

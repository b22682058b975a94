"""A button that holds a picture and words, and a grid that re-flows such things."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QLayout, QPushButton, QSizePolicy, QWidget

from domino_desktop.ui.art.theme import GAP
from domino_desktop.ui.widgets.basic import spaced


class Card(QPushButton):
    def __init__(
        self, name: str, description: str, inside: QLayout, on_click: Callable[[], object]
    ) -> None:
        super().__init__()
        self._inside = inside
        self.setProperty("role", "card")
        self.setAccessibleName(name)
        self.setAccessibleDescription(description)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setLayout(inside)
        for child in self.findChildren(QWidget):
            child.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.clicked.connect(lambda: on_click())

    def sizeHint(self) -> QSize:
        return self._inside.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._inside.minimumSize()


class Tiles(QWidget):
    """Equal columns, as many of `counts` as leave each at least `least` pixels wide."""

    def __init__(
        self,
        tiles: Sequence[QWidget],
        least: int,
        counts: Sequence[int] = (4, 3, 2, 1),
        gap: int = GAP + 4,
    ) -> None:
        super().__init__()
        self._tiles, self._least, self._counts, self._columns = tiles, least, counts, 0
        self._left_out: list[QWidget] = []
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(spaced(gap))
        self._grid.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._arrange(counts[0])

    def leave_out(self, tiles: Sequence[QWidget]) -> None:
        """Hides those, shows the others, and closes the gaps."""
        if list(tiles) != self._left_out:
            self._left_out = list(tiles)
            for tile in self._tiles:
                tile.setVisible(tile not in tiles)
            columns, self._columns = self._columns, 0
            self._arrange(columns)

    def resizeEvent(self, event: QResizeEvent) -> None:
        fitting = (count for count in self._counts if count * self._least <= self.width())
        self._arrange(next(fitting, self._counts[-1]))

    def _arrange(self, columns: int) -> None:
        if columns != self._columns:
            self._columns = columns
            shown = (tile for tile in self._tiles if tile not in self._left_out)
            for index, tile in enumerate(shown):
                self._grid.removeWidget(tile)
                self._grid.addWidget(tile, *divmod(index, columns))
            for place in range(max(self._counts)):
                self._grid.setColumnStretch(place, int(place < columns))

"""The card on which the notes lie on the table, while the panel is folded."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QFrame, QLayout

from domino_desktop.engine.moves import Lay
from domino_desktop.text import _
from domino_desktop.ui.art.theme import Theme
from domino_desktop.ui.screens.match.notes import Notes
from domino_desktop.ui.table.placing import least_covering
from domino_desktop.ui.table.view import TableView
from domino_desktop.ui.widgets.basic import button, column, row, spaced

_WIDTHS = (330, 440, 600)
_LEAST_HEIGHT = 84
"""A title and two lines, which fewer would leave too hard to read by scrolling."""
_STEPS = 6
_MARKED_WEIGHT = 20
"""How many times more it matters to leave a marked move in view than a seat."""


class FloatingCard(QFrame):
    """It takes the shape and the place that cover least, and spares the last play if it can."""

    def __init__(self, table: TableView, theme: Theme) -> None:
        super().__init__(table.parentWidget())
        self._table, self._theme = table, theme
        self._notes: Notes | None = None
        self._close = button(theme, _("Close"), self._put_away, "icon", "close")
        self._is_put_away = False
        self._row = row(gap=0, margin=4)
        self._row.addLayout(column(self._close, None))
        self._row.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(self._row)
        self.setProperty("role", "toast")
        self.hide()

    def hold(self, notes: Notes) -> None:
        self._notes = notes
        self._row.insertWidget(0, notes, 1)
        notes.show()

    def bring_back(self) -> None:
        """For notes that are new."""
        self._is_put_away = False

    def fit_notes(self) -> None:
        notes, table = self._notes, self._table
        if notes is None or notes.is_empty or not table.has_state or self._is_put_away:
            self.hide()
            return
        # A question must be answered, so it cannot be put away.
        self._close.setHidden(notes.prompt_box.is_question)
        self.setGeometry(self._clearest_place(notes).toRect().translated(table.pos()))
        self.show()

    def _clearest_place(self, notes: Notes) -> QRectF:
        scene = self._table.table_scene
        kept_clear = [area.plate for area in scene.plan.seat_areas]
        if isinstance(move := scene.marks.move, Lay):
            kept_clear += [scene.plan.preview(move).box] * _MARKED_WEIGHT
        return least_covering(scene.plan, list(self._places(notes, scene.plan.chain)), kept_clear)

    def _places(self, notes: Notes, room: QRectF) -> Iterator[QRectF]:
        """Those nearest to the hand come first."""
        edges = 2 * (spaced(4) + self.frameWidth())
        close = 0 if self._close.isHidden() else self._close.sizeHint().width()
        # A question is shown whole. Anything else scrolls, rather than hide the table.
        tallest = room.height() if notes.prompt_box.is_question else self._clear_height(room)
        for wanted in _WIDTHS:
            width = min(self._theme.px(wanted), int(room.width()))
            height = max(close, notes.height_for(width - edges - close)) + edges
            if height > tallest and wanted != _WIDTHS[-1]:
                continue
            height = min(height, int(tallest))
            for down in range(_STEPS, -1, -1):
                top = room.top() + (room.height() - height) * down / _STEPS
                for across in (0.5, 1, 0):
                    yield QRectF(room.left() + (room.width() - width) * across, top, width, height)

    def _clear_height(self, room: QRectF) -> float:
        """Half of the room at most, and no more than there is above or below the last play."""
        plan, half = self._table.table_scene.plan, room.height() / 2
        for place in plan.arrangement.places[-1:]:
            box = plan.pose_at(place).box
            half = min(half, max(box.top() - room.top(), room.bottom() - box.bottom()) - 1)
        return min(room.height(), max(half, self._theme.px(_LEAST_HEIGHT)))

    def _put_away(self) -> None:
        self._is_put_away = True
        self._table.setFocus()
        self.hide()

"""The card on which the notes lie on the table, while the panel is folded."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QFrame, QLayout

from domino_desktop.engine.moves import Lay
from domino_desktop.text import _
from domino_desktop.ui.art.theme import Theme
from domino_desktop.ui.screens.match.notes import Notes
from domino_desktop.ui.table.placing import least_covering, result_top
from domino_desktop.ui.table.view import TableView
from domino_desktop.ui.table.zoom_buttons import room_beside
from domino_desktop.ui.widgets.basic import button, column, row, spaced

_WIDTHS = (330, 440, 600)
_LEAST_HEIGHT = 84
"""A title and two lines, which fewer would leave too hard to read by scrolling."""
_STEPS = 6
_MARKED_WEIGHT = 20
"""How many times more it matters to leave a marked move in view than a seat."""


class FloatingCard(QFrame):
    """It takes the shape and the place that cover least, and spares the last play if it can.

    A round's result has a place of its own at the near edge, where it covers no bone.
    """

    def __init__(self, table: TableView, theme: Theme) -> None:
        super().__init__(table.parentWidget())
        self._table, self._theme = table, theme
        self._notes: Notes | None = None
        self._close = button(theme, _("Close"), self._put_away, "icon", "close")
        self._more = button(theme, _("Show the whole result"), self._toggle, "icon", "up")
        self._less = button(theme, _("Show the bones"), self._toggle, "icon", "down")
        self._is_put_away = self._is_opened = False
        self._row = row(gap=0, margin=4)
        self._row.addLayout(column(self._close, self._more, self._less, None))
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
        self._is_put_away = self._is_opened = False

    def fit_notes(self, *, has_result: bool) -> None:
        notes, table = self._notes, self._table
        if notes is None or notes.is_empty or not table.has_state or self._is_put_away:
            self.hide()
            return
        scene = table.table_scene
        has_place = has_result and scene.plan.result.isValid()
        # A question must be answered, so it cannot be put away.
        self._close.setHidden(has_place or notes.prompt_box.is_question)
        place = self._result_place(notes) if has_place else self._clearest_place(notes)
        self.setGeometry(place.toRect().translated(table.pos()))
        self.show()

    @property
    def _edges(self) -> int:
        return 2 * (spaced(4) + self.frameWidth())

    def _result_place(self, notes: Notes) -> QRectF:
        """It grows upward as far as the nearest bone or, once it is opened, as far as it needs."""
        scene = self._table.table_scene
        plan, row = scene.plan, room_beside(scene.plan, scene.settings)
        place = QRectF(row.topLeft(), QPointF(row.right(), plan.result.bottom()))
        width, free = int(place.width()) - self._edges, place.bottom() - result_top(plan)
        is_long = notes.height_for(width) + self._edges > free
        self._more.setVisible(is_long and not self._is_opened)
        self._less.setVisible(is_long and self._is_opened)
        wanted = notes.height_for(width - self._more.sizeHint().width() * is_long) + self._edges
        tallest = place.bottom() - plan.chain.top() if self._is_opened else free
        place.setTop(min(place.top(), place.bottom() - min(wanted, tallest)))
        return place

    def _clearest_place(self, notes: Notes) -> QRectF:
        self._more.hide()
        self._less.hide()
        scene = self._table.table_scene
        kept_clear = [area.plate for area in scene.plan.seat_areas]
        if isinstance(move := scene.marks.move, Lay):
            kept_clear += [scene.plan.preview(move).box] * _MARKED_WEIGHT
        return least_covering(scene.plan, list(self._places(notes, scene.plan.chain)), kept_clear)

    def _places(self, notes: Notes, room: QRectF) -> Iterator[QRectF]:
        """Those nearest to the hand come first."""
        edges = self._edges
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

    def _toggle(self) -> None:
        had_focus = self._more.hasFocus() or self._less.hasFocus()
        self._is_opened = not self._is_opened
        self.fit_notes(has_result=True)
        if had_focus:
            (self._less if self._is_opened else self._more).setFocus()

    def _put_away(self) -> None:
        self._is_put_away = True
        self._table.setFocus()
        self.hide()

"""The lid on the rack while the laptop passes from one person to the next."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QObject, QRect, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame

from domino_desktop.text import _
from domino_desktop.ui.art.portraits import portrait_label
from domino_desktop.ui.art.theme import GAP, Theme
from domino_desktop.ui.screens.match.showing import Showing
from domino_desktop.ui.table.view import TableView
from domino_desktop.ui.widgets.basic import LabelRole, clear, column, row, spaced
from domino_desktop.ui.widgets.lifetime import call_soon
from domino_desktop.ui.widgets.one_gesture import need_fresh_press
from domino_desktop.ui.widgets.panel_label import panel_label
from domino_desktop.ui.widgets.wrapping_button import WrappingButton

_LEAST_WIDTH, _BUTTON_WIDTH = 480, 150
_ARROWS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down)


class HandOver(QFrame):
    """The rest of the table stays in view, since no hand on it is face up."""

    def __init__(self, table: TableView, theme: Theme, take: Callable[[], object]) -> None:
        super().__init__(table.parentWidget())
        self._table, self._theme, self._words = table, theme, row(gap=GAP + 4)
        self._button = WrappingButton(theme, _("Show my hand"), take, primary=True)
        self._button.setFixedWidth(min(theme.px(_BUTTON_WIDTH), spaced(220)))
        need_fresh_press(self._button)
        self._button.installEventFilter(self)
        self._row = row(self._words, self._button, margin=GAP + 2)
        self._row.setStretch(0, 1)
        self._row.setSizeConstraint(self._row.SizeConstraint.SetNoConstraint)
        self.setLayout(self._row)
        self.setProperty("role", "toast")
        self.hide()
        table.installEventFilter(self)

    def follow(
        self, showing: Showing, portraits: Sequence[str], announce: Callable[[str], object]
    ) -> None:
        if not showing.awaits_laptop:
            self.hide()
        elif self.isHidden():
            theme, seat = self._theme, showing.snapshot.view.seat
            title = _("Pass the laptop to {name}").format(name=showing.names.seats[seat])
            advice = _("Everyone else, look away.")
            clear(self._words)
            self._words.addWidget(portrait_label(portraits[seat], spaced(56)))
            role: LabelRole = "heading" if theme.text_scale < 1.3 * theme.zoom else "strong"
            lines = panel_label(theme, title, role), panel_label(theme, advice, "caption")
            self._words.addLayout(column(None, *lines, None, gap=2), 1)
            self.show()
            self._place()
            self.raise_()
            # Qt paints a widget a frame after it is shown, and the table's changes would cut holes.
            self.update()
            announce(f"{title}. {advice}")
        self.take_focus()

    def take_focus(self) -> None:
        if not self.isHidden():
            self._button.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched is self._table and event.type() == QEvent.Type.Resize and not self.isHidden():
            call_soon(self, self._place)
        # An arrow would move the focus to the table, where Enter does nothing.
        return watched is self._button and isinstance(event, QKeyEvent) and event.key() in _ARROWS

    def _place(self) -> None:
        tray, room = self._table.table_scene.plan.tray.toRect(), self._table.rect()
        width = min(max(tray.width(), self._theme.px(_LEAST_WIDTH)), room.width() - 2 * GAP)
        place = QRect(0, 0, width, max(tray.height(), self._row.totalHeightForWidth(width)))
        place.moveBottom(tray.bottom())
        place.moveLeft(max(GAP, min(tray.left(), room.right() - GAP - width)))
        self.setGeometry(place.translated(self._table.pos()))

"""The screen that covers the table while the laptop passes from one person to the next."""

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from domino_desktop.play.messages import Change, Snapshot
from domino_desktop.text import _
from domino_desktop.text.names import Names
from domino_desktop.ui.art.cloth_art import paint_cloth, paint_rim
from domino_desktop.ui.art.portraits import portrait_label
from domino_desktop.ui.art.theme import GAP
from domino_desktop.ui.screens.match.move_list import rows_of
from domino_desktop.ui.shell.screen import Shell
from domino_desktop.ui.table.table_plan import rim_width
from domino_desktop.ui.widgets.basic import clear, column, frame, row
from domino_desktop.ui.widgets.panel_label import panel_label
from domino_desktop.ui.widgets.wrapping_button import WrappingButton

_WIDTH = 440
_MOST_LINES = 3
_ARROWS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down)


class HandOver(QWidget):
    taken = Signal()
    """The next person has the laptop, and their hand may be shown."""

    def __init__(self, table: QWidget, shell: Shell, names: Names, *, needed: bool) -> None:
        super().__init__(table.parentWidget())
        self._table, self._shell, self._names, self._needed = table, shell, names, needed
        self._theme, self._words = shell.theme, column(gap=6)
        self.holder: int | None = None
        """The seat of the person who last took the laptop, while nobody else can have it."""
        self._awaited = 0
        self._button = WrappingButton(shell.theme, _("Show my hand"), self._take, primary=True)
        self._button.installEventFilter(self)
        self._card = frame(column(self._words, GAP, self._button, margin=3 * GAP))
        self.setLayout(column(None, row(None, self._card, None), None))
        self.setFocusProxy(self._button)
        self.hide()
        table.installEventFilter(self)

    def hides_hand(self, snapshot: Snapshot) -> bool:
        secret = self._needed and snapshot.view.turn is not None and not snapshot.open_hands
        return secret and self.holder != snapshot.view.seat

    def follow(self, snapshot: Snapshot, change: Change) -> None:
        """Once the laptop may have changed hands, a hand comes back only from behind the cover."""
        view = snapshot.view
        if self.holder != view.seat or view.turn is None or change is Change.DEALT:
            self.holder = None
        if self._button.hasFocus():
            self._table.setFocus()
        self.hide()

    def open_if_due(self, snapshot: Snapshot) -> None:
        if not self.hides_hand(snapshot) or snapshot.automatic or snapshot.looking_back:
            return
        if self.isHidden():
            self._fill(snapshot)
            self.setGeometry(self._table.geometry())
            self.show()
            self.raise_()
            # Qt paints a widget a frame after it is shown, and the table's changes would cut holes.
            self.update()
        self.setFocus()

    def _take(self) -> None:
        self.holder = self._awaited
        self.taken.emit()
        self.hide()

    def _fill(self, snapshot: Snapshot) -> None:
        theme, view, height = self._theme, snapshot.view, self.window().height()
        self._awaited, picture = (
            view.seat,
            self._shell.profiles.picture_of(snapshot.players[view.seat].name),
        )
        title = _("Pass the laptop to {name}").format(name=self._names.seats[view.seat])
        advice = _("Everyone else, look away.")
        roomy = height > 440 * theme.text_scale
        lines = rows_of(view, self._names)[1:][-_MOST_LINES:] if roomy else ()
        width = min(theme.px(_WIDTH), int(self.window().width() * 0.6))
        room = width / theme.zoom - 7 * GAP
        clear(self._words)
        if height > 300 * theme.text_scale:
            self._words.addLayout(row(None, portrait_label(picture, round(96 * theme.zoom)), None))
        for words in (
            panel_label(theme, title, "title" if roomy else "heading", room),
            panel_label(theme, advice, "body", room),
            *(panel_label(theme, line.text, "caption", room) for line in lines),
        ):
            words.setAlignment(Qt.AlignmentFlag.AlignCenter)
            self._words.addWidget(words)
        self._card.setFixedWidth(width)
        self._shell.announce(f"{title}. {advice}")

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched is self._table and event.type() == QEvent.Type.Resize:
            self.setGeometry(self._table.geometry())
        # The last player's held key, or the second half of their double click, lifts no cover.
        # An arrow would move the focus to the hidden table, where Enter does nothing.
        idle = isinstance(event, QKeyEvent) and (event.isAutoRepeat() or event.key() in _ARROWS)
        return watched is self._button and (idle or event.type() == QEvent.Type.MouseButtonDblClick)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            whole = QRectF(self.rect())
            paint_cloth(painter, self._theme, whole)
            paint_rim(painter, self._theme, whole, rim_width(whole.size()))

"""The table as a widget. A screen gives it tableaux, and hears of the moves that are chosen."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QFrame, QGraphicsItem, QGraphicsView

from domino_desktop.engine.deal import Lot
from domino_desktop.engine.moves import Draw, Move, Pass
from domino_desktop.text import _
from domino_desktop.ui.look.cloth_art import paint_cloth
from domino_desktop.ui.look.letter_keys import key_of
from domino_desktop.ui.screen import Shell
from domino_desktop.ui.table import animations
from domino_desktop.ui.table.access import Overlay
from domino_desktop.ui.table.handling import Handling
from domino_desktop.ui.table.keys import CONFIRM, Keys
from domino_desktop.ui.table.pointer import Pointer
from domino_desktop.ui.table.scene import GLIDE, TableScene
from domino_desktop.ui.table.tableau import Marks, Tableau

PACES = {"slow": 1.5, "normal": 1.0, "fast": 0.55}


class TableView(QGraphicsView):
    move_chosen = Signal(object)
    """A legal move. The table holds further input until it is next presented."""
    hurried = Signal()
    """The player touched the table while it was not their turn."""
    confirmed = Signal()
    """Enter was pressed when there was no move to make."""
    uncovered = Signal()
    """The near hand was clicked while it lay face down."""

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell = shell
        self.table = TableScene(self, shell.theme, shell.settings)
        self.motion = self.table.motion
        self.handling = Handling(self.table)
        self.pointer = Pointer(self.table, self.handling, lambda: shell.sound("lift"))
        self._keys = Keys(self.table, self.handling, shell.announce)
        self._overlay = Overlay(self.viewport(), self._act)
        self._waiting: list[Callable[[], object]] | None = None
        self.setScene(self.table)
        self.setObjectName("table")
        self.setAccessibleName(_("Table"))
        self.setAccessibleDescription(_("The arrow keys choose a bone, and Enter plays it."))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.BoundingRectViewportUpdate)
        self.setAcceptDrops(False)
        self.viewport().setMouseTracking(True)
        self.handling.chosen.connect(self._chosen)
        self.handling.refused.connect(self._refused)
        self.handling.changed.connect(self._follow)
        self.handling.arranged.connect(self._stop_sorting)

    @property
    def still(self) -> bool:
        """Whether animations are left out."""
        return self._shell.settings.reduced_motion or not self.isVisible()

    def present(self, tableau: Tableau, move: Move | None = None, *, glide: bool = True) -> None:
        """Shows a tableau. `move` is the one move that led to it, which is acted out."""
        table = self.table
        table.settings = self._shell.settings
        table.art.ratio = self.devicePixelRatioF()
        self.motion.pace = PACES[table.settings.pace]
        carried = self.pointer.carried
        table.drag = replace(table.drag, aim=None) if table.drag and carried is not None else None
        table.marks, table.alert = Marks(), ""
        moved = table.is_laid and table.tableau.layout != tableau.layout
        glide = glide and table.is_laid and not self.still
        table.present(tableau, QSizeF(self.size()), GLIDE if glide else 0)
        if isinstance(move, Draw | Pass):
            self._shell.sound("draw" if isinstance(move, Draw) else "pass")
        elif move is not None and glide:
            start = table.bones.items[move.bone].pose
            animations.play(table, tableau.layout.laid[-1], start, self._shell.sound)
        elif move is not None:
            self._shell.sound("place")
        elif moved and glide:
            table.reveal_guides(GLIDE)
        self._follow()
        waiting, self._waiting = self._waiting or [], None
        for action in waiting:
            self._act(action)

    def deal(self, tableau: Tableau, lot: Lot = ()) -> None:
        self.motion.finish()
        self.pointer.cancel()
        self.table.forget_orders()
        self.table.cursor = None
        self.present(tableau, glide=False)
        if self.still:
            self._shell.sound("deal")
        else:
            animations.deal(self.table, lot, self._shell.sound)

    def mark(self, marks: Marks) -> None:
        self.table.marks = marks
        self.table.refresh()

    def sort_hand(self) -> None:
        self.table.order.sort(reverse=True)
        self.table.refresh(GLIDE)
        self._follow()

    def settle(self) -> None:
        """Ends all motion, and draws every bone sharp."""
        self.motion.finish()
        self.table.bones.sharpen(60)

    def use_vectors(self) -> None:
        """From now on nothing is drawn from a kept picture."""
        self.table.art.vector = True
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheNone)
        for item in self.table.items():
            item.setCacheMode(QGraphicsItem.CacheMode.NoCache)

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        paint_cloth(painter, self.table.art.theme, QRectF(self.rect()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._lay_again()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self._lay_again()
        return super().event(event)

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        """The table never scrolls."""

    def wheelEvent(self, event: Any) -> None:
        event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point, double = event.position(), event.type() == QEvent.Type.MouseButtonDblClick
        if self._is_on_cover(point) and not double:
            self.uncovered.emit()
        elif event.button() == Qt.MouseButton.LeftButton:
            self._act(lambda: self.pointer.press(point, second_click=double))
        else:
            self._act(self.handling.let_go)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.table.is_laid and self._waiting is None:
            self.pointer.move(event.position())
            live = self.pointer.is_live(event.position())
            shape = Qt.CursorShape.PointingHandCursor if live else Qt.CursorShape.ArrowCursor
            dragging = self.pointer.carried is not None
            self.viewport().setCursor(Qt.CursorShape.ClosedHandCursor if dragging else shape)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            point = event.position()
            self._act(lambda: self.pointer.release(point), hurry=False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, modifiers = key_of(event), event.modifiers()
        shifted = bool(modifiers & Qt.KeyboardModifier.ShiftModifier)
        plain = not modifiers & (
            Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
        )
        if self.table.is_laid and plain and self._keys.handles(key):
            # Whatever takes the focus from here shows its ring.
            self.window().setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
            self._act(lambda: self._keys.press(key, shifted=shifted))
        elif key in CONFIRM and plain:
            # The press that cuts the end of a round short must not also sweep its result away.
            ending = self.motion.busy and not self.table.tableau.in_play
            self.motion.finish()
            if not ending:
                self.confirmed.emit()
        else:
            event.ignore()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if self.table.is_laid:
            self.pointer.cancel()
        super().focusOutEvent(event)

    def _is_on_cover(self, point: QPointF) -> bool:
        """Not in mid-animation, when the click may be the last player's."""
        table = self.table
        covered = table.is_laid and table.tableau.seats[0].bones is None
        return covered and not self.motion.busy and table.plan.tray.contains(point)

    def _act(self, action: Callable[[], object], *, hurry: bool = True) -> None:
        """Input ends any animation. While a move is on its way, it waits its turn."""
        if self._waiting is not None:
            self._waiting.append(action)
        elif self.table.is_laid:
            if hurry:
                self.motion.finish()
            action()
            if hurry and self.table.tableau.turn is None:
                self.hurried.emit()

    def _chosen(self, move: Move) -> None:
        self._waiting = []
        self.move_chosen.emit(move)

    def _refused(self, why: str) -> None:
        self._shell.sound("refuse")
        self._shell.announce(why)

    def _stop_sorting(self) -> None:
        if self._shell.settings.sort_hand:
            self._shell.change_settings(sort_hand=False)

    def _lay_again(self) -> None:
        if self.table.is_laid:
            self.motion.finish()
            self.resetCachedContent()
            self.table.art.ratio = self.devicePixelRatioF()
            self.table.present(self.table.tableau, QSizeF(self.size()), 0)
            self._follow()

    def _follow(self) -> None:
        self._overlay.follow(self.table, self.handling)

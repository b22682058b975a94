"""The table as a widget. A screen gives it states, and hears of the moves that are chosen."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QRect, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsItem, QGraphicsView

from domino_desktop.engine.deal import Lot
from domino_desktop.engine.moves import Draw, Lay, Move, Pass
from domino_desktop.text import _
from domino_desktop.ui.look.cloth_art import paint_cloth, paint_rim
from domino_desktop.ui.look.letter_keys import key_of
from domino_desktop.ui.screen import Shell
from domino_desktop.ui.table import animations
from domino_desktop.ui.table.hand_count import count_hands
from domino_desktop.ui.table.input.keys import CONFIRM, REPEATING, STEPS, Keys
from domino_desktop.ui.table.input.move_input import MoveInput
from domino_desktop.ui.table.input.pointer import Pointer
from domino_desktop.ui.table.input.screen_reader import Overlay
from domino_desktop.ui.table.input.zooming import Zooming
from domino_desktop.ui.table.placing import clear_rect
from domino_desktop.ui.table.scene import GLIDE, TableScene
from domino_desktop.ui.table.table_plan import rim_width
from domino_desktop.ui.table.table_state import Marks, TableState
from domino_desktop.ui.table.zoom_buttons import zoom_boxes

PACES = {"slow": 1.5, "normal": 1.0, "fast": 0.55}
_KNOCK_SECONDS = 3.0
_PINCH = Qt.NativeGestureType.ZoomNativeGesture
Modifier = Qt.KeyboardModifier


class TableView(QGraphicsView):
    move_chosen = Signal(object)
    """A legal move. The table holds further input until it is next presented."""
    run_chosen = Signal(object)
    """Plays that are to be made one after another."""
    hurried = Signal()
    """The player touched the table while it was not their turn."""
    confirmed = Signal()
    """Enter was pressed when there was no move to make."""

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell = shell
        self.table_scene = scene = TableScene(self, shell.theme, shell.settings)
        self.motion = scene.motion
        self.haste = 1.0
        """Multiplies the times of the next moves' animations."""
        self.move_input = MoveInput(scene)
        self.zooming = Zooming(scene, self._follow)
        self.pointer = Pointer(scene, self.move_input, self.zooming, lambda: shell.sound("lift"))
        self._keys = Keys(scene, self.move_input, self.zooming, shell.announce)
        self._overlay = Overlay(self.viewport(), self._act)
        self._waiting: list[Callable[[], object]] | None = None
        self.setScene(scene)
        self.setObjectName("table")
        self.setAccessibleName(_("Table"))
        self.setAccessibleDescription(_("The arrow keys choose a bone, and Enter plays it."))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.SmartViewportUpdate)
        self.setAcceptDrops(False)
        self.viewport().setMouseTracking(True)
        self.move_input.chosen.connect(self._chosen)
        self.move_input.refused.connect(self._refused)
        self.move_input.changed.connect(self._follow)
        self.move_input.arranged.connect(self._stop_sorting)
        self.move_input.run.chosen.connect(self.run_chosen)
        self.move_input.run.changed.connect(shell.announce)

    @property
    def has_state(self) -> bool:
        return self.table_scene.has_state

    @property
    def state(self) -> TableState:
        """What was last presented."""
        return self.table_scene.state

    @property
    def still(self) -> bool:
        """Whether animations are left out."""
        return self._shell.settings.reduced_motion or not self.isVisible()

    def present(self, state: TableState, move: Move | None = None, *, glide: bool = True) -> None:
        """`move` is the one move that led to the state, which is acted out."""
        scene = self.table_scene
        scene.settings = self._shell.settings
        scene.art.ratio = self.devicePixelRatioF()
        self.motion.pace = PACES[scene.settings.pace] * self.haste
        before = scene.state if scene.has_state else None
        moved = before is not None and before.layout != state.layout
        if moved and move is None:
            scene.bubbles.clear()
        self.move_input.prepare_for(state, carrying=self.pointer.carried is not None)
        scene.marks = Marks()
        glide = glide and before is not None and not self.still
        scene.present(state, QSizeF(self.size()), GLIDE if glide else 0)
        if move is not None:
            animations.act_out(scene, move, self._shell.sound, glide=glide)
        elif moved and glide:
            scene.reveal_guides(GLIDE)
        if isinstance(move, Lay | Draw) and before is not None:
            scene.bubbles.hide(*(seat.number for seat in before.seats if seat.to_move))
        if state.knock and (
            isinstance(move, Pass) or before is None or before.knock != state.knock
        ):
            self.say(*state.knock, _KNOCK_SECONDS)
        self._follow()
        waiting, self._waiting = self._waiting or [], None
        for action in waiting:
            self._act(action)

    def deal(self, state: TableState, lot: Lot = ()) -> None:
        self.motion.finish()
        self.pointer.cancel()
        self.table_scene.forget_round()
        self.move_input.forget_cursor()
        self.present(state, glide=False)
        if self.still:
            self._shell.sound("deal")
        else:
            animations.deal(self.table_scene, lot, self._shell.sound)

    def mark(self, marks: Marks) -> None:
        self.table_scene.set_marks(marks)
        self._follow()
        if isinstance(marks.move, Lay):
            self.zooming.show(marks.move)

    def say(self, seat: int, text: str, seconds: float = 2.5) -> None:
        """A bubble at a seat. Play does not wait for it."""
        scene = self.table_scene
        scene.bubbles.show(scene.art.theme, scene.plan, seat, text, seconds)

    def count_hands(self, delay: float) -> float:
        """Counts the turned-up hands bone by bone. Returns the seconds that it takes."""
        return 0 if self.still else count_hands(self.table_scene, delay, self._shell.sound)

    def plate_of(self, seat: int) -> QRectF:
        return self.table_scene.plan.area_of(seat).plate

    def clear_rect(self, size: QSizeF) -> QRectF:
        """The place among the laid bones that covers fewest of them, and never the last play."""
        return clear_rect(self.table_scene.plan, size)

    def sort_hand(self) -> None:
        self.table_scene.sort_hand()
        self._follow()

    def settle(self) -> None:
        """Ends all motion, and draws every bone sharp."""
        self.motion.finish()
        self.table_scene.bones.sharpen(60)

    def use_vectors(self) -> None:
        """From now on nothing is drawn from a kept picture."""
        self.table_scene.art.vector = True
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheNone)
        for item in self.table_scene.items():
            item.setCacheMode(QGraphicsItem.CacheMode.NoCache)

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        theme, whole = self.table_scene.art.theme, QRectF(self.rect())
        paint_cloth(painter, theme, whole)
        paint_rim(painter, theme, whole, rim_width(whole.size()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._lay_again()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self._lay_again()
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == _PINCH:
            if self.has_state:
                self.zooming.by(1 + event.value(), event.position())
            return True
        return super().event(event)

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        """The table never scrolls."""

    def wheelEvent(self, event: QWheelEvent) -> None:
        """A stray touch of a trackpad does nothing to a table that needs no zoom."""
        scene, notches = self.table_scene, event.angleDelta().y() / 120
        forced = event.modifiers() & Modifier.ControlModifier
        if self.has_state and notches and (forced or zoom_boxes(scene.plan, scene.settings)):
            self.zooming.by(1.15**notches, event.position())
        else:
            event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point, double = event.position(), event.type() == QEvent.Type.MouseButtonDblClick
        if event.button() == Qt.MouseButton.LeftButton:
            self._act(lambda: self.pointer.press(point, second_click=double), hurry=not double)
        else:
            self._act(lambda: self.pointer.press_other_button(point))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.has_state and self._waiting is None:
            self.pointer.move(event.position())
            self.viewport().setCursor(self.pointer.shape_at(event.position()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            point = event.position()
            self._act(lambda: self.pointer.release(point), hurry=False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, modifiers = key_of(event), event.modifiers()
        shifted = bool(modifiers & Modifier.ShiftModifier)
        plain = not modifiers & (Modifier.ControlModifier | Modifier.AltModifier)
        taken = self.has_state and plain and self._keys.handles(key)
        if event.isAutoRepeat() and key not in REPEATING and (taken or key in CONFIRM):
            return
        if taken:
            # Whatever takes the focus from here shows its ring.
            self.window().setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
            self._act(lambda: self._keys.press(key, shifted=shifted))
        elif key in STEPS and self.has_state and self.table_scene.plan.zoomed:
            self._keys.pan(key)
        elif key in CONFIRM and plain:
            # The press that cuts the end of a round short must not also sweep its result away.
            ending = self.motion.busy and not self.state.in_play
            self.motion.finish()
            if not ending:
                self.confirmed.emit()
        else:
            event.ignore()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if self.has_state:
            self.pointer.cancel()
        super().focusOutEvent(event)

    def _act(self, action: Callable[[], object], *, hurry: bool = True) -> None:
        """Input ends any animation. While a move is on its way, it waits its turn."""
        if self._waiting is not None:
            self._waiting.append(action)
        elif self.has_state:
            if hurry:
                self.motion.finish()
            action()
            if hurry and self.state.turn is None:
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
        if self.has_state:
            self.motion.finish()
            self.resetCachedContent()
            self.table_scene.art.ratio = self.devicePixelRatioF()
            self.table_scene.present(self.state, QSizeF(self.size()), 0)
            self._follow()

    def _follow(self) -> None:
        self._overlay.follow(self.table_scene, self.move_input, self.zooming)

"""The table as a widget. A screen gives it states, and hears of the moves that are chosen."""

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
from domino_desktop.ui.table.input.keys import CONFIRM, Keys
from domino_desktop.ui.table.input.move_input import MoveInput
from domino_desktop.ui.table.input.pointer import Pointer
from domino_desktop.ui.table.input.screen_reader import Overlay
from domino_desktop.ui.table.scene import GLIDE, TableScene
from domino_desktop.ui.table.table_state import Marks, TableState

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
        self.table_scene = TableScene(self, shell.theme, shell.settings)
        self.motion = self.table_scene.motion
        self.move_input = MoveInput(self.table_scene)
        self.pointer = Pointer(self.table_scene, self.move_input, lambda: shell.sound("lift"))
        self._keys = Keys(self.table_scene, self.move_input, shell.announce)
        self._overlay = Overlay(self.viewport(), self._act)
        self._waiting: list[Callable[[], object]] | None = None
        self.setScene(self.table_scene)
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
        self.move_input.chosen.connect(self._chosen)
        self.move_input.refused.connect(self._refused)
        self.move_input.changed.connect(self._follow)
        self.move_input.arranged.connect(self._stop_sorting)

    @property
    def has_state(self) -> bool:
        return self.table_scene.has_state

    @property
    def state(self) -> TableState:
        """What was last presented."""
        return self.table_scene.state

    @property
    def table(self) -> TableScene:
        return self.table_scene

    @property
    def handling(self) -> MoveInput:
        return self.move_input

    @property
    def still(self) -> bool:
        """Whether animations are left out."""
        return self._shell.settings.reduced_motion or not self.isVisible()

    def present(self, state: TableState, move: Move | None = None, *, glide: bool = True) -> None:
        """Shows a state. `move` is the one move that led to it, which is acted out."""
        scene = self.table_scene
        scene.settings = self._shell.settings
        scene.art.ratio = self.devicePixelRatioF()
        self.motion.pace = PACES[scene.settings.pace]
        carried = self.pointer.carried
        scene.drag = replace(scene.drag, aim=None) if scene.drag and carried is not None else None
        scene.marks, scene.alert = Marks(), ""
        moved = scene.has_state and scene.state.layout != state.layout
        glide = glide and scene.has_state and not self.still
        scene.present(state, QSizeF(self.size()), GLIDE if glide else 0)
        if isinstance(move, Draw | Pass):
            self._shell.sound("draw" if isinstance(move, Draw) else "pass")
        elif move is not None and glide:
            start = scene.bones.items[move.bone].pose
            animations.play(scene, state.layout.laid[-1], start, self._shell.sound)
        elif move is not None:
            self._shell.sound("place")
        elif moved and glide:
            scene.reveal_guides(GLIDE)
        self._follow()
        waiting, self._waiting = self._waiting or [], None
        for action in waiting:
            self._act(action)

    def deal(self, state: TableState, lot: Lot = ()) -> None:
        self.motion.finish()
        self.pointer.cancel()
        self.table_scene.forget_orders()
        self.table_scene.cursor = None
        self.present(state, glide=False)
        if self.still:
            self._shell.sound("deal")
        else:
            animations.deal(self.table_scene, lot, self._shell.sound)

    def mark(self, marks: Marks) -> None:
        self.table_scene.marks = marks
        self.table_scene.refresh()

    def sort_hand(self) -> None:
        self.table_scene.order.sort(reverse=True)
        self.table_scene.refresh(GLIDE)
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
        paint_cloth(painter, self.table_scene.art.theme, QRectF(self.rect()))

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
            self._act(self.move_input.let_go)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.table_scene.has_state and self._waiting is None:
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
        if self.table_scene.has_state and plain and self._keys.handles(key):
            # Whatever takes the focus from here shows its ring.
            self.window().setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
            self._act(lambda: self._keys.press(key, shifted=shifted))
        elif key in CONFIRM and plain:
            # The press that cuts the end of a round short must not also sweep its result away.
            ending = self.motion.busy and not self.table_scene.state.in_play
            self.motion.finish()
            if not ending:
                self.confirmed.emit()
        else:
            event.ignore()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if self.table_scene.has_state:
            self.pointer.cancel()
        super().focusOutEvent(event)

    def _is_on_cover(self, point: QPointF) -> bool:
        """Not in mid-animation, when the click may be the last player's."""
        scene = self.table_scene
        covered = scene.has_state and scene.state.seats[0].bones is None
        return covered and not self.motion.busy and scene.plan.tray.contains(point)

    def _act(self, action: Callable[[], object], *, hurry: bool = True) -> None:
        """Input ends any animation. While a move is on its way, it waits its turn."""
        if self._waiting is not None:
            self._waiting.append(action)
        elif self.table_scene.has_state:
            if hurry:
                self.motion.finish()
            action()
            if hurry and self.table_scene.state.turn is None:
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
        if self.table_scene.has_state:
            self.motion.finish()
            self.resetCachedContent()
            self.table_scene.art.ratio = self.devicePixelRatioF()
            self.table_scene.present(self.table_scene.state, QSizeF(self.size()), 0)
            self._follow()

    def _follow(self) -> None:
        self._overlay.follow(self.table_scene, self.move_input)

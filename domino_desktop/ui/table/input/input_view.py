"""Takes the mouse and the keys for the table, and holds them while a move is on its way."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QAbstractButton, QGraphicsView

from domino_desktop.engine.moves import Move
from domino_desktop.storage.settings import Settings
from domino_desktop.ui.shell.services import Services
from domino_desktop.ui.table.input.keys import CONFIRM, READING, REPEATING, STEPS, Keys
from domino_desktop.ui.table.input.move_input import MoveInput
from domino_desktop.ui.table.input.pointer import Pointer
from domino_desktop.ui.table.input.screen_reader import Overlay
from domino_desktop.ui.table.input.zooming import Zooming
from domino_desktop.ui.table.scene import TableScene
from domino_desktop.ui.table.table_state import TableState
from domino_desktop.ui.table.zoom_buttons import zoom_boxes
from domino_desktop.ui.widgets.letter_keys import key_of

_PINCH = Qt.NativeGestureType.ZoomNativeGesture
Modifier = Qt.KeyboardModifier


class InputView(QGraphicsView):
    move_chosen = Signal(object)
    """A legal move. The table holds further input until it is next presented."""
    run_chosen = Signal(object)
    """Plays that are to be made one after another."""
    hurried = Signal()
    """The player touched the table while it was not their turn."""
    confirmed = Signal()
    """Enter was pressed when there was no move to make."""

    def __init__(self, shell: Services, **fixed: Any) -> None:
        """`fixed` are settings that hold at this table, whatever the player's are."""
        super().__init__()
        self._shell, self._fixed = shell, fixed
        theme = shell.theme._replace(pips=self._settings.pips)
        self.table_scene = scene = TableScene(self, theme, self._settings)
        self.motion = scene.motion
        self.move_input = MoveInput(scene)
        self.zooming = Zooming(scene, self._update_screen_reader)
        self.pointer = Pointer(scene, self.move_input, self.zooming, lambda: shell.sound("lift"))
        self._keys = Keys(scene, self.move_input, self.zooming, shell.announce)
        self._overlay = Overlay(self.viewport(), self._act)
        self.move_in_flight: Move | None = None
        """A move that was chosen and is yet to be shown. Input is held until the next `present`."""
        self._held: list[Callable[[], object]] = []
        self._released = 0, 0
        """The key that was last let go, and when."""
        self.setScene(scene)
        self.viewport().setMouseTracking(True)
        self.move_input.chosen.connect(self._chosen)
        self.move_input.refused.connect(self._refused)
        self.move_input.changed.connect(self._update_screen_reader)
        self.move_input.hand_reordered.connect(self._stop_sorting)
        self.move_input.run.chosen.connect(self.run_chosen)
        self.move_input.run.changed.connect(shell.announce)

    @property
    def _settings(self) -> Settings:
        return replace(self._shell.settings, **self._fixed) if self._fixed else self._shell.settings

    @property
    def has_state(self) -> bool:
        return self.table_scene.has_state

    @property
    def state(self) -> TableState:
        """What was last presented."""
        return self.table_scene.state

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == _PINCH:
            if self.has_state:
                self.zooming.by(1 + event.value(), event.position())
            return True
        return super().event(event)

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
        if self.has_state and self.move_in_flight is None:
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
        if self._is_repeat(event) and key not in REPEATING and (taken or key in CONFIRM):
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

    def read_aloud(self, event: QKeyEvent) -> None:
        """For a key that was pressed beside the table, where E and B still read it."""
        if self.has_state and (key := key_of(event)) in READING:
            self._keys.press(key, shifted=False)
        else:
            event.ignore()

    def take_key(self, event: QKeyEvent) -> None:
        """As `read_aloud`, but a key that plays brings the focus back, unless it is a button's."""
        key, focus = key_of(event), self.window().focusWidget()
        is_buttons = key in CONFIRM and isinstance(focus, QAbstractButton)
        plays = key in CONFIRM or (self.has_state and self._keys.handles(key))
        if plays and focus is not self and not is_buttons and key not in READING:
            self.setFocus()
            self.keyPressEvent(event)
        else:
            self.read_aloud(event)

    def choose(self, move: Move) -> None:
        """For a move that is made by a button."""
        if self.move_in_flight is None:
            self.motion.finish()
            self._chosen(move)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        self._released = event.key(), event.timestamp()
        event.ignore()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if self.has_state:
            self.pointer.cancel()
        super().focusOutEvent(event)

    def _is_repeat(self, event: QKeyEvent) -> bool:
        """X11 sends a repeat as a release and a press at one time, which Qt may not flag."""
        at_once = event.timestamp() > 0 and self._released == (event.key(), event.timestamp())
        return event.isAutoRepeat() or at_once

    def _act(self, action: Callable[[], object], *, hurry: bool = True) -> None:
        """Input ends any animation. While a move is on its way, it waits its turn."""
        if self.move_in_flight is not None:
            self._held.append(action)
        elif self.has_state:
            if hurry:
                self.motion.finish()
            action()
            if hurry and self.state.turn is None:
                self.hurried.emit()

    def _resume_input(self) -> None:
        held, self._held, self.move_in_flight = self._held, [], None
        for action in held:
            self._act(action)

    def _chosen(self, move: Move) -> None:
        self.move_in_flight = move
        self.move_chosen.emit(move)

    def _refused(self, why: str) -> None:
        self._shell.sound("refuse")
        self._shell.announce(why)

    def _stop_sorting(self) -> None:
        if self._shell.settings.sort_hand:
            self._shell.change_settings(sort_hand=False)

    def _update_screen_reader(self) -> None:
        self._overlay.follow(self.table_scene, self.move_input, self.zooming)

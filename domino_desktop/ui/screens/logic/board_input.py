"""Moves the bones of a logic board by mouse, touch, keys and screen reader."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QHelpEvent, QKeyEvent, QMouseEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QToolTip

from domino_desktop.engine.bones import Bone
from domino_desktop.logic.attempt import Attempt
from domino_desktop.logic.board import Placement, Square, neighbours
from domino_desktop.logic.sentences import rule_sentence
from domino_desktop.text import _
from domino_desktop.ui.art.logic_outlines import angle_of
from domino_desktop.ui.screens.logic.board_view import BoardView, Held, Pointers
from domino_desktop.ui.screens.logic.spoken import bones_sentence, place_sentence, square_sentence
from domino_desktop.ui.shell.services import Services
from domino_desktop.ui.table.input.screen_reader import Overlay, Part
from domino_desktop.ui.widgets.letter_keys import key_of

_ARROWS = {
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
}
_NOTCH = 120
"""Of a wheel. A touch pad sends many small parts of one."""


class BoardInput(BoardView):
    changed = Signal(object)
    """Every way of moving a bone ends in this, with the `Attempt` that it leads to."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._press: tuple[Bone, QPointF] | None = None
        self._grip, self._wheel = QPointF(), 0
        self._overlay = Overlay(self, _do)
        self.setAccessibleName(_("Logic board"))
        self.setAccessibleDescription(
            _(
                "Left and Right choose a bone, and Up goes to the squares. Enter picks a bone up "
                "and lays it, T turns it, and Delete takes it off. B reads the bones."
            )
        )
        self.viewport().setMouseTracking(True)

    def present(self, attempt: Attempt | None, pointers: Pointers | None = None) -> None:
        self._press = None
        super().present(attempt, pointers)
        self._describe()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._describe()

    @property
    def _playing(self) -> Attempt | None:
        return self.attempt if self.attempt and not self.attempt.is_solved else None

    def _bone_at(self, point: QPointF) -> Bone | None:
        """A bone on the board is gripped anywhere on its squares."""
        attempt, plan, held = self._playing, self.plan, self.held
        if not (attempt and plan):
            return None
        if held and not held.hovers and self.bones[held.bone].goal.contains(point):
            return held.bone
        if square := plan.square_at(point):
            return place.bone if (place := attempt.on(square)) else None
        boxes = {bone: plan.in_rack(bone).box.adjusted(-4, -8, 4, 8) for bone in attempt.left}
        return next((bone for bone, box in boxes.items() if box.contains(point)), None)

    def _picked(self, bone: Bone) -> Held:
        if self.held and self.held.bone == bone:
            return self.held
        self.services.sound("lift")
        return Held(bone, round(self.bones[bone].goal.angle))

    def _aimed(self, held: Held, point: QPointF) -> Held:
        assert self.attempt and self.plan
        return replace(held, aim=self.plan.landing(self.attempt, held.bone, held.angle, point))

    def _let_go(self, place: Placement | None) -> None:
        """Without a place, the bone goes back to the rack."""
        attempt, held = self._playing, self.held
        if attempt and held:
            self.held = None
            self.changed.emit(attempt.lay(place) if place else attempt.take_off(held.bone))

    def _turn_held(self, held: Held, by: int = 90) -> None:
        """Where only some angles fit, it goes on to the next that lies another way."""
        assert self.attempt and self.plan
        turned = held
        for quarter in range(1, 4):
            turned = replace(held, angle=(held.angle + by * quarter) % 360)
            if held.hovers and (square := self._cursor_square):
                aim = self.plan.covering(self.attempt, held.bone, turned.angle, square)
                turned = replace(turned, aim=aim)
            elif held.aim:
                turned = self._aimed(turned, held.at or self.plan.on_board(held.aim).centre)
            if not held.aim or turned.aim != held.aim:
                break
        self.hold(turned)

    def _swing(self, place: Placement, pivot: Square, by: int) -> None:
        """About one half, to the next free square; or end for end, if there is none."""
        assert self.attempt
        around = neighbours(pivot)[:: 1 if by > 0 else -1]
        other = place.low if pivot == place.high else place.high
        onward = (around * 2)[around.index(other) + 1 :][:3]
        free = [each for each in onward if each in self.attempt.board.squares]
        swung = place.turned()
        if to := next((each for each in free if not self.attempt.on(each)), None):
            swung = place._replace(low=to) if pivot == place.high else place._replace(high=to)
        self.changed.emit(self.attempt.lay(swung))

    # The mouse, and touch, which Qt turns into the same events.

    def mousePressEvent(self, event: QMouseEvent) -> None:
        attempt, held, point = self._playing, self.held, event.position()
        if not (attempt and self.plan):
            return
        self.cursor_at, bone = None, self._bone_at(point)
        if event.button() == Qt.MouseButton.RightButton:
            if held:
                self._turn_held(held)
            elif bone:
                self.changed.emit(attempt.take_off(bone))
        elif event.button() != Qt.MouseButton.LeftButton:
            return
        elif bone:
            self._press, pose = (bone, point), self.bones[bone].goal
            self._grip = (point - pose.centre) / pose.size
        elif held and self.plan.square_at(point):
            self._let_go(self._aimed(held, point).aim)
        else:
            self.hold(None)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point, held, plan = event.position(), self.held, self.plan
        if not (plan and self._playing):
            self.viewport().unsetCursor()
        elif self._press and event.buttons() & Qt.MouseButton.LeftButton:
            bone, start = self._press
            is_dragged = held and held.bone == bone and held.at is not None
            if is_dragged or (point - start).manhattanLength() >= QApplication.startDragDistance():
                at = point - self._grip * plan.side * 0.8
                self.hold(self._aimed(replace(self._picked(bone), at=at, hovers=False), at))
                self.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)
        else:
            under = self._bone_at(point)
            self.viewport().setCursor(
                Qt.CursorShape.OpenHandCursor if under else Qt.CursorShape.ArrowCursor
            )
            if held and not held.hovers:
                waiting = replace(held, at=None, aim=None)
                self.hold(
                    self._aimed(waiting, point) if plan.square_at(point) and not under else waiting
                )

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        attempt, held = self._playing, self.held
        if event.button() != Qt.MouseButton.LeftButton or not (self._press and attempt):
            return
        (bone, _start), self._press = self._press, None
        self.viewport().unsetCursor()
        if held and held.at is not None:
            self._let_go(held.aim)
        elif place := attempt.place_of(bone):
            self.changed.emit(attempt.lay(place.turned()))
        else:
            self._turn_held(replace(self._picked(bone), aim=None, hovers=False))

    def wheelEvent(self, event: QWheelEvent) -> None:
        attempt, point = self._playing, event.position()
        self._wheel += event.angleDelta().y()
        if abs(self._wheel) < _NOTCH or not (attempt and self.plan):
            return
        by, self._wheel = -90 if self._wheel > 0 else 90, 0
        bone, square = self._bone_at(point), self.plan.square_at(point)
        if self.held and (self._press or square or not bone):
            self._turn_held(self.held, by)
        elif square and (place := attempt.on(square)):
            self._swing(place, square, by)
        elif bone:
            self._turn_held(self._picked(bone), by)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip and self.plan:
            square = self.plan.square_at(QPointF(event.pos()))
            words = rule_sentence(self.plan.board.region_of(square)) if square else ""
            QToolTip.showText(event.globalPos(), "" if self.held else words, self)
            return True
        return super().viewportEvent(event)

    # The keys, and a screen reader's presses.

    @property
    def _cursor_square(self) -> Square | None:
        return None if isinstance(self.cursor_at, Bone) else self.cursor_at

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.refresh()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._press = None
        self.hold(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, attempt, held = key_of(event), self._playing, self.held
        square = self._cursor_square
        place = attempt.on(square) if attempt and square else None
        if not attempt or event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier:
            event.ignore()
        elif key in _ARROWS:
            self._move_cursor(attempt, *_ARROWS[Qt.Key(key)])
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            if not event.isAutoRepeat():
                self._enter(attempt)
        elif key == Qt.Key.Key_T and held:
            self._turn_held(held)
            self._say_held()
        elif key == Qt.Key.Key_T and place:
            self.changed.emit(attempt.lay(place.turned()))
        elif key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace) and held:
            self._let_go(None)
        elif key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace) and place:
            self.changed.emit(attempt.take_off(place.bone))
        elif key == Qt.Key.Key_B:
            self.services.announce(bones_sentence(attempt))
        elif key == Qt.Key.Key_Escape and held:
            self._press = None
            self.cursor_at = self.cursor_at if attempt.place_of(held.bone) else held.bone
            self.hold(None)
        else:
            event.ignore()

    def _move_cursor(self, attempt: Attempt, down: int, across: int) -> None:
        squares, at, left = attempt.board.squares, self.cursor_at, attempt.left
        if self.held and not self.held.hovers:
            self._pick_up(self.held.bone)
        elif square := self._cursor_square:
            onward = _next_square(squares, square, down, across)
            to_rack = down > 0 and left and not self.held
            self._go_to(onward or (left[0] if to_rack else square))
        elif down < 0 or not left:
            self._go_to(squares[-1])
        elif isinstance(at, Bone) and at in left:
            self._go_to(left[(left.index(at) + across) % len(left)])
        else:
            self._go_to(left[0])

    def _go_to(self, at: Square | Bone) -> None:
        assert self.attempt and self.plan
        self.cursor_at = at
        if isinstance(at, Bone):
            self.refresh()
            self.services.announce(_("Bone {bone}").format(bone=at))
        elif held := self.held:
            aim = self.plan.covering(self.attempt, held.bone, held.angle, at)
            self.hold(replace(held, aim=aim, at=None, hovers=True))
            self._say_held()
        else:
            self.refresh()
            self.services.announce(square_sentence(self.attempt, at))

    def _enter(self, attempt: Attempt) -> None:
        at, held = self.cursor_at, self.held
        if held and held.aim:
            self._let_go(held.aim)
            if self.attempt and self.attempt.left:
                self.cursor_at = self.attempt.left[0]
                self.refresh()
        elif held:
            self._pick_up(held.bone)
        elif isinstance(at, Bone) and at in attempt.left:
            self._pick_up(at)
        elif (square := self._cursor_square) and (place := attempt.on(square)):
            self._pick_up(place.bone)
        else:
            self._go_to(attempt.left[0] if attempt.left else attempt.board.squares[0])

    def _pick_up(self, bone: Bone) -> None:
        """It hovers where it lay, or else over the first square that is marked or empty."""
        if not (attempt := self._playing):
            return
        place, squares = attempt.place_of(bone), (*self.pointers.squares, *attempt.board.squares)
        self.held = self._picked(bone)
        if place:
            self.held = replace(self.held, angle=angle_of(place))
        self._go_to(place.high if place else next(each for each in squares if not attempt.on(each)))

    def _say_held(self) -> None:
        if self.attempt and self.held and (aim := self.held.aim):
            regions = dict.fromkeys(map(self.attempt.board.region_of, (aim.high, aim.low)))
            self.services.announce(" ".join([place_sentence(aim), *map(rule_sentence, regions)]))

    def _press_square(self, square: Square) -> None:
        if attempt := self._playing:
            self._go_to(square)
            if self.held or attempt.on(square):
                self._enter(attempt)

    def _describe(self) -> None:
        attempt, plan, parts = self.attempt, self.plan, []
        if attempt and plan:
            for bone in attempt.left:
                name = _("Bone {bone}").format(bone=bone)
                parts.append(Part(name, plan.in_rack(bone).box, partial(self._pick_up, bone)))
            for square in attempt.board.squares:
                name = square_sentence(attempt, square)
                parts.append(Part(name, plan.box_of(square), partial(self._press_square, square)))
        self._overlay.show_parts(parts)


def _do(action: Callable[[], object]) -> None:
    action()


def _next_square(squares: tuple[Square, ...], at: Square, down: int, across: int) -> Square | None:
    """The nearest in that direction, across any gap, so that every island can be reached."""

    def offsets(square: Square) -> tuple[int, int]:
        rows, columns = square[0] - at[0], square[1] - at[1]
        return abs(rows * across + columns * down), rows * down + columns * across

    return min((each for each in squares if offsets(each)[1] > 0), key=offsets, default=None)

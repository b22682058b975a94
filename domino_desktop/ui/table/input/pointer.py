"""The table by mouse or touch: tells a click from a drag, and finds what lies under it."""

from collections.abc import Callable

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtWidgets import QApplication

from domino_desktop.engine.bones import Bone
from domino_desktop.engine.moves import Lay, Play
from domino_desktop.ui.art.theme import TARGET
from domino_desktop.ui.table.drag_state import end_near, ways_on
from domino_desktop.ui.table.guides import choice_boxes
from domino_desktop.ui.table.input.carrying import Carrying
from domino_desktop.ui.table.input.move_input import MoveInput
from domino_desktop.ui.table.input.zooming import Zooming
from domino_desktop.ui.table.scene import TableScene
from domino_desktop.ui.table.zoom_buttons import ZoomStep, zoom_boxes


class Pointer:
    def __init__(
        self,
        scene: TableScene,
        move_input: MoveInput,
        zooming: Zooming,
        lifted: Callable[[], object],
    ) -> None:
        self._scene, self._move_input, self._lifted = scene, move_input, lifted
        self._zooming, self._carrying = zooming, Carrying(scene, move_input)
        self._pressed: QPointF | None = None
        self._panned_to: QPointF | None = None
        self._bone: Bone | None = None
        self._offset = QPointF()
        self._dragging = self._second_click = False

    @property
    def carried(self) -> Bone | None:
        drag = self._scene.drag
        return drag.bone if self._dragging and drag and drag.loose else None

    def press(self, point: QPointF, *, second_click: bool = False) -> None:
        self._pressed, self._bone = point, self.bone_at(point)
        self._dragging, self._second_click, self._panned_to = False, second_click, None
        if self._bone is not None:
            self._offset = self._scene.bones.spots[self._bone].pose.centre - point

    def press_other_button(self, point: QPointF) -> None:
        bone = self.bone_at(point)
        if bone is None or self._scene.drag:
            self._move_input.let_go()
        else:
            self._move_input.run.turn(bone)

    def move(self, point: QPointF) -> None:
        scene, drag = self._scene, self._scene.drag
        if self._pressed is not None and not self._dragging:
            self._start_drag(self._pressed, point)
        if self._panned_to is not None:
            self._zooming.pan(point - self._panned_to)
            self._panned_to = point
        elif self.carried is not None:
            # The bone slides under the pointer as it travels, so that the pointer is what aims.
            self._offset *= 0.85
            self._carrying.carry(point, self._offset)
        elif drag and drag.choice:
            self._move_input.aim(self._choice_at(point) or drag.aim)
        elif drag and not drag.loose:
            arm = end_near(scene.state, scene.plan, drag.bone, point)
            self._move_input.aim(
                next(iter(ways_on(scene.state, drag.bone, arm)), None) if arm else None
            )

    def release(self, point: QPointF) -> None:
        pressed, carried, dragged = self._pressed, self.carried, self._dragging
        self._pressed, self._dragging, self._panned_to = None, False, None
        if carried is not None:
            self._carrying.drop(point)
        elif pressed is not None and not dragged:
            self._click(pressed)

    def cancel(self) -> None:
        if self.carried is not None:
            self._move_input.let_go()
        self._pressed, self._dragging, self._panned_to = None, False, None

    def bone_at(self, point: QPointF) -> Bone | None:
        for bone in self._scene.order:
            pose = self._scene.bones.spots[bone].pose
            slack = pose.size * 0.07
            if pose.box.adjusted(-slack, -slack, slack, 2 * slack).contains(point):
                return bone
        return None

    def shape_at(self, point: QPointF) -> Qt.CursorShape:
        """A pointing hand where a click would do something, and an open one where it would pan."""
        state, plan = self._scene.state, self._scene.plan
        if self.carried is not None or self._panned_to is not None:
            return Qt.CursorShape.ClosedHandCursor
        finders = self._choice_at, self._ghost_at, self._fold_at, self._zoom_at, self._button_at
        on_bone = self.bone_at(point) is not None or self._placed_at(point) is not None
        usable = self._on_boneyard(point) and (state.turn is not None or state.boneyard_bones)
        if on_bone or usable or any(find(point) for find in finders):
            return Qt.CursorShape.PointingHandCursor
        pans = plan.clip and plan.clip.contains(point)
        return Qt.CursorShape.OpenHandCursor if pans else Qt.CursorShape.ArrowCursor

    def _start_drag(self, pressed: QPointF, point: QPointF) -> None:
        scene = self._scene
        if QLineF(point, pressed).length() < QApplication.startDragDistance():
            return
        if self._bone is not None and self._bone in scene.order:
            self._dragging = True
            self._carrying.lift(self._bone)
            self._lifted()
        elif scene.plan.clip and scene.plan.clip.contains(pressed):
            self._dragging, self._panned_to = True, pressed

    def _click(self, point: QPointF) -> None:
        if step := self._zoom_at(point):
            self._zooming.by(step.value)
        # The second click of a double click would draw again, or take what slid under the pointer.
        elif not self._second_click:
            self._first_click(point)

    def _first_click(self, point: QPointF) -> None:
        scene, move_input, drag = self._scene, self._move_input, self._scene.drag
        if way := self._choice_at(point):
            move_input.lay(way)
        elif self._bone is not None:
            if self._bone in scene.order:
                move_input.pick(self._bone)
        elif press := self._button_at(point):
            press()
        elif self._on_boneyard(point):
            move_input.use_boneyard()
        elif fold := self._fold_at(point):
            move_input.toggle(fold)
        elif scene.opened and not drag:
            move_input.open_only(None)
        elif not drag and (shown := self._ghost_at(point)):
            move_input.lay(shown)
        elif not drag and (placed := self._placed_at(point)):
            move_input.taken_back.emit(placed)
        elif arm := self._end_at(point):
            move_input.put_on(arm)
        elif drag:
            move_input.let_go()

    def _zoom_at(self, point: QPointF) -> ZoomStep | None:
        boxes = zoom_boxes(self._scene.plan, self._scene.settings)
        return next((step for step, box in boxes.items() if box.contains(point)), None)

    def _button_at(self, point: QPointF) -> Callable[[], object] | None:
        buttons = self._move_input.run.buttons()
        return next((press for _name, box, press in buttons if box.contains(point)), None)

    def _fold_at(self, point: QPointF) -> str:
        plan = self._scene.plan
        under = (spot for spot in plan.board.hotspots(plan.camera) if spot.box.contains(point))
        return next((spot.toggles for spot in under if spot.toggles), "")

    def _ghost_at(self, point: QPointF) -> Lay | None:
        """The move that a hint or a lesson shows there, if it may be made."""
        move, turn = self._scene.marks.move, self._scene.state.turn
        if turn and isinstance(move, Lay) and turn.check(move) is None:
            return move if self._scene.plan.preview(move).contains(point) else None
        return None

    def _placed_at(self, point: QPointF) -> Bone | None:
        """In a position that is being set up, the bone there."""
        spots = self._scene.bones.spots.items() if self._scene.state.is_setting_up else ()
        under = (key for key, spot in spots if spot.pose.contains(point))
        return next((key for key in under if isinstance(key, Bone)), None)

    def _on_boneyard(self, point: QPointF) -> bool:
        scene = self._scene
        return scene.state.boneyard is not None and scene.plan.boneyard.contains(point)

    def _end_at(self, point: QPointF) -> str | None:
        plan, state = self._scene.plan, self._scene.state
        if drag := self._scene.drag:
            return end_near(state, plan, drag.bone, point)
        arms = (end.arm for end in state.layout.ends if state.turn)
        return next(
            (arm for arm in arms if QLineF(point, plan.spot(arm)).length() < TARGET / 2), None
        )

    def _choice_at(self, point: QPointF) -> Play | None:
        drag = self._scene.drag
        if not drag or not drag.choice:
            return None
        boxes = zip(drag.choice, choice_boxes(self._scene.plan, drag.choice), strict=True)
        return next((way for way, box in boxes if box.contains(point)), None)

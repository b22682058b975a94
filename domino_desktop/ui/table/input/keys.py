"""The table by keyboard. Each step of the cursor is said aloud."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, Qt

from domino_desktop.text import _
from domino_desktop.text.events import move_words
from domino_desktop.ui.table.input import screen_reader
from domino_desktop.ui.table.input.move_input import MoveInput
from domino_desktop.ui.table.input.zooming import Zooming
from domino_desktop.ui.table.scene import GLIDE, TableScene
from domino_desktop.ui.table.zoom_buttons import ZoomStep

Key = Qt.Key
STEPS: dict[int, int] = {Key.Key_Left: -1, Key.Key_Up: -1, Key.Key_Right: 1, Key.Key_Down: 1}
CONFIRM = (Key.Key_Return, Key.Key_Enter, Key.Key_Space)
ZOOMS: dict[int, ZoomStep] = {
    Key.Key_Plus: ZoomStep.IN,
    Key.Key_Equal: ZoomStep.IN,
    Key.Key_Minus: ZoomStep.OUT,
}
RUN_KEYS = (Key.Key_R, Key.Key_T, Key.Key_L)
READING = (Key.Key_E, Key.Key_B)
REPEATING = (*STEPS, *ZOOMS)
"""Any other key acts once, however long it is held."""


class Keys:
    def __init__(
        self,
        scene: TableScene,
        move_input: MoveInput,
        zooming: Zooming,
        say: Callable[[str], object],
    ) -> None:
        self._scene, self._input, self._zooming, self._say = scene, move_input, zooming, say

    def handles(self, key: int) -> bool:
        scene, state = self._scene, self._scene.state
        if key == Key.Key_Escape:
            return bool(
                scene.drag or scene.opened or (scene.cursor is not None and not state.in_play)
            )
        if Key.Key_1 <= key < Key.Key_1 + state.rules.players:
            return state.is_setting_up and scene.cursor in range(len(scene.order))
        if key == Key.Key_0:
            return scene.plan.zoomed and not state.barred
        if key == Key.Key_F:
            return bool(self._folds())
        if key in RUN_KEYS:
            return self._input.run.rack is not None and scene.drag is None
        if key in CONFIRM:
            # Once the round is over, Enter is for what comes next, wherever the cursor is.
            looks = bool(state.boneyard_bones) and scene.cursor == len(scene.order)
            return state.turn is not None or (looks and key == Key.Key_Space)
        return key in (*STEPS, *ZOOMS, *READING, Key.Key_D)

    def press(self, key: int, *, shifted: bool) -> None:
        scene = self._scene
        if not self.handles(key):
            return
        if key == Key.Key_Escape:
            self._input.let_go() if scene.drag else self._input.open_only(None)
        elif key == Key.Key_D:
            self._use_boneyard()
        elif key == Key.Key_E:
            self._say(screen_reader.ends_sentence(scene.plan))
        elif key == Key.Key_B:
            self._say(screen_reader.hand_sentence(scene))
        elif key == Key.Key_F:
            self._open_next_fold()
        elif key in RUN_KEYS:
            self._plan_run(key)
        elif key in ZOOMS or key == Key.Key_0:
            self._zooming.by(ZOOMS.get(key, ZoomStep.ALL).value)
        elif Key.Key_1 <= key <= Key.Key_9:
            self._input.give(scene.order[scene.cursor or 0], key - Key.Key_1)
        else:
            self._choose(key, shifted=shifted)

    def pan(self, key: int) -> None:
        """An arrow key moves the view that way, by a third of itself."""
        room, sideways = self._scene.plan.chain, key in (Key.Key_Left, Key.Key_Right)
        way = QPointF(room.width(), 0) if sideways else QPointF(0, room.height())
        self._zooming.pan(way * (-STEPS[key] / 3), GLIDE * 0.6)

    def _choose(self, key: int, *, shifted: bool) -> None:
        scene = self._scene
        if scene.drag:
            self._with_bone(key)
        elif key in STEPS:
            self._step(STEPS[key], shifted=shifted)
        elif scene.cursor is None:
            self._step(0, shifted=False)
        elif scene.cursor == len(scene.order):
            self._use_boneyard()
        else:
            self._input.pick(scene.order[scene.cursor], aimed=True)
            self._tell_aim()

    def _plan_run(self, key: int) -> None:
        """The cursor stays with its bone."""
        scene, run = self._scene, self._input.run
        if key == Key.Key_L:
            run.lay()
        elif scene.cursor is None or scene.cursor == len(scene.order):
            self._step(1, shifted=False)
        else:
            bone = scene.order[scene.cursor]
            run.toggle(bone) if key == Key.Key_R else run.turn(bone)
            self._input.point_at(scene.order.index(bone))

    def _use_boneyard(self) -> None:
        self._input.use_boneyard()
        if self._scene.is_spread:
            self._say(screen_reader.boneyard_sentence(self._scene))

    def _folds(self) -> list[str]:
        plan = self._scene.plan
        toggles = (spot.toggles for spot in plan.board.hotspots(plan.camera))
        return list(dict.fromkeys(filter(None, toggles)))

    def _open_next_fold(self) -> None:
        folds = [*self._folds(), None]
        at = next((at for at, fold in enumerate(folds) if fold in self._scene.opened), -1)
        self._input.open_only(folds[at + 1])
        plan = self._scene.plan
        for spot in plan.board.hotspots(plan.camera):
            if spot.toggles == folds[at + 1]:
                self._say(spot.name)

    def _with_bone(self, key: int) -> None:
        drag = self._scene.drag
        if drag is None or not (lays := drag.choice or self._input.choices(drag.bone)):
            return
        if key in CONFIRM and drag.aim:
            self._input.lay(drag.aim)
            return
        at = lays.index(drag.aim) + STEPS.get(key, 0) if drag.aim in lays else 0
        self._input.aim(lays[at % len(lays)])
        self._tell_aim()

    def _tell_aim(self) -> None:
        drag = self._scene.drag
        if drag and drag.aim and not drag.settled:
            self._zooming.show(drag.aim)
            sentence = _("{move}. Enter lays it, and the arrow keys try another way.")
            state = self._scene.state
            self._say(sentence.format(move=move_words(drag.aim, state.names, state.layout)))

    def _step(self, step: int, *, shifted: bool) -> None:
        scene, order, cursor = self._scene, self._scene.order, self._scene.cursor
        places = len(order) + (scene.state.boneyard is not None)
        if not places:
            return
        if cursor is None:
            turn = None if scene.state.unaided else scene.state.turn
            fitting = (at for at, bone in enumerate(order) if turn is None or turn.lays(bone))
            hinted = self._input.hinted_place
            cursor = next(fitting, places - 1) if hinted is None else hinted
        elif shifted and cursor < len(order):
            bone = order[cursor]
            self._input.shift(bone, cursor + step)
            cursor = scene.order.index(bone)
        else:
            cursor = (cursor + step) % places
        self._input.point_at(cursor)
        if cursor < len(order):
            self._say(screen_reader.bone_sentence(scene.state, scene.order[cursor]))
        else:
            self._say(screen_reader.boneyard_sentence(scene))

"""The table by keyboard. Each step of the cursor is said aloud."""

from collections.abc import Callable

from PySide6.QtCore import Qt

from domino_desktop.text import _
from domino_desktop.text.moves import move_words
from domino_desktop.ui.table.input import screen_reader
from domino_desktop.ui.table.input.move_input import MoveInput
from domino_desktop.ui.table.scene import TableScene

Key = Qt.Key
STEPS: dict[int, int] = {Key.Key_Left: -1, Key.Key_Up: -1, Key.Key_Right: 1, Key.Key_Down: 1}
CONFIRM = (Key.Key_Return, Key.Key_Enter, Key.Key_Space)


class Keys:
    def __init__(
        self, scene: TableScene, move_input: MoveInput, say: Callable[[str], object]
    ) -> None:
        self._scene, self._move_input, self._say = scene, move_input, say

    def handles(self, key: int) -> bool:
        scene = self._scene
        if key == Key.Key_Escape:
            return scene.drag is not None
        if Key.Key_1 <= key < Key.Key_1 + scene.state.rules.players:
            return scene.state.is_setting_up and scene.cursor in range(len(scene.order))
        if key in CONFIRM:
            return scene.state.turn is not None
        return key in (*STEPS, Key.Key_D, Key.Key_E, Key.Key_B)

    def press(self, key: int, *, shifted: bool) -> None:
        scene = self._scene
        if not self.handles(key):
            return
        if key == Key.Key_Escape:
            self._move_input.let_go()
        elif key == Key.Key_D:
            self._move_input.draw()
        elif key == Key.Key_E:
            self._say(screen_reader.ends_sentence(scene.state))
        elif key == Key.Key_B:
            self._say(screen_reader.hand_sentence(scene))
        elif Key.Key_1 <= key <= Key.Key_4:
            self._move_input.give(scene.order[scene.cursor or 0], key - Key.Key_1)
        elif scene.drag:
            self._with_bone(key)
        elif key in STEPS:
            self._step(STEPS[key], shifted=shifted)
        elif scene.cursor is None:
            self._step(0, shifted=False)
        elif scene.cursor == len(scene.order):
            self._move_input.draw()
        else:
            self._move_input.pick(scene.order[scene.cursor], aimed=True)
            self._say_aim()

    def _with_bone(self, key: int) -> None:
        drag, turn = self._scene.drag, self._scene.state.turn
        if drag is None or turn is None or not (lays := turn.lays(drag.bone)):
            return
        if key in CONFIRM and drag.aim:
            self._move_input.lay(drag.aim)
            return
        lays = drag.choice or lays
        at = lays.index(drag.aim) + STEPS.get(key, 0) if drag.aim in lays else 0
        self._move_input.aim(lays[at % len(lays)])
        self._say_aim()

    def _say_aim(self) -> None:
        drag, turn = self._scene.drag, self._scene.state.turn
        if drag and drag.aim and turn and len(turn.lays(drag.bone)) > 1:
            sentence = _("{move}. Enter lays it, and the arrow keys try another way.")
            self._say(sentence.format(move=move_words(drag.aim)))

    def _step(self, step: int, *, shifted: bool) -> None:
        scene, order = self._scene, self._scene.order
        places = max(1, len(order) + (scene.state.boneyard is not None))
        if scene.cursor is None:
            turn = scene.state.turn
            fitting = (at for at, bone in enumerate(order) if turn is None or turn.lays(bone))
            scene.cursor = next(fitting, places - 1)
        elif shifted and scene.cursor < len(order):
            bone = order[scene.cursor]
            self._move_input.shift(bone, scene.cursor + step)
            scene.cursor = scene.order.index(bone)
        else:
            scene.cursor = (scene.cursor + step) % places
        scene.alert = ""
        scene.refresh()
        if scene.cursor < len(scene.order):
            self._say(screen_reader.bone_sentence(scene.state, scene.order[scene.cursor]))
        else:
            self._say(screen_reader.boneyard_sentence(scene.state))

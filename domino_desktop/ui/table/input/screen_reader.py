"""The table for a screen reader. Scene items are not in its tree, so unseen buttons lie on them."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtWidgets import QPushButton, QWidget

from domino_desktop.engine.bones import Bone
from domino_desktop.text import _
from domino_desktop.text.moves import bones_words, end_sentence, way_words
from domino_desktop.ui.table.furniture import boneyard_words
from domino_desktop.ui.table.guides import choice_boxes
from domino_desktop.ui.table.input.move_input import MoveInput
from domino_desktop.ui.table.scene import TableScene
from domino_desktop.ui.table.table_state import TableState


class Part(NamedTuple):
    name: str
    box: QRectF
    action: Callable[[], object] | None = None


def bone_sentence(state: TableState, bone: Bone) -> str:
    if state.turn is None:
        return _("Bone {bone}").format(bone=bone)
    fits = state.turn.lays(bone)
    return (_("Bone {bone}, playable") if fits else _("Bone {bone}, does not fit")).format(
        bone=bone
    )


def boneyard_sentence(state: TableState) -> str:
    return _("Boneyard: {bones}").format(bones=boneyard_words(state))


def hand_sentence(scene: TableScene) -> str:
    bones = (bone_sentence(scene.state, bone) + "." for bone in scene.order)
    return " ".join((bones_words(scene.state.seats[0].size) + ".", *bones))


def ends_sentence(state: TableState) -> str:
    ends = [end_sentence(state.rules, end) for end in state.layout.ends]
    return " ".join((*ends, state.count)).strip() or _("No bone is laid yet.")


def _parts(scene: TableScene, move_input: MoveInput) -> Iterator[Part]:
    state, plan = scene.state, scene.plan
    yield Part(scene.alert or state.prompt or state.count, plan.prompt)
    for bone in scene.order:
        box = scene.bones.spots[bone].pose.box
        yield Part(bone_sentence(state, bone), box, partial(move_input.pick, bone))
    for end in state.layout.ends:
        box = QRectF(0, 0, plan.size, plan.size)
        box.moveCenter(plan.spot(end.arm))
        yield Part(end_sentence(state.rules, end), box, partial(move_input.put_on, end.arm))
    if scene.drag and (ways := scene.drag.choice):
        for way, box in zip(ways, choice_boxes(plan, ways), strict=True):
            yield Part(way_words(state.rules, way), box, partial(move_input.lay, way))
    if state.boneyard is not None:
        yield Part(boneyard_sentence(state), plan.boneyard, move_input.draw)
    for seat, station in zip(state.seats, plan.stations, strict=True):
        shown = map(str, seat.bones or ()) if seat is not state.seats[0] else ()
        facts = filter(None, (bones_words(seat.size), seat.note, *shown))
        yield Part(f"{seat.name}: {', '.join(facts)}", station.plate)


class Overlay:
    def __init__(self, view: QWidget, act: Callable[[Callable[[], object]], None]) -> None:
        self._view, self._act = view, act
        self._buttons: list[QPushButton] = []
        self._parts: list[Part] = []

    def follow(self, scene: TableScene, move_input: MoveInput) -> None:
        self._parts = [part for part in _parts(scene, move_input) if part.name]
        while len(self._buttons) < len(self._parts):
            self._buttons.append(self._button(len(self._buttons)))
        while len(self._buttons) > len(self._parts):
            gone = self._buttons.pop()
            gone.setAccessibleName("")
            gone.hide()
            gone.deleteLater()
        for button, part in zip(self._buttons, self._parts, strict=True):
            button.setAccessibleName(part.name)
            button.setGeometry(part.box.toRect())
            button.setEnabled(part.action is not None and scene.state.turn is not None)
            button.show()

    def _button(self, index: int) -> QPushButton:
        button = QPushButton(self._view)
        button.setProperty("role", "unseen")
        button.setUpdatesEnabled(False)
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        button.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        button.clicked.connect(lambda: self._press(index))
        return button

    def _press(self, index: int) -> None:
        if index < len(self._parts) and (action := self._parts[index].action):
            self._act(action)

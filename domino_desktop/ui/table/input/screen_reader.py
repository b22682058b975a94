"""The table for a screen reader. Scene items are not in its tree, so unseen buttons lie on them."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtWidgets import QPushButton, QWidget

from domino_desktop.engine.bones import Bone
from domino_desktop.engine.layout import End
from domino_desktop.text import _
from domino_desktop.text.ends import end_sentence, lacks_words, way_words
from domino_desktop.text.words import bones_words, pips_words, points_words
from domino_desktop.ui.table.boneyard import boneyard_words
from domino_desktop.ui.table.drag_state import question_for
from domino_desktop.ui.table.end_badges import badge_box
from domino_desktop.ui.table.guides import choice_boxes
from domino_desktop.ui.table.input.move_input import MoveInput
from domino_desktop.ui.table.input.run_input import run_sentence
from domino_desktop.ui.table.input.zooming import Zooming
from domino_desktop.ui.table.scene import TableScene
from domino_desktop.ui.table.table_plan import TablePlan
from domino_desktop.ui.table.table_state import Seat, TableState
from domino_desktop.ui.table.zoom_buttons import zoom_boxes


class Part(NamedTuple):
    name: str
    box: QRectF
    action: Callable[[], object] | None = None
    needs_turn: bool = True


def bone_sentence(state: TableState, bone: Bone) -> str:
    if state.turn is None or state.unaided:
        return _("Bone {bone}").format(bone=bone)
    fits = state.turn.lays(bone)
    if fits and state.rules.is_matador(bone):
        return _("Bone {bone}, a matador, playable").format(bone=bone)
    return (_("Bone {bone}, playable") if fits else _("Bone {bone}, does not fit")).format(
        bone=bone
    )


def boneyard_sentence(scene: TableScene) -> str:
    state = scene.state
    shown = sorted(state.boneyard_bones, reverse=True) if scene.is_spread else ()
    words = ", ".join(map(str, shown)) or boneyard_words(state)
    return _("Boneyard: {bones}").format(bones=words) if words else _("Boneyard")


def seat_sentence(state: TableState, seat: Seat) -> str:
    facts = [bones_words(seat.size), _("Partner") * seat.is_partner, seat.note]
    if seat.score is not None:
        facts.append(points_words(seat.score))
    if seat.lacks:
        facts.append(lacks_words(seat.lacks))
    if seat is not state.seats[0]:
        facts += map(str, seat.bones or ())
    if seat.running_count:
        facts.append(pips_words(seat.running_count[-1]))
    return f"{seat.name}: {', '.join(filter(None, facts))}"


def _end_words(state: TableState, end: End) -> str:
    closed = "" if state.is_open(end.arm) else _("You can’t play there now.")
    return f"{end_sentence(end, state.names, state.layout)} {closed}".strip()


def hand_sentence(scene: TableScene) -> str:
    """Your own bones, and then each other seat's: their number, and their faces if they are up."""
    state, (own, *others) = scene.state, scene.state.seats
    parts = (
        bones_words(own.size),
        *(bone_sentence(state, bone) for bone in scene.order),
        *(seat_sentence(state, seat) for seat in others),
    )
    return " ".join(f"{part}." for part in parts)


def ends_sentence(plan: TablePlan) -> str:
    state = plan.board.state
    facts = [spot.name for spot in plan.board.hotspots(plan.camera) if not spot.toggles]
    open_first = sorted(state.layout.ends, key=lambda end: not state.is_open(end.arm))
    ends = dict.fromkeys(_end_words(state, end) for end in open_first)
    return " ".join((*facts, *ends, state.count)).strip() or _("No bone is laid yet.")


def _parts(scene: TableScene, move_input: MoveInput, zooming: Zooming) -> Iterator[Part]:
    state, plan = scene.state, scene.plan
    caption = scene.alert or question_for(state, scene.drag) or state.prompt or state.count
    yield Part(caption, plan.prompt)
    for bone in scene.order:
        box = scene.bones.spots[bone].pose.box
        yield Part(bone_sentence(state, bone), box, partial(move_input.pick, bone))
    if rack := move_input.run.rack:
        yield Part(run_sentence(rack.run), rack.start)
    for name, box, press in move_input.run.buttons():
        yield Part(name, box, press, needs_turn=False)
    for end in state.layout.ends:
        yield Part(
            _end_words(state, end), badge_box(plan, end), partial(move_input.put_on, end.arm)
        )
    if scene.drag and (ways := scene.drag.choice):
        for way, box in zip(ways, choice_boxes(plan, ways), strict=True):
            yield Part(way_words(state.rules, way), box, partial(move_input.lay, way))
    if state.boneyard is not None:
        draws = not state.boneyard_bones
        yield Part(boneyard_sentence(scene), plan.boneyard, move_input.use_boneyard, draws)
    for seat, area in zip(state.seats, plan.seat_areas, strict=True):
        yield Part(seat_sentence(state, seat), area.plate)
    for spot in plan.board.hotspots(plan.camera):
        toggle = partial(move_input.toggle, spot.toggles) if spot.toggles else None
        yield Part(spot.name, spot.box, toggle, needs_turn=False)
    for step, box in zoom_boxes(plan, scene.settings).items():
        yield Part(step.words, box, partial(zooming.by, step.value), needs_turn=False)


class Overlay:
    def __init__(self, view: QWidget, act: Callable[[Callable[[], object]], None]) -> None:
        self._view, self._act = view, act
        self._buttons: list[QPushButton] = []
        self._parts: list[Part] = []

    def follow(self, scene: TableScene, move_input: MoveInput, zooming: Zooming) -> None:
        parts = [part for part in _parts(scene, move_input, zooming) if part.name]
        self.show_parts(parts, has_turn=scene.state.turn is not None)

    def show_parts(self, parts: list[Part], *, has_turn: bool = True) -> None:
        self._parts = parts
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
            usable = has_turn or not part.needs_turn
            button.setEnabled(part.action is not None and usable)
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

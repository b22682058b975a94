"""Turns picking up, aiming and putting down into moves. Mouse, keys and screen readers share it.

It alone changes the scene's drag, cursor and alert.
"""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from domino_desktop.engine.bones import Bone
from domino_desktop.engine.legality import Cause, Refusal
from domino_desktop.engine.moves import Draw, Lay, Move, Play
from domino_desktop.text import _
from domino_desktop.text.refusals import refusal_sentence
from domino_desktop.ui.table.boneyard import SPREAD_BONEYARD
from domino_desktop.ui.table.drag_state import DragState, real_choices, ways_on
from domino_desktop.ui.table.input.run_input import RunInput
from domino_desktop.ui.table.scene import GLIDE, TableScene
from domino_desktop.ui.table.table_state import TableState


class MoveInput(QObject):
    chosen = Signal(object)
    """A legal move."""
    given = Signal(object, int)
    """A loose bone, and the seat that it is given to."""
    taken_back = Signal(object)
    """A bone that was set up, and is to be loose again."""
    refused = Signal(str)
    misplaced = Signal(object)
    """A bone that was tried where the rules do not allow it."""
    hand_reordered = Signal()
    """The player moved a bone within the hand."""
    changed = Signal()

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self._scene = scene
        self.run = RunInput(scene)
        self.run.refused.connect(self.refuse)
        self.run.changed.connect(self.let_go)

    def prepare_for(self, state: TableState, *, carrying: bool) -> None:
        """Before a new state is shown. Only a bone that is still in the fingers stays held."""
        scene = self._scene
        kept = scene.drag if carrying and scene.drag and scene.drag.bone in state.hand else None
        scene.drag, scene.alert = kept and replace(kept, aim=None), ""
        if scene.cursor is not None:
            # When the last bone of the row is played, the cursor must not slip onto the boneyard.
            on_boneyard = scene.cursor == len(scene.order) and state.boneyard is not None
            last = len(state.hand) - (not on_boneyard)
            scene.cursor = min(scene.cursor, last) if last >= 0 and state.in_play else None

    def forget_cursor(self) -> None:
        self._scene.cursor = None

    @property
    def hinted_place(self) -> int | None:
        """The cursor's place for the move that a hint shows."""
        scene, marks = self._scene, self._scene.marks
        if marks.warning or marks.pending or marks.better:
            return None
        if isinstance(marks.move, Lay) and marks.move.bone in scene.order:
            return scene.order.index(marks.move.bone)
        return len(scene.order) if isinstance(marks.move, Draw) else None

    def follow_hint(self, *, by_key: bool = False) -> None:
        """So that Enter makes the move. A player who uses no keys is shown no cursor."""
        uses_keys = by_key or self._scene.cursor is not None
        if uses_keys and (place := self.hinted_place) is not None:
            drag = self._scene.drag
            if by_key and drag and not (drag.loose or drag.settled):
                # Enter would lay the bone that waits for an end, whatever the hint says.
                self.let_go()
            self.point_at(place)

    def follow_draw(self, before: TableState) -> None:
        """The cursor goes to a bone that has just been drawn, if it can be played."""
        scene, turn = self._scene, self._scene.state.turn
        if scene.cursor is not None and turn and not scene.state.unaided:
            for place, bone in enumerate(scene.order):
                if bone not in before.hand and turn.lays(bone):
                    self.point_at(place)

    def point_at(self, place: int) -> None:
        self._scene.cursor, self._scene.alert = place, ""
        self._scene.refresh()

    def choices(self, bone: Bone) -> tuple[Lay, ...]:
        """The ways of laying a bone that differ in what they lead to."""
        scene = self._scene
        lays = scene.state.turn.lays(bone) if scene.state.turn else ()
        return real_choices(scene.plan, lays, scene.marks.move)

    def pick(self, bone: Bone, *, aimed: bool = False) -> None:
        """Plays a bone that leaves no choice, or else holds it for the player to say where.

        One that is `aimed` by the keys goes where a hint shows it.
        """
        scene = self._scene
        if scene.drag and scene.drag.bone == bone:
            self.let_go()
        elif refusal := self._refusal(bone, None):
            if not self.run.takes_click(bone):
                self._refuse(refusal, bone)
        else:
            lays = self.choices(bone)
            arms = {getattr(lay, "arm", "") for lay in lays}
            is_hinted = aimed and self.hinted_place is not None and scene.marks.move in lays
            if len(lays) == 1 or is_hinted:
                self._scene.drag = None
                self.lay(next((lay for lay in lays if lay == scene.marks.move), lays[0]))
                return
            self._hold(DragState(bone, aim=lays[0] if aimed else None))
            if len(arms) == 1:
                self.put_on(arms.pop())

    def put_on(self, arm: str) -> None:
        drag = self._scene.drag
        if drag is None:
            self.refuse(_("Choose a bone from your hand first."))
        elif refusal := self._refusal(drag.bone, arm):
            self._refuse(refusal, drag.bone)
        elif len(ways := self._choices_on(drag.bone, arm)) == 1:
            self.lay(ways[0])
        else:
            first = drag.aim if drag.aim and drag.aim in ways and not drag.loose else ways[0]
            self._hold(DragState(drag.bone, aim=first, choice=ways))

    def aim(self, move: Lay | None) -> None:
        drag = self._scene.drag
        if drag and drag.aim != move:
            self._scene.drag = replace(drag, aim=move)
            self._scene.refresh_guides()

    def lay(self, move: Lay) -> None:
        """The move may have been offered in an earlier state, so it is checked again."""
        drag, turn = self._scene.drag, self._scene.state.turn
        if refusal := turn.check(move) if turn else self._not_now():
            self._refuse(refusal)
            return
        self.run.keep_hint(move)
        self._scene.drag = DragState(move.bone, loose=bool(drag and drag.loose), settled=True)
        self._choose(move)

    def draw(self) -> None:
        turn = self._scene.state.turn
        if refusal := turn.check(Draw()) if turn else self._not_now():
            self._refuse(refusal)
        else:
            self._hold(None)
            self._choose(Draw())

    def use_boneyard(self) -> None:
        """Draws or, once the round is over, turns it up and down again."""
        if self._scene.state.boneyard_bones:
            self.toggle(SPREAD_BONEYARD)
        else:
            self.draw()

    def toggle(self, name: str) -> None:
        self.open_only(None if name in self._scene.opened else name)

    def open_only(self, name: str | None) -> None:
        """Unfolds the boneyard or a part of the board, and folds any other."""
        if name is None and not self._scene.state.in_play:
            # Enter is wanted for the next round again.
            self._scene.cursor = None
        self._scene.set_opened(frozenset(filter(None, [name])))
        self.changed.emit()

    def give(self, bone: Bone, seat: int) -> None:
        self.given.emit(bone, seat)

    def lift(self, bone: Bone) -> None:
        self._hold(DragState(bone, loose=True))

    def let_go(self) -> None:
        self._hold(None)

    def shift(self, bone: Bone, place: int, *, tell: bool = True) -> None:
        order = self._scene.order
        if bone in self.run.bones:
            self.run.move(bone, place)
        elif len(self.run.bones) <= place < len(order) and order[place] != bone:
            order.remove(bone)
            order.insert(place, bone)
            if tell:
                self.hand_reordered.emit()
            self._scene.refresh()
            self.changed.emit()

    def refuse_if_unplayable(self, bone: Bone) -> bool:
        if refusal := self._refusal(bone, None):
            self._refuse(refusal, bone)
        return refusal is not None

    def refuse(self, why: str) -> None:
        self._hold(None, why)
        self.refused.emit(why)

    def _choices_on(self, bone: Bone, arm: str) -> tuple[Play, ...]:
        scene = self._scene
        return real_choices(scene.plan, ways_on(scene.state, bone, arm), scene.marks.move)

    def _refusal(self, bone: Bone, arm: str | None) -> Refusal | None:
        turn = self._scene.state.turn
        return turn.check_bone(bone, arm) if turn else self._not_now()

    def _not_now(self) -> Refusal:
        return Refusal(Cause.OUT_OF_TURN if self._scene.state.in_play else Cause.ROUND_OVER)

    def _refuse(self, refusal: Refusal, tried: Bone | None = None) -> None:
        state = self._scene.state
        if tried is not None and state.turn:
            self.misplaced.emit(tried)
        if state.turn is None and state.barred:
            self.refuse(state.barred)
        else:
            self.refuse(refusal_sentence(refusal, state.rules, state.names))

    def _choose(self, move: Move) -> None:
        self._scene.alert = ""
        self.chosen.emit(move)

    def _hold(self, drag: DragState | None, alert: str = "") -> None:
        self._scene.drag, self._scene.alert = drag, alert
        self._scene.refresh(GLIDE * 0.7)
        self.changed.emit()

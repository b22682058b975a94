"""Turns picking up, aiming and putting down into moves. Mouse, keys and screen readers share it."""

from dataclasses import replace

from PySide6.QtCore import QObject, QPointF, Signal

from domino_desktop.engine.bones import Bone
from domino_desktop.engine.legality import Cause, Refusal
from domino_desktop.engine.moves import Arm, Draw, Lay, Move
from domino_desktop.text import _
from domino_desktop.text.refusals import refusal_sentence
from domino_desktop.ui.table.bone_item import Pose
from domino_desktop.ui.table.bones import IN_THE_AIR
from domino_desktop.ui.table.input.drag_state import DragState, end_near, ways_on
from domino_desktop.ui.table.scene import GLIDE, TableScene


class MoveInput(QObject):
    chosen = Signal(object)
    """A legal move."""
    given = Signal(object, int)
    """A loose bone, and the seat that it is given to."""
    taken_back = Signal(object)
    """A bone that was set up, and is to be loose again."""
    refused = Signal(str)
    arranged = Signal()
    """The player moved a bone within the hand."""
    changed = Signal()

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self._scene = scene
        self._carried = Pose(0, 0, 1)
        self._lifted_from = 0

    def pick(self, bone: Bone, *, aimed: bool = False) -> None:
        """Plays a bone that fits one way, and otherwise holds it for the player to say where."""
        scene = self._scene
        if scene.drag and scene.drag.bone == bone:
            self.let_go()
        elif refusal := self._refusal(bone, None):
            self._refuse(refusal)
        else:
            assert scene.state.turn
            lays, ends = scene.state.turn.lays(bone), scene.state.layout.ends
            arms = [end.arm for end in ends if ways_on(scene.state, bone, end.arm)]
            self._hold(DragState(bone, aim=lays[0] if aimed else None))
            if len(lays) == 1:
                self.lay(lays[0])
            elif len(arms) == 1:
                self.put_on(arms[0])

    def put_on(self, arm: Arm) -> None:
        drag = self._scene.drag
        if drag is None:
            self.refuse(_("Choose a bone from your hand first."))
        elif refusal := self._refusal(drag.bone, arm):
            self._refuse(refusal)
        elif len(ways := ways_on(self._scene.state, drag.bone, arm)) == 1:
            self.lay(ways[0])
        else:
            self._hold(DragState(drag.bone, aim=ways[0], choice=ways))

    def aim(self, move: Lay | None) -> None:
        drag = self._scene.drag
        if drag and drag.aim != move:
            self._scene.drag = replace(drag, aim=move)
            self._scene.refresh_guides()

    def lay(self, move: Lay) -> None:
        drag = self._scene.drag
        self._scene.drag = DragState(move.bone, loose=bool(drag and drag.loose), aim=move)
        self._choose(move)

    def draw(self) -> None:
        turn = self._scene.state.turn
        if refusal := turn.check(Draw()) if turn else self._not_now():
            self._refuse(refusal)
        else:
            self._hold(None)
            self._choose(Draw())

    def give(self, bone: Bone, seat: int) -> None:
        self.given.emit(bone, seat)

    def let_go(self) -> None:
        self._hold(None)

    def lift(self, bone: Bone) -> None:
        scene = self._scene
        item = scene.bones.items[bone]
        self._lifted_from = scene.order.index(bone)
        self._hold(DragState(bone, loose=True))
        scene.motion.drop(item)
        item.setZValue(2 * IN_THE_AIR)
        self._carried = item.pose._replace(size=item.pose.size * 1.08, lift=1)

    def carry(self, point: QPointF, offset: QPointF) -> None:
        """Near an end that takes it, the bone turns to lie as it would there."""
        scene, drag = self._scene, self._scene.drag
        assert drag
        item, aim = scene.bones.items[drag.bone], self._aim_at(drag.bone, point)
        if aim != drag.aim:
            self.aim(aim)
        goal = self._carried
        if aim and scene.state.layout.laid:
            place = scene.plan.preview(aim)
            laid = scene.state.layout.lay(scene.state.rules, aim).laid[-1]
            turned = 180 * (laid.inner != drag.bone.high) - 90 * laid.crosswise
            goal = goal._replace(size=place.size * 1.1, angle=place.angle + turned)
        at = {"x": point.x() + offset.x(), "y": point.y() + offset.y()}
        start, goal = item.pose._replace(**at), goal._replace(**at)
        item.set_pose(goal if scene.settings.reduced_motion else start.toward(goal, 0.2))
        if not scene.settings.reduced_motion:
            scene.motion.run(
                item, lambda share: item.set_pose(start.toward(goal, 0.2 + 0.8 * share)), 0.1
            )
        if not scene.plan.tray.contains(point):
            self.shift(drag.bone, self._lifted_from, tell=False)
        elif not scene.state.is_setting_up:
            hand = scene.plan.stations[0].poses
            gaps = [(pose.centre - point).manhattanLength() for pose in hand]
            self.shift(drag.bone, gaps.index(min(gaps)), tell=False)

    def drop(self, point: QPointF) -> None:
        scene, drag = self._scene, self._scene.drag
        assert drag
        scene.motion.drop(scene.bones.items[drag.bone])
        arm = end_near(scene.state, scene.plan, drag.bone, point)
        plates = [station.plate.contains(point) for station in scene.plan.stations[1:]]
        if scene.state.is_setting_up and any(plates):
            self.give(drag.bone, plates.index(True))
        elif point.y() >= scene.plan.tray.top():
            if scene.settings.sort_hand and scene.order != sorted(scene.order, reverse=True):
                self.arranged.emit()
            self.let_go()
        elif self._is_mid_chain(point) and not (arm and ways_on(scene.state, drag.bone, arm)):
            self.refuse(_("Only the open ends take bones."))
        elif arm is not None:
            self.put_on(arm)
        elif refusal := self._refusal(drag.bone, None):
            self._refuse(refusal)
        elif aim := self._aim_at(drag.bone, point):
            self.lay(aim)
        else:
            self.refuse(_("Drop the bone on an end that lights up."))

    def shift(self, bone: Bone, place: int, *, tell: bool = True) -> None:
        order = self._scene.order
        if 0 <= place < len(order) and order[place] != bone:
            order.remove(bone)
            order.insert(place, bone)
            if tell:
                self.arranged.emit()
            self._scene.refresh()
            self.changed.emit()

    def refuse(self, why: str) -> None:
        self._hold(None, why)
        self.refused.emit(why)

    def _is_mid_chain(self, point: QPointF) -> bool:
        state, plan = self._scene.state, self._scene.plan
        tips = {end.at for end in state.layout.ends}
        inner = (place for at, place in enumerate(plan.arrangement.places) if at not in tips)
        return bool(state.turn) and any(plan.pose_at(each).box.contains(point) for each in inner)

    def _aim_at(self, bone: Bone, point: QPointF) -> Lay | None:
        state, plan = self._scene.state, self._scene.plan
        if state.is_setting_up and point.y() < plan.chain.top():
            return None
        if state.turn and not state.layout.laid and point.y() < plan.tray.top():
            return next(iter(state.turn.lays(bone)), None)
        arm = end_near(state, plan, bone, point)
        return next(iter(ways_on(state, bone, arm)), None) if arm else None

    def _refusal(self, bone: Bone, arm: Arm | None) -> Refusal | None:
        turn = self._scene.state.turn
        return turn.check_bone(bone, arm) if turn else self._not_now()

    def _not_now(self) -> Refusal:
        return Refusal(Cause.OUT_OF_TURN if self._scene.state.in_play else Cause.ROUND_OVER)

    def _refuse(self, refusal: Refusal) -> None:
        state = self._scene.state
        if state.turn is None and state.barred:
            self.refuse(state.barred)
        else:
            self.refuse(refusal_sentence(refusal, state.rules))

    def _choose(self, move: Move) -> None:
        self._scene.alert = ""
        self.chosen.emit(move)

    def _hold(self, drag: DragState | None, alert: str = "") -> None:
        self._scene.drag, self._scene.alert = drag, alert
        self._scene.refresh(GLIDE * 0.7)
        self.changed.emit()

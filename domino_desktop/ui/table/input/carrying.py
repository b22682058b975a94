"""A bone in the fingers: how it follows the pointer, and what comes of dropping it."""

from PySide6.QtCore import QPointF

from domino_desktop.engine.bones import Bone
from domino_desktop.engine.moves import Lay
from domino_desktop.text import _
from domino_desktop.ui.table.bone_item import Pose
from domino_desktop.ui.table.bones import IN_THE_AIR
from domino_desktop.ui.table.drag_state import end_near, ways_on
from domino_desktop.ui.table.input.move_input import MoveInput
from domino_desktop.ui.table.scene import TableScene


class Carrying:
    def __init__(self, scene: TableScene, move_input: MoveInput) -> None:
        self._scene, self._move_input = scene, move_input
        self._carried = Pose(0, 0, 1)
        self._lifted_from = 0

    def lift(self, bone: Bone) -> None:
        scene = self._scene
        item = scene.bones.items[bone]
        self._lifted_from = scene.order.index(bone)
        self._move_input.lift(bone)
        item.set_clip(None)
        scene.motion.drop(item)
        item.setZValue(2 * IN_THE_AIR)
        self._carried = item.pose._replace(size=item.pose.size * 1.08, lift=1)

    def carry(self, point: QPointF, offset: QPointF) -> None:
        """Near an end that takes it, the bone turns to lie as it would there."""
        scene, drag = self._scene, self._scene.drag
        assert drag
        item, aim = scene.bones.items[drag.bone], self._aim_at(drag.bone, point)
        if aim != drag.aim:
            self._move_input.aim(aim)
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
        if drag.bone in self._move_input.run.bones:
            return
        if not scene.plan.tray.contains(point) or self._move_input.run.is_over_run(point):
            self._move_input.shift(drag.bone, self._lifted_from, tell=False)
        elif not scene.state.is_setting_up:
            hand = scene.plan.rack.poses
            gaps = [(pose.centre - point).manhattanLength() for pose in hand]
            self._move_input.shift(drag.bone, gaps.index(min(gaps)), tell=False)

    def drop(self, point: QPointF) -> None:
        scene, drag = self._scene, self._scene.drag
        assert drag
        scene.motion.drop(scene.bones.items[drag.bone])
        arm = end_near(scene.state, scene.plan, drag.bone, point)
        if (seat := self._seat_at(point)) is not None:
            self._move_input.give(drag.bone, seat)
        elif point.y() >= scene.plan.tray.top():
            loose = scene.order[len(self._move_input.run.bones) :]
            if scene.settings.sort_hand and loose != sorted(loose, reverse=True):
                self._move_input.hand_reordered.emit()
            self._move_input.run.drop(drag.bone, point)
            self._move_input.let_go()
        elif self._is_mid_chain(point) and not (arm and ways_on(scene.state, drag.bone, arm)):
            self._move_input.refuse(_("Only the open ends take bones."))
        elif arm is not None:
            self._move_input.put_on(arm)
        elif self._move_input.refuse_if_unplayable(drag.bone):
            return
        elif aim := self._aim_at(drag.bone, point):
            self._move_input.lay(aim)
        else:
            self._move_input.refuse(_("Drop the bone on an end that lights up."))

    def _seat_at(self, point: QPointF) -> int | None:
        """In a position that is being set up, the seat that a bone dropped there is given to."""
        state, plan = self._scene.state, self._scene.plan
        seats = state.seats[1:] if state.is_setting_up else ()
        under = (each.number for each in seats if plan.area_of(each.number).zone.contains(point))
        return next(under, None)

    def _is_mid_chain(self, point: QPointF) -> bool:
        state, plan = self._scene.state, self._scene.plan
        tips = {end.at for end in state.layout.ends}
        inner = (place for at, place in enumerate(plan.arrangement.places) if at not in tips)
        return bool(state.turn) and any(plan.pose_at(each).contains(point) for each in inner)

    def _aim_at(self, bone: Bone, point: QPointF) -> Lay | None:
        state, plan = self._scene.state, self._scene.plan
        if self._seat_at(point) is not None:
            return None
        if state.turn and not state.layout.laid and point.y() < plan.tray.top():
            return next(iter(state.turn.lays(bone)), None)
        arm = end_near(state, plan, bone, point)
        return next(iter(ways_on(state, bone, arm)), None) if arm else None

"""The one registry of bone items, and the step that brings them into line with a state."""

import time
from bisect import bisect_left
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGraphicsScene

from domino_desktop.engine.bones import Bone
from domino_desktop.ui.art.bone_art import Face
from domino_desktop.ui.table.bone_grid import UPRIGHT
from domino_desktop.ui.table.bone_item import BoneItem, BonePictures, Pose
from domino_desktop.ui.table.boneyard import pile_poses, spread_poses
from domino_desktop.ui.table.motion import Motion, eased
from domino_desktop.ui.table.painted import SPREAD
from domino_desktop.ui.table.table_plan import TablePlan
from domino_desktop.ui.table.table_state import BONEYARD, TableState

IN_THE_AIR = 50_000
"""The z value of a bone in flight or in the player's fingers."""
Key = Bone | str
"""A face-down bone is known only by its place, such as "2/5"."""
Path = Sequence[tuple[float, Pose]]
"""Poses, each with the seconds from the start at which it is reached."""


class BoneSpot(NamedTuple):
    face: Face
    pose: Pose
    owner: int
    """The seat that holds or laid it, or `BONEYARD`."""
    z: float
    hidden: bool = False
    clip: QRectF | None = None


def laid_spots(state: TableState, plan: TablePlan) -> Iterator[tuple[Key, BoneSpot]]:
    laid, arrangement = state.layout.laid, plan.arrangement
    owners = (BONEYARD,) * (len(laid) - len(state.laid_by)) + state.laid_by
    for at, (each, place, owner) in enumerate(zip(laid, arrangement.places, owners, strict=True)):
        pose, age = plan.pose_at(place), len(laid) - at
        # Shadows fall downward, so a lower bone lies over a higher one, and a marked one over all.
        z = 9_000 - age if age <= max(1, state.recent) else place.y
        face, hidden = (each.inner, each.outer), at in arrangement.folded
        yield each.bone, BoneSpot(face, pose, owner, z, hidden, plan.clip)


def held_spots(
    state: TableState, plan: TablePlan, order: Sequence[Bone], raised: Collection[Bone]
) -> Iterator[tuple[Key, BoneSpot]]:
    """`order` is the hand in the rack as the player has arranged it."""
    for seat, area in zip(state.seats, plan.seat_areas, strict=True):
        bones = order if seat is state.seats[0] else sorted(seat.bones or (), reverse=True)
        rows = {pose.y for pose in area.poses if pose.angle == UPRIGHT}
        for index, pose in enumerate(area.poses):
            z = 10_000 + index
            if seat.bones is None:
                yield f"{seat.number}/{index}", BoneSpot(None, pose, seat.number, z, area.hidden)
                continue
            if bones[index] in raised and rows == {pose.y}:
                pose = pose._replace(y=pose.y - round(pose.size * 0.14))
            yield bones[index], BoneSpot(bones[index], pose, seat.number, z, area.hidden)


def boneyard_spots(
    state: TableState, plan: TablePlan, *, spread: bool
) -> Iterator[tuple[Key, BoneSpot]]:
    if spread:
        bones = sorted(state.boneyard_bones, reverse=True)
        for index, (bone, pose) in enumerate(zip(bones, spread_poses(state, plan), strict=True)):
            yield bone, BoneSpot(bone, pose, BONEYARD, SPREAD + 1 + index)
        return
    poses = pile_poses(state, plan)
    for index, pose in enumerate(poses):
        covered = pose in poses[index + 1 : index + 2]
        yield f"{BONEYARD}/{index}", BoneSpot(None, pose, BONEYARD, 10_000 + index, covered)


class Bones:
    def __init__(self, scene: QGraphicsScene, art: BonePictures, motion: Motion) -> None:
        self._scene, self._art, self._motion = scene, art, motion
        self.items: dict[Key, BoneItem] = {}
        self.spots: dict[Key, BoneSpot] = {}

    def assign(self, spots: dict[Key, BoneSpot]) -> None:
        """Gives each spot an item. A bone that turns over keeps one from the same owner."""
        spare = {key: item for key, item in reversed(self.items.items()) if key not in spots}
        items = {key: item for key, item in self.items.items() if key in spots}
        for same_owner in (True, False):
            for key, spot in spots.items():
                if key not in items:
                    fits = (k for k in spare if not same_owner or self.spots[k].owner == spot.owner)
                    if (taken := next(fits, None)) is not None:
                        items[key] = spare.pop(taken)
        for item in spare.values():
            self._motion.drop(item)
            self._scene.removeItem(item)
        for key, spot in spots.items():
            if key not in items:
                items[key] = BoneItem(self._art, spot.pose)
                self._scene.addItem(items[key])
            items[key].set_face(spot.face)
        self.items, self.spots = items, spots

    def glide(self, key: Key, seconds: float) -> None:
        item, spot = self.items[key], self.spots[key]
        if item.pose == spot.pose or not seconds:
            self._motion.drop(item)
            self._settle(item, spot)
        else:
            self.fly(key, [(0, item.pose), (seconds, spot.pose)], high=False)

    def fly(self, key: Key, path: Path, *, high: bool = True) -> None:
        item, spot = self.items[key], self.spots[key]
        item.goal = spot.pose
        item.setZValue(spot.z + IN_THE_AIR * high)
        item.setVisible(high or item.isVisible() or not spot.hidden)
        item.set_clip(None if high else spot.clip)
        follow = follower(item, path)

        def step(share: float) -> None:
            return follow(share) if share < 1 else self._settle(item, spot)

        self._jump(item, path[0][1])
        self._motion.run(item, step, path[-1][0])

    def sharpen(self, seconds: float) -> bool:
        """Redraws bones that have come to rest. False if time ran out first."""
        until = time.perf_counter() + seconds
        for item in self.items.values():
            item.sharpen()
            if time.perf_counter() > until:
                return False
        return True

    def _settle(self, item: BoneItem, spot: BoneSpot) -> None:
        item.goal = spot.pose
        item.setZValue(spot.z)
        item.setVisible(not spot.hidden)
        item.set_clip(spot.clip)
        if item.pose != spot.pose:
            self._jump(item, spot.pose)

    def _jump(self, item: BoneItem, pose: Pose) -> None:
        """Qt forgets where an item was if any part of the view is painted before it looks."""
        if pose != item.pose:
            for view in self._scene.views():
                view.viewport().update(item.sceneBoundingRect().toAlignedRect())
        item.set_pose(pose)


def follower(item: BoneItem, path: Path) -> Callable[[float], None]:
    times = [at for at, _pose in path[1:]]

    def follow(share: float) -> None:
        now = share * path[-1][0]
        leg = bisect_left(times, now)
        (began, start), (ends, stop) = path[leg], path[leg + 1]
        pose = stop if start == stop else start.toward(stop, eased((now - began) / (ends - began)))
        if pose != item.pose:
            item.set_pose(pose)

    return follow

"""Shows an attempt at a logic board, and glides the bones to where it has them."""

import math
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtCore import QPointF, QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPixmap, QResizeEvent
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView

from domino_desktop.engine.bones import Bone
from domino_desktop.logic.attempt import Attempt
from domino_desktop.logic.board import Placement, Square
from domino_desktop.logic.hints import Pencil
from domino_desktop.ui.art.cloth_art import paint_cloth
from domino_desktop.ui.art.theme import faded
from domino_desktop.ui.screens.logic.board_art import paint_table, paint_tags, region_path
from domino_desktop.ui.screens.logic.board_plan import BONE_SHARE, BoardPlan
from domino_desktop.ui.screens.logic.pencil_art import paint_letters, paint_marked, paint_pencil
from domino_desktop.ui.shell.services import Services
from domino_desktop.ui.table.bone_item import BoneItem, BonePictures, Pose
from domino_desktop.ui.table.motion import Motion, eased
from domino_desktop.ui.table.view import PACES

_GLIDE, _TURN = 0.2, 0.11
_RESTING, _TAGS, _AIM, _MOVING, _HELD = range(5)
"""What lies over what."""


@dataclass(frozen=True, slots=True)
class Pointers:
    """What a hint or a lesson points at."""

    squares: tuple[Square, ...] = ()
    bones: tuple[Bone, ...] = ()
    pencil: Pencil = field(default_factory=Pencil)


@dataclass(frozen=True, slots=True)
class Held:
    """The bone that the player has picked up. It is no part of the attempt until it is laid."""

    bone: Bone
    angle: int = 90
    aim: Placement | None = None
    at: QPointF | None = None
    """Its centre while it is dragged."""
    hovers: bool = False
    """It waits over its aim, as when it is moved by the keys."""


class BoardView(QGraphicsView):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self.services, self.theme = services, services.theme
        self.attempt: Attempt | None = None
        self.plan: BoardPlan | None = None
        self.held: Held | None = None
        self.cursor_at: Square | Bone | None = None
        """Where the keys are, once they have been used: on a square, or at a bone in the rack."""
        self.motion, self.bones = Motion(self), dict[Bone, BoneItem]()
        self.pointers, self._art = Pointers(), BonePictures(self.theme.for_set(6))
        self._scene = scene = QGraphicsScene(self)
        self._tags = scene.addPixmap(QPixmap())
        self._tags_drawn: object = None
        cursor = self.theme.cloth.cursor
        self._aim = scene.addPath(QPainterPath(), QPen(QColor(cursor), 4), faded(cursor, 0.3))
        self._cursor = scene.addPath(QPainterPath(), QPen(QColor(cursor), 4))
        for item, height in ((self._tags, _TAGS), (self._aim, _AIM), (self._cursor, _AIM)):
            item.setZValue(height)
        self.setScene(scene)
        self.setObjectName("table")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.setAcceptDrops(False)

    @property
    def still(self) -> bool:
        return self.services.settings.reduced_motion or not self.isVisible()

    def present(self, attempt: Attempt | None, pointers: Pointers | None = None) -> None:
        """Any bone in the hand is let go."""
        before, self.attempt = self.attempt, attempt
        self.held, self.pointers = None, pointers or Pointers()
        if not (before and attempt and before.board == attempt.board):
            self.cursor_at = None
            self._lay_out()
            self._deal()
        self.refresh()

    def hold(self, held: Held | None) -> None:
        self.held = held
        self.refresh()

    def refresh(self) -> None:
        attempt, plan, held = self.attempt, self.plan, self.held
        if not (attempt and plan):
            return
        self.motion.pace = PACES[self.services.settings.pace]
        for bone, item in self.bones.items():
            self._send(bone, self._pose_of(bone, attempt, plan))
            ring = self.theme.cloth.hint if bone in self.pointers.bones else ""
            item.set_look(self.theme.cloth.glow if held and held.bone == bone else ring, dim=False)
        aim = held and held.aim
        self._aim.setPath(region_path(plan, aim.squares) if aim else QPainterPath())
        cursor = QPainterPath()
        if self.cursor_at is not None and self.hasFocus() and not aim:
            at = self.cursor_at
            box = plan.in_rack(at).box if isinstance(at, Bone) else plan.box_of(at, 0.04)
            cursor.addRoundedRect(box.adjusted(-3, -3, 3, 3), 10, 10)
        self._cursor.setPath(cursor)
        self._draw_tags(attempt, plan)

    def celebrate(self) -> None:
        """A wave runs through the bones, from one corner to the other."""

        def bob(item: BoneItem, share: float) -> None:
            rise, goal = math.sin(math.pi * share) * (share < 1), item.goal
            item.set_pose(
                goal._replace(y=goal.y - rise * goal.size / 5, size=goal.size * (1 + rise / 9))
            )

        for place in self.attempt.laid if self.attempt and not self.still else ():
            item, delay = self.bones[place.bone], 2 * _GLIDE + 0.06 * sum(place.high)
            self.motion.run((place.bone, "wave"), partial(bob, item), 0.45, delay)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()
        self.refresh()

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        if self.plan:
            paint_table(painter, self.theme, self.plan)
        else:
            paint_cloth(painter, self.theme, self.sceneRect())

    def _lay_out(self) -> None:
        self.motion.finish()
        size = QSizeF(self.viewport().size()).expandedTo(QSizeF(320, 240))
        self.setSceneRect(QRectF(QPointF(), size))
        self.plan = plan = BoardPlan(self.attempt.board, size) if self.attempt else None
        self._art.ratio = self.devicePixelRatioF()
        for item in self.bones.values():
            self._scene.removeItem(item)
        self.bones = {}
        if self.attempt and plan:
            for bone in plan.board.bones:
                item = BoneItem(self._art, self._pose_of(bone, self.attempt, plan))
                item.face = bone
                self.bones[bone] = item
                self._scene.addItem(item)
        for each in (self._tags, self._aim, self._cursor):
            each.setVisible(plan is not None)
        self.resetCachedContent()
        self.viewport().update()

    def _deal(self) -> None:
        """The bones of a new board turn face up, one after another."""

        def turn_up(item: BoneItem, share: float) -> None:
            item.set_pose(item.pose._replace(flip=2 * eased(share) - 1))

        if self.attempt and not self.attempt.laid and not self.still:
            for place, (bone, item) in enumerate(self.bones.items()):
                turn_up(item, 0)
                self.motion.run((bone, "deal"), partial(turn_up, item), _GLIDE, 0.03 * place)

    def _pose_of(self, bone: Bone, attempt: Attempt, plan: BoardPlan) -> Pose:
        held, place = self.held, attempt.place_of(bone)
        rest = plan.on_board(place) if place else plan.in_rack(bone)
        if not held or held.bone != bone:
            return rest
        aimed = plan.on_board(held.aim) if held.aim else None
        if held.at is not None:
            angle = aimed.angle if aimed else held.angle
            return Pose(held.at.x(), held.at.y(), round(plan.side * BONE_SHARE), angle, 0.6)
        if aimed and held.hovers:
            return aimed._replace(y=aimed.y - plan.side / 10, lift=0.6)
        return rest._replace(y=rest.y - rest.size / 4, angle=held.angle, lift=0.6)

    def _send(self, bone: Bone, goal: Pose) -> None:
        item = self.bones[bone]
        before, start, item.goal = item.goal, item.pose, goal
        is_dragged = bool(self.held and self.held.bone == bone and self.held.at is not None)

        def step(share: float) -> None:
            pose = item.goal if share == 1 else start.toward(item.goal, eased(share))
            item.set_pose(pose._replace(x=item.goal.x, y=item.goal.y) if is_dragged else pose)
            item.setZValue(_HELD if item.goal.lift else _MOVING if share < 1 else _RESTING)
            item.sharpen()

        if goal == before:
            return
        if is_dragged and goal[2:] == before[2:]:
            item.set_pose(start._replace(x=goal.x, y=goal.y))
        elif self.still:
            self.motion.drop(bone)
            step(1)
        else:
            self.motion.drop((bone, "wave"))
            self.motion.run(bone, step, _TURN if goal.lift or before.lift else _GLIDE)

    def _draw_tags(self, attempt: Attempt, plan: BoardPlan) -> None:
        lifted = self.held.bone if self.held else None
        laid = [each for each in attempt.laid if each.bone != lifted]
        pointers, ratio = self.pointers, self.devicePixelRatioF()
        if self._tags_drawn == (wanted := (plan, laid, pointers, ratio)):
            return
        self._tags_drawn = wanted
        picture = QPixmap((QSizeF(plan.whole.width(), plan.rack.top()) * ratio).toSize())
        picture.setDevicePixelRatio(ratio)
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_marked(painter, self.theme, plan, pointers.squares)
            paint_pencil(painter, self._art.theme, plan, pointers.pencil)
            paint_tags(painter, self.theme, plan, laid, pointers.pencil.supposed)
            paint_letters(painter, self.theme, plan, pointers.pencil)
        self._tags.setPixmap(picture)

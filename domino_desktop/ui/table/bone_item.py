"""One bone in the scene. It keeps a picture of its vector art, remade whenever it comes to rest."""

import math
from functools import lru_cache
from typing import Any, NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from domino_desktop.ui.art import bone_art
from domino_desktop.ui.art.bone_art import CORNER, MARGIN, Face, body_rect
from domino_desktop.ui.art.matador_art import paint_matador_star
from domino_desktop.ui.art.theme import Theme
from domino_desktop.ui.table.painted import BoundedItem

_RING = 4
"""Room in pixels for the outline of a small bone."""
_WHOLE = QRectF()
"""To Qt, an empty source means all of a picture."""


class Pose(NamedTuple):
    x: float
    y: float
    size: float
    """The short side, in pixels."""
    angle: float = 90
    lift: float = 0
    flip: float = 1
    """From −1, showing its back, to 1, showing its face."""

    @property
    def centre(self) -> QPointF:
        return QPointF(self.x, self.y)

    @property
    def shadow_reach(self) -> tuple[float, float]:
        """How far it extends from its centre with its shadow, across and down."""
        (x, y), margin = map(abs, _heading(self.angle)), MARGIN + 0.45 * self.lift
        return self.size * (x + y / 2 + margin), self.size * (y + x / 2 + margin)

    @property
    def box(self) -> QRectF:
        """The upright bounds of its body."""
        x, y = map(abs, _heading(self.angle))
        across, down = self.size * (x + y / 2), self.size * (y + x / 2)
        return QRectF(self.x - across, self.y - down, 2 * across, 2 * down)

    @property
    def corners(self) -> tuple[QPointF, ...]:
        """Of its body, in order round it."""
        turns = ((-1, -0.5), (1, -0.5), (1, 0.5), (-1, 0.5))
        return tuple(self._point(along, across) for along, across in turns)

    def nearest(self, point: QPointF) -> QPointF:
        """The point of its body that is nearest to the given one."""
        (x, y), away = _heading(self.angle), (point - self.centre) / self.size
        along, across = away.x() * x + away.y() * y, away.y() * x - away.x() * y
        return self._point(max(-1, min(along, 1)), max(-0.5, min(across, 0.5)))

    def contains(self, point: QPointF) -> bool:
        return (self.nearest(point) - point).manhattanLength() < 0.01

    def _point(self, along: float, across: float) -> QPointF:
        x, y = _heading(self.angle)
        return self.centre + QPointF(along * x - across * y, along * y + across * x) * self.size

    def toward(self, other: "Pose", share: float) -> "Pose":
        """Turning the shorter way round."""
        x, y, size, angle, lift, flip = self
        return Pose(
            x + (other.x - x) * share,
            y + (other.y - y) * share,
            size + (other.size - size) * share,
            angle + ((other.angle - angle + 180) % 360 - 180) * share,
            lift + (other.lift - lift) * share,
            flip + (other.flip - flip) * share,
        )


@lru_cache(64)
def _heading(angle: float) -> tuple[float, float]:
    """Rounded, so that a bone that lies square to the table has exact edges."""
    radians = math.radians(angle)
    return round(math.cos(radians), 9), round(math.sin(radians), 9)


class _Sprite(NamedTuple):
    picture: QPixmap
    size: float
    angle: float
    ratio: float
    pips: str


class BonePictures:
    """Draws the pictures of one table's bones. The backs share theirs."""

    def __init__(self, theme: Theme) -> None:
        self.theme = theme
        self.ratio = 1.0
        self.vector = False
        """Paint shapes and no pictures, as an SVG needs."""
        self._backs: dict[tuple[float, float, float], _Sprite] = {}

    def sprite(self, face: Face, size: float, angle: float, lift: float = 0) -> _Sprite:
        if face is not None or lift:
            return self._drawn(face, size, angle, lift)
        key = size, angle, self.ratio
        if key not in self._backs:
            if len(self._backs) > 32:
                self._backs.clear()
            self._backs[key] = self._drawn(None, size, angle)
        return self._backs[key]

    def _drawn(self, face: Face, size: float, angle: float, lift: float = 0) -> _Sprite:
        reach = Pose(0, 0, size, angle, lift).shadow_reach
        across, down = (math.ceil(each * self.ratio) for each in reach)
        picture = QPixmap(2 * across, 2 * down)
        picture.setDevicePixelRatio(self.ratio)
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            painter.translate(across / self.ratio, down / self.ratio)
            bone_art.paint_bone(painter, self.theme, face, size, angle, lift)
        return _Sprite(picture, size, angle, self.ratio, self.theme.pips)


class BoneItem(BoundedItem):
    """A face-down item has no face at all, so there is nothing in it to give away."""

    def __init__(self, art: BonePictures, pose: Pose) -> None:
        super().__init__()
        self._art = art
        self.face: Face = None
        self.pose = self.goal = pose
        self.outline = ""
        self._dim = self.is_starred = False
        self._clip: QRectF | None = None
        self._sprites: dict[Face, _Sprite] = {}
        self._lifted: tuple[object, QPixmap] = None, QPixmap()
        self.set_pose(pose)

    def set_face(self, face: Face) -> None:
        if face == self.face:
            return
        if face and self.face and face == self.face[::-1]:
            self.pose = self.pose._replace(angle=self.pose.angle + 180)
        elif face:
            self.pose = self.pose._replace(flip=-1)
        self._sprites = {key: sprite for key, sprite in self._sprites.items() if key is None}
        self.face = face
        self.update()

    def set_pose(self, pose: Pose) -> None:
        across, down = pose.shadow_reach
        self.pose = pose
        self.setRect(-across - _RING, -down - _RING, 2 * (across + _RING), 2 * (down + _RING))
        self.setPos(pose.x, pose.y)
        self.update()

    def set_look(self, outline: str, *, dim: bool, starred: bool = False) -> None:
        """`outline` is a colour, or empty for none. A star marks a matador."""
        if (outline, dim, starred) != (self.outline, self._dim, self.is_starred):
            self.outline, self._dim, self.is_starred = outline, dim, starred
            self.update()

    def set_clip(self, clip: QRectF | None) -> None:
        """The part of the scene outside which it is not seen."""
        if clip != self._clip:
            bounds, old, self._clip = self.sceneBoundingRect(), self._clip, clip
            if any(each is not None and not each.contains(bounds) for each in (old, clip)):
                self.update()

    def sharpen(self) -> None:
        sprite, pose = self._sprites.get(self.face), self.pose
        wanted = pose.size, pose.angle, self._art.ratio, self._art.theme.pips
        if sprite and pose == self.goal and sprite[1:] != wanted:
            self._sprites = {self.face: self._art.sprite(self.face, pose.size, pose.angle)}
            self.update()

    def paint(self, painter: QPainter, option: Any, widget: Any = None) -> None:
        pose = self.pose
        face = self.face if pose.flip > 0 else None
        if self._clip is not None and not self._clip.contains(bounds := self.sceneBoundingRect()):
            if not self._clip.intersects(bounds):
                return
            painter.setClipRect(self._clip.translated(-pose.centre), Qt.ClipOperation.IntersectClip)
        if self.face and abs(pose.flip) < 1:
            painter.rotate(pose.angle)
            painter.scale(1, max(0.04, abs(pose.flip)))
            painter.rotate(-pose.angle)
        if self._art.vector:
            bone_art.paint_bone(painter, self._art.theme, face, pose.size, pose.angle, pose.lift)
        elif pose.lift:
            self._paint_lifted(painter, face)
        else:
            self._paint_sprite(painter, face)
        if face and self.is_starred:
            paint_matador_star(painter, QPointF(0, -pose.size * 0.025), pose.size * 0.17)
        if face and (self.outline or self._dim):
            self._paint_look(painter)

    def _paint_lifted(self, painter: QPainter, face: Face) -> None:
        """It is always sharp. While it is only carried about, one picture serves."""
        pose = self.pose
        wanted = face, pose.size, pose.angle, pose.lift
        if self._lifted[0] != wanted:
            self._lifted = wanted, self._art.sprite(*wanted).picture
        picture = self._lifted[1]
        half = -2 * picture.devicePixelRatio()
        painter.drawPixmap(QPointF(picture.width() / half, picture.height() / half), picture)

    def _paint_sprite(self, painter: QPainter, face: Face) -> None:
        if face not in self._sprites:
            largest = max(self.goal.size, round(self.pose.size))
            self._sprites[face] = self._art.sprite(face, largest, self.goal.angle)
        (picture, size, angle, ratio, _pips), pose = self._sprites[face], self.pose
        across, down = picture.width() / ratio, picture.height() / ratio
        if (size, angle) == (pose.size, pose.angle):
            painter.drawPixmap(QPointF(across / -2, down / -2), picture)
            return
        # Smoothing is most of a frame's work, and on a dense screen the eye can't tell in motion.
        if ratio < 1.5:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        across, down, turn = across * pose.size / size, down * pose.size / size, pose.angle - angle
        if turn:
            painter.rotate(turn)
        painter.drawPixmap(QRectF(across / -2, down / -2, across, down), picture, _WHOLE)
        if turn:
            painter.rotate(-turn)

    def _paint_look(self, painter: QPainter) -> None:
        size = self.pose.size
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.rotate(self.pose.angle)
        body, radius = body_rect(size), size * CORNER
        if self._dim:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(12, 18, 24, 56))
            painter.drawRoundedRect(body, radius, radius)
        if self.outline:
            width = max(3.0, size * 0.07)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            ring = body.adjusted(-1, -1, 1, 1)
            for colour, times in ((QColor(0, 0, 0, 120), 1.7), (QColor(self.outline), 1)):
                painter.setPen(QPen(colour, width * times))
                painter.drawRoundedRect(ring, radius + 1, radius + 1)

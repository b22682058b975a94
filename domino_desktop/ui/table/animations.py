"""The set pieces: the shuffle, the lot and the deal, a play, a banner and the confetti."""

import math
import random
from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsItem

from domino_desktop.engine.deal import Lot
from domino_desktop.engine.layout import Laid
from domino_desktop.text import _
from domino_desktop.ui.look.text_painting import slab, width_of, write
from domino_desktop.ui.look.theme import Type, sized_font
from domino_desktop.ui.table.bone_item import BoneItem, Pose
from domino_desktop.ui.table.bones import IN_THE_AIR, follower
from domino_desktop.ui.table.painted import ON_TOP, Layer, Painted
from domino_desktop.ui.table.scene import TableScene
from domino_desktop.ui.table.table_state import BONEYARD

Sound = Callable[[str], object]
LANDING = 0.42
"""Seconds from the start of a play to the bone's touching down."""
_SHUFFLE, _LOT = 0.75, 1.9


def deal(scene: TableScene, lot: Lot, sound: Sound) -> None:
    """Backs swirl in the middle, the lot is turned up, and the bones go to their places."""
    plan, chance = scene.plan, random.Random(0)
    middle, spots = plan.chain.center(), scene.bones.spots
    size = round(min(plan.size * 0.6, plan.chain.height() / math.sqrt(len(spots)) / 2.2))
    spread = min(plan.chain.height() / 2 - size, size * math.sqrt(len(spots)) * 0.85)
    begin = _SHUFFLE + (_LOT if lot else 0)
    dealt = [key for key in spots if spots[key].owner != BONEYARD]
    dealt.sort(key=lambda key: spots[key].z)
    gap = min(0.05, 0.7 / len(dealt))
    for index, key in enumerate(spots):
        reach, turn = spread * math.sqrt((index + 0.5) / len(spots)), chance.uniform(0, math.tau)
        swirl = chance.choice((-1.4, 1.4))
        first, second, third = (
            Pose(
                middle.x() + 1.7 * reach * math.cos(turn + swirl * stage),
                middle.y() + reach * math.sin(turn + swirl * stage),
                size,
                chance.uniform(0, 360),
                flip=-1,
            )
            for stage in range(3)
        )
        leaves = begin + 0.01 + gap * (dealt.index(key) if key in dealt else len(dealt))
        path = [(0.0, first), (_SHUFFLE / 2, second), (_SHUFFLE, third), (leaves, third)]
        scene.bones.fly(key, [*path, (leaves + 0.32, spots[key].pose)])
    sound("shuffle")
    scene.motion.cue(lambda: sound("deal"), begin)
    if lot:
        _turn_up(scene, lot)
    scene.reveal_guides(begin + gap * len(dealt) + 0.2, with_words=True)


def _turn_up(scene: TableScene, lot: Lot) -> None:
    """Only the turning-up that settled it is shown."""
    plan, theme = scene.plan, scene.art.theme
    stations = dict(zip((s.number for s in scene.state.seats), plan.stations, strict=True))
    heaviest = max(bone.pips for _seat, bone in lot[-1])
    middle = plan.chain.center()
    for seat, bone in lot[-1]:
        near = seat == scene.state.seats[0].number
        x = middle.x() if near else stations[seat].plate.center().x()
        y = plan.chain.bottom() - plan.size * 0.6 if near else plan.chain.top() + plan.size * 0.6
        hidden, shown = Pose(middle.x(), middle.y(), 20, 0, flip=-1), Pose(x, y, plan.size, 0)
        item = BoneItem(scene.art, shown)
        item.set_face(bone)
        item.set_look(theme.cloth.glow if bone.pips == heaviest else "", dim=False)
        item.setZValue(2 * IN_THE_AIR)
        follow = follower(item, [(0, hidden), (0.3, shown), (_LOT - 0.2, shown), (_LOT, hidden)])
        _for_a_while(scene, item, follow, _LOT, _SHUFFLE)
    banner(
        scene,
        _("Each turns up a bone, and the heaviest goes first"),
        _SHUFFLE + 0.1,
        _LOT - 0.1,
        Type.HEADING,
    )


def play(scene: TableScene, laid: Laid, start: Pose, sound: Sound) -> None:
    """A doublet arrives in line with its arm, and swings crosswise as it comes down."""
    goal = scene.bones.spots[laid.bone].pose
    above = goal._replace(size=goal.size * 1.1, lift=1, angle=goal.angle - 90 * laid.crosswise)
    flight = 0.08 if start.lift else LANDING - 0.1
    landing = flight + (0.26 if laid.crosswise else 0.1)
    scene.bones.fly(laid.bone, [(0, start), (flight, above), (landing, goal)])
    scene.motion.cue(lambda: sound("place"), landing - 0.02)
    scene.reveal_guides(landing)


def banner(
    scene: TableScene, text: str, delay: float, seconds: float = 1.3, size: float = Type.DISPLAY
) -> None:
    cloth, plan = scene.art.theme.cloth, scene.plan
    size *= plan.text_scale
    width = min(width_of(text, sized_font(size, bold=True)) + 1.6 * size, plan.chain.width())
    rect = QRectF(0, 0, width, 2 * size)
    rect.moveCenter(plan.chain.center())

    def draw(painter: QPainter) -> None:
        slab(painter, rect, cloth.plate, cloth.glow, size * 0.5, 2.5)
        write(painter, rect.adjusted(12, 0, -12, 0), text, cloth.glow, size, bold=True)

    item = Painted(rect, 2 * ON_TOP, draw)

    def step(share: float) -> None:
        item.setOpacity(min(1, share * 7, (1 - share) * 6))
        item.setY(size * (0.5 * max(0, 1 - share * 7) ** 2))

    _for_a_while(scene, item, step, seconds, delay)


def confetti(scene: TableScene, delay: float) -> None:
    area, chance, now = scene.plan.area, random.Random(0), [0.0]
    colours = [QColor(colour) for colour in scene.art.theme.surround.sides]
    pieces = [(chance.random(), chance.random(), chance.uniform(-9, 9)) for _piece in range(90)]
    size = area.height() / 90

    def draw(painter: QPainter) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        for index, (across, lag, spin) in enumerate(pieces):
            fallen = now[0] * (1.7 + lag) - lag * 0.7 - 0.02
            at = QPointF(across + 0.02 * math.sin(spin * now[0]), fallen)
            painter.save()
            painter.translate(at.x() * area.width(), at.y() * area.height())
            painter.rotate(spin * now[0] * 90)
            painter.fillRect(QRectF(-size, -size / 2, 2 * size, size), colours[index % 4])
            painter.restore()

    item = Painted(area, ON_TOP, draw, kept=False)

    def step(share: float) -> None:
        now[0] = share
        item.update()

    _for_a_while(scene, item, step, 2.0, delay)


def _for_a_while(
    scene: TableScene,
    item: QGraphicsItem,
    step: Callable[[float], object],
    seconds: float,
    delay: float,
) -> None:
    """The item is in the scene only while its animation runs."""
    layer = Layer(scene)

    def run(share: float) -> None:
        if share == 1:
            layer.replace(())
            return
        step(share)
        if not layer.items:
            layer.replace([item])

    scene.motion.run(layer, run, seconds, delay)

"""Animations: the deal, a play, a knock, the count of the hands, a banner and confetti."""

import math
import random
from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem

from domino_desktop.engine.deal import Lot
from domino_desktop.engine.layout import Laid
from domino_desktop.engine.moves import Draw, Lay, Move, Pass
from domino_desktop.text import _
from domino_desktop.ui.art.text_painting import slab, width_of, write
from domino_desktop.ui.art.theme import Type, faded, sized_font
from domino_desktop.ui.table.bone_item import BoneItem, Pose
from domino_desktop.ui.table.bones import IN_THE_AIR, follower
from domino_desktop.ui.table.painted import ON_TOP, Layer, Painted
from domino_desktop.ui.table.placing import clear_rect, square, within
from domino_desktop.ui.table.plates import portrait_of
from domino_desktop.ui.table.scene import TableScene
from domino_desktop.ui.table.table_state import BONEYARD

Sound = Callable[[str], object]
LANDING = 0.42
"""Seconds from the start of a play to the bone's touching down."""
_SHUFFLE, _LOT, _KNOCK = 0.75, 1.9, 0.55
_BEAT, _LONGEST = 0.26, 1.9
"""Seconds for counting each bone, and for the longest hand."""


def deal(scene: TableScene, lot: Lot, sound: Sound) -> None:
    """Backs swirl in the middle, the lot is turned up, and the bones go to their places."""
    plan, chance = scene.plan, random.Random(0)
    # A hub is on the table before the deal.
    laid = {each.bone for each in scene.state.layout.laid}
    spots = {key: spot for key, spot in scene.bones.spots.items() if key not in laid}
    middle = plan.chain.center()
    size = round(min(34 * plan.scale, plan.chain.height() / math.sqrt(len(spots)) / 2.2))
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
    size = round(min(50 * plan.scale, plan.chain.height() / 6))
    if plan.board.holds_seats:
        size = min(size, round(plan.seat_areas[0].plate.height()))
    heaviest = max(bone.pips for _seat, bone in lot[-1])
    middle, room = plan.chain.center(), plan.chain.adjusted(6, 6, -6, -6)
    boxes = []
    for seat, bone in lot[-1]:
        plate = plan.area_of(seat).plate
        at = plate.center()
        if plan.board.holds_seats:
            at.setX(plate.right() + 2.2 * size)
        elif seat == scene.state.bottom.number:
            at = plan.tray.center()
        place = within(QRectF(at - QPointF(size, size / 2), QSizeF(2 * size, size)), room).center()
        hidden, shown = (
            Pose(middle.x(), middle.y(), 20, 0, flip=-1),
            Pose(*place.toTuple(), size, 0),
        )
        boxes.append(shown.box)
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
        size=Type.HEADING,
        kept_clear=boxes,
    )


def act_out(scene: TableScene, move: Move, sound: Sound, *, glide: bool) -> None:
    """The move that led to the scene's state. Without `glide` it is only heard."""
    if isinstance(move, Lay) and glide:
        play(scene, scene.state.layout.laid[-1], scene.bones.items[move.bone].pose, sound)
    elif isinstance(move, Lay | Draw | Pass):
        sound("place" if isinstance(move, Lay) else "draw" if isinstance(move, Draw) else "pass")
    if isinstance(move, Pass) and glide and scene.state.knock:
        knock(scene, scene.state.knock[0])


def knock(scene: TableScene, seat: int) -> None:
    """Two raps spread from the seat's portrait, and its bones jump with each."""
    plan, now = scene.plan, [0.0]
    face, colour = portrait_of(plan.area_of(seat).plate), scene.art.theme.cloth.text
    centre, reach = face.center(), face.width() / 2

    def draw(painter: QPainter) -> None:
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for spread in (now[0] / 0.65, (now[0] - 0.35) / 0.65):
            if 0 < spread < 1:
                painter.setPen(QPen(faded(colour, 1 - spread), reach * 0.16 * (1.2 - spread)))
                painter.drawEllipse(square(centre, reach * (1 + 1.1 * spread)))

    item = Painted(square(centre, reach * 2.2), ON_TOP, draw, kept=False)

    def step(share: float) -> None:
        now[0] = share
        item.update()

    _for_a_while(scene, item, step, _KNOCK, 0)
    laid = {each.bone for each in scene.state.layout.laid}
    for key, spot in scene.bones.spots.items():
        if spot.owner == seat and key not in laid and not spot.hidden:
            rest = spot.pose
            up = rest._replace(y=rest.y - 4 * plan.scale)
            poses = scene.bones.items[key].pose, up, rest, up, rest
            scene.bones.fly(key, [(at * 0.09, pose) for at, pose in enumerate(poses)], high=False)


def play(scene: TableScene, laid: Laid, start: Pose, sound: Sound) -> None:
    """A doublet arrives in line with its arm, and swings crosswise as it comes down."""
    goal = scene.bones.spots[laid.bone].pose
    above = goal._replace(size=goal.size * 1.1, lift=1, angle=goal.angle - 90 * laid.crosswise)
    flight = 0.08 if start.lift else LANDING - 0.1
    landing = flight + (0.26 if laid.crosswise else 0.1)
    scene.bones.fly(laid.bone, [(0, start), (flight, above), (landing, goal)])
    scene.motion.cue(lambda: sound("place"), landing - 0.02)
    scene.reveal_guides(landing)


def count_hands(scene: TableScene, delay: float, sound: Sound) -> float:
    """Counts the turned-up hands bone by bone. Returns the seconds that it takes after `delay`."""
    hands = {seat.number: seat.bones for seat in scene.state.seats if seat.running_count}
    most = max((len(bones or ()) for bones in hands.values()), default=0)
    if not most:
        return 0
    beat, shown = min(_BEAT, _LONGEST / most), [0]
    for bones in hands.values():
        for at, bone in enumerate(sorted(bones or (), reverse=True)):
            item, rest = scene.bones.items[bone], scene.bones.spots[bone].pose
            raised, begins = rest._replace(size=rest.size * 1.22), delay + 0.31 + at * beat
            path = [(0, item.pose), (0.3, rest), (begins, rest), (begins + 0.1, raised)]
            scene.bones.fly(bone, [*path, (begins + 0.26, rest)], high=False)

    def step(share: float) -> None:
        counted = min(most, 1 + int(share * most))
        if counted != shown[0]:
            shown[0] = counted
            scene.show_tallies({seat: min(counted, len(hands[seat] or ())) for seat in hands})

    scene.show_tallies(dict.fromkeys(hands, 0))
    scene.motion.run(count_hands, step, most * beat, delay + 0.35)
    for at in range(0, most, 1 if beat > 0.12 else 2):
        scene.motion.cue(lambda: sound("lift"), delay + 0.35 + at * beat)
    return 0.55 + most * beat


def banner(
    scene: TableScene,
    text: str,
    delay: float,
    seconds: float = 1.3,
    size: float = Type.DISPLAY,
    tone: str = "",
    kept_clear: Sequence[QRectF] = (),
) -> None:
    """It keeps clear of the last play. `tone` is "win", "lose" or empty."""
    cloth, plan = scene.art.theme.cloth, scene.plan
    size = min(size * plan.text_scale, plan.chain.height() / 5)
    width = min(width_of(text, sized_font(size, bold=True)) + 1.8 * size, plan.chain.width())
    rect = clear_rect(plan, QSizeF(width, 1.8 * size), kept_clear)
    fill, ink = (cloth.glow, cloth.on_glow) if tone == "win" else (cloth.plate, cloth.glow)
    ink = cloth.muted if tone == "lose" else ink

    def draw(painter: QPainter) -> None:
        slab(painter, rect.translated(0, 5), QColor(0, 0, 0, 90), QColor(0, 0, 0, 0), size * 0.5)
        slab(painter, rect, fill, cloth.text if tone == "win" else ink, size * 0.5, 2.5)
        write(painter, rect.adjusted(12, 0, -12, 0), text, ink, size, bold=True)

    item = Painted(rect, 2 * ON_TOP, draw)

    def step(share: float) -> None:
        item.setOpacity(min(1, share * 7, (1 - share) * 6))
        item.setTransformOriginPoint(rect.center())
        item.setScale(1 - 0.25 * max(0, 1 - share * 7) ** 2 * (tone != "lose"))

    _for_a_while(scene, item, step, seconds, delay)


def confetti(scene: TableScene, delay: float) -> None:
    area, chance, now = scene.plan.area, random.Random(0), [0.0]
    colours = [QColor(colour) for colour in scene.art.theme.cloth.seats]
    pieces = [(chance.random(), chance.random(), chance.uniform(-9, 9)) for _piece in range(90)]
    size = area.height() / 90

    def draw(painter: QPainter) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        for index, (across, lag, spin) in enumerate(pieces):
            fallen = now[0] * (2.1 + abs(spin) / 12) - lag - 0.02
            at = QPointF(across + 0.02 * math.sin(spin * now[0]), fallen)
            painter.save()
            painter.translate(at.x() * area.width(), at.y() * area.height())
            painter.rotate(spin * now[0] * 90)
            painter.fillRect(
                QRectF(-size, -size / 2, 2 * size, size), colours[index % len(colours)]
            )
            painter.restore()

    item = Painted(area, ON_TOP, draw, kept=False)

    def step(share: float) -> None:
        now[0] = share
        item.update()

    _for_a_while(scene, item, step, 2.6, delay)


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

"""Marks on the laid bones that show a rule at work."""

from collections.abc import Collection, Iterator

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from domino_desktop.engine.bones import Bone
from domino_desktop.engine.choices import Matching
from domino_desktop.engine.moves import Arm
from domino_desktop.ui.art.bone_art import CORNER, body_rect
from domino_desktop.ui.art.text_painting import slab, width_of, write
from domino_desktop.ui.art.theme import Theme, faded, sized_font
from domino_desktop.ui.table.bone_item import Pose
from domino_desktop.ui.table.painted import OVER_BONES, Painted
from domino_desktop.ui.table.placing import least_covering, square
from domino_desktop.ui.table.table_plan import TablePlan


def counted_halves(theme: Theme, plan: TablePlan) -> Iterator[Painted]:
    """A light on each half that counts in the total of the ends."""
    for end in plan.board.state.layout.ends:
        spot, pose = plan.spot(end.arm), plan.pose_at(plan.arrangement.places[end.at])
        # A led doublet's halves are equally near to both its ends, and each end counts its own.
        halves = _half_centres(pose)[:: 1 if end.arm == Arm.LEFT else -1]
        for centre in sorted(halves, key=lambda half: QLineF(half, spot).length())[: end.halves]:
            yield _light(theme, square(centre, pose.size / 2))


def lit_bones(theme: Theme, plan: TablePlan, bones: Collection[Bone]) -> Iterator[Painted]:
    """A light on each of those bones that is laid."""
    for at, laid in enumerate(plan.board.state.layout.laid if bones else ()):
        if laid.bone in bones and at not in plan.arrangement.folded:
            yield lit_bone(theme, plan.pose_at(plan.arrangement.places[at]))


def lit_plate(theme: Theme, plate: QRectF) -> Painted:
    rect, glow = plate.adjusted(-3, -3, 3, 3), theme.cloth.glow

    def draw(painter: QPainter) -> None:
        slab(painter, rect, faded(glow, 0.14), glow, min(rect.height() / 2, 16), 3)

    return Painted(rect, OVER_BONES - 1, draw).keyed("plate")


def touching_halves(theme: Theme, plan: TablePlan) -> Iterator[Painted]:
    """A light on each side of the last join. The whole of a crosswise doublet is lit."""
    laid, places = plan.board.state.layout.laid, plan.arrangement.places
    at = laid[-1].parent or 0
    last, touched = plan.pose_at(places[-1]), plan.pose_at(places[at])
    inner = _half_centres(last)[0]
    near = sorted(_half_centres(touched), key=lambda half: QLineF(half, inner).length())
    for centre in (inner, *near[: 1 + laid[at].crosswise]):
        yield _light(theme, square(centre, last.size / 2))


def matador_sum(theme: Theme, plan: TablePlan) -> Iterator[Painted]:
    """The sum that the last join makes."""
    state = plan.board.state
    rules, laid = state.rules, state.layout.laid
    if rules.matching is not Matching.MATADOR or len(laid) < 2:
        return
    other = rules.needed(laid[-1].inner)
    if other is None or rules.is_matador(laid[-1].bone):
        return
    text, size = f"{other} + {laid[-1].inner} = {other + laid[-1].inner}", plan.body_text * 1.1
    inner = _half_centres(plan.pose_at(plan.arrangement.places[-1]))[0]
    join = plan.pose_at(plan.arrangement.places[laid[-1].parent or 0]).nearest(inner)
    rect = QRectF(0, 0, width_of(text, sized_font(size, bold=True)) + size, 1.6 * size)
    rect.moveCenter(join)
    across, down = (rect.width() + plan.size) / 2 + 6, (rect.height() + plan.size) / 2 + 6
    shifts = ((0, -down), (0, down), (across, 0), (-across, 0))
    rect = least_covering(plan, [rect.translated(*shift) for shift in shifts])

    def draw(painter: QPainter) -> None:
        slab(painter, rect, theme.cloth.glow, theme.cloth.plate, size / 2)
        write(painter, rect, text, theme.cloth.on_glow, size, bold=True)

    yield Painted(rect, OVER_BONES + 1, draw).keyed(text)


def _half_centres(pose: Pose) -> list[QPointF]:
    first, second, third, fourth = pose.corners
    return [(side / 2 + pose.centre) / 2 for side in (first + fourth, second + third)]


def lit_bone(theme: Theme, pose: Pose) -> Painted:
    glow = theme.cloth.glow

    def draw(painter: QPainter) -> None:
        painter.translate(pose.centre)
        painter.rotate(pose.angle)
        slab(painter, body_rect(pose.size), faded(glow, 0.3), glow, pose.size * CORNER)

    return Painted(pose.box, OVER_BONES - 1, draw).keyed("bone", pose)


def _light(theme: Theme, rect: QRectF) -> Painted:
    def draw(painter: QPainter) -> None:
        glow = theme.cloth.glow
        slab(painter, rect, faded(glow, 0.24), glow, rect.width() * CORNER, rect.width() / 14)

    return Painted(rect, OVER_BONES - 1, draw).keyed("half")

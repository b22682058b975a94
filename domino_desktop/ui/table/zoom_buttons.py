"""The buttons that zoom the laid bones, and the frame round a zoomed view."""

from collections.abc import Iterator
from enum import Enum

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from domino_desktop.engine.choices import Hub
from domino_desktop.storage.settings import Settings
from domino_desktop.text import _
from domino_desktop.ui.art.text_painting import slab
from domino_desktop.ui.art.theme import TARGET, Theme, faded
from domino_desktop.ui.table.painted import OVER_BONES, UNDER_BONES, Painted
from domino_desktop.ui.table.placing import square
from domino_desktop.ui.table.table_plan import TablePlan

_SMALL = 28
"""The short side in pixels under which anyone may want a closer look."""


class ZoomStep(Enum):
    """The values multiply the bones' size."""

    OUT = 0.8
    IN = 1.25
    ALL = 0.0

    @property
    def words(self) -> str:
        if self is ZoomStep.ALL:
            return _("Show all the bones")
        return _("Zoom in") if self is ZoomStep.IN else _("Zoom out")


def zoom_boxes(plan: TablePlan, settings: Settings) -> dict[ZoomStep, QRectF]:
    """At the end of the caption's row. There are none while the bones are large enough."""
    state = plan.board.state
    wanted = plan.zoomed or settings.large_bones or state.rules.hub is Hub.FEET
    if not plan.board.zooms or not state.layout.laid or not (wanted or plan.size < _SMALL):
        return {}
    side = max(TARGET, plan.prompt.height() + 6)
    first = QPointF(plan.prompt.right() - 2.5 * side, plan.prompt.center().y())
    return {
        step: square(first + QPointF(at * side, 0), side / 2) for at, step in enumerate(ZoomStep)
    }


def room_beside(plan: TablePlan, settings: Settings) -> QRectF:
    """What the buttons leave of the caption's row."""
    taken = sum(box.width() for box in zoom_boxes(plan, settings).values())
    return plan.prompt.adjusted(0, 0, -taken, 0)


def zoom_items(theme: Theme, plan: TablePlan, settings: Settings) -> Iterator[Painted]:
    for step, box in zoom_boxes(plan, settings).items():
        rect = square(box.center(), plan.prompt.height() / 2)
        yield _button(theme, step, rect, enabled=plan.zoomed or step is ZoomStep.IN)
    if plan.clip:
        frame = plan.chain.adjusted(-1, -1, 1, 1)

        def draw(painter: QPainter) -> None:
            slab(painter, frame, QColor(0, 0, 0, 0), faded(theme.cloth.muted, 0.55), 4, 2)

        yield Painted(frame, UNDER_BONES, draw, kept=False).keyed("frame")


def _button(theme: Theme, step: ZoomStep, rect: QRectF, *, enabled: bool) -> Painted:
    cloth, reach = theme.cloth, rect.width() * 0.21
    strokes: list[list[tuple[float, float]]] = [[(-1, 0), (1, 0)], [(0, -1), (0, 1)]]
    if step is ZoomStep.ALL:
        strokes = [[(x * 0.4, y), (x, y), (x, y * 0.4)] for x in (-1, 1) for y in (-1, 1)]

    def draw(painter: QPainter) -> None:
        slab(painter, rect, faded(cloth.plate, 0.92), cloth.plate_line, rect.width() / 2)
        ink = faded(cloth.text, 1 if enabled else 0.4)
        painter.setPen(QPen(ink, reach / 3.2, c=Qt.PenCapStyle.RoundCap))
        for stroke in strokes[:1] if step is ZoomStep.OUT else strokes:
            painter.drawPolyline([rect.center() + QPointF(*point) * reach for point in stroke])

    return Painted(rect, OVER_BONES + 3, draw).keyed(step, enabled)

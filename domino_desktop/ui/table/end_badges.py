"""The badge at each open end, and what is shown beside it."""

import math
from collections.abc import Iterator, Sequence
from string import ascii_uppercase

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from domino_desktop.engine.layout import End
from domino_desktop.engine.moves import Lay
from domino_desktop.ui.art.childrens_faces import paint_creature
from domino_desktop.ui.art.matador_art import paint_matador_star
from domino_desktop.ui.art.text_painting import slab, width_of, write
from domino_desktop.ui.art.theme import Theme, Type, faded, sized_font
from domino_desktop.ui.table.painted import ON_TOP, OVER_BONES, Painted
from domino_desktop.ui.table.placing import least_covering, square, within
from domino_desktop.ui.table.table_plan import TablePlan
from domino_desktop.ui.table.table_state import TableState


def badge_box(plan: TablePlan, end: End) -> QRectF:
    return square(plan.spot(end.arm), plan.badge_radius)


def badge_centre(plan: TablePlan, end: End, ghosts: Sequence[QRectF] = ()) -> QPointF:
    """It steps aside from any faint bones that would cover it."""
    box = badge_box(plan, end)
    if not any(box.intersects(ghost) for ghost in ghosts):
        return box.center()
    reach = plan.size / 2 + plan.badge_radius + 2
    ways = ((0, -1), (0, 1), (-1, 0), (1, 0), (-1, -1), (1, -1), (-1, 1), (1, 1))
    places = [
        box.translated(x * far, y * far)
        for far in (reach, reach + plan.size / 2, reach + 1.5 * plan.size)
        for x, y in ways
    ]
    clear = [place for place in places if not any(map(place.intersects, ghosts))]
    return least_covering(plan, clear or places).center()


def end_badge(
    theme: Theme,
    state: TableState,
    plan: TablePlan,
    end: End,
    colour: str,
    ghosts: Sequence[QRectF] = (),
) -> Painted:
    """What an end needs: a number, a creature, or a matador's star. A `colour` lights it up.

    Where the ends score, one that counts nothing is hollow, and one that counts twice says so.
    One that is closed to the player has a padlock.
    """
    cloth, centre, rules = theme.cloth, badge_centre(plan, end, ghosts), state.rules
    is_picture = theme.pips == "pictures"
    radius = max(plan.badge_radius, plan.size * 0.4 * (bool(colour) or is_picture))
    needed, times = rules.needed(end.number), end.halves if rules.multiples else 1
    text = str(needed)
    is_open = state.is_open(end.arm) or bool(colour)
    beyond = plan.camera.point(*plan.arrangement.spots[end.arm]) - centre
    distance = math.hypot(beyond.x(), beyond.y())
    heading = beyond / distance if plan.zoomed and distance > 1.5 * radius else None

    def draw(painter: QPainter) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        if colour:
            painter.setBrush(faded(colour, 0.3))
            painter.drawEllipse(centre, radius * 1.4, radius * 1.4)
        if heading is not None:
            side = QPointF(-heading.y(), heading.x()) * radius * 0.7
            painter.setBrush(QColor(colour or cloth.text))
            painter.drawPolygon([centre + side, centre + heading * radius * 1.6, centre - side])
        ink = cloth.on_glow if colour else cloth.text
        painter.setBrush(QColor(colour) if colour else QColor(cloth.plate))
        painter.setPen(QPen(faded(colour or cloth.muted, 1 if is_open else 0.3), radius / 9))
        if not times and not colour:
            painter.setBrush(faded(cloth.plate, 0.4 if heading is None else 1))
            painter.setPen(QPen(QColor(cloth.muted), radius / 9, Qt.PenStyle.DotLine))
        painter.drawEllipse(centre, radius, radius)
        if needed is None:
            paint_matador_star(painter, centre, radius * 0.86)
        elif is_picture:
            painter.save()
            painter.translate(centre)
            painter.setOpacity(1 if times and is_open else 0.6)
            paint_creature(painter, needed, radius * 2.1)
            painter.restore()
        else:
            size = max(plan.body_text, radius * (1.2 if len(text) < 2 else 1))
            write(
                painter, square(centre, 2 * radius), text, ink, size, bold=bool(times) and is_open
            )
        tab = square(centre + QPointF(0.85, 0.8) * radius, radius * 0.45)
        if not is_open:
            _paint_padlock(painter, theme, tab)
        elif times == 2:
            tab.adjust(-radius * 0.18, 0, radius * 0.18, 0)
            slab(painter, tab, cloth.text, cloth.plate, radius * 0.4)
            write(painter, tab, "×2", cloth.plate, radius * 0.75, bold=True)

    facts = text, times, colour, is_open, heading, is_picture
    return Painted(square(centre, radius * 1.6), OVER_BONES, draw).keyed(*facts)


def end_tag(
    theme: Theme, state: TableState, plan: TablePlan, end: End, points: int, ghosts: Sequence[Lay]
) -> Iterator[Painted]:
    """Beside an end: its letter in a classroom, and the `points` that a lifted bone would score."""
    cloth = theme.cloth
    named = state.teaching and not state.rules.has_hub
    name = ascii_uppercase[state.layout.ends.index(end)] if named else ""
    if not (text := " ".join(filter(None, (name, f"+{points}" if points else "")))):
        return
    size = Type.BODY * plan.text_scale
    rect = QRectF(0, 0, width_of(text, sized_font(size, bold=True)) + 14, size * 1.5)
    spot, tip = plan.spot(end.arm), plan.pose_at(plan.arrangement.places[end.at])
    above = spot.y() < tip.box.top()
    reach = max(plan.badge_radius, plan.size * 0.4) + rect.height() / 2
    rect.moveCenter(spot + QPointF(0, -reach if above else reach))
    for box in (plan.preview(move).box.adjusted(0, -4, 0, 4) for move in ghosts):
        if box.intersects(rect):
            rect.moveTop(box.top() - rect.height() if above else box.bottom())
    rect = within(rect, plan.area.adjusted(4, 4, -4, -4))

    def draw(painter: QPainter) -> None:
        slab(painter, rect, cloth.text if points else cloth.plate, cloth.plate_line, size / 2)
        write(painter, rect, text, cloth.plate if points else cloth.text, size, bold=True)

    yield Painted(rect, ON_TOP, draw).keyed(text)


def _paint_padlock(painter: QPainter, theme: Theme, rect: QRectF) -> None:
    width, cloth = rect.width(), theme.cloth
    painter.setPen(QPen(QColor(cloth.muted), width * 0.14))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    shackle = rect.adjusted(width * 0.26, -width * 0.05, -width * 0.26, -width * 0.3)
    painter.drawRoundedRect(shackle, width * 0.24, width * 0.24)
    slab(painter, rect.adjusted(0, width * 0.35, 0, 0), cloth.muted, cloth.plate, width * 0.15)

"""The table's furniture: the seats' plates, the tray, the boneyard and the line of words."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

from domino_desktop.engine.moves import Draw
from domino_desktop.engine.rules import Drawing
from domino_desktop.text import _, ngettext
from domino_desktop.text.moves import bones_words
from domino_desktop.ui.look.cloth_art import paint_rack
from domino_desktop.ui.look.text_painting import CENTRED, slab, width_of, write
from domino_desktop.ui.look.theme import Theme, Type, faded, sized_font
from domino_desktop.ui.table.painted import OVER_BONES, UNDER_BONES, Painted
from domino_desktop.ui.table.plates import plate
from domino_desktop.ui.table.table_plan import TablePlan
from domino_desktop.ui.table.table_state import TableState


def furniture(theme: Theme, state: TableState, plan: TablePlan, ring: str) -> Iterator[Painted]:
    """`ring` is a colour that points the boneyard out, or empty."""
    corner = 12 * plan.text_scale
    yield Painted(
        plan.tray, UNDER_BONES, lambda painter: paint_rack(painter, theme, plan.tray, corner)
    ).keyed()
    for seat, station in zip(state.seats, plan.stations, strict=True):
        yield plate(theme, seat, station, plan.text_scale)
    if state.boneyard is not None:
        yield _boneyard(theme, state, plan, ring)


def boneyard_words(state: TableState) -> str:
    count, rules = state.boneyard or 0, state.rules
    if not count:
        return _("Empty")
    if rules.drawing is Drawing.NONE:
        return ngettext("{count} out of play", "{count} out of play", count).format(count=count)
    if not rules.drawable(count):
        return ngettext("{count} in reserve", "{count} in reserve", count).format(count=count)
    if rules.reserve:
        return _("{count} + {kept} in reserve").format(
            count=rules.drawable(count), kept=rules.reserve
        )
    return bones_words(count)


def _boneyard(theme: Theme, state: TableState, plan: TablePlan, ring: str) -> Painted:
    cloth, rect, text = theme.cloth, plan.boneyard, plan.text_scale
    moves = state.turn.legal_moves() if state.turn else ()
    ring = ring or (cloth.glow if moves == (Draw(),) else "")

    def draw(painter: QPainter) -> None:
        slab(
            painter,
            rect,
            faded(cloth.plate, 0.88),
            ring or cloth.plate_line,
            12 * text,
            (3 if ring else 1) * text,
        )
        row = QRectF(rect.left() + 6, rect.top() + 4 * text, rect.width() - 12, 24 * text)
        title = _("Draw a bone") if Draw() in moves else _("Boneyard")
        write(painter, row, title, ring or cloth.text, 14 * text, bold=True)
        row.moveBottom(rect.bottom() - 3 * text)
        write(painter, row, boneyard_words(state), cloth.muted, Type.CAPTION * text)
        if not state.boneyard:
            tall = min(52 * text, rect.height() - 62 * text)
            hollow = QRectF(0, 0, tall / 2, tall)
            hollow.moveCenter(rect.center())
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(QPen(faded(cloth.muted, 0.5), 1.5, Qt.PenStyle.DashLine))
            painter.drawRoundedRect(hollow, tall / 12, tall / 12)

    return Painted(rect, UNDER_BONES, draw).keyed(
        ring, Draw() in moves, state.boneyard, state.rules, text
    )


def words(
    theme: Theme, plan: TablePlan, count: str, prompt: str, *, alert: bool
) -> Iterator[Painted]:
    """The sum of the ends and the prompt, side by side. A long prompt shrinks, then wraps."""
    cloth, row = theme.cloth, plan.prompt
    size, pad = Type.BODY * row.height() / 34, 16 * plan.text_scale
    count_width = min(width_of(count, sized_font(size, bold=True)) + 2 * pad, row.width() / 2)
    taken = count_width + 8 if count else 0
    room, flags = QRectF(0, 0, row.width() - taken - 2 * pad, 0), CENTRED | Qt.TextFlag.TextWordWrap
    fonts = [sized_font(size * share) for share in (1, 0.92, 0.84)]
    font = next((each for each in fonts if width_of(prompt, each) < room.width()), fonts[-1])
    needed = QFontMetricsF(font).boundingRect(room, flags, prompt)
    width = needed.width() + 2 * pad + 2 if prompt else -8
    left = row.center().x() - (taken + width) / 2
    radius = row.height() / 2
    if count:
        sum_pill = QRectF(left, row.top(), count_width, row.height())

        def draw_count(painter: QPainter) -> None:
            slab(painter, sum_pill, cloth.face, cloth.side, radius)
            write(painter, sum_pill.adjusted(6, 0, -6, 0), count, cloth.pip, size, bold=True)

        yield Painted(sum_pill, OVER_BONES + 3, draw_count)
    if prompt:
        height = max(row.height(), needed.height() + 4)
        pill = QRectF(left + taken, row.bottom() - height, width, height)

        def draw_prompt(painter: QPainter) -> None:
            line = cloth.alert if alert else cloth.plate_line
            slab(painter, pill, cloth.plate, line, radius, 1 + alert)
            painter.setFont(font)
            painter.setPen(QColor(cloth.alert if alert else cloth.text))
            painter.drawText(pill.adjusted(pad, 0, -pad, 0), flags, prompt)

        yield Painted(pill, OVER_BONES + 3, draw_prompt)

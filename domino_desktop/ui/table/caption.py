"""The line of words above the rack: the sum of the ends and the prompt, side by side."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from domino_desktop.ui.art.text_painting import CENTRED, slab, width_of, write
from domino_desktop.ui.art.theme import Theme, Type, faded, sized_font
from domino_desktop.ui.table.painted import OVER_BONES, Painted
from domino_desktop.ui.table.table_plan import TablePlan

_WRAPPED = CENTRED | Qt.TextFlag.TextWordWrap


def caption(
    theme: Theme, plan: TablePlan, row: QRectF, count: str, prompt: str, tone: str = ""
) -> Iterator[Painted]:
    """`tone` is a colour for a question or a refusal.

    Large text gives way as far as the usual body size, and no text goes below that. A prompt that
    is still too long wraps, and after two lines it has the sum move up to make room.
    """
    cloth, least = theme.cloth, Type.BODY * theme.zoom
    size, pad = max(least, min(plan.body_text, row.height() * 0.68)), row.height() * 0.4
    sizes = (size + (least - size) * step / 4 for step in range(5))
    room = row.width() - (4 * pad + 10 if count else 2 * pad + 2)

    def fits(size: float) -> bool:
        return (
            width_of(count, sized_font(size, bold=True)) + width_of(prompt, sized_font(size)) < room
        )

    size = next(filter(fits, sizes), least)
    font, metrics = sized_font(size), QFontMetricsF(sized_font(size))
    count_width = min(width_of(count, sized_font(size, bold=True)) + 2 * pad, row.width())
    for taken in (count_width + 8 if count else 0, 0):
        line = QRectF(0, 0, max(1, row.width() - taken - 2 * pad), 0)
        needed = metrics.boundingRect(line, _WRAPPED, prompt)
        if needed.height() < 2.5 * metrics.lineSpacing() and needed.width() <= line.width():
            break
    width = needed.width() + 2 * pad + 2 if prompt else -8
    centred = plan.area.center().x() - (taken + width) / 2
    left = min(max(centred, row.left()), row.right() - taken - width)
    height = max(row.height(), needed.height() + 4)
    pill = QRectF(left + taken, row.center().y() - height / 2, width, height)
    pill.moveBottom(min(pill.bottom(), row.bottom() + 4 * plan.scale))
    radius = row.height() / 2
    if count:
        sum_pill = QRectF(left, row.top(), count_width, row.height())
        if not taken:
            sum_pill.moveCenter(QPointF(pill.center().x(), pill.top() - radius - 3))

        def draw_count(painter: QPainter) -> None:
            slab(painter, sum_pill, cloth.text, cloth.plate, radius)
            write(painter, sum_pill.adjusted(6, 0, -6, 0), count, cloth.plate, size, bold=True)

        yield Painted(sum_pill, OVER_BONES + 3, draw_count).keyed(count)
    if prompt:

        def draw_prompt(painter: QPainter) -> None:
            fill = faded(cloth.plate, 0.92)
            slab(painter, pill, fill, tone or cloth.plate_line, radius, 1 + bool(tone))
            painter.setFont(font)
            painter.setPen(QColor(tone or cloth.text))
            painter.drawText(pill.adjusted(pad, 0, -pad, 0), _WRAPPED, prompt)

        yield Painted(pill, OVER_BONES + 3, draw_prompt).keyed(prompt, tone)

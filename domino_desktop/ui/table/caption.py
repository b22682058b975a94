"""The line of words above the rack: the sum of the ends and the prompt, side by side."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from domino_desktop.ui.art.text_painting import CENTRED, slab, width_of, write
from domino_desktop.ui.art.theme import Theme, Type, faded, sized_font
from domino_desktop.ui.table.painted import OVER_BONES, Painted
from domino_desktop.ui.table.table_plan import TablePlan

_WRAPPED = CENTRED | Qt.TextFlag.TextWordWrap


def caption(
    theme: Theme, plan: TablePlan, row: QRectF, count: str, prompt: str, tone: str = ""
) -> Iterator[Painted]:
    """`tone` is a colour for a question or a refusal."""
    if plan.result.isValid():
        # The result's place is narrow and deep, so the prompt goes under the sum.
        lower = row.translated(0, plan.result.height() * 0.55)
        yield from _pills(theme, plan, row, count, "", tone)
        yield from _pills(theme, plan, lower, "", prompt, tone)
    else:
        yield from _pills(theme, plan, row, count, prompt, tone)


def _pills(
    theme: Theme, plan: TablePlan, row: QRectF, count: str, prompt: str, tone: str
) -> Iterator[Painted]:
    """A long prompt shrinks, and then wraps."""
    cloth = theme.cloth
    size, pad = min(plan.body_text, row.height() * 0.68), row.height() * 0.45
    least = min(size * 0.86, max(Type.CAPTION * plan.scale, plan.body_text * 0.62))
    if count and width_of(count + prompt, sized_font(size, bold=True)) + 4 * pad > row.width():
        # The sum gives way too, or the prompt alone would become tiny.
        size, pad = max(0.8 * size, min(size, Type.BODY * plan.scale), least), pad * 0.8
    count_width = min(
        width_of(count, sized_font(size, bold=True)) + 2 * pad, row.width() / (1 + bool(prompt))
    )
    taken = count_width + 8 if count else 0
    room = QRectF(0, 0, row.width() - taken - 2 * pad, 0)
    fonts = [sized_font(size + (least - size) * step / 4) for step in range(5)]
    font = next((each for each in fonts if width_of(prompt, each) < room.width()), fonts[-1])
    needed = QFontMetricsF(font).boundingRect(room, _WRAPPED, prompt)
    width = needed.width() + 2 * pad + 2 if prompt else -8
    centred = plan.area.center().x() - (taken + width) / 2
    left = min(max(centred, row.left()), row.right() - taken - width)
    radius = row.height() / 2
    if count:
        sum_pill = QRectF(left, row.top(), count_width, row.height())

        def draw_count(painter: QPainter) -> None:
            slab(painter, sum_pill, cloth.text, cloth.plate, radius)
            write(painter, sum_pill.adjusted(6, 0, -6, 0), count, cloth.plate, size, bold=True)

        yield Painted(sum_pill, OVER_BONES + 3, draw_count).keyed(count)
    if prompt:
        height = max(row.height(), needed.height() + 2)
        pill = QRectF(left + taken, row.center().y() - height / 2, width, height)
        pill.moveBottom(min(pill.bottom(), row.bottom() + 5 * plan.scale))

        def draw_prompt(painter: QPainter) -> None:
            fill = faded(cloth.plate, 0.92)
            slab(painter, pill, fill, tone or cloth.plate_line, radius, 1 + bool(tone))
            painter.setFont(font)
            painter.setPen(QColor(tone or cloth.text))
            painter.drawText(pill.adjusted(pad, 0, -pad, 0), _WRAPPED, prompt)

        yield Painted(pill, OVER_BONES + 3, draw_prompt).keyed(prompt, tone)

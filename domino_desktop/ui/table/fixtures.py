"""The table's furniture: the seats' plates, the tray, the boneyard and the line of words."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPolygonF

from domino_desktop.engine.moves import Draw
from domino_desktop.engine.rules import Drawing
from domino_desktop.text import _, ngettext
from domino_desktop.text.moves import bones_words
from domino_desktop.ui.look.theme import Theme, Type, faded, sized_font
from domino_desktop.ui.table.floor import Floor, Station
from domino_desktop.ui.table.painted import (
    CENTRED,
    LEFT,
    OVER_BONES,
    RIGHT,
    UNDER_BONES,
    Painted,
    slab,
    width_of,
    write,
)
from domino_desktop.ui.table.tableau import Seat, Tableau


def furniture(theme: Theme, tableau: Tableau, floor: Floor, ring: str) -> Iterator[Painted]:
    """`ring` is a colour that points the boneyard out, or empty."""
    cloth = theme.cloth
    fill, line = faded(cloth.plate, 0.45), faded(cloth.plate_line, 0.6)
    yield Painted(
        floor.tray,
        UNDER_BONES,
        lambda painter: slab(painter, floor.tray, fill, line, 12 * floor.text_scale),
    ).keyed()
    for seat, station in zip(tableau.seats, floor.stations, strict=True):
        yield _plate(theme, seat, station, floor.text_scale)
    if tableau.boneyard is not None:
        yield _boneyard(theme, tableau, floor, ring)


def boneyard_words(tableau: Tableau) -> str:
    count, rules = tableau.boneyard or 0, tableau.rules
    if not count:
        return _("Empty")
    if rules.drawing is Drawing.NONE:
        return ngettext("{count} out of play", "{count} out of play", count).format(count=count)
    if not rules.drawable(count):
        return ngettext("{count} in reserve", "{count} in reserve", count).format(count=count)
    if rules.reserve:
        return _("{count} + {kept} kept").format(count=rules.drawable(count), kept=rules.reserve)
    return bones_words(count)


def _plate(theme: Theme, seat: Seat, station: Station, text: float) -> Painted:
    cloth, label = theme.cloth, QRectF(station.label)
    colour = cloth.glow if seat.to_move else cloth.text
    facts = [bones_words(seat.size), *filter(None, [seat.note])]

    def draw(painter: QPainter) -> None:
        line = cloth.glow if seat.to_move else cloth.plate_line
        slab(
            painter,
            station.plate,
            faded(cloth.plate, 0.88),
            line,
            12 * text,
            (1 + 1.5 * seat.to_move) * text,
        )
        small, row = Type.CAPTION * text, 22 * text
        if label.height() < 2 * row:
            said = " · ".join(facts)
            wanted = width_of(seat.name + said, sized_font(small, bold=True)) + 15 * text
            if wanted > label.width():
                said = " · ".join([str(seat.size), *facts[1:]])
            room = min(width_of(said, sized_font(small)) + 8, label.width() * 0.62)
            write(
                painter,
                label.adjusted(label.width() - room, 0, 0, 0),
                said,
                cloth.muted,
                small,
                RIGHT,
            )
            name(painter, label.adjusted(0, 0, -room, 0), centred=False)
            return
        tall = label.height() > max(3.2 * row, 0.6 * label.width())
        lines = facts if tall else [" · ".join(facts)]
        rect = QRectF(
            label.left(), label.center().y() - row * (len(lines) + 1) / 2, label.width(), row
        )
        name(painter, rect, centred=tall)
        for number, words in enumerate(lines, 1):
            place = rect.translated(0, row * number)
            write(painter, place, words, cloth.muted, small, CENTRED if tall else LEFT)

    def name(painter: QPainter, rect: QRectF, *, centred: bool) -> None:
        size = (Type.BODY + 1) * text
        if centred:
            wanted = width_of(seat.name, sized_font(size, bold=True)) + 15 * text * seat.to_move
            rect = rect.adjusted(max(0, (rect.width() - wanted) / 2), 0, 0, 0)
        if seat.to_move:
            corners = ((0, -5.5), (9, 0), (0, 5.5))
            at = QPointF(rect.left(), rect.center().y())
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colour))
            painter.drawPolygon(QPolygonF([at + QPointF(x, y) * text for x, y in corners]))
            rect = rect.adjusted(15 * text, 0, 0, 0)
        write(painter, rect, seat.name, colour, size, LEFT, bold=True)

    return Painted(station.plate, UNDER_BONES, draw).keyed(seat, text)


def _boneyard(theme: Theme, tableau: Tableau, floor: Floor, ring: str) -> Painted:
    cloth, rect, text = theme.cloth, floor.boneyard, floor.text_scale
    moves = tableau.turn.legal_moves() if tableau.turn else ()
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
        write(painter, row, boneyard_words(tableau), cloth.muted, Type.CAPTION * text)

    return Painted(rect, UNDER_BONES, draw).keyed(
        ring, Draw() in moves, tableau.boneyard, tableau.rules, text
    )


def words(theme: Theme, floor: Floor, count: str, prompt: str, *, alert: bool) -> Iterator[Painted]:
    """The sum of the ends and the prompt, side by side. A long prompt shrinks, then wraps."""
    cloth, row = theme.cloth, floor.prompt
    size, pad = Type.BODY * row.height() / 34, 16 * floor.text_scale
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

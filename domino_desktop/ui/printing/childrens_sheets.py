"""Worksheets for children: large bones, and answers that are circled or drawn."""

import random
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPen

from domino_desktop.engine.bones import Bone, full_set
from domino_desktop.engine.choices import Hub
from domino_desktop.engine.layout import Layout
from domino_desktop.engine.moves import Lead, Play
from domino_desktop.engine.rules import Rules
from domino_desktop.storage.settings import Pips
from domino_desktop.text import _
from domino_desktop.ui.printing.blocks import (
    BODY,
    CENTRE,
    GUTTER,
    HEADING,
    THIN,
    Block,
    beside,
    blank,
    draw_at,
    gap,
    ink,
    paragraph,
    scaled,
    stack,
    title,
)
from domino_desktop.ui.printing.ink_bones import draw_bone, hand_block
from domino_desktop.ui.printing.pages import NEW_PAGE, Document, Style

LARGE = 160
"""The short side of a child's bone."""
PADDING = 36
_MOST_ON_A_PAGE, _BETWEEN, _BADGE = 4, 30, 76
_CELL = 92
"""Of a frame of ten."""
_CHOICES, _ROW = 4, 330


def task_box(number: int, words: Sequence[str], body: Block, width: float) -> Block:
    """A numbered, rounded box. The first of the `words` is in large type."""
    inner = width - 2 * PADDING - _BADGE - 24
    asked = [paragraph(words[0], inner, HEADING + 4, bold=True)]
    asked += [paragraph(each, inner, BODY + 3) for each in words[1:]]
    digits = paragraph(str(number), _BADGE, HEADING, bold=True, align=CENTRE)
    head = beside([(0, gap(_BADGE)), (_BADGE + 24, stack([gap(8), *asked]))])
    inside = stack([head, body], spacing=24)

    def draw(painter: QPainter) -> None:
        painter.setPen(ink())
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(QRectF(0, 0, width, inside.height + 2 * PADDING), 40, 40)
        painter.drawEllipse(QRectF(PADDING, PADDING, _BADGE, _BADGE))
        draw_at(painter, digits, PADDING, PADDING + (_BADGE - digits.height) / 2)
        draw_at(painter, inside, PADDING, PADDING)

    return Block(inside.height + 2 * PADDING, draw)


def task_pages(name: str, boxes: Sequence[Block], room: QSizeF) -> Iterator[Block]:
    """At most four boxes to a page. Every page has a line for a name, as pages get parted."""
    half = room.width() / 2
    words = paragraph(name, half - GUTTER, HEADING + 12, bold=True)
    line = stack([gap(16), scaled(blank(_("Name"), half / 1.3), 1.3)])
    head = stack([beside([(0, words), (half, line)]), gap(14)])
    page = [head]
    for box in boxes:
        too_tall = stack([*page, box], _BETWEEN).height > room.height()
        if len(page) > _MOST_ON_A_PAGE or (too_tall and len(page) > 1):
            yield from (stack(page, _BETWEEN), NEW_PAGE)
            page = [head]
        page.append(box)
    yield stack(page, _BETWEEN)


def ten_frames(total: int, width: float) -> Block:
    """Empty frames of ten to draw so many pips in. There are two at least, to give nothing away."""
    count = max(2, total // 10 + 1)
    across = min(count, 3)
    pitch = QPointF(5.5, 2.4) * _CELL

    def draw(painter: QPainter) -> None:
        painter.translate((width - across * pitch.x() + _CELL / 2) / 2, 0)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for frame in range(count):
            corner = QPointF(frame % across * pitch.x(), frame // across * pitch.y())
            painter.setPen(ink(THIN * 2))
            painter.drawRect(QRectF(corner, QSizeF(5, 2) * _CELL))
            painter.setPen(QPen(ink().color(), THIN, Qt.PenStyle.DotLine))
            for cell in range(10):
                centre = corner + QPointF(cell % 5 + 0.5, cell // 5 + 0.5) * _CELL
                painter.drawEllipse(centre, _CELL * 0.33, _CELL * 0.33)

    return Block(-(-count // across) * pitch.y() - 0.4 * _CELL, draw)


def shortened(rules: Rules, layout: Layout, round_number: int) -> tuple[Layout, frozenset[int]]:
    """The layout with one bone in place of each stretch between its ends and its forks.

    Also the indices of those stand-ins, whose faces mean nothing.
    """
    kept = {layout.spinner, 0 if rules.has_hub else None, *(end.at for end in layout.ends)}
    if rules.hub is Hub.FEET:
        kept.update(at for at, laid in enumerate(layout.laid) if laid.crosswise)
    followed = {laid.parent for at, laid in enumerate(layout.laid) if at not in kept}
    short, stand_ins = Layout.of(rules, (), round_number), set[int]()
    for at, laid in list(enumerate(layout.laid))[len(short.laid) :]:
        is_shown = at in kept or ((laid.arm is None or laid.parent in kept) and at not in followed)
        if laid.arm is None:
            stand_ins.update(() if is_shown else [0])
            short = short.lay(rules, Lead(laid.inner, laid.outer) if is_shown else Lead(0, 1))
        elif is_shown:
            lengthwise = laid.inner == laid.outer and not laid.crosswise
            short = short.lay(rules, Play(laid.inner, laid.outer, laid.arm, lengthwise))
        elif laid.parent in kept:
            stand_ins.add(len(short.laid))
            short = short.lay(rules, Play(0, 1, laid.arm))
    return short, frozenset(stand_ins)


class Matching(NamedTuple):
    """A task of the first worksheet. Each face is given as it lies, from the left."""

    line: tuple[tuple[int, int], ...]
    choices: tuple[Bone, ...]
    """Just one of them fits the line's right end. With none, the last bone's first half is blank,
    and its pips are to be drawn."""


def matching_tasks(seed: int, count: int, *, drawing: bool) -> list[Matching]:
    """With `drawing`, every second task asks for pips to be drawn."""
    chance, tasks = random.Random(f"matching {seed}"), list[Matching]()
    for at in range(count):
        drawn = drawing and at % 2 == 1
        first, second, end, last = chance.sample(range(drawn, 7), 4)
        line = ((first, second), (second, end))
        if drawn:
            tasks.append(Matching((*line, (end, last)), ()))
            continue
        # No wrong choice fits the line's other end either, so none can be argued for.
        wrong = [bone for bone in full_set(6) if not {first, end} & {*bone}]
        choices = [Bone.of(end, last), *chance.sample(wrong, _CHOICES - 1)]
        tasks.append(Matching(line, tuple(chance.sample(choices, _CHOICES))))
    return tasks


def matching_sheet(seed: int, count: int, style: Style | None = None) -> Document:
    """A first worksheet, which asks only what goes next to what."""
    name, pips = _("Which bone fits?"), (style or Style()).pips
    tasks = matching_tasks(seed, count, drawing=pips != "pictures")

    def blocks(room: QSizeF) -> Iterator[Block]:
        width = room.width()
        boxes = [_matching_box(at, each, pips, width) for at, each in enumerate(tasks, 1)]
        yield from task_pages(name, boxes, room)
        yield NEW_PAGE
        yield title(_("Answer key"), width, name)
        for number, task in enumerate(tasks, 1):
            end = task.line[1][1]
            answer = next((bone for bone in task.choices if end in bone), end)
            yield stack([paragraph(f"{number}. {answer}", width), gap(22)])

    return Document(name, blocks, partial(matching_sheet, seed, count))


def _matching_box(number: int, task: Matching, pips: Pips, width: float) -> Block:
    size = LARGE - 10 if task.choices else LARGE + 80

    def draw_line(painter: QPainter) -> None:
        painter.translate(size if task.choices else width / 2 - PADDING - 2 * size, _ROW / 2)
        for at, (first, second) in enumerate(task.line):
            draw_bone(painter, (None if at == 2 else first, second), size, 0, pips)
            painter.translate(2 * size, 0)
        if task.choices:
            draw_bone(painter, (None, None), size, 0, pips)
            mark = paragraph("?", size, size * 0.6, bold=True, align=CENTRE)
            draw_at(painter, mark, -size, -mark.height / 2)

    left, line = 6.5 * size, Block(_ROW, draw_line)
    choices = hand_block(task.choices, width, pips, size, pitch=1.26)
    body = beside([(0, line), (left, choices)])
    words = _("Circle the bone that fits.") if task.choices else _("Draw the missing pips.")
    return task_box(number, [words], body, width)

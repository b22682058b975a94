"""The halves of children's bones: a creature or a sum for each number of the 6 set.

Each is painted upright about the painter's origin. `size` is the bone's short side.
"""

import re
from functools import cache
from itertools import zip_longest

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QTransform
from PySide6.QtSvg import QSvgRenderer

from domino_desktop.files import resource_path
from domino_desktop.ui.art.text_painting import CENTRED, write
from domino_desktop.ui.art.theme import sized_font

CHILDRENS_LOOKS = ("pictures", "sums")
CREATURES = ("fish", "snail", "rabbit", "butterfly", "frog", "starfish", "ladybird")
"""By number. Each has an outline of its own, so that none is known only by its colour."""
_TINTS = ("#cdebff", "#ffe2c4", "#ffcfe0", "#e6dbff", "#d6f3c2", "#fff2ae", "#ffd6cf")
_INK = "#33262b"
"""The drawings' outline."""
_NUMBERED_FROM = 30
_SUMS_FROM = 22
"""Short sides in pixels, under which a creature has no numeral, and a sum gives way to one."""


def paint_creature(painter: QPainter, number: int, size: float, *, in_ink: bool = False) -> None:
    """On a pale disc that sets it off from any bone or, `in_ink`, as an outline to colour in."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    if not in_ink:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(_TINTS[number]))
        painter.drawEllipse(QPointF(), size * 0.42, size * 0.42)
    _drawing(number, in_ink).render(painter, QRectF(-0.41 * size, -0.41 * size, *[0.82 * size] * 2))
    painter.restore()


def paint_picture_half(
    painter: QPainter, number: int, size: float, angle: float, colour: str, *, in_ink: bool = False
) -> None:
    """A small numeral in a corner lets the pictures serve in games that count."""
    paint_creature(painter, number, size * 0.94, in_ink=in_ink)
    if size >= _NUMBERED_FROM:
        corner = QTransform().rotate((angle + 45) % 90 - 45).map(QPointF(-0.335, -0.32) * size)
        room = QRectF(-size, -size, 2 * size, 2 * size).translated(corner)
        write(painter, room, str(number), colour, size * 0.19, bold=True)


def paint_sum_half(painter: QPainter, number: int, turn: int, size: float, colour: str) -> None:
    """`turn` picks among the number's sums, as `sum_turns` gives it."""
    text, height = (sums_for(number)[turn], 0.39) if size >= _SUMS_FROM else (str(number), 0.7)
    font = sized_font(size * height, bold=True)
    font.setFeature(QFont.Tag("calt"), 0)  # So that the sign stays a sign in a PDF.
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(QRectF(-size, -size, 2 * size, 2 * size), CENTRED, text)


def sum_turns(face: tuple[int, int]) -> tuple[int, int]:
    """A number stands on eight halves of the set, and has another sum on each."""
    first, second = face
    return second, len(CREATURES) if first == second else first


@cache
def sums_for(number: int) -> tuple[str, ...]:
    """Adding and taking away by turns, in single digits."""
    added = [f"{part}+{number - part}" for part in range(1, number)] or [f"{number}+0"]
    taken = [f"{number + part}\N{MINUS SIGN}{part}" for part in range(1, 10 - number)]
    return tuple(each for pair in zip_longest(added, taken) for each in pair if each)


@cache
def _drawing(number: int, in_ink: bool) -> QSvgRenderer:
    svg = resource_path("creatures", f"{CREATURES[number]}.svg").read_text("utf-8")
    if in_ink:
        svg = re.sub(r"#[0-9a-f]{6}", lambda each: "#000" if each[0] == _INK else "#fff", svg)
    return QSvgRenderer(svg.encode())

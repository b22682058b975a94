"""Draws a bone as vector shapes, lit from the top of the screen whichever way it lies.

A bone lies about the painter's origin unless told. `size` is the short side, and `angle` is the
direction in degrees from the first half to the second.
"""

import math

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen

from domino_desktop.storage.settings import Pips
from domino_desktop.text import _
from domino_desktop.ui.art.bone_backs import paint_back_pattern
from domino_desktop.ui.art.childrens_faces import (
    CHILDRENS_LOOKS,
    paint_picture_half,
    paint_sum_half,
    sum_turns,
)
from domino_desktop.ui.art.theme import Theme, sized_font

Face = tuple[int, int] | None
"""The first half and the second; None for a bone's back."""

CORNER = 0.14
MARGIN = 0.2
"""How far a resting bone's shadow reaches, as a share of its short side."""
_THICKNESS = 0.05
_NUMERALS_BELOW = 24
"""The size in pixels under which nine pips or more are too fine to count."""

# Pip centres: x runs along the bone and y across it, each from -1 to 1.
_Pips = tuple[tuple[float, float], ...]
_FOUR: _Pips = ((-1, -1), (-1, 1), (1, -1), (1, 1))
_SIX: _Pips = (*_FOUR, (0, -1), (0, 1))
_EIGHT: _Pips = (*_SIX, (-1, 0), (1, 0))
_ALONG = (-1.1, -0.367, 0.367, 1.1)
_RAILS: _Pips = tuple((x, y) for x in _ALONG for y in (-1, 1))
PIP_CENTRES: tuple[_Pips, ...] = (
    (),
    ((0, 0),),
    ((-1, 1), (1, -1)),
    ((-1, 1), (0, 0), (1, -1)),
    _FOUR,
    (*_FOUR, (0, 0)),
    _SIX,
    (*_SIX, (0, 0)),
    _EIGHT,
    (*_EIGHT, (0, 0)),
    (*_RAILS, (-1.1, 0), (1.1, 0)),
    (*_RAILS, (-1.1, 0), (0, 0), (1.1, 0)),
    (*_RAILS, *((x, 0) for x in _ALONG)),
)


def pips_names() -> list[tuple[Pips, str]]:
    """Each way of showing a half, with its name."""
    return [
        ("classic", _("Classic")),
        ("coloured", _("Coloured")),
        ("numerals", _("Numerals")),
        ("pictures", _("Pictures")),
        ("sums", _("Sums")),
    ]


def pip_radius(number: int) -> float:
    """As a share of the short side."""
    return 0.096 if number < 7 else 0.09 if number < 10 else 0.078


def body_rect(size: float) -> QRectF:
    """The outline of a bone that lies flat."""
    return QRectF(-size, -size / 2, 2 * size, size)


def paint_bone(
    painter: QPainter, theme: Theme, face: Face, size: float, angle: float = 0, lift: float = 0
) -> None:
    paint_shadow(painter, size, angle, lift)
    paint_body(painter, theme, size, angle, face_up=face is not None)
    if face is None:
        return
    theme = theme.for_set(max(face)) if theme.pips in CHILDRENS_LOOKS else theme
    for number, turn, centre in zip(face, sum_turns(face), half_centres(size, angle), strict=True):
        painter.save()
        painter.translate(centre)
        if theme.pips == "pictures":
            paint_picture_half(painter, number, size, angle, theme.cloth.pip)
        elif theme.pips == "sums":
            paint_sum_half(painter, number, turn, size, theme.cloth.pip)
        else:
            _paint_half(painter, theme, number, size, angle)
        painter.restore()


def paint_bone_at(
    painter: QPainter, theme: Theme, face: Face, centre: QPointF, size: float, angle: float = 0
) -> None:
    painter.save()
    painter.translate(centre)
    paint_bone(painter, theme, face, size, angle)
    painter.restore()


def half_centres(size: float, angle: float) -> tuple[QPointF, QPointF]:
    along = _direction(angle) * (size * 0.485)
    raised = QPointF(0, -size * _THICKNESS / 2)
    return raised - along, raised + along


def paint_shadow(painter: QPainter, size: float, angle: float, lift: float = 0) -> None:
    """`lift` runs from 0, lying on the table, to 1, held above it."""
    _begin(painter)
    painter.translate(0, size * (0.06 + 0.24 * lift))
    painter.rotate(angle)
    painter.setBrush(QColor(0, 0, 0, round(22 - 7 * lift)))
    for layer in range(6):
        grown = size * (-0.04 + layer * (0.024 + 0.03 * lift))
        radius = size * CORNER + grown
        painter.drawRoundedRect(_grown(body_rect(size), grown), radius, radius)
    painter.restore()


def paint_body(
    painter: QPainter, theme: Theme, size: float, angle: float, *, face_up: bool
) -> None:
    cloth = theme.cloth
    if face_up:
        light, shade, side = QColor(cloth.face), QColor(cloth.face_shade), QColor(cloth.side)
    else:
        back = QColor(cloth.back)
        light, shade, side = back.lighter(135), back, back.darker(190)
    edging = size * 0.03 if _is_dark(theme) else 0
    down = _direction(90 - angle)
    radius = size * CORNER
    outline = _grown(body_rect(size), -size * 0.012)
    _begin(painter)
    painter.rotate(angle)
    painter.setBrush(QColor(cloth.side) if edging else side)
    painter.drawRoundedRect(outline, radius, radius)

    depth = size * _THICKNESS
    across, along = abs(down.y()) * depth / 2, abs(down.x()) * depth / 2
    top = outline.adjusted(along, across, -along, -across).translated(down * (-depth / 2))
    top = _grown(top, -edging)
    reach = down * (size * (0.5 + abs(down.x()) / 2))
    painter.setBrush(_gradient(-reach, reach, light.lighter(125), shade.darker(107)))
    painter.drawRoundedRect(top, radius - edging, radius - edging)
    painter.setBrush(_gradient(-reach, reach, light, shade))
    painter.drawRoundedRect(_grown(top, -size * 0.04), radius * 0.75, radius * 0.75)

    painter.translate(top.center())
    if face_up:
        _paint_ridge(painter, theme, size, down)
    else:
        paint_back_pattern(painter, cloth, size)
    painter.restore()


def _paint_half(painter: QPainter, theme: Theme, number: int, size: float, angle: float) -> None:
    """Seven and up are always coloured, since so many pips are hard to count at a glance."""
    plain = theme.pips == "classic" and number < 7
    colour = QColor(theme.cloth.pip if plain else theme.pip_colours[number])
    _begin(painter)
    if theme.pips == "numerals" or (number >= 9 and size < _NUMERALS_BELOW):
        painter.setPen(colour)
        painter.setFont(sized_font(size * (0.7 if number < 10 else 0.6), bold=True))
        painter.drawText(
            QRectF(-size, -size, 2 * size, 2 * size), Qt.AlignmentFlag.AlignCenter, str(number)
        )
    else:
        radius = size * pip_radius(number)
        along, across = (_direction(angle % 180 + turn) * (size * 0.25) for turn in (0, 90))
        hollow, gleam = QPointF(0, radius), _gleam(theme)
        deep = colour.darker(115 if _is_dark(theme) else 135)
        lit = colour.lighter(190 if plain else 125)
        for x, y in PIP_CENTRES[number]:
            centre = along * x + across * y
            painter.setBrush(gleam)
            painter.drawEllipse(centre + hollow * 0.2, radius * 1.04, radius * 1.04)
            painter.setBrush(_gradient(centre - hollow * 0.4, centre + hollow, deep, lit))
            painter.drawEllipse(centre, radius, radius)
    painter.restore()


def _paint_ridge(painter: QPainter, theme: Theme, size: float, down: QPointF) -> None:
    ridge = QLineF(0, -size * 0.36, 0, size * 0.36)
    width = max(1.0, size * 0.03)
    gleam = QPointF(math.copysign(width * 0.8, down.x() + 0.01), 0)
    for line, colour in (
        (ridge.translated(gleam), _gleam(theme)),
        (ridge, QColor(theme.cloth.side).darker(140)),
    ):
        painter.setPen(QPen(colour, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
        painter.drawLine(line)
    if theme.cloth.pin and size >= 30:
        pin, metal = size * 0.045, QColor(theme.cloth.pin)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(_gradient(down * -pin, down * pin, metal.lighter(125), metal.darker(160)))
        painter.drawEllipse(QPointF(), pin, pin)


def _is_dark(theme: Theme) -> bool:
    """Dark bones have a pale edge, which sets them off from any table."""
    return QColor(theme.cloth.face).lightness() < 128


def _gleam(theme: Theme) -> QColor:
    """The light on the lower lip of a hollow."""
    return QColor(255, 255, 255, 40 if _is_dark(theme) else 230)


def _begin(painter: QPainter) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)


def _direction(angle: float) -> QPointF:
    return QPointF(math.cos(math.radians(angle)), math.sin(math.radians(angle)))


def _grown(rect: QRectF, by: float) -> QRectF:
    return rect.adjusted(-by, -by, by, by)


def _gradient(start: QPointF, stop: QPointF, first: QColor, last: QColor) -> QLinearGradient:
    gradient = QLinearGradient(start, stop)
    gradient.setColorAt(0, first)
    gradient.setColorAt(1, last)
    return gradient

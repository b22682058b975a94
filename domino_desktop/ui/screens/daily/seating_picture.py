"""Draws who sits at a daily deal, round a heap of bones that are still face down."""

import random
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from domino_desktop.ui.art.bone_art import paint_bone_at
from domino_desktop.ui.art.cloth_art import paint_cloth
from domino_desktop.ui.art.portraits import paint_portrait
from domino_desktop.ui.art.theme import Theme

_WIDTH, _HEIGHT = 16, 6.4
"""The part of the scene that is always in view, in a bone's short sides."""
_HEAP = ((-1.3, -1.5), (1.2, -1.7), (-1.5, 0.1), (1.1, -0.1), (-1.1, 1.7), (1.4, 1.5))


def paint_seating(
    theme: Theme, pictures: Sequence[str], seed: int, painter: QPainter, rect: QRectF
) -> None:
    """`pictures` is by seat. The person's side is on the left, and the other on the right."""
    size, chance = min(rect.width() / _WIDTH, rect.height() / _HEIGHT), random.Random(seed)
    paint_cloth(painter, theme, rect)
    for x, y in _HEAP:
        place = rect.center() + QPointF(x, y) * size
        paint_bone_at(painter, theme, None, place, size, chance.uniform(-16, 16))
    is_pair = len(pictures) > 2
    radius = size * (1.4 if is_pair else 1.9)
    for seat, picture in enumerate(pictures):
        across, down = (-1, 1)[seat % 2], (-1, 1)[seat // 2] * is_pair
        centre = rect.center() + QPointF(across * (5.3 - 0.5 * down), 1.5 * down) * size
        box = QRectF(centre - QPointF(radius, radius), centre + QPointF(radius, radius))
        paint_portrait(painter, box, picture, theme.cloth.seats[seat % 2])

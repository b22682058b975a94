"""A few bones for Home's table, while there is no match to show on it."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from domino_desktop.ui.art.bone_art import paint_bone_at
from domino_desktop.ui.art.theme import Theme
from domino_desktop.ui.widgets.kept_picture import KeptPicture

BANNER_HEIGHT, CARDS_HEIGHT = 76, 136
"""What is kept free above and under it, so that it stays put when Home's cards arrive."""
# A face, its centre in short sides from the middle, and its angle.
_BONES = (
    ((1, 3), -3.8, -1.2, 90),
    ((3, 5), -3.3, 0.3, 0),
    ((5, 5), -1.8, 0.3, 90),
    ((5, 6), -0.3, 0.3, 0),
    ((6, 2), 1.2, 0.8, 90),
    (None, 0.9, -1.6, -14),
    (None, 3.3, -1.2, 32),
    ((2, 4), 3.3, 1.4, 20),
)


def still_life(theme: Theme) -> KeptPicture:
    return KeptPicture(partial(_paint, theme))


def _paint(theme: Theme, painter: QPainter, rect: QRectF) -> None:
    size = min(rect.width() / 10.5, rect.height() / 5.6)
    for face, x, y, angle in _BONES:
        paint_bone_at(painter, theme, face, rect.center() + QPointF(x, y) * size, size, angle)

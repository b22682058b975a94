"""The round pictures of the regulars and of people, from `resources/portraits`."""

from enum import StrEnum, auto
from functools import cache, lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QGuiApplication, QPainter, QPen, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QLabel

from domino_desktop.files import resource_path

NO_PICTURE = "person"
"""Stands in for a picture that was never chosen, or that this release lacks."""
PICTURES = (
    *("sun", "moon", "star", "flower", "heart", "boat"),
    *("rocket", "crown", "balloon", "mountain", "music", "cherries"),
)
"""What a person can choose from. A regular's picture goes by its id."""


class Face(StrEnum):
    """How a regular looks. Its drawing has a class of groups for each; a person's has none."""

    CALM = auto()
    PLEASED = auto()
    GLUM = auto()
    THINKING = auto()


def paint_portrait(
    painter: QPainter, rect: QRectF, picture: str, ring: str = "", face: Face = Face.CALM
) -> None:
    """Fills the circle in the square `rect`. `ring` is the colour of its border."""
    scale = painter.device().devicePixelRatioF() * max(1.0, abs(painter.worldTransform().m11()))
    disc = _disc(picture, max(1, round(rect.width() * scale)), face)
    painter.save()
    painter.setRenderHints(
        QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
    )
    painter.drawPixmap(rect, disc, QRectF(disc.rect()))
    if ring:
        half = max(1.0, rect.width() / 32)
        painter.setPen(QPen(QColor(ring), 2 * half + 0.6))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(rect.adjusted(half, half, -half, -half))
    painter.restore()


def portrait(picture: str, size: int, face: Face = Face.CALM) -> QPixmap:
    """Sharp on the finest of the screens."""
    ratio = max((screen.devicePixelRatio() for screen in QGuiApplication.screens()), default=1)
    result = QPixmap(_disc(picture, round(size * ratio), face))
    result.setDevicePixelRatio(ratio)
    return result


def portrait_label(picture: str, size: int) -> QLabel:
    result = QLabel()
    result.setPixmap(portrait(picture, size))
    result.setFixedSize(size, size)
    return result


@cache
def all_pictures() -> frozenset[str]:
    """With those of the regulars, and a few that only pupils are given."""
    return frozenset(path.stem for path in resource_path("portraits").glob("*.svg")) - {NO_PICTURE}


@lru_cache(maxsize=128)
def _disc(picture: str, pixels: int, face: Face) -> QPixmap:
    """It goes by way of a brush, since a clip is jagged."""
    name = picture if picture in all_pictures() else NO_PICTURE
    drawing = resource_path("portraits", f"{name}.svg").read_text("utf-8")
    if face is not Face.CALM:
        drawing = drawing.replace('class="calm"', 'display="none"')
        drawing = drawing.replace(f'class="{face}" display="none"', "")
    square, disc = QPixmap(pixels, pixels), QPixmap(pixels, pixels)
    with QPainter(square) as painter:
        QSvgRenderer(drawing.encode()).render(painter)
    disc.fill(Qt.GlobalColor.transparent)
    with QPainter(disc) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QBrush(square))
        painter.drawEllipse(disc.rect())
    return disc

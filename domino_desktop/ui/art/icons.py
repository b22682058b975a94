"""Line icons, from the paths on a 24-unit grid in `resources/icons/lines.json`."""

import json
from functools import cache, lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QGuiApplication, QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from domino_desktop.files import resource_path


@cache
def _paths() -> dict[str, str]:
    return dict(json.loads(resource_path("icons", "lines.json").read_bytes()))


def paint_icon(painter: QPainter, name: str, colour: str, rect: QRectF) -> None:
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path d="{_paths()[name]}" '
        f'fill="none" stroke="{colour}" stroke-width="1.9" stroke-linecap="round" '
        'stroke-linejoin="round"/></svg>'
    )
    QSvgRenderer(svg.encode()).render(painter, rect)


def icon(name: str, colour: str, size: int) -> QIcon:
    ratio = max((screen.devicePixelRatio() for screen in QGuiApplication.screens()), default=1)
    return _drawn(name, colour, size, ratio)


@lru_cache(maxsize=256)
def _drawn(name: str, colour: str, size: int, ratio: float) -> QIcon:
    """Qt keeps a scaled copy of each new icon that it paints, so equal icons are made once."""
    result = QIcon()
    for mode, opacity in ((QIcon.Mode.Normal, 1.0), (QIcon.Mode.Disabled, 0.35)):
        pixmap = QPixmap(round(size * ratio), round(size * ratio))
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.setOpacity(opacity)
            paint_icon(painter, name, colour, QRectF(0, 0, size, size))
        result.addPixmap(pixmap, mode)
    return result

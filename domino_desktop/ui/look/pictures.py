"""Saves a picture of a widget."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QPoint
from PySide6.QtGui import QColor, QImage, QImageWriter, QPainter, QRegion
from PySide6.QtWidgets import QWidget

from domino_desktop.storage.files import write_file

_SHARPNESS = 2


def save_picture(widget: QWidget, path: Path, background: str) -> None:
    """Writes a PNG at twice the widget's size. Raises `OSError`."""
    image = QImage(widget.size() * _SHARPNESS, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(_SHARPNESS)
    image.fill(QColor(background))
    with QPainter(image) as painter:
        # A graphics view has a `render` of its own, which leaves out what it paints over its scene.
        QWidget.render(widget, painter, QPoint(), QRegion(), QWidget.RenderFlag.DrawChildren)
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    write_file(path, bytes(buffer.data().data()))

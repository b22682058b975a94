"""Pictures as PNG files."""

from PySide6.QtCore import QBuffer, QPoint
from PySide6.QtGui import QColor, QImage, QImageWriter, QPainter, QRegion
from PySide6.QtWidgets import QWidget

from domino_desktop.storage.files import out_of_memory

_SHARPNESS = 2


def picture_of(widget: QWidget, background: str) -> QImage:
    """At twice the widget's size. It is empty if memory ran out."""
    image = QImage(widget.size() * _SHARPNESS, QImage.Format.Format_RGB32)
    if image.isNull():
        return image
    image.setDevicePixelRatio(_SHARPNESS)
    image.fill(QColor(background))
    with QPainter(image) as painter:
        # A graphics view has a `render` of its own, which leaves out what it paints over its scene.
        QWidget.render(widget, painter, QPoint(), QRegion(), QWidget.RenderFlag.DrawChildren)
    return image


def png_of(image: QImage) -> bytes:
    """Raises `OSError` if memory ran out, which Qt shows only by an empty image or a refusal."""
    buffer = QBuffer()
    try:
        if not image.isNull() and QImageWriter(buffer, b"png").write(image):
            return bytes(buffer.data().data())
    except MemoryError:
        pass
    raise out_of_memory()

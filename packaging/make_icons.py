"""Draws the application's icon with the table's own code: python packaging/make_icons.py"""

import struct
from pathlib import Path

from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QGuiApplication, QImage, QPainter

from domino_desktop.storage.settings import Settings
from domino_desktop.ui.art.bone_art import paint_bone
from domino_desktop.ui.art.theme import theme_for
from domino_desktop.ui.widgets.diagram import paint_swatch

ROOT = Path(__file__).resolve().parent.parent
ICNS_KINDS = {32: b"ic11", 64: b"ic12", 128: b"ic07", 256: b"ic08", 512: b"ic09"}


def png(side):
    theme = theme_for(Settings())
    theme = theme._replace(cloth=theme.cloth._replace(grain="plain"))
    image = QImage(1024, 1024, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        paint_swatch(painter, theme, QRectF(48, 48, 928, 928), 200)
        painter.translate(512, 500)
        paint_bone(painter, theme, (5, 3), 370, 112)
    buffer = QBuffer()
    image.scaledToWidth(side, Qt.TransformationMode.SmoothTransformation).save(buffer, "png")
    return bytes(buffer.data().data())


def ico(pictures):
    table, offset = struct.pack("<3H", 0, 1, len(pictures)), 6 + 16 * len(pictures)
    for side, data in pictures.items():
        table += struct.pack("<4B2H2I", side % 256, side % 256, 0, 0, 1, 32, len(data), offset)
        offset += len(data)
    return table + b"".join(pictures.values())


def icns():
    parts = ((kind, png(side)) for side, kind in ICNS_KINDS.items())
    body = b"".join(kind + struct.pack(">I", len(data) + 8) + data for kind, data in parts)
    return b"icns" + struct.pack(">I", len(body) + 8) + body


def main():
    _app = QGuiApplication(["icons", "-platform", "offscreen"])
    folder = ROOT / "packaging" / "icons"
    folder.mkdir(exist_ok=True)
    (ROOT / "resources" / "icons" / "app.png").write_bytes(png(128))
    for side in (48, 128, 256):
        (folder / f"{side}.png").write_bytes(png(side))
    (folder / "app.ico").write_bytes(ico({side: png(side) for side in (16, 24, 32, 48, 64, 256)}))
    (folder / "app.icns").write_bytes(icns())


if __name__ == "__main__":
    main()

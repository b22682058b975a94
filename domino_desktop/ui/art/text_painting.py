"""Paints rounded slabs, and single lines of text that fit their room."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen

from domino_desktop.ui.art.theme import sized_font

CENTRED = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


def slab(
    painter: QPainter,
    rect: QRectF,
    fill: str | QColor,
    line: str | QColor,
    radius: float = 12,
    width: float = 1,
) -> None:
    painter.setBrush(QColor(fill))
    painter.setPen(QPen(QColor(line), width))
    painter.drawRoundedRect(rect, radius, radius)


def write(
    painter: QPainter,
    rect: QRectF,
    text: str,
    colour: str,
    size: float,
    align: Qt.AlignmentFlag = CENTRED,
    *,
    bold: bool = False,
) -> None:
    """One line, which shrinks and narrows a little, and is then cut short if it is too wide."""
    font = sized_font(size, bold=bold)
    if (wanted := width_of(text, font)) > max(0, rect.width()):
        font = sized_font(int(size * max(0.8, rect.width() / wanted)), bold=bold)
        font.setStretch(
            int(100 * min(1, max(0.7, 0.97 * rect.width() / max(1, width_of(text, font)))))
        )
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(
        rect, align | Qt.TextFlag.TextDontClip, shortened(text, font, rect.width() + 1)
    )


def shortened(text: str, font: QFont, width: float) -> str:
    return QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, width)


def width_of(text: str, font: QFont) -> float:
    return QFontMetricsF(font).horizontalAdvance(text)

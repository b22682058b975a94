"""The labels, buttons and boxes that every screen is built from."""

from collections.abc import Callable
from typing import Literal

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from domino_desktop.ui.art.icons import icon as line_icon
from domino_desktop.ui.art.theme import GAP, Theme
from domino_desktop.ui.widgets.lifetime import discard

LabelRole = Literal[
    "display",
    "title",
    "heading",
    "strong",
    "body",
    "muted",
    "caption",
    "facts",
    "topic",
    "idea",
    "good",
    "bad",
    "points",
]
ButtonRole = Literal["primary", "plain", "quiet", "icon", "danger", "segment"]
Part = QWidget | QLayout | int | None
"""In `row` and `column`, a number is that much space, and None takes up the slack."""


def label(text: str = "", role: LabelRole = "body", *, wrap: bool = True) -> QLabel:
    """Always plain text, so that a player's name is never taken for markup."""
    result = QLabel()
    result.setTextFormat(Qt.TextFormat.PlainText)
    result.setText(text)
    result.setProperty("role", role)
    result.setWordWrap(wrap)
    return result


def emblem(theme: Theme, icon: str) -> QLabel:
    result, size = QLabel(), theme.px(36)
    result.setPixmap(line_icon(icon, theme.surround.accent_text, size).pixmap(size))
    return result


def button(
    theme: Theme,
    text: str,
    on_click: Callable[[], object],
    role: ButtonRole = "plain",
    icon: str | None = None,
) -> QPushButton:
    """With the role "icon", the text is the button's tooltip and its name for a screen reader."""
    result = QPushButton()
    result.setProperty("role", role)
    result.setCursor(Qt.CursorShape.PointingHandCursor)
    result.setAccessibleName(text)
    if role == "icon":
        result.setToolTip(text)
    else:
        result.setText((" " if icon else "") + text.replace("&", "&&"))
    if icon:
        colour = theme.surround.on_accent if role == "primary" else theme.surround.text
        size = theme.px(22) if theme.text_scale <= 1 else theme.px(14) + 8
        result.setIcon(line_icon(icon, colour, size))
        result.setIconSize(QSize(size, size))
    result.clicked.connect(lambda: on_click())
    return result


def row(*parts: Part, gap: int = GAP, margin: int = 0) -> QBoxLayout:
    return _filled(QHBoxLayout(), parts, gap, margin)


def column(*parts: Part, gap: int = GAP, margin: int = 0) -> QBoxLayout:
    return _filled(QVBoxLayout(), parts, gap, margin)


def frame(
    layout: QLayout, role: Literal["card", "well", "panel", "toast", "bare"] = "card"
) -> QFrame:
    result = QFrame()
    result.setProperty("role", role)
    result.setLayout(layout)
    return result


def clear(layout: QLayout) -> None:
    """Removes and deletes all that a layout holds."""
    while item := layout.takeAt(0):
        if widget := item.widget():
            discard(widget)
        elif inner := item.layout():
            clear(inner)
            inner.deleteLater()


def spaced(pixels: int) -> int:
    """A gap, enlarged for a large window."""
    app = QApplication.instance()
    return round(pixels * float((app and app.property("zoom")) or 1))


def _filled(layout: QBoxLayout, parts: tuple[Part, ...], gap: int, margin: int) -> QBoxLayout:
    layout.setSpacing(spaced(gap))
    layout.setContentsMargins(*[spaced(margin)] * 4)
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, int):
            layout.addSpacing(spaced(part))
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)
    return layout

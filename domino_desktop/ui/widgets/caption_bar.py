"""A large caption between two controls, above a table that fills the window."""

from PySide6.QtWidgets import QBoxLayout, QLabel, QSizePolicy

from domino_desktop.ui.art.text_painting import CENTRED
from domino_desktop.ui.art.theme import GAP, Theme, Type
from domino_desktop.ui.widgets.basic import Part, row


def caption_bar(theme: Theme, left: Part, caption: QLabel, right: Part) -> QBoxLayout:
    """It always has room for two lines, so that the table never jumps at a long caption."""
    caption.setAlignment(CENTRED)
    caption.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    # It is large already, so it grows only to stay ahead of the ordinary text.
    size = round(max(Type.TITLE * theme.zoom, 1.1 * theme.px(Type.BODY)))
    caption.setStyleSheet(f"font-size: {size}px")
    caption.setFixedHeight(round(2.5 * size))
    bar = row(left, caption, right)
    bar.setContentsMargins(2 * GAP, 2, 2 * GAP, 0)
    bar.setStretchFactor(caption, 1)
    return bar

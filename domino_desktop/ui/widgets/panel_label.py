"""A label for a narrow panel, in which even the longest name wraps, but no total leaves its “=”."""

import re

from PySide6.QtWidgets import QLabel

from domino_desktop.ui.art.text_painting import width_of
from domino_desktop.ui.art.theme import Theme, Type
from domino_desktop.ui.widgets.basic import LabelRole, label

_ROOM = 226
"""The least width that a panel leaves for words, in pixels."""
_SIZES = {"title": Type.TITLE, "heading": Type.HEADING, "caption": Type.CAPTION}


def panel_label(theme: Theme, text: str, role: LabelRole = "body", room: float = _ROOM) -> QLabel:
    font = theme.font(_SIZES.get(role, Type.BODY), bold=role not in ("body", "muted", "caption"))

    def breakable(word: re.Match[str]) -> str:
        fits = width_of(word[0], font) <= room * theme.zoom
        return word[0] if fits else "\N{ZERO WIDTH SPACE}".join(word[0])

    text = re.sub(r"[^ ]{7,}", breakable, text)
    return label(text.replace(" = ", " =\N{NO-BREAK SPACE}"), role)

"""What the system's own settings ask of the look: contrast, light or dark, and larger text."""

import sys
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontDatabase, QGuiApplication

from domino_desktop.storage.settings import Settings

_WINDOWS_POINTS = 9
"""The usual size of its font, which its setting for text size enlarges. Other systems enlarge the
whole display, which Qt follows by itself."""


def as_the_system_asks(settings: Settings) -> Settings:
    """The settings to draw by. High contrast and larger text are needs, so they always apply."""
    contrast, is_light, text_scale = _asked()
    if contrast or settings.surround == "system":
        settings = replace(settings, surround="light" if is_light else "dark")
    if contrast:
        settings = replace(settings, theme="contrast")
    return replace(settings, text_scale=max(text_scale, settings.text_scale))


def _asked() -> tuple[bool, bool, int]:
    """Whether it wants high contrast, whether it is light, and its text's size in per cent."""
    if QGuiApplication.instance() is None:
        return False, False, 100
    hints = QGuiApplication.styleHints()
    points = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont).pointSizeF()
    return (
        hints.accessibility().contrastPreference() == Qt.ContrastPreference.HighContrast,
        hints.colorScheme() == Qt.ColorScheme.Light,
        min(200, 25 * round(4 * points / _WINDOWS_POINTS)) if sys.platform == "win32" else 100,
    )

"""Puts a language in force, for the game's own words and for Qt's."""

from PySide6.QtCore import QLibraryInfo, QLocale, QTranslator
from PySide6.QtWidgets import QApplication

from domino_desktop.text.catalogue import best_language, set_language

_installed: list[QTranslator] = []


def apply_language(app: QApplication, chosen: str) -> None:
    """With no `chosen` language, the system's is used."""
    system = QLocale.system()
    code = best_language([chosen, *system.uiLanguages()])
    set_language(code)
    # Dates and numbers follow the player's region, whatever the language. "C" names no region.
    QLocale.setDefault(QLocale(code) if system.language() == QLocale.Language.C else system)
    while _installed:
        app.removeTranslator(_installed.pop())
    if code != "en":
        translator = QTranslator()
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if translator.load(f"qtbase_{code}", folder):
            app.installTranslator(translator)
            _installed.append(translator)

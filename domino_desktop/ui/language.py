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
    locale = QLocale(code)
    # Dates and numbers follow the player's country, if it speaks the language in force.
    QLocale.setDefault(system if system.language() == locale.language() else locale)
    while _installed:
        app.removeTranslator(_installed.pop())
    if code != "en":
        translator = QTranslator()
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if translator.load(f"qtbase_{code}", folder):
            app.installTranslator(translator)
            _installed.append(translator)

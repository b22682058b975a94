"""The parts of `self-check` that find a piece of Qt missing from an installer.

Each raises `CheckError`, or returns the words for what worked.
"""

import wave
from collections.abc import Callable
from importlib import import_module

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QFontDatabase, QFontInfo, QImage, QPainter

from domino_desktop.engine.games import rules_for
from domino_desktop.files import resource_path
from domino_desktop.ui.art.theme import sized_font
from domino_desktop.ui.printing.pages import pdf_of
from domino_desktop.ui.printing.rule_sheet import rule_sheet
from domino_desktop.ui.shell.sounds import Sounds, has_output, sound_failure
from domino_desktop.ui.shell.voice import Voice


class CheckError(Exception):
    pass


def require(condition: object, failure: str) -> None:
    if not condition:
        raise CheckError(failure)


def check_text() -> str:
    """With no font, every letter is drawn as the same box."""
    for one, other in ("iW", "ЖГ"):
        require(_drawn(one) != _drawn(other), f"no font has the letters {one + other!a}")
    family = QFontInfo(sized_font(24)).family()
    is_ours = family in QFontDatabase.applicationFontFamilies(0)
    require(is_ours, "the game's own typeface did not load")
    return f"text, in the typeface {family}"


def _drawn(letter: str) -> QImage:
    picture = QImage(40, 40, QImage.Format.Format_RGB32)
    picture.fill(Qt.GlobalColor.white)
    with QPainter(picture) as painter:
        painter.setFont(sized_font(24))
        painter.drawText(4, 30, letter)
    return picture


def check_pictures() -> str:
    require(not QImage(resource_path("icons", "app.png")).isNull(), "the icon is unreadable")
    require(not QImage(resource_path("icons", "tick.svg")).isNull(), "SVG cannot be read")
    return "pictures"


def check_printing() -> str:
    """It asks for no printer, since that may go to the network."""
    import_module("PySide6.QtPrintSupport")
    made = pdf_of(rule_sheet(rules_for("Muggins")))
    require(made.startswith(b"%PDF") and b"/FontFile" in made, "a PDF has no text in it")
    return "a PDF"


def check_sound(owner: QObject) -> str:
    """Having no audio device is no failure."""
    paths = list(resource_path("sounds").glob("*.wav"))
    require(paths, "there are no sounds")
    for path in paths:
        with wave.open(str(path)) as sound:
            require(sound.getnframes(), f"{path.name} is empty")
    require(not sound_failure(), f"the sound library does not load: {sound_failure()}")
    if not has_output():
        return "the sound library, which finds no speakers"
    require(Sounds(owner).play("lift", 1), "the speakers do not take a sound")
    return "the speakers are found, and a sound loads"


def check_speech(voice: Voice, wait_until: Callable[[Callable[[], object]], None]) -> str:
    """Having no voice is no failure."""
    speech = import_module("PySide6.QtTextToSpeech").QTextToSpeech
    require({*speech.availableEngines()} - {"mock"}, "Qt's plug-ins for reading aloud are missing")
    wait_until(lambda: voice.is_installed() is not None)
    return f"reading aloud, which finds {'a' if voice.is_installed() else 'no'} voice"

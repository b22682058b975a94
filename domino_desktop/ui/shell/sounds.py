"""Plays the sounds of `resources/sounds`, and says why where that cannot be done.

`packaging/make_sounds.py` lists them, and makes them.
"""

import re
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QPluginLoader, QUrl

from domino_desktop.files import resource_path
from domino_desktop.text import _

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect


@cache
def _load_failure() -> str:
    """The system's own words; empty if Qt's sound library loads."""
    try:
        import_module("PySide6.QtMultimedia")
    except ImportError as error:
        return str(error)
    return ""


def has_output() -> bool:
    if _load_failure():
        return False
    from PySide6.QtMultimedia import QMediaDevices

    return not QMediaDevices.defaultAudioOutput().isNull()


def _plug_in_failure() -> str:
    """Some builds of Qt find no speakers without this plug-in, which needs video libraries."""
    plug_in = QPluginLoader("multimedia/ffmpegmediaplugin")
    return plug_in.errorString() if plug_in.fileName() and not plug_in.load() else ""


def sound_failure() -> str:
    """The system's words for a library that does not load; empty if at most speakers are absent."""
    return "" if has_output() else _load_failure() or _plug_in_failure()


def silence_sentence() -> str:
    """Why no sound can be played on this machine; empty if it can."""
    if has_output():
        return ""
    failure = sound_failure()
    if missing := re.search(r"(lib[^\s/(]+): cannot open", failure):
        sentence = _("There is no sound, because the system library {library} is missing.")
        return sentence.format(library=missing[1])
    if failure:
        sentence = _("There is no sound, because its library could not be loaded ({cause}).")
        return sentence.format(cause=failure)
    return _("There is no sound, because no speakers or headphones were found.")


class Sounds(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._effects: dict[str, QSoundEffect] = {}

    def play(self, name: str, volume: int) -> None:
        """`volume` runs from 0 to 100."""
        if volume <= 0 or not has_output():
            return
        from PySide6.QtMultimedia import QSoundEffect

        if name not in self._effects:
            effect = self._effects[name] = QSoundEffect(self)
            effect.setSource(QUrl.fromLocalFile(resource_path("sounds", f"{name}.wav")))
        self._effects[name].setVolume((volume / 100) ** 2)
        self._effects[name].play()

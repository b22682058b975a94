"""Plays the sounds of `resources/sounds`, or stays silent where that cannot be done."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QUrl

from domino_desktop.files import resource_path

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect


class Sounds(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._effects: dict[str, QSoundEffect] = {}

    def play(self, name: str, volume: int) -> None:
        """`volume` runs from 0 to 100."""
        if volume <= 0:
            return
        try:
            from PySide6.QtMultimedia import QMediaDevices, QSoundEffect
        except ImportError:
            return
        if QMediaDevices.defaultAudioOutput().isNull():
            return
        if name not in self._effects:
            effect = self._effects[name] = QSoundEffect(self)
            effect.setSource(QUrl.fromLocalFile(resource_path("sounds", f"{name}.wav")))
        self._effects[name].setVolume((volume / 100) ** 2)
        self._effects[name].play()

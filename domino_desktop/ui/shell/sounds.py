"""Plays the sounds of `resources/sounds`, and says why where that cannot be done.

`packaging/make_sounds.py` lists them, and makes them.
"""

import re
import wave
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QIODevice, QObject, QPluginLoader, QTimer

from domino_desktop.files import resource_path
from domino_desktop.text import _

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QAudioDevice, QAudioSink

_RATE = 22_050
"""Every sound has so many 16-bit samples to the second, on one channel."""
_LONGEST_SECONDS, _MOST_AT_ONCE = 4, 6
_REST_MS = 10_000
"""After this much silence, the speakers are allowed to sleep."""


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


@cache
def _samples(name: str) -> bytes:
    with wave.open(str(resource_path("sounds", f"{name}.wav"))) as file:
        return bytes(file.readframes(file.getnframes()))


class _Stream(NamedTuple):
    sink: "QAudioSink"
    input: QIODevice

    @property
    def is_free(self) -> bool:
        return self.sink.bytesFree() >= self.sink.bufferSize()


class Sounds(QObject):
    """Each sound is written whole into one of a few streams, which stay open.

    Qt's own QSoundEffect may end a sound on the audio thread, which freezes the window for good.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._streams: list[_Stream] = []
        self._device: QAudioDevice | None = None
        self._resting = QTimer(self, singleShot=True, interval=_REST_MS)
        self._resting.timeout.connect(self._rest)

    def play(self, name: str, volume: int) -> bool:
        """`volume` runs from 0 to 100. False if the speakers did not take the whole sound."""
        if volume <= 0 or not has_output() or not (stream := self._free_stream()):
            return False
        stream.sink.setVolume((volume / 100) ** 2)
        written = stream.input.write(_samples(name))
        stream.sink.resume()
        self._resting.start()
        return written == len(_samples(name))

    def _free_stream(self) -> _Stream | None:
        from PySide6.QtMultimedia import QAudioFormat, QAudioSink, QMediaDevices, QtAudio

        device = QMediaDevices.defaultAudioOutput()
        has_failed = any(each.sink.state() == QtAudio.State.StoppedState for each in self._streams)
        if self._device is None or device != self._device or has_failed:
            for each in self._streams:
                each.sink.reset()
                each.sink.deleteLater()
            self._streams, self._device = [], device
        free = next((each for each in self._streams if each.is_free), None)
        if free or len(self._streams) == _MOST_AT_ONCE:
            return free
        form = QAudioFormat()
        form.setSampleRate(_RATE)
        form.setChannelCount(1)
        form.setSampleFormat(QAudioFormat.SampleFormat.Int16)
        sink = QAudioSink(device, form, self)
        sink.setBufferSize(form.bytesForFrames(_LONGEST_SECONDS * _RATE))
        if opened := sink.start():
            self._streams.append(_Stream(sink, opened))
            return self._streams[-1]
        sink.deleteLater()
        return None

    def _rest(self) -> None:
        for each in self._streams:
            each.sink.suspend()

"""Sounds go whole into streams that stay open. The speakers here are stand-ins."""

import wave
from types import SimpleNamespace

import pytest
from PySide6 import QtMultimedia
from PySide6.QtMultimedia import QtAudio

from domino_desktop.files import resource_path
from domino_desktop.ui.shell import sounds


@pytest.fixture
def speakers(monkeypatch):
    found = SimpleNamespace(device="laptop", sinks=[])

    class Sink:
        def __init__(self, device, form, _parent):
            self.device, self.form, self.waiting, self.is_open = device, form, b"", True
            self.resume = self.deleteLater = lambda: None
            found.sinks.append(self)

        def setBufferSize(self, size):  # noqa: N802
            self.bufferSize = lambda: size

        def setVolume(self, volume):  # noqa: N802
            self.volume = volume

        def start(self):
            return self

        def reset(self):
            self.is_open = False

        def state(self):
            return QtAudio.State.IdleState if self.is_open else QtAudio.State.StoppedState

        def bytesFree(self):  # noqa: N802
            return self.bufferSize() - len(self.waiting)

        def write(self, data):
            taken = data[: self.bytesFree()]
            self.waiting += taken
            return len(taken)

    devices = SimpleNamespace(defaultAudioOutput=lambda: found.device)
    monkeypatch.setattr(QtMultimedia, "QAudioSink", Sink)
    monkeypatch.setattr(QtMultimedia, "QMediaDevices", devices)
    monkeypatch.setattr(sounds, "has_output", lambda: True)
    return found


def test_every_sound_fits_the_one_stream_that_plays_them_in_turn(drive, speakers):
    player = sounds.Sounds(drive().window)
    for path in resource_path("sounds").glob("*.wav"):
        assert player.play(path.stem, 50)
        (sink,) = speakers.sinks
        form = sink.form.channelCount(), sink.form.bytesPerSample(), sink.form.sampleRate()
        with wave.open(str(path)) as file:
            assert file.getparams()[:3] == form
            assert (sink.waiting, sink.volume) == (file.readframes(file.getnframes()), 0.25)
        sink.waiting = b""


def test_sounds_overlap_up_to_a_limit_and_follow_the_speakers(drive, speakers):
    player = sounds.Sounds(drive().window)
    assert [player.play("place", 80) for _ in range(7)] == [True] * 6 + [False]
    speakers.device = "headphones"
    assert player.play("place", 80)
    assert [sink.device for sink in speakers.sinks if sink.is_open] == ["headphones"]
    speakers.sinks[-1].is_open, speakers.sinks[-1].waiting = False, b""
    assert player.play("place", 80)
    assert speakers.sinks[-1].is_open

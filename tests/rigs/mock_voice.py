"""Gives a window Qt's mock voice, and lists what it is asked to say."""

from PySide6.QtTextToSpeech import QTextToSpeech

from domino_desktop.ui.shell import voice


def listen(monkeypatch):
    heard, say = [], QTextToSpeech.say
    monkeypatch.setattr(voice, "engine_names", lambda: ["mock"])
    monkeypatch.setattr(
        QTextToSpeech, "say", lambda self, text: heard.append(text) or say(self, text)
    )
    return heard

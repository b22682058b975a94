"""Reads text aloud in the system's own offline voice, and says how to get one."""

import re
import sys
from threading import Thread
from typing import TYPE_CHECKING

from PySide6.QtCore import Q_ARG, QLocale, QMetaObject, QObject, Qt, QThread, Signal

from domino_desktop.text import _
from domino_desktop.text.catalogue import language_in_force
from domino_desktop.ui.shell.sounds import has_output

if TYPE_CHECKING:
    from PySide6.QtTextToSpeech import QTextToSpeech

_RATE = -0.1
"""A little slower than usual, for a learner."""
_CLOSING_SECONDS = 3.0


def engine_names() -> list[str]:
    """Qt's plug-ins for this system's voices. It loads Qt's speech library, if that can be done."""
    try:
        from PySide6.QtTextToSpeech import QTextToSpeech
    except ImportError:
        return []
    # Qt lists them in a new order at each start. A voice added in Windows' Settings is WinRT's.
    names = sorted(QTextToSpeech.availableEngines(), key=lambda name: (name != "winrt", name))
    return [name for name in names if name != "mock"]


def as_spoken(text: str) -> str:
    """A voice would take the bone 6-4 for a subtraction or a date."""
    return re.sub(r"(?<=\d)[-\u2011](?=\d)", " ", re.sub("[\u2066-\u2069\u2060]", "", text))


def how_to_get_a_voice() -> str:
    if sys.platform == "win32":
        return _(
            "This computer has no voice for this language. Add one in Windows’ Settings, "
            "under Time & language, then Speech. Then start Domino Desktop again."
        )
    if sys.platform == "darwin":
        return _(
            "This computer has no voice for this language. Add one in System Settings, "
            "under Accessibility, then Spoken Content. Then start Domino Desktop again."
        )
    return _(
        "This computer has no voice for this language. Install the packages speech-dispatcher "
        "and speech-dispatcher-espeak-ng. Then start Domino Desktop again."
    )


class Voice(QObject):
    """It speaks the window's language or not at all. Nothing is loaded until it is wanted."""

    loaded = Signal()
    _answered = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.engine: QTextToSpeech | None = None
        self._is_started = False
        self._loader: Thread | None = None
        self._language, self._speaks_it = "", False
        self._waiting = "", 0
        """What to say once it has loaded."""

    def is_installed(self) -> bool | None:
        """None until that is known, when `loaded` is emitted."""
        if not self._is_started:
            self._start()
        if self._loader:
            return None
        if self.engine and self._language != language_in_force():
            self._language = language_in_force()
            self._speaks_it = _take_language(self.engine, self._language)
        return self._speaks_it

    @property
    def is_speaking(self) -> bool:
        if self._loader or self.engine is None:
            return bool(self._waiting[0])
        return self.engine.state() == self.engine.State.Speaking

    def say(self, text: str, volume: int) -> None:
        """In place of whatever is being said. `volume` runs from 0 to 100."""
        self.stop()
        if not text or not volume:
            return
        if self.is_installed() is None:
            self._waiting = text, volume
        elif self.engine and self._speaks_it and not _would_hang(self.engine):
            self.engine.setVolume(volume / 100)
            self.engine.say(as_spoken(text))

    def stop(self) -> None:
        self._waiting = "", 0
        if self.engine and not self._loader:
            self.engine.stop()

    def close(self) -> None:
        self.stop()
        if self._loader:
            self._loader.join(_CLOSING_SECONDS)

    def _start(self) -> None:
        self._is_started = True
        for name in engine_names():
            from PySide6.QtTextToSpeech import QTextToSpeech

            if name == "speechd":
                self.engine = QTextToSpeech("none")
                self.engine.moveToThread(None)  # type: ignore[arg-type]
                self._answered.connect(self._take_loaded, Qt.ConnectionType.QueuedConnection)
                self._loader = Thread(target=self._load, args=[self.engine], daemon=True)
                self._loader.start()
                return
            self.engine = QTextToSpeech(name, self)
            if self.engine.state() != QTextToSpeech.State.Error:
                return

    def _load(self, engine: "QTextToSpeech") -> None:
        """In a thread that may be left behind: Speech Dispatcher answers slowly, or never."""
        engine.moveToThread(QThread.currentThread())
        # Called by name, it lets go of Python's lock. Called plainly, it would stop every thread.
        direct = Qt.ConnectionType.DirectConnection
        QMetaObject.invokeMethod(engine, "setEngine", direct, Q_ARG(str, "speechd"))
        engine.moveToThread(self.thread())
        self._answered.emit()

    def _take_loaded(self) -> None:
        assert self.engine
        self._loader = None
        self.engine.setParent(self)
        self.say(*self._waiting)
        self.loaded.emit()


def _would_hang(engine: "QTextToSpeech") -> bool:
    """Asked to speak with no speakers, Speech Dispatcher locks up, and then so do its callers."""
    return engine.engine() == "speechd" and not has_output()


def _take_language(engine: "QTextToSpeech", code: str) -> bool:
    """False if it has no voice for it. The system's chosen voice is kept if it speaks it."""
    wanted = QLocale(code)
    suited = [each for each in engine.availableLocales() if each.language() == wanted.language()]
    if suited and engine.locale().language() != wanted.language():
        engine.setLocale(next(each for each in (QLocale(), wanted, *suited) if each in suited))
    engine.setRate(_RATE)
    return bool(suited)

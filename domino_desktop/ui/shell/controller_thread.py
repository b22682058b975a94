"""The window's end of the controller thread. Nothing here waits for that thread but `close`."""

import threading
from collections.abc import Callable, Generator
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from domino_desktop.career.store import Store
from domino_desktop.engine.match import Match
from domino_desktop.play import messages as m
from domino_desktop.play.controller import Controller
from domino_desktop.play.match_end import MatchEnded
from domino_desktop.storage.notices import Notice
from domino_desktop.storage.schema import is_older
from domino_desktop.storage.settings import Settings
from domino_desktop.ui.widgets.lifetime import is_alive

T = TypeVar("T")
Job = Generator[Any, None, T] | Callable[[Store], Generator[Any, None, T]]
"""Long work in slices or, where it needs the store, a function that makes such work."""


class _Caller(NamedTuple):
    owner: QObject
    done: Callable[[Any], object]
    progress: Callable[[Any], object] | None


class ControllerThread(QObject):
    shown = Signal(object)
    """A `Snapshot`."""
    ended = Signal(object)
    """A `MatchEnded`."""
    no_longer_rated = Signal()
    noticed = Signal(object)
    failed = Signal(object)
    """An unexpected exception on the controller thread."""
    _arrived = Signal(object)

    def __init__(self, parent: QObject, folder: Path | None = None) -> None:
        super().__init__(parent)
        self.snapshot: m.Snapshot | None = None
        """The latest of the match on the table."""
        self._store = Store(folder)
        self.must_migrate = is_older(self._store.history_path)
        """The first answer then waits for that, which takes a while with thousands of matches."""
        self._controller = Controller(self._store, self._arrived.emit)
        self._callers: dict[int, _Caller] = {}
        self._tokens = count()
        self._arrived.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self._thread = threading.Thread(target=self._controller.run, name="controller", daemon=True)
        self._thread.start()

    @property
    def saving(self) -> bool:
        return self._store.saving

    @property
    def expecting(self) -> bool:
        """Whether any job is still to answer."""
        return bool(self._callers)

    def send(self, command: m.Command) -> None:
        self._controller.send(command)

    def follow(self, settings: Settings) -> None:
        """Passes on the settings that bear on a match. One that has not changed does nothing."""
        self.send(m.OpenHands(settings.classroom))
        self.send(m.AutoDraw(settings.auto_draw))

    def ask(
        self, owner: QObject, job: Callable[[Store], T], done: Callable[[T], object] = id
    ) -> None:
        """Runs a quick job on the controller thread. `done` runs here, if the owner still lives."""
        self.send(m.Ask(self._token_for(_Caller(owner, done, None)), job))

    def export(self, owner: QObject, done: Callable[[Match], object]) -> None:
        """Fetches the whole match on the table, if there is one."""
        caller = _Caller(owner, lambda match: match and done(match), None)
        self.send(m.Export(self._token_for(caller)))

    def work(
        self,
        owner: QObject,
        job: Job[T],
        done: Callable[[T], object],
        progress: Callable[[Any], object] | None = None,
    ) -> Callable[[], None]:
        """Runs a long job there in slices, and returns a call that cancels it.

        Whatever it yields, other than None, goes to `progress`. It stops once its owner is gone.
        """

        def on_the_controller() -> Generator[Any, None, T]:
            return (yield from job if isinstance(job, Generator) else job(self._store))

        token = self._token_for(_Caller(owner, done, progress))
        self.send(m.Work(token, on_the_controller()))
        return lambda: self._cancel(token)

    def close(self) -> None:
        self._callers.clear()
        self.send(m.Quit())
        self._thread.join()

    def _token_for(self, caller: _Caller) -> int:
        token = next(self._tokens)
        self._callers[token] = caller
        return token

    def _cancel(self, token: int) -> None:
        if self._callers.pop(token, None):
            self.send(m.Cancel(token))

    def _deliver(self, update: m.Update) -> None:
        for token, caller in list(self._callers.items()):
            if not is_alive(caller.owner):
                self._cancel(token)
        if not self._thread.is_alive():
            return
        match update:
            case m.Snapshot():
                self.snapshot = update
                self.shown.emit(update)
            case MatchEnded():
                self.ended.emit(update)
            case m.NoLongerRated():
                self.no_longer_rated.emit()
            case Notice():
                self.noticed.emit(update)
            case m.Failure(error, failed):
                self._callers.pop(-1 if failed is None else failed, None)
                self.failed.emit(error)
            case m.Answer(token, value) if token in self._callers:
                self._callers.pop(token).done(value)
            case m.Progress(token, value) if token in self._callers:
                if progress := self._callers[token].progress:
                    progress(value)

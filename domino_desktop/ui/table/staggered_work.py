"""Work that would make one frame too long, done a step in each of the frames that follow."""

from collections.abc import Callable, Hashable, Iterator

from PySide6.QtCore import QObject, Qt, QTimer

from domino_desktop.ui.table.motion import FRAME_MS

_IDLE_MS = 8


class StaggeredWork(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._jobs: dict[Hashable, Iterator[None]] = {}
        self._idle: Callable[[], bool] | None = None
        self._timer = QTimer(self, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._take_step)

    @property
    def busy(self) -> bool:
        return bool(self._jobs)

    def add(self, key: Hashable, job: Iterator[None], *, begin: bool = False) -> None:
        """The job yields between its steps. It replaces what is left of one with the same key.

        With `begin`, its first step is taken now.
        """
        self._jobs[key] = job
        self._timer.start(FRAME_MS)
        if begin:
            self._step(key)

    def add_call(self, call: Callable[[], object]) -> None:
        def job() -> Iterator[None]:
            call()
            yield from ()

        self.add(call, job())

    def when_idle(self, step: Callable[[], bool]) -> None:
        """It is called in each frame that has no job, until it returns True. `finish` leaves it."""
        self._idle = step
        if not self._jobs:
            self._timer.start(_IDLE_MS)

    def finish(self) -> None:
        while self._jobs:
            self._take_step()

    def _take_step(self) -> None:
        if self._jobs:
            self._step(next(iter(self._jobs)))
        elif self._idle is None or self._idle():
            self._idle = None
            self._timer.stop()
        else:
            self._timer.start(_IDLE_MS)

    def _step(self, key: Hashable) -> None:
        try:
            next(self._jobs[key])
        except StopIteration:
            del self._jobs[key]

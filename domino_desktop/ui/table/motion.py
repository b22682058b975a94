"""Runs the table's animations on one clock. Any of them can be finished at once."""

import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass

from PySide6.QtCore import QObject, Qt, QTimer, Signal

FRAME_MS = 15


def eased(share: float) -> float:
    return share * share * (3 - 2 * share)


@dataclass(slots=True)
class _Run:
    step: Callable[[float], object]
    delay: float
    seconds: float
    skippable: bool = False
    began: float | None = None


class Motion(QObject):
    stopped = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.pace = 1.0
        """Multiplies every time."""
        self._runs: dict[Hashable, _Run] = {}
        self._timer = QTimer(self, interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def busy(self) -> bool:
        return bool(self._runs)

    def run(
        self, key: Hashable, step: Callable[[float], object], seconds: float, delay: float = 0
    ) -> None:
        """Calls `step` with shares that rise to exactly 1. It replaces a run with the same key."""
        self._add(key, _Run(step, delay * self.pace, seconds * self.pace))

    def cue(self, call: Callable[[], object], delay: float) -> None:
        """For a sound, which is left out if the animation is cut short."""
        self._add(object(), _Run(lambda _share: call(), delay * self.pace, 0, skippable=True))

    def drop(self, key: Hashable) -> None:
        self._runs.pop(key, None)

    def finish(self) -> None:
        """A run that another's last step drops or replaces takes no step of its own."""
        for key, run in list(self._runs.items()):
            if self._runs.get(key) is run:
                del self._runs[key]
                if not run.skippable:
                    run.step(1)
        self._stop_if_idle()

    def _add(self, key: Hashable, run: _Run) -> None:
        self._runs[key] = run
        if not self._timer.isActive():
            self._timer.start()

    def _tick(self) -> None:
        now = time.perf_counter()
        # Or a frame that came late would have the next one on its heels.
        self._timer.start()
        for key, run in list(self._runs.items()):
            # The clock starts at the first frame, so slow work before it swallows nothing.
            run.began = run.began or now
            passed = now - run.began - run.delay
            if passed >= 0 and self._runs.get(key) is run:
                share = min(1.0, passed / run.seconds) if run.seconds else 1.0
                if share == 1:
                    del self._runs[key]
                run.step(share)
        self._stop_if_idle()

    def _stop_if_idle(self) -> None:
        if not self._runs and self._timer.isActive():
            self._timer.stop()
            self.stopped.emit()

"""What the two kinds of step share as they are played: the table, the panel and the pace."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QElapsedTimer, QObject, QTimer, Signal

from domino_desktop.engine.moves import Move
from domino_desktop.ui.screens.learn.step_panel import StepPanel
from domino_desktop.ui.shell.services import Services
from domino_desktop.ui.table.view import PACES, TableView

REPLY_SECONDS = 1.0
_GESTURE_MS = 400
"""A touch this soon after a pause begins is the end of the gesture that began it."""


class StepPlayer(QObject):
    tried = Signal(bool)
    """An answer was given, and was right or wrong."""
    answered = Signal(str)
    """The move or the number that was given, just before `tried`."""
    helped = Signal()
    finished = Signal()

    def __init__(self, shell: Services, table: TableView, panel: StepPanel) -> None:
        super().__init__(table)
        self.shell, self.table, self.panel = shell, table, panel
        self._after_pause: Callable[[], object] | None = None
        self._paused = QElapsedTimer()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.end_pause)

    @property
    def is_pausing(self) -> bool:
        return self._after_pause is not None

    @property
    def is_done(self) -> bool:
        raise NotImplementedError

    def show(self) -> None:
        """Brings the table and the panel into line with the step as it stands."""
        raise NotImplementedError

    def make(self, moves: Sequence[Move]) -> None:
        """One move, or a run that is laid in one gesture."""
        raise NotImplementedError

    def show_solution(self) -> None:
        raise NotImplementedError

    def choose(self, number: int) -> None:
        """Answers a question that asks for a number."""

    def stop(self) -> None:
        self._timer.stop()
        self._after_pause = None

    def pause(self, seconds: float, then: Callable[[], object]) -> None:
        self._after_pause = then
        self._paused.start()
        self._timer.start(round(1000 * seconds * PACES[self.shell.settings.pace]))

    def hurry(self) -> None:
        if self.is_pausing and self._paused.elapsed() > _GESTURE_MS:
            self.end_pause()

    def end_pause(self) -> None:
        then, self._after_pause = self._after_pause, None
        self._timer.stop()
        if then:
            then()

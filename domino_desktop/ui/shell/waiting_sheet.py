"""A sheet that shows how far a long job has come, and lets the player cancel it."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from domino_desktop.text import _
from domino_desktop.ui.art.theme import Theme
from domino_desktop.ui.widgets.lifetime import discard
from domino_desktop.ui.widgets.sheet import Sheet

if TYPE_CHECKING:
    from domino_desktop.ui.shell.controller_thread import ControllerThread, Job

T = TypeVar("T")
_PATIENCE_MS = 400


class WaitingSheet(Sheet):
    def __init__(
        self, owner: QWidget, theme: Theme, title: str, *, can_cancel: bool = True
    ) -> None:
        bar = QProgressBar(maximum=0, textVisible=False)
        bar.setAccessibleName(title)
        super().__init__(owner, theme, title, bar)
        self._owner, self._bar = owner, bar
        if can_cancel:
            self.add_button(_("Cancel"))

    def done(self, result: int) -> None:
        super().done(result)
        discard(self)

    def open_if_slow(self) -> None:
        """A quick job is over before the sheet is ever seen."""
        timer = QTimer(self, singleShot=True)
        timer.timeout.connect(self.open)
        self.finished.connect(timer.stop)
        timer.start(_PATIENCE_MS)

    def follow(
        self,
        controller: "ControllerThread",
        job: "Job[T]",
        done: Callable[[T], object],
    ) -> None:
        """The job may yield the share of it that is done. The sheet closes before `done`."""

        def finish(result: T) -> None:
            self.accept()
            done(result)

        cancel = controller.work(self._owner, job, finish, self._show_share)
        self.finished.connect(lambda: cancel())

    def _show_share(self, share: float) -> None:
        self._bar.setMaximum(100)
        self._bar.setValue(round(100 * share))

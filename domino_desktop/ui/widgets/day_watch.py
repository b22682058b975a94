"""Notices that the date has changed while a screen is open."""

from collections.abc import Callable
from datetime import date

from PySide6.QtCore import QObject, QTimer

LOOK_MS = 20_000


class DayWatch(QTimer):
    """It looks now and then, since a timer set for midnight is late after a laptop's sleep."""

    def __init__(self, parent: QObject, on_new_day: Callable[[], object]) -> None:
        super().__init__(parent)
        self._on_new_day, self._seen = on_new_day, self.today()
        self.timeout.connect(self._look)
        self.start(LOOK_MS)

    @staticmethod
    def today() -> date:
        return date.today()

    def _look(self) -> None:
        if (today := self.today()) != self._seen:
            self._seen = today
            self._on_new_day()

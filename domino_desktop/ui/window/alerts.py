"""What the window tells the player unasked: passing notices, and news of an unexpected error."""

import sys
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from PySide6.QtWidgets import QWidget

from domino_desktop import __version__
from domino_desktop.storage.folders import data_folder
from domino_desktop.text import _
from domino_desktop.ui.art.theme import Theme
from domino_desktop.ui.widgets.sheet import Sheet, tell
from domino_desktop.ui.widgets.toast import Toast
from domino_desktop.ui.window.override_errors import drop_stand_in

LOG_NAME = "errors.log"
_LOG_LIMIT = 1_000_000
"""In bytes. A longer log is moved aside, in place of the one before."""


class Alerts:
    def __init__(self, window: QWidget, recover: Callable[[], object]) -> None:
        """`recover` is called once the player has read of an error."""
        self._window, self._recover = window, recover
        self._toast: Toast | None = None
        self._error: Sheet | None = None

    def toast(self, theme: Theme, text: str) -> None:
        self._toast = self._toast or Toast(self._window, theme)
        self._toast.add(text)

    def report(self, theme: Theme, error: BaseException, *, saved: bool) -> None:
        """Logs an unexpected error, and tells the player unless they are being told already."""
        log = log_error(error)
        if self._error is None:
            text = error_sentence(log, saved=saved)
            self._error = tell(self._window, theme, _("Something went wrong"), text)
            self._error.finished.connect(self._error_read)

    def follow_size(self) -> None:
        if self._toast:
            self._toast.place()

    def follow_theme(self, theme: Theme) -> None:
        if old := self._toast:
            self._toast = None
            old.deleteLater()
            for text in old.texts:
                self.toast(theme, text)

    def _error_read(self) -> None:
        self._error = None
        self._recover()


def log_error(error: BaseException) -> Path | None:
    """Gives the log's path, or None if it cannot be written. A player never sees a traceback."""
    from logging import makeLogRecord
    from logging.handlers import RotatingFileHandler

    drop_stand_in(error)
    path = data_folder() / LOG_NAME
    heading = f"{time.strftime('%Y-%m-%d %H:%M:%S')} Domino Desktop {__version__} {sys.platform}"
    entry = makeLogRecord({"msg": heading, "exc_info": (type(error), error, error.__traceback__)})
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(
            RotatingFileHandler(path, "a", _LOG_LIMIT, 1, "utf-8", errors="replace")
        ) as log:
            log.emit(entry)
        return path
    return None


def error_sentence(log: Path | None, *, saved: bool) -> str:
    game = _("Your game is saved.") if saved else _("Your game cannot be saved just now.")
    where = _("The details are in {path}.").format(path=log) if log else ""
    return " ".join(filter(None, (_("The program met an error of its own."), game, where)))

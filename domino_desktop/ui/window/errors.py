"""Unexpected errors go to a local log. The player is told where, and never sees a traceback."""

import sys
import time
from contextlib import closing, suppress
from pathlib import Path

from domino_desktop import __version__
from domino_desktop.storage.folders import data_folder
from domino_desktop.text import _

LOG_NAME = "errors.log"
_LOG_LIMIT = 1_000_000
"""In bytes. A longer log is moved aside, in place of the one before."""


def log_error(error: BaseException) -> Path | None:
    """None if the log cannot be written."""
    from logging import makeLogRecord
    from logging.handlers import RotatingFileHandler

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

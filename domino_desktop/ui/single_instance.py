"""One window for each data folder: a second launch hands its file to the first.

The window holds a lock of the system's, which ends with its process, and watches a folder in which
later launches leave a note. Whoever removes a note, the window or its writer, opens its file.
"""

import os
import sys
import time
from pathlib import Path
from typing import BinaryIO

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer, Signal

from domino_desktop.storage.files import read_start
from domino_desktop.storage.folders import data_folder

PATIENCE = 5.0
"""Seconds to wait for a window that does not answer, before opening another."""
_STALE = 60.0
"""Seconds after which a note's writer must have died."""
_NOTE_LIMIT = 100_000


class Instance(QObject):
    summoned = Signal(str)
    """Another launch asks for the window, with an absolute file to open or ""."""

    def __init__(self, parent: QObject, inbox: Path, lock: BinaryIO | None) -> None:
        super().__init__(parent)
        self._inbox, self._lock = inbox, lock
        if lock:
            QFileSystemWatcher([str(inbox)], self).directoryChanged.connect(self._read_notes)
            QTimer.singleShot(0, self, self._read_notes)

    def release(self) -> None:
        if self._lock:
            self._lock.close()
            self._lock = None

    def _read_notes(self) -> None:
        for note in sorted(self._inbox.glob("*.note")) if self._lock else ():
            try:
                age, text = time.time() - note.stat().st_mtime, read_start(note, _NOTE_LIMIT)
                note.unlink()
            except OSError:
                continue
            if age < _STALE:
                self.summoned.emit(text.decode(errors="replace"))


def claim_or_hand_over(file: str | None, parent: QObject) -> Instance | None:
    """None if a running window took over. Whatever goes wrong, the program may start."""
    inbox = data_folder() / "launches"
    try:
        inbox.mkdir(parents=True, exist_ok=True)
        if lock := _locked(inbox):
            return Instance(parent, inbox, lock)
        note = _leave_note(inbox, file)
        deadline = time.monotonic() + PATIENCE
        while note.exists() and not lock and time.monotonic() < deadline:
            time.sleep(0.02)
            lock = _locked(inbox)  # The window may be closing.
        if _withdrawn(note) or lock:
            return Instance(parent, inbox, lock)
    except OSError:
        return Instance(parent, inbox, None)
    return None


def _locked(inbox: Path) -> BinaryIO | None:
    """None if another process holds the lock. Raises `OSError` where there can be none."""
    file = (inbox / "lock").open("ab")
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        file.close()
        if isinstance(error, BlockingIOError | PermissionError):
            return None
        raise
    return file


def _leave_note(inbox: Path, file: str | None) -> Path:
    if sys.platform == "win32":
        import ctypes

        # Windows lets a window come to the front only by leave of the program just started.
        ctypes.windll.user32.AllowSetForegroundWindow(-1)
    draft = inbox / f"{time.time_ns()}-{os.getpid()}.part"
    draft.write_bytes(str(Path(file).absolute()).encode(errors="replace") if file else b"")
    return draft.rename(draft.with_suffix(".note"))


def _withdrawn(note: Path) -> bool:
    try:
        note.unlink()
    except FileNotFoundError:
        return False
    return True

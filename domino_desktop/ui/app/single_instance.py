"""One window for each data folder: a second launch hands its file to the first.

The window holds a lock of the system's, which ends with its process, and watches a folder in which
later launches leave a note. Whoever removes a note, the window or its writer, opens its file.
"""

import os
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer, Signal

from domino_desktop.storage.files import read_start, remove_file, rename_file
from domino_desktop.storage.folders import data_folder

PATIENCE = 5.0
"""Seconds to wait for a window that does not answer, before opening another."""
_STALE = 60.0
"""Seconds after which a note's writer must have died."""
_NOTE_LIMIT = 100_000
_PIECE_SIZE = 40
"""Bytes of a note that go into one file's name."""
_SETTLE_MS = 500
"""Time for whatever deletes the folder to finish."""


class Instance(QObject):
    summoned = Signal(str)
    """Another launch asks for the window, with an absolute file to open or ""."""

    folder_deleted = Signal()
    """The data folder has gone, and the lock has been taken afresh."""

    def __init__(self, parent: QObject, inbox: Path, lock: BinaryIO | None) -> None:
        super().__init__(parent)
        self._inbox, self._lock, self._touched = inbox, lock, _time_of_lock(inbox)
        if lock:
            self._watcher = QFileSystemWatcher([str(inbox), str(inbox.parent)], self)
            self._watcher.directoryChanged.connect(self._read_notes)
            self._settling = QTimer(self, singleShot=True, interval=_SETTLE_MS)
            self._settling.timeout.connect(self._lock_again)
            QTimer.singleShot(0, self, self._read_notes)

    def release(self) -> None:
        if self._lock:
            self._lock.close()
            self._lock = None

    def _read_notes(self) -> None:
        if not self._lock:
            return
        touched, self._touched = self._touched, _time_of_lock(self._inbox)
        if self._touched is None:
            self._settling.start()
        elif touched not in (None, self._touched):
            self.summoned.emit("")
        for note in sorted(self._inbox.glob("*.note")):
            with suppress(OSError, ValueError):
                age, text = time.time() - note.stat().st_mtime, _text_of(note)
                if _withdrawn(note) and age < _STALE:
                    self.summoned.emit(text.decode(errors="replace"))

    def _lock_again(self) -> None:
        if not self._lock:
            return
        with suppress(OSError):
            self._inbox.mkdir(parents=True, exist_ok=True)
            if lock := _locked(self._inbox):
                self.release()
                self._lock, self._touched = lock, _time_of_lock(self._inbox)
                folders = [str(self._inbox), str(self._inbox.parent)]
                if watched := self._watcher.directories():
                    self._watcher.removePaths(watched)
                self._watcher.addPaths(folders)
        self.folder_deleted.emit()


def claim_or_hand_over(file: str | None, parent: QObject) -> Instance | None:
    """None if a running window took over. Where there can be no lock, the program may start."""
    inbox = data_folder() / "launches"
    try:
        inbox.mkdir(parents=True, exist_ok=True)
        lock = _locked(inbox)
    except OSError:
        return Instance(parent, inbox, None)
    if lock:
        return Instance(parent, inbox, lock)
    try:
        note = _leave_note(inbox, file)
        deadline = time.perf_counter() + PATIENCE
        while note.exists() and not lock and time.perf_counter() < deadline:
            time.sleep(0.02)
            lock = _locked(inbox)  # The window may be closing.
        if _withdrawn(note) or lock:
            return Instance(parent, inbox, lock)
    except OSError:
        # With no room even for a name, the lock's time can still call the window forward.
        with suppress(OSError):
            os.utime(inbox / "lock")
    return None


def _time_of_lock(inbox: Path) -> int | None:
    try:
        return (inbox / "lock").stat().st_mtime_ns
    except OSError:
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
    text = str(Path(file).absolute()).encode(errors="replace") if file else b""
    try:
        draft.write_bytes(text)
    except OSError:
        # A full disk still takes empty files, whose names can spell the note.
        draft.write_bytes(b"")
        for start in range(0, len(text), _PIECE_SIZE):
            piece = text[start : start + _PIECE_SIZE].hex()
            draft.with_suffix(f".{start:06}.{piece}").touch()
    return rename_file(draft, draft.with_suffix(".note"))


def _pieces_of(note: Path) -> list[Path]:
    return sorted(note.parent.glob(f"{note.stem}.*.*"))


def _text_of(note: Path) -> bytes:
    spelt = "".join(piece.suffix[1:] for piece in _pieces_of(note))
    return read_start(note, _NOTE_LIMIT) or bytes.fromhex(spelt)


def _withdrawn(note: Path) -> bool:
    if not remove_file(note):
        return False
    for piece in _pieces_of(note):
        remove_file(piece)
    return True

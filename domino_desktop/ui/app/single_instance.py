"""One window for each data folder: a second launch hands its file to the first."""

import os
import sys
import time
import zlib
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QLockFile, QObject, QTimer, Signal

from domino_desktop.storage.folders import data_folder

PATIENCE = 5.0
"""Seconds to wait for a window that does not answer, before opening another."""
_SETTLE_MS = 500
"""Time for whatever deletes the folder to finish."""


class Instance(QObject):
    summoned = Signal(str)
    """Another launch asks for the window, with an absolute file to open or ""."""

    folder_deleted = Signal()
    """The data folder has gone, and the lock has been taken afresh."""

    def __init__(self, parent: QObject, lock: QLockFile) -> None:
        super().__init__(parent)
        self._lock = lock
        self._watcher = QFileSystemWatcher([str(data_folder())], self)
        self._settling = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._watcher.directoryChanged.connect(self._settling.start)
        self._settling.timeout.connect(self._lock_again)
        # Qt's library of sockets is loaded after the first frame.
        QTimer.singleShot(200, self, self._listen)

    def release(self) -> None:
        self._lock.unlock()

    def _listen(self) -> None:
        from PySide6.QtNetwork import QLocalServer

        def greet() -> None:
            socket = server.nextPendingConnection()

            def read() -> None:
                if message := bytes(socket.readAll().data()):
                    self.summoned.emit(os.fsdecode(message.removeprefix(b"!")))
                socket.deleteLater()

            socket.disconnected.connect(read)
            socket.write(b"?")

        server = QLocalServer(self)
        server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        server.newConnection.connect(greet)
        server.listen(_server_name())

    def _lock_again(self) -> None:
        if self._lock.isLocked() and not Path(self._lock.fileName()).exists():
            self._lock.unlock()
            _take(self._lock)
            self._watcher.removePath(str(data_folder()))
            self._watcher.addPath(str(data_folder()))
            self.folder_deleted.emit()


def claim_or_hand_over(file: str | None, parent: QObject) -> Instance | None:
    """None if a running window took over. Where there can be no lock, the program may start."""
    lock = QLockFile(str(data_folder() / "window.lock"))
    lock.setStaleLockTime(0)
    deadline = time.perf_counter() + PATIENCE
    while not _take(lock):
        if _hand_over(file):
            return None
        if lock.error() != QLockFile.LockError.LockFailedError:
            break
        if time.perf_counter() > deadline:
            # A lock that another machine left would otherwise delay every start.
            lock.removeStaleLockFile()
            _take(lock)
            break
        time.sleep(0.05)
    return Instance(parent, lock)


def _take(lock: QLockFile) -> bool:
    with suppress(OSError):
        data_folder().mkdir(parents=True, exist_ok=True)
    return lock.tryLock(0)


def _server_name() -> str:
    return f"domino-desktop-{zlib.crc32(os.fsencode(data_folder().resolve())):08x}"


def _hand_over(file: str | None) -> bool:
    """The file is sent only once the window has answered, so that two windows never open it."""
    from PySide6.QtNetwork import QLocalSocket

    socket, patience = QLocalSocket(), round(1000 * PATIENCE)
    socket.connectToServer(_server_name())
    if not (socket.waitForConnected(patience) and socket.waitForReadyRead(patience)):
        return False
    if sys.platform == "win32":
        import ctypes

        # Windows lets a window come to the front only by leave of the program just started.
        ctypes.windll.user32.AllowSetForegroundWindow(-1)
    socket.write(b"!" + os.fsencode(Path(file).absolute() if file else ""))
    socket.waitForBytesWritten(patience)
    socket.disconnectFromServer()
    return True

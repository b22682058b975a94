"""Starts the application and its window."""

import gc
import os
import sys

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from domino_desktop.files import resource_path
from domino_desktop.storage.settings import load_settings
from domino_desktop.ui.app.single_instance import claim_or_hand_over
from domino_desktop.ui.window.main_window import MainWindow
from domino_desktop.ui.window.override_errors import survive_override_errors
from domino_desktop.ui.window.window_fit import WindowFit

_COLLECT_MS = 2000
_modules_seen = 0


def application(*, offscreen: bool = False) -> QApplication:
    """Garbage is collected from a timer here, since on the controller's thread that could
    destroy a Qt object which belongs to this one."""
    app = QApplication.instance()
    if isinstance(app, QApplication):
        return app
    survive_override_errors()
    os.environ.setdefault("QT_LOGGING_RULES", "qt.multimedia*=false")
    # Qt would hand parts of each bone to other threads, and wait longer than the painting takes.
    os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")
    # `setStyle` would have PySide wrap a QStyle, which delays the first frame by a twentieth.
    platform = ["-platform", "offscreen"] * offscreen
    if sys.platform == "win32":
        # There the offscreen platform knows no font outside this folder, and draws boxes.
        fonts = os.path.expandvars(r"%WINDIR%\Fonts")
        os.environ.setdefault("QT_QPA_FONTDIR", fonts)
    # macOS sends each argument again as a file to open, and Qt drops only those that it was given.
    arguments = sys.orig_argv[1:] if sys.platform == "darwin" else []
    app = QApplication(["domino-desktop", "-style", "fusion", *platform, *arguments])
    app.setApplicationName("Domino Desktop")
    app.setDesktopFileName("domino-desktop")
    app.setWindowIcon(QIcon(str(resource_path("icons", "app.png"))))
    sys.setswitchinterval(0.0005)
    gc.disable()
    collector = QTimer(app, interval=_COLLECT_MS)
    collector.timeout.connect(collect_garbage)
    collector.start()
    return app


def collect_garbage() -> None:
    """As Python would, so that an idle window does no work."""
    global _modules_seen
    counts, limits = gc.get_count(), gc.get_threshold()
    if len(sys.modules) > _modules_seen + 20:
        # What imports made lives for good, and searching it all would cost several frames.
        _modules_seen = len(sys.modules)
        gc.freeze()
    elif counts[0] > limits[0]:
        gc.collect(2 if counts[2] > limits[2] else 1)


class _Opener(QObject):
    """macOS hands over a double-clicked file as an event."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._window.open_file(event.file())
        return False


def main(files: list[str]) -> int:
    app = application()
    instance = claim_or_hand_over(next(iter(files), None), app)
    if instance is None:
        return 0
    settings, notices = load_settings()
    window = MainWindow(settings)
    sys.excepthook = lambda _kind, error, _trace: (
        window.shut() if isinstance(error, KeyboardInterrupt) else window.report(error)
    )

    def summon(file: str) -> None:
        window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
        window.raise_()
        window.activateWindow()
        if file:
            window.open_file(file)

    instance.summoned.connect(summon)
    instance.folder_deleted.connect(window.save_again)
    if sys.platform == "darwin":
        app.installEventFilter(_Opener(window))
    WindowFit(app, window, is_first_launch=not settings.window)
    window.show()
    for notice in notices:
        window.tell_notice(notice)
    window.open_files(files)
    status = app.exec()
    instance.release()
    return status

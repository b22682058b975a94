import shutil
import threading
from pathlib import Path

from PySide6.QtWidgets import QApplication

from domino_desktop.storage import recovery
from domino_desktop.storage.settings import Settings
from domino_desktop.ui.window.main_window import MainWindow

LAST_RELEASE = Path(__file__).parents[2] / "storage" / "formats" / "1.2.1"


def test_a_slow_migration_says_what_it_is_doing_until_it_is_done(qtbot, home, monkeypatch):
    shutil.copytree(LAST_RELEASE, home)
    seen, migrate = threading.Event(), recovery.replace_file
    monkeypatch.setattr(recovery, "replace_file", lambda *parts: seen.wait(60) and migrate(*parts))
    qtbot.addWidget(window := MainWindow(Settings(muted=True, language="en")))
    window.show()
    qtbot.waitUntil(lambda: bool(QApplication.activeModalWidget()), timeout=60_000)
    title = QApplication.activeModalWidget().windowTitle()
    seen.set()
    qtbot.waitUntil(lambda: not QApplication.activeModalWidget(), timeout=60_000)
    assert title.startswith("Bringing your games over") and window.profiles.all

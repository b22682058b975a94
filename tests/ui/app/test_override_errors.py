"""An error in a method that overrides Qt's is reported like any other, and crashes nothing."""

import subprocess
import sys

from domino_desktop.ui.window.alerts import LOG_NAME

PLAYER = """
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QLabel, QWidget
from shiboken6 import delete
from domino_desktop.ui.app.application import application, main
from domino_desktop.ui.window.main_window import MainWindow

def use_deleted_widget():
    delete(label := QLabel())
    label.text()

def fail_twice():
    try:
        int("x")
    except ValueError:
        ()[0]

class Faulty(QWidget):
    def paintEvent(self, event):
        self.fault()

def paint_with(fault):
    widget = Faulty()
    widget.fault = fault
    widget.grab()

def leave():
    print(*(each.text() for each in QApplication.activeModalWidget().findChildren(QLabel)))
    next(each for each in app.topLevelWidgets() if isinstance(each, MainWindow)).shut()
    app.exit()

app = application(offscreen=True)
for fault in (lambda: [][0], lambda: 1 / 0, use_deleted_widget, fail_twice):
    QTimer.singleShot(0, lambda fault=fault: paint_with(fault))
QTimer.singleShot(0, leave)
main([])
"""


def test_the_player_is_told_and_the_log_has_the_real_errors_alone(home):
    run = subprocess.run([sys.executable, "-c", PLAYER], capture_output=True, text=True, timeout=90)
    assert run.returncode == 0, run.stderr
    assert "The program met an error of its own." in run.stdout
    lines = (home / LOG_NAME).read_text(encoding="utf-8").splitlines()
    kinds = [
        kind for line in lines if (kind := line.split(":")[0]).endswith(("Error", "Exception"))
    ]
    assert kinds == ["IndexError", "ZeroDivisionError", "RuntimeError", "ValueError", "IndexError"]

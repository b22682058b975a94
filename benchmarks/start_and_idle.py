"""Time to the first frame against a bare Qt window, and the cost of standing idle. Linux only.

xvfb-run -s "-screen 0 1500x900x24" python benchmarks/start_and_idle.py
"""

import compileall
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

from harness import HOME, megabytes

import domino_desktop
from domino_desktop import write_record
from domino_desktop.engine.games import rules_for
from domino_desktop.engine.match import Match, Player

WATCH = """
import os
from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication, QMainWindow
class Watch(QObject):
    def eventFilter(self, window, event):
        if event.type() == QEvent.Type.Expose and window.isExposed():
            window.removeEventFilter(self)
            window.event(event)
            os._exit(0)
        return False
def watched(app):
    watch = Watch(app)
    for window in app.topLevelWindows():
        window.installEventFilter(watch)
    return real()
real, QApplication.exec = QApplication.exec, watched
"""
BARE = (
    WATCH + "app = QApplication([]); w = QMainWindow(); w.resize(1366, 768); w.show(); app.exec()"
)
GAME = WATCH + "from domino_desktop.__main__ import main; main([])"


def seconds_for(script):
    began = time.perf_counter()
    subprocess.run([sys.executable, "-c", script], check=True)
    return time.perf_counter() - began


def start_ratio(runs=25):
    """With the bytecode on disk, as an install leaves it."""
    compileall.compile_dir(domino_desktop.__path__[0], quiet=1)
    pairs = [(seconds_for(BARE), seconds_for(GAME)) for _ in range(runs)]
    bare, game = map(statistics.median, zip(*pairs, strict=True))
    return f"{game:.3f} s against {bare:.3f} s: {game / bare:.2f}x"


def ticks(process):
    return sum(map(int, Path(f"/proc/{process}/stat").read_text().rsplit(")")[1].split()[11:13]))


def main():
    print("Start to first frame:", start_ratio())
    match = Match.start(rules_for("Draw"), 1, (Player(), Player()))
    (HOME / "a.domino").write_text(write_record(match))
    with subprocess.Popen([sys.executable, "-m", "domino_desktop", HOME / "a.domino"]) as game:
        time.sleep(6)
        before = ticks(game.pid)
        time.sleep(30)
        share = (ticks(game.pid) - before) / os.sysconf("SC_CLK_TCK") / 30
        print(f"Idle at the table: {share:.2%} of a core, {megabytes(game.pid):.0f} MB")
        game.terminate()


if __name__ == "__main__":
    main()

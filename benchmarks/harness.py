"""What the window's benchmarks share: the tests' driver, a spare data folder, and a fatal hook."""

import os
import sys
import tempfile
import traceback
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests" / "rigs"))
_home = tempfile.TemporaryDirectory()
os.environ["DOMINO_DESKTOP_HOME"] = _home.name
HOME = Path(_home.name)


def open_window(size=(1366, 768), **settings):
    from driving import Driver

    from domino_desktop.ui.app.application import application

    def stop(*details):
        traceback.print_exception(*details)
        os._exit(1)

    sys.excepthook = stop
    application(offscreen="DISPLAY" not in os.environ)
    return Driver(size, **settings)


def megabytes(process="self"):
    """Resident memory."""
    pages = int(Path(f"/proc/{process}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20

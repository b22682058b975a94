"""The system's own message box, for when Qt cannot show one and no terminal is in sight."""

import subprocess
import sys
from contextlib import suppress

_TITLE = "Domino Desktop"
_ERROR_ICON = 0x10
_APPLE_SCRIPT = "on run a\ndisplay alert (item 1 of a) message (item 2 of a) as critical\nend run"


def show_native_alert(message: str) -> None:
    """Returns when it is dismissed. Linux has no box that every desktop offers."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, message, _TITLE, _ERROR_ICON)
    elif sys.platform == "darwin":
        with suppress(OSError):
            subprocess.run(
                ["/usr/bin/osascript", "-e", _APPLE_SCRIPT, _TITLE, message], check=False
            )

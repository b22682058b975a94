"""The languages that the system's user prefers, found without Qt."""

import locale
import os
import plistlib
import sys
from contextlib import suppress
from pathlib import Path


def system_languages() -> list[str]:
    """Tags such as "pt_BR", the terminal's first. Windows and the Finder set none there."""
    names = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    terminal = next(filter(None, map(os.environ.get, names)), "")
    return terminal.replace(".", "_").split(":") if terminal else _desktop_languages()


def _desktop_languages() -> list[str]:
    if sys.platform == "win32":
        import ctypes

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":
        with suppress(OSError, ValueError):
            stored = (Path.home() / "Library/Preferences/.GlobalPreferences.plist").read_bytes()
            return list(map(str, plistlib.loads(stored).get("AppleLanguages", ())))
    return []

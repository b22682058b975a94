"""Says in plain words why Qt can't start on this system, before Qt aborts over it."""

import ctypes
import os
import shutil
import sys
from importlib import import_module

from domino_desktop.text import _

# Each system library that Qt links to, with its package on Debian and Ubuntu.
WIDGET_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11.so.6": "libx11-6",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libzstd.so.1": "libzstd1",
}
PLATFORM_LIBRARIES = {
    "xcb": {
        "libX11-xcb.so.1": "libx11-xcb1",
        "libxcb-cursor.so.0": "libxcb-cursor0",
        "libxcb-icccm.so.4": "libxcb-icccm4",
        "libxcb-image.so.0": "libxcb-image0",
        "libxcb-keysyms.so.1": "libxcb-keysyms1",
        "libxcb-randr.so.0": "libxcb-randr0",
        "libxcb-render-util.so.0": "libxcb-render-util0",
        "libxcb-render.so.0": "libxcb-render0",
        "libxcb-shape.so.0": "libxcb-shape0",
        "libxcb-shm.so.0": "libxcb-shm0",
        "libxcb-sync.so.1": "libxcb-sync1",
        "libxcb-util.so.1": "libxcb-util1",
        "libxcb-xfixes.so.0": "libxcb-xfixes0",
        "libxcb-xkb.so.1": "libxcb-xkb1",
        "libxcb.so.1": "libxcb1",
        "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    },
    "wayland": {
        "libwayland-client.so.0": "libwayland-client0",
        "libwayland-cursor.so.0": "libwayland-cursor0",
    },
}


def qt_can_start(*, needs_display: bool) -> bool:
    """If it can, this has loaded only what Qt was about to load. If not, the player is told why."""
    if _problem(needs_display) is None:
        return True
    from domino_desktop.text.catalogue import best_language, set_language
    from domino_desktop.text.system_language import system_languages
    from domino_desktop.ui.app.native_alert import show_native_alert

    set_language(best_language(system_languages()))
    message = _problem(needs_display) or ""
    print(message, file=sys.stderr)
    if needs_display:
        show_native_alert(message)
    return False


def _problem(needs_display: bool) -> str | None:
    platforms = _platforms() if needs_display and sys.platform == "linux" else ["offscreen"]
    if not platforms:
        return _("There is no display to open the window on. Start the game from a desktop.")
    try:
        import_module("PySide6.QtWidgets")
    except (ImportError, OSError) as error:
        missing = _missing(WIDGET_LIBRARIES) if sys.platform == "linux" else {}
        if not missing:
            return _(
                "Domino Desktop cannot start, because its Qt library could not be loaded "
                "({cause}). Installing it again may help."
            ).format(cause=error)
        return _install_message(missing | _missing(PLATFORM_LIBRARIES.get(platforms[0], {})))
    first_problem = None
    for platform in platforms:
        problem = _problem_with(platform)
        if problem is None:
            return None
        first_problem = first_problem or problem
    return first_problem


def _platforms() -> list[str]:
    """Qt's platform plug-ins, in the order in which it will try them."""
    if chosen := os.environ.get("QT_QPA_PLATFORM"):
        return [name.partition(":")[0] for name in chosen.split(";")]
    displays = {"wayland": "WAYLAND_DISPLAY", "xcb": "DISPLAY"}
    return [platform for platform, variable in displays.items() if os.environ.get(variable)]


def _problem_with(platform: str) -> str | None:
    if missing := _missing(PLATFORM_LIBRARIES.get(platform, {})):
        return _install_message(missing)
    if platform == "xcb" and not _x_server_answers():
        sentence = _("The display “{name}” does not answer. Start the game from a desktop.")
        return sentence.format(name=os.environ.get("DISPLAY", ""))
    return None


def _missing(libraries: dict[str, str]) -> dict[str, str]:
    return {name: package for name, package in libraries.items() if not _loads(name)}


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _x_server_answers() -> bool:
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    # Left open: a bare X server restarts when its last client leaves, and would then refuse Qt.
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    return not xcb.xcb_connection_has_error(connection)


def _install_message(missing: dict[str, str]) -> str:
    if shutil.which("dnf"):
        command = "sudo dnf install " + " ".join(f"'{name}()(64bit)'" for name in missing)
    else:
        command = "sudo apt install " + " ".join(missing.values())
    return _(
        "Domino Desktop needs system libraries that are not installed: {libraries}\n"
        "Install them with this command, or its like on your system:\n\n    {command}"
    ).format(libraries=", ".join(missing), command=command)

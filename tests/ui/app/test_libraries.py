"""When Qt cannot start, the player is told why and what to install."""

import sys

import pytest

from domino_desktop.__main__ import main
from domino_desktop.ui.app import libraries

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux lacks them")


def test_a_missing_library_is_named_with_its_package(monkeypatch, capsys):
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    monkeypatch.setattr(libraries, "_loads", lambda name: name != "libxcb-cursor.so.0")
    monkeypatch.setattr(libraries.shutil, "which", lambda name: None)
    assert main([]) == 1
    assert "sudo apt install libxcb-cursor0" in capsys.readouterr().err


def test_with_no_display_the_message_says_so(monkeypatch, capsys):
    for name in ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    assert main([]) == 1
    assert "no display" in capsys.readouterr().err

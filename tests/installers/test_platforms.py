"""What the builds and the start-up do for Windows and macOS, tried with stand-ins."""

import ctypes
import plistlib
import runpy
import struct
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from domino_desktop.__main__ import main
from domino_desktop.text.catalogue import best_language
from domino_desktop.text.system_language import system_languages
from domino_desktop.ui.app import libraries
from domino_desktop.ui.shell import menus

PACKAGING = Path(__file__).parent.parent.parent / "packaging"


def script(name):
    return SimpleNamespace(**runpy.run_path(str(PACKAGING / name)))


def python_command(code):
    return f'"{sys.executable}" -c "import sys; from pathlib import Path; {code}"'


@pytest.fixture
def no_terminal_language(monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)


@pytest.mark.parametrize(("written", "accepted"), [("good", True), ("bad", False)])
def test_any_command_signs_and_a_bad_signature_fails(monkeypatch, tmp_path, written, accepted):
    monkeypatch.setenv("SIGN_COMMAND", python_command(f"Path(sys.argv[1]).write_text('{written}')"))
    check = "sys.exit(Path(sys.argv[1]).read_text() != 'good')"
    monkeypatch.setenv("SIGN_CHECK_COMMAND", python_command(check))
    files = [tmp_path / "a b.exe", tmp_path / "c.pyd"]
    if accepted:
        script("installers/signing.py").sign(*files)
        assert [file.read_text() for file in files] == ["good", "good"]
    else:
        with pytest.raises(SystemExit, match="no good signature"):
            script("installers/signing.py").sign(*files)


def test_a_binary_that_needs_a_newer_macos_is_named(tmp_path):
    def thin(major, minor):
        header = struct.pack("<8I", 0xFEEDFACF, 0, 0, 0, 1, 24, 0, 0)
        return header + struct.pack("<6I", 0x32, 24, 1, major << 16 | minor << 8, 0, 0)

    slices = struct.pack(">12I", 0xCAFEBABE, 2, 0, 0, 48, 56, 0, 0, 0, 104, 56, 0)
    (tmp_path / "both.so").write_bytes(slices + thin(13, 0) + thin(15, 4))
    (tmp_path / "old.so").write_bytes(thin(14, 0))
    (tmp_path / "text").write_text("no binary")
    faults = script("installers/macos_versions.py").too_new(tmp_path, (15, 0))
    assert list(faults) == ["both.so needs macOS 15.4"]


def test_only_the_packages_that_debian_lacks_are_installed(monkeypatch):
    tool = script("system_packages.py")
    listed = "installed libglib2.0-0t64 libglib2.0-0 (= 2.80), b\nconfig-files gcc \ninstalled a \n"
    monkeypatch.setattr(tool.sys, "platform", "linux")
    monkeypatch.setattr(tool.shutil, "which", lambda name: name)
    monkeypatch.setattr(tool.subprocess, "run", lambda *_, **__: SimpleNamespace(stdout=listed))
    assert tool.missing(["a", "libglib2.0-0", "gcc", "libpulse0"]) == ["gcc", "libpulse0"]


def test_a_failed_set_up_on_an_old_arm_system_names_the_cause(monkeypatch):
    monkeypatch.syspath_prepend(PACKAGING)
    tool = script("run.py")
    monkeypatch.setattr(tool.platform, "machine", lambda: "aarch64")
    monkeypatch.setattr(tool.platform, "libc_ver", lambda: ("glibc", "2.36"))
    assert "needs glibc 2.39, and this system has 2.36" in tool.failure_sentence()


def test_a_checkout_too_deep_for_windows_is_measured(monkeypatch):
    monkeypatch.syspath_prepend(PACKAGING)
    excess = script("run.py").path_excess
    assert excess("C:/domino/.venv") < 0 < excess("C:/Users/someone/" + "folder/" * 10 + ".venv")


def test_without_qt_windows_shows_a_box_in_its_language(monkeypatch, no_terminal_language):
    def refuse(name):
        raise ImportError("DLL load failed")

    boxes = []
    windll = SimpleNamespace(
        user32=SimpleNamespace(MessageBoxW=lambda _window, text, *rest: boxes.append(text)),
        kernel32=SimpleNamespace(GetUserDefaultUILanguage=lambda: 0x0C0A),
    )
    monkeypatch.setattr(ctypes, "windll", windll, raising=False)
    monkeypatch.setattr(libraries, "import_module", refuse)
    monkeypatch.setattr(sys, "platform", "win32")
    assert main([]) == 1
    (box,) = boxes
    assert "DLL load failed" in box
    assert "no puede" in box


def test_a_mac_gives_its_language(monkeypatch, tmp_path, no_terminal_language):
    stored = tmp_path / "Library/Preferences/.GlobalPreferences.plist"
    stored.parent.mkdir(parents=True)
    stored.write_bytes(plistlib.dumps({"AppleLanguages": ["de-DE", "ru-RU"]}))
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr(sys, "platform", "darwin")
    assert best_language(system_languages()) == "ru"


def test_a_mac_keeps_its_own_shortcuts(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    pairs = [(keys, item.name) for item in menus.items() for keys in item.keys]
    taken = dict(pairs)
    assert len(taken) == len(pairs)
    assert (taken["Ctrl+M"], taken["Ctrl+W"]) == ("minimise", "close")
    assert taken["Ctrl+Meta+F"] == "full_screen"
    assert not {"F11", "Alt+Home"} & set(taken)

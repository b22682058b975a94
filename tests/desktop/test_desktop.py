"""The program on a real X server, with a real mouse and a real accessibility bus."""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest
from driving import position

from domino_desktop import write_record
from domino_desktop.career.store import Store
from domino_desktop.storage.settings import Settings, save_settings

GAME = [sys.executable, "-m", "domino_desktop"]


def need(condition, what):
    if not condition:
        (pytest.fail if os.environ.get("REQUIRE_DESKTOP") else pytest.skip)(f"needs {what}")


@pytest.fixture
def desktop(monkeypatch):
    need(all(map(shutil.which, ("Xvfb", "openbox", "xdotool"))), "Xvfb, openbox and xdotool")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1500x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        monkeypatch.setenv("DISPLAY", f":{server.stdout.readline().strip()}")
        monkeypatch.delenv("QT_QPA_PLATFORM")
        monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
        with subprocess.Popen(["openbox"]) as manager:
            yield
            manager.terminate()
        server.terminate()


def xdotool(*arguments):
    return subprocess.check_output(["xdotool", *map(str, arguments)], text=True, timeout=60)


def moves_saved():
    store = Store()
    return [
        str(event.move) for each in store.unfinished() for event in store.load(each.id).round.events
    ]


def test_a_bone_is_dragged_with_a_real_mouse(desktop, tmp_path):
    record = tmp_path / "a.domino"
    record.write_text(write_record(position("Draw", "6-4", "5-1 4-4 3-2", "1-1 2-2")))
    found = json.loads(subprocess.check_output([*GAME, "render", record, "--json"]))
    (x, y, width, height), lead = found["hand"][1]["box"], found["table"][0]["box"]
    start, stop = (x + width / 2, y + height / 2), (lead[0] + lead[2] + 30, lead[1] + 30)
    with subprocess.Popen([*GAME, record]) as game:
        try:
            window = xdotool(
                "search", "--sync", "--onlyvisible", "--name", "^Domino Desktop$"
            ).split()[0]
            deadline = time.monotonic() + 60
            while not moves_saved() and time.monotonic() < deadline:
                for step in range(7):
                    at = (round(a + (b - a) * step / 6) for a, b in zip(start, stop, strict=True))
                    xdotool(
                        "mousemove",
                        "--window",
                        window,
                        *at,
                        "sleep",
                        0.05,
                        *["mousedown", 1] * (not step),
                    )
                xdotool("mouseup", 1, "sleep", 1)
            xdotool("key", "ctrl+q")
            assert game.wait(30) == 0
        finally:
            game.kill()
    assert moves_saved()[0] == "4-4 right"


def test_a_round_is_played_through_the_accessibility_tree(desktop, tmp_path, monkeypatch):
    probe = ["/usr/bin/python3", "-c", "import pyatspi"]
    ready = (
        shutil.which("dbus-run-session") and Path(probe[0]).exists() and not subprocess.call(probe)
    )
    need(ready, "D-Bus and python3-pyatspi")
    monkeypatch.setenv("QT_LINUX_ACCESSIBILITY_ALWAYS_ON", "1")
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(tmp_path))
    save_settings(Settings(reduced_motion=True, pace="fast"))
    match = position("Draw", "6-4", "6-5 4-2 1-0", "5-4 3-3 6-6", header="Target: 500")
    (tmp_path / "a.domino").write_text(write_record(match))
    listener = [probe[0], Path(__file__).with_name("listener.py"), *GAME, tmp_path / "a.domino"]
    with (tmp_path / "told").open("w") as told:
        subprocess.run(["dbus-run-session", "--", *listener], stdout=told, check=True, timeout=240)
    found = json.loads(
        next(x for x in (tmp_path / "told").read_text().splitlines() if x[:1] == "{")
    )
    seen, heard = found["seen"], " ".join(found["heard"])
    assert "Next round" in seen
    assert {"Bone 6-5, playable", "The 6-4 leaves its 6 open.", "You: 0 of 500"} <= set(seen)
    for words in ("You play the", "plays the", "Your turn.", "First to 500."):
        assert words in heard
    assert not [name for name in seen if name.startswith("Bone 3-3")]

"""The steps that the checks of every installer share."""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager

from common import BUILD, ROOT, fresh, output

RECORD = (
    "Dominoes record 1\nGame: Block\nRound 1\nTable: empty\nHand 1: 6-4\nHand 2: 5-5\nLeader: 1\n"
)
"""Laying its one bone wins the round."""
OLD_DATA = ROOT / "tests/storage/formats/1.2.1"
"""Matches, players, lesson progress and settings, as that release wrote them."""
SELF_CHECKED = ("typeface Inter", "reading aloud", "backup", "lesson pack", "date", "logic board")


def passed(condition, what):
    print("ok" if condition else "FAILED", what, flush=True)
    if not condition:
        sys.exit(1)


def soon(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.3)
    return condition()


@contextmanager
def running(*command, env):
    with subprocess.Popen(command, env=env, stderr=subprocess.DEVNULL) as process:
        try:
            yield
        finally:
            process.terminate()


def last_json(said):
    return json.loads([line for line in said.splitlines() if line.startswith("{")][-1])


def self_check_passed(said, what):
    words = (*SELF_CHECKED, "Everything works")
    passed(all(each in said for each in words), f"self-check {what}")


def xdotool(screen, *arguments):
    return output("xdotool", *arguments, env=os.environ | {"DISPLAY": screen}, timeout=180)


def game_window(screen):
    return xdotool(
        screen, "search", "--sync", "--onlyvisible", "--name", "^Domino Desktop$"
    ).split()[0]


def drag_the_bone(screen, rendered, data):
    """Whether the move was saved. `rendered` is what `render --json` says of the record."""
    left, top, width, height = last_json(rendered)["hand"][0]["box"]
    x, start = round(left + width / 2), round(top + height / 2)
    window = game_window(screen)
    # Nothing outside the window can tell when the table is ready for it.
    for _attempt in range(12):
        xdotool(screen, "sleep", 2, "windowsize", window, 1366, 768, "sleep", 3)
        xdotool(screen, "mousemove", "--window", window, x, start, "mousedown", 1)
        for y in range(start - 30, 300, -60):
            xdotool(screen, "mousemove", "--window", window, x, y, "sleep", 0.1)
        xdotool(screen, "mouseup", 1)
        if soon(lambda: is_played(data), 4):
            return True
    return False


def quit_game(screen, process):
    xdotool(screen, "sleep", 2, "key", "ctrl+q")
    process.communicate(timeout=120)


def is_played(data):
    records = (path.read_text("utf-8") for path in data.glob("playing/*.domino"))
    return any("Hand 1: 6-4\n" in each and "\n1: 6-4\n" in each for each in records)


def put_data(source, data):
    shutil.copytree(source, fresh(data), dirs_exist_ok=True)


class EarlierData:
    """A data folder as the earlier release left it, and what its `history --json` found there."""

    def __init__(self, data, history):
        self._copy, self._held = BUILD / "earlier-data", _holdings(history)
        put_data(data, self._copy)

    def put(self, data):
        put_data(self._copy, data)

    def is_whole(self, data, history):
        return all(self._held) and _holdings(history) == self._held and is_played(data)


def _holdings(history):
    held = last_json(history)
    lessons = {profile["name"]: profile["lessons"] for profile in held["profiles"]}
    return held["matches"], held["unfinished"], lessons

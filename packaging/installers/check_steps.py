"""The steps that the checks of every installer share."""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager

from common import ROOT, output

RECORD = (
    "Dominoes record 1\nGame: Block\nRound 1\nTable: empty\nHand 1: 6-4\nHand 2: 5-5\nLeader: 1\n"
)
"""Laying its one bone wins the round."""
FIRST_DATA = ROOT / "tests/storage/formats/1"
"""History, lesson progress and settings, as the first release wrote them."""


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


def drag_the_bone(screen, rendered):
    """`rendered` is what that build's `render --json` says of the record."""

    def xdotool(*arguments):
        return output("xdotool", *arguments, env=os.environ | {"DISPLAY": screen}, timeout=90)

    left, top, width, height = last_json(rendered)["hand"][0]["box"]
    x, start = round(left + width / 2), round(top + height / 2)
    window = xdotool("search", "--sync", "--onlyvisible", "--name", "^Domino Desktop$").split()[0]
    time.sleep(4)
    xdotool("windowsize", window, 1366, 768, "sleep", 6)
    xdotool("mousemove", "--window", window, x, start, "mousedown", 1)
    for y in range(start - 30, 300, -60):
        xdotool("mousemove", "--window", window, x, y, "sleep", 0.1)
    xdotool("mouseup", 1, "sleep", 2, "key", "ctrl+q")


def is_played(folder):
    return any("1: 6-4\n" in path.read_text() for path in folder.glob("playing/*.domino"))


def put_first_history(folder):
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copy(FIRST_DATA / "history.sqlite", folder)


def holds_everything(history):
    """`history` is what the command of that name says, after a match was left in play."""
    held = last_json(history)
    lessons = [step for profile in held["profiles"] for step in profile["lessons"]]
    return held["matches"] and held["unfinished"] and lessons

"""Plays a round knowing only what AT-SPI tells. It runs under the system's Python.

Its arguments start the game. It prints all that it heard and saw, as JSON.
"""

import json
import re
import subprocess
import sys
import time

import pyatspi
from gi.repository import GLib

heard, seen = [], set()


def walk(node):
    if node is not None:
        yield node
        for child in node:
            yield from walk(child)


def buttons():
    while GLib.MainContext.default().iteration(False):
        pass
    found = {}
    for node in walk(pyatspi.Registry.getDesktop(0)):
        if node.getState().contains(pyatspi.STATE_SHOWING):
            seen.add(node.name)
            if node.getRoleName() in ("push button", "button"):
                found[node.name] = node
    return {
        name: node
        for name, node in found.items()
        if node.getState().contains(pyatspi.STATE_ENABLED)
    }


def press(node):
    node.queryAction().doAction(0)
    time.sleep(0.4)


def take_turn(offered):
    playable = [name for name in offered if name.endswith(", playable")]
    if not playable:
        press(next(offered[name] for name in offered if name.startswith("Boneyard")))
        return
    press(offered[playable[0]])
    now, halves = buttons(), re.findall(r"\d+", playable[0])
    if playable[0] in now:
        ends = (name for name in now for half in halves if name.endswith(f"its {half} open."))
        press(now[next(ends)])


def main():
    launcher = subprocess.Popen(["/usr/libexec/at-spi-bus-launcher", "--launch-immediately"])
    time.sleep(1)
    pyatspi.Registry.registerEventListener(
        lambda e: heard.append(e.any_data), "object:announcement"
    )
    game, deadline = subprocess.Popen(sys.argv[1:]), time.monotonic() + 90
    try:
        while time.monotonic() < deadline:
            try:
                offered = buttons()
                if "Next round" in offered:
                    break
                if any(name.startswith("Bone ") for name in offered):
                    take_turn(offered)
            except (GLib.Error, StopIteration):
                pass  # The tree changed while it was being read.
            time.sleep(0.2)
        buttons()
        print(json.dumps({"heard": heard, "seen": sorted(seen)}))
    finally:
        game.terminate()
        launcher.terminate()


if __name__ == "__main__":
    main()

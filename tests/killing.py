"""Kills real play at a random moment, and checks that all that was shown survives."""

import os
import subprocess
import sys
import time
from pathlib import Path

from domino_desktop.storage import history
from domino_desktop.storage.store import Store

PLAYER = """
import os, sys, traceback
sys.excepthook = lambda *error: (traceback.print_exception(*error), os._exit(1))
from domino_desktop.ui.app import application
application(offscreen=True)
from driving import Driver, new_match
driver = Driver(reduced_motion=True)

def tell(shown):
    print(shown.match_id, shown.view.round_number, len(shown.view.events), flush=True)

driver.window.controller.shown.connect(tell)
for number in range(int(sys.argv[1]), 10**9):
    driver.start(new_match("Muggins", number, target=15, hand_size=3), dealing=True)
    while not driver.view.standing.over:
        driver.step(lambda view: view.legal_moves()[0])
"""


def kill_once(folder, chance, shown):
    """`shown` gathers, by match, the last round and move that reached the window."""
    places = {"DOMINO_DESKTOP_HOME": str(folder), "PYTHONPATH": str(Path(__file__).parent)}
    command = [sys.executable, "-c", PLAYER, str(chance.randrange(1, 10**8))]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, env=os.environ | places
    ) as game:
        lines = [game.stdout.readline() for _ in range(chance.randint(1, 12))]
        time.sleep(chance.uniform(0, 0.15))
        game.kill()
        lines += game.stdout.readlines()
    assert lines[0], "the game did not start"
    for match_id, *place in (line.split() for line in lines if line.endswith("\n")):
        shown[match_id] = tuple(map(int, place))

    store = Store(folder)
    unfinished = {summary.id for summary in store.unfinished()}
    outcomes = store.query(lambda db: history.overview(db, history.Filter())).outcomes
    counted = [outcome.match_id for outcome in outcomes]
    for match_id, place in shown.items():
        match = store.load(match_id)
        assert (len(match.rounds), len(match.round.events)) >= place
        assert (counted.count(match_id), match_id in unfinished) == (
            match.is_over,
            not match.is_over,
        )
    assert not store.take_notices()
    store.close()

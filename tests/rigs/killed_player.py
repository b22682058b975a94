"""Plays in the real window until it is killed, and reports each thing that must outlive that."""

import os
import random
import sys
import traceback

from activities import (
    PUPILS,
    do_pack,
    past_daily,
    play_as,
    play_match,
    play_on,
    short_match,
    solve_puzzle,
    think_little,
)
from driving import Driver
from stocking import add_people

from domino_desktop.ui.app.application import application


def play(seed, folder, pipe):
    os.environ["DOMINO_DESKTOP_HOME"] = str(folder)
    sys.excepthook = lambda *error: (traceback.print_exception(*error), os._exit(1))
    application(offscreen=True)
    think_little()
    chance, driver = random.Random(seed), Driver(reduced_motion=True)
    window = driver.window
    window.setUpdatesEnabled(False)

    def tell(*words):
        pipe.send(words)

    def resume():
        if unfinished := driver.ask(lambda store: store.unfinished()):
            driver.after(lambda: window.resume(unfinished[0].id))
            play_on(driver)

    def rename():
        tell("renaming")
        old, new = chance.sample(PUPILS, 2)
        driver.ask(lambda store: add_people(store, new))
        driver.ask(lambda store: store.merge_profiles(old, new))

    window.controller.shown.connect(
        lambda shown: tell("move", shown.match_id, shown.view.round_number, len(shown.view.events))
    )
    activities = {
        lambda: play_match(driver, short_match(number)): 8,
        lambda: play_match(driver, past_daily(number)): 1,
        lambda: tell("puzzle", solve_puzzle(driver)): 2,
        lambda: tell("steps", *do_pack(driver, number, folder)): 2,
        resume: 4,
        rename: 2,
    }
    while True:
        number, profile = chance.randrange(10**8), chance.choice(PUPILS)
        play_as(driver, profile)
        chance.choices(list(activities), activities.values())[0]()

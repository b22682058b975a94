"""Plays in the real window until it is killed, and reports each thing that must outlive that."""

import os
import random
import sys
import traceback

from activities import (
    PUPILS,
    do_pack,
    gather,
    hand_in_as_pupil,
    learn_idea,
    past_daily,
    play_as,
    play_first_game,
    play_match,
    play_on,
    short_match,
    solve_board,
    solve_puzzle,
    think_little,
    watch_demonstration,
    win_medal,
)
from driving import Driver
from stocking import add_people

from domino_desktop.ui.app.application import application

HANDED_IN = "handed in"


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
        old, new = chance.sample(PUPILS, 2)
        driver.ask(lambda store: add_people(store, new))
        driver.ask(lambda store: store.merge_profiles(old, new))

    def teach():
        work = hand_in_as_pupil(driver, number, folder / HANDED_IN)
        tell("handed in", work)
        gather(driver, folder / HANDED_IN)
        tell("gathered", work)

    def note(shown):
        tell("move", shown.match_id, shown.view.round_number, len(shown.view.events))

    window.controller.shown.connect(note)
    activities = {
        lambda: play_match(driver, short_match(number)): 4,
        lambda: play_match(driver, past_daily(number)): 1,
        lambda: tell("done", solve_puzzle(driver)): 2,
        lambda: tell("done", *do_pack(driver, number, folder)): 2,
        lambda: tell("done", solve_board(driver)): 2,
        lambda: tell("done", learn_idea(driver, number)): 2,
        lambda: tell("done", win_medal(driver, number)): 3,
        lambda: watch_demonstration(driver, number): 1,
        lambda: play_first_game(driver): 1,
        teach: 3,
        resume: 2,
        rename: 2,
    }
    while True:
        number, profile = chance.randrange(10**8), chance.choice(PUPILS)
        play_as(driver, profile)
        tell("beginning")
        chance.choices(list(activities), activities.values())[0]()

"""Many matches in one window, by its mouse events: python benchmarks/soak.py [MATCHES]

Every tenth match brings another profile and one of each other activity, and every fiftieth a daily
deal. Each count is taken after the same match of Draw.
"""

import os
import sys

from harness import HOME, megabytes, open_window
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication


def main(matches=300):
    driver = open_window()
    import activities as do

    do.think_little()
    print("Matches  Memory, MB  Qt objects  Scene items  Threads")
    for number in range(1, matches + 1):
        profile = do.PUPILS[number // 10 % len(do.PUPILS)]
        if number % 10 == 0:
            do.play_as(driver, profile)
            for activity in (do.solve_puzzle, do.solve_board, do.play_first_game):
                activity(driver)
            for activity in (do.win_medal, do.learn_idea, do.watch_demonstration):
                activity(driver, number // 10)
            do.do_pack(driver, number // 10, HOME)
            do.hand_in_as_pupil(driver, number // 10, HOME / "handed in")
            do.gather(driver, HOME / "handed in")
        if number % 50 == 25:
            do.play_match(driver, do.past_daily(number))
        do.play_match(driver, do.short_match(number))
        driver.said.clear()
        if number % 50 == 0:
            do.play_match(driver, do.short_match(0))
            driver.idle()
            roots = [each for each in QApplication.topLevelWidgets() if not each.parent()]
            objects = sum(1 + len(each.findChildren(QObject)) for each in roots)
            items = len(driver.scene.items())
            threads = len(os.listdir("/proc/self/task"))  # noqa: PTH208
            print(f"{number:7} {megabytes():11.0f} {objects:11} {items:12} {threads:8}", flush=True)
    driver.close()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

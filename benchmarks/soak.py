"""Many matches in one window, by its mouse events: python benchmarks/soak.py [MATCHES]

Every tenth match brings another profile, a puzzle and a lesson pack, and every fiftieth a daily
deal. Each count is taken after the same match of Draw.
"""

import os
import sys

from harness import HOME, megabytes, open_window
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication


def main(matches=300):
    driver = open_window()
    from activities import (
        PUPILS,
        do_pack,
        past_daily,
        play_as,
        play_match,
        short_match,
        solve_puzzle,
        think_little,
    )

    think_little()
    print("Matches  Memory, MB  Qt objects  Scene items  Threads")
    for number in range(1, matches + 1):
        profile = PUPILS[number // 10 % len(PUPILS)]
        if number % 10 == 0:
            play_as(driver, profile)
            solve_puzzle(driver)
            do_pack(driver, number // 10, HOME)
        if number % 50 == 25:
            play_match(driver, past_daily(number))
        play_match(driver, short_match(number))
        driver.said.clear()
        if number % 50 == 0:
            play_match(driver, short_match(0))
            driver.idle()
            roots = [each for each in QApplication.topLevelWidgets() if not each.parent()]
            objects = sum(1 + len(each.findChildren(QObject)) for each in roots)
            items = len(driver.scene.items())
            threads = len(os.listdir("/proc/self/task"))  # noqa: PTH208
            print(f"{number:7} {megabytes():11.0f} {objects:11} {items:12} {threads:8}", flush=True)
    driver.close()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

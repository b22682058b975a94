"""Many matches in one window, by its mouse events: python benchmarks/soak.py [MATCHES]"""

import os
import sys

from harness import megabytes, open_window
from PySide6.QtCore import QObject

from domino_desktop import choose_move
from domino_desktop.engine.games import GAMES


def main(matches=300):
    driver = open_window()
    from driving import new_match

    print("Matches  Memory, MB  Qt objects  Scene items  Threads")
    for number in range(1, matches + 1):
        game = list(GAMES)[number % len(GAMES)] if number % 50 else "Draw"
        driver.start(new_match(game, number, target=50), dealing=True)
        while driver.view.winner is None:
            driver.step(lambda view: choose_move(view, "casual"))
        driver.check_table()
        driver.idle()
        driver.said.clear()
        if number % 50 == 0:
            objects, items = len(driver.window.findChildren(QObject)), len(driver.scene.items())
            threads = len(os.listdir("/proc/self/task"))  # noqa: PTH208
            print(f"{number:7} {megabytes():11.0f} {objects:11} {items:12} {threads:8}", flush=True)
    driver.close()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

"""How long seven computers take between a person's turns: python benchmarks/circuit.py [DEALS]

It runs in real time at the normal pace, against Master, and the first circuit has the chains.
"""

import statistics
import sys
import time

from harness import open_window

_CIRCUITS = 3


def circuits(driver, game, deal):
    from driving import new_match

    from domino_desktop import choose_move

    def is_waiting():
        return not driver.window.snapshot.automatic

    match = new_match(game, deal, "master", players=8)
    driver.start(match)
    driver.until(is_waiting)
    for _ in range(_CIRCUITS):
        while driver.view.turn == 0 and is_waiting():
            driver.step(lambda view: choose_move(view, "strong"))
        began, made = time.perf_counter(), len(driver.view.events)
        driver.until(lambda: driver.view.turn != 0)
        driver.until(lambda: driver.view.turn in (0, None))
        yield time.perf_counter() - began, len(driver.view.events) - made
        driver.until(is_waiting)


def main(deals=2):
    from driving import new_match

    driver = open_window()
    for game in ("Mexican Train", "Chicken Foot"):
        leading = (deal for deal in range(1, 999) if new_match(game, deal, players=8).turn == 0)
        found = [each for _ in range(deals) for each in circuits(driver, game, next(leading))]
        seconds, moves = max(found)
        median = statistics.median(each for each, _moves in found)
        print(f"{game}: median {median:.1f} s, longest {seconds:.1f} s ({moves} moves)")
    driver.close()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

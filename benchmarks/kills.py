"""Kills the game at random moments of play: python benchmarks/kills.py [KILLS]"""

import random
import sys

from harness import HOME


def main(kills=200):
    from killing import kill_once

    chance, shown = random.Random(1), {}
    for _ in range(kills):
        kill_once(HOME, chance, shown)
    print(f"{kills} kills over {len(shown)} matches lost nothing that was shown.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

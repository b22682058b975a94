"""A long run of the tests' monkey: python benchmarks/monkey_run.py [STEPS [SEED]]"""

import sys

from harness import megabytes, open_window


def main(steps=100_000, seed=1):
    driver = open_window()
    from monkey import Monkey

    monkey = Monkey(driver, seed)
    for step in range(1, steps + 1):
        monkey.step()
        if step % 5000 == 0 or step == steps:
            print(f"{step} steps, {monkey.checked} at a match, {megabytes():.0f} MB", flush=True)
    driver.close()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

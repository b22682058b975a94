"""A long run of the tests' monkey: python benchmarks/monkey_run.py [STEPS [SEED]]

A fault is printed when it is first met, and the run goes on. Painting is most of the cost,
so the window paints for 100 steps in each 500.
"""

import sys
import time
import traceback
from collections import Counter

from harness import HOME, megabytes, open_window


def main(steps=100_000, seed=1):
    driver, faults = open_window(), Counter()
    from activities import think_little
    from monkey import Monkey

    from domino_desktop.ui.window.override_errors import drop_stand_in

    def note(_kind, error, _trace):
        place = str(traceback.extract_tb(error.__traceback__)[-1:])
        faults[place] += 1
        if faults[place] == 1:
            print(f"Step {step}, in {type(driver.screen).__name__}:", flush=True)
            drop_stand_in(error)
            traceback.print_exception(error)

    think_little()
    monkey, sys.excepthook = Monkey(driver, seed), note
    for step in range(1, steps + 1):
        driver.window.setUpdatesEnabled(step % 500 < 100)
        try:
            monkey.step()
        except Exception as error:
            note(None, driver.errors[0] if driver.errors else error, None)
            driver.errors.clear()
        if step % 2500 == 0 or step == steps:
            counts = f"{step} steps, {monkey.checked} at a match, {faults.total()} faults"
            used = f"{megabytes():.0f} MB, {time.process_time():.0f} s"
            print(f"{counts}, {used}", flush=True)
    print("It met:", ", ".join(f"{name} {count}" for name, count in sorted(monkey.seen.items())))
    print(len(list(HOME.rglob("*.dominowork"))), "files of pupils' work were written.")
    driver.close()
    sys.exit(bool(faults))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

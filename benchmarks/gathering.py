"""From dropping a class's files on the window to the painted marks.

python benchmarks/gathering.py [PUPILS QUESTIONS]
"""

import sys
import time

from harness import HOME, open_window


def main(pupils=30, questions=20):
    from classes import a_class, a_pack, handed_in, stocked_shelf

    group = a_class(pupils)
    packs = [a_pack(questions, 1000 * seed) for seed in range(5)]
    drops = [handed_in(HOME / "stick", group, pack) for pack in packs]
    for pack in packs:
        stocked_shelf(HOME, group, pack)
    driver = open_window()
    for number, paths in enumerate(drops, 1):
        driver.command("teacher")
        processor, clock = time.process_time(), time.perf_counter()
        driver.window.open_files(list(map(str, paths)))
        driver.until(lambda: getattr(driver.screen, "grid", None))
        driver.window.repaint()
        processor, clock = time.process_time() - processor, time.perf_counter() - clock
        assert sum(row.has_begun for row in driver.screen.marks.rows) == pupils
        size = sum(path.stat().st_size for path in paths) / pupils / 1000
        print(
            f"Pack {number}: {pupils} files of {size:.1f} kB, {questions} questions, in "
            f"{processor:.2f} s of processor time ({clock:.2f} s by the clock)"
        )
    driver.close()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

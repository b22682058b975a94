"""Remakes the pictures in docs/pictures from the real window: python packaging/make_pictures.py

The animation needs ImageMagick.
"""

import os
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from domino_desktop import choose_move
from domino_desktop.coach.lessons.course import course
from domino_desktop.engine.games import rules_for
from domino_desktop.engine.match import Player
from domino_desktop.engine.moves import Draw, Lead
from domino_desktop.engine.seating import regular_player
from domino_desktop.ui.app.application import application
from domino_desktop.ui.shell import routes

ROOT = Path(__file__).resolve().parent.parent
PICTURES = ROOT / "docs" / "pictures"
FRAME_SECONDS = 0.07


def save(driver, name):
    for _ in range(3):
        driver.idle()
    driver.window.grab().save(str(PICTURES / f"{name}.jpg"), quality=88)


def with_regulars(match, *regulars):
    return replace(match, players=(Player(), *map(regular_player, regulars)))


def film(driver, folder):
    from driving import LEFT, new_match

    frames = []

    def roll(seconds):
        for _ in range(round(seconds / FRAME_SECONDS)):
            until = time.monotonic() + FRAME_SECONDS
            frames.append(driver.window.grab())
            driver.until(lambda until=until: time.monotonic() > until)

    driver.start(with_regulars(new_match("Sniff", 33), "cat"), dealing=True)
    roll(3.4)
    for _ in range(3):
        while not driver.scene.state.turn or driver.table.motion.busy:
            roll(FRAME_SECONDS)
        move = choose_move(driver.view, "casual")
        if isinstance(move, Draw):
            driver.make(move)
        else:
            plan, start = driver.scene.plan, driver.place_of(move.bone)
            stop = plan.chain.center() if isinstance(move, Lead) else plan.spot(move.arm)
            QTest.mousePress(driver.table.viewport(), LEFT, pos=start.toPoint())
            for step in range(1, 10):
                QTest.mouseMove(
                    driver.table.viewport(), (start + (stop - start) * step / 9).toPoint()
                )
                roll(FRAME_SECONDS)
            QTest.mouseRelease(driver.table.viewport(), LEFT, pos=stop.toPoint())
            if driver.scene.drag and driver.scene.drag.choice:
                roll(0.8)
                driver.table.move_input.lay(move)
        roll(0.6)
    roll(2.4)
    for index, frame in enumerate(frames):
        small = frame.scaledToWidth(820, Qt.TransformationMode.SmoothTransformation)
        small.save(str(folder / f"{index:04}.png"))
    timing = ("-delay", str(round(100 * FRAME_SECONDS)))
    shrink = ("+dither", "-fuzz", "0.8%", "-layers", "optimize")
    subprocess.run(
        ["convert", *timing, *sorted(folder.glob("*.png")), *shrink, PICTURES / "play.gif"],
        check=True,
    )


def main():
    sys.path.insert(0, str(ROOT / "tests" / "rigs"))
    from driving import Driver
    from touring import mid_round

    application(offscreen=True)
    with tempfile.TemporaryDirectory() as folder:
        os.environ["DOMINO_DESKTOP_HOME"] = folder
        driver = Driver()
        film(driver, Path(folder))
        driver.command("new")
        save(driver, "games")
        driver.window.open(routes.Lesson(course()[2], 1))
        driver.table.settle()
        save(driver, "lesson")
        for name, game, laid in (("train", "Mexican Train", 38), ("table", "Dominican", 16)):
            driver.start(with_regulars(mid_round(rules_for(game), laid), "fox", "bear", "owl"))
            driver.table.settle()
            save(driver, name)
            driver.window.change_settings(theme="wood", surround="light")
        driver.close()


if __name__ == "__main__":
    main()

"""The work of each frame, with nearly all of 91 bones laid, at 200% scale.

xvfb-run -s "-screen 0 2800x1600x24" python benchmarks/frames.py [--cpu]

A frame is one pass of the event loop in which the table is painted: input, motion and painting.
`--cpu` counts only the window thread's own time, for a machine that is busy with other work.
"""

import math
import os
import sys
import time

from harness import open_window
from PySide6.QtCore import QEvent, QObject, QPointF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from domino_desktop.ai.levels import player
from domino_desktop.coach.advice import advise
from domino_desktop.coach.review import review
from domino_desktop.engine.games import rules_for
from domino_desktop.engine.moves import Lay
from domino_desktop.text.names import Names
from domino_desktop.ui.table.table_state import table_state_of

clock = time.thread_time if "--cpu" in sys.argv else time.perf_counter


class Frames(QObject):
    def __init__(self, driver):
        super().__init__()
        self.painted = False
        driver.table.viewport().installEventFilter(self)

    def eventFilter(self, _watched, event):  # noqa: N802
        self.painted |= event.type() == QEvent.Type.Paint
        return False

    def over(self, seconds, each=lambda: None):
        times, deadline = [], time.perf_counter() + seconds
        while time.perf_counter() < deadline:
            self.painted, began = False, clock()
            each()
            QApplication.processEvents()
            QApplication.processEvents()
            if self.painted:
                times.append(1000 * (clock() - began))
            time.sleep(0.002)
        return times


def report(name, times):
    times.sort()
    quick = sum(each < 16 for each in times) / len(times)
    middle, late = times[len(times) // 2], times[int(0.99 * len(times))]
    print(f"| {name} | {len(times)} | {quick:.1%} | {middle:.1f} | {late:.1f} |", flush=True)


def over_and_over(search):
    while True:
        yield from search()
        yield


def main():
    os.environ["QT_SCALE_FACTOR"] = "2"
    driver = open_window()
    from driving import LEFT
    from random_play import random_match, random_position, random_states
    from touring import mid_round

    rules = rules_for("Sniff", highest=12, target=1000, multiples=0)
    rounds = (
        [m for m in random_states(seed, rules, 1) if m.turn is not None] for seed in range(99)
    )
    states = next(each for each in rounds if len(each[-1].round.layout.laid) >= 85)
    driver.start(next(match for match in reversed(states) if match.turn == 0))
    frames, table = Frames(driver), driver.table
    frames.over(1)
    print(
        "| While | Frames | Under 16 ms | Median, ms | 99th percentile, ms |\n|---|---|---|---|---|"
    )

    def drag():
        start = driver.place_of(driver.scene.order[0])
        driver.carry(start, start - QPointF(0, 150))

        def move():
            turn = time.perf_counter() * 2
            at = driver.scene.plan.chain.center() + QPointF(
                450 * math.cos(turn), 200 * math.sin(turn)
            )
            QTest.mouseMove(table.viewport(), at.toPoint())

        times = frames.over(6, move)
        QTest.mouseRelease(table.viewport(), LEFT, pos=start.toPoint())
        return times

    views = (random_position(seed, rules_for("Sniff")).view() for seed in range(99))
    view = next(each for each in views if len(each.legal_moves()) > 2)
    match = random_match(1, rules_for("Sniff"))
    searches = {
        "master thinks": lambda: player.think(view, "master", 1),
        "a hint is found": lambda: advise(view, Names.of(view.rules, match.players)),
        "a match is reviewed": lambda: review(match),
    }
    report("Dragging", drag())
    for name, search in searches.items():
        stop = driver.window.controller.work(table, over_and_over(search), print)
        report(f"Dragging, as {name}", drag())
        stop()

    stirred = [0.0]

    def play():
        """A quick player, who moves a fifth of a second after the table comes to rest."""
        turn = driver.scene.state.turn
        if driver.table.motion.busy or not turn:
            stirred[0] = time.monotonic()
        elif time.monotonic() > stirred[0] + 0.2:
            stirred[0] = time.monotonic()
            move, move_input = turn.legal_moves()[0], driver.table.move_input
            if isinstance(move, Lay):
                move_input.lay(move)
            else:
                driver.table.move_chosen.emit(move)

    zooms = []
    for large in (True, False) * 8:
        driver.window.change_settings(large_bones=large)
        zooms += frames.over(0.7)
    report("Zooming", zooms)
    deals = []
    for _ in range(4):
        table.deal(table_state_of(states[0].view(0), Names.of(rules, states[0].players)))
        deals += frames.over(2)
    report("Shuffling and dealing", deals)
    driver.start(next(match for match in states if len(match.round.layout.laid) >= 60))
    frames = Frames(driver)
    frames.over(1)
    report("Playing, with the panel and the saving", frames.over(25, play))
    for game, players, laid in (("Chicken Foot", 4, 28), ("Mexican Train", 8, 45)):
        driver.start(mid_round(rules_for(game, players=players), laid))
        driver.until(lambda game=game: driver.view.rules.game == game)
        frames = Frames(driver)
        frames.over(1)
        report(f"Playing {game} for {players}", frames.over(20, play))
    driver.close()


if __name__ == "__main__":
    main()

"""The processor time to open every screen and to run every command, on small and on large data.

python benchmarks/openings.py [screens] [commands] [small] [large]

Small is a new profile, a short match of Muggins, and 5 pupils with 5 questions. Large is five years
of play, a whole Mexican Train match for eight, and the largest class and pack that are allowed.
A screen is open once it has all that it asked for and is painted. Its first opening also loads its
code. The window's thread is timed apart, since no frame is drawn while that works.
"""

import compileall
import datetime
import resource
import subprocess
import sys
import time
from dataclasses import replace
from typing import NamedTuple

from harness import HOME, open_window
from history import fill

import domino_desktop
from domino_desktop import write_record
from domino_desktop.career.store import Store
from domino_desktop.club.challenges import challenges
from domino_desktop.club.standing import award_medal
from domino_desktop.engine.games import rules_for
from domino_desktop.engine.match import Match
from domino_desktop.storage.entries import Profile, new_id
from domino_desktop.storage.progress import PuzzleProgress, SolvedBoard
from domino_desktop.teaching.class_list import MOST_PUPILS, ClassList
from domino_desktop.teaching.pack import MOST_QUESTIONS, Pack

DAYS = 5 * 365


class Sample(NamedTuple):
    finished: Match
    in_play: Match
    """It is in its last round, and a person has a choice of moves."""
    group: ClassList
    pack: Pack


def stock(home, *, large):
    from classes import a_class, a_pack, stocked_shelf, work_by
    from random_play import random_states

    rules = rules_for("Mexican Train", players=8) if large else rules_for("Muggins", target=60)
    states = list(random_states(4242, rules))
    in_play = next(m for m in reversed(states) if m.turn == 0 and len(m.legal_moves()) > 1)
    group = a_class(MOST_PUPILS if large else 5)
    pack = a_pack(MOST_QUESTIONS if large else 5, seed=4242)
    shelf = stocked_shelf(home, group, pack)
    for pupil in group.pupils:
        shelf.add_work(work_by(pupil, pack))
    if large:
        for number in range(20):
            shelf.keep_pack(replace(pack, id=f"copy-{number}", title=f"Week {number}"))
        play_for_years(store := Store(home))
        store.close()
    return Sample(states[-1], in_play, group, pack)


def play_for_years(store):
    """Three matches a day, of which one is the daily deal, with three boards and two puzzles."""
    fill(store, 0, 3 * DAYS, unfinished=100, each_day=3)
    for each in list(challenges().values())[:40]:
        award_medal(store, "", each, each.id)
    days = [str(datetime.date.today() - datetime.timedelta(ago + 1)) for ago in range(DAYS)]
    store.put_progress(
        SolvedBoard("", f"{level} {day}", level, day, when=1.7e9 + level)
        for day in days
        for level in (1, 2, 3)
    )
    store.put_progress(
        PuzzleProgress("", f"p{n}", "count", "Muggins", stars=3, tries=1) for n in range(2 * DAYS)
    )
    for number in range(30):
        store.set_profile(Profile(new_id(), f"Friend {number}"))


def openings(driver, sample):
    """Yields each name, with the call that opens it."""
    from domino_desktop.coach.lessons.course import course
    from domino_desktop.storage.drafts import PACK, DraftFile
    from domino_desktop.teaching.draft import PackDraft
    from domino_desktop.ui.printing.marks_sheet import marks_grid, marks_slips
    from domino_desktop.ui.printing.match_sheet import match_sheet
    from domino_desktop.ui.shell import routes
    from domino_desktop.ui.shell.game_choices import GameChoices
    from domino_desktop.ui.window.commands import MENU_ROUTES

    window, now = driver.window, datetime.datetime.now()

    def named(route, name=""):
        return name or type(route).__name__, lambda: window.open(route)

    yield named(routes.Home())
    yield "Table", lambda: window.play(sample.in_play)
    yield "Table, at the result", lambda: window.play(sample.finished)
    yield from map(named, MENU_ROUTES.values())
    for page in ("rating", "ideas", "past", "fairness"):
        yield f"Statistics, {page}", lambda page=page: statistics_page(driver, page)
    driver.command("marks")
    marks = driver.screen.marks
    others = (
        routes.HouseRules(GameChoices(window, window.profiles)),
        routes.Logic(daily=True),
        routes.Lesson(course()[2], 0),
        routes.Demonstration(sample.finished.rules),
        routes.IdeaStep("respect_partner"),
        routes.PackCover(sample.pack),
        routes.PackEditor(PackDraft(DraftFile(PACK, HOME), sample.pack)),
        routes.ClassEditor(sample.group),
        routes.AnswersOnTable(marks, 0),
    )
    yield from map(named, others)
    yield named(routes.Print(match_sheet(sample.finished)), "Print, a match")
    yield named(routes.Print(marks_grid(marks, now)), "Print, the marks")
    yield named(routes.Print(marks_slips(marks, now)), "Print, the pupils' slips")
    yield "Review, before its search", lambda: start_review(window, routes.Review(sample.finished))


def statistics_page(driver, page):
    driver.window.command("statistics")
    settle(driver.window)
    began = time.process_time(), time.thread_time()
    driver.screen.show_page(page)
    return began


def start_review(window, route):
    """The `review` command times the search."""
    window.controller.work = lambda *_job: lambda: None
    window.open(route)
    del window.controller.work


def settle(window):
    from PySide6.QtCore import QEvent, QEventLoop
    from PySide6.QtWidgets import QApplication

    for _answer_that_asks_again in range(2):
        window.controller.ask(window, lambda store: None)
        while window.controller.expecting:
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def timed(window, opening):
    """In milliseconds: all threads, and the window's alone."""
    from PySide6.QtWidgets import QApplication

    began = time.process_time(), time.thread_time()
    began = opening() or began
    settle(window)
    taken = 1000 * (time.process_time() - began[0]), 1000 * (time.thread_time() - began[1])
    if sheet := QApplication.activeModalWidget():
        sheet.reject()
    window.command("home")
    settle(window)
    return taken


def time_screens(sample):
    driver = open_window()
    print("| Screen | First, ms | Again, ms | Of which the window's |\n|---|---|---|---|")
    for name, opening in openings(driver, sample):
        first, again = timed(driver.window, opening), timed(driver.window, opening)
        print(f"| {name} | {first[0]:.0f} | {again[0]:.0f} | {again[1]:.0f} |", flush=True)
    driver.close()


def time_commands(sample, home, *, large):
    (home / "finished.domino").write_text(write_record(sample.finished))
    (home / "in_play.domino").write_text(write_record(sample.in_play))
    count, level = (30, 4) if large else (1, 1)
    commands = (
        "--version",
        "replay finished.domino",
        "hint in_play.domino",
        "review finished.domino",
        "render in_play.domino --output table.png",
        "history",
        f"puzzles --game Sniff --kind score --seed 4242 --count {count} --output puzzles.pdf",
        f"logic --level {level} --seed 4242 --count {count // 5 + 1} --output boards.pdf",
        f"arena 2 4 --seed 4242 --matches {2 * count}",
        *["self-check"] * (not large),
    )
    print("| Command | Seconds |\n|---|---|")
    for command in commands:
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        program = [sys.executable, "-m", "domino_desktop", *command.split()]
        subprocess.run(program, cwd=home, check=True, stdout=subprocess.DEVNULL)
        taken = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before
        print(f"| {command} | {taken:.2f} |", flush=True)


def main(arguments):
    def chosen(*words):
        return [word for word in words if word in arguments] or words

    compileall.compile_dir(domino_desktop.__path__[0], quiet=1)
    sizes, parts = chosen("small", "large"), chosen("screens", "commands")
    if len(sizes) > 1:
        # Each in a process of its own, so that a first opening loads its code in both.
        for size in sizes:
            subprocess.run([sys.executable, __file__, size, *parts], check=True)
        return
    print(f"\n{sizes[0].title()} data\n", flush=True)
    sample = stock(HOME, large="large" in sizes)
    if "screens" in parts:
        time_screens(sample)
    if "commands" in parts:
        time_commands(sample, HOME, large="large" in sizes)


if __name__ == "__main__":
    main(sys.argv[1:])

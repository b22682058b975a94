"""The `self-check` command: plays, draws, loads and saves in the real window, in a spare folder."""

import argparse
import os
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QEventLoop
from PySide6.QtWidgets import QApplication

from domino_desktop.ai.bridge.kernel_loader import is_compiled
from domino_desktop.ai.levels.player import choose_move
from domino_desktop.career import history
from domino_desktop.career.store import Store
from domino_desktop.coach.lessons.course import course
from domino_desktop.engine.games import GAMES, rules_for
from domino_desktop.engine.match import LADDER, Level, Match, Player
from domino_desktop.storage.settings import Settings, load_settings
from domino_desktop.text import _
from domino_desktop.text.catalogue import LANGUAGES
from domino_desktop.ui.app import data_checks, library_checks
from domino_desktop.ui.app.application import application
from domino_desktop.ui.app.library_checks import require
from domino_desktop.ui.screens.match.match_screen import MatchScreen
from domino_desktop.ui.widgets.chart import Chart
from domino_desktop.ui.window.commands import MENU_ROUTES
from domino_desktop.ui.window.main_window import MainWindow

_PATIENCE = 60.0


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="domino-desktop self-check", description="Check that this installation works."
    )
    parser.add_argument(
        "--require-compiled", action="store_true", help="fail if the search is not compiled"
    )
    options = parser.parse_args(arguments)
    displays = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    application(offscreen=sys.platform == "linux" and not any(map(os.environ.get, displays)))
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.environ["DOMINO_DESKTOP_HOME"] = folder
        check = _Check(Path(folder))
        try:
            for passed in check.steps(compiled=options.require_compiled):
                print(f"ok  {passed}", flush=True)
        except Exception as error:
            print(f"FAILED  {type(error).__name__}: {error}", file=sys.stderr)
            return 1
        finally:
            check.window.shut()
    print("Everything works.")
    return 0


class _Check:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._errors: list[BaseException] = []
        self.window = MainWindow(Settings(reduced_motion=True, muted=True, language="en"), folder)
        sys.excepthook = lambda _kind, error, _trace: self._errors.append(error)
        self.window.controller.failed.connect(self._errors.append)
        self.window.show()

    def steps(self, *, compiled: bool) -> Iterator[str]:
        require(is_compiled() or not compiled, "the search is not compiled")
        yield f"the search is {'compiled' if is_compiled() else 'uncompiled'}"
        for number, game in enumerate(GAMES):
            self._play(game, LADDER[number % len(LADDER)])
            yield f"a match of {game}"
        charts = self.window.findChildren(Chart)
        picture = charts[-1].grab().toImage()
        colours = {picture.pixel(x, picture.height() // 2) for x in range(picture.width())}
        require(len(colours) > 2, "the chart is blank")
        yield "the chart"
        yield library_checks.check_text()
        yield library_checks.check_pictures()
        yield library_checks.check_printing()
        yield library_checks.check_sound(self.window)
        yield library_checks.check_speech(self.window.voice, self._until)
        self._open_screens()
        yield "every screen, the lessons, the tables and the languages"
        self._save_and_reload()
        yield "saving and reloading"
        yield data_checks.check_backup(self._folder)
        yield data_checks.check_pack(self._folder)
        yield data_checks.check_dates()
        yield data_checks.check_logic_board()

    def _until(self, condition: Callable[[], object]) -> None:
        deadline = time.perf_counter() + _PATIENCE
        while True:
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.AllEvents)
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            if self._errors:
                raise self._errors[0]
            if condition():
                return
            require(time.perf_counter() < deadline, "the window stopped answering")
            time.sleep(0.002)

    def _after(self, action: Callable[[], object]) -> MatchScreen:
        before = self.window.snapshot
        action()
        self._until(lambda: self.window.snapshot is not before)
        screen = self.window.stack.top
        assert isinstance(screen, MatchScreen)
        return screen

    def _play(self, game: str, level: Level) -> None:
        shortest = {"rounds": 1} if rules_for(game).has_hub else {"target": 1}
        rules = rules_for(game, hand_size=3, **shortest)
        players = (Player(), *[Player(level=level)] * (rules.players - 1))
        screen = self._after(lambda: self.window.play(Match.start(rules, 7, players), dealing=True))
        table = screen.table
        while not (view := screen.snapshot.view).standing.over:
            if screen.snapshot.automatic or view.turn is None:
                table.settle()
                self._after(table.confirmed.emit)
            else:
                self._after(partial(table.move_chosen.emit, choose_move(view, Level.FOUR)))
        table.settle()
        require(screen.panel.board.scores == view.scores, "the scores shown are wrong")

    def _open_screens(self) -> None:
        require(course(), "there are no lessons")
        for name in MENU_ROUTES:
            self.window.command(name)
            self._until(lambda: not self.window.controller.expecting)
            self.window.command("home")
        for theme in ("wood", "contrast", "felt"):
            self.window.change_settings(theme=theme)
        for code in reversed(LANGUAGES):
            self.window.change_settings(language=code)
            require((_("Settings") == "Settings") == (code == "en"), f"{code} is not translated")

    def _save_and_reload(self) -> None:
        match = Match.start(rules_for("Muggins"), 1, (Player("Ünï"), Player("b")))
        screen = self._after(lambda: self.window.play(match))
        move = match.legal_moves()[0]
        match_id = self._after(partial(screen.table.move_chosen.emit, move)).snapshot.match_id
        match = match.play(move)
        self.window.shut()
        store = Store(self._folder)
        try:
            require(store.load(match_id) == match, "the saved match came back changed")
            played = store.query(lambda db: history.overview(db, history.Filter())).played
            require(played == len(GAMES), "the history lacks a match")
        finally:
            store.close()
        require(load_settings(self._folder)[0].muted, "the settings were not saved")

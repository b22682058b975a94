"""The `self-check` command: plays, draws, loads and saves in the real window, in a spare folder."""

import argparse
import os
import sys
import tempfile
import time
import wave
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QEventLoop
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from domino_desktop.ai.build import is_compiled
from domino_desktop.ai.player import choose_move
from domino_desktop.coach.lessons.course import course
from domino_desktop.engine.games import GAMES, rules_for
from domino_desktop.engine.match import Level, Match, Player
from domino_desktop.engine.moves import Lead, Play
from domino_desktop.files import resource_path
from domino_desktop.storage import history
from domino_desktop.storage.settings import Settings, load_settings
from domino_desktop.storage.store import Store
from domino_desktop.text import _
from domino_desktop.text.catalogue import LANGUAGES
from domino_desktop.ui.app import application
from domino_desktop.ui.look.chart import Chart
from domino_desktop.ui.match.match_screen import MatchScreen
from domino_desktop.ui.window import SCREENS, MainWindow

_PATIENCE = 60.0


class CheckError(Exception):
    pass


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


def _require(condition: object, failure: str) -> None:
    if not condition:
        raise CheckError(failure)


class _Check:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._errors: list[BaseException] = []
        self.window = MainWindow(Settings(reduced_motion=True, muted=True, language="en"), folder)
        sys.excepthook = lambda _kind, error, _trace: self._errors.append(error)
        self.window.controller.failed.connect(self._errors.append)
        self.window.show()

    def steps(self, *, compiled: bool) -> Iterator[str]:
        _require(is_compiled() or not compiled, "the search is not compiled")
        yield f"the search is {'compiled' if is_compiled() else 'uncompiled'}"
        for number, game in enumerate(GAMES):
            self._play(game, list(Level)[number % len(Level)])
            yield f"a match of {game}"
        charts = self.window.findChildren(Chart)
        picture = charts[-1].grab().toImage()
        colours = {picture.pixel(x, picture.height() // 2) for x in range(picture.width())}
        _require(len(colours) > 2, "the chart is blank")
        yield "the chart"
        self._load_resources()
        yield "sounds, icons, lessons, licences, themes and languages"
        self._save_and_reload()
        yield "saving and reloading"

    def _until(self, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + _PATIENCE
        while True:
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.AllEvents)
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            if self._errors:
                raise self._errors[0]
            if condition():
                return
            _require(time.monotonic() < deadline, "the window stopped answering")
            time.sleep(0.002)

    def _after(self, action: Callable[[], object]) -> MatchScreen:
        before = self.window.snapshot
        action()
        self._until(lambda: self.window.snapshot is not before)
        screen = self.window.stack.top
        assert isinstance(screen, MatchScreen)
        return screen

    def _play(self, game: str, level: Level) -> None:
        rules = rules_for(game, target=10, hand_size=3)
        players = (Player(), *[Player(level=level)] * (rules.players - 1))
        screen = self._after(lambda: self.window.play(Match.start(rules, 7, players), dealing=True))
        table = screen.table
        while (view := screen.snapshot.view).winner is None:
            if table.table.tableau.turn is None:
                self._after(table.confirmed.emit)
            elif isinstance(move := choose_move(view, Level.CASUAL), Lead | Play):
                self._after(partial(table.handling.lay, move))
            else:
                self._after(table.handling.draw)
        _require(screen.panel.board.scores == view.scores, "the scores shown are wrong")

    def _load_resources(self) -> None:
        sounds = list(resource_path("sounds").glob("*.wav"))
        _require(sounds, "there are no sounds")
        for path in sounds:
            with wave.open(str(path)) as sound:
                _require(sound.getnframes(), f"{path.name} is empty")
        _require(not QImage(resource_path("icons", "app.png")).isNull(), "the icon is unreadable")
        _require(not QImage(resource_path("icons", "tick.svg")).isNull(), "SVG cannot be read")
        _require(course(), "there are no lessons")
        for name in SCREENS:
            self.window.command(name)
            self._until(lambda: not self.window.controller.expecting)
            self.window.command("home")
        for theme in ("wood", "contrast", "felt"):
            self.window.change_settings(theme=theme)
        for code in reversed(LANGUAGES):
            self.window.change_settings(language=code)
            _require((_("Settings") == "Settings") == (code == "en"), f"{code} is not translated")

    def _save_and_reload(self) -> None:
        match = Match.start(rules_for("Muggins"), 1, (Player("Ünï"), Player("b")))
        match = match.play(match.legal_moves()[0])
        match_id = self._after(lambda: self.window.play(match)).snapshot.match_id
        self.window.shut()
        store = Store(self._folder)
        try:
            _require(store.load(match_id) == match, "the saved match came back changed")
            played = store.query(lambda db: history.overview(db, history.Filter())).played
            _require(played == len(GAMES), "the history lacks a match")
        finally:
            store.close()
        _require(load_settings(self._folder)[0].muted, "the settings were not saved")

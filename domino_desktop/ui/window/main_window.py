"""The main window, which is the `Shell` of every screen."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QByteArray, QSize, Qt, QTimer
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QKeyEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractButton, QApplication, QMainWindow, QMenuBar

from domino_desktop.storage.notices import Notice, notice_sentence
from domino_desktop.storage.settings import Settings, save_settings
from domino_desktop.text import _
from domino_desktop.ui.art.theme import theme_for
from domino_desktop.ui.shell import menus, routes
from domino_desktop.ui.shell.known_profiles import KnownProfiles
from domino_desktop.ui.widgets.accessible_roles import install_roles
from domino_desktop.ui.widgets.announcing import announce
from domino_desktop.ui.widgets.focus_ring import FocusRing
from domino_desktop.ui.widgets.letter_keys import ShortcutsByPlace
from domino_desktop.ui.widgets.sheet import confirm
from domino_desktop.ui.widgets.style import apply_theme
from domino_desktop.ui.window.alerts import Alerts
from domino_desktop.ui.window.commands import PUPILS_COMMANDS, open_files, window_commands
from domino_desktop.ui.window.language import apply_language
from domino_desktop.ui.window.routing import screen_for
from domino_desktop.ui.window.stack import Stack
from domino_desktop.ui.window.window_fit import SMALLEST

if TYPE_CHECKING:
    from domino_desktop.engine.match import Match
    from domino_desktop.play.messages import Snapshot
    from domino_desktop.storage.match_details import MatchDetails
    from domino_desktop.ui.shell.controller_thread import ControllerThread
    from domino_desktop.ui.shell.file_dialogs import FileDialogs
    from domino_desktop.ui.shell.sounds import Sounds
    from domino_desktop.ui.shell.voice import Voice


class MainWindow(QMainWindow):
    def __init__(self, settings: Settings, folder: Path | None = None) -> None:
        """`folder` stands in for both the data folder and the settings folder."""
        super().__init__()
        self.settings, self._folder = settings, folder
        self.profiles = KnownProfiles(self, self)
        self._way_back: routes.Route | None = None
        """For the match that was last asked for."""
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        self._app = app
        self._alerts = Alerts(self, self._recover)
        self._may_close = False
        self._resized = QTimer(self, singleShot=True, interval=200)
        self._resized.timeout.connect(self.fit_to_size)
        hints = app.styleHints()
        hints.colorSchemeChanged.connect(self._system_look_changed)
        hints.accessibility().contrastPreferenceChanged.connect(self._system_look_changed)
        install_roles()
        FocusRing(app, self)
        ShortcutsByPlace(app, self)
        self.setMenuBar(QMenuBar(self))
        self.setWindowTitle("Domino Desktop")
        self.setAcceptDrops(True)
        self.setMinimumSize(SMALLEST)
        if not self.restoreGeometry(QByteArray.fromBase64(settings.window.encode(errors="ignore"))):
            self.resize(self.screen().availableSize().boundedTo(QSize(1366, 768)))
        self._apply_look()
        self.stack = Stack()
        self.stack.currentChanged.connect(self._stop_voice)
        self.setCentralWidget(self.stack)
        self._open_first_screen()

    @cached_property
    def controller(self) -> "ControllerThread":
        from domino_desktop.ui.shell.controller_thread import ControllerThread

        controller = ControllerThread(self, self._folder)
        controller.shown.connect(self._open_table)
        controller.noticed.connect(self.tell_notice)
        controller.failed.connect(self.report)
        controller.follow(self.settings)
        controller.ask(self.profiles, lambda store: store.profiles(), self.profiles.take)
        if controller.must_migrate:
            from domino_desktop.ui.shell.waiting_sheet import WaitingSheet

            title = _("Bringing your games over from the last release…")
            sheet = WaitingSheet(self, self.theme, title, can_cancel=False)
            controller.ask(sheet, lambda _store: None, lambda _none: sheet.accept())
            sheet.open_if_slow()
        return controller

    @property
    def snapshot(self) -> "Snapshot | None":
        return self.controller.snapshot

    @cached_property
    def files(self) -> "FileDialogs":
        from domino_desktop.ui.shell.file_dialogs import FileDialogs

        return FileDialogs(self, lambda: self.stack.top, self)

    @cached_property
    def _sounds(self) -> "Sounds":
        from domino_desktop.ui.shell.sounds import Sounds

        return Sounds(self)

    @cached_property
    def voice(self) -> "Voice":
        from domino_desktop.ui.shell.voice import Voice

        return Voice(self)

    def change_settings(self, **changes: Any) -> None:
        before, self.settings = self.settings, replace(self.settings, **changes)
        for notice in save_settings(self.settings, self._folder):
            self.tell_notice(notice)
        if "controller" in vars(self):
            self.controller.follow(self.settings)
        if (before.read_aloud, before.muted) != (self.settings.read_aloud, self.settings.muted):
            self._stop_voice()
        if before.pupil_class != self.settings.pupil_class:
            self._open_first_screen()
        if before.language != self.settings.language:
            self._rebuild_screens()
        elif not self.fit_to_size():
            for screen in self.stack.screens:
                screen.settings_changed()

    def save_again(self) -> None:
        """After the data folder was deleted. The store tells the player what it saves."""
        self.change_settings()
        self.controller.ask(self, lambda store: store.retry())

    def fit_to_size(self) -> bool:
        """Rebuilds the screens if the settings or the window's size call for another look."""
        if changed := theme_for(self.settings, self._zoom()) != self.theme:
            self._rebuild_screens()
        return changed

    def open(self, route: routes.Route) -> None:
        self.stack.push(screen_for(route, self), type(route))

    def back(self) -> None:
        self.stack.keep(len(self.stack.screens) - 1)

    def play(
        self,
        match: "Match",
        *,
        dealing: bool = False,
        way_back: routes.Route | None = None,
        details: "MatchDetails | None" = None,
    ) -> None:
        from domino_desktop.play.messages import Open

        self._way_back = way_back
        self.controller.send(Open(match, dealing, self.settings.profile, details))

    def resume(self, match_id: str) -> None:
        from domino_desktop.play.messages import Resume

        self._way_back = None
        self.controller.send(Resume(match_id))

    def open_file(self, name: str) -> None:
        self.open_files([name])

    def open_files(self, names: list[str]) -> None:
        if names:
            open_files(self.stack, list(map(Path, names)))

    def command(self, name: str) -> None:
        if action := self._commands().get(name):
            action()

    def notify(self, text: str) -> None:
        self._alerts.toast(self.theme, text)
        self.announce(text)

    def tell_notice(self, notice: Notice) -> None:
        self.notify(notice_sentence(notice))

    def report(self, error: BaseException) -> None:
        self._alerts.report(self.theme, error, saved=self._is_saving())

    def announce(self, text: str) -> None:
        announce(self.stack.top, text)

    def speak(self, text: str) -> None:
        self.announce(text)
        if self.settings.read_aloud and not self.settings.muted:
            self.voice.say(text, self.settings.volume)

    def sound(self, name: str) -> None:
        if self.isVisible() and not self.settings.muted:
            self._sounds.play(name, self.settings.volume)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        entering = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if event.key() == Qt.Key.Key_Escape:
            self.back()
        elif entering and isinstance(focus := self.focusWidget(), QAbstractButton):
            focus.click()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._resized.start()
        self._alerts.follow_size()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.open_files([url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()])

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._may_close and not self._is_saving():
            event.ignore()
            text = _("The latest moves are not on disk. You can save the record somewhere else.")
            confirm(self, self.theme, _("Quit without saving?"), text, _("Quit"), self.shut)
            return
        self.stack.top.left()
        if "voice" in vars(self):
            self.voice.close()
        place = bytes(self.saveGeometry().toBase64().data()).decode()
        save_settings(replace(self.settings, window=place), self._folder)
        if "controller" in vars(self):
            self.controller.close()

    def shut(self) -> None:
        """Closes without asking."""
        self._may_close = True
        self.close()

    def _open_table(self, snapshot: "Snapshot") -> None:
        """It takes the place of every screen but the first, and follows the later snapshots."""
        if snapshot.fresh and not self.settings.pupil_class:
            route = routes.Table(snapshot, self._way_back)
            self.stack.push(screen_for(route, self), routes.Table, above=1)

    def _stop_voice(self) -> None:
        if "voice" in vars(self):
            self.voice.stop()

    def _commands(self) -> dict[str, Callable[[], object]]:
        commands = window_commands(self, self.stack) | self.stack.top.commands()
        if self.settings.pupil_class:
            return {name: commands[name] for name in PUPILS_COMMANDS if name in commands}
        return commands

    def _open_first_screen(self) -> None:
        """Home or, in pupil mode, the class's names with no menus. Every other screen closes."""
        self.menuBar().setVisible(not self.settings.pupil_class)
        self.stack.push(screen_for(routes.Home(), self), routes.Home, above=0)

    def _recover(self) -> None:
        """The table may be waiting for a move that failed, so it is shown afresh."""
        from domino_desktop.play.messages import Look

        self.controller.send(Look(None))

    def _is_saving(self) -> bool:
        return "controller" not in vars(self) or self.controller.saving

    def _system_look_changed(self) -> None:
        self._resized.start()

    def _zoom(self) -> float:
        """In quarters, so that dragging the window's edge seldom changes it."""
        return max(4, int(4 * min(self.width() / 1400, self.height() / 780))) / 4

    def _apply_look(self) -> None:
        self.theme = theme_for(self.settings, self._zoom())
        apply_language(self._app, self.settings.language)
        apply_theme(self._app, self.theme)
        menus.fill_menus(self.menuBar(), self.command, self._commands, lambda: self.settings)

    def _rebuild_screens(self) -> None:
        self._apply_look()
        self.stack.reopen()
        self._alerts.follow_theme(self.theme)

"""Asks for files, and opens and saves records and pictures. No dialog runs a nested loop."""

from collections.abc import Callable, Generator
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QDir, QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from domino_desktop.engine.match import Match
from domino_desktop.play.live_secrets import STILL_IN_PLAY, record_to_show
from domino_desktop.record.errors import RecordError, printable
from domino_desktop.record.files import load_record
from domino_desktop.record.reader import Annotated
from domino_desktop.record.writer import write_record
from domino_desktop.storage.files import write_file
from domino_desktop.storage.notices import unwritten_sentence
from domino_desktop.text import _
from domino_desktop.text.names import isolated
from domino_desktop.ui.shell.controller_thread import Job
from domino_desktop.ui.shell.services import Services
from domino_desktop.ui.shell.waiting_sheet import WaitingSheet
from domino_desktop.ui.widgets.lifetime import close_with_screen
from domino_desktop.ui.widgets.sheet import confirm, tell

T = TypeVar("T")


class FileDialogs:
    def __init__(self, window: QWidget, in_view: Callable[[], QWidget], shell: Services) -> None:
        """`in_view` gives the screen in view, with which a dialog closes."""
        self._window, self._in_view, self._shell = window, in_view, shell

    def choose(
        self, title: str, kinds: str, chosen: Callable[[Path], object], save_as: str = ""
    ) -> None:
        """Asks for a file to open or, given a name, to write. An `OSError` in `chosen` is shown."""
        dialog = self._dialog(title, kinds)
        suffix = Path(save_as).suffix
        if save_as:
            dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
            dialog.setDefaultSuffix(suffix)
            dialog.selectFile(save_as)
        else:
            dialog.setFileMode(QFileDialog.FileMode.ExistingFile)

        def use(path: Path) -> None:
            self._shell.change_settings(folder=str(path.parent))
            try:
                chosen(path)
            except OSError as error:
                self.failed(path, error)

        def selected(name: str) -> None:
            # The dialog adds no suffix to a name with a full stop in it, such as "week 1.2".
            if name.lower().endswith(suffix):
                use(Path(name))
            elif (path := Path(name + suffix)).exists():
                text = _("There is already a file called “{name}”.")
                text, replace = text.format(name=isolated(path.name)), partial(use, path)
                confirm(self._in_view(), self._shell.theme, title, text, _("Replace"), replace)
            else:
                use(path)

        dialog.fileSelected.connect(selected)
        dialog.open()

    def choose_many(self, title: str, kinds: str, chosen: Callable[[list[Path]], object]) -> None:
        def use(names: list[str]) -> None:
            if names:
                self._shell.change_settings(folder=str(Path(names[0]).parent))
                chosen(list(map(Path, names)))

        dialog = self._dialog(title, kinds)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
        dialog.filesSelected.connect(use)
        dialog.open()

    def choose_folder(
        self, title: str, chosen: Callable[[Path], object], over: QWidget | None = None
    ) -> None:
        """`over` is the sheet that asks, if one does."""
        dialog = self._dialog(title, "", over)
        dialog.setFileMode(QFileDialog.FileMode.Directory)
        dialog.setOption(QFileDialog.Option.ShowDirsOnly)
        dialog.fileSelected.connect(lambda name: chosen(Path(name)))
        dialog.open()

    def _dialog(self, title: str, kinds: str, over: QWidget | None = None) -> QFileDialog:
        documents = QStandardPaths.writableLocation(
            QStandardPaths.StandardLocation.DocumentsLocation
        )
        folders = (self._shell.settings.folder, documents, QDir.homePath())
        folder = next((each for each in folders if each and QDir(each).exists()), "")
        dialog = QFileDialog(over or self._window, title, folder, kinds)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        close_with_screen(dialog, self._in_view())
        return dialog

    def failed(self, path: Path, error: OSError) -> None:
        text = unwritten_sentence(path, error)
        tell(self._window, self._shell.theme, _("The file was not saved"), text)

    def saved(self, path: Path) -> None:
        self._shell.notify(_("Saved as {path}").format(path=path))

    def open_record(self, chosen: Callable[[Match], object]) -> None:
        screen = self._in_view()
        self.choose_record(lambda path: self.read_record(screen, path, chosen))

    def choose_record(self, chosen: Callable[[Path], object]) -> None:
        self.choose(_("Open a record"), f"{_record_kind()};;{_('All files')} (*)", chosen)

    def read(
        self,
        owner: QWidget,
        path: Path,
        job: Job[T],
        done: Callable[[T], object],
    ) -> None:
        """Runs a job that reads the file, with a sheet to watch and cancel it if it is slow."""
        title = _("Opening “{name}”…").format(name=isolated(printable(path.name)))
        sheet = WaitingSheet(owner, self._shell.theme, title)
        sheet.follow(self._shell.controller, job, done)
        sheet.open_if_slow()

    def read_record(
        self,
        owner: QWidget,
        path: Path,
        chosen: Callable[[Match], object],
        *,
        to_play: bool = False,
    ) -> None:
        """A record never shows the secrets of a match that is still in play here."""

        def refuse(why: str) -> None:
            tell(self._window, self._shell.theme, _("The record cannot be opened"), why)

        def check(found: Annotated | str) -> None:
            if isinstance(found, str):
                refuse(found)
                return
            job = partial(record_to_show, record=found.match, to_play=to_play)
            self._shell.controller.ask(owner, job, partial(show, found))

        def show(found: Annotated, match: Match) -> None:
            warnings = [*map(str, found.warnings)]
            if len(match.rounds) < len(found.match.rounds):
                secret = _(STILL_IN_PLAY)
                if not match.rounds:
                    refuse(secret)
                    return
                warnings.append(secret)
            chosen(match)
            if warnings:
                text = "\n\n".join(warnings)
                tell(self._window, self._shell.theme, _("Please check this record"), text)

        self.read(owner, path, _reading(path), check)

    def save_record(self, match: Match, written: Callable[[], object] | None = None) -> None:
        def write(path: Path) -> None:
            write_file(path, write_record(match).encode())
            self.saved(path)
            if written:
                written()

        name = f"{match.rules.game} {match.date[:10]}".strip()
        self.choose(_("Save the record"), _record_kind(), write, f"{name}.domino")


def _record_kind() -> str:
    return f"{_('Domino records')} (*.domino)"


def _reading(path: Path) -> Generator[None, None, Annotated | str]:
    """The record, or why there is none."""
    yield
    try:
        return load_record(path)
    except RecordError as error:
        return str(error)
